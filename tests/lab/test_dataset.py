"""`lab.dataset`: a folder of records as arrays."""

import pytest

from idiot import Game, lab
from tests.positions import play, position


def test_each_row_is_what_the_environment_showed_for_that_move(tmp_path):
    lab.simulate(["easy", "medium", "beginner"], 11, rules="pub", seed=1, save_games=tmp_path)
    data, mediums = lab.dataset(tmp_path), lab.dataset(tmp_path, name="medium")
    games = [Game.load(tmp_path / f"seed-1-game-{number}.json") for number in range(1, 12)]
    assert {len(rows) for rows in data.values()} == {sum(len(game.history) for game in games)}
    table = lab.env(3, "pub")
    for number in 1, 10:
        game, rows = games[number], (data["game"] == number).nonzero()[0]
        table.reset(options={"position": next(game.replay()).position()})
        for row, (seat, move) in zip(rows, game.history, strict=True):
            for key, seen in table.observe(f"player_{seat}").items():
                assert (data[key][row] == seen).all()
                assert data[key].dtype == seen.dtype
            assert (data["action"][row], data["seat"][row]) == (table.action(move), seat)
            assert data["outcome"][row] == -(seat == game.idiot)
            table.step(data["action"][row])
    named = [
        games[n].names[seat] == "medium" for n, seat in zip(data["game"], data["seat"], strict=True)
    ]
    assert all((mediums[key] == data[key][named]).all() for key in data)


def test_a_bad_folder_names_its_cause(tmp_path):
    def refusal(folder=tmp_path, name=None):
        with pytest.raises(ValueError) as refused:
            lab.dataset(folder, name)
        return str(refused.value)

    assert "no folder" in refusal(tmp_path / "nowhere")
    assert "no records" in refusal()
    lab.simulate(["easy", "medium"], 1, seed=1, save_games=tmp_path)
    assert "try ['easy', 'medium']" in refusal(name="lowest")
    lab.simulate(["easy", "medium"], 1, rules="pub", seed=2, save_games=tmp_path)
    assert "seed-2-game-1.json has other rules" in refusal()
    Game().save(tmp_path / "begun.json")
    assert "begun.json is a game that did not finish" in refusal()
    (tmp_path / "a.json").write_text("{}")
    assert "a.json: This is not a whole game record" in refusal()


def test_a_flip_that_has_no_action_is_refused(tmp_path):
    game = position("/ / 3 4 5 6 7 8", "K", pile="9", stack_face_up="own")
    play(game, "flip 6", "K")
    game.save(tmp_path / "deep.json")
    with pytest.raises(ValueError, match=r"deep\.json: These rules have no action for flip 6"):
        lab.dataset(tmp_path)
