## What a player types. Every spelling is understood in both languages, and the first is shown.
## None may be a card: q is a queen.

terminal-word =
    .pickup = pickup p take
    .flip = flip f turn
    .pass = pass keep
    .swap = swap
    .ready = ready r done ok
    .call = call
    .try = try
    .play = play add
    .all = all
    .yes = yes y
    .no = no n
    .hint = hint
    .help = help h
    .rules = rules
    .table = table look hand
    .pile = pile
    .board = board score
    .undo = undo
    .jump = jump
    .quit = quit exit save stop
    .start = start deal again
    .bot = bot
    .remove = remove
    .host = host
    .leave = leave
    .next = next
    .back = back
    .end = end

terminal-help-cards = 7, K, 10
    .does = Play a card. You needn't type its suit.
terminal-help-several = 7 7, 7x3, all 7
    .does = Play several of one rank.
terminal-help-pickup = pickup
    .does = Pick up the pile.
terminal-help-flip = flip 2
    .does = Turn over your second face-down card.
terminal-help-swap = swap 5 K, ready
    .does = Before play, change a hand card for a face-up one.
terminal-help-pass = pass
    .does = Don't open, or keep a match that you drew.
terminal-help-hint = hint
    .does = Ask what the coach would do.
terminal-help-table = table
    .does = See the whole table.
terminal-help-pile = pile
    .does = See every card in the pile.
terminal-help-rules = rules
    .does = Read how to play.
terminal-help-board = board
    .does = See tonight's idiots.
terminal-help-jump = jump NAME
    .does = Jump in while someone else has the keyboard.
terminal-help-undo = undo
    .does = Take back your last move.
terminal-help-quit = quit
    .does = Save the game and stop.
terminal-help-bot = bot LEVEL
    .does = Add a bot: beginner, easy, medium or hard.
terminal-help-remove = remove NAME
    .does = Take a player or a bot off the table.
terminal-help-host = host NAME
    .does = Make someone else the host.
terminal-help-start = start
    .does = Deal.
terminal-help-leave = leave
    .does = Give up your seat.
terminal-help-step-away = quit
    .does = Stop, and keep your seat for later.

terminal-puzzled = That isn't a move. Type help to see what you can do.
    .nearest = That isn't a move. Did you mean “{ $word }”?
    .now = That can't be done here. Type help to see what you can do.

## The table.

terminal-title = Idiot · game { $game }
    .room = Idiot · room { $code } · game { $game }
terminal-bot = { $name } (bot)
terminal-heading =
    .hand = Hand
    .up = Face up
    .down = Face down
    .stock = Stock
    .pile = Pile
    .burnt = Burnt: { $count }
    .out = Out, safe
terminal-own =
    .hand = { $name }, your hand: { card-count }
    .up = { $name }, your face-up cards
    .down = { $name }, your face-down cards
terminal-beat =
    .anything = Anything goes.
    .higher = { $rank ->
        [A] Play an ace.
       *[other] Play { a-rank } or higher.
    }
    .lower = Play { a-rank } or lower.
    .calling = The call is for { rank-plural }.
terminal-power =
    .wild = wild
    .reset = resets
    .burn = burns
    .see_through = see-through
    .lower = go lower
    .give = gives the pile
    .skip = skips
    .again = go again
    .reverse = reverses
terminal-note =
    .hat = Wearing a hat: { $names }.
    .away = Away: { $names }.
    .stand-in = A bot is playing for: { $names }.
    .reversed = Play is going up the list.
terminal-plain =
    .seat = { $name }. Hand: { $hand }. Face up: { $up }. Face down: { $down }.
    .out = { $name } is out.
    .stock = Stock: { $stock }. Burnt: { $burnt }.
    .pile = The pile has { card-count }. On top: { $cards }.
    .hand = Your hand: { $cards }.
    .own = Your face-up cards: { $cards }. Face down: { $down }.
terminal-no-cards = none
terminal-draws = { $name } draws { $cards }.
terminal-whole-pile = The pile, from the bottom up: { card-count }.
terminal-waiting = Waiting for: { $names }.

## Decisions.

terminal-ask =
    .moves = Your moves:
    .swap = Put your best cards face up. Type “{ $example }” to change a hand card for a face-up one, or “ready” to begin.
    .open = You may open with { a-rank }, or hold back.
    .add = You drew { a-rank } too! Add it, or pass to keep it.
    .join = Your face-up { rank-name } may go with the last of your hand.
    .jump = You can jump in with { a-rank } and burn the pile! Press Enter to let it go.
    .only = You have only one move. Press Enter to make it.
    .fewer = { $card }x{ $count } plays all { $count }. Type { $card } for just one.
terminal-listed =
    .pickup = { $move } ({ card-count })
    .try = { $move } (the stock, blind)
terminal-no-jump = Nobody of that name can jump in now.
terminal-no-undo = There is no move that you can take back.
terminal-cover = { $name }, it's your turn. Press Enter when nobody else is looking.

## The coach.

terminal-warming = Getting ready to think. The very first time, this can take a minute.
terminal-no-search = Hard bots can't run on this computer, so medium ones will play. { $cause }
terminal-hint = The coach would play: { $move }
    .move = Move
    .chance = Chance of the hat
    .plain = { $move }: { $chance } chance of the hat.
    .off = Hints are off at this table. The host can turn them on.
terminal-review = { $name }: the costliest moves
    .none = No move was clearly a mistake.
    .move = Move { $number }: “{ $played }” left a { $chance } chance of the hat. “{ $better }” would have left { $best }.
    .hand = In the hand: { $cards }.
    .up = Face up: { $cards }.
    .pile = On top of the pile: { $cards }.
    .replay = To see a move, run “idiot replay” on this game and type its number.
    .nobody = Nobody in this game is called “{ $given }”. The players are: { $names }.

## The hat.

terminal-crowning = The hat
terminal-hat =
    .jester = { $name } wears the jester's hat, bells and all.
    .dunce = { $name } wears the tall pointy hat.
    .propeller = { $name } wears the propeller cap.
    .viking = { $name } wears the Viking helmet.
    .chicken = { $name } wears the chicken.
    .teapot = { $name } wears the teapot.
    .pirate = { $name } wears the pirate's hat.
    .wizard = { $name } wears the wizard's hat.
terminal-board = The board of the night
    .losses = Times the idiot
    .hat = wears a hat
    .idiots = The idiots so far: { $names }.
    .empty = Nobody has been the idiot yet.
    .plain = { $hat ->
        [yes] { $name } wears a hat. Times the idiot: { $count }.
       *[no] { $name }. Times the idiot: { $count }.
    }
terminal-again = Press Enter to deal again, or type quit.

## Starting and stopping.

terminal-welcome = Don't be the last with cards! Type help at any time, or rules to learn the game.
terminal-someone = Player
terminal-saved = The game is saved. Go on with “idiot play --resume”.
terminal-not-saved = The game can't be saved. { $cause }
terminal-recorded = See this game again with “idiot replay”, or learn from it with “idiot review”.
terminal-nothing-saved = There is no saved game. Start one with “idiot play”.
terminal-resume-as-saved = A saved game keeps its players and rules. Leave out { $option }, or start a new game.
terminal-needs-resume = To go on with a saved game, add --resume.
terminal-no-level = There is no bot called “{ $given }”. Choose beginner, easy, medium or hard.

## Rooms.

terminal-lobby = Room { $code }
    .link = Friends join at { $link }
    .host = host
    .bot = bot, { $level }
    .deal = Type start to deal, or bot to add a bot.
    .wait = Waiting for { $name } to deal.
terminal-watching = You're watching this game, and get a seat at the next deal.
terminal-offline = The connection is lost. Trying again. Ctrl-C stops.
terminal-move-waits = Your last move is still on its way.
terminal-online = You're back online.
terminal-come-back = To get your seat back, run: idiot join "{ $link }"
terminal-bad-link = That isn't a link to a room. One looks like http://192.168.1.5:8000/#BCDFGH
terminal-unreachable = No game answered at { $link }. Check the link, and that you are on the host's network. ({ $cause })
terminal-rules-for-new-room = --rules is for a new room. In this one, the host chooses the rules.
terminal-nudged = { $name } nudges you: the table is waiting!
terminal-reacted = { $reaction ->
    [clap] { $name } claps.
    [laugh] { $name } laughs.
    [wow] { $name } says “Wow!”
    [oops] { $name } says “Oops!”
    [think] { $name } is thinking.
    [fire] { $name } says “On fire!”
    [heart] { $name } sends a heart.
    [hat] { $name } points at the hat.
   *[other] { $name } waves.
}

## Replays.

terminal-replay = Move { $number } of { $last }
    .keys = Press Enter for the next move. Or type a move's number, back, end, table or quit.
    .unfinished = The record stops here, before the end of the game.
