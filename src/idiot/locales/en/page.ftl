## Everywhere

close = Close
cancel = Cancel
fewer = Fewer
more = More
try-again = Try again
go-home = Home
copy-link = Copy link
copied = The link is copied.
copy-by-hand = Copy this link:
load-failed = This screen didn’t load
unreachable = The computer that runs the game isn’t answering. Check that it is on, and that you are on its network.
cannot-save = The server can’t save just now. Try again in a moment.
connecting = Finding the table…
offline = No connection. Trying again…
unsaved = The server can’t save just now. Trying again…

## The first screen

tagline = Nobody wins. Somebody wears the hat.
your-name = Your name
default-name = Player
bot-count = How many bots?
bot-level = How good are they?
    .one = How good is this bot?
level-beginner = Beginner
level-lowest = Easy
level-tactician = Medium
level-expert = Hard
play = Play
play-with-friends = Play with friends
join-by-code = Join with a code
back-to-game = Back to your table
room-code = Room code
    .note = Ask the host for the six letters on their screen.
find-room = Find the table

## This device

preferences = Look and sound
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

## During a game

title-your-turn = 🔔 Your turn
menu = Menu
undo = Undo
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
cover = Pass it to { $name }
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
try-harder = You keep dodging the hat! Try { $level } bots
save-record = Save last game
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
    .note = Add someone who will take turns on this device. Each hand is covered while you pass it round.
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

## House rules

how-to-play = How to play
ladder = From lowest to highest
    .powers = Cards with a power
print = Print on one sheet
    .title = How to play Idiot ({ $preset })
house-rules = House rules
rules-in-use = Rules: { $preset }
rules-from-next-deal = Changes count from the next deal.
rules-shared = Someone has shared these house rules with you.
rules-loaded = The rules in { $name } are loaded.
use-rules = Use these rules
save-rules = Save as a file
load-rules = Load a file
presets = Start from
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
common-options = Common changes
other-options = More changes
option-two = After a 2
    .note = What happens after a card that resets the pile.
option-two-follow = Cover it yourself
option-two-declare = Name a rank
option-two-reset = Anything goes
option-after_burn = After a burn
    .note = Who starts the new pile.
option-after_burn-next = The next player
option-after_burn-same = The same player
option-opening = The first card
    .note = How the game is opened.
option-opening-call = 3s are called
option-opening-lowest = Lowest card starts
option-opening-left = Dealer’s left leads
option-opening-stock = Turned from the stock
option-pickup = Picking up
    .note = When you may take the pile.
option-pickup-any = Whenever you like
option-pickup-stuck = Only when stuck
option-jokers = Jokers
    .note = How many in each pack. They go on anything.
option-jokers-0 = None
option-jump_in = Jumping in
    .note = Play out of turn if your cards finish a run that burns the pile.
option-packs = Packs
    .note = More packs make a longer game.
option-packs-auto = One for three players
option-packs-fewest = As few as will do
option-hand_size = Cards in hand
    .note = How many you are dealt, and draw up to.
option-stacks = Stacks on the table
    .note = Each is a face-up card on a face-down one.
option-swap = Swapping
    .note = Swap hand cards with your face-up cards before play starts.
option-run_to_burn = A run burns
    .note = This many of one rank on top of the pile burn it.
option-run_to_burn-0 = Never
option-sixes_to_burn = 6s burn
    .note = This many 6s on top of the pile burn it.
option-sixes_to_burn-0 = Like any rank
option-burn_on_lower = Burn on a “lower” card
    .note = Turn this off for “no 10 on a 7”.
option-drawn_match = Drawn match
    .note = If you draw the rank that you just played, you may add it.
option-last_card_match = Last card’s match
    .note = Matching face-up cards may go with the last card in your hand.
option-pickup_takes_face_up = Face-up cards go with a pick-up
    .note = If you pick up while playing face-up cards, you take one rank of them too.
option-try_stock = Try the stock
    .note = Instead of picking up, you may play the stock’s top card blind.
option-finish_on_power = Finish on a power
    .note = You may go out on a card that has a power.
powers = Powers of the cards
    .choose = Choose a rank
    .joker = Joker
    .of =
        { $rank ->
            [J] What jacks do
            [Q] What queens do
            [K] What kings do
            [A] What aces do
            [X] What jokers do
           *[other] What { $rank }s do
        }
power-wild = Wild
    .note = It goes on anything.
power-reset = Reset
    .note = It starts the pile’s count again.
power-burn = Burn
    .note = It burns the pile.
power-see_through = See-through
    .note = The card under it still counts.
power-lower = Lower
    .note = The next card must be this rank or lower.
power-give = Give
    .note = The next player takes the pile.
power-skip = Skip
    .note = The next player misses a turn.
power-again = Again
    .note = You have another turn.
power-reverse = Reverse
    .note = Play goes the other way round.
