"""Whatever people do over several weeks, a room keeps its four rules and has a way on."""

import json
from collections import Counter
from contextlib import suppress

from idiot import engine
from idiot.room import commands, entries, formats
from idiot.room.duties import LAPSE_SECONDS
from idiot.room.refusal import Refusal
from idiot.service.states import room_info
from tests.room.evening import Evening

NAMES = ["Ann", "Ben", "Cai", "Dai"]
DEVICES = [*NAMES, "tablet", "laptop", "second tab"]
MODERATING = (
    *(commands.AnswerClaim, commands.Remove, commands.LetBack, commands.MakeHost),
    *(commands.Configure, commands.Pause, commands.Abandon, commands.CallGame),
    *(commands.PlayFor, commands.Strike, commands.AddBot),
)


class RandomEvening(Evening):
    """It keeps its own account of who may see each hand, and of which devices may be the owner."""

    def __init__(self, seed):
        super().__init__(*NAMES[:3], bots=["lowest"], rules={"stacks": 1}, seed=seed)
        self.connected = set(NAMES[:3])
        self.owner, self.owners_devices = self["Ann"].id, {"Ann"}
        self.may_see = {}
        """By player: the device that was dealt this game's hand, and any that it chose."""
        self.links = {}
        self.seen, self.checked = Counter(), None

    def act(self):
        # The owner acts more often than the others, as most of what can happen needs them.
        device = self.random.choice([*DEVICES, *filter(self.room.is_owners, DEVICES * 3)])
        chance = self.random.random()
        if chance < 0.01:
            self.let_days_pass()
        elif chance < 0.05:
            self.connected -= {device}
        elif chance < 0.15:
            self.connected |= {device}
        elif chance < 0.35 and self.due():
            self.do_next_duty()
        elif device in self.connected:
            with suppress(Refusal):
                self.send(self.any_action(device), device)
        self.update_presence()

    def let_days_pass(self):
        self.now = self.attended_since = self.now + self.random.randint(1, 9) * 24 * 3600
        self.connected, self.away = set(self.random.sample(DEVICES, 3)), {}

    def update_presence(self):
        absent = [p.id for p in self.room.people if p.device not in self.connected]
        self.away = {id: self.away.get(id, self.now) for id in absent}
        self.unplugged = set(DEVICES) - self.connected

    def do_next_duty(self):
        room, now, away = self.room, self.now, self.away
        _waited, task = self.next_duty()
        self.seen[type(task)] += 1
        if isinstance(task, entries.AutoMove) and now - room.game.moved_at > LAPSE_SECONDS:
            assert room.settings.slow or not any(player.id in away for player in room.still_in)

    def any_action(self, device):
        room, pick = self.room, self.random.choice
        player = pick([p.id for p in (*room.players, *room.former)])
        claim = pick([each.id for _device, each in room.claims] or ["c1"])
        yes, rarely = pick([True, True, False]), self.random.random() < 0.2
        own = [
            commands.Move("id", room.step, str(move), seat)
            for seat in room.seats_of(device)
            for move in engine.legal_moves(self.state, seat)[-2:]
        ]
        strangers = [
            entries.Join(pick(NAMES), known_as=device),
            entries.AskForSeat(player, known_as=device, runs_server=device == "laptop"),
        ]
        return pick(
            [
                *own * 4,
                *strangers * 4 * (not room.knows(device)),
                *[commands.AnswerClaim("id", claim, yes)] * 4,
                commands.ClaimSeat("id", player),
                entries.MakeLink(f"link {room.version}", pick([None, player])),
                entries.UseLink(pick([*self.links, "a guess"][-3:])),
                commands.WithdrawClaim("id"),
                commands.TakeBackSeat("id", pick([None, player])),
                *[commands.Leave("id", pick([None, player]))] * rarely,
                commands.Remove("id", player, not yes),
                commands.LetBack("id", player),
                commands.MakeHost("id", player),
                commands.SitOut("id", player, rarely),
                *[commands.AddPlayer("id", pick(NAMES))] * (len(room.staying) < 6),
                commands.Rename("id", player, pick(["Eli", "Fflur", *NAMES])),
                *[commands.Start("id", rarely)] * 2,
                commands.Unready("id"),
                commands.Undo("id"),
                commands.PlayFor("id", room.step, player),
                commands.Strike("id", pick([1, *(line.number for line in room.board)])),
                commands.CallGame("id"),
                commands.Configure("id", slow=rarely, take_backs=yes, names_frozen=not yes),
                commands.Configure("id", locked=rarely),
                commands.Resume("id"),
                pick([commands.Pause, commands.Abandon])("id"),
            ]
        )

    def send(self, action, device):
        before = self.room
        outcome = self.enter(action, device)
        self.seen[type(action)] += 1
        self.check_permitted(before, action, device)
        if outcome.deal:
            self.may_see = {p.id: {p.device} for p in self.room.seated if not p.bot}
            assert before.settings.slow or not self.may_see.keys() & self.away.keys()
        elif isinstance(action, entries.MakeLink):
            own = [p.id for p in before.owned_by(device) if action.player in (None, p.id)]
            self.links[action.link] = (device, own)
        elif isinstance(action, entries.UseLink):
            maker, ids = self.links[action.link]
            for id in ids:
                if maker in self.may_see.get(id, ()):
                    self.may_see[id].add(device)
            if self.owner in ids and maker in self.owners_devices:
                self.owners_devices.add(device)
        elif isinstance(action, commands.MakeHost):
            named = before.player(action.player)
            self.owner = named.id
            self.owners_devices = {named.device, *(each.device for each in named.earlier)}

    def check_permitted(self, before, action, device):
        """Rule 2: anything more than dealing and playing comes from the owner's device."""
        if before.is_owners(device):
            return
        assert not isinstance(action, MODERATING)
        if isinstance(action, commands.Rename | commands.SitOut):
            assert before.has(device, action.player)
        if isinstance(action, commands.Start | commands.Resume):
            assert self.owner in self.away or self.owner not in {p.id for p in before.people}
        if isinstance(action, commands.Start) and before.stage == "playing":
            assert before.game.lapsed
        if before.settings.names_frozen:
            assert self.room.names.items() <= before.names.items() or self.has_returned(before)

    def has_returned(self, before):
        """True if the only new name is a returning player's old one, numbered if need be."""
        [(id, name)] = self.room.names.items() - before.names.items()
        return name.startswith(before.names[id].rstrip(" 0123456789"))

    def check(self):
        room = self.room
        # Rule 1: unless nobody else is in the game, a hand is only where it was dealt or sent.
        for device in DEVICES if len(self.may_see) > 1 else ():
            for seat in room.seats_of(device):
                assert device in self.may_see[room.game.seats[seat]]
        # Rule 2: the room and the owner's seat go only where the owner sends them.
        assert room.owner == self.owner
        assert {device for device in DEVICES if room.is_owners(device)} <= self.owners_devices
        # Rule 3 is also checked at each deal.
        shown = json.loads(bytes(room_info(room, self.away, 0, [], self.now)))
        assert room.settings.slow or not set(shown["dealt_in"]) & set(self.away)
        # Rule 4: the board shows each person under the name that they have now.
        names = {player.id: player.name for player in (*room.former, *room.players)}
        for line in shown["board"]:
            assert line["name"] == names.get(line["player"], line["name"])
        for unique in ([p.name for p in room.players], [p.colour for p in room.staying]):
            assert len(unique) == len(set(unique))
        if room.version % 5 == 0 and room is not self.checked:
            assert formats.read_snapshot(formats.write_snapshot(room)) == room
        self.checked = room

    def finish_without_the_owner(self):
        """Any two people can reach a hat, whoever else has gone."""
        if self.room.settings.locked or self.room.settings.names_frozen or self.room.settings.slow:
            return False
        self.connected = {"Eve", "Gus"}
        for name in sorted(self.connected):
            self.join(name)
        self.update_presence()
        while self.due():
            self.next_duty()
        if self.room.stage == "playing" and not self.room.game.lapsed:
            self.do("Eve", commands.Resume)
        else:
            self.do("Eve", commands.Start, afresh=True)
        self.play_to_the_hat()
        return True


def live(seed):
    evening = RandomEvening(seed)
    evening.send(commands.Start("id"), "Ann")
    for step in range(600):
        try:
            evening.act()
            evening.check()
        except AssertionError as error:
            error.add_note(f"Seed {seed}, step {step}: {evening.log[-1][0]}")
            raise
    return evening


def test_random_weeks():
    evenings = [live(seed) for seed in range(40)]
    seen = sum((evening.seen for evening in evenings), Counter())
    rare = {entries.Lapse, entries.DropClaim, entries.UseLink, commands.TakeBackSeat}
    assert rare | {commands.AnswerClaim, commands.MakeHost, commands.Strike} <= seen.keys()
    finished = [evening for evening in evenings if evening.finish_without_the_owner()]
    assert {evening.room.stage for evening in finished} == {"over"}
