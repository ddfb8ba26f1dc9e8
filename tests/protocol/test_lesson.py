"""The guided game is a true game, which teaches each rule and leads nowhere else."""

from itertools import pairwise, product

import pytest

from idiot.locales import LANGUAGES, Words
from idiot.service.lesson import SCRIPT


def played_through(server, flips=(1, 1, 1)):
    """The learner's moves, and every answer."""
    moves, answers, places = [], [server.post("api/lesson")], iter(flips)
    while move := answers[-1]["move"]:
        assert move in answers[-1]["frames"][-1]["view"]["moves"]
        moves.append(f"flip {next(places)}" if move.startswith("flip") else move)
        answers.append(server.post("api/lesson", moves=moves))
    return moves, answers


def events_of(answer):
    return [event for frame in answer["frames"] for event in frame["events"]]


def test_each_topic_shows_its_rule_at_work(server):
    _, answers = played_through(server)
    follows = {a["topic"]: events_of(b) for a, b in pairwise(answers)}
    shown = {
        "beat": {"type": "play", "seat": 0, "count": 1},
        "pickup": {"type": "pickup", "seat": 0},
        "several": {"type": "play", "seat": 0, "count": 2},
        "cover": {"type": "play", "seat": 0, "how": "cover"},
        "ten": {"type": "burn", "seat": 0, "how": "power", "rank": "10"},
        "four": {"type": "burn", "seat": 0, "how": "run", "rank": "8"},
        "sixes": {"type": "burn", "seat": 0, "how": "run", "rank": "6", "count": 3},
        "match": {"type": "play", "seat": 0, "how": "match"},
        "last-match": {"type": "play", "seat": 0, "count": 4, "face_up": 3},
        "flip": {"type": "flip", "seat": 1, "how": "misses"},
        "finish": {"type": "flip", "seat": 0, "how": "fits"},
    }
    for topic, wanted in shown.items():
        assert any(wanted.items() <= event.items() for event in follows[topic]), topic
    bots_draws = [e for a in answers for e in events_of(a) if e["type"] == "draw" and e["seat"]]
    assert bots_draws and not any("cards" in event for event in bots_draws)


def test_the_bot_gets_the_hat_whichever_cards_are_flipped(server):
    for flips in product((1, 2, 3), (1, 2), (1,)):
        _, answers = played_through(server, flips)
        assert (answers[-1]["topic"], answers[-1]["frames"][-1]["view"]["idiot"]) == (None, 1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_is_worded(language):
    for step in SCRIPT:
        watched = step.reply or step.move.startswith("flip")
        for part in ("", ".text", *[".done"] * bool(watched)):
            assert Words(language)(f"lesson-{step.topic}{part}", bot="Rufus")


def test_no_other_game_can_be_had_from_it(server):
    def refusal(**body):
        return server.http.post("api/lesson", json=body).json()["code"]

    moves, _ = played_through(server)
    assert refusal(moves=["ready"]) == "not_in_lesson"
    assert refusal(moves=[*moves[:6], "7"]) == "not_in_lesson"
    assert refusal(moves=[*moves, "pickup"]) == "not_in_lesson"
    assert refusal(moves=[*moves[:3], "6"]) == "too_low"
    assert refusal(moves=["dance"]) == "unreadable"
    assert refusal(moves="ready") == "malformed"
    elsewhere = {"seats": [{"hand": "A"}, {"hand": "3"}]}
    assert server.post("api/lesson", position=elsewhere) == server.post("api/lesson")
