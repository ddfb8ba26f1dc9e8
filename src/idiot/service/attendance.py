"""Who is connected to one room, and since when each absent person has been away."""

from collections.abc import Sequence

from idiot.room.duties import Presence
from idiot.room.state import Room
from idiot.service.peers import Connected


class Attendance:
    def __init__(self) -> None:
        self.here = Connected()
        self.elsewhere = Connected()
        """Who is connected through other processes."""
        self.away: dict[str, float] = {}
        self.presence = Presence({}, 0)
        self._waited_for: set[str] = set()
        self._attended_since: float | None = None
        self._seen = (0, 0.0)

    @property
    def watchers(self) -> int:
        return self.here.watchers + self.elsewhere.watchers

    def restart_clocks(self) -> None:
        self._attended_since = None

    def update(
        self, room: Room, devices: Sequence[str | None], now: float, *, cut_off: bool = False
    ) -> Presence:
        """Work out who is present. `devices` has an item for each socket of this process.

        While the room is `cut_off`, absence may be its own fault. So whoever is away then is waited
        for, and the clocks start again when they are back.
        """
        people = room.people
        owners = {person.device for person in people}
        watchers = sum(device not in owners for device in devices)
        self.here = Connected(frozenset(filter(None, devices)), watchers)
        present = self.here.devices | self.elsewhere.devices
        self.away = {p.id: self.away.get(p.id, now) for p in people if p.device not in present}
        if not self._waited_for.isdisjoint(p.id for p in people if p.id not in self.away):
            self.restart_clocks()
        self._waited_for = {id for id in self.away if cut_off or id in self._waited_for}
        self._attended_since = (
            (self._attended_since or now) if len(self.away) < len(people) else None
        )
        if self._seen[0] != room.version:
            self._seen = (room.version, now)
        self.presence = Presence(
            self.away,
            self._attended_since or now,
            self._seen[1],
            present,
            now,
            self._waited_for,
            cut_off,
        )
        return self.presence
