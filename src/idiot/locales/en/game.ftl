## Cards. $rank is 2 to 10 as a number, or J, Q, K, A or X; $suit is C, D, H or S.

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
