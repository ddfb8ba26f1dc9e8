## A move, as something to do.

move-play = Play { cards-played }
move-add = Add { some-of-rank }
move-pickup = Pick up
move-pickup-with = Pick up, and take { some-of-rank }
move-flip = { table-do-flip }
move-pass = { table-do-pass }
move-keep = { table-do-keep }
move-swap = Put { a-top } face up for { a-rank }
move-stack = Stack { a-rank }
move-stack-on = Stack { a-rank } on { $name }’s cards
move-ready = { table-do-ready }
move-call = Call { rank-plural }
move-seat = Choose { $name }
move-try = { table-do-try }

## Why a move is advised.

reason-only_move = It’s your only choice.
reason-close = Another choice would do about as well.
reason-did_better = I played this out many times, and it ended in the hat less often.
reason-goes_out = That leaves you with no cards, so you’re out.
reason-burns = That burns the pile, so { card-count } leave the game.
reason-face_up_cannot = The next player’s face-up cards can’t go on { a-rank }.
reason-hand_cannot = You’ve seen every card in the next player’s hand, and none can go on { a-rank }.
reason-other_picks_up = { $count ->
    [10] When I played this out, an opponent nearly always picked up next.
   *[other] When I played this out, an opponent picked up next about { $count } times in 10.
}
reason-less_stuck = You’re more likely to have a card that fits on your next turn.
reason-saves = That saves { a-rank } for when you really need it.
reason-holds_back = That keeps { some-of-rank } back for a later turn.
reason-shuts_out = The next player has { a-rank }, and won’t be able to play it on this.
reason-lowest = Low cards are hard to get rid of, and { rank-plural } are your lowest.
reason-together = Playing { some-of-rank } together gets rid of more cards in one turn.
reason-avoids_pile = Picking up now would give you { card-count }.
reason-pile_worth_having = It’s worth having { some-of-rank } from the pile.
reason-collects = While the stock lasts, it pays to collect good cards for later. This pile has { some-of-rank }.
reason-breaks_circle = The same cards are going round and round. This moves the game on.
reason-pile_matches = Every card in the pile matches one in your hand, so they can be played together.
reason-best_face_up = Face-up cards are played near the end, when you need your best ones.
reason-keeps_one = That puts better cards face up for the end, and keeps { a-rank } in your hand for the start.
reason-already_best = Your best cards are face up already.
reason-stacks = Stacking gets { a-rank } out of your hand before the game begins.

## Hints.

hint = Hint
    .wait = You can have a hint when it’s your turn.
    .thinking = Thinking…
    .advice = I would choose this:
    .chances = Your chance of the hat, if you keep following my hints
    .do = Do it
    .show = Show me
hint-layout = I would have these face up:
    .advised = With my changes
    .now = As they are now
hint-meaning = Lower is better. These are estimates.
hint-busy = That’s my quick guess. The chances are coming.
refused-hints_off = Hints are off at this table. The host can turn them on.
refused-busy = The server is busy. Wait a moment, then try again.

## Records, and their replay.

record-open = Open a saved game
    .note = Watch a game again with every card shown, and see where it was lost. You can save one at the end of any game.
    .results = To load a file of all your games, go to Your results.
    .choose = Choose a file
    .opening = Opening the game…
record-save = Save game
replay = Replay
    .move = Move
    .place = Move { $number } of { $last }
    .before = Before move { $number }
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
review-busy = I’m busy, but will get to this game soon.
review-meaning = Estimated from what { $name } could see.
review-plot = Chance of the hat
    .start = Start
    .end = End
    .reading = At this point in the replay: { $chance }%
    .summary = A plot of the chance of the hat for { $name }. It starts at { $first }%, is lowest at { $least }% and highest at { $most }%, and ends at { $final }%.
review-mistakes = Costliest moves
    .none = No move was clearly a mistake. Well played!
    .never-close = The hat was never close, so no move cost much.
    .move = Move { $number }
    .retry = Try again
    .answer = Answer
    .played = Chosen
    .better = Better
    .layout = Put these face up
    .chance = chance of the hat
refused-cannot_review = That game starts with more face-down cards than any deal gives, so it can’t be reviewed. You can still watch the replay.
refused-too_long_to_review = That game is too long to review. The most is { $most } moves.
