"""Rate limits and size limits. docs/protocol.md states these figures."""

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
TAKE_BACK_OFFER_SECONDS = 10
MESSAGES_BEFORE_TAKING_BACK = 20
BODY_SECONDS = 10
BYTES_TO_A_READING = 25_000
LONGEST_REVIEW = 12_000
LONGEST_SKIP = 5000
HINTS_AT_ONCE = 16
REVIEWS_AT_ONCE = 3
OPINIONS_KEPT = 1000
RECORDS_AT_ONCE = 20
# A usual game's record is about 10 KB. Large records may take only some of the slots.
LARGE_RECORD, LARGE_RECORDS_AT_ONCE = 100_000, 10
EXERCISES_AT_ONCE = 30
LONGEST_EXERCISE, EXERCISE_BYTES = 2000, 128 * 1024
# An exercise's request takes one token, and more for its work. A token is about 5 ms of a core.
MOVES_TO_A_TOKEN, TOKENS_TO_THINK, TOKENS_TO_SOLVE = 200, 5, 20
_ADDRESSES_REMEMBERED = 50_000


class TokenBucket:
    """Allows `burst` tokens at once, and refills at `per_second`."""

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
        """False if the bucket is empty. A large `cost` overdraws it, and so delays later calls."""
        if self.spent():
            return False
        self._left -= cost
        return True

    def give_back(self) -> None:
        self._left += 1


class Slots:
    """Allows `count` holders at a time, and refuses any more as busy."""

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
    """A bucket for each address. An IPv6 household has a whole /64, which counts as one."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._size = (burst, per_second)
        self._buckets: OrderedDict[str, TokenBucket] = OrderedDict()

    def __getitem__(self, address: str) -> TokenBucket:
        household = _household(address)
        if household not in self._buckets:
            self._buckets[household] = TokenBucket(*self._size)
            if len(self._buckets) > _ADDRESSES_REMEMBERED:
                self._buckets.popitem(last=False)
        self._buckets.move_to_end(household)
        return self._buckets[household]


def messages() -> TokenBucket:
    return TokenBucket(200, 50)


def excess_messages() -> TokenBucket:
    """Close the socket after 100 messages over the rate limit."""
    return TokenBucket(100, 1)


def record_bytes() -> TokenBucket:
    """A room's downloads, in units of 10 KB. A long game costs as much as 100 usual ones."""
    return TokenBucket(1000, 100)


def logs() -> TokenBucket:
    return TokenBucket(60, 5)


def gestures() -> TokenBucket:
    return TokenBucket(5, 1)


def new_rooms(per_hour: int) -> PerAddress:
    return PerAddress(per_hour, per_hour / 3600)


def admissions(rooms_per_hour: int) -> PerAddress:
    return PerAddress(10 * rooms_per_hour, 10 * rooms_per_hour / 3600)


def wrong_codes() -> PerAddress:
    return PerAddress(60, 6 / 60)


def hints() -> PerAddress:
    return PerAddress(60, 1 / 2)


def exercise_work() -> PerAddress:
    return PerAddress(2000, 40)


def exports() -> PerAddress:
    return PerAddress(10, 2 / 60)


def reviews() -> PerAddress:
    """In turns judged, of which a usual game has 50 to 100."""
    return PerAddress(2000, 3)


def record_readings() -> PerAddress:
    return PerAddress(300, 2)


def large_record_bytes() -> TokenBucket:
    """One limit for the whole server, as parsing a large record cannot be split into steps."""
    return TokenBucket(10_000_000, 200_000)


def _household(address: str) -> str:
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
