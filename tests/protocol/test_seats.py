"""Who owns a room and a seat, and how a seat gets to another device."""

import pytest

from idiot.service import limits
from tests.serving import refusal

THREE = {"seats": [{"hand": "4 5"}, {"hand": "6 7"}, {"hand": "8 9"}]}


def table(server, players=("Ann", "Ben", "Cai"), turn=2):
    room = server.room_at({**THREE, "turn": turn}, players)
    return [server.connect(room.code, token) for token in dict.fromkeys(room.tokens.values())]


def drop_out(client, witness):
    witness.settle()
    client.close()
    witness.until(lambda s: any(p["away"] for p in s["room"]["players"] if p["id"] == client.me))


def claim(server, client):
    token = server.post(f"api/rooms/{client.code}/claim", player=client.me)["token"]
    return server.connect(client.code, token)


def approve(host, claimant):
    host.do("answer_claim", claim=claimant.room["claims"][-1]["id"], approve=True)
    claimant.until(lambda state: state["you"])


def goodbye(client):
    assert client.closed() == (4410, "removed")
    return client.messages("refused")[-1]["args"]["why"]


def test_a_borrowed_role_cannot_be_used_against_the_owner(start):
    with start(host_grace=0.05) as server:
        ann, ben, cai = table(server)
        ann.close()
        ben.until(lambda state: state["room"]["host"] == ben.me)
        assert ben.refusal("remove", player=ann.me) == "not_owner"
        assert ben.refusal("rename", player=ann.me, name="Poo") == "not_owner"
        assert ben.refusal("sit_out", player=ann.me, out=True) == "not_owner"
        assert ben.refusal("delete_room") == "not_owner"
        ben.do("make_host", player=cai.me)
        assert (ben.room["host"], ben.room["owner"]) == (cai.me, ann.me)
        ann = server.connect(ann.code, ann.token)
        ann.until(lambda state: state["room"]["host"] == ann.me)
        ann.do("make_host", player=ben.me)
        assert (ann.room["host"], ann.room["owner"]) == (ben.me, ben.me)


def test_a_seat_and_a_room_that_were_taken_from_a_sleeping_phone_are_taken_back(start):
    with start(host_grace=0.05) as server:
        ann, ben, _cai = table(server)
        drop_out(ann, ben)
        ben.until(lambda state: state["room"]["host"] == ben.me)
        approve(ben, second_tab := claim(server, ann))
        second_tab.until(lambda state: state["room"]["host"] == ann.me)
        assert second_tab.refusal("delete_room") == "cannot_delete_yet"
        second_tab.do("make_host", player=ben.me)
        ben.do("remove", player=ann.me, keep_out=True)

        woken = server.connect(ann.code, ann.token)
        assert (woken.state["lost"], woken.state["views"]) == ([ann.me], [])
        woken.do("take_back_seat")
        assert woken.view["hand"] == ann.view["hand"]
        assert (woken.room["owner"], woken.room["host"]) == (ann.me, ann.me)
        assert goodbye(server.dial(ann.code, second_tab.token)) == "kept_out"


@pytest.mark.not_in_worker
def test_a_token_that_does_not_take_its_seat_back_is_closed_as_ever(server, monkeypatch):
    monkeypatch.setattr(limits, "TAKE_BACK_SECONDS", 0.05)
    ann, ben, _cai = table(server)
    drop_out(ben, ann)
    approve(ann, claim(server, ben))
    assert goodbye(server.dial(ben.code, ben.token)) == "can_take_back"


def test_a_request_can_be_withdrawn_and_one_that_is_replaced_is_told_so(server):
    ann, ben, _cai = table(server)
    drop_out(ben, ann)
    first, second = claim(server, ben), claim(server, ben)
    assert goodbye(first) == "replaced"
    assert second.ask("withdraw_claim")["type"] == "done"
    assert goodbye(second) == "withdrawn"
    asked = second.room["claims"][0]["id"]
    assert ann.refusal("answer_claim", claim=asked, approve=True) == "no_claim"


def test_one_request_brings_everyone_from_a_shared_phone(server):
    ann, shared = table(server, ["Ann", "Ben", "+Cai"])
    drop_out(shared, ann)
    approve(ann, tablet := claim(server, shared))
    assert tablet.state["views"] == shared.state["views"]


def test_the_door_says_when_nobody_could_answer_a_request(server):
    def can_answer():
        return server.http.get(f"api/rooms/{ann.code}").json()["can_answer"]

    ann = server.host()
    ben = server.join(ann.code, "Ben")
    assert can_answer()
    drop_out(ann, ben)
    assert not can_answer()


def test_a_private_link_carries_a_seat_once_with_nobodys_approval(server):
    _ann, shared = table(server, ["Ann", "Ben", "+Cai"])
    door, (ben, cai) = f"api/rooms/{shared.code}", shared.state["you"]
    link = server.post(f"{door}/link", token=shared.token, player=cai)
    admission = server.post(f"{door}/resume", key="k", **link)
    assert server.post(f"{door}/resume", key="k", **link) == admission
    assert refusal(server.http.post(f"{door}/resume", json=link)) == (410, "link_used")
    tablet = server.connect(shared.code, admission["token"])
    assert (tablet.view["hand"], shared.settle()["you"]) == (["8C", "9C"], [ben])

    link = server.post(f"{door}/link", token=shared.token)
    assert server.post(f"{door}/resume", token=tablet.token, **link) == admission
    assert (goodbye(shared), tablet.settle()["you"]) == ("can_take_back", [ben, cai])
    assert link["secret"] not in "".join(tablet.received)


def test_a_removed_device_can_be_kept_out_and_let_back_with_its_hand(server):
    ann, ben, _cai = table(server)
    door = f"api/rooms/{ann.code}"
    ann.do("remove", player=ben.me, keep_out=True)
    assert goodbye(ben) == "kept_out"
    for way, body in ("join", {"name": "Benji"}), ("watch", {}), ("claim", {"player": ann.me}):
        answer = server.http.post(f"{door}/{way}", json={"token": ben.token, **body})
        assert refusal(answer) == (403, "kept_out")
    assert ann.room["removed"] == [{"id": ben.me, "name": "Ben", "kept_out": True}]
    ann.do("let_back", player=ben.me)
    assert server.connect(ben.code, ben.token).view == ben.view


def test_a_leavers_name_brings_back_their_tally_but_only_their_device_gets_the_hand(server):
    ann, ben, cai = table(server, turn=0)
    ben.ask("leave")
    cai.ask("leave")
    stranger = server.join(ann.code, "ben")
    assert (stranger.me, stranger.view["seat"]) == (ben.me, None)
    token = server.post(f"api/rooms/{ann.code}/join", name="Cai", token=cai.token)["token"]
    assert server.connect(ann.code, token).view["hand"] == cai.view["hand"]


def test_anyone_can_sit_out_and_the_owner_can_host_without_playing(server):
    ann = server.host(bots=["lowest"])
    ann.do("sit_out", player=ann.me, out=True)
    assert ann.refusal("start") == "too_few_players"
    ben = server.join(ann.code, "Ben")
    ann.do("start")
    assert (ann.view["seat"], ann.view["hand"], len(ann.room["seats"])) == (None, [], 2)
    ben.do("sit_out", player=ben.me, out=True)
    assert ben.view["seat"] == 1, "the game in hand is played out"
    ann.do("sit_out", player=ann.me, out=False)
    ann.do("start", afresh=True)
    assert (ann.player("Ann")["seat"], ann.player("Ben")["seat"]) == (0, None)


def test_the_host_renames_freezes_names_and_turns_off_reactions(server):
    ann, ben, _cai = table(server)
    ann.do("configure", names_frozen=True, reactions=False)
    assert ben.refusal("rename", player=ben.me, name="Poo") == "names_frozen"
    assert ben.refusal("react", reaction="laugh") == "reactions_off"
    ben.do("set_face", player=ben.me, face="fox")
    ann.do("rename", player=ben.me, name="Benjamin")
    assert ann.player("Benjamin")["face"] == "fox"


def test_a_lock_lets_those_inside_open_a_big_screen_or_take_a_seat(server):
    ann = server.host()
    door = f"api/rooms/{ann.code}"
    watcher = server.post(f"{door}/watch")["token"]
    ann.do("configure", locked=True)
    assert server.connect(ann.code, server.post(f"{door}/watch", token=ann.token)["token"]).state
    seated = server.post(f"{door}/join", name="Ben", token=watcher)["token"]
    assert server.connect(ann.code, seated).state["you"]
    stranger = server.http.post(f"{door}/join", json={"name": "Cai", "token": "a guess"})
    assert refusal(stranger) == (403, "locked")


def test_the_owner_deletes_the_room_and_all_that_it_holds(server):
    ann, ben, _cai = table(server)
    ann.do("call_game")
    ann.do("history")
    assert ann.ask("delete_room")["type"] == "done"
    assert ben.closed() == server.dial(ann.code, ann.token).closed() == (4404, "no_room")

    async def remains(store):
        return await store.log(ann.code, 1, 9), await store.games(ann.code, 0, 9)

    assert server.with_store(remains) == ([], [])
