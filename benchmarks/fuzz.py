"""Fuzz the project's parsers with atheris, under a cap on time and memory.

    uv run --with atheris python benchmarks/fuzz.py moves|positions|rules|records|messages [SECONDS]

A parser must either refuse its input in the documented way, or accept something that works.
Anything else, an input that takes over 5 s, or over 2 GB of memory stops the run with a file.
"""

import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["idiot", "tomllib"]):
    from idiot import Game, IllegalMove, Move, Rules, View, bots
    from idiot.engine import OPTIONS, PRESETS, RulesError
    from idiot.game import (
        RecordError,
        game_of,
        parse_rules,
        record_of,
        rulebook,
        rules_toml,
        write_record,
    )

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
    assert rulebook(read)


def records(data):
    try:
        game = game_of(data)
    except RecordError:
        return
    assert game_of(write_record(record_of(game))).position() == game.position()
    check_playable(game)


def numbered(number, text):
    return bytes([number]) + text.encode()


SHORT = {"seats": [{"hand": "2 7 7", "up": "7", "down": "X", "known": "7"}, {"up": "9"}]}
SEEDS = {
    moves: [numbered(n, str(m)) for n, game in enumerate(GAMES) for m in game.legal_moves()],
    positions: [numbered(RULES.index(g.rules), json.dumps(g.position())) for g in GAMES]
    + [
        numbered(len(RULES) - 1, json.dumps(SHORT | {"pile": "2", "declared": "9", "turned": True}))
    ],
    rules: [rules_toml(each).encode(code) for each in RULES for code in ("utf-8", "utf-16")],
    records: [write_record(record_of(game)) for game in GAMES if len(game.history) < 25],
}
WORDS = [
    *OPTIONS,
    *[
        "swap",
        "opening",
        "play",
        "cover",
        "add",
        "declare",
        "over",
        "true",
        "false",
        "null",
        "[]",
        "{}",
        "-1",
        "1.5",
    ],
]
WORDS += [
    "pickup",
    "flip",
    "call",
    "ready",
    "pass",
    "try",
    "calling",
    "forced",
    "drawn",
    "known",
    "turned",
    "skips",
    "again",
]


def main():
    target = {parser.__name__: parser for parser in SEEDS}[sys.argv[1]]
    seconds = int(sys.argv[2]) if sys.argv[2:] else 60
    folder = Path(tempfile.mkdtemp(prefix="idiot-fuzz-"))
    (folder / "corpus").mkdir()
    for number, seed in enumerate(SEEDS[target]):
        (folder / "corpus" / str(number)).write_bytes(seed)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in WORDS))
    flags = [f"-max_total_time={seconds}", "-timeout=5", "-rss_limit_mb=2048", "-max_len=8192"]
    flags += [f"-dict={folder / 'words'}", f"-artifact_prefix={folder}/", str(folder / "corpus")]
    atheris.Setup([sys.argv[0], *flags], target)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
