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

## Why a move is advised.

reason-only_move = It’s your only choice.
reason-close = It’s close: another choice would do about as well.
reason-did_better = I played this out many times, and it ended in the hat less often.
reason-goes_out = That leaves you with no cards, so you’re out.
reason-burns = That burns the pile, so { card-count } leave the game.
reason-face_up_cannot = The next player’s face-up cards can’t go on { a-rank }.
reason-hand_cannot = You’ve seen every card in the next player’s hand, and none can go on { a-rank }.
reason-other_picks_up = { $count ->
    [10] When I played this out, someone else nearly always picked up next.
   *[other] When I played this out, someone else picked up next about { $count } times in 10.
}
reason-less_stuck = You’re more likely to have a card that fits on your next turn.
reason-saves = That saves { a-rank } for when you really need it.
reason-lowest = Low cards are hard to get rid of, and { rank-plural } are your lowest.
reason-together = Playing { some-of-rank } together gets rid of more cards in one turn.
reason-avoids_pile = Picking up now would give you { card-count }.
reason-pile_worth_having = It’s worth having { some-of-rank } from the pile.
reason-pile_matches = Every card in the pile matches one in your hand, so they can be played together.
reason-best_face_up = Face-up cards are played near the end, when you need your best ones.
reason-already_best = Your best cards are face up already.
reason-stacks = Stacking gets { a-rank } out of your hand before the game begins.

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
