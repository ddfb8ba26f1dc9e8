## The list of lessons and puzzles.

learn = Lessons and puzzles
    .lessons = Lessons
    .puzzles = Puzzles
    .guide = The rules, step by step
    .lesson = Lesson { $number }
    .done = done
    .progress = { $grade }: { $count } of { $total }
puzzle-grade = { $grade ->
    [1] Warm-up
    [2] Clever
    [3] Tricky
   *[4] Fiendish
}
    .length = { $grade ->
        [1] Get out first in one or two moves.
        [2] Get out first in three moves.
        [3] Get out first in four or five moves.
       *[4] Get out first in six moves or more.
    }

## The table. What the coach says must fit three lines of a phone: about 110 letters.

exercise =
    .loading = Laying out the cards…
    .answer = Answer
    .again = Try again
    .next = Next
    .more = More puzzles
puzzle = Puzzle
    .today = Today’s puzzle
    .holds = In { $bot }’s hand: { $cards }.
puzzle-goal = Get out first
    .text = You can see all of { $bot }’s cards. { $count ->
        [1] One move is enough. Which?
       *[other] There’s a sure way out in { $count } moves.
    }
puzzle-good = Good move!
    .text = Now see what { $bot } does.
puzzle-on-track = Keep going
    .text = { $count ->
        [1] You can get out with this move.
       *[other] You can still get out first, in { $count } more moves.
    }
puzzle-met = You did it!
    .text = You got out first, so { $bot } wears the hat.
puzzle-missing = That lets { $bot } out first
    .text = Watch how, even with your best moves. Or take it back with Try again.
puzzle-missed = { $bot } got out first
    .text = Try again takes you back to the move that went wrong.
puzzle-not-quite = Not quite
puzzle-showing = Here’s the answer
    .text = Watch. I’ll make your moves for you.
puzzle-shown = That’s how it’s done
    .text = Now try it yourself, or go on to another.
puzzle-idea =
    .out = All of your cards can go at once. Press Hint again to see how.
    .pickup = Would the pile be useful to you? Press Hint again to see the move.
    .burn = Is it time to burn the pile? Press Hint again to see the move.
    .reset = What would let you go twice? Press Hint again to see the move.
    .split = Cards of one rank needn’t all go together. Press Hint again to see the move.
    .block = Look for something that { $bot } can’t beat. Press Hint again to see the move.
    .lead = It’s all right if { $bot } can play next. Press Hint again to see the move.

## The lessons. Each has its task, what to say after a wrong choice, and why the right one works.

learn-face-up = What to put face up
    .text = You’ll need your best cards at the end. Swap until your best three are face up, then press Ready.
    .wrong = A low face-up card can leave you stuck at the end. Put your three highest there.
    .why = High cards will usually fit at the end. Low cards are easier to lose early on.
learn-pairs = Keep a pair together
    .text = Two cards of one rank can go in one turn. Get out before { $bot } does.
    .wrong = Play both 7s together. Any other way leaves you a turn behind.
    .why = A low pair goes in one turn. Split it, and you need another turn, and a low pile too.
learn-saving = Save your 2s and 10s
    .text = A 2 or a 10 goes on anything, so keep it until you need it. Get out before { $bot } does.
    .wrong = The queen fits now. Keep your 2 for when nothing else does.
    .why = Your 2 got you past the king, and took the 3 with it. A 10 is worth saving too.
learn-reading = Read their face-up cards
    .text = { $bot } has no hand, so must play face-up cards next. Look at them, then get out first.
    .wrong = That lets { $bot } play both 8s. Can you go just above them?
    .why = When a jack or less stops their face-up cards, play it, and they have to pick up.
learn-leading = Lead what they can’t beat
    .text = You saw { $bot } pick up two 7s. Start the pile with a card that stops them, and get out first.
    .wrong = A 7 goes on a 4. And if { $bot } picks up your ace, it will be used against you.
    .why = Stop them with a cheap card, such as a 9. Whatever they pick up becomes theirs.
learn-picking-up = Pick up on purpose
    .text = You may pick up even when you can play. Look at what’s in the pile, then get out first.
    .wrong = The 10 burns two good kings, and leaves you with only a 4.
    .why = A pile of only kings, aces and 2s is worth having. They win you turns to lose low cards.

## A second try at a move from a review.

retry =
    .title = Find a better move
    .text = Last time: { $move }. Choose again, then play on.
    .swap = Other cards would do better face up. Swap them, press Ready, and play on.
retry-found = That’s what I would choose!
    .text = Now play on, and escape the hat.
retry-as-good = That’s as good as my choice!
    .text = { retry-found.text }
retry-better = That’s better than last time
    .text = There’s an even better move. Play on, or press Answer to see it.
retry-no-better = That’s no better than last time
    .text = { retry-same.text }
retry-same = That’s what you chose last time
    .text = Play on, or press Answer to see my choice.
retry-other = That’s a new idea
    .text = Play on and see how it goes, or press Answer to see my choice.
retry-met = You escaped the hat!
    .text = Luck plays a part too. Press Answer to see my choice.
retry-missed = It’s the hat this time
    .text = Even the best move can be unlucky. Try again, or press Answer to see my choice.
