"""How often things may happen. docs/protocol.md states these figures."""

import ipaddress
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from idiot.room.refusal import Refusal

SOCKETS_PER_TOKEN = 8
WATCHERS_PER_ROOM = 50
UNSENT_MESSAGES = 256
UNSENT_BYTES = 4_000_000
HELLO_SECONDS = 10
TAKE_BACK_SECONDS = 10
MESSAGES_BEFORE_TAKING_BACK = 20
BODY_SECONDS = 10
BYTES_TO_A_READING = 25_000
LONGEST_REVIEW = 12_000
LONGEST_SKIP = 5000
# For each thread: enough for a burst, and few enough to be searched within a bot's pause.
WAITING_TO_SEARCH = 16
HINTS_AT_ONCE = 16
REVIEWS_AT_ONCE = 3
RECORDS_AT_ONCE = 20
# A usual game's record is some 10 KB. Large ones never take all the places.
LARGE_RECORD, LARGE_RECORDS_AT_ONCE = 100_000, 10
_ADDRESSES_REMEMBERED = 50_000


class Allowance:
    """A token bucket: `burst` at once, then `per_second`."""

    __slots__ = ("_at", "_burst", "_left", "_per_second")

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = self._left = burst
        self._per_second = per_second
        self._at = time.monotonic()

    def spent(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        return self._left < 1

    def take(self, cost: float = 1) -> bool:
        """It may go into debt, which whoever asks next must wait out."""
        if self.spent():
            return False
        self._left -= cost
        return True

    def give_back(self) -> None:
        self._left += 1


class Places:
    """For so many things at a time."""

    def __init__(self, count: int) -> None:
        self._free = count

    @contextmanager
    def taken(self) -> Iterator[None]:
        if not self._free:
            raise Refusal("busy")
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1


class PerAddress:
    """An allowance for each address. An IPv6 household has a whole /64, so that is one address."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._size = (burst, per_second)
        self._allowances: OrderedDict[str, Allowance] = OrderedDict()

    def __getitem__(self, address: str) -> Allowance:
        household = _household(address)
        if household not in self._allowances:
            self._allowances[household] = Allowance(*self._size)
            if len(self._allowances) > _ADDRESSES_REMEMBERED:
                self._allowances.popitem(last=False)
        self._allowances.move_to_end(household)
        return self._allowances[household]


def messages() -> Allowance:
    return Allowance(200, 50)


def excess_messages() -> Allowance:
    """So many beyond `messages`, with no pause, and it is not worth answering them."""
    return Allowance(100, 1)


def record_bytes() -> Allowance:
    """For a whole room, in units of 10 KB: a long game costs as much as a hundred usual ones."""
    return Allowance(1000, 100)


def logs() -> Allowance:
    return Allowance(60, 5)


def gestures() -> Allowance:
    return Allowance(5, 1)


def new_rooms(per_hour: int) -> PerAddress:
    return PerAddress(per_hour, per_hour / 3600)


def admissions(rooms_per_hour: int) -> PerAddress:
    return PerAddress(10 * rooms_per_hour, 10 * rooms_per_hour / 3600)


def wrong_codes() -> PerAddress:
    return PerAddress(60, 6 / 60)


def hints() -> PerAddress:
    return PerAddress(60, 1 / 2)


def exports() -> PerAddress:
    return PerAddress(10, 2 / 60)


def reviews() -> PerAddress:
    return PerAddress(30, 6 / 60)


def record_readings() -> PerAddress:
    return PerAddress(300, 2)


def large_record_bytes() -> Allowance:
    """For the whole server, as parsing a large record cannot be split into steps."""
    return Allowance(10_000_000, 200_000)


def _household(address: str) -> str:
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
