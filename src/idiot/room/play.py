"""A room's current game, from the deal to the hat."""

from collections.abc import Collection, Sequence

from idiot import engine
from idiot.engine import Event, EventData, Rules, State
from idiot.engine.rules import calling_order
from idiot.room import challenge, commands, entries, hats, people
from idiot.room.change import Change
from idiot.room.refusal import Refusal
from idiot.room.state import Room, RoomGame, StoredState

RECENT_EVENTS = 60
# A game is called after this many moves and undos, whatever its rules say.
MOST_STEPS = 20_000
# These events show what a player chose, and the others what followed from it.
_CHOICES = {
    "swap", "stack", "rearrange", "ready", "pass", "play", "flip", "try", "decline", "pickup",
    "declare", "aim",
}  # fmt: skip
_SHOWS_A_CARD = {"draw", "flip", "try"}
# The extra seconds that each of these events takes to watch, beyond an ordinary play.
_LINGER = {"deal": 1.5, "burn": 1.0, "flip": 1.1, "try": 1.1, "pickup": 0.5, "out": 0.4}


def pack_for(room: Room, away: Collection[str]) -> list[engine.Card]:
    """The cards to shuffle for the next deal."""
    players = len(room.dealt_in(away))
    if players < engine.MIN_PLAYERS:
        raise Refusal("too_few_players")
    return engine.new_pack(Rules.from_dict(room.rules), players)


def start(change: Change, command: commands.Start) -> None:
    room = change.room
    if room.stage == "playing" and not command.afresh:
        raise Refusal("in_progress")
    seats = [player.id for player in room.dealt_in(change.entry.away)]
    idiot = room.board[-1].player if room.board else None
    dealer = seats.index(idiot) if idiot in seats else change.entry.random_bits % len(seats)
    if room.challenge:
        dealer = challenge.dealer_of(room.challenge)
    pack = engine.read_cards(change.entry.pack)
    # A bot that has left keeps its name until the deal, and only now is that name free.
    _clear_game(change)
    people.name_bots(change)
    begin_game(change, *engine.deal(pack, len(seats), Rules.from_dict(room.rules), dealer))


def begin_game(change: Change, state: State, events: Sequence[Event]) -> None:
    """Begin a game from `state`, with everyone who is dealt in, in their order."""
    room, now = change.room, change.entry.at
    _clear_game(change)
    room.games += 1
    room.step += 1
    players = room.dealt_in(change.entry.away)
    seats = tuple(player.id for player in players)
    hands = {player.id: (player.device,) for player in players if player.device}
    room.game = RoomGame(StoredState(state), seats, room.version, room.step, now, now, hands=hands)
    change.outcome.deal = entries.Deal(
        rules=state.rules.to_dict(),
        names=tuple(player.name for player in players),
        position=engine.write_position(state),
        ids=seats,
        bots=tuple(player.bot for player in players),
        faces=tuple(player.face for player in players),
        rules_name=room.preset or room.rules_name,
    )
    _advance(change, state, events)


def _clear_game(change: Change) -> None:
    change.room.game = None
    people.drop_leavers(change)
    change.outcome.restart = True


def move(change: Change, command: commands.Move) -> None:
    room = change.room
    seat = seat_meant(room.seats_of(change.entry.device), command.seat, room)
    game = _at_step(room, command.step)
    if command.opens_with is not None and game.state.phase == "swap":
        rank = _rank_in_play(game.state, command.opens_with)
        change.update_game(opens_with={**game.opens_with, game.seats[seat]: rank})
    events = _make_move(change, seat, command.move)
    if not game.passes_for(seat) and room.stage == "playing":
        # The last Ready starts the opening, which reveals cards and may expose a private swap.
        began = game.state.phase == "swap" and room.playing().state.phase != "swap"
        saw_more = began or any(event.type in _SHOWS_A_CARD for event in events)
        # A pass that could be undone would be known to have been chosen, and not forced.
        passed = any(event.type == "pass" for event in events)
        mover = None if saw_more or passed else game.seats[seat]
        change.update_game(choices=game.choices + 1, undoable_by=mover)
        change.outcome.chosen = True


def _rank_in_play(state: State, name: str) -> int:
    for rank in calling_order(state.rules):
        if engine.RANK_NAMES[rank] == name.upper():
            return rank
    raise Refusal("malformed", detail=f"opens_with must be a rank, such as 7 or Q, not {name!r}")


def unready(change: Change, command: commands.Unready) -> None:
    room = change.room
    seat = seat_meant(room.seats_of(change.entry.device), command.seat, room)
    game = _at_step(room, room.step)
    seats, id = list(game.state.seats), game.seats[seat]
    if game.state.phase != "swap" or not seats[seat].ready:
        raise Refusal("cannot_unready")
    seats[seat] = seats[seat]._replace(ready=False)
    room.step += 1
    change.update_game(choices=max(0, game.choices - 1), redos=0)
    _advance(change, game.state._replace(seats=tuple(seats), turn=min(seat, game.state.turn)), [])
    change.outcome.unready = seat
    change.announce("unready", room.player(id))


def seat_meant(own: list[int], given: int | None, room: Room) -> int:
    if room.game is None:
        raise Refusal("no_game")
    if given is None and len(own) > 1:
        raise Refusal("seat_needed")
    if not own or (given is not None and given not in own):
        raise Refusal("not_your_seat")
    return own[0] if given is None else given


def _at_step(room: Room, step: int) -> RoomGame:
    game = room.game
    if game is None:
        raise Refusal("no_game")
    earliest = game.dealt_step if game.state.phase == "swap" else room.step
    if not earliest <= step <= room.step:
        raise Refusal("stale")
    if game.paused:
        raise Refusal("paused")
    return game


def auto_move(change: Change, action: entries.AutoMove) -> None:
    room = change.room
    player = room.seated[action.seat]
    change.outcome.by_bot = not player.bot and room.bot_plays_for(player)
    _make_move(change, action.seat, action.move)
    if change.outcome.by_bot:
        change.outcome.events = list(map(marked, change.outcome.events))
        change.outcome.private = {at: marked(each) for at, each in change.outcome.private.items()}


def marked(event: EventData) -> EventData:
    """An event of a move that a bot chose for a person."""
    return {**event, "by_bot": True} if event["type"] in _CHOICES else event


def _make_move(change: Change, seat: int, text: str) -> list[Event]:
    room = change.room
    assert room.game
    made = engine.resolve(room.game.state, seat, text)
    state, events = engine.apply_legal(room.game.state, seat, made)
    room.step += 1
    change.outcome.moves.append((seat, str(made)))
    if room.game.redos:
        change.update_game(redos=0)
    if made.kind == "ready" and len(room.owned_by(device := room.seated[seat].device)) > 1:
        change.update_game(ready_at={**room.game.ready_at, device: change.entry.at})
    if room.step - room.game.dealt_step >= MOST_STEPS and state.phase != "over":
        state, ending = engine.call_game(state)
        events, change.outcome.called = [*events, *ending], True
    _advance(change, state, events)
    return events


def _advance(change: Change, state: State, events: Sequence[Event]) -> None:
    game, entry = change.room.game, change.entry
    assert game
    played_for, opens_with = game.played_for, game.opens_with
    if state.phase == "swap":
        swapping = {game.seats[seat] for seat in state.awaited}
        played_for = tuple(id for id in played_for if id in swapping)
        opens_with = {id: rank for id, rank in opens_with.items() if id not in swapping}
    elif state.phase not in ("cover", "add", "declare", "aim"):
        played_for = ()
    change.update_game(
        stored=StoredState(state),
        turn_since=game.turn_since if state.phase == "swap" else entry.at,
        moved_at=entry.at,
        linger=sum((_LINGER.get(event.type, 0.0) for event in events), 0.0),
        # Use the high bits: the low ones choose the dealer and the hat, which everyone sees.
        jitter=(entry.random_bits >> 32) % 1000 / 1000,
        played_for=played_for,
        opens_with=opens_with,
        undoable_by=None,
    )
    change.report(events)
    if state.idiot is not None:
        hats.crown(change, game, state.idiot)


def hinted(change: Change, action: entries.Hinted) -> None:
    change.update_game(hinted=(*change.room.playing().hinted, action.player))


def undo(change: Change, _command: commands.Undo) -> None:
    room, rewind = change.room, change.entry.rewind
    assert rewind
    game = room.playing()
    mover = room.undoable_by or room.owned_by(change.entry.device)[0].id
    room.step += 1
    change.update_game(
        choices=max(0, game.choices - 1),
        redos=game.redos + 1,
        played_for=(),
        turn_since=change.entry.at,
    )
    _advance(change, engine.read_position(rewind.position, game.state.rules), [])
    change.outcome.kept, change.outcome.restart = rewind.moves, True
    change.announce("undone", room.player(mover))


def redo(change: Change, _command: commands.Redo) -> None:
    game = change.room.playing()
    change.update_game(choices=game.choices + 1, redos=game.redos - 1)
    change.outcome.chosen = change.outcome.redone = change.outcome.restart = True
    change.announce("redone", change.room.owned_by(change.entry.device)[0])
    _go_forward(change)


def skip(change: Change, _command: commands.Skip) -> None:
    change.announce("skipped")
    _go_forward(change)


def _go_forward(change: Change) -> None:
    forward, outcome = change.entry.forward, change.outcome
    assert forward
    change.room.step += len(forward.moves)
    outcome.moves, outcome.events, outcome.called = forward.moves, forward.events, forward.called
    _advance(change, engine.read_position(forward.position, change.room.playing().state.rules), [])


def play_for(change: Change, command: commands.PlayFor) -> None:
    player = change.room.person(command.player)
    if player.id not in _at_step(change.room, command.step).awaited():
        raise Refusal("not_awaited", name=player.name)
    _have_bot_play(change, player.id)
    change.announce("played_for", player)


def time_out(change: Change, action: entries.TimeOut) -> None:
    _have_bot_play(change, action.player)
    change.announce("timed_out", change.room.player(action.player))


def _have_bot_play(change: Change, id: str) -> None:
    change.update_game(played_for=tuple(sorted({*change.room.playing().played_for, id})))


def pause(change: Change, _command: commands.Pause) -> None:
    if not change.room.playing().paused:
        change.update_game(paused=True)
        change.announce("paused")


def lapse(change: Change, _action: entries.Lapse) -> None:
    change.update_game(paused=True, lapsed=True)


def resume(change: Change, _command: commands.Resume) -> None:
    if change.room.playing().paused:
        now = change.entry.at
        change.update_game(paused=False, lapsed=False, turn_since=now, moved_at=now)
        change.announce("resumed")


def call_game(change: Change, _command: commands.CallGame) -> None:
    state, events = engine.call_game(change.room.playing().state)
    change.room.step += 1
    change.outcome.called = True
    _advance(change, state, events)


def abandon(change: Change, _command: commands.Abandon) -> None:
    change.room.playing()
    _clear_game(change)
    change.announce("abandoned")


def strike(change: Change, command: commands.Strike) -> None:
    if hats.strike(change, command.number).game == change.room.games:
        # Otherwise every screen would go on showing its idiot.
        _clear_game(change)
