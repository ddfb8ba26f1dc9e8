## Everywhere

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
