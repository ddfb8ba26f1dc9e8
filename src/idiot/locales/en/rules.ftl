## How to play, and each house rule's words. game/sheet.py puts the sheet together from these.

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
