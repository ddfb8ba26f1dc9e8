"""All the events of the current game, collected from the states as they arrive."""

from typing import Any

from idiot.client.connection import Connection
from idiot.engine import Card, Event, EventData
from idiot.engine.cards import read_rank
from idiot.protocol.socket import GetLog, Log, StateMessage


class EventLog:
    """The room is asked for its whole log only after a gap, such as a lost connection."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._by_step: list[tuple[int, list[Event]]] = []
        self._whole = False

    def add(self, state: StateMessage, after_gap: bool) -> None:
        if after_gap or state.log_restarted:
            self._by_step, self._whole = [], False
            return
        if any(event["type"] == "deal" for event in state.events):
            self._by_step, self._whole = [], True
        if not self._by_step or state.step > self._by_step[-1][0]:
            self._by_step.append((state.step, list(map(_event, state.events))))

    async def events(self) -> list[Event]:
        if not self._whole:
            log = await fetch_log(self._connection)
            later = [(step, events) for step, events in self._by_step if step > log.step]
            self._by_step, self._whole = [(log.step, list(map(_event, log.events))), *later], True
        return [event for _, events in self._by_step for event in events]


async def fetch_log(connection: Connection) -> Log:
    result = (await connection.send(GetLog)).result or {}
    return Log(result["step"], result["events"])


def _event(data: EventData) -> Event:
    """An event from its data, without any fields that a newer server has added."""
    known: dict[str, Any] = {key: value for key, value in data.items() if key in Event.__slots__}
    known["cards"] = tuple(map(Card, data.get("cards", ())))
    known["rank"] = read_rank(data["rank"]) if "rank" in data else None
    return Event(**known)
