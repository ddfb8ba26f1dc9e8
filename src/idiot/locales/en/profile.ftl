## Your face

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
