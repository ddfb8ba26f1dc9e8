## Getting in

door = Join { $name }’s table
    .empty = Join this table
    .playing = A game is going on. You can watch, and you get a seat at the next deal.
    .called = At this table you are called { $name }.
    .locked = This table is locked. The host can unlock it.
    .full = Every seat is taken, but you can watch.
join = Join
just-watch = Just watch
take-a-seat = Take a seat
claim = Were you already playing, on another device?
    .as = I’m { $name }
    .nobody = The host isn’t at the table just now, so nobody can say yes.
claim-waiting = Asking the host…
    .note = When the host says yes, you are { $name } again, and get cards at the next deal.
    .name = The host has to agree to a new name.
claim-unanswerable = Nobody can answer just now
    .note = The host isn’t at the table. You can wait here for them, or cancel and go back.
namesake = Are you { $name }?
    .away = { $name } has a seat at this table, and is away. If that’s you, ask for your seat and your hats.
    .here = { $name } is at this table on another device. If that was yours and it has stopped, wait here: your seat will be offered in a few seconds.
    .mine = Yes, that’s my seat
    .other = I’m another { $name }
claim-asked = Is this { $name }?
    .note = Someone on another device says that they are { $name }. They would get that name and its hats now, and cards at the next deal.
    .yes = Yes, give the seat
    .no = No
name-asked = Let { $name } join?
    .note = Names are frozen, so a new one needs your yes.
    .yes = Yes, let them join

## The lobby

lobby = Game night
    .too-few = Wait for a friend, or add a bot.
    .on-device = Pass and play
    .too-few-here = Add a player, or a bot.
    .wait = It takes two to play. Wait for a friend.
not-dealt-in = Away, and won’t be dealt in: { $names }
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
    .sitting-out = Sitting out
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
    .title = Give the table to { $name }?
    .note = { $name } will own it from now on, and only they can give it back.
remove = Remove
    .title = Remove { $name }?
    .note = If a game is going on, a bot finishes it for them. They can still join again.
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
    .span = Hats and games
    .tonight = Tonight
    .all_time = All time
    .games = The idiot of each game
    .game = Game { $number } · { $date }
    .order = Safe: { $names }
    .older = Earlier games
    .tally =
        { $hats ->
            [one] 1 hat
           *[other] { $hats } hats
        } in { $games ->
            [one] 1 game
           *[other] { $games } games
        }
strike = Strike it
    .which = Strike game { $number } from the board
    .title = Strike the game that { $name } lost?
    .note = Its hat will no longer count at this table. It can’t be undone.
kept-for =
    { $days ->
        [one] This server deletes a table after a day with no play. If you play today, it is kept until { $date }.
       *[other] This server deletes a table after { $days } days with no play. If you play today, it is kept until { $date }.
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
notice-struck = A game was struck from the board.
notice-undone = Your move was taken back.
notice-redone = Your move was made again.
notice-took-back = { $name } took back a move.

## Seats

sit-out = Sit out
    .note = Not dealt in from the next game. Hats so far are kept.
you-sit-out = You’re sitting this game out.
keep-out = Remove and keep out
    .title = Keep { $name } out?
    .note = Their device can’t join or watch again until you let them back, under Players.
let-back = Let { $name } back
    .title = Removed players
leave-all = All of us leave
    .title = Everyone on this device leaves?
    .note = These players will all leave: { $name }. To take just one away, tap their name under Players.
take-seat-back = Take my seat back
    .named = Bring { $name }’s seat back here
join-again = Join again
owner-leaves = The table stays yours, and nobody else can change it. Join again from this device to run it, or first choose Make host for someone under Players.
join-as-another = Join as someone else
seat-link = Move to another device
    .note = Scan this on the other device, or open the link there. It gives { $name }’s seat and cards to whoever uses it, so keep it private. It works once.
    .qr = QR code of the private link to this seat
    .keep = For a game on your home screen, copy the link, open this table there, and tap “I have a seat link”. If you keep the link somewhere safe, it still works when this device doesn’t.
    .unreachable = For now, only this computer can reach the game. Open Invite friends first.
    .owner = This is your table, and a link that you keep is your way back to it if you lose this device.
use-seat-link = Move your seat here?
    .note = Your cards and your hats move to this device. The link works only once.
    .go = Move my seat here
paste-seat-link = I have a seat link
    .label = Paste the link here
    .wrong = That isn’t a seat link. On the device that has your seat, open Players, tap your name, and choose “Move to another device”.
    .go = Use the link

## A shared device, and slow games

hide-cards = Hide my cards
look-at-cards = Look at my cards
    .who = Who is holding the device?
opens-with = When I would open the game
    .lowest = I’ll open with my lowest card
    .from = I won’t open before { $rank }
unready = Not ready after all
take-back = Take back my move
    .named = Take back { $name }’s move
turn-link = Tell { $name } it’s their turn
    .text = { $name }, it’s your turn in Idiot!

## More of the table's settings

setting-slow = Slow game
    .note = Play over days. No clock runs, and no bot stands in.
setting-take_backs = Taking moves back
    .note = A move that showed no new card can be taken back, until the next player moves.
setting-reactions = Reactions
    .note = Players may send smileys.
setting-names_frozen = Freeze names
    .note = Only the host can change a name, or let a new one in.
delete-room = Delete this table
    .title = Delete this table for good?
    .note = Every game and every hat goes with it, for everyone. It can’t be undone.
keep-awake = Keep the screen on in a game
    .note = On an iPhone or iPad this can stop your music, and make sounds play in silent mode.
