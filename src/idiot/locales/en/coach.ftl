## The guided first game. A step's text must fit four lines of a phone: about 150 letters.
## Its .done is shown while the bot, $bot, takes its turn.

lesson = Learn by playing
    .offer = New here? Learn in 3 minutes
    .learner = Learner
    .skip = Skip
    .progress = Step { $number } of { $steps }
    .astray = Not this time! Follow the arrow, or the button with the dotted line.
lesson-hello = Welcome to Idiot!
    .text = Get rid of all your cards before { $bot } does. The last player with cards is the idiot, and wears the hat!
    .short = I’ll show you every move. We’ll use a short pack, to be quick.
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
    .text = Cards of the same rank can go together. Tap your 7s to choose them both, then press Play.
    .done = Two at once!
lesson-four = Four of a kind burns
    .text = { $bot } played two 8s. Play your two 8s to make four in a row, and the whole pile burns: it leaves the game.
    .done = Burnt! { $bot } starts a new pile.
lesson-sixes = 6s need only three
    .text = 6s are special: just three in a row burn the pile. Play your two 6s on { $bot }’s 6.
    .done = Burnt again!
lesson-two = A 2 goes on anything
    .text = The ace is the highest card, but you have a 2! It goes on anything, and resets the pile. Play your 2.
lesson-cover = Now cover your 2
    .text = After a 2, you put any card that you like on top. It’s a good way to lose a low one. Play your 3.
    .done = Clever!
lesson-ten = A 10 burns the pile
    .text = Another ace! But a 10 goes on anything too, and it burns the pile all by itself. Play your 10.
    .done = Whoosh!
lesson-last-match = Your last card’s match
    .text = The stock is empty, and your last card matches your face-up kings, so they can go with it. Tap a king, and play all four!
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

## A move, as something to do.

move-play = Play { some-of-rank }
move-pickup = Pick up
move-pickup-with = Pick up, and take { some-of-rank }
move-flip = Flip a card
move-pass = Pass
move-keep = Keep the match
move-swap = Put { a-top } face up for { a-rank }
move-ready = Stop swapping
move-call = Call { rank-plural }
move-try = Try the stock

## Hints.

hint = Hint
    .wait = You can have a hint when it’s your turn.
    .thinking = Thinking…
    .advice = I would choose this:
    .chances = Your chance of ending up in the hat
    .close = Another move shows a lower chance, but they are too close to tell apart.
    .swaps = Each chance is for that swap alone. Mine may be the first of a few.
    .estimates = Lower is better. Each is an estimate, and could be out by about { $error } in 100.
    .do = Do it
    .show = Show me
hint-compiling = That’s my quick guess. I’m still warming up, and will work out the chances as soon as I can.
hint-busy = That’s my quick guess. I’m helping a lot of players, and will work out the chances as soon as I can.
hint-no_kernel = That’s my quick guess. I can’t work out the chances on this server.
refused-hints_off = Hints are off at this table. The host can turn them on.
refused-busy = The server is busy. Wait a moment, then try again.

## Records, and their replay.

record-open = Open a saved game
    .note = Watch a game again with every card shown, and see where it was lost. You can save one at the end of any game.
    .choose = Choose a file
    .opening = Opening the game…
refused-record_unreadable = That file can’t be read. Choose it again.
record-save = Save game
replay = Replay
    .move = Move
    .place = Move { $number } of { $last }
    .back = Move back
    .next = Next move
    .play = Play the replay
    .pause = Pause the replay
    .unfinished = The record stops here, before the end of the game.
    .key = In the replay, pink cards are face down. Tap a player to see their cards close up.
    .wanted = It’s your turn! Back to the table

## The review.

review = Review
    .last = Review last game
    .whose = Player
    .thinking = I’m looking through the game…
    .ready = The review is ready.
    .watch = Watch the replay
review-compiling = I’m warming up. The first time, that can take a minute or two. You can watch the replay while you wait.
review-busy = I’m helping a lot of players, and will get to this game as soon as I can. You can watch the replay while you wait.
review-no_kernel = I can’t review games on this server, but you can still watch the replay.
review-plot = Chance of the hat
    .start = Start
    .end = End
    .summary = A plot of each player’s chance of the hat. For { $name } it starts at { $first }%, is lowest at { $least }% and highest at { $most }%, and ends at { $final }%.
review-mistakes = Costliest moves
    .none = No move was clearly a mistake. Well played!
    .note = Each is judged only on what the player could know at the time.
    .move = Move { $number }
    .played = Chosen
    .better = Better
    .chance = chance of the hat
refused-cannot_review = That game starts with more cards than any deal gives, so it can’t be reviewed. You can still watch the replay.
refused-too_long_to_review = That game is too long to review. The most is { $most } moves.
