"""`idiot replay` and `idiot review`."""

import json
import re

from idiot import Game
from tests.positions import play, position


def short_game(tmp_path):
    start = position("5H 9S / / KD", "7C 8D / / 3C").position()
    game = Game.from_position(start, names=["Ann", "Ben"])
    play(game, "5", "7", "9", "pickup", "flip 1")
    game.save(tmp_path / "short.json")
    return tmp_path / "short.json"


def test_a_replay_steps_both_ways_with_every_card_shown(terminal, tmp_path):
    replay = terminal("replay", short_game(tmp_path))
    assert re.search("Ben +7♣ 8♦ +3♣", replay.prompt())
    assert "Ann plays a 5." in replay.ask("")
    assert "Ben picks up 3 cards." in replay.ask("4")
    assert "Move 3 of 5" in replay.ask("back")
    assert "Ben is the idiot!" in replay.ask("999")
    replay.type("q")
    assert replay.end() == 0


def test_without_input_a_replay_tells_the_whole_game(idiot, tmp_path):
    printed = idiot("replay", short_game(tmp_path), "--plain")
    assert "Ben. Hand: a 7, an 8. Face up: none. Face down: a 3." in printed
    told = ["plays a 5", "plays a 7", "plays a 9", "picks up", "flips a king", "is the idiot"]
    assert re.findall("|".join(told), printed) == told


def test_the_latest_game_is_replayed_by_default(idiot):
    idiot("play", "--name", "Cai", typed=["ready"])
    printed = idiot("replay")
    assert "Cai is ready." in printed
    assert "The record stops here" in printed


def test_a_damaged_record_is_refused_at_its_move(idiot, tmp_path):
    path = short_game(tmp_path)
    path.write_text(path.read_text().replace('"move": "9S"', '"move": "4S"'))
    assert "damaged at move 3" in idiot("replay", path, status=2)


def test_a_review_names_the_move_that_lost_the_game(idiot, tmp_path):
    game = position("A", "K K", "/", pile="4")
    play(game, "pickup", "K K")
    game.save(tmp_path / "lost.json")
    printed = idiot("review", tmp_path / "lost.json")
    mistake = "Move 1: “pickup” left a 100% chance of the hat. “A” would have left 0%."
    assert f"Player 1: the costliest moves\n{mistake}\nIn the hand: an ace." in printed
    assert "That leaves you with no cards" in printed
    assert "Player 2: the costliest moves\nNo move was clearly a mistake." in printed
    assert re.search("Player 1 +▁+█+ ", printed)
    assert "Player 1:" not in idiot("review", tmp_path / "lost.json", "--name", "player 2")
    assert "Player 3" in idiot("review", tmp_path / "lost.json", "--name", "Zoe", status=2)


def test_a_review_shows_the_face_up_cards_that_a_move_came_from(idiot, tmp_path):
    game = position("/ A", "K K", pile="4")
    play(game, "pickup", "K K")
    game.save(tmp_path / "lost.json")
    assert "\nFace up: an ace. On top of the pile: a 4." in idiot("review", tmp_path / "lost.json")


def test_a_replay_gives_a_hint_for_any_move(idiot, tmp_path):
    game = position("4 A", "5 K", pile="3")
    play(game, "4", "5", "pickup")
    game.save(tmp_path / "lost.json")
    printed = idiot("replay", tmp_path / "lost.json", "--plain", typed=["hint 3", "quit"])
    assert "A hint for Player 1, who moves next:\nThe coach would play: A\n" in printed
    assert "In the game, Player 1 chose: pickup" in printed


def test_a_folder_is_summed_up_by_kind_of_mistake(idiot, tmp_path):
    folder = tmp_path / "losses"
    folder.mkdir()
    assert "no game record" in idiot("review", folder, status=2)
    for name, hand, first in ("a", "A", "pickup"), ("b", "Q", "pickup"), ("c", "5 5", "5"):
        game = position(hand, "K K", pile="4")
        play(game, first, "K K")
        game.save(folder / f"{name}.json")
    (folder / "notes.json").write_text("{}")
    printed = idiot("review", folder)
    assert "Player 1: the costliest moves of 3 games\nPicked up, where another" in printed
    assert "Times: 2. Cost: 2.00 hats. Worst: move 1 of" in printed
    data = json.loads(idiot("review", folder, "--json"))
    [player] = data["players"]
    assert [(kind["kind"], kind["mistakes"]) for kind in player["kinds"]] == [
        ("picked_up", 2),
        ("too_few", 1),
    ]
    assert data["games"][2]["mistakes"][0]["better"]["move"].count("5") == 2
    assert json.loads(idiot("review", folder / "c.json", "--json"))["games"][0]["seats"] == [0, 1]
