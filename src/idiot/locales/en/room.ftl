## Why a room or its server says no

refused-unavailable = The game can’t be saved just now. Nothing is lost, and it will go on by itself.
refused-malformed = The server could not read that message: { $detail }
refused-no_hello = The connection was too slow to start. Try again.
refused-too_large = That is too big to send. The most is { $most } KiB.
refused-too_fast = That’s a bit quick. Wait a moment, then try again.
refused-too_many_rooms = A lot of tables have been made from this network. Wait a minute, then try again.
refused-too_many_guesses = Too many wrong table codes have come from this network. Wait a minute, then try again.
refused-too_many_sockets = This game is open in { $most } tabs already. Close one of them.
refused-too_many_watchers = This table has { $most } watchers already, and there is no space for more.
refused-room_full = The table is full. It has space for { $most } players.
refused-room_newer = This table needs a newer version of Idiot than this server has.
refused-room_damaged = This table’s saved game is damaged, so it can’t be opened. Make a new table, or tell whoever runs the server.
refused-needs_server = That needs a computer that is serving a game night.
refused-wrong_protocol = This copy of the game doesn’t match the server’s. Reload the page, or update Idiot.
refused-wrong_origin = This request came from another website, so it was turned away.
refused-wrong_host = This server does not answer to the name “{ $host }”. Whoever runs it can allow that name with --public-url or --allow-host.
refused-not_for_guests = A guest can only play at this table.
refused-not_local = That can be done only on the computer where the game was started.
refused-cannot_open = The game could not be opened to the network: { $cause }
refused-no_room = There is no table with that code. Check it, and try again.
refused-bad_token = This table doesn’t know this device. Join the table again.
refused-locked = This table is locked. Ask the host to unlock it.
refused-removed = { $why ->
        [left] You have left this table.
        [removed] The host removed you from this table.
        [kept_out] The host removed you from this table. Only the host can let you back.
        [can_take_back] Your seat was moved to another device. If that wasn’t you, take your seat back. If cards have been dealt since, you play from the next deal.
        [moved] Your seat was moved to another device.
        [taken_back] The device that had this seat before has taken the seat back.
        [refused] The host said no.
        [replaced] Another device has asked for this seat since you did.
        [withdrawn] You stopped asking for that seat.
        [woke] That player is back at the table, so their seat can’t be given away.
        [expired] This device was away when the host came to answer. Ask again.
       *[gone] This device no longer has a place at this table.
    }
refused-kept_out = The host removed this device from the table. Only the host can let you back.
refused-link_used = This link has been used already, or the seat has moved since. Make a new one on the device that has your seat.
refused-nothing_to_take_back = This device has no seat to take back.
refused-not_owner = Only the owner of this table can do that.
refused-owners_seat = { $name } owns this table, so nobody can give that seat away. Use the seat link that you kept, or ask whoever runs the server to run “idiot owner-link” with the table’s code.
refused-not_on_board = That game isn’t among the last 50 on the board.
refused-names_frozen = The host has frozen the names. Ask the host to change yours.
refused-reactions_off = The host has turned reactions off.
refused-cannot_unready = Ready can be taken back only while someone else is still swapping.
refused-daily_fixed = This deal is the same for everyone who plays it, so it can’t be changed or dealt again.
refused-bad_deal = That link is cut short or damaged. Ask for it again.
refused-name_empty = Type a name first.
refused-name_too_long = That name is too long. Use { $most } letters at most.
refused-name_taken = Somebody is called { $name } already. Add a letter, or choose another name.
refused-id_reused = That command’s id was already used for a different command.
refused-stale = The game has moved on. Look at the table, and choose again.
refused-watching = You are only watching. Join the table to do that.
refused-not_host = Only the host can do that.
refused-not_your_player = That player is not on this device.
refused-not_your_seat = You are not playing in that seat.
refused-seat_needed = Several people are playing on this device. Say which seat is moving.
refused-no_player = That player is not at the table.
refused-not_a_bot = That player is a person, not a bot.
refused-not_a_person = That player is a bot, not a person.
refused-not_absent = { $name } is still connected, so that seat can’t be taken.
refused-no_claim = Nobody is asking for that seat any more.
refused-not_awaited = The table is not waiting for { $name }.
refused-bad_order = Someone has just come or gone. Put the seats in order again.
refused-no_game = No game is being played just now.
refused-in_progress = A game is already being played.
refused-paused = The game is paused.
refused-too_few_players = It takes two to play. Invite a friend, or add a bot.
refused-cannot_undo = There is no move that you can take back now.
refused-cannot_redo = There is no move that you can make again now.
refused-cannot_skip = You can skip to the end once only bots are left in.
refused-no_record = No game has been finished at this table yet.

## What the server prints when it starts

server-serving = Idiot is serving at { $url }
server-here = Play Idiot on this computer at { $url }
server-friends = Friends can scan this code, or open { $url }
server-other-address = If that doesn’t work, they can try { $url }
server-no-network = This computer is not on a network, so nobody else can join yet. Connect to Wi-Fi or a phone’s hotspot.
server-stop = Leave this window open while you play. Press Ctrl+C to stop; your game is saved.
server-owner-link = Send this link to the table’s owner, and to nobody else. It works once.
server-cannot-listen = Idiot can’t listen on { $host }, port { $port }: { $cause }

## What has happened in the room

notice-unready = { $name } is swapping again.
notice-bot-failed = { $name } got stuck, so a simpler bot is playing those cards.
notice-sat-out = { $name } is sitting out.
notice-sat-in = { $name } will be dealt in.
notice-taken-back = { $name } has taken their seat back.
notice-let-back = The host has let { $name } back.

## Jumping in on a device that several people share

jump-in = Jump in
    .who = Who is jumping in?
    .cannot = { $name } can’t jump in now.
    .look = My cards

## The board as a spreadsheet

export = Save as a spreadsheet
    .players = Players
    .games = Games
    .name = Name
    .hats = Hats
    .played = Games played
    .game = Game
    .date = Date
    .idiot = The idiot
    .place = Out { $place }
