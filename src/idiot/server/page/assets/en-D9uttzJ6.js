import{Lr as e}from"./index-CqYQZI2C.js";var t=e({default:()=>n}),n=`## A move, as something to do.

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
`,r=e({default:()=>i}),i=`## Choosing and reading house rules. Each rule's own words are in rules.ftl.

how-to-play = How to play
ladder = From lowest to highest
    .powers = Cards with a power
print = Print on one sheet
    .title = How to play Idiot ({ $preset })
house-rules = House rules
rules-in-use = Rules: { $preset }
rules-from-next-deal = Changes count from the next deal.
rules-shared = Someone has shared these house rules with you.
rules-loaded = The rules in { $name } are loaded.
rules-like = Like { $preset }, except:
    .base = { $preset }: { $note }
rules-name = Keep them as
    .taken = This replaces the rules that you keep as “{ $name }”. To keep both, type another name.
rules-kept = The rules that you had open are kept as “{ $name }”.
rules-unplayable = Your rules can’t be played in this version of Idiot. Choose others.
rules-link-broken = This link to house rules is cut short or damaged. Ask for it to be sent again. Your own rules haven’t changed.
rules-link-local = The link is copied, but it only works on this computer. To send your rules, save them as a file.
rules-closing = Use these rules?
    .note = You haven’t put your changes into use yet.
    .drop = No, keep playing as before
change-rules = Change the rules
    .done = Done
delete-rules = Delete
    .title = Delete “{ $name }”?
    .note = These rules will be gone from this device.
    .done = The rules are deleted.
keep-rules = Keep these rules
    .note = Games that you start on this device will use them. Any rules of your own stay under House rules.
    .name = Friends’ rules
    .done = The rules are kept on this device.
kept-rules = Your rules
use-rules = Use these rules
save-rules = Save as a file
load-rules = Load a file
presets = Ready-made rules
common-options = Common changes
powers = Powers of the cards
    .choose = Choose a rank
    .joker = Joker
    .follows = Fussy
    .of =
        { $rank ->
            [J] What jacks do
            [Q] What queens do
            [K] What kings do
            [A] What aces do
            [X] What jokers do
           *[other] What { $rank }s do
        }

## Find your version. Each question has an attribute for each answer.

find-version = Find your version
    .step = Question { $number } of at most { $count }
    .back = Back
    .unsure = Not sure
    .other = Something else
    .found = Here is your version. Check the rules that we assumed, below.
assumed = We assumed these
    .note = Tap to change any that you play differently. Cards that we haven’t mentioned do nothing special.
    .nothing = Nothing special
question-two = What happens after a 2?
    .reset = The next player plays anything
    .follow = You put another card on it yourself
    .declare = You name a rank to beat
question-three = What does a 3 do?
    .nothing = Nothing special
    .see_through = It’s see-through: the card under it still counts
    .mirror = It copies the card under it, even a skip
    .burn = It burns the pile
    .wild = It goes on anything, and that’s all
question-seven = What does a 7 do?
    .nothing = Nothing special
    .lower = The next card must be 7 or lower
    .below = The next card must be lower than 7
    .see_through = It’s see-through: the card under it still counts
question-eight = What does an 8 do?
    .nothing = Nothing special
    .skip = The next player misses a turn
    .see_through = It’s see-through: the card under it still counts
    .reverse = Play goes the other way round
question-burn = You burn the pile. Who plays next?
    .same = I do
    .next = The next player
    .same_on_card = I do after a 10, but not after four of a kind
question-start = Who starts?
    .lowest = Whoever holds the lowest card
    .face_up = Whoever was dealt the lowest face-up card
    .call = We ask “Who has a 3?”, and you may pass
    .left = The player on the dealer’s left
    .stock = We turn over a card to start the pile
question-end = When is the game over?
    .last = When only one player has cards left
    .first = As soon as someone is out
question-pickup = You have a card that fits. May you pick up the pile instead?
    .any = Yes, if I want to
    .stuck = No, I must play
question-face-up = You’re on your face-up cards, and pick up the pile. Do you take any of them too?
    .none = No, they stay on the table
    .one = Yes, one that I choose
    .rank = Yes, all those of one rank
    .lowest = Yes, the lowest one
question-try = May you try your luck with the top card of the stock?
    .never = No
    .stuck = Yes, instead of picking up
    .always = Yes, on any turn
question-nine = What does a 9 do?
    .nothing = Nothing special
    .lower = The next card must be 9 or lower
    .reverse = Play goes the other way round
question-ace = What does an ace do?
    .nothing = It’s just the highest card
    .burn = It burns the pile
question-after-pickup = You pick up the pile. Who plays next?
    .next = The next player
    .previous = The player before me
    .same = I do
question-jokers = Do you play with jokers?
    .none = No
    .one = Yes, one in each pack
    .two = Yes, both
question-ten = May a 10 go on a 7?
    .yes = Yes
    .no = No
question-packs = Four of you are playing. How many packs do you use?
    .auto = Two: one for every three players
    .fewest = One: as few as will do
`,a=e({default:()=>o}),o=`## Cards. $rank is 2 to 10 as a number, or J, Q, K, A or X; $suit is C, D, H or S.

rank-name = { $rank ->
    [J] jack
    [Q] queen
    [K] king
    [A] ace
    [X] joker
   *[other] { $rank }
}
rank-plural = { $rank ->
    [J] jacks
    [Q] queens
    [K] kings
    [A] aces
    [X] jokers
   *[other] { $rank }s
}
a-rank = { $rank ->
    [8] an 8
    [A] an ace
   *[other] a { rank-name }
}
a-rank-first = { $rank ->
    [8] An 8
    [A] An ace
   *[other] A { rank-name }
}
a-top = { $top ->
    [8] an 8
    [J] a jack
    [Q] a queen
    [K] a king
    [A] an ace
    [X] a joker
   *[other] a { $top }
}
# $count cards of one $rank.
some-of-rank = { $count ->
    [1] { a-rank }
    [2] two { rank-plural }
    [3] three { rank-plural }
    [4] four { rank-plural }
    [5] five { rank-plural }
   *[other] { $count } × { rank-name }
}
# The cards of a play, of which $jokers stand for its rank.
cards-played = { $jokers ->
    [0] { some-of-rank }
    [1] { $count ->
        [1] a joker as { a-rank }
       *[other] { some-of-rank }, one of them a joker
    }
   *[other] { some-of-rank }, { $jokers } of them jokers
}
card-name = { $suit ->
    [C] { rank-name } of clubs
    [D] { rank-name } of diamonds
    [H] { rank-name } of hearts
    [S] { rank-name } of spades
   *[none] { rank-name }
}
card-count = { $count ->
    [one] 1 card
   *[other] { $count } cards
}

## Events. Each is given its own fields, the $name of its seat and, if it has cards, the $rank of
## the last unless it has its own. A swap is also given $top, the rank of its first card; a play
## $jokers; and a stack or an aim $other, the name of the seat that it goes onto.

event-deal = { $name } deals.
event-swap = { $name } puts { a-top } face up and takes { a-rank }.
event-stack = { $how ->
    [other] { $name } stacks { a-rank } on { $other }'s face-up cards.
   *[own] { $name } stacks { a-rank } face up.
}
event-rearrange = { $name } is choosing face-up cards.
event-reveal = Everyone shows their face-up cards.
event-lead = { $name } has the lowest card, and starts with anything.
event-ready = { $name } is ready.
event-calling = { $how ->
    [forced] Whoever has { a-rank } must open.
   *[call] Who has { a-rank }?
}
event-turn_up = The pile starts with { a-rank } from the stock.
event-pass = { $name } passes.
event-play = { $how ->
    [open] { $name } opens with { cards-played }.
    [cover] { $name } covers it with { cards-played }.
    [match] { $name } draws a match and adds { some-of-rank }.
    [jump] { $name } jumps in with { some-of-rank }!
   *[play] { $name } plays { cards-played }.
}
event-flip = { $how ->
    [fits] { $name } flips { a-rank }. It fits!
   *[misses] { $name } flips { a-rank }. It doesn't fit!
}
event-try = { $how ->
    [fits] { $name } tries the stock and gets { a-rank }. It fits!
   *[misses] { $name } tries the stock and gets { a-rank }. It doesn't fit!
}
event-draw = { $name } draws { card-count }.
event-face_up_to_hand = { $name } takes the face-up cards into the hand.
event-decline = { $name } keeps a drawn match.
event-pickup = { $how ->
    [power] { $name } can't finish on that card, and picks up { card-count }.
    [give] { $name } is handed { card-count }.
   *[pickup] { $name } picks up { card-count }.
}
event-burn = { $how ->
    [run] A run of { rank-plural } burns the pile!
   *[power] The { rank-name } burns the pile!
}
event-give = { $name } gives the pile away!
event-declare = { $how ->
    [joker] { $name } makes the joker { a-rank }.
   *[call] { $name } calls { rank-plural }.
}
event-aim = { $how ->
    [give] { $name } chooses { $other } to take the pile.
   *[choose] { $name } chooses { $other } to play next.
}
event-reverse = Play changes direction.
event-skip = { $name } misses a turn.
event-again = { $name } goes again.
event-out = { $name } is out, and safe from the hat.
event-over = { $how ->
    [called] The game is called. { $name } has most cards, and is the idiot!
    [first] That ends the game. { $name } has most cards, and is the idiot!
   *[last] { $name } is the idiot!
}

## Moves that are refused.

refused-unreadable = That isn't a move. Try a card such as 7H, or pickup.
refused-no_such_seat = There is no such seat.
refused-game_over = The game is over.
refused-already_out = You have no cards left. You're safe!
refused-not_your_turn = It isn't your turn yet.
refused-already_ready = You're ready. Wait for the others.
refused-swap_or_ready = Play hasn't begun. Swap a card, or say that you're ready.
refused-swap_over = The swap is over.
refused-not_called = The call is for { rank-plural }. Play one from your hand, or pass.
refused-must_open = You must open with your { rank-name }.
refused-must_cover = Cover your { rank-name } with any card.
refused-add_or_pass = Add the { rank-name } that you drew, or keep it.
refused-not_drawn = You can only add a card that you have just drawn.
refused-must_declare = Call a rank for the next player to beat.
refused-nothing_to_declare = There is no rank to call now.
refused-must_call_joker = Say which rank your joker is. It can be: { $allowed }.
refused-joker_needs_rank = Say which rank the joker stands for.
refused-joker_stays_joker = At this table a joker doesn't stand for another rank.
refused-must_aim = Choose another player who is still in.
refused-nobody_to_aim_at = There is no player to choose now.
refused-cannot_pass = You can't pass. Play a card, or pick up.
refused-mixed_ranks = Cards that go together must be of one rank.
refused-not_held = You don't have that to play: { $cards }.
refused-hand_first = Play the cards in your hand first.
refused-face_up_first = Play your face-up cards first.
refused-no_such_flip = Choose a face-down card from 1 to { $count }.
refused-too_low = You can't put { a-rank } on { a-top }. { $wild ->
    [none] { $pickup ->
        [yes] Play { a-top } or higher, or pick up.
       *[no] Play { a-top } or higher.
    }
   *[some] { $pickup ->
        [yes] Play { a-top } or higher, a wild card ({ $wild }), or pick up.
       *[no] Play { a-top } or higher, or a wild card ({ $wild }).
    }
}
refused-too_high = You can't put { a-rank } on { a-top }. { $wild ->
    [none] { $pickup ->
        [yes] Play { a-top } or lower, or pick up.
       *[no] Play { a-top } or lower.
    }
   *[some] { $pickup ->
        [yes] Play { a-top } or lower, a wild card ({ $wild }), or pick up.
       *[no] Play { a-top } or lower, or a wild card ({ $wild }).
    }
}
refused-not_below = You can't put { a-rank } on { a-top }. { $wild ->
    [none] { $pickup ->
        [yes] Play lower than { a-top }, or pick up.
       *[no] Play lower than { a-top }.
    }
   *[some] { $pickup ->
        [yes] Play lower than { a-top }, a wild card ({ $wild }), or pick up.
       *[no] Play lower than { a-top }, or a wild card ({ $wild }).
    }
}
refused-cannot_follow = { $allowed ->
    [none] Nothing goes on { a-top } at this table.
   *[some] You can't put { a-rank } on { a-top }. What can go on it: { $allowed }.
}
refused-empty_pile = There is no pile to pick up. Play any card.
refused-not_stuck = At this table you must play if you can.
refused-take_face_up = When you pick up, you must also take all your face-up cards of one rank.
refused-take_one_face_up = When you pick up, you must also take one of your face-up cards.
refused-take_lowest_face_up = When you pick up, you must also take your lowest face-up card.
refused-face_up_stays = Your face-up cards stay where they are when you pick up.
refused-cannot_try = You can't try the stock now.
refused-no_stacking = There is no stacking at this table.
refused-stack_own_only = You can only stack on your own face-up cards.
refused-stack_needs_stock = The stock is too low for any more stacking.
refused-stack_no_match = There is no face-up { rank-name } there to stack on.
refused-swap_stacked = With a stack made, you can only swap a rank that you show once.

## Moves that are allowed, but won't do what they seem to.

warning-power_finish = You can't go out on { a-rank }. If you play it, you pick it up with the whole pile.

## House rules and records that are refused.

refused-unknown_option = There is no house rule called “{ $given }”. Did you mean “{ $nearest }”? If it's from a newer version of Idiot, update Idiot.
refused-unknown_preset = There is no preset called “{ $given }”. Did you mean “{ $nearest }”?
refused-unknown_value = { $option } can't be “{ $given }”. Did you mean “{ $nearest }”?
refused-bad_value = { $option } can't be { $given }. It can be: { $allowed }
refused-below_range = { $option } can't be { $given }. Use a whole number, { $least } or more.
refused-above_range = { $option } can't be { $given }. Use a whole number, { $most } at most.
refused-unknown_rank = “{ $given }” isn't a rank. Use 2 to 10, J, Q, K, A, or X for the joker.
refused-suit_given = Suits never matter, so a rule can't be for { $given } alone. Write { $rank } for all the { rank-plural }.
refused-unknown_power = There is no power called “{ $given }”. Did you mean “{ $nearest }”?
refused-given_twice = “{ $given }” is given twice. Take one out.
refused-powers_clash = The { rank-name } can't have both of these powers: { $first }, { $second }.
refused-lower_joker = A joker has no rank, so nothing can be lower than it.
refused-only_for_joker = Only a joker can stand for any rank, so { a-rank } can't.
refused-all_wild = Every rank is wild, so there would be no rank to call.
refused-private_stack = You can't stack on other players' cards when the swap is secret. Change one of the two.
refused-player_count = Idiot is for 2 to 18 players.
refused-too_few_cards = The deal for { $players } players needs { $needed } cards, and there are only { $cards }. Use more packs, or deal fewer cards.
refused-powers_left_out =
    That file doesn't say what these cards do: { $ranks }. For no power, write { $first } = "" and so on. To keep their powers, paste these lines under [powers]:
    { $lines }
refused-rules_too_big = That file is too big to be a rules file. The most is 64 KiB.
refused-rules_unreadable = { $fault ->
    [empty] That file is empty, so there are no rules in it.
    [not_text] That isn't a rules file. It is a picture, or something else that isn't plain text. Choose a file whose name ends in .toml.
    [rich_text] That file was saved as rich text. Save it as plain text.
    [line] Line { $line } of that file can't be read. Give each rule once, on a line of its own, like this: jump_in = true
   *[foreign] That isn't a rules file: { $cause }
}
refused-record_too_big = That file is too big to be a game record. The most is 5 MB.
refused-record_newer = That record was made by a newer version of Idiot. Update Idiot to open it.
refused-record_move = That record is damaged at move { $number }: { $cause }
refused-record_damaged = { $fault ->
    [empty] That file is empty.
    [foreign] That file isn't a record of a game of Idiot.
   *[part] That record can't be opened. { $cause }
}
`,s=e({default:()=>c}),c=`## The ladder of opponents

climb = The ladder
    .how = Go out first to win a star. Wear the hat and you lose one. With { $most } stars you beat that opponent, and win a new back for your cards. Games with a hint or an undo don’t count.
    .choose = Choose your opponent
    .versus = v
    .stars = Stars: { $count } of { $most }
    .to-go = { $count } more to beat { $name }
    .helped = A game with a hint or an undo doesn’t change your stars.
    .beaten = You’ve beaten { $name }!
    .prize = This card back is yours.
    .next = Next up: { $name }.
    .top = You’re at the top of the ladder!
card-back = Your card back
    .plain = Red

## Each character's description, greeting, and words on picking up. A remark must fit where a name does.

character-beginner = Has only just learnt, and spends good cards too early.
    .hello = Let’s play!
    .pickup = Oops!
character-burner = Loves a fire, and burns the pile far too soon.
    .hello = Got a 10?
    .pickup = Oh, smoke!
character-lowest = Always plays the lowest card, and never plans ahead.
    .hello = Hello!
    .pickup = Baa!
character-hoarder = Hoards 2s, and would rather pick up than spend one.
    .hello = Any 2s?
    .pickup = All mine!
character-tactician = Collects good cards, and leads what you can’t beat.
    .hello = Good luck!
    .pickup = Hmm…
character-dozer = Dozes until the stock runs out, and then pounces.
    .hello = Yawn…
    .pickup = Was that me?
character-counter = Counts cards, and remembers all that you pick up.
    .hello = Who’s first?
    .pickup = Noted.
character-expert = Thinks far ahead, and picks up good piles on purpose.
    .hello = Welcome!
    .pickup = Thank you!

remark = Opponents react
    .note = Bots make faces, and now and then say a word.
    .phew = Phew!
    .well-played = Well played!
    .whoosh = Whoosh!
    .good-burn = Nice burn!
    .lucky = It fits!
    .never-mind = Chin up!

## The first screen and the ending

you = This is you
    .change = Change
    .add = Add your name
home-puzzle = Today’s puzzle
    .solved = Solved
home-learn = Lessons and puzzles
escaped = You escaped the hat!
    .first = You’re out first!
safe-now = You’re out, and safe
`,l=e({default:()=>u}),u=`## The guided first game. A step's text must fit four lines of a phone: about 150 letters.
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
`,d=e({default:()=>f}),f=`## Getting in

door = Join { $name }’s table
    .empty = Join this table
    .playing = A game is going on. You can watch, and you get a seat at the next deal.
    .called = At this table you are called { $name }.
    .locked = This table is locked. The host can unlock it.
    .full = Every seat is taken, but you can watch.
join = Join
just-watch = Just watch
take-a-seat = Take a seat
claim = Were you already playing, on another device?
    .as = I’m { $name }
    .nobody = The host isn’t at the table just now, so nobody can say yes.
claim-waiting = Asking the host…
    .note = When the host says yes, you are { $name } again, and get cards at the next deal.
    .name = The host has to agree to a new name.
claim-unanswerable = Nobody can answer just now
    .note = The host isn’t at the table. You can wait here for them, or cancel and go back.
namesake = Are you { $name }?
    .away = { $name } has a seat at this table, and is away. If that’s you, ask for your seat and your hats.
    .here = { $name } is at this table on another device. If that was yours and it has stopped, wait here: your seat will be offered in a few seconds.
    .mine = Yes, that’s my seat
    .other = I’m another { $name }
claim-asked = Is this { $name }?
    .note = Someone on another device says that they are { $name }. They would get that name and its hats now, and cards at the next deal.
    .yes = Yes, give the seat
    .no = No
name-asked = Let { $name } join?
    .note = Names are frozen, so a new one needs your yes.
    .yes = Yes, let them join

## The lobby

lobby = Game night
    .too-few = Wait for a friend, or add a bot.
    .on-device = Pass and play
    .too-few-here = Add a player, or a bot.
    .wait = It takes two to play. Wait for a friend.
not-dealt-in = Away, and won’t be dealt in: { $names }
deal = Deal
invite = Invite friends
    .note = Point a phone’s camera at the square, or open the address and type the code.
    .qr = QR code of the link to this table
    .share = Share
    .address = This computer’s address
    .closed = For now, only this computer can reach the game. Invite lets in phones on the same Wi-Fi.
    .open = Invite
    .no-network = Other devices can’t reach this game. Connect this computer to Wi-Fi, and start the game with “idiot host”.
invite-help = Can’t they get in?
    .wifi = Every phone must be on the same Wi-Fi as this computer, not on mobile data.
    .guest = Guest, hotel and school networks often keep devices apart. Use the main network, or put everyone on one phone’s hotspot.
    .firewall = If this computer asks about its firewall, allow Python on private networks. On Windows, also set the Wi-Fi to “Private”.
    .vpn = Turn off any VPN, on this computer and on the phones.
    .address = This computer has more than one address. Try another from the list above.
big-screen = Big screen
    .join = Scan to join the game
    .full = Full screen
players = Players
watchers = Watching: { $count }
tag =
    .bot = Bot · { $level }
    .host = Host
    .you = You
    .here = On this device
    .away = Away
    .hat = Wears the hat
    .next-deal = In at the next deal
    .sitting-out = Sitting out
add-bot = Add a bot
add-person = Share this device
    .note = Add someone who will take turns on this device. Each hand is hidden while you pass it round.
    .add = Add player
name = Name
rename = Change name
seat-order = Seat { $place } of { $count } at the next deal
    .up = Earlier
    .down = Later
make-host = Make host
    .title = Give the table to { $name }?
    .note = { $name } will own it from now on, and only they can give it back.
remove = Remove
    .title = Remove { $name }?
    .note = If a game is going on, a bot finishes it for them. They can still join again.
table-settings = Table settings
setting-hat = The hat
    .note = Each idiot is crowned with one of these hats.
    .passes = Passes on
    .stays = Stays all night
setting-turn_timer = Turn timer
    .note = When it runs out, a bot plays that turn.
setting-stand_in_after = Wait for someone away
    .note = Then a bot stands in until they are back.
setting-hints = Hints
    .note = Players may ask for a good move.
setting-locked = Lock the table
    .note = Nobody new can join or watch.
duration =
    .off = Off
    .seconds =
        { $count ->
            [one] 1 second
           *[other] { $count } seconds
        }
    .minutes =
        { $count ->
            [one] 1 minute
           *[other] { $count } minutes
        }

## The hat board

board = Hat board
    .empty = Nobody has worn the hat yet tonight.
    .span = Hats and games
    .tonight = Tonight
    .all_time = All time
    .games = The idiot of each game
    .game = Game { $number } · { $date }
    .order = Safe: { $names }
    .older = Earlier games
    .tally =
        { $hats ->
            [one] 1 hat
           *[other] { $hats } hats
        } in { $games ->
            [one] 1 game
           *[other] { $games } games
        }
strike = Strike it
    .which = Strike game { $number } from the board
    .title = Strike the game that { $name } lost?
    .note = Its hat will no longer count at this table. It can’t be undone.
kept-for =
    { $days ->
        [one] This server deletes a table after a day with no play. If you play today, it is kept until { $date }.
       *[other] This server deletes a table after { $days } days with no play. If you play today, it is kept until { $date }.
    }

## What happens in the room

notice-joined = { $name } has joined.
notice-left = { $name } has left.
notice-removed = { $name } was taken off the table.
notice-new-host = { $name } is the host now.
notice-stand-in = A bot is playing for { $name }, who is away.
notice-returned = { $name } is back.
notice-played-for = A bot played a turn for { $name }.
notice-timed-out = Time’s up! A bot played a turn for { $name }.
notice-claimed = Someone is asking for { $name }’s seat on another device.
notice-reclaimed = { $name } is now playing on another device.
notice-resumed = The game goes on.
notice-abandoned = The game was abandoned.
notice-struck = A game was struck from the board.
notice-undone = Your move was taken back.
notice-redone = Your move was made again.
notice-took-back = { $name } took back a move.

## Seats

sit-out = Sit out
    .note = Not dealt in from the next game. Hats so far are kept.
you-sit-out = You’re sitting this game out.
keep-out = Remove and keep out
    .title = Keep { $name } out?
    .note = Their device can’t join or watch again until you let them back, under Players.
let-back = Let { $name } back
    .title = Removed players
leave-all = All of us leave
    .title = Everyone on this device leaves?
    .note = These players will all leave: { $name }. To take just one away, tap their name under Players.
take-seat-back = Take my seat back
    .named = Bring { $name }’s seat back here
join-again = Join again
owner-leaves = The table stays yours, and nobody else can change it. Join again from this device to run it, or first choose Make host for someone under Players.
join-as-another = Join as someone else
seat-link = Move to another device
    .note = Scan this on the other device, or open the link there. It gives { $name }’s seat and cards to whoever uses it, so keep it private. It works once.
    .qr = QR code of the private link to this seat
    .keep = For a game on your home screen, copy the link, open this table there, and tap “I have a seat link”. If you keep the link somewhere safe, it still works when this device doesn’t.
    .unreachable = For now, only this computer can reach the game. Open Invite friends first.
    .owner = This is your table, and a link that you keep is your way back to it if you lose this device.
use-seat-link = Move your seat here?
    .note = Your cards and your hats move to this device. The link works only once.
    .go = Move my seat here
paste-seat-link = I have a seat link
    .label = Paste the link here
    .wrong = That isn’t a seat link. On the device that has your seat, open Players, tap your name, and choose “Move to another device”.
    .go = Use the link

## A shared device, and slow games

hide-cards = Hide my cards
look-at-cards = Look at my cards
    .who = Who is holding the device?
opens-with = When I would open the game
    .lowest = I’ll open with my lowest card
    .from = I won’t open before { $rank }
unready = Not ready after all
take-back = Take back my move
    .named = Take back { $name }’s move
turn-link = Tell { $name } it’s their turn
    .text = { $name }, it’s your turn in Idiot!

## More of the table's settings

setting-slow = Slow game
    .note = Play over days. No clock runs, and no bot stands in.
setting-take_backs = Taking moves back
    .note = A move that showed no new card can be taken back, until the next player moves.
setting-reactions = Reactions
    .note = Players may send smileys.
setting-names_frozen = Freeze names
    .note = Only the host can change a name, or let a new one in.
delete-room = Delete this table
    .title = Delete this table for good?
    .note = Every game and every hat goes with it, for everyone. It can’t be undone.
keep-awake = Keep the screen on in a game
    .note = On an iPhone or iPad this can stop your music, and make sounds play in silent mode.
`,p=e({default:()=>m}),m=`## Everywhere

close = Close
cancel = Cancel
field-required = Type something here first.
fewer = Fewer
more = More
try-again = Try again
go-home = Home
copy-link = Copy link
copied = The link is copied.
copy-by-hand = Copy this:
load-failed = This screen didn’t load
    .note = Part of the game didn’t download. Check your connection, and try again.
reloaded = The game had to reload. If your last tap did nothing, tap again.
file-ready = Save or send
    .title = Your file is ready
unreachable = The computer that runs the game isn’t answering. Check that it is on, and that you are on its network.
cannot-save = The server can’t save just now. Try again in a moment.
refused-file_unreadable = That file can’t be read. Choose it again.
refused-closed = The table was closed before that was done.
refused-deleted = The host has deleted this table.
connecting = Finding the table…
offline = No connection. Trying again…
not-sent = There is no connection, so nothing was done.
unsaved = The server can’t save just now. Trying again…

## The first screen

tagline = Nobody wins. Somebody wears the hat.
your-name = Your name
default-name = Player
bot-count = How many bots?
bot-level = How good is this bot?
level-beginner = Beginner
level-burner = Burner
level-lowest = Easy
level-hoarder = Hoarder
level-tactician = Medium
level-dozer = Dozer
level-counter = Counter
level-expert = Hard
play = Play
play-with-friends = Play with friends
join-by-code = Join with a code
rules-at-next-deal = Your new rules start at the next deal.
room-code = Table code
    .note = Ask the host for the six letters on their screen.
find-room = Find the table

## This device

preferences = Settings
language = Language
theme = Colours
    .auto = Automatic
    .light = Light
    .dark = Dark
sound = Sounds
four-colour = Four-colour pack
    .note = Each suit has a colour of its own.
less-motion = Less movement
    .note = Cards jump instead of flying.
vibrate = Vibrate on my turn
only-move = Make my only move for me
    .note = When there is just one thing that you can do.
wild-last = Keep 2s and 10s at the end
    .note = Cards that go on anything stay on the right of your hand.

## During a game

title-your-turn = 🔔 Your turn
menu = Menu
undo = Undo
redo = Redo
mute = Mute
unmute = Sound on
speed = Speed of the bots
    .slow = Slow
    .normal = Normal
    .fast = Fast
afresh = Start afresh
    .title = Start afresh?
    .note = This game stops, nobody gets the hat, and new cards are dealt.
call-game = Call the game
    .title = Call the game now?
    .note = Whoever has the most cards is the idiot.
abandon = Abandon game
    .title = Abandon this game?
    .note = Nobody gets the hat, and everyone goes back to the lobby.
leave = Leave the table
    .title = Leave the table?
    .note = If a game is going on, a bot finishes it for you.
pause = Pause
resume = Carry on
paused = The game is paused.
lapsed = This game was left a while ago, so it is paused.
    .missing = It is waiting for { $names }.
    .deal = New game
by-bot = (A bot chose this for { $name }.)
skip-to-end = Skip to the end
out-and-safe = You’re out, and safe from the hat!
seat-at-next-deal = You’re watching for now. You get a seat at the next deal.
nudge = Nudge
    .named = Nudge { $name }
nudged = { $by } gives { $name } a nudge.
play-for = Let a bot play this turn
countdown =
    { $seconds ->
        [one] A bot plays for { $name } in 1 second.
       *[other] A bot plays for { $name } in { $seconds } seconds.
    }
pass-device = Pass it to { $name }
    .note = No peeking, everyone else!
    .show = I’m { $name }: show my cards
react = React
    .clap = Well played!
    .laugh = Ha ha!
    .wow = Wow!
    .oops = Oops!
    .think = Hmm…
    .fire = On fire!
    .heart = Thanks!
    .hat = Nice hat!
reacted = { $name }: { $words }

## After a game

deal-again = Deal again
host-will-deal = Waiting for { $name } to deal.
save-record = Save last game
`,h=e({default:()=>g}),g=`## Your face

face = Choose your face
    .done = That’s me!
    .smiley = Smiley
    .fox = Fox
    .owl = Owl
    .frog = Frog
    .cat = Cat
    .bear = Bear
    .rabbit = Rabbit
    .sheep = Sheep
    .dragon = Dragon
    .penguin = Penguin
    .pig = Pig
    .mouse = Mouse
    .badger = Badger

## Your results

profile = Your results
    .empty = Play a game to the end, and it will show here.
    .against = Against
    .games = Games
    .hats = Hats
    .streak = Streak
    .best = Best
    .streak-note = A streak is games in a row without the hat. It leaves out games with a hint or an undo, and deals from a link or an earlier day.
    .friends = Friends
    .bots = Other bots
    .worn = Hats you have worn
    .handed-out = Hats you have handed out
    .hat-count = { $hat }: { $count }
    .recent = Your recent games
    .idiot = You wore the hat
    .place = Out { ordinal-place } of { $players }
    .whose = Results for { $name }
    .helped = with help
refused-record_not_kept = That game’s moves weren’t kept.
ordinal-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
hat-name =
    .jester = Jester’s cap
    .dunce = Dunce’s cap
    .propeller = Propeller cap
    .viking = Viking helmet
    .chicken = Chicken
    .teapot = Teapot
    .pirate = Pirate’s hat
    .wizard = Wizard’s hat
day-and-month = { $day } { month-name }
month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
profile-file = All this stays on this device. To take it to another, save it here and load it there.
    .save = Save to a file
    .load = Load a file
    .loaded = The file’s games are added to your results.
refused-profile_foreign = That file isn’t one made by “Save to a file” here. Nothing was changed.
refused-profile_damaged = That file is cut short or damaged. Nothing was changed.
refused-profile_newer = That file was saved by a newer version of Idiot. Update Idiot to load it.
refused-profile_too_big = That file is too big to be your results. The most is 100 MB.
refused-profile_full = This device is too full to load that file. Nothing was changed.
refused-profile_unread = Your games can’t be read just now, so no file was made. Close the game, open it, and try again.
refused-profile_blocked = This browser isn’t letting the game save. Nothing was changed.

## The daily deal

daily = Daily deal
    .about = Everyone gets the same cards and the same bots today. You have one try, with no hints and no undo.
    .play = Play today’s deal
    .carry-on = Carry on
    .past = You can play an earlier day’s deal for fun. It doesn’t count for your streak.
    .play-this = Play this deal
    .begun = Not finished
    .no-such-day = There is no deal for that day yet. Here is today’s.
    .tomorrow = There is a new deal tomorrow.
    .streak = { $days ->
        [1] Your streak: 1 day.
       *[other] Your streak: { $days } days in a row.
    }
    .share = Share your result
    .copied = Your result is copied. Paste it to a friend!
    .line-safe = Idiot daily deal, { $date }: out { ordinal-place } of { $players }, and no hat! 😎 Days in a row: { $days }
    .line-idiot = Idiot daily deal, { $date }: I wore the hat! 🎩 Days in a row: { $days }
calendar =
    .earlier = The month before
    .later = The month after
    .weekday = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }

## Your tables

your-tables = Your other tables
    .bots = Your table
    .friends = With { $names }
    .daily = Daily deal, { $date }
    .challenge = Beat the deal: { $name }
    .code = Table { $code }
    .all = Show all { $count }
    .lobby = Waiting for the deal
    .over = Ready for another game
    .left = You left, but it’s still yours
    .yours = Your turn!
    .theirs = { $name }’s turn
    .playing = A game is going on
forget-table = Forget it
    .which = Forget this table: { $name }
    .title = Forget this table?
    .note = This device loses its seat there, and the table’s board. Your own results stay.
unfinished = You have a game going
    .note = If you deal again, that game stops and nobody gets its hat.
    .carry-on = Carry on with it
    .deal = Deal a new game

## The people on this device

who-is-playing = Who is playing?
new-name = Is { $after } someone new?
    .note = The games and hats so far belong to { $before }.
    .someone-else = Yes, I’m someone new
    .same = No, I’m { $before } with a new name
household = People on this device
    .add = Add someone
reset-person = Clear these results
    .title = Clear the results of { $name }?
    .note = Their games, hats and streaks will be gone, and so will the tables where they play alone. It can’t be undone.
delete-person = Delete this person
    .title = Delete { $name } from this device?
    .note = Their games, hats, house rules, settings and tables will all be gone from here. It can’t be undone.
whose-file = Whose games are these?
    .note = { $count ->
        [1] The file was saved by { $name }, and has 1 game.
       *[other] The file was saved by { $name }, and has { $count } games.
    }
    .new = Add a new person
    .merge = Add the games to { $name }
mix-games = Add them
    .title = Give these games to { $name }?
    .note = The file was saved under another name. Once its games are mixed in, they can’t be taken out again.

## Saving

may-be-lost = This browser might delete your games and hats one day. A file keeps a safe copy.
    .ok = No, thanks
not-saving = Your game isn’t being saved
    .play-on = Play on
storage-full = This device is full. You can play on, but what is new is lost if you close the game before making some space.
storage-blocked = This browser isn’t letting the game save. You can play on, but what is new is lost when you close it.

## Beat my deal

challenge = Beat my deal
    .about = You get the same cards, seat, bots and rules, with no hints and no undo. Can you do as well, or better?
    .friend = Your friend
    .you = You
    .hat = Wore the hat
    .better = You beat it!
    .same = It’s a draw.
    .worse = Not this time.
    .again = Try this deal again
    .line-safe = I came out { ordinal-place } of { $players } at Idiot. Can you beat my deal?
    .line-idiot = I wore the hat at Idiot! 🎩 Can you beat my deal?
link-local = The link only works on this computer. To play with friends, start Idiot as a game night.
`,_=e({default:()=>v}),v=`## Why a room or its server says no

refused-unavailable = The game can’t be saved just now. Nothing is lost, and it will go on by itself.
refused-malformed = The server could not read that message: { $detail }
refused-no_hello = The connection was too slow to start. Try again.
refused-too_large = That is too big to send. The most is { $most } KiB.
refused-too_fast = That’s a bit quick. Wait a moment, then try again.
refused-too_many_rooms = A lot of tables have been made from this network. Wait a minute, then try again.
refused-too_many_guesses = Too many wrong table codes have come from this network. Wait a minute, then try again.
refused-too_many_sockets = This game is open in { $most } tabs already. Close one of them.
refused-too_many_watchers = This table has { $most } watchers already, and there is no space for more.
refused-room_full = The table is full. It has space for { $most } players.
refused-room_newer = This table needs a newer version of Idiot than this server has.
refused-room_damaged = This table’s saved game is damaged, so it can’t be opened. Make a new table, or tell whoever runs the server.
refused-needs_server = That needs a computer that is serving a game night.
refused-wrong_protocol = This copy of the game doesn’t match the server’s. Reload the page, or update Idiot.
refused-wrong_origin = This request came from another website, so it was turned away.
refused-wrong_host = This server does not answer to the name “{ $host }”. Whoever runs it can allow that name with --public-url or --allow-host.
refused-not_for_guests = A guest can only play at this table.
refused-not_local = That can be done only on the computer where the game was started.
refused-cannot_open = The game could not be opened to the network: { $cause }
refused-no_room = There is no table with that code. Check it, and try again.
refused-bad_token = This table doesn’t know this device. Join the table again.
refused-locked = This table is locked. Ask the host to unlock it.
refused-removed = { $why ->
        [left] You have left this table.
        [removed] The host removed you from this table.
        [kept_out] The host removed you from this table. Only the host can let you back.
        [can_take_back] Your seat was moved to another device. If that wasn’t you, take your seat back. If cards have been dealt since, you play from the next deal.
        [moved] Your seat was moved to another device.
        [taken_back] The device that had this seat before has taken the seat back.
        [refused] The host said no.
        [replaced] Another device has asked for this seat since you did.
        [withdrawn] You stopped asking for that seat.
        [woke] That player is back at the table, so their seat can’t be given away.
        [expired] This device was away when the host came to answer. Ask again.
       *[gone] This device no longer has a place at this table.
    }
refused-kept_out = The host removed this device from the table. Only the host can let you back.
refused-link_used = This link has been used already, or the seat has moved since. Make a new one on the device that has your seat.
refused-nothing_to_take_back = This device has no seat to take back.
refused-not_owner = Only the owner of this table can do that.
refused-owners_seat = { $name } owns this table, so nobody can give that seat away. Use the seat link that you kept, or ask whoever runs the server to run “idiot owner-link” with the table’s code.
refused-not_on_board = That game isn’t among the last 50 on the board.
refused-names_frozen = The host has frozen the names. Ask the host to change yours.
refused-reactions_off = The host has turned reactions off.
refused-cannot_unready = Ready can be taken back only while someone else is still swapping.
refused-daily_fixed = This deal is the same for everyone who plays it, so it can’t be changed or dealt again.
refused-bad_deal = That link is cut short or damaged. Ask for it again.
refused-name_empty = Type a name first.
refused-name_too_long = That name is too long. Use { $most } letters at most.
refused-name_taken = Somebody is called { $name } already. Add a letter, or choose another name.
refused-id_reused = That command’s id was already used for a different command.
refused-stale = The game has moved on. Look at the table, and choose again.
refused-watching = You are only watching. Join the table to do that.
refused-not_host = Only the host can do that.
refused-not_your_player = That player is not on this device.
refused-not_your_seat = You are not playing in that seat.
refused-seat_needed = Several people are playing on this device. Say which seat is moving.
refused-no_player = That player is not at the table.
refused-not_a_bot = That player is a person, not a bot.
refused-not_a_person = That player is a bot, not a person.
refused-not_absent = { $name } is still connected, so that seat can’t be taken.
refused-no_claim = Nobody is asking for that seat any more.
refused-not_awaited = The table is not waiting for { $name }.
refused-bad_order = Someone has just come or gone. Put the seats in order again.
refused-no_game = No game is being played just now.
refused-in_progress = A game is already being played.
refused-paused = The game is paused.
refused-too_few_players = It takes two to play. Invite a friend, or add a bot.
refused-cannot_undo = There is no move that you can take back now.
refused-cannot_redo = There is no move that you can make again now.
refused-cannot_skip = You can skip to the end once only bots are left in.
refused-no_record = No game has been finished at this table yet.

## What the server prints when it starts

server-serving = Idiot is serving at { $url }
server-here = Play Idiot on this computer at { $url }
server-friends = Friends can scan this code, or open { $url }
server-other-address = If that doesn’t work, they can try { $url }
server-no-network = This computer is not on a network, so nobody else can join yet. Connect to Wi-Fi or a phone’s hotspot.
server-stop = Leave this window open while you play. Press Ctrl+C to stop; your game is saved.
server-owner-link = Send this link to the table’s owner, and to nobody else. It works once.
server-cannot-listen = Idiot can’t listen on { $host }, port { $port }: { $cause }

## What has happened in the room

notice-unready = { $name } is swapping again.
notice-bot-failed = { $name } got stuck, so a simpler bot is playing those cards.
notice-sat-out = { $name } is sitting out.
notice-sat-in = { $name } will be dealt in.
notice-taken-back = { $name } has taken their seat back.
notice-let-back = The host has let { $name } back.

## Jumping in on a device that several people share

jump-in = Jump in
    .who = Who is jumping in?
    .cannot = { $name } can’t jump in now.
    .look = My cards

## The board as a spreadsheet

export = Save as a spreadsheet
    .players = Players
    .games = Games
    .name = Name
    .hats = Hats
    .played = Games played
    .game = Game
    .date = Date
    .idiot = The idiot
    .place = Out { $place }
`,y=e({default:()=>b}),b=`## How to play, and each house rule's words. game/sheet.py puts the sheet together from these.

sheet-aim = The aim
sheet-deal = The deal
sheet-turn = Your turn
sheet-powers = Special cards
sheet-burning = Burning the pile
sheet-table = Your last cards

sheet-play = Play one or more cards of one rank, equal to or higher than the top of the pile. Ranks go from 2 up to ace, and suits don't matter. Anything goes on an empty pile. Play goes to the left.
sheet-draw = Then draw from the stock until you hold { $hand }.
sheet-face-up = When your hand and the stock are both gone, play your face-up cards.
sheet-face-down = Last of all, flip your face-down cards, one a turn, without looking. If a card doesn't fit, you take it and the pile.
sheet-hand-again = After picking up, you must empty your hand again first.
sheet-end = With no cards left, you're out and safe. The idiot deals the next game.
sheet-joker-open = Anything goes on a joker.
sheet-mirror-choose = If that card chooses who plays next, so does the { rank-name }.
sheet-packs-for = { $value ->
    [1] Shuffle one pack for { $players } players.
   *[other] Shuffle { $value } packs together for { $players } players.
}
sheet-ordinary = There is nothing special about { a-rank }.

## Options. Each has its label, a .note for the editor, a .choice that names each $value unless it is
## only on or off, and a .rule that says how to play by each $value. A long one has a .brief too.

option-ending = The end
    .note = When the game stops.
    .choice = { $value ->
       *[last] One player is left
        [first] One player is out
    }
    .rule = { $value ->
       *[last] Get rid of all your cards. Nobody wins: the last player with cards is the idiot, and wears a funny hat.
        [first] Be the first to get rid of all your cards. That ends the game: whoever then has most cards is the idiot, and wears a funny hat. In a tie, it's the one whose turn would come first.
    }
    .brief = { $value ->
       *[last] The game goes on until only one player has cards.
        [first] The game ends as soon as someone is out.
    }

option-packs = Packs
    .note = More packs make a longer game.
    .choice = { $value ->
        [auto] One for three players
        [fewest] As few as will do
       *[other] { $value }
    }
    .rule = { $value ->
        [auto] Shuffle one pack for every three players, rounding up.
        [fewest] Shuffle as few packs as the deal needs.
        [1] Shuffle one pack.
       *[other] Shuffle { $value } packs together.
    }

option-jokers = Jokers
    .note = How many in each pack. They go on anything.
    .choice = { $value ->
        [0] None
       *[other] { $value }
    }
    .rule = { $value ->
        [0] There are no jokers.
        [1] Leave one joker in each pack.
       *[other] Leave both jokers in each pack.
    }

option-stacks = Stacks for each player
    .note = Each is a face-up card on a face-down one.
    .choice = { $value ->
        [0] None
       *[other] { $value }
    }
    .rule = { $value ->
        [0] No cards are dealt face up or face down.
       *[other] Deal each player { $value } face down, and { $value } face up on top. Nobody may look at a face-down card.
    }

option-hand_size = Cards in hand
    .note = How many you are dealt, and draw up to.
    .choice = { $value }
    .rule = Deal each player { $value } cards as a hand.

option-deal_all = Deal every card
    .note = The whole pack goes into the hands, so there is no stock.
    .rule = { $value ->
        [true] Deal all the rest into the hands too, one at a time. There is no stock.
       *[false] The rest is the stock.
    }

option-swap = Swapping
    .note = Swap hand cards with your face-up cards before play starts.
    .rule = { $value ->
       *[true] Everyone may swap hand cards with their own face-up cards. It's wise to put your best cards face up.
        [false] There is no swapping: you keep the cards as they were dealt.
    }

option-private_swap = Swap in secret
    .note = Nobody sees your face-up cards until all are ready: “deal six, choose three”.
    .rule = { $value ->
        [true] Choose your face-up cards in secret, and show them when everyone is ready.
       *[false] Everyone sees the swaps.
    }

option-stack_face_up = Stacking
    .note = Before play, lay a hand card on a face-up card of its rank, and draw.
    .choice = { $value ->
       *[false] No
        [own] On your own
        [any] On anyone’s
    }
    .rule = { $value ->
       *[false] There is no stacking on face-up cards.
        [own] While swapping, you may stack a hand card on your own face-up card of that rank, and draw another, but never the stock's last. With a stack made, you can only swap a rank that you show once.
        [any] While swapping, you may stack a hand card on anyone's face-up card of that rank, and draw another, but never the stock's last. Whoever has a stack can only swap a rank that they show once.
    }

option-opening = The first card
    .note = How the game is opened.
    .choice = { $value ->
       *[call] 3s are called
        [lowest] Lowest card starts
        [left] Dealer’s left leads
        [stock] Turned from the stock
        [face_up] Lowest face-up card
    }
    .rule = { $value ->
        [lowest] Whoever holds the lowest card must start the pile with it. For this, 3 is lowest and 2 comes after the ace. In a tie, it's the first from the dealer's left.
        [left] The player on the dealer's left starts the pile with any card.
        [stock] Turn up a card from the stock to start the pile. It only sets what fits: it does nothing else, and joins no run. The player on the dealer's left goes first.
        [face_up] The first player with a face-up 3 starts the pile with any card, counting from the dealer's left. Failing that, it's the first with a 3 in hand, then the same for 4s, and so on. Go by the cards as dealt, unless the swap is secret.
       *[call] Ask “Who has a 3?”, starting on the dealer's left. You may start the pile with your 3s, or pass. If all pass, ask for 4s, and so on up to aces, then 2s. The second time round, whoever has the card must play it.
    }
    .brief = { $value ->
       *[call] To start, 3s are called, and you may pass.
        [lowest] Whoever holds the lowest card starts with it.
        [left] The player on the dealer's left starts.
        [stock] A card from the stock starts the pile.
        [face_up] The lowest face-up card decides who starts.
    }

option-wild_opens = Wild cards count for starting
    .note = Turn this off to look for them after all other ranks.
    .rule = { $value ->
       *[true] When finding who starts, wild cards count in their usual place.
        [false] When finding who starts, leave the wild cards until after all the others.
    }

option-drawn_match = Drawn match
    .note = If you draw the rank that you just played, you may add it.
    .rule = { $value ->
       *[true] If you draw the rank that you just played, you may add it at once, and draw again.
        [false] A card that you draw must wait for your next turn.
    }

option-pickup = Picking up
    .note = When you may take the pile.
    .choice = { $value ->
       *[any] Whenever you like
        [stuck] Only when stuck
    }
    .rule = { $value ->
       *[any] If you can't play, or don't want to, pick up the whole pile.
        [stuck] If you can't play, pick up the whole pile. You must play if you can.
    }

option-after_pickup = After a pick-up
    .note = Who starts the new pile.
    .choice = { $value ->
       *[next] The next player
        [previous] The player before
        [same] The same player
    }
    .rule = { $value ->
       *[next] After you pick up, the next player starts a new pile.
        [previous] After you pick up, the player before you starts a new pile.
        [same] After you pick up, you start the new pile yourself.
    }

option-try_stock = Try the stock
    .note = Play the stock’s top card without looking.
    .choice = { $value ->
       *[false] Never
        [true] Instead of picking up
        [always] On any turn
    }
    .rule = { $value ->
       *[false] You can't try your luck with the stock.
        [true] Instead of picking up, you may try the top card of the stock, without looking. If it doesn't fit, you take it and the pile.
        [always] On any turn, you may try the top card of the stock instead, without looking. If it doesn't fit, you take it and the pile.
    }

option-two = After a 2
    .note = What happens after a card that resets the pile.
    .choice = { $value ->
       *[follow] Cover it yourself
        [declare] Name a rank
        [reset] Anything goes
    }

option-burn_on_lower = Burn on a “lower” card
    .note = Turn this off for “no 10 on a 7”.

option-lone_see_through = A see-through card on its own
    .note = What must be beaten when there is nothing under it.
    .choice = { $value ->
       *[open] Anything goes
        [own_rank] Its own rank
    }
    .rule = { $value ->
       *[open] Anything goes on a pile that has only see-through cards.
        [own_rank] If the pile has only see-through cards, the bottom one is the card to beat. A see-through joker doesn't count.
    }

option-give_to = Who is given the pile
    .note = After a card that gives the pile away.
    .choice = { $value ->
       *[next] The next player
        [chosen] Whoever you choose
    }

option-run_to_burn = A run burns
    .note = This many of one rank on top of the pile burn it.
    .choice = { $value ->
        [0] Never
       *[other] { $value }
    }
    .rule = { $value ->
        [0] Cards of one rank lying together don't burn the pile.
       *[other] { $value } or more of one rank together on top of the pile burn it, whoever played them. Burnt cards leave the game.
    }

option-sixes_to_burn = 6s burn
    .note = This many 6s on top of the pile burn it.
    .choice = { $value ->
        [0] Like any rank
       *[other] { $value }
    }
    .rule = { $value ->
        [0] 6s burn no sooner than any other rank.
       *[other] With 6s, it takes { $value } or more together to burn the pile.
    }

option-runs_see_through = Runs see through
    .note = See-through cards don’t break a run, so 9 9 3 9 9 burns.
    .rule = { $value ->
        [true] A see-through card doesn't break another rank's run, and doesn't count in it.
       *[false] A see-through card breaks another rank's run.
    }

option-set_on_anything = A full set goes on anything
    .note = Enough cards of a rank to burn by themselves can always be played.
    .rule = { $value ->
        [true] Enough cards of one rank to burn by themselves, played together, go on anything.
       *[false] Even a set that would burn must fit on the pile.
    }

option-after_burn = After a burn
    .note = Who starts the new pile.
    .choice = { $value ->
       *[next] The next player
        [same] The same player
        [same_on_card] The same, unless it was a run
    }
    .rule = { $value ->
        [same] Whoever burns the pile starts the new one.
        [same_on_card] Whoever burns the pile with a special card starts the new one. After a run, the next player does.
       *[next] After a burn, the next player starts the new pile.
    }

option-jump_in = Jumping in
    .note = Play out of turn if your cards finish a run that burns the pile.
    .choice = { $value ->
       *[false] No
        [true] From your hand
        [any] With face-up cards too
    }
    .rule = { $value ->
       *[false] Nobody may play out of turn.
        [true] If your hand can finish a run that burns the pile, jump in, even when it isn't your turn. Play goes on from you.
        [any] If you can finish a run that burns the pile, jump in, even when it isn't your turn. Face-up cards will do once you are playing them. Play goes on from you.
    }

option-face_up_to_hand = Face-up cards into the hand
    .note = When your hand and the stock are gone, you pick them all up.
    .rule = { $value ->
        [true] When your hand and the stock are both gone, take all your face-up cards into your hand.
       *[false] Your face-up cards are played from the table.
    }

option-last_card_match = Last card’s match
    .note = Matching face-up cards may go with the last card in your hand.
    .rule = { $value ->
       *[true] Once the stock is gone, if you empty your hand with a rank that you also have face up, those face-up cards may go with it.
        [false] Face-up cards never go with the last cards of your hand.
    }

option-pickup_takes_face_up = Face-up cards go with a pick-up
    .note = If you pick up while playing face-up cards.
    .choice = { $value ->
       *[false] None
        [true] All of one rank
        [one] Just one
        [lowest] The lowest one
    }
    .rule = { $value ->
       *[false] Your face-up cards stay where they are when you pick up.
        [true] If you pick up while playing face-up cards, you also take all your face-up cards of one rank. You choose which.
        [one] If you pick up while playing face-up cards, you also take one of them. You choose which.
        [lowest] If you pick up while playing face-up cards, you also take the lowest of them. For this, 3 is lowest and 2 comes after the ace.
    }

option-finish_on_power = Finish on a power
    .note = You may go out on a card that has a power.
    .rule = { $value ->
       *[true] You may go out on any card.
        [false] You can't go out on a special card: you take it and the pile instead, unless the pile has only special cards in it.
    }

option-move_limit = Longest game
    .note = A game that goes round and round is called.
    .choice = { $value }
    .rule = The game is called after { $value } moves.

option-follows = Only some cards go on it
    .note = Choose which. Wild cards don’t, unless you choose them.
    .rule = { $count ->
        [0] Nothing may go on { a-rank }.
        [1] Only { a-top } may go on { a-rank }.
       *[other] { a-rank-first } can only be followed by these: { $ranks }.
    }
    .left-bare = This only matters when its player has gone out.

## Powers. Each has its label, a .note for the editor, and a .rule for the sheet.

power-wild = Wild
    .note = It goes on anything.
    .rule = { $count ->
        [0] { a-rank-first } is wild: it goes on anything.
        [1] { a-rank-first } is wild: it goes on anything but { a-top }.
       *[other] { a-rank-first } is wild: it goes on anything but these: { $ranks }.
    }

power-reset = Reset
    .note = It starts the pile’s count again.
    .rule = { $two ->
        [declare] After playing { a-rank }, call any rank that isn't wild. The next card must equal or beat it.
        [reset] After { a-rank }, the next player may play anything.
       *[follow] After playing { a-rank }, you must cover it with any play you like. Draw afterwards, or first if your hand is empty.
    }

power-burn = Burn
    .note = It burns the pile.
    .rule = Playing { a-rank } burns the pile: it leaves the game.

power-see_through = See-through
    .note = The card under it still counts.
    .rule = You can see through { a-rank }: the card under it is still the one to beat.

power-mirror = Mirror
    .note = See-through, and it repeats a skip, reverse or extra turn.
    .rule = You can see through { a-rank }: the card under it is still the one to beat. If that card skips, reverses or gives another turn, each { rank-name } does so again.

power-lower = Lower
    .note = The next card must be this rank or lower.
    .rule = After { a-rank }, the next card must be { a-rank } or lower.

power-below = Below
    .note = The next card must be lower than this rank.
    .rule = After { a-rank }, the next card must be lower than { a-rank }.

power-give = Give
    .note = Another player takes the pile.
    .rule = { $give_to ->
       *[next] Playing { a-rank } gives the pile to the next player, and the one after starts a new pile. The { rank-name } leaves the game.
        [chosen] Playing { a-rank } gives the pile to a player that you choose, and the one after them starts a new pile. The { rank-name } leaves the game.
    }

power-skip = Skip
    .note = The next player misses a turn.
    .rule = Each { rank-name } makes one player miss a turn.

power-again = Again
    .note = You have another turn.
    .rule = After playing { a-rank }, you have another turn.

power-choose = Choose
    .note = You choose who plays next.
    .rule = After playing { a-rank }, you choose who plays next, and play goes on from them.

power-reverse = Reverse
    .note = Play goes the other way round.
    .rule = Each { rank-name } turns the direction of play round.

power-any_rank = Any rank
    .note = You say which rank it is.
    .rule = { a-rank-first } stands for any rank that fits: say which. It can go with real cards of that rank, and is that rank, powers and all, until it leaves the pile. If you flip one, it fits, and you say its rank then.

## Presets. After changing a name, run scripts/shown_names.py.

preset-own = Our own
preset-idiot = Classic
    .note = Idiot itself: cover your 2s, and three 6s burn.
preset-quick = Quick
    .note = The same with as few packs as will do, for shorter games.
preset-shed = Shed
    .note = A 2 resets the pile, and whoever burns it goes again.
preset-pub = Pub
    .note = Shed with see-through 3s, low 7s, skipping 8s and jumping in.
preset-palace = Palace
    .note = Like Shed, but face-up cards stay put when you pick up.
preset-vandtia = Vändtia
    .note = The Swedish way: chance the stock, and never finish on a 2 or a 10.
preset-pagat = Pagat
    .note = Shed as pagat.com tells it: the first face-up 3 starts.
preset-bicycle = Bicycle Palace
    .note = Two packs. Choose your face-up cards in secret, and the first one out ends it.
preset-zweeds_pesten = Zweeds pesten
    .note = The Dutch way: 3s burn, 10s are see-through, and you go below a 7.
preset-vandtia_stacking = Vändtia with stacking
    .note = Stack on anyone’s face-up cards, and the first one out ends it.
`,x=e({default:()=>``}),S=e({default:()=>C}),C=`## The middle of the table. $rank is shown as it is on the cards.

table-stock = Stock
table-pile = Pile
table-burnt = Burnt
table-burning = Burn!
table-need-any = Anything goes
table-need-higher = { $rank ->
    [A] Ace to match
   *[other] { $rank } or higher
}
table-need-lower = { $rank } or lower
table-need-only = { $count ->
    [0] Nothing fits
   *[other] Only { $ranks }
}
table-need-some = Only some ranks
table-need-called = Any { rank-plural }?
table-safe = Safe!

## What to do now. Each must fit on one line of a phone: about 40 letters.

table-prompt-swap = Swap cards if you like, then Ready.
table-prompt-private = Swap in secret if you like, then Ready.
table-prompt-stack = Swap or stack cards, then Ready.
table-prompt-stack-on = Tap a lit-up player to stack it there.
table-prompt-swapping = Waiting for everyone to be ready.
table-prompt-other = { $name }'s turn
table-prompt-away = { $name }'s turn (away)
table-prompt-wait = Will it fit?
table-prompt-none-called = You have no { rank-plural }, so you pass.
table-prompt-open = Open with { a-rank }, or hold it back.
table-prompt-must-open = You must open with { a-rank }.
table-prompt-any = Your turn! Play any card.
table-prompt-higher = { $rank ->
    [A] Your turn! Play an ace or a wild card.
   *[other] Your turn! Play { a-rank } or higher.
}
table-prompt-lower = Your turn! Play { a-rank } or lower.
table-prompt-one-rank = Your turn! Only your { rank-name } fits.
table-prompt-only = Your turn! Play a card that is lit up.
table-prompt-cover = Now cover it with any card.
table-prompt-add = You drew a match! Add it?
table-prompt-declare = Call a rank for the next player.
table-prompt-joker = Which rank is your joker?
table-prompt-give = Tap the player who takes the pile.
table-prompt-give-nothing = There is no pile to give. Tap the player who misses a turn.
table-prompt-choose = Tap the player who goes next.
table-prompt-flip = Your turn! Flip a face-down card.
table-prompt-stuck = Nothing fits. Pick up the pile.
table-prompt-stuck-try = Nothing fits. Try the stock, or pick up.
table-prompt-jump = Quick! Jump in and burn the pile!
table-prompt-sure = Really pick up the pile?
table-prompt-chance = If it misses, you pick up. Sure?
table-prompt-take = Which face-up cards will you take too?
table-prompt-take-one = Which face-up card will you take too?
table-prompt-take-lowest = Pick up, with your lowest face-up card?
table-prompt-more = Press Play, or tap another { rank-name }.
table-hand-too = Face-up cards go only with your whole hand. Tap each { rank-name } in your hand too.
table-choose-first = Tap a card first, or drag one to the pile.
table-choose-match = First tap a lit-up card in your hand.
table-need-set = It takes { some-of-rank } together to go on this pile. Tap the others too.
table-made-ready = It isn't your turn yet. Your choice will wait until it is.
table-stays-down = Face-down cards stay where they are.
table-not-now = You can't do that now.

## Buttons.

table-do-ready = Ready
table-do-play = { $count ->
    [1] Play
   *[other] Play { card-count }
}
table-do-add = { $count ->
    [1] Add it
   *[other] Add { card-count }
}
table-do-stack = Stack it
table-do-anyway = Play it anyway
table-do-keep = Keep it
table-do-pass = Pass
table-do-flip = Flip
table-do-jump = Jump in!
table-do-try = Try the stock
table-do-pickup = { $count ->
    [0] Pick up
   *[other] Pick up { card-count }
}
table-do-confirm = Yes, pick up { $count }
table-do-cancel = No, go back
table-do-call = Call { $rank }
table-do-joker = Joker as { a-rank }
table-read = Read the table aloud

## Close-ups.

table-log = The game so far
table-log-empty = Fetching the game so far…
table-top-first = Top card first
table-out-of-game = Out of the game
table-face-up = Face up
table-face-down = Face down
table-in-hand = In hand
table-no-cards = No cards.
table-is-bot = This is a bot.
table-is-away = Away just now.
table-is-stand-in = A bot is standing in.
table-is-hat = Wearing the hat.
table-is-ready = Ready.
table-is-turn = To play.

## For screen readers. $cards and $up are lists of ranks.

table-news = News from the table
table-none = none
table-own-cards = Your cards. Arrow keys move, Space chooses, and Enter plays what is chosen.
table-card-hand = { $card }
table-card-up = { $card }, face up
table-card-down = Face-down card { $place }
table-card-several = { some-of-rank }, { $chosen } chosen
table-card-blocked = can't go
table-hidden-cards = { card-count }, hidden
table-seat = { $name }. In hand: { $hand }. Face up: { $up }. Face down: { $down }.
    .hand = { $name }. In hand: { $hand }.
table-stack-here = Stack your card here.
table-aim-give = Give the pile to { $name }.
table-aim-choose = Choose { $name } to play next.
table-pile-empty = The pile is empty.
table-pile-holds = The pile has { card-count }, with { $run } on top.
table-stock-holds = Stock: { card-count }.
table-burnt-holds = Burnt: { card-count }.
table-hand-holds = Your hand: { $cards }.
table-you-draw = You draw: { $cards }.

## A tip on each rule, the first time it happens. Two short lines at most: about 90 letters.

table-tip-deal = Tap a card in your hand, then a face-up one. Put your best cards face up for later!
table-tip-calling = Ranks are called from 3 upwards until someone opens the pile.
table-tip-burn = The { rank-name } burns the whole pile. Those cards leave the game.
table-tip-run = { $count } of one rank in a row burn the pile, whoever played them.
table-tip-sixes = It takes { $count } sixes in a row to burn the pile.
table-tip-reset-follow = The { rank-name } resets the pile. Its player covers it with any card.
table-tip-reset-reset = The { rank-name } resets the pile. Anything can go on it.
table-tip-reset-declare = The { rank-name } resets the pile. Its player calls a rank to beat.
table-tip-match = Draw the rank that you just played, and you may add it at once.
table-tip-last-match = Face-up cards may join the last card of your hand, if they match it.
table-tip-flip = Face-down cards are played blind. If one doesn't fit, you pick up.
table-tip-try = You may try the stock's top card blind. If it doesn't fit, you pick up.
table-tip-see-through = The { rank-name } is see-through. The card under it still counts.
table-tip-lower = After { a-rank }, the next card must be the same or lower.
table-tip-below = After { a-rank }, the next card must be lower. The same rank won't do.
table-tip-mirror = The { rank-name } is a mirror. It copies the card under it.
table-tip-follows = At this table, only certain ranks can go on { a-rank }.
table-tip-stack = Tap a lit-up card in your hand, then Stack it. It joins its match, and you draw.
table-tip-take-one = Pick up while playing face-up cards, and one of them goes too.
table-tip-give = The { rank-name } hands the whole pile to the next player.
table-tip-give-chosen = The { rank-name } hands the whole pile to whoever its player chooses.
table-tip-choose = After { a-rank }, its player chooses who goes next.
table-tip-any-rank = A joker stands for any rank that fits, until it leaves the pile.
table-tip-face_up_to_hand = When your hand and the stock are gone, your face-up cards become your hand.
table-tip-skip = Each skip card makes one player miss a turn.
table-tip-reverse = Each reverse card turns the order of play round.
table-tip-again = At this table, that play earns another turn.
table-tip-jump = Anyone who can finish a burning run may jump in, even out of turn.
table-tip-finish = At this table, your last card can't be one with a power.
table-tip-take-face-up = Pick up while playing face-up cards, and one rank of them goes too.

## The crowning.

table-called = The game was called, and most cards loses.
    .tie = The game was called. Of those with most cards, the next to play loses.
table-first-out = { $name } is out first! Most cards loses.
table-summary = How the game went
    .places = The order of going out
    .left = { $name } was left with { card-count }:
    .pickup = Biggest pick-up: { card-count }, by { $name }.
    .burns = { $count ->
        [0] Nothing burnt.
        [1] The pile burnt once.
       *[other] The pile burnt { $count } times.
    }
table-hat-jester = Jingle all the way home.
table-hat-dunce = The ears come free with the hat.
table-hat-propeller = Cleared for take-off.
table-hat-viking = So that's where the other sock went.
table-hat-chicken = Sit very still. She's about to lay.
table-hat-teapot = Milk and two sugars, please.
table-hat-pirate = All those cards, and no treasure. Arrr!
table-hat-wizard = Couldn't make the cards disappear.
`;export{h as a,l as c,r as d,t as f,_ as i,s as l,x as n,p as o,y as r,d as s,S as t,a as u};