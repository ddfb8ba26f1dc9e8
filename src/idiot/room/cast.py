"""Bots' names and faces, which are the same in every language."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from idiot.room.names import distinct
from idiot.room.types import Face, Level

Part: TypeAlias = tuple[str, Face]

CHARACTERS: dict[Level, Part] = {
    "beginner": ("Rufus", "fox"),
    "burner": ("Idris", "dragon"),
    "lowest": ("Dewi", "sheep"),
    "hoarder": ("Pedr", "pig"),
    "tactician": ("Bryn", "bear"),
    "dozer": ("Mali", "cat"),
    "counter": ("Olwen", "owl"),
    "expert": ("Madog", "badger"),
}
# These are for the second and later bots of a level. The first four look like no character.
_FRIENDS: dict[str, Face] = {
    "Ffion": "frog", "Nia": "rabbit", "Gwyn": "penguin", "Lili": "mouse", "Huw": "owl",
    "Tomos": "cat", "Elin": "bear", "Mabli": "pig", "Owain": "badger", "Siani": "sheep",
    "Tegan": "dragon", "Carys": "fox", "Ianto": "frog", "Sali": "rabbit", "Guto": "penguin",
    "Cadi": "mouse", "Eira": "owl",
}  # fmt: skip
FACES: dict[str, Face] = dict(CHARACTERS.values()) | _FRIENDS


def stock_name(name: str) -> str | None:
    """`name` without the number that made it distinct, or None if somebody made it up."""
    bare = name.rstrip("0123456789 ")
    return bare if bare in FACES else None


def parts_for(bots: Sequence[tuple[Level, str]], taken: Iterable[str]) -> list[Part]:
    """A name and a face for each bot, given its level and its name so far, which may be empty.

    One bot of each level is that level's character. A bot keeps its name where it can.
    """
    used, parts = list(taken), dict[int, Part]()

    def give(index: int, name: str) -> None:
        parts[index] = distinct(name, used), FACES[name]
        used.append(parts[index][0])

    for level, (name, _) in CHARACTERS.items():
        if alike := [index for index, bot in enumerate(bots) if bot[0] == level]:
            give(min(alike, key=lambda index: stock_name(bots[index][1]) != name), name)
    for index, (_, name) in enumerate(bots):
        if index not in parts and name in _FRIENDS and distinct(name, used) == name:
            give(index, name)
    for index in range(len(bots)):
        if index not in parts:
            give(index, min(_FRIENDS, key=lambda name: distinct(name, used) != name))
    return [parts[index] for index in range(len(bots))]
