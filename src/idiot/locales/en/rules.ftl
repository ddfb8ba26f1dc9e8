## How to play. The sheet is put together from these sentences, to suit the rules in force.

sheet-aim = The aim
sheet-aim-text = Get rid of all your cards. Nobody wins: the last player with cards is the idiot, and wears a funny hat.

sheet-deal = The deal
sheet-packs = { $packs ->
    [auto] Shuffle one pack for every three players, rounding up.
    [fewest] Shuffle as few packs as the deal needs.
    [1] Shuffle one pack.
   *[other] Shuffle { $packs } packs together.
}
sheet-jokers = { $count ->
    [1] Leave one joker in each pack.
   *[other] Leave both jokers in each pack.
}
sheet-deal-cards = Deal each player { $stacks } face down, { $stacks } face up on top, and { $hand } as a hand. Nobody may look at a face-down card. The rest is the stock.
sheet-swap = Everyone may swap hand cards with their own face-up cards. It's wise to put your best cards face up.
sheet-opening = { $opening ->
    [lowest] Whoever holds the lowest card must start the pile with it. For this, 3 is lowest and 2 comes after the ace. In a tie, it's the first from the dealer's left.
    [left] The player on the dealer's left starts the pile with any card.
    [stock] Turn up a card from the stock to start the pile. It only sets what fits: it does nothing else, and joins no run. The player on the dealer's left goes first.
   *[call] Ask “Who has a 3?”, starting on the dealer's left. You may start the pile with your 3s, or pass. If all pass, ask for 4s, and so on up to aces, then 2s. The second time round, whoever has the card must play it.
}

sheet-turn = Your turn
sheet-play = Play one or more cards of one rank, equal to or higher than the top of the pile. Ranks go from 2 up to ace, and suits don't matter. Anything goes on an empty pile. Play goes to the left.
sheet-draw = Then draw from the stock until you hold { $hand }.
sheet-drawn-match = If you draw the rank that you just played, you may add it at once, and draw again.
sheet-pickup = { $pickup ->
    [stuck] If you can't play, pick up the whole pile. You must play if you can. The next player starts a new pile.
   *[any] If you can't play, or don't want to, pick up the whole pile. The next player starts a new one.
}
sheet-try = Instead of picking up, you may try the top card of the stock, without looking. If it doesn't fit, you take it and the pile.

sheet-powers = Special cards
sheet-power-wild = { $rank ->
    [8] An 8 is wild: it goes on anything.
    [A] An ace is wild: it goes on anything.
   *[other] A { rank-name } is wild: it goes on anything.
}
sheet-power-wild-but = { $rank ->
    [8] An 8 is wild: it goes on anything, unless a lower card is asked for.
    [A] An ace is wild: it goes on anything, unless a lower card is asked for.
   *[other] A { rank-name } is wild: it goes on anything, unless a lower card is asked for.
}
sheet-power-reset = { $two ->
    [declare] After playing { a-rank }, call any rank that isn't wild. The next card must equal or beat it.
    [reset] After { a-rank }, the next player may play anything.
   *[follow] After playing { a-rank }, you must cover it with any play you like. Draw afterwards, or first if your hand is empty.
}
sheet-power-burn = Playing { a-rank } burns the pile: it leaves the game.
sheet-power-see_through = You can see through { a-rank }: the card under it is still the one to beat.
sheet-power-lower = After { a-rank }, the next card must be { a-rank } or lower.
sheet-power-give = Playing { a-rank } gives the pile to the next player, and the one after starts a new pile. The { rank-name } leaves the game.
sheet-power-skip = Each { rank-name } makes one player miss a turn.
sheet-power-again = After playing { a-rank }, you have another turn.
sheet-power-reverse = Each { rank-name } turns the direction of play round.
sheet-joker-open = Anything goes on a joker.

sheet-burning = Burning the pile
sheet-run = { $count } or more of one rank together on top of the pile burn it, whoever played them. Burnt cards leave the game.
sheet-sixes = It takes { $count } to burn with 6s.
sheet-only-sixes = { $count } or more 6s together on top of the pile burn it, whoever played them. Burnt cards leave the game.
sheet-after-burn = { $who ->
    [same] Whoever burns the pile starts the new one.
   *[next] After a burn, the next player starts the new pile.
}
sheet-jump-in = If your hand can finish a run that burns the pile, jump in, even when it isn't your turn. Play goes on from you.

sheet-table = Your last cards
sheet-face-up = When your hand and the stock are both gone, play your face-up cards.
sheet-last-match = Once the stock is gone, if you empty your hand with a rank that you also have face up, those face-up cards may go with it.
sheet-face-down = Last of all, flip your face-down cards, one a turn, without looking. If a card doesn't fit, you take it and the pile.
sheet-after-pickup = After picking up, you must empty your hand again first.
sheet-take-face-up = If you pick up while playing face-up cards, you also take all your face-up cards of one rank. You choose which.
sheet-no-power-finish = You can't go out on a special card: you take it and the pile instead, unless the pile has only special cards in it.
sheet-end = With no cards left, you're out and safe. The idiot deals the next game.
