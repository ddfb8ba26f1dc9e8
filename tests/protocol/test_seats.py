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


def test_while_the_owner_is_away_the_others_deal_and_play_and_no_more(start):
    with start(host_grace=0.05) as server:
        ann = server.host()
        ben, cai = (server.join(ann.code, name) for name in ("Ben", "Cai"))
        ann.close()
        ben.until(lambda state: state["room"]["anyone_may"] == ["start"])
        assert ben.room["dealt_in"] == [ben.me, cai.me]
        ben.do("start")
        assert (ben.room["host"], ben.room["seats"]) == (ann.me, [ben.me, cai.me])
        assert ben.refusal("remove", player=cai.me) == ben.refusal("call_game") == "not_host"
        assert ben.refusal("delete_room") == "not_owner"
        answer = server.http.post(f"api/rooms/{ann.code}/claim", json={"player": ann.me})
        assert answer.json()["code"] == "owners_seat"


def test_an_owner_who_approves_their_own_second_tab_is_sent_no_card(server):
    ann, ben, _cai = table(server)
    drop_out(ben, ann)
    approve(ann, second_tab := claim(server, ben))
    second_tab.do("log")
    assert (second_tab.me, second_tab.view["seat"]) == (ben.me, None)
    assert [card for card in ben.view["hand"] if card in "".join(second_tab.received)] == []
    asked = {"token": second_tab.token, "seat": 1}
    ann.do("configure", hints=True)
    hint = server.http.post(f"api/rooms/{ann.code}/hint", json=asked)
    assert hint.json()["code"] == "not_your_seat"

    woken = server.connect(ann.code, ben.token)
    assert (woken.state["lost"], woken.state["views"]) == ([ben.me], [])
    woken.do("take_back_seat")
    assert (woken.view["hand"], goodbye(second_tab)) == (ben.view["hand"], "taken_back")


def test_a_claim_ends_when_its_player_wakes(server):
    ann, ben, _cai = table(server)
    drop_out(ben, ann)
    asking = claim(server, ben)
    assert server.connect(ben.code, ben.token).room["claims"] == []
    assert goodbye(asking) == "woke"


@pytest.mark.not_in_worker
def test_a_token_that_does_not_take_its_seat_back_is_closed_as_ever(server, monkeypatch):
    monkeypatch.setattr(limits, "TAKE_BACK_OFFER_SECONDS", 0.05)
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


def test_a_seated_friend_can_take_in_someone_whose_phone_has_died(server):
    ann, ben, cai = table(server)
    drop_out(ben, ann)
    cai.do("claim_seat", player=ben.me)
    assert (cai.state["claiming"], cai.view["seat"]) == (None, 2)
    ann.do("answer_claim", claim=cai.room["claims"][0]["id"], approve=True)
    assert [view["seat"] for view in cai.settle()["views"]] == [2]
    ann.do("start", afresh=True)
    assert [view["seat"] for view in cai.settle()["views"]] == [1, 2]


def test_asking_for_a_link_again_does_not_cancel_the_one_that_was_kept(server):
    _ann, shared = table(server, ["Ann", "Ben", "+Cai"])
    door, (ben, _cai) = f"api/rooms/{shared.code}", shared.state["you"]
    kept = server.post(f"{door}/link", token=shared.token)
    for _ in range(10):
        server.post(f"{door}/link", token=shared.token)
        server.post(f"{door}/link", token=shared.token, player=ben)
    tablet = server.connect(shared.code, server.post(f"{door}/resume", **kept)["token"])
    assert tablet.state["views"] == shared.state["views"]


def test_someone_removed_who_joins_again_leaves_no_ghost_to_let_back(server):
    ann, ben, _cai = table(server)
    ann.do("remove", player=ben.me)
    token = server.post(f"api/rooms/{ann.code}/join", name="Benji", token=ben.token)["token"]
    assert server.connect(ann.code, token).room["removed"] == []
    assert ann.refusal("let_back", player=ben.me) == "no_player"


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
