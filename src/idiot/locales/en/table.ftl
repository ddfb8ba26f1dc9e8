## The middle of the table. $rank is shown as it is on the cards.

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
