"""A room with a clock, and people who come and go, but no server."""

import random

import pytest

from idiot import bots, engine
from idiot.room import commands, entries, history, play
from idiot.room.duties import Presence, Think, Timing, duties
from idiot.room.refusal import Refusal
from idiot.room.transition import apply, empty_room, permit
from tests.serving import opened_at


class Evening:
    """Devices are called by the name of the first person on them."""

    def __init__(self, host="Ann", *guests, bots=(), rules=None, seed=0, **opening):
        self.room, self.log = empty_room("BCDFGH"), []
        self.now, self.away, self.devices = 0.0, {}, {}
        self.attended_since, self.unplugged = 0.0, set()
        self.random = random.Random(seed)
        self.enter(entries.Open(host, tuple(bots), rules or {}, **opening), host)
        for guest in guests:
            self.join(guest)

    @classmethod
    def at(cls, *seats, players, rules=None, settings=None, **position):
        """Each seat is "hand / up / down"."""
        zones = [dict(zip(("hand", "up", "down"), s.split("/"), strict=False)) for s in seats]
        change, _ = opened_at({"seats": zones, **position}, players, rules, settings)
        evening = cls()
        evening.room, evening.now = change.room, change.entry.at
        evening.log = [(change.entry, change.outcome)]
        evening.devices = {person.name: person.device for person in change.room.people}
        return evening

    @property
    def state(self):
        return self.room.game.state

    def __getitem__(self, name):
        return next(player for player in self.room.players if player.name == name)

    def notices(self):
        return [(notice.kind, notice.name) for notice in self.log[-1][1].notices]

    def history(self):
        dealt, *later = (
            outcome for _entry, outcome in self.log[self.room.game.dealt_version - 1 :]
        )
        played = history.History(dealt)
        for outcome in later:
            played.add(outcome)
        return played

    def enter(self, action, device=None):
        device, room, extra = self.devices.get(device, device), self.room, {}
        permit(room, device, action, self.away)
        if isinstance(action, commands.Start):
            pack = play.pack_for(room, self.away)
            extra["pack"] = " ".join(self.random.sample(pack, len(pack)))
        if isinstance(action, commands.Undo):
            played = self.history()
            kept = played.choices[-1]
            steps = history.replay(played.start, played.moves[:kept])
            states = [played.start, *(state for state, _events in steps)]
            extra["rewind"] = entries.Rewind(kept, engine.write_position(states[-1]))
        luck = self.random.getrandbits(53)
        entry = entries.Entry(action, self.now, luck, device, tuple(self.away), **extra)
        self.room, outcome = apply(room, entry)
        self.log.append((entry, outcome))
        return outcome

    def join(self, name, device=None):
        self.enter(entries.Join(name), device or name)

    def do(self, device, command, *fields, **named):
        return self.enter(command("id", *fields, **named), device)

    def move(self, device, move, seat=None):
        return self.do(device, commands.Move, self.room.step, move, seat)

    def answer(self, device, approve):
        """The owner answers this device's claim."""
        claim = dict(self.room.claims)[self.devices.get(device, device)]
        self.do(self.room.player(self.room.owner).device, commands.AnswerClaim, claim.id, approve)

    def refusal(self, device, command, *fields, **named):
        before = repr(self.room)
        with pytest.raises(Refusal) as refused:
            self.do(device, command, *fields, **named)
        assert repr(self.room) == before
        return refused.value.code

    def drop_out(self, name):
        self.away[self[name].id] = self.now

    def come_back(self, name):
        del self.away[self[name].id]

    def due(self):
        connected = {device for device, _claim in self.room.claims} - self.unplugged
        presence = Presence(self.away, self.attended_since, devices=connected, now=self.now)
        return duties(self.room, presence, Timing(1, 30))

    def next_duty(self):
        """Wait for it and do it. Gives the seconds waited, and what was done."""
        at, task = self.due()[0]
        waited, self.now = max(0, at - self.now), max(at, self.now)
        if isinstance(task, Think):
            task = entries.AutoMove(task.seat, self._choice(task.level, task.seat))
        self.enter(task)
        return round(waited, 3), task

    def play_to_the_hat(self):
        while self.room.stage == "playing":
            if self.due():
                self.next_duty()
            else:
                seat = self.state.turn
                self.move(self.room.seated[seat].device, self._choice("lowest", seat), seat)

    def _choice(self, level, seat):
        bot = bots.make(level, seed=self.random.getrandbits(32))
        return str(bot.choose(engine.view_of(self.state, seat)))
