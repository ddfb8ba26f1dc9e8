"""`idiot replay` and `idiot review`."""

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
    assert "Player 2: the costliest moves\nNo move was clearly a mistake." in printed
    assert re.search("Player 1 +▁+█+ ", printed)
    assert "Player 1:" not in idiot("review", tmp_path / "lost.json", "--name", "player 2")
    assert "Player 3" in idiot("review", tmp_path / "lost.json", "--name", "Zoe", status=2)


def test_a_review_shows_the_face_up_cards_that_a_move_came_from(idiot, tmp_path):
    game = position("/ A", "K K", pile="4")
    play(game, "pickup", "K K")
    game.save(tmp_path / "lost.json")
    assert "\nFace up: an ace. On top of the pile: a 4." in idiot("review", tmp_path / "lost.json")
