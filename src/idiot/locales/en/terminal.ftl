## What a player types, with commas between the spellings. Every spelling is understood in every
## language, and the first is shown. None may be a card: q is a queen.

terminal-word =
    .pickup = pickup, p, take, pick up, pick
    .flip = flip, f, turn
    .pass = pass, keep, hold back
    .swap = swap, change, switch, exchange
    .stack = stack
    .ready = ready, r, done, ok, I'm ready, I am ready
    .call = call
    .try = try
    .seat = choose, seat, aim at, aim, give to, give it to, give
    .play = play, add, put down, put, lay
    .all = all
    .yes = yes, y
    .no = no, n
    .jump = jump, jump in
    .show = show, see, read, list, look at, view
    .hint = hint
    .help = help, h
    .rules = rules, how to play
    .table = table, look, hand
    .pile = pile
    .burnt = burnt, burned
    .log = log, history
    .board = board, score, scores
    .hide = hide
    .undo = undo, take back
    .redo = redo
    .skip = skip
    .save = save
    .games = games, saved games
    .review = review
    .quit = quit, exit, stop
    .start = start, deal, again, play again
    .afresh = afresh, start afresh, restart, new game, new, start over
    .bot = bot
    .remove = remove
    .host = host, make host
    .leave = leave
    .unready = unready, not ready
    .sit-out = sit out
    .sit-in = sit in, deal me in
    .rename = rename
    .link = link
    .cancel = cancel
    .export = export
    .set = set, settings
    .allow = allow
    .refuse = refuse
    .keep-out = keep out, ban
    .let-back = let back
    .play-for = play for
    .pause = pause
    .resume = resume
    .strike = strike
    .delete = delete table, delete room, delete
    .next = next
    .back = back
    .end = end

# Cards in words. Commas part the groups, and the words of a group mean the same. Ranks run from 2 to
# the ace and the joker, suits are in the order C D H S, and counts begin at one.
terminal-cards =
    .ranks = two deuce, three, four, five, six, seven, eight, nine, ten, jack knave, queen, king, ace, joker
    .plurals = twos, threes, fours, fives, sixes, sevens, eights, nines, tens, jacks, queens, kings, aces, jokers
    .suits = clubs club c, diamonds diamond d, hearts heart h, spades spade s
    .counts = one first left, two second pair both middle, three third, four fourth, five fifth, six sixth
    .fillers = an the of for with and my me your whole card cards pile up over face down number please
    .onto = on onto
    .as = as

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
terminal-help-stack = stack 5
    .does = Before play, put a hand card on a face-up one like it.
terminal-help-call = call 9
    .does = After your 2, call the rank to beat.
terminal-help-joker = X as 9, 9 X
    .does = Play a joker as a 9, by itself or with a real one.
terminal-help-seat = choose NAME
    .does = Name a player, when your card lets you.
terminal-help-try = try
    .does = Chance the top card of the stock.
terminal-help-pass = pass
    .does = Don't open, or keep a match that you drew.
terminal-help-hint = hint
    .does = Ask what the coach would do.
terminal-help-table = table
    .does = See the whole table.
terminal-help-pile = pile
    .does = See every card in the pile.
terminal-help-burnt = burnt
    .does = See the burnt cards.
terminal-help-log = log, log 10
    .does = See what has happened in this game.
terminal-help-rules = rules, rules pub
    .does = Read how to play, or choose the next game's rules.
terminal-help-board = board
    .does = See tonight's idiots.
terminal-help-jump = jump NAME
    .does = Jump in while someone else has the keyboard.
terminal-help-undo = undo
    .does = Take back your last move.
terminal-help-redo = redo
    .does = Make that move again.
terminal-help-hide = hide
    .does = Hide your hand.
terminal-help-skip = skip
    .does = Skip to the end.
terminal-help-review = review
    .does = See your costliest moves.
terminal-help-save = save
    .does = Save the game.
terminal-help-games = games
    .does = List your saved games.
terminal-help-afresh = afresh
    .does = Drop this game, and deal again.
terminal-help-quit = quit
    .does = Save the game and stop.
terminal-help-bot = bot LEVEL
    .does = Add a bot: beginner, burner, easy, hoarder, medium, dozer, counter or hard.
terminal-help-remove = remove NAME
    .does = Take a player or a bot off the table.
terminal-help-host = host NAME
    .does = Make someone else the host.
terminal-help-start = start
    .does = Deal.
terminal-help-leave = leave
    .does = Give up your seat.
terminal-help-unready = unready
    .does = Go on swapping after all.
terminal-help-more = help table
    .does = See what else you can do at this table.
terminal-help-sit-out = sit out, sit out NAME
    .does = Miss the next games, and keep your tally.
terminal-help-sit-in = sit in, sit in NAME
    .does = Be dealt in again.
terminal-help-rename = rename NAME, rename OLD to NEW
    .does = Change your name or, as host, anyone's.
terminal-help-link = link
    .does = Move your seat to another device.
terminal-help-cancel = cancel
    .does = Stop asking for this seat.
terminal-help-export = export
    .does = Save the board as a spreadsheet.
terminal-help-set = set, set slow on
    .does = See or change the settings.
terminal-help-allow = allow, allow NAME
    .does = Give a seat to the device that asks.
terminal-help-refuse = refuse, refuse NAME
    .does = Say no to that device.
terminal-help-keep-out = keep out NAME
    .does = Remove someone, and keep them out.
terminal-help-let-back = let back NAME
    .does = Bring back someone who was removed.
terminal-help-play-for = play for NAME
    .does = Have a bot play someone's turn.
terminal-help-pause = pause
    .does = Pause the game.
terminal-help-resume = resume
    .does = Go on after a pause.
terminal-help-strike = strike NUMBER
    .does = Strike a game from the board.
terminal-help-delete = delete table
    .does = Delete this table and all its games.
terminal-help-step-away = quit
    .does = Stop, and keep your seat for later.

terminal-puzzled = That isn't a move. Type help to see what you can do.
    .nearest = That isn't a move. Did you mean “{ $word }”?
    .now = That can't be done here. Type help to see what you can do.

## The table.

terminal-title = Idiot · game { $game }
    .room = Idiot · table { $code } · game { $game }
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
    .only = Only these go: { $ranks }.
    .nothing = Nothing goes on this.
terminal-power =
    .wild = wild
    .reset = resets
    .burn = burns
    .see_through = see-through
    .lower = go lower
    .below = go below
    .mirror = mirrors
    .follows = then only { $ranks }
    .stops = nothing follows
    .give = gives the pile
    .skip = skips
    .again = go again
    .choose = choose who's next
    .reverse = reverses
    .any_rank = any rank
terminal-note =
    .hat = Wearing a hat: { $names }.
    .away = Away: { $names }.
    .stand-in = A bot is playing for: { $names }.
    .reversed = Play is going up the list.
    .jokers = { $count ->
        [1] The joker on the pile stands for: { $ranks }.
       *[other] The jokers on the pile stand for, from the bottom: { $ranks }.
    }
terminal-plain =
    .seat = { $name }. Hand: { $hand }. Face up: { $up }. Face down: { $down }.
    .hand-only = { $name }. Hand: { $hand }.
    .hidden = { card-count }, not shown yet
    .out = { $name } is out.
    .stock = Stock: { $stock }. Burnt: { $burnt }.
    .pile = The pile has { card-count }. On top: { $cards }.
    .hand = Your hand: { $cards }.
    .own = Your face-up cards: { $cards }. Face down: { $down }.
terminal-no-cards = none
terminal-draws = { $name } draws { $cards }.
terminal-whole-pile = The pile, from the bottom up: { card-count }.
terminal-whole-burnt = Burnt: { card-count }.
terminal-waiting = Waiting for: { $names }.
    .slow = To tell them that it's their turn, send { $link }

## Decisions.

terminal-ask =
    .moves = Your moves:
    .swap = Put your best cards face up. Type “{ $example }” to change a hand card for a face-up one, or “ready” to begin.
    .ready = No swap would put a better card face up. Type “ready” to begin.
    .stack = You can also stack:
    .opens-with = Type “ready 7” to hold back every rank below 7s in the opening.
    .open = You may open with { a-rank }, or hold back.
    .add = You drew { a-rank } too! Add it, or pass to keep it.
    .join = Your face-up { rank-name } may go with the last of your hand.
    .jump = You can jump in with { a-rank } and burn the pile! Press Enter to let it go.
    .joker = A joker can stand for: { $ranks }.
    .call-joker = It's a joker! Which rank is it?
    .give = Who takes the pile?
    .choose = Who plays next?
    .only = You have only one move. Press Enter to make it.
    .fewer = { $card }x{ $count } plays all { $count }. Type { $card } for just one.
terminal-listed =
    .pickup = { $move } ({ card-count })
    .try = { $move } (the stock, blind)
    .onto = { $move } on { $name }
    .as = { $move } as { $rank }
terminal-no-jump = Nobody of that name can jump in now.
terminal-only-bots = Only bots are left in. Type skip to go to the end.
terminal-pass-keyboard = { $name }, it's your turn. Press Enter when nobody else is looking.

## The coach.

terminal-hint = The coach would play: { $move }
    .move = Move
    .chance = Chance of the hat
    .plain = { $move }: { $chance } chance of the hat.
    .layout = The coach would have these face up: { $cards }.
    .steps = To get there: { $moves }
    .off = Hints are off at this table. The host can turn them on.
terminal-review = { $name }: the costliest moves
    .wait = The coach is going through the game.
    .none = No move was clearly a mistake.
    .move = Move { $number }: “{ $played }” left a { $chance } chance of the hat. “{ $better }” would have left { $best }.
    .hand = In the hand: { $cards }.
    .up = Face up: { $cards }.
    .pile = On top of the pile: { $cards }.
    .replay = To see a move, run “idiot replay” on this game, and type hint and its number.
    .nobody = Nobody in this game is called “{ $given }”. The players are: { $names }.
terminal-mistakes = { $count ->
        [one] { $name }: the costliest moves of 1 game
       *[other] { $name }: the costliest moves of { $count } games
    }
    .total = Times: { $count }. Cost: { $cost } hats. Worst: move { $number } of { $file }
    .no-records = There is no game record in { $folder }.
    .skipped = { $file } is left out. { $cause }
    .progress = Reviewing
    .layout = Left the wrong cards face up.
    .picked_up = Picked up, where another move was better.
    .should_pick_up = Played on, where picking up was better.
    .held_back = Held a card back.
    .should_hold_back = Played a card that was better kept.
    .spent_wild = Spent a wild card too soon.
    .saved_wild = Kept a wild card too long.
    .too_high = Played too high a card.
    .too_low = Played too low a card.
    .too_many = Played too many of a rank.
    .too_few = Played too few of a rank.
    .other = Other mistakes.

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
terminal-places = From the first out to the idiot: { $names }.
    .first = { $name } went out first!
terminal-game-over = Type review to learn from this game, or save to keep it.
terminal-again = Press Enter to deal again, or type quit.

## Starting and stopping.

terminal-welcome = Don't be the last with cards! Type help at any time, or rules to learn the game.
terminal-someone = Player
terminal-saved = The game is saved. Go on with “idiot play --resume”.
    .playing = The game is saved. Play on!
terminal-not-saved = The game can't be saved. { $cause }
terminal-recorded = See this game again with “idiot replay”, or learn from it with “idiot review”.
terminal-nothing-saved = There is no saved game. Start one with “idiot play”.
terminal-games = Give a game's number to “idiot play --resume”, “idiot replay” or “idiot review”.
    .unfinished = { $names }. Not finished.
    .over = { $names }. The idiot: { $name }.
    .unreadable = This file can't be read.
    .no-such = There is no saved game number { $given }. “idiot games” lists them.
terminal-rules =
    .chosen = The next game will be played by these rules.
    .not-ours = Those are only to read. The host chooses this table's rules, between games.
terminal-toml = House rules for Idiot. Change a value, and play with: idiot play --rules FILE
    .follows = The only ranks that may go on a rank, as in J = "J Q"
terminal-resume-as-saved = A saved game keeps its players and rules. Leave out { $option }, or start a new game.
terminal-needs-resume = To go on with a saved game, add --resume.
terminal-no-level = There is no bot called “{ $given }”. Choose beginner, burner, easy, hoarder, medium, dozer, counter or hard.

## Rooms.

terminal-lobby = Table { $code }
    .link = Friends join at { $link }
    .rules = Rules: { $rules }.
    .sitting-out = sitting out
    .kept = This server deletes a table that nobody uses. Days allowed: { $days }.
    .host = host
    .bot = bot, { $level }
    .deal = Type start to deal, or bot to add a bot.
    .start = The host is away. Type start to deal.
    .resume = Type resume to go on with it.
    .afresh = Type afresh to deal a new game to those who are here.
    .wait = Waiting for { $name } to deal.
terminal-watching = You're watching this game, and get a seat at the next deal.
    .sitting-out = You're sitting out. Type “sit in” to play the next game.
terminal-offline = The connection is lost. Trying again. Ctrl-C stops.
terminal-move-waits = Your last move is still on its way.
terminal-online = You're back online.
terminal-come-back = To get your seat back, run: idiot join "{ $link }"
terminal-bad-link = That isn't a link to a table. One looks like http://192.168.1.5:8000/#BCDFGH
terminal-unreachable = No game answered at { $link }. Check the link, and that you are on the host's network. ({ $cause })
terminal-rules-for-new-room = --rules is for a new table. At this one, the host chooses the rules.
terminal-yes-or-no = Type yes or no.
terminal-claim = { $name } has a seat here, and is away. Is that you? Type yes to ask for that seat, or no for a new one.
    .nobody = Nobody is there to answer just now. A seat link from your other device needs no answer.
    .waiting = Asking the host for { $name }'s seat. Type cancel to stop asking.
    .answer = A new device asks for { $name }'s seat, from the next deal. Type allow if it's them, or else refuse.
    .new = Somebody asks to join as { $name }. Type allow or refuse.
    .which = More than one seat is asked for. Add the player's name.
terminal-owner-leaves = The table stays yours, and nobody else can change it. Join it again from this computer to run it.
terminal-take-back = Take your seat back? Type yes or no.
terminal-took-back = { $name } took a move back.
terminal-seat-link = Open this link on your other device, or give it to “idiot join”. It works once. Whoever has it gets your seat, so keep it private.
terminal-rename-to = to
terminal-renamed = The new name is { $name }.
terminal-exported = The board is saved as { $file }
terminal-delete = This deletes the table, its board and all its games, for everyone. If you mean it, type: delete table { $code }
    .done = The table is deleted.
terminal-setting = Type set, a setting, and on or off.
    .on = on
    .off = off
    .locked = locked
    .hints = hints
    .slow = slow
    .take_backs = take-backs
    .names_frozen = frozen-names
    .reactions = reactions
terminal-setting-does =
    .locked = When on, nobody new can join.
    .hints = When on, players can ask the coach.
    .slow = When on, games can take days: no bot stands in, and no clock runs.
    .take_backs = When on, a move that showed no new card can be undone.
    .names_frozen = When on, only the host can change a name.
    .reactions = When on, players can send reactions.
terminal-history = Hats out of games played
    .tonight = Tonight
    .all-time = All time
    .tally = { $hats } of { $games }
    .plain = { $name }. Hats out of games tonight: { $tonight }. All time: { $total }.
    .game = Game { $number }, { $date }. { $places }
    .open = Type review or save, and a game's number.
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
    .keys = Press Enter for the next move. Or type a move's number, back, end, hint, table or quit.
    .hint = A hint for { $name }, who moves next:
    .played = In the game, { $name } chose: { $move }
    .unfinished = The record stops here, before the end of the game.
