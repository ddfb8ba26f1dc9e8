"""Fuzz the project's parsers with atheris, under a cap on time and memory.

    uv run --with atheris python benchmarks/fuzz.py PARSER [SECONDS]

PARSER is moves, positions, rules, records or messages.

A parser must either refuse its input in the documented way, or accept something that works.
Anything else, an input that takes over 5 s, or over 2 GB of memory stops the run with a file.
"""

import copy
import json
import random
import re
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris
import msgspec

with atheris.instrument_imports(include=["idiot", "tomllib"]):
    from idiot import Game, IllegalMove, Move, Rules, View, bots
    from idiot.engine import OPTIONS, PRESETS, RulesError, position
    from idiot.game import (
        RecordError,
        game_of,
        parse_rules,
        record_of,
        rulebook,
        rules_toml,
        write_record,
    )
    from idiot.locales import LANGUAGES, Words
    from idiot.protocol.routes import CreateRequest
    from idiot.protocol.socket import ClientMessage
    from idiot.room import commands, entries, formats, play, transition
    from idiot.room.duties import Presence, Timing, duties
    from idiot.room.refusal import Refusal
    from idiot.service import states
    from idiot.service.connection import text_of
    from idiot.service.metrics import Metrics
    from idiot.service.refusals import UNREADABLE, malformed, refused

RULES = [Rules.preset(name) for name in PRESETS]
RULES.append(
    Rules(two="declare", jokers=2, opening="stock", powers={"2": "reset skip", "X": "give"})
)


def sample_games():
    """A game in each phase, under each of the rules."""
    found = {}
    for number, rules in enumerate(RULES):
        game, bot = Game(3, rules, seed=number), bots.make("lowest", seed=1)
        while game.idiot is None:
            found.setdefault((number, game.phase), game.copy())
            game.play(bot.choose(game.view(game.turn)))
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
        body.name, tuple(body.bots), body.rules, body.settings, body.face, body.daily
    )


def messages(data):
    """The first byte chooses a room and a sender, and each line after it is one message."""
    choice = data[0] if data else 0
    room, device = ROOMS[choice % len(ROOMS)], "guest" if choice & 128 else "host"
    for line in data[1:].split(b"\n")[:8]:
        try:
            action = action_in(line, room)
            # Skip these commands, which have nothing to fuzz but an id, and need a store.
            if isinstance(action, commands.Undo | commands.Redo | commands.Skip):
                continue
            if isinstance(action, commands.RoomCommand | entries.Open):
                room = changed(room, action, device)
        except (Refusal, RulesError) as refusal:
            for words in BOTH_LANGUAGES:
                assert text_of(refused(refusal, words, Metrics()))


def numbered(number, text):
    return bytes([number]) + text.encode()


SHORT = {"seats": [{"hand": "2 7 7", "up": "7", "down": "X", "known": "7"}, {"up": "9"}]}
MESSAGES = [
    {"type": "hello", "protocol": 1, "token": "secret", "language": "cy"},
    {"type": "react", "reaction": "wow"},
    {"type": "move", "step": 1, "move": "swap 2 3", "seat": 0},
    {"type": "move", "step": 4, "move": "2"},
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
SEEDS = {
    moves: [numbered(n, str(m)) for n, game in enumerate(GAMES) for m in game.legal_moves()],
    positions: [numbered(RULES.index(g.rules), json.dumps(g.position())) for g in GAMES]
    + [
        numbered(len(RULES) - 1, json.dumps(SHORT | {"pile": "2", "declared": "9", "turned": True}))
    ],
    rules: [rules_toml(each).encode(code) for each in RULES for code in ("utf-8", "utf-16")],
    records: [write_record(record_of(game)) for game in GAMES if len(game.history) < 25],
    messages: [numbered(0, json.dumps(CREATE) + DEAL)]
    + [numbered(n, json.dumps({"id": "a"} | m) + DEAL) for n in (1, 2, 3) for m in MESSAGES],
}
WORDS = [
    *OPTIONS,
    *("swap", "opening", "play", "cover", "add", "declare", "aim", "over"),
    *("pickup", "flip", "call", "ready", "pass", "try", "seat", "as"),
    *("joker_ranks", "covering", "giving", "choosing"),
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
    folder = Path(tempfile.mkdtemp(prefix="idiot-fuzz-"))
    (folder / "corpus").mkdir()
    for number, seed in enumerate(SEEDS[target]):
        (folder / "corpus" / str(number)).write_bytes(seed)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in WORDS))
    flags = [f"-max_total_time={seconds}", "-timeout=5", "-rss_limit_mb=2048", "-max_len=8192"]
    flags += ["-print_final_stats=1"]
    flags += [f"-dict={folder / 'words'}", f"-artifact_prefix={folder}/", str(folder / "corpus")]
    # Load the messages now, or that time would count against the first input.
    for words in BOTH_LANGUAGES:
        words("refused-stale")
    atheris.Setup([sys.argv[0], *flags], target, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
