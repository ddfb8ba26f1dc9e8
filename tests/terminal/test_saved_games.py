"""Saving, listing and resuming, and what the first release left on disk."""

import json
import re
import shutil
from pathlib import Path

import pytest

from idiot import Game, Rules
from tests.positions import position
from tests.terminal.driving import games_in

RELEASED = Path(__file__).with_name("released")


def kept_game(name="saved-game-1.json"):
    """The kept file as it is saved now: with its bots, and with newer rules at their defaults."""
    kept = json.loads((RELEASED / name).read_text())
    return kept | {"rules": Rules().to_dict() | kept["rules"], "bots": kept["night"]["bots"]}


def test_a_game_saved_by_the_first_release_goes_on_and_is_saved_whole(idiot, tmp_path):
    path = shutil.copy(RELEASED / "saved-game-1.json", tmp_path)
    kept = kept_game()
    printed = idiot("play", "--resume", path, "--plain", typed=["table", "board"])
    assert "Your hand: a 7, a 9.\n" in printed
    assert "Siân wears a hat. Times the idiot: 1." in printed
    assert json.loads(Path(path).read_text()) == kept
    idiot("play", "--resume", path, typed=["undo", "redo", "pickup"])
    after = json.loads(Path(path).read_text())
    assert after["night"] == kept["night"]
    assert after["moves"][: len(kept["moves"]) + 1] == [
        *kept["moves"],
        {"seat": 0, "move": "pickup"},
    ]


def test_a_night_against_the_ladders_characters_opens_and_is_saved_whole(idiot, tmp_path):
    path = shutil.copy(RELEASED / "saved-game-1-bots.json", tmp_path)
    printed = idiot("play", "--resume", path, "--plain")
    assert "Siân wears a hat. Times the idiot: 2." in printed
    assert json.loads(Path(path).read_text()) == kept_game("saved-game-1-bots.json")
    assert Game.load(path).bots == (None, "hoarder", "counter")


@pytest.mark.parametrize(
    ("recorded", "seated"),
    [
        (["expert", None, "tactician"], ["expert", None, "tactician"]),
        (["burner", None, None], ["burner", None, "lowest"]),
        ([None, None, None], [None, "lowest", "lowest"]),
        (["lowest", "hoarder", "random"], [None, "hoarder", "random"]),
        (["from a later version", "burner", None], ["lowest", "burner", None]),
    ],
)
def test_a_record_from_elsewhere_goes_on_against_its_own_bots(idiot, tmp_path, recorded, seated):
    path = tmp_path / "elsewhere.json"
    position("4 5", "6 7", "8 9", turn=seated.index(None)).save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"bots": recorded}))
    idiot("play", "--resume", path)
    assert list(Game.load(*games_in(tmp_path)).bots) == seated


@pytest.mark.parametrize("made_earlier", [False, True])
def test_no_other_user_can_read_a_saved_game(idiot, tmp_path, made_earlier):
    if made_earlier:
        (tmp_path / "idiot").mkdir(mode=0o755)
    idiot("play")
    [game] = games_in(tmp_path)
    assert game.parent.parent.stat().st_mode & 0o777 == 0o700


def test_a_seed_fixes_every_deal_whichever_bots_play(idiot, tmp_path):
    for bots in "beginner,random", "easy,easy":
        idiot("play", "--bots", bots, "--seed", 5, typed=["afresh", "afresh"])
    starts = [json.loads(path.read_text())["start"] for path in games_in(tmp_path)]
    dealt = [{"stock": start["stock"], "seats": start["seats"]} for start in starts]
    assert dealt[:3] == dealt[3:] and dealt[0] != dealt[1] != dealt[2]
    assert dealt[0] == json.loads((RELEASED / "deals-of-seed-5.json").read_text())[0]


def test_the_pause_changes_no_move(idiot, tmp_path):
    typed = ["ready", *["", "yes", "pickup"] * 8]
    for pause in 0, 0.002:
        idiot("play", "--seed", 3, "--rules", "pub", "--bots", 4, "--bot-delay", pause, typed=typed)
    quick, slow = map(Game.load, games_in(tmp_path))
    assert quick.history == slow.history
    assert len(quick.history) > 20


def test_save_saves_and_plays_on(idiot, saved):
    path = saved(position("4 K A", "5 5 3"))
    printed = idiot("play", "--resume", path, typed=["save", "4"])
    assert printed.index(f"Play on!\n{path}") < printed.index("Ann plays a 4.")


def test_games_are_listed_by_date_and_players_and_opened_by_number(idiot, tmp_path):
    assert "no saved game" in idiot("games")
    idiot("play", "--name", "Cai", "--bots", 1, typed=["ready"])
    idiot("play", "--name", "Dee", "--name", "Eli")
    listed = idiot("games")
    date = r"\d{4}-\d\d-\d\d \d\d:\d\d"
    assert re.search(rf"1  {date} +Dee, Eli. Not finished. *\n2  {date} +Cai, Rufus", listed)
    assert "Cai is ready." in idiot("replay", 2)
    assert "Cai, your hand" in idiot("play", "--resume", 2)
    assert "no saved game number 3" in idiot("review", 3, status=2)
    games_in(tmp_path)[0].write_text("{")
    assert "can't be read" in idiot("play", typed=["games"])


def test_a_night_keeps_its_idiots_when_the_bots_change(idiot, saved, tmp_path):
    path = saved(position("4 5", "K", "/", turn=1))
    idiot(
        "play",
        "--resume",
        path,
        typed=["remove Ann", "remove Ben", "add a hard bot", "rules pub", ""],
    )
    [second] = games_in(tmp_path)
    night = json.loads(second.read_text())["night"]
    assert night["bots"] == [None, "lowest", "expert"]
    assert [seat for seat, _ in night["idiots"]] == [0]
    assert Game.load(second).rules.jump_in
    assert Game.load(path).idiot == 0


def test_no_hat_comes_twice_in_eight_games(idiot, saved):
    path = saved(position("K", "4"))
    hats = ["jester", "dunce", "propeller", "viking", "chicken", "teapot", "pirate"]
    game = json.loads(path.read_text())
    game["night"]["idiots"] = [[0, hat] for hat in hats]
    path.write_text(json.dumps(game))
    assert "Ben wears the wizard's hat." in idiot("play", "--resume", path, "--plain", typed=["k"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_saved_game_that_an_editor_has_saved_again_keeps_its_night(idiot, tmp_path, encoding):
    kept = kept_game()
    path = tmp_path / "edited.json"
    path.write_text(json.dumps(kept, indent=2, ensure_ascii=False), encoding, newline="\r\n")
    idiot("play", "--resume", path)
    assert json.loads(path.read_text()) == kept


def test_a_game_that_was_called_or_has_a_damaged_night(idiot, saved):
    path = saved(position("4 5", "K"))
    game = json.loads(path.read_text())
    path.write_text(json.dumps(game | {"called": True}))
    assert "Ann is the idiot!" in idiot("play", "--resume", path)
    assert Game.load(path).idiot == 0
    for bots, cause in ([None], "the seats are not"), (["lowest"] * 2, "no seat is a person's"):
        path.write_text(json.dumps(game | {"night": {"bots": bots}}))
        assert cause in idiot("play", "--resume", path, status=2)
        assert "Ann. Hand: a 4, a 5." in idiot("replay", path, "--plain")
