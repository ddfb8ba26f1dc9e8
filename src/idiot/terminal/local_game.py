"""The room of `idiot play`: a service in this process, with its own clock, seed and saving."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from random import Random, SystemRandom

from idiot.bots.threads import KernelThreads
from idiot.client import LocalAddress
from idiot.engine import Card, Rules
from idiot.game import Game, Record, record_of
from idiot.locales import words_in
from idiot.protocol.routes import Admission
from idiot.room.types import Hat, Level, Settings
from idiot.service import Clock, Context, MemoryStore, Randomness, Service
from idiot.service.live_room import LiveRoom
from idiot.service.saved_games import open_saved, record_so_far
from idiot.terminal.saved_games import Night, SavedGame, known_levels, new_path


def first_game(names: Sequence[str], night: Night, rules: Rules, seed: int | None) -> SavedGame:
    dealer = Random(seed).randrange(max(1, len(names)))
    return SavedGame(record_of(Game(len(names), rules, seed, dealer, names)), night, new_path())


class SeededRandomness(Randomness):
    """The deals follow from the seed alone, however the games go."""

    def __init__(self, seed: int | None) -> None:
        self._deals = None if seed is None else Random(seed)
        self._rest = SystemRandom() if seed is None else Random(f"{seed} luck")

    def shuffled(self, pack: list[Card]) -> list[Card]:
        if self._deals is None:
            return super().shuffled(pack)
        pack = pack.copy()
        Random(self._deals.getrandbits(32)).shuffle(pack)
        return pack

    def random_bits(self) -> int:
        return self._rest.getrandbits(53)

    def bot_seed(self, seat: int) -> int:
        return self._rest.getrandbits(32)


class SteppedClock(Clock):
    """A clock that stands still until it is allowed to run, and then jumps to the next timer.

    So bots wait while a person is asked, and `pause` never changes a game's moves.
    """

    def __init__(self, pause: float) -> None:
        super().__init__()
        self._now, self._pause = super().now(), pause
        self._may_run: Callable[[], bool] = lambda: False
        self._due: tuple[float, Callable[[], object]] | None = None
        self._waiting: asyncio.TimerHandle | None = None

    def now(self) -> float:
        return self._now

    def call_at(self, when: float, callback: Callable[[], object]) -> "SteppedClock":
        """Set the room's only timer. The clock itself is the handle that cancels it."""
        self.cancel()
        self._due = when, callback
        self.run_while(self._may_run)
        return self

    def cancel(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._due = self._waiting = None

    def run_while(self, may_run: Callable[[], bool]) -> None:
        self._may_run = may_run
        if self._due and not self._waiting and may_run():
            seconds = self._pause * min(1, max(0, self._due[0] - self._now))
            self._waiting = asyncio.get_running_loop().call_later(seconds, self._fire, *self._due)

    def _fire(self, when: float, callback: Callable[[], object]) -> None:
        self._now, self._due, self._waiting = max(self._now, when), None, None
        callback()


class LocalGame:
    def __init__(
        self,
        service: Service,
        clock: SteppedClock,
        live: LiveRoom,
        admission: Admission,
        saved: SavedGame,
        pause: float,
    ) -> None:
        self.address, self.token = LocalAddress(service, admission.room), admission.token
        self.saved, self.pause = saved, pause
        self._clock, self._live = clock, live
        assert saved.night
        # Keep the idiots by player id, as seats change when a bot comes or goes.
        self._idiots = [(live.room.seated[seat].id, hat) for seat, hat in saved.night.idiots]
        self._latest_idiot: list[tuple[str, Hat]] = []

    def let_bots_move(self, version: int) -> None:
        """Let the clock run until the room changes from the `version` that is on the screen."""
        self._clock.run_while(lambda: self._live.room.version == version)

    async def save(self) -> None:
        """Save the current game, in a file of its own. Raises `OSError`."""
        record = await record_so_far(*self.address)
        room, path = self._live.room, self.saved.path
        if record.start != self.saved.record.start:
            path, self._idiots, self._latest_idiot = new_path(), self._all_idiots(), []
        assert room.game
        if (seat := room.game.state.idiot) is not None and (hat := room.seated[seat].hat):
            self._latest_idiot = [(room.seated[seat].id, hat)]
        seats = {player.id: seat for seat, player in enumerate(room.seated)}
        idiots = [(seats[player], hat) for player, hat in self._idiots if player in seats]
        night = Night([player.bot for player in room.seated], room.settings.hat, idiots)
        self.saved = SavedGame(record, night, path)
        self.saved.save()

    def _all_idiots(self) -> list[tuple[str, Hat]]:
        return self._idiots + self._latest_idiot


def _night_for(record: Record) -> Night:
    """The player gets the first person's seat, or else seat 0. Easy fills any without a level."""
    recorded = record.about.bots or (None,) * len(record.names)
    levels: list[Level | None] = [level or "lowest" for level in known_levels(recorded)]
    levels[recorded.index(None) if None in recorded else 0] = None
    return Night(levels)


@asynccontextmanager
async def local_game(saved: SavedGame, seed: int | None, pause: float) -> AsyncIterator[LocalGame]:
    """A record that `idiot play` did not save goes on in a new file."""
    if saved.night is None:
        saved = SavedGame(saved.record, _night_for(saved.record), new_path())
    night, kernel, clock = saved.night, KernelThreads(), SteppedClock(pause)
    assert night
    randomness = SeededRandomness(seed)
    service = Service(Context(MemoryStore(), kernel, words_in, clock=clock, randomness=randomness))
    try:
        settings = Settings(hat=night.hat, hints=True)
        admission = await open_saved(service, saved.record, night.bots, settings, night.idiots)
        async with service.rooms.open(admission.room) as live:
            yield LocalGame(service, clock, live, admission, saved, pause)
    finally:
        kernel.close()
