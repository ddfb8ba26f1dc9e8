## Your face

face = Choose your face
    .note = This is you at the table.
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
    .streak-note = A streak is games in a row without the hat.
    .friends = Friends
    .bots = Other bots
    .worn = Hats you have worn
    .handed-out = Hats you have handed out
    .hat-count = { $hat }: { $count }
    .recent = Your recent games
    .idiot = You wore the hat
    .place = Out { ordinal-place } of { $players }
    .not-kept = That game’s moves weren’t kept.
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
day-and-month = { $day } { $month ->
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
refused-profile_too_big = That file is too big to be your results. The most is 5 MB.

## The daily deal

daily = Daily deal
    .about = Everyone gets the same cards and the same bots today. You have one try, with no hints and no undo.
    .play = Play today’s deal
    .carry-on = Carry on
    .tomorrow = There is a new deal tomorrow.
    .streak = { $days ->
        [1] Your streak: 1 day.
       *[other] Your streak: { $days } days in a row.
    }
    .share = Share your result
    .copied = Your result is copied. Paste it to a friend!
    .line-safe = Idiot daily deal, { $date }: out { ordinal-place } of { $players }, and no hat! 😎 Streak: { $days }
    .line-idiot = Idiot daily deal, { $date }: I wore the hat! 🎩 Streak: { $days }

## Your tables

your-tables = Your other tables
    .bots = Your table
    .friends = With { $names }
    .lobby = Waiting for the deal
    .over = Ready for another game
    .yours = Your turn!
    .theirs = { $name }’s turn
    .playing = A game is going on
unfinished = You have a game going
    .note = If you deal again, that game stops and nobody gets its hat.
    .carry-on = Carry on with it
    .deal = Deal a new game
