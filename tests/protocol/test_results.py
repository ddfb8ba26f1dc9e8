"""What a device copies of its finished games, and dealing one of them again."""

import json

import pytest

from idiot import bots
from idiot.game import game_of
from tests.serving import play_on, refusal

NEARLY_OUT = {"seats": [{"hand": "K A"}, {"hand": "3 4 5"}]}
SHORT = {"preset": "palace", "stacks": 1, "jokers": 1}


def own_games(server, client, **asked):
    return server.post(f"api/rooms/{client.code}/games", token=client.token, **asked)


def seated(server, position, *players):
    room = server.room_at(position, players)
    return [server.connect(room.code, token) for token in room.tokens.values()]


def places(server, client):
    [own] = own_games(server, client)["games"]
    return own["game"]["places"]


def go_out(ann):
    for card in "KA":
        ann.sees(lambda view: view["moves"])
        ann.move(card)


@pytest.mark.parametrize(
    ("levels", "counted"),
    [(["beginner", "expert"], "beginner"), (["tactician", "beginner", "tactician"], "beginner")],
)
def test_a_bot_counts_as_the_weakest_level_that_it_had(server, levels, counted):
    [ann] = seated(server, NEARLY_OUT, "Ann", f"bot:{levels[0]}")
    for level in levels[1:]:
        ann.do("set_bot", player=ann.room["seats"][1], bot=level)
    go_out(ann)
    [own] = own_games(server, ann)["games"]
    assert [place["level"] for place in own["game"]["places"]] == [None, counted]
    assert own["record"]["bots"] == [None, counted]


@pytest.mark.parametrize("help", [None, "hint", "undo"])
def test_a_game_with_a_hint_or_an_undo_is_marked(server, help):
    [ann] = seated(server, NEARLY_OUT, "Ann", "bot:lowest")
    if help == "hint":
        server.post(f"api/rooms/{ann.code}/hint", token=ann.token)
    if help == "undo":
        ann.move("A")
        ann.sees(lambda view: view["moves"])
        ann.do("undo")
    go_out(ann)
    assert [place["helped"] for place in places(server, ann)] == [bool(help), False]


def test_a_game_that_only_bots_are_in_is_finished_unless_somebody_is_watching(start):
    position = {"seats": [{"hand": "K"}, {"hand": "A"}, {"hand": "3 4"}, {"hand": "5 6"}]}
    with start(bot_delay=1000) as server:
        ann, ben = seated(server, position, "Ann", "Ben", "bot:lowest", "bot:lowest")
        ann.move("K")
        ben.settle()
        ben.move("A")
        assert own_games(server, ann, finish=True)["games"] == []
        ben.close()
        ann.until(lambda state: state["room"]["players"][1]["away"])
        assert own_games(server, ann)["games"] == []
        [own] = own_games(server, ann, finish=True)["games"]
        assert [place["name"] for place in own["game"]["places"][:2]] == ["Ann", "Ben"]


def test_a_token_gets_its_own_games_even_after_leaving_and_nobody_elses(server):
    ann, ben = seated(server, {"seats": [{"hand": "K"}, {"hand": "3"}]}, "Ann", "Ben")
    cai = server.join(ann.code, "Cai")
    ann.move("K")
    own = ben.state["you"]
    ann.do("remove", player=own[0])
    assert [game["yours"] for game in own_games(server, ben)["games"]] == [own]
    assert own_games(server, ben, after=1)["games"] == []
    nothing = {"games": [], "struck": [], "names": {}, "daily": None}
    assert own_games(server, cai) == nothing | {"through": 1, "finished": 1}


def test_a_record_says_who_played_and_its_review_goes_by_that(server):
    ann = server.host(face="owl", bots=["beginner"], rules=SHORT, rules_name="Nain’s")
    ann.do("start")
    play_on(ann)
    [own] = own_games(server, ann)["games"]
    record, file = own["record"], json.dumps(own["record"])
    about = {"bots": [None, "beginner"], "faces": ["owl", ann.room["players"][1]["face"]]}
    about |= {"hat": ann.room["board"][0]["hat"], "rules_name": "Nain’s"}
    replay = server.http.post("api/records/replay", content=file).json()
    assert {key: record[key] for key in about} == {key: replay[key] for key in about} == about


@pytest.mark.not_in_worker
def test_a_review_goes_by_the_records_bots(server):
    seats = [{"hand": "4 K 9", "down": "7"}, {"hand": "5 Q 8", "down": "J"}]
    [ann] = seated(server, {"pile": "3", "seats": seats}, "Ann", "bot:beginner")
    play_on(ann)
    record = own_games(server, ann)["games"][0]["record"]
    file = json.dumps(record | {"moves": record["moves"][:1]})
    plain, told, equals = (
        server.http.post(f"api/records/review{query}", content=file).json()
        for query in ("", "?opponents=person,beginner", "?opponents=person,person")
    )
    assert plain == told != equals
    played = game_of(file.encode())
    assert bots.review(played) == bots.review(played, opponents=[None, "beginner"])
    assert bots.review(played) != bots.review(played, opponents=[None, None])


def test_a_deal_is_dealt_again_with_its_cards_seat_dealer_and_bots(server):
    ann = server.host(bots=["lowest", "beginner"], rules=SHORT)
    mine, *others = (player["id"] for player in ann.room["players"])
    ann.do("order", players=[others[0], mine, others[1]])
    ann.do("start")
    play_on(ann)
    [first] = own_games(server, ann)["games"]

    asked = {"deal": first["game"]["deal"], "seat": 1, "rules": SHORT}
    ben = server.host("Ben", bots=["lowest", "beginner"], **asked)
    ben.do("start")
    assert not ben.room["hints"]
    assert ben.refusal("add_bot", bot="expert") == "daily_fixed"
    play_on(ben)
    [again] = own_games(server, ben)["games"]
    for key in "start", "bots", "rules":
        assert again["record"][key] == first["record"][key]

    deal = asked["deal"]
    for wrong in {"deal": deal[:-1]}, {"deal": "z" + deal[1:]}, {"seat": 3}, {"rules": {}}:
        body = {"name": "Cai", "bots": ["lowest", "beginner"], **asked, **wrong}
        assert refusal(server.http.post("api/rooms", json=body)) == (400, "bad_deal")


def test_the_games_of_a_daily_deal_come_with_its_date(server):
    assert own_games(server, server.host(daily="2026-02-28"))["daily"] == "2026-02-28"


def test_a_daily_deal_needs_a_date_that_exists(server):
    answer = server.http.post("api/rooms", json={"name": "Ann", "daily": "2026-02-30"})
    assert refusal(answer) == (400, "malformed")


def test_a_room_that_has_had_a_guest_is_never_solo_again(server):
    ann = server.host(bots=["lowest"])

    def status():
        return server.post(f"api/rooms/{ann.code}/status", token=ann.token)

    assert (status()["solo"], status()["bots"], status()["you"]) == (
        True,
        ["lowest"],
        {"p1": "Ann"},
    )
    ben = server.join(ann.code, "Ben")
    ann.do("remove", player=ben.state["you"][0])
    assert not status()["solo"]
