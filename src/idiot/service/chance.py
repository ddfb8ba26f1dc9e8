"""All the luck of a real game comes from the operating system, through here."""

import secrets

from idiot.engine import Card


class Chance:
    def shuffled(self, pack: list[Card]) -> list[Card]:
        return secrets.SystemRandom().sample(pack, len(pack))

    def luck(self) -> int:
        return secrets.randbits(53)

    def bot_seed(self, seat: int) -> int:
        return secrets.randbits(32)
