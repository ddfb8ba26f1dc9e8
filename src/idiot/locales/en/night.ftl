## Getting in

door = Join { $name }’s table
    .empty = Join this table
    .playing = A game is going on. You can watch, and you get a seat at the next deal.
    .locked = This table is locked. The host can unlock it.
    .full = Every seat is taken, but you can watch.
join = Join
just-watch = Just watch
take-a-seat = Take a seat
claim = Were you already playing, on another device?
    .as = I’m { $name }
claim-waiting = Asking the host…
    .note = You get { $name }’s seat back when the host says yes.
claim-refused = The host said no.
claim-asked = Is this { $name }?
    .note = Someone on another device asks for { $name }’s seat and cards. Say yes only if you know that it’s them.
    .yes = Yes, give the seat
    .no = No

## The lobby

lobby = Game night
    .too-few = Wait for a friend, or add a bot.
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
remove = Remove
    .title = Remove { $name }?
    .note = If a game is going on, a bot finishes it for them.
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
    .games = The idiot of each game
    .game = Game { $number }
    .losses =
        { $count ->
            [0] Not the idiot yet
            [one] The idiot once
            [2] The idiot twice
           *[other] The idiot { $count } times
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
notice-undone = Your move was taken back.
notice-redone = Your move was made again.
