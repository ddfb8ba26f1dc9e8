"""Records, as they are saved and as they come back from editors and e-mail."""

import json
import os
import tracemalloc
from pathlib import Path

import pytest

from idiot import Game, Rules, bots, load_rules
from idiot.engine import PRESETS
from idiot.game import RecordError, game_of, record_of, write_record
from idiot.locales import Words

NAMES = ("Siân", "李 🎩", '"Ann"\n<b>')


def played(rules, moves=10_000):
    game, bot = Game(3, rules, seed=5, dealer=1, names=NAMES), bots.make("lowest", seed=1)
    while game.idiot is None and len(game.history) < moves:
        game.play(bot.choose(game.view(game.turn)))
    return game


def whole(game):
    return game.position(), game.history, game.names, game.rules


@pytest.fixture(scope="module")
def game():
    return played(Rules())


@pytest.fixture
def data(game):
    return json.loads(write_record(record_of(game)))


@pytest.mark.parametrize("moves", [0, 2, 40, 10_000])
@pytest.mark.parametrize("preset", PRESETS)
def test_a_saved_game_opens_where_it_was(tmp_path, preset, moves):
    game = played(Rules.preset(preset), moves)
    game.save(tmp_path / "night.json")
    assert whole(Game.load(str(tmp_path / "night.json"))) == whole(game)
    assert [path.name for path in tmp_path.iterdir()] == ["night.json"]


def test_a_record_keeps_its_bots_faces_hat_and_the_name_of_its_rules(tmp_path, data):
    assert data["bots"] == [None] * 3
    about = {"bots": [None, "lowest", "expert"], "faces": ["owl", None, "cat"]}
    about |= {"hat": "teapot", "rules_name": "Nain’s"}
    game = game_of(json.dumps(data | about).encode())
    assert game.copy().bots == (None, "lowest", "expert")
    game.save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_text()) == data | about


def test_a_called_game_opens_as_over():
    game = game_of(write_record(record_of(played(Rules(), 40))._replace(called=True)))
    assert game.phase == list(game.replay())[-1].phase == "over"
    assert record_of(game.copy()).called


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_an_edited_record_opens_the_same(game, data, encoding):
    for turn in data["moves"]:
        turn["move"] = turn["move"].lower()
    data["start"]["stock"] = data["start"]["stock"].lower()
    text = json.dumps(data, indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert whole(game_of(text.encode(encoding))) == whole(game)


@pytest.mark.parametrize("fence", ["```json\n%s\n```", "\r\n```\r\n%s\r\n``` \r\n"])
def test_a_record_copied_from_a_chat_opens_the_same(game, data, fence):
    assert whole(game_of((fence % json.dumps(data)).encode())) == whole(game)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data["moves"][19].update(move="flip 1"), "move 20: Play the cards in your"),
        (lambda data: data["moves"][4].update(move="zz"), "move 5: 'zz' is not a move"),
        (lambda data: data["moves"][4].update(seat=7), "move 5: There is no seat 7"),
        (lambda data: data["moves"][4].pop("move"), r"`moves`: .*`move` - at `\$\[4\]`"),
        (lambda data: data["moves"].append(data["moves"][-1]), "The game is over"),
        (lambda data: data.update(version=2, moves=None), "newer version"),
        (lambda data: data.update(format="chess"), "not a record of a game of Idiot"),
        (lambda data: data.pop("start"), "`start`"),
        (lambda data: data["names"].pop(), "2 names for 3 seats"),
        (lambda data: data["bots"].pop(), "2 bots for 3 seats"),
        (lambda data: data["rules"].update(two="never"), "two can't be 'never'"),
        (lambda data: data["start"].update(pile="AS AS"), "Too many of AS"),
        (lambda data: data.update(called=True), "was played out"),
    ],
)
def test_a_damaged_record_names_the_cause(data, damage, cause):
    damage(data)
    with pytest.raises(ValueError, match=cause):
        game_of(json.dumps(data).encode())


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"{", b"\xff\xfe{", b"[" * 100_000, b"1" * 5000], ids=lambda d: repr(d[:6])
)
def test_what_is_not_a_record_is_refused(data):
    with pytest.raises(ValueError, match="not a whole game record"):
        game_of(data)


@pytest.mark.parametrize(
    ("text", "english", "welsh"),
    [
        (" ", "That file is empty.", "Mae'r ffeil yn wag."),
        ("Dear Nain,", "isn't a record of a game", "Nid cofnod o gêm"),
        ('{"name": "a recipe"}', "isn't a record of a game", "Nid cofnod o gêm"),
        ('{\n"format": "idiot-record",\n"vers', "truncated", "ar goll neu'n anghywir"),
        ('{"format": "idiot-record", "version": 1}', "has no `moves`", "ar goll neu'n anghywir"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_cause_is_given_in_the_players_language(text, english, welsh, encoding):
    with pytest.raises(RecordError) as refusal:
        game_of(text.encode(encoding))
    for language, words in (("en", english), ("cy", welsh)):
        assert words in Words(language)(f"refused-{refusal.value.code}", **refusal.value.details)


def test_a_game_with_half_an_emoji_in_a_name_is_saved_so_that_it_opens(tmp_path):
    Game(names=["Ann 🎩", "Ben \ud83c"]).save(tmp_path / "night.json")
    assert Game.load(tmp_path / "night.json").names == ("Ann 🎩", "Ben ?")


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "film.json").open("wb") as file:
        file.truncate(2**36)
    with pytest.raises(ValueError, match="5 MB at most"):
        Game.load(tmp_path / "film.json")


@pytest.mark.parametrize(
    "rule", [{"suits_matter": True}, {"ending": "sudden"}, {"powers": {"4": "teleport"}}]
)
def test_a_record_with_an_unknown_rule_is_newer_and_not_damaged(data, rule):
    data["rules"] |= rule
    with pytest.raises(RecordError, match="newer version") as refusal:
        game_of(json.dumps(data).encode())
    assert refusal.value.code == "record_newer"


def test_too_many_moves_are_refused_before_any_is_played(data):
    count = len(data["moves"])
    assert len(game_of(json.dumps(data).encode(), max_moves=count).history) == count
    data["moves"][0]["move"] = "not a move"
    with pytest.raises(RecordError) as refusal:
        game_of(json.dumps(data).encode(), max_moves=count - 1)
    assert refusal.value.code == "too_long_to_review"
    assert refusal.value.details == {"most": count - 1}


@pytest.mark.parametrize("key", [None, "format", "bots", "moves", "names", "rules", "start"])
def test_millions_of_empty_objects_are_refused_without_being_built(data, key):
    junk = "[" + "{}," * 1_600_000 + "{}]"
    text = json.dumps(data | {key: "JUNK"}).replace('"JUNK"', junk) if key else junk
    file = text.encode()
    tracemalloc.start()
    try:
        with pytest.raises(RecordError):
            game_of(file)
        # Building them takes twenty times the file's size.
        assert tracemalloc.get_traced_memory()[1] < 6 * len(file)
    finally:
        tracemalloc.stop()


def test_a_record_with_the_later_house_rules_still_opens():
    game = Game.load(Path(__file__).with_name("released") / "record-1-house-rules.json")
    assert game.rules == load_rules(Path(__file__).with_name("released") / "rules-2.toml")
    assert (game.rules.follows, game.rules.stack_face_up) == ({"J": "J Q"}, "any")
    assert (len(game.history), game.places) == (67, (1, 2, 0))


def test_a_record_with_named_jokers_and_chosen_players_still_opens():
    game = Game.load(Path(__file__).with_name("released") / "record-1-newest-rules.json")
    assert game.rules == load_rules(Path(__file__).with_name("released") / "rules-3.toml")
    assert (game.rules.powers["X"], game.rules.give_to) == ("any_rank", "chosen")
    assert (len(game.history), game.places) == (141, (2, 0, 1))


def test_a_failed_save_leaves_the_old_record(tmp_path, game, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "night.json"
    game.save(path)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match=r"No space left.*night\.json"):
        Game().save(path)
    assert whole(Game.load(path)) == whole(game)
    assert list(tmp_path.iterdir()) == [path]


def test_a_record_of_format_1_still_opens():
    """The files in released/ stand for what players have saved. Never write them again."""
    game = Game.load(Path(__file__).with_name("released") / "record-1.json")
    assert (game.names, game.rules) == (NAMES, Rules.preset("pub"))
    assert (len(game.history), game.idiot) == (104, 0)


def test_a_record_with_bots_jokers_ranks_and_named_players_opens_whole():
    released = Path(__file__).with_name("released")
    game = Game.load(released / "record-1-bots.json")
    assert game.rules == load_rules(released / "rules-3-no-power.toml")
    assert (game.bots, len(game.history), game.places) == ((None, "burner", None), 81, (0, 2, 1))
    assert [str(game.history[n][1]) for n in (11, 38, 69)] == ["seat 0", "X as A", "call A"]
    kept = json.loads((released / "record-1-bots.json").read_text())
    kept["rules"] = Rules().to_dict() | kept["rules"]
    assert kept.items() <= json.loads(write_record(record_of(game))).items()
