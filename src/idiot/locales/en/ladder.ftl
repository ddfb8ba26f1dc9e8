## The ladder of opponents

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
