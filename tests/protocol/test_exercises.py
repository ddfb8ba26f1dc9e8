"""Lessons, puzzles and second tries, played through their one route."""

from datetime import date

import pytest

from idiot import Game, Rules, puzzles
from idiot.puzzles.lessons import LESSONS
from idiot.service import exercises, limits
from tests.positions import ranks


class Playing:
    def __init__(self, server, exercise):
        self.server, self.exercise, self.moves, self.answers = server, exercise, [], []
        self.ask()

    def ask(self, **step):
        self.now = self.server.post(
            "api/exercises", exercise=self.exercise, moves=self.moves, **step
        )
        self.answers.append(self.now)
        self.moves += filter(None, [self.now["made"]])
        return self

    def play(self, move):
        """Make a move, and then let the others move until the player must choose again."""
        self.ask(move=move)
        while not (self.now["over"] or self.now["view"]["must_choose"]):
            self.ask(advance=True)
        return self

    def watch(self):
        while not self.now["over"]:
            self.ask(advance=True)
        return self

    def moves_of(self, seat):
        return [ranks(turn["move"]) for turn in self.moves if turn["seat"] == seat]


def retry(game, seat=0, bots=None):
    players, rules = len(game.names), game.rules.to_dict()
    bots = bots or [None] * players
    return {"position": game.position(), "rules": rules, "seat": seat, "bots": bots}


def test_the_list_has_every_lesson_and_puzzle(server):
    listed = server.http.get("api/exercises").json()
    assert listed["lessons"] == list(LESSONS)
    assert [id for grade in listed["grades"] for id in grade] == [p.id for p in puzzles.ALL]


def test_a_dates_puzzle_is_solved_by_its_advice_against_the_longest_defence(server):
    for day in (date(2027, 3, n) for n in (1, 2, 3, 4)):
        puzzle, playing = puzzles.for_day(day), Playing(server, day.isoformat())
        assert playing.now["id"] == puzzle.id
        for left in range(puzzle.moves, 0, -1):
            assert (playing.now["verdict"], playing.now["advice"]["moves"]) == (None, left)
            playing.play(playing.now["advice"]["move"]["text"])
        assert (playing.now["verdict"], playing.now["view"]["idiot"]) == ("met", 1)


def test_a_wrong_move_is_known_at_once_and_then_shown_failing(server):
    playing = Playing(server, "leading").ask(move="A")
    assert (playing.now["verdict"], playing.now["over"]) == ("missed", False)
    assert playing.watch().now["view"]["idiot"] == 0


@pytest.mark.parametrize("lesson", LESSONS)
def test_giving_up_shows_the_answer(server, lesson):
    assert Playing(server, lesson).watch().now["verdict"] == "met"


def test_a_slower_way_out_is_accepted(server, monkeypatch):
    position = {"seats": [{"hand": "A A"}, {"hand": "3 4 5"}]}
    monkeypatch.setitem(exercises._POSITIONS, "slow", position)
    playing = Playing(server, "slow")
    assert playing.now["advice"]["moves"] == 1
    assert playing.play("A").now["verdict"] is None
    assert playing.play("A").now["verdict"] == "met"


def test_the_face_up_cards_are_judged_at_ready(server):
    assert Playing(server, "face-up").play("ready").now["verdict"] == "missed"
    playing = Playing(server, "face-up").play("swap 5 3").play("swap A 5").play("swap Q 4")
    assert playing.now["verdict"] is None
    assert playing.play("ready").now["verdict"] == "met"


def test_a_second_try_shows_only_the_players_cards_from_the_swap_on(server):
    game = Game(3, Rules(stacks=1, jump_in=True), seed=2)
    playing = Playing(server, retry(game, 1, ["lowest", None, "tactician"]))
    while playing.now["view"]["move_count"] < 12:
        moves = playing.now["view"]["moves"]
        playing.play("ready" if "ready" in moves else moves[0])
    assert playing.moves_of(0) and playing.moves_of(2)
    for answer in playing.answers[1:]:
        game.play(answer["made"]["move"], answer["made"]["seat"])
        assert answer["view"] == game.view(1).to_dict()
        assert answer["events"] == [e.to_dict() for e in game.events(1, len(game.history) - 1)]
        assert answer["advice"] is None


@pytest.mark.parametrize(("move", "verdict"), [("4 4", "met"), ("4", "missed")])
def test_a_second_try_ends_when_the_player_is_out_or_the_idiot(server, move, verdict):
    game = Game.from_position({"seats": [{"hand": "4 4"}, {"hand": "8"}, {"hand": "9"}]})
    now = Playing(server, retry(game, 0, ["lowest"] * 3)).play(move).now
    assert (now["verdict"], now["over"]) == (verdict, True)


@pytest.mark.parametrize(("level", "reply"), [("lowest", "4"), (None, "9"), ("newer", "9")])
def test_a_bot_plays_at_its_level_and_hard_plays_for_a_person(server, level, reply):
    seats = [{"hand": "3", "up": "7 7"}, {"hand": "4 9", "up": "K"}]
    playing = Playing(server, retry(Game.from_position({"seats": seats}), 0, [None, level]))
    assert playing.play("3").moves_of(1) == [reply]


def test_bad_requests_are_refused(server):
    def refusal(exercise="pairs", **body):
        return server.http.post("api/exercises", json={"exercise": exercise, **body}).json()["code"]

    sound = retry(Game(seed=1))
    assert refusal("2027-02-30") == refusal("") == "no_exercise"
    assert refusal(move="dance") == "unreadable"
    assert refusal(moves=[{"seat": 1, "move": "K"}]) == "not_your_turn"
    assert refusal(moves=[{"seat": 9, "move": "K"}]) == "no_such_seat"
    assert refusal("face-up", moves=[{"seat": 0, "move": "ready"}], advance=True) == "game_over"
    too_many = [{"seat": 0, "move": "dance"}] * (limits.LONGEST_EXERCISE + 1)
    assert refusal(moves=too_many) == "exercise_too_long"
    assert refusal(moves=too_many * 3) == "too_large"
    assert refusal(sound | {"seat": 2}) == "no_such_seat"
    assert refusal(sound | {"rules": {"colour": 1}}) == "unknown_option"
    for damage in {"position": {"seats": 3}}, {"bots": [None]}:
        assert refusal(sound | damage) == "malformed"
    crowded = {"seats": [{"hand": "3 4", "down": "5 6 7 8 9 J Q K A " * 4}, {"hand": "3"}]}
    assert refusal(sound | {"position": crowded, "seat": 1}, advance=True) == "malformed"
    assert refusal(sound, advance=True) == refusal(7) == "malformed"
