"""Fuzz the project's parsers with atheris, under a cap on time and memory.

    uv run --extra lab --with atheris python benchmarks/fuzz.py PARSER [SECONDS]

PARSER is moves, positions, views, rules, records, saved_games, datasets, typed_lines, messages,
sockets, requests, exercises, snapshots, states_sent or settings.

A parser must either refuse its input in the documented way, or accept something that works.
Anything else, an input that takes over 5 s, or over 2 GB of memory stops the run with a file.
"""

import asyncio
import copy
import json
import random
import re
import sys
import tempfile
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import atheris
import msgspec

with atheris.instrument_imports(include=["idiot", "tomllib"]):
    from idiot import Game, IllegalMove, Move, Rules, View, bots, client, lab
    from idiot.bots.coach import hints
    from idiot.bots.threads import KernelThreads
    from idiot.client.decoding import read_message
    from idiot.engine import OPTIONS, PRESETS, RulesError, position
    from idiot.game import (
        About,
        RecordError,
        game_of,
        parse_rules,
        record_of,
        rulebook,
        rules_toml,
        write_record,
    )
    from idiot.locales import LANGUAGES, Words, words_in
    from idiot.protocol.routes import CreateRequest, ExportRequest
    from idiot.protocol.socket import ClientMessage, StateMessage
    from idiot.room import commands, entries, formats, play, transition
    from idiot.room.duties import Presence, Timing, duties
    from idiot.room.refusal import Refusal
    from idiot.server.http import export
    from idiot.service import Context, InProcessSocket, MemoryStore, Options, Service, states
    from idiot.service.connection import text_of
    from idiot.service.metrics import Metrics
    from idiot.service.refusals import UNREADABLE, malformed, refused
    from idiot.terminal import saved_games as saved
    from idiot.terminal.local_game import SeededRandomness, local_game
    from idiot.terminal.phrases import WORDS as TYPED_WORDS
    from idiot.terminal.phrases import read_phrase
    from idiot.terminal.room_state import RoomState
    from idiot.terminal.typed_moves import read_move, write_move

FOLDER = Path(tempfile.mkdtemp(prefix="idiot-fuzz-"))
(FILE := FOLDER / "games" / "game.json").parent.mkdir()
KERNEL = KernelThreads()
# The coach's effort makes no difference to what it accepts.
hints.PLAYOUTS, hints.EFFORT = 8, hints.Effort(deals=2, moves=200)
RULES = [Rules.preset(name) for name in PRESETS]
RULES.append(
    Rules(two="declare", jokers=2, opening="stock", powers={"2": "reset skip", "X": "give"})
)
NAMING = {"2": "wild reset", "9": "choose", "Q": "give", "X": "any_rank"}
RULES.append(Rules(jokers=2, powers=NAMING, give_to="chosen", try_stock="always", move_limit=1000))
RULES.append(Rules(face_up_to_hand=True, after_pickup="same", pickup_takes_face_up="lowest"))


def sample_games():
    """A game in each phase, under each of the rules."""
    found = {}
    for number, rules in enumerate(RULES):
        game, bot = Game(3, rules, seed=number), bots.make("lowest", seed=1)
        while game.idiot is None:
            view = game.view(game.turn)
            kind = number, view.phase, view.aim, view.joker_waits, bool(view.joker_ranks)
            found.setdefault((*kind, "X" in view.hand), game.copy())
            game.play(bot.choose(view))
    return list(found.values())


GAMES = sample_games()


def check_playable(game):
    bot = bots.make("random", seed=1)
    for _ in range(12):
        view = game.view(game.turn)
        assert View.from_dict(json.loads(json.dumps(view.to_dict()))) == view
        assert Game.from_position(game.position(), game.rules).view(game.turn) == view
        if game.idiot is not None:
            return
        game.play(str(bot.choose(view)))


def moves(data):
    game = GAMES[data[0] % len(GAMES)].copy() if data else Game()
    text = data[1:].decode(errors="surrogateescape")
    with suppress(IllegalMove):
        assert Move.parse(str(Move.parse(text))) == Move.parse(text)
        game.play(text)
        check_playable(game)


def positions(data):
    try:
        game = Game.from_position(json.loads(data[1:]), RULES[data[0] % len(RULES)])
    except (ValueError, RecursionError):
        return
    check_playable(game)


def views(data):
    with suppress(ValueError, RecursionError):
        View.from_dict(json.loads(data))


def rules(data):
    try:
        read = parse_rules(data)
    except RulesError:
        return
    assert parse_rules(rules_toml(read).encode()) == read
    assert rulebook(read, Words())


def records(data):
    try:
        game = game_of(data)
    except RecordError:
        return
    assert game_of(write_record(record_of(game))).position() == game.position()
    check_playable(game)


def saved_games(data):
    async def resume(game):
        async with local_game(game, 0, 0) as local:
            local.saved = local.saved._replace(path=FILE)
            await converse(*local.address, local.token, [b'{"type": "undo", "id": "a"}'])
            await local.save()

    FILE.write_bytes(data)
    with suppress(RecordError):
        saved.load_with_bots(FILE)
    try:
        asyncio.run(resume(saved.load_game(FILE)))
    except (RecordError, Refusal):
        return
    assert saved.load_game(FILE).night


def datasets(data):
    FILE.write_bytes(data)
    try:
        rows = lab.dataset(FILE.parent)
    except ValueError as refusal:
        assert str(FILE.parent) in str(refusal)
        return
    assert rows["action_mask"][range(len(rows["action"])), rows["action"]].all()


def typed_lines(data):
    game = GAMES[data[0] % len(GAMES)].copy() if data else Game()
    phrase = read_phrase(data[1:500].decode(errors="replace"), TYPED_WORDS)
    if move := read_move(phrase, game.view(game.turn), game.names):
        with suppress(IllegalMove):
            game.play(move)


def changed(room, action, device):
    """Apply an action as the server does, and check that the result can be stored and sent."""
    dealing = isinstance(action, commands.Start)
    pack = " ".join(play.pack_for(room, ())) if dealing else ""
    entry = entries.Entry(action, 0.0, 0, device, () if dealing else ("p3",), pack)
    room, outcome = transition.apply(room, entry)
    assert formats.read_snapshot(formats.write_snapshot(room)) == room
    assert formats.read_entry(formats.encode(entry)) == entry
    assert formats.read_outcome(formats.encode(outcome)) == outcome
    assert formats.canonical(action)
    info = states.room_info(room, {}, 0, duties(room, Presence({}, 0), Timing(1, 30)), 0)
    for viewer in ("host", "guest", None):
        assert text_of(states.States(room, info, 0).after(viewer, [outcome]))
    return room


def sample_rooms():
    """Unopened, in the lobby, in the swap and in play."""
    rooms = [transition.empty_room("BCDFGH")]
    lobby = changed(rooms[0], entries.Open("Ann", ("lowest",), {"opening": "left"}), "host")
    lobby = changed(lobby, entries.Join("Ben"), "guest")
    rooms.append(changed(lobby, entries.AskForSeat("p3"), "new phone"))
    rooms.append(room := changed(rooms[-1], commands.Start("a"), "host"))
    for seat in range(3):
        room = changed(room, entries.AutoMove(seat, "ready"), None)
    return [*rooms, room]


ROOMS = sample_rooms()
BOTH_LANGUAGES = [Words(language) for language in LANGUAGES]


def action_in(line, room):
    try:
        if room.version:
            return msgspec.json.decode(line, type=ClientMessage)
        body = msgspec.json.decode(line, type=CreateRequest)
    except UNREADABLE as cause:
        raise malformed(cause) from None
    return entries.Open(
        body.name, tuple(body.bots), body.rules, body.settings, body.face,
        body.daily and body.daily.isoformat(), body.rules_name, body.deal, seat=body.seat,
    )  # fmt: skip


def messages(data):
    """The first byte chooses a room and a sender, and each line after it is one message."""
    choice = data[0] if data else 0
    room, device = ROOMS[choice % len(ROOMS)], "guest" if choice & 128 else "host"
    for line in data[1:].split(b"\n")[:8]:
        try:
            action = action_in(line, room)
            # These commands need a store, so they are left to `sockets`.
            if isinstance(action, commands.Undo | commands.Redo | commands.Skip):
                continue
            if isinstance(action, commands.RoomCommand | entries.Open):
                room = changed(room, action, device)
        except (Refusal, RulesError) as refusal:
            for words in BOTH_LANGUAGES:
                assert text_of(refused(refusal, words, Metrics()))


def service_on(store):
    randomness = SeededRandomness(0)
    return Service(Context(store, KERNEL, words_in, Options(bot_delay=0), randomness=randomness))


async def converse(service, code, token, lines):
    """Send these lines on a socket, and return what the service sent."""
    answers = []
    socket = InProcessSocket(answers.append, lambda *_: None)
    hello = json.dumps({"type": "hello", "protocol": 1, "token": token})
    for line in hello, *lines, None:
        socket.client_send(line)
    await service.connect(code, socket)
    return answers


async def sample_store():
    """A room with a finished game, in the swap of its second."""
    service = service_on(store := MemoryStore())
    body = {"name": "Ann", "key": "a", "bots": ["lowest"] * 2, "rules": RULES[-2].to_dict()}
    answer = await service.request("POST", "api/rooms", json.dumps(body).encode())
    code, token = json.loads(answer.body).values()
    kinds = "start", "call_game", "start", "history"
    lines = [json.dumps({"type": kind, "id": f"set-up {n}"}) for n, kind in enumerate(kinds)]
    return store, code, token, await converse(service, code, token, lines)


STORE, CODE, TOKEN, ANSWERS = asyncio.run(sample_store())
ROUTES = list(service_on(STORE).routes)


def sockets(data):
    asyncio.run(converse(service_on(copy.deepcopy(STORE)), CODE, TOKEN, data.split(b"\n")[:8]))


def ask(method, path, body, query=None):
    service = service_on(copy.deepcopy(STORE))
    answer = asyncio.run(service.request(method, path.format(room=CODE), body, query))
    assert answer.status < 500 and json.loads(answer.body) is not None


def requests(data):
    """The first byte chooses a route. One line has its query as JSON, and the body follows."""
    line, _, body = data[1:].partition(b"\n")
    try:
        query = {name: str(value) for name, value in msgspec.json.decode(line, type=dict).items()}
    except UNREADABLE:
        return
    ask(*ROUTES[data[0] % len(ROUTES)], body, query)


def exercises(data):
    ask("POST", "api/exercises", data)


def snapshots(data):
    with suppress(Refusal, ValueError):
        formats.read_snapshot(data)


def states_sent(data):
    with suppress(client.Refusal):
        if isinstance(message := read_message(data), StateMessage):
            RoomState(message, bots_wait=False)


def settings(data):
    """A language, a time zone and a link."""
    text = data.decode(errors="replace")
    assert words_in(text).language in LANGUAGES
    assert export._zone(ExportRequest("", time_zone=text[:64]))
    with suppress(ValueError):
        client.seat_secret(text)
        client.read_link(text)


def numbered(number, text):
    return bytes([number]) + text.encode()


SHORT = {"seats": [{"hand": "2 7 7", "up": "7", "down": "X", "known": "7"}, {"up": "9"}]}
MESSAGES = [
    {"type": "hello", "protocol": 1, "token": "secret", "language": "cy"},
    {"type": "react", "reaction": "wow"},
    {"type": "move", "step": 1, "move": "swap 2 3", "seat": 0},
    {"type": "move", "step": 4, "move": "2"},
    {"type": "move", "step": 4, "move": "X as 9"},
    {"type": "move", "step": 4, "move": "seat 2"},
    {"type": "set_rules", "rules": {"preset": "pub"}, "name": "Ours"},
    {"type": "record", "number": 1},
    {"type": "history", "before": 2},
    *({"type": kind} for kind in ("undo", "redo", "skip", "log", "ping", "delete_room")),
    {"type": "play_for", "step": 4, "player": "p3"},
    {"type": "start", "afresh": True},
    {"type": "add_player", "name": "Siân 🎩"},
    {"type": "rename", "player": "p1", "name": "Ben"},
    {"type": "set_bot", "player": "p2", "bot": "expert"},
    {"type": "add_bot", "bot": "random"},
    {"type": "order", "players": ["p3", "p2", "p1"]},
    {"type": "answer_claim", "claim": "c4", "approve": True},
    {"type": "configure", "turn_timer": 5, "stand_in_after": 9, "locked": True, "hat": "stays"},
    *({"type": "set_rules", "rules": each.to_dict()} for each in RULES),
    *(
        {"type": kind, "player": "p3"}
        for kind in ("leave", "remove", "make_host", "nudge", "let_back")
    ),
    {"type": "claim_seat", "player": "p3"},
    {"type": "strike", "number": 1},
    {"type": "sit_out", "player": "p3", "out": True},
    {"type": "set_face", "player": "p1", "face": "fox"},
    {"type": "remove", "player": "p3", "keep_out": True},
    {"type": "move", "step": 1, "move": "ready", "opens_with": "7"},
    {"type": "configure", "slow": True, "take_backs": True, "names_frozen": True},
    *({"type": kind} for kind in ("unready", "withdraw_claim", "take_back_seat")),
    *({"type": kind} for kind in ("pause", "resume", "call_game", "abandon")),
]
CREATE = {
    "name": "Ann",
    "bots": ["lowest"],
    "rules": {"preset": "pub"},
    "settings": {"hints": True},
}
DEAL = '\n{"type": "start", "id": "b", "afresh": true}'
READY = '{"type": "move", "id": "c", "step": 3, "move": "ready"}\n'
ABOUT = About((None, "burner", "expert"), ("fox", None, "owl"), "teapot", "Ours")
NIGHT = {"night": {"bots": [None, None, "lowest"], "hat": "stays", "idiots": [[1, "dunce"]]}}


def short_record(game, called):
    """Two moves on from the game's position."""
    game, bot = Game.from_position(game.position(), game.rules), bots.make("lowest", seed=1)
    while game.idiot is None and len(game.history) < 2:
        game.play(bot.choose(game.view(game.turn)))
    return write_record(record_of(game)._replace(about=ABOUT, called=called and game.idiot is None))


RECORDS = [short_record(game, called=False) for game in GAMES]
FINISHED = json.loads(ANSWERS[-1])["result"]["games"][0]
BODIES = [
    CREATE | {"daily": "2026-03-01", "rules_name": "Ours", "face": "fox", "key": "b"},
    CREATE | {"deal": FINISHED["deal"], "seat": 1, "bots": ["lowest"] * 2, "rules": {"jokers": 2}},
    {"token": TOKEN, "name": "Ben", "player": "p1", "secret": "s", "seat": 0, "number": 1},
    {"token": TOKEN, "after": 0, "finish": True},
    {"rules": RULES[-2].to_dict(), "players": 3, "language": "cy", "moves": ["swap K 6"]},
    json.loads(RECORDS[-1]),
]
QUERY = {"seat": 1, "first": 0, "turns": 1, "opponents": "person,dozer,lowest", "players": 3}
EXERCISES = [
    *({"exercise": name, "advance": True} for name in ("face-up", "pairs", "2026-03-01")),
    {"exercise": "pairs", "moves": [{"seat": 0, "move": "7"}], "move": "2"},
    *(
        {"exercise": retry | {"seat": seat, "bots": list(ABOUT.bots)}, "advance": True}
        for seat, game in zip(cycle(range(3)), GAMES)
        for retry in [{"position": game.position(), "rules": game.rules.to_dict()}]
    ),
]
SNAPSHOTS = [json.loads(formats.write_snapshot(room)) for room in ROOMS]
SEEDS = {
    views: [json.dumps(game.view(game.turn).to_dict()).encode() for game in GAMES],
    saved_games: RECORDS + [json.dumps(NIGHT | json.loads(each)).encode() for each in RECORDS],
    datasets: [short_record(game, called=True) for game in GAMES],
    typed_lines: [
        numbered(n, write_move(words, move, game.names))
        for n, game in enumerate(GAMES)
        for move in game.legal_moves()
        for words in BOTH_LANGUAGES
    ],
    sockets: [
        (first + json.dumps({"id": "a"} | m) + DEAL).encode()
        for first in ("", READY)
        for m in MESSAGES
    ],
    requests: [
        numbered(n, f"{json.dumps(QUERY)}\n{json.dumps(body)}")
        for n in range(len(ROUTES))
        for body in BODIES
    ],
    exercises: [json.dumps(each).encode() for each in EXERCISES],
    snapshots: [json.dumps(s | {"format": n}).encode() for s in SNAPSHOTS for n in (1, 2, 3)],
    states_sent: [answer.encode() for answer in ANSWERS],
    settings: [b"fr, cy-GB;q=0.8", b"cy_GB.UTF-8", b"Europe/London", b"a.test:80/#BCDFGH/seat/s"],
    moves: [numbered(n, str(m)) for n, game in enumerate(GAMES) for m in game.legal_moves()],
    positions: [numbered(RULES.index(g.rules), json.dumps(g.position())) for g in GAMES]
    + [numbered(len(PRESETS), json.dumps(SHORT | {"pile": "2", "declared": "9", "turned": True}))],
    rules: [rules_toml(each).encode(code) for each in RULES for code in ("utf-8", "utf-16")],
    records: RECORDS + [write_record(record_of(game)) for game in GAMES if len(game.history) < 25],
    messages: [numbered(0, json.dumps(CREATE) + DEAL)]
    + [numbered(n, json.dumps({"id": "a"} | m) + DEAL) for n in (1, 2, 3) for m in MESSAGES],
}
WORDS = [
    *OPTIONS,
    *("swap", "opening", "play", "cover", "add", "declare", "aim", "over"),
    *("pickup", "flip", "call", "ready", "pass", "try", "seat", "as"),
    *("joker_ranks", "covering", "giving", "choosing"),
    *("any_rank", "choose", "bots", "faces", "night", "expert"),
    *("calling", "forced", "drawn", "known", "turned", "skips", "again"),
    *("true", "false", "null", "[]", "{}", "-1", "1.5", "1e999", "9" * 20),
]
ODD = [None, True, False, -1, 0, 1, 2, 3, 17, 18, 1.5, 2**53, 2**63, 10**30, [], {}, [[]], [None]]
ODD += [
    "",
    " ",
    "\0",
    "\ud800",
    "X",
    "2",
    "10",
    "7 7",
    "AS",
    "p1",
    "p2",
    "p3",
    "x" * 300,
    *WORDS[:-10],
]
KEYS = [*WORDS, *position._KEYS, *position._SEAT_KEYS, "seat", "player", "preset", "2", "7", "X"]


def slots(value):
    """Each list or object in a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def mutate(data, most, seed):
    """Changing bytes seldom leaves valid JSON, so half the time change one value instead."""
    dice, start = random.Random(seed), int(not data.startswith(b"{"))
    try:
        values = [json.loads(part) for part in re.split(rb"\n(?=\{)", data[start:])]
    except (ValueError, RecursionError):
        values = []
    if not values or dice.random() < 0.5:
        return atheris.Mutate(data, most)
    (within, key), (other, other_key) = dice.choices(list(slots(values)), k=2)
    new = copy.deepcopy(dice.choice([dice.choice(ODD), other[other_key]]))
    match dice.randrange(4):
        case 0:
            del within[key]
        case 1 if isinstance(within, dict):
            within[dice.choice(KEYS)] = new
        case 1:
            within.insert(key, new)
        case _:
            within[key] = new
    return (data[:start] + "\n".join(map(json.dumps, values)).encode())[:most]


def main():
    target = {parser.__name__: parser for parser in SEEDS}[sys.argv[1]]
    seconds = int(sys.argv[2]) if sys.argv[2:] else 60
    (FOLDER / "corpus").mkdir()
    for number, seed in enumerate(SEEDS[target]):
        (FOLDER / "corpus" / str(number)).write_bytes(seed)
    (FOLDER / "words").write_text("".join(f'"{word}"\n' for word in WORDS))
    flags = [f"-max_total_time={seconds}", "-timeout=5", "-rss_limit_mb=2048", "-max_len=8192"]
    flags += ["-print_final_stats=1"]
    flags += [f"-dict={FOLDER / 'words'}", f"-artifact_prefix={FOLDER}/", str(FOLDER / "corpus")]
    # Load the messages now, or that time would count against the first input.
    for words in BOTH_LANGUAGES:
        words("refused-stale")
    atheris.Setup([sys.argv[0], *flags], target, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
