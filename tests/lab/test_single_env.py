"""`gymnasium.make("idiot/Idiot-v0")`."""

import subprocess
import sys

import gymnasium
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from idiot import lab


def make(**options):
    return gymnasium.make("idiot/Idiot-v0", **options)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options", [{}, {"players": 4, "rules": "pub", "opponents": "medium", "swap": "easy"}]
)
def test_gymnasiums_checker_accepts_it(options):
    check_env(make(**options).unwrapped)


def test_an_episode_is_that_of_the_vector_environments_first_game():
    env, envs = make(players=3, swap="medium"), lab.vector_env(1, 3, swap="medium")
    rewards = set()
    for seed in range(6):
        (seen, _), (many, _), over = env.reset(seed=seed), envs.reset(seed=seed), False
        while not over:
            assert (env.unwrapped.action_masks() == seen["action_mask"]).all()
            action = seen["action_mask"].nonzero()[0][-1]
            seen, reward, over, truncated, info = env.step(action)
            many, *outcome, _ = envs.step([action])
            assert all((seen[key] == many[key][0]).all() for key in seen)
            assert [reward, over, truncated] == [each[0] for each in outcome]
        assert env.unwrapped.game.idiot == info["idiot"]
        assert reward == -(info["idiot"] == info["seat"])
        rewards.add(reward)
    assert rewards == {0, -1}
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_an_illegal_action_forfeits_the_game_or_is_refused():
    env, strict = make(), make(strict=True, render_mode="ansi")
    env.reset(seed=1)
    _, reward, over, _, info = env.step(0)
    assert (reward, over) == (-1, True)
    assert info["illegal"].startswith("The learner can't take action 0. Use 2 (ready), ")
    strict.reset(seed=1)
    before = strict.render()
    for action in 0, -1, 289:
        with pytest.raises(ValueError, match=f"can't take action {action}"):
            strict.step(action)
    assert strict.render() == before
    strict.step(2)
    assert strict.render() != before


def test_self_play_is_left_to_the_vector_environment():
    with pytest.raises(ValueError, match=r"use lab\.vector_env"):
        make(opponents=None)


def test_gymnasium_can_import_it_and_python_ends_quietly():
    program = "import gymnasium; env = gymnasium.make('idiot.lab:idiot/Idiot-v0'); env.reset()"
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
