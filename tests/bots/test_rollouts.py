"""`bots.rollouts`."""

from random import Random

import pytest

from idiot import Game, Move, Rules, bots
from idiot.bots.kernel import layout
from tests.positions import position, random_rules


def test_a_sure_thing_is_sure():
    game = position("4S KS", "/ 9H", pile="3C")
    shares = {str(move): share for move, share in bots.rollouts(game.view(0), 10).items()}
    assert shares == {"4S": 1, "KS": 0, "pickup": 1}


def test_the_unseen_cards_are_dealt_evenly():
    # The 9 loses just when the ace is the one in the hand. `expert` would think that likelier.
    view = position("9 K", "A / / 3", pile="5").view(0)
    [share] = bots.rollouts(view, 100_000, moves=["9"]).values()
    assert share == pytest.approx(0.5, abs=0.005)


def test_it_works_from_the_view_alone_under_any_rules():
    random, easy = Random(1), bots.make("beginner", 0)
    for players in 2, 2, 3, 3, 4, 5, 9:
        game = Game(players, random_rules(random, players), seed=1)
        while game.idiot is None and len(game.history) < 60:
            view = game.view(game.turn)
            if len(game.history) % 6 == 0:
                policy = [random.choice(bots.LADDER[:-1]) for _ in range(players)]
                shares = bots.rollouts(view, 2, policy)
                assert tuple(shares) == view.moves
                assert set(shares.values()) <= {0, 0.5, 1}
                assert bots.rollouts(Game.from_view(view).view(view.seat), 2, policy) == shares
            game.play(easy.choose(view))


def test_each_seat_plays_by_its_policy():
    view = Game(seed=1).view(0)

    def share(*policy):
        return bots.rollouts(view, 500, policy, moves=["ready"])[Move.parse("ready")]

    assert share("counter", "beginner") < share("medium", "easy") < share("easy", "medium")


def test_a_seed_fixes_the_deals_which_every_move_shares(monkeypatch):
    game = Game(rules=Rules(swap=False, opening="left"), seed=2)
    view = game.view(game.turn)
    shares = bots.rollouts(view, 50, "beginner")
    assert shares != bots.rollouts(view, 50, "beginner", seed=1)
    last = view.moves[-1]
    assert bots.rollouts(view, 50, "beginner", moves=[last]) == {last: shares[last]}
    monkeypatch.setattr(layout, "MOST_MOVES", 2)
    assert len(shares) > 2
    assert bots.rollouts(view, 50, "beginner") == shares


def test_a_last_joker_that_waits_for_its_rank_is_not_yet_safe():
    game = position(
        "/ / X", "5", pile="4", jokers=1, powers={"X": "any_rank"}, finish_on_power=False
    )
    game.play("flip 1")
    shares = bots.rollouts(game.view(0), 1, moves=["call 9", "call 2"])
    assert list(shares.values()) == [0, 1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"view": Game()}, "must be a View"),
        ({"view": Game().view(None)}, "no legal move"),
        ({"deals": 0}, "deals must be"),
        ({"deals": True}, "deals must be"),
        ({"policy": "esay"}, "Did you mean 'easy'"),
        ({"policy": ["easy"]}, "each of the 2 seats"),
        ({"moves": "ready"}, "a list of moves"),
        ({"moves": ["pickup"]}, "[Ss]wap"),
    ],
)
def test_a_bad_call_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        bots.rollouts(**{"view": Game().view(0)} | options)
