"""Every byte that a viewer is sent is the same for two deals that look the same to them."""

import random
import re
from itertools import count

import pytest

from idiot import IllegalMove, Rules, bots, engine
from idiot.room import formats
from idiot.room.types import Settings
from tests.serving import serve, with_store

NAMES = ("Ann", "Ben", "Cai")
VIEWERS = (0, 1, 2, None)
GUESSES = ("3", "7H", "10", "A A", "flip 1", "flip 9", "try", "swap 4 K", "pass", "call 9")
GUESSES += ("X", "X as 9", "9 X", "seat 1")
NAMING = {
    "preset": "quick",
    "jokers": 2,
    "powers": {"2": "wild reset", "8": "see_through", "9": "choose", "Q": "give", "X": "any_rank"},
    "give_to": "chosen",
    "face_up_to_hand": True,
    "lone_see_through": "own_rank",
    "after_pickup": "same",
}
# Every setting, at a value other than its default.
SETTINGS = {
    "speed": "fast",
    "hat": "stays",
    "stand_in_after": 3600,
    "turn_timer": 3600,
    "hints": True,
    "locked": True,
    "slow": True,
    "take_backs": True,
    "names_frozen": True,
    "reactions": False,
}


class StackedPack:
    pack = ()

    def shuffled(self, _pack):
        return self.pack

    def random_bits(self):
        return 0


def deal(pack, rules):
    return engine.deal(pack, len(NAMES), rules, dealer=0)


def a_whole_game(pack, rules):
    """Moves as `lowest` makes them, except that everyone holds back through two calls."""
    state, _ = deal(pack, rules)
    bot, moves = bots.make("lowest", seed=1), []
    while state.phase != "over":
        holding_back = state.phase == "opening" and not state.forced and state.calling < 5
        move = "pass" if holding_back else str(bot.choose(engine.view_of(state, state.turn)))
        moves.append((state.turn, move))
        state, _ = engine.apply(state, *moves[-1])
    return moves


def at_a_real_table(viewer, pack, rules, moves):
    """What the viewer would see of this game, worked out without any view or filter."""
    state, _ = deal(pack, rules)
    for seat, move in [*moves, (None, None)]:
        hand = None if viewer is None else state.seats[viewer].hand
        zones = [(len(s.hand), s.up, len(s.down)) for s in state.seats]
        yield hand, zones, state.pile, state.burnt, state.phase, state.turn, state.calling
        if move:
            state, events = engine.apply(state, seat, move)
            yield [event for event in events if event.type != "draw"]


def a_deal_that_looks_the_same(viewer, pack, rules, moves, randomness):
    seen, pack = list(at_a_real_table(viewer, pack, rules, moves)), list(pack)
    for _ in range(500):
        other, (first, second) = list(pack), randomness.sample(range(len(pack)), 2)
        other[first], other[second] = other[second], other[first]
        try:
            story = at_a_real_table(viewer, other, rules, moves)
            if all(a == b for a, b in zip(story, seen, strict=True)):
                pack = other
        except IllegalMove:
            pass
    return pack


def transcript(messages, code):
    """The messages, without the room's code and the clocks' readings, which differ on each run."""
    return re.sub(r'"seconds":[\d.]+', "", "\n".join(messages).replace(code, "CODE")).splitlines()


def transcripts(server, stacked, pack, rules, moves, settings):
    """Play the game, with refusals and reconnects, and give all that each viewer received."""
    stacked.pack = pack
    host = server.host(NAMES[0], rules=rules.to_dict())
    code, ids = host.code, map(str, count())
    clients = {0: host, 1: server.join(code, NAMES[1]), 2: server.join(code, NAMES[2])}
    clients[None] = server.connect(code, server.post(f"api/rooms/{code}/watch")["token"])
    earlier = {viewer: [] for viewer in VIEWERS}
    host.do("configure", id=next(ids), **settings)
    host.do("start", id=next(ids))

    def pry(viewer, step):
        client, witness = clients[viewer], clients[None if viewer == 0 else 0]
        client.settle()
        # A guess is tried only if the guesser's own cards make it illegal.
        for guess in GUESSES:
            try:
                engine.apply(state, viewer, guess)
            except IllegalMove:
                assert client.refusal("move", id="guess", step=step, move=guess)
        for seat in {0, 1, 2} - {viewer}:
            assert client.refusal("move", id="theirs", step=step, move="7", seat=seat)
        assert client.refusal("record", id="record") == "no_record"
        if client.room["can_take_back"] not in client.state["you"]:
            assert client.refusal("undo", id="undo")
        room = witness.settle()["room"]
        client.close()
        witness.until(lambda now: now["room"] != room)
        earlier[viewer] += client.received
        clients[viewer] = server.connect(code, client.token)

    state, _ = deal(pack, rules)
    for step, (seat, move) in enumerate(moves, start=1):
        if step % 9 == 1 and state.phase != "opening":
            pry(VIEWERS[step // 9 % 4], step)
        id = next(ids)
        if state.phase != "opening" or list(map(str, engine.legal_moves(state, seat))) != ["pass"]:
            clients[seat].until(lambda now, step=step: now["step"] >= step)
            assert clients[seat].refusal("move", id=id, step=step, move=move) is None
        state, _ = engine.apply(state, seat, move)
    assert clients[None].settle()["room"]["stage"] == "over"
    for viewer in (0, 1, 2):
        clients[viewer].settle()
    server.hang_up()
    return {v: transcript(earlier[v] + clients[v].received, code) for v in VIEWERS}


@pytest.mark.parametrize(
    ("database", "options", "settings"),
    [
        ("sqlite", {}, {}),
        ("sqlite", {}, SETTINGS),
        ("sqlite", NAMING, {}),
        ("postgresql", {"preset": "pub"}, SETTINGS | {"slow": False}),
    ],
    indirect=["database"],
)
def test_nobody_is_sent_a_byte_that_depends_on_cards_hidden_from_them(
    tmp_path, database, options, settings
):
    rules, randomness, stacked = Rules.from_dict(options), random.Random(4), StackedPack()
    pack = randomness.sample(engine.new_pack(rules, len(NAMES)), 52 + rules.jokers)
    moves = a_whole_game(pack, rules)
    if options == NAMING:
        assert all(any(word in move for _, move in moves) for word in ("X as", "seat"))
    with serve(tmp_path, database, randomness=stacked) as server:
        first = transcripts(server, stacked, pack, rules, moves, settings)
        for viewer in VIEWERS:
            other = a_deal_that_looks_the_same(viewer, pack, rules, moves, randomness)
            assert sum(a != b for a, b in zip(pack, other, strict=True)) >= 6
            second = transcripts(server, stacked, other, rules, moves, settings)
            assert second[viewer] == first[viewer]
            assert '"refused"' in "".join(second[viewer])
            # Those who hold the cards that differ are, of course, told.
            assert second != first


def opening(server, bens_hand, settings):
    """Ann and Ben pass, he by choice if he holds a 3. Gives Ann's and Cai's sockets."""
    seats = [{"hand": "3C KC"}, {"hand": bens_hand}, {"hand": "3H QC"}]
    position = {"seats": seats, "phase": "opening", "stock": "3D 4D".replace(bens_hand[:2], "")}
    room = server.room_at(position, NAMES, settings=settings)
    ann, ben, cai = (server.connect(room.code, token) for token in room.tokens.values())
    ann.move("pass")
    if bens_hand.startswith("3"):
        ben.sees(lambda view: view["moves"])
        ben.move("pass")
    for other in ann, cai:
        other.sees(lambda view: view["turn"] == 2)
        other.refusal("undo", id="undo")
        other.do("log", id="log")
    return ann, cai


def test_under_no_setting_does_a_pass_show_whether_it_was_chosen(tmp_path):
    assert SETTINGS.keys() == set(Settings.__struct_fields__)
    with serve(tmp_path) as server:
        for name, value in SETTINGS.items():
            chosen, forced = (
                [
                    transcript([text for text in each.received if '"done"' not in text], each.code)
                    for each in opening(server, hand, {name: value})
                ]
                for hand in ("3D AC", "4D AC")
            )
            assert chosen == forced, name


def test_a_chosen_pass_is_held_until_a_forced_one_would_have_come(tmp_path):
    def waits(hand):
        with serve(tmp_path, bot_delay=0.3, randomness=StackedPack()) as server:
            code = opening(server, hand, {})[0].code
            log = with_store(server.database, lambda store: store.log(code, 2, 3))
        anns, bens = (formats.read_entry(row.entry).at for row in log)
        return bens - anns

    # With no jitter, a forced pass waits 0.9 s times the delay. The loop may wake a little early.
    assert min(waits("3D AC"), waits("4D AC")) > 0.9 * 0.3 - 0.01
