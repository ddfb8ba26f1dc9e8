"""Whatever people do, a room has a way on, and no device gets a hand that it was not given."""

from contextlib import suppress

import pytest

from idiot import engine
from idiot.room import commands, entries, formats
from idiot.room.refusal import Refusal
from tests.room.evening import Evening

NAMES = ["Ann", "Ben", "Cai", "Dai"]
DEVICES = [*NAMES, "tablet", "laptop", "second tab"]


class RandomEvening(Evening):
    def __init__(self, seed):
        super().__init__(*NAMES[:3], bots=["lowest"], rules={"stacks": 1}, seed=seed)
        self.connected = set(NAMES[:3])
        self.given = {}
        """By player: the devices that were dealt this game's hand, or have been handed it."""
        self.links = {}

    def act(self):
        device = self.random.choice(DEVICES)
        if self.random.random() < 0.15:
            self.connected ^= {device}
        elif self.random.random() < 0.2 and self.due():
            self.next_duty()
        elif device in self.connected:
            with suppress(Refusal):
                self.send(self.any_action(device), device)
        self.update_presence()

    def update_presence(self):
        absent = [p.id for p in self.room.people if p.device not in self.connected]
        self.away = {id: self.away.get(id, self.now) for id in absent}

    def any_action(self, device):
        room, pick = self.room, self.random.choice
        player = pick([p.id for p in (*room.players, *room.former)] or ["p1"])
        claim = pick([each.id for _device, each in room.claims] or ["c1"])
        yes, link = pick([True, True, False]), pick("ab")
        own = [
            commands.Move("id", room.step, str(move), seat)
            for seat in room.seats_of(device)
            for move in engine.legal_moves(self.state, seat)[-2:]
        ]
        return pick(
            [
                *own * 4,
                *[entries.Join(pick(NAMES), known_as=device)] * 2 * (not room.knows(device)),
                *[entries.AskForSeat(player)] * 3 * (not room.knows(device)),
                *[commands.AnswerClaim("id", claim, yes)] * 3,
                entries.MakeLink(link, pick([None, player])),
                entries.UseLink(link),
                commands.WithdrawClaim("id"),
                commands.TakeBackSeat("id"),
                commands.Leave("id", pick([None, player])),
                commands.Remove("id", player, not yes),
                commands.LetBack("id", player),
                commands.MakeHost("id", player),
                commands.SitOut("id", player, not yes),
                commands.AddPlayer("id", pick(NAMES)),
                commands.Start("id", not yes),
                commands.Unready("id"),
                commands.Undo("id"),
                commands.Configure("id", slow=not yes, locked=not yes, take_backs=yes),
                pick([commands.Pause, commands.Resume, commands.Abandon])("id"),
            ]
        )

    def send(self, action, device):
        before, links = self.room, self.links
        outcome = self.enter(action, device)
        if outcome.deal:
            seated = self.room.seated
            self.given = {p.id: {p.device, *(each.device for each in p.earlier)} for p in seated}
        elif isinstance(action, entries.MakeLink):
            own = [p.id for p in before.owned_by(device) if action.player in (None, p.id)]
            links |= dict.fromkeys(own, (action.link, device))
        elif isinstance(action, entries.UseLink):
            for id, (link, maker) in links.items():
                if link == action.link and maker in self.given.get(id, ()):
                    self.given[id].add(device)
        elif isinstance(action, commands.AnswerClaim) and action.approve:
            [(asker, claim)] = [each for each in before.claims if each[1].id == action.claim]
            for player in before.owned_by(before.player(claim.player).device):
                self.given.get(player.id, set()).add(asker)

    def check(self):
        room = self.room
        for device in DEVICES:
            for seat in room.seats_of(device):
                assert device in self.given[room.game.seats[seat]]
        people = {person.id for person in room.people}
        assert {room.owner, room.host} <= (people or {None})
        for unique in ([p.name for p in room.players], [p.colour for p in room.staying]):
            assert len(unique) == len(set(unique))
        assert formats.read_snapshot(formats.write_snapshot(room)) == room

    def finish_with(self, device):
        """One device is enough to reach a hat, whoever else has gone."""
        self.connected = {device}
        self.update_presence()
        while not self.room.has(device, self.room.host):
            self.next_duty()
        self.do(device, commands.Configure, slow=False)
        if self.room.stage != "playing":
            for _ in range(2 - len(self.room.dealt_in)):
                self.do(device, commands.AddBot, "lowest")
            self.do(device, commands.Start)
        self.do(device, commands.Resume)
        self.play_to_the_hat()


@pytest.mark.parametrize("seed", range(40))
def test_a_random_evening(seed):
    evening = RandomEvening(seed)
    evening.send(commands.Start("id"), "Ann")
    for _ in range(400):
        evening.act()
        evening.check()
    if not evening.room.people:
        evening.join("Eve")
    evening.finish_with(evening.random.choice(evening.room.people).device)
    assert evening.room.stage == "over"
