## The guided first game. A step's text must fit four lines of a phone: about 150 letters.
## Its .done is shown while the bot, $bot, takes its turn.

lesson = Learn by playing
    .offer = New here? Learn in 3 minutes
    .learner = Learner
    .skip = Skip
    .progress = Step { $number } of { $steps }
# After a move that the rules allow, but that the step does not ask for.
lesson-missing =
    .swap = Not yet! Tap the king (K) in your hand, then the face-up 6.
    .ready = Those cards are just right. Now press Ready.
    .add = Let’s add it this time. Press Add it.
    .pickup = Nothing fits, so press Pick up.
    .flip = Not this time! Tap one of your face-down cards.
    .play = Not this time! Tap { some-of-rank }, then press Play.
    .more = Nearly! Every { rank-name } can go. Tap under the arrow too, then press Play.
lesson-hello = Welcome to Idiot!
    .text = Get rid of all your cards before { $bot } does. The last player with cards is the idiot, and wears the hat!
    .short = I’ll show you every move. We’ll use a short pack, to be quick.
    .name = What’s your name?
    .start = Let’s play
lesson-swap = First, swap
    .text = Your face-up cards are played late, so make them good ones. Tap the king (K) in your hand, then the face-up 6.
lesson-ready = Three kings for later!
    .text = The cards in your hand are played first, then the face-up ones, then the face-down ones. Press Ready.
    .done = Ready!
lesson-open = A 3 starts the pile
    .text = Cards go up from 3 to ace: 3 4 5 6 7 8 9 J Q K A. Suits don’t matter. Your 3 is chosen already, so press Play.
    .done = You draw back up to three cards.
lesson-beat = Beat the pile
    .text = { $bot } played a 7. You must play the same or higher. Tap your 8, then press Play.
lesson-match = You drew a match!
    .text = You played an 8, and drew another 8. When that happens you may add it straight away. Press Add it.
    .done = Two cards gone in one turn!
lesson-pickup = Stuck? Pick up
    .text = Nothing in your hand beats a king, so you must take the whole pile. It happens to everyone! Press Pick up.
    .done = Never mind. These will be useful.
lesson-several = Play several at once
    .text = Cards of the same rank can go together. Tap once for each of your two 7s, then press Play.
    .done = Two at once!
lesson-four = Four of a kind burns
    .text = { $bot } played two 8s. Tap once for each of yours, then Play. Four in a row burn the pile: it leaves the game.
    .done = Burnt! { $bot } starts a new pile.
lesson-sixes = 6s need only three
    .text = 6s are special: just three in a row burn the pile. Tap once for each of your 6s, and play them on { $bot }’s.
    .done = Burnt again!
lesson-two = A 2 goes on anything
    .text = The ace is the highest card, but you have a 2! It goes on anything, and resets the pile. Play your 2.
lesson-cover = Now cover your 2
    .text = After a 2, you go again, and even a low card can go on top. It’s a good way to lose your 3, so play that.
    .done = Clever!
lesson-ten = A 10 burns the pile
    .text = Another ace! But a 10 goes on anything too, and it burns the pile all by itself. Play your 10.
    .done = Whoosh!
lesson-last-match = Your last card’s match
    .text = The stock is empty, and your last card matches your face-up kings, so they can go with it. Tap all four, then Play!
    .done = Four kings, so they burn too!
lesson-flip = The blind flip
    .text = Only face-down cards are left, and nobody may peek. Tap one to flip it, and hope that it beats the 5s!
    .done = Fingers crossed…
lesson-miss = If it doesn’t fit, pick up
    .text = Yours fitted. { $bot } flipped a 3, which was too low, and had to take the whole pile. Flip another card.
    .done = Anything goes on an empty pile.
lesson-finish = One card to go!
    .text = You need a jack or higher, or a 2 or a 10. Flip your last card!
    .done = Fingers crossed…
lesson-end = You escaped the hat!
    .text = Now you know how to play. Ready for a real game?
    .play = Play a real game
refused-not_in_lesson = That is not the move that the guided game asks for next.

## Refusals of lessons, puzzles and second tries.

refused-no_exercise = There is no such puzzle or lesson.
refused-exercise_too_long = This has gone on too long to finish. Start it again.
