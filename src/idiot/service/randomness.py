"""The source of all randomness in a real game. It comes from the operating system."""

import secrets

from idiot.engine import Card


class Randomness:
    def shuffled(self, pack: list[Card]) -> list[Card]:
        return secrets.SystemRandom().sample(pack, len(pack))

    def random_bits(self) -> int:
        return secrets.randbits(53)

    def bot_seed(self, seat: int) -> int:
        return secrets.randbits(32)
