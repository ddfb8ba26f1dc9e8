"""The arguments that the laboratory's functions share, in each form that people give them."""

import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import TypeAlias

from idiot.bots.finding import Entrant, name_of
from idiot.engine import Rules
from idiot.engine.errors import checked_seed, shown, whole_number
from idiot.game import preset_of, preset_or_file

RulesGiven: TypeAlias = Rules | str | PathLike[str]
BotsGiven: TypeAlias = Iterable[Entrant] | Mapping[str, Entrant]
OpponentsGiven: TypeAlias = str | Sequence[str | None] | None
RENDER_MODES = ("ansi", "human")


def rules_from(given: RulesGiven) -> Rules:
    """`Rules`, a preset's name, or a rules file."""
    if isinstance(given, Rules):
        return given
    if not isinstance(given, str | PathLike):
        raise ValueError(f"rules must be a Rules, a preset's name or a file, not {shown(given)}.")
    return preset_or_file(given)


def rules_name(given: RulesGiven, otherwise: str) -> str:
    """The name or file as it was given. `Rules` take their preset's name, if they are one."""
    return (preset_of(given) or otherwise) if isinstance(given, Rules) else str(given)


def named_bots(given: BotsGiven) -> list[tuple[str, Entrant]]:
    if isinstance(given, Mapping):
        return [(str(name), entrant) for name, entrant in given.items()]
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise ValueError(f"bots must be a list of names or of bots, not {shown(given)}.")
    return [(bot if isinstance(bot, str) else name_of(bot), bot) for bot in given]


def count_from(name: str, given: int) -> int:
    count = whole_number(given)
    if count is None or count < 1:
        raise ValueError(f"{name} must be a whole number from 1 up, not {shown(given)}.")
    return count


def seed_from(given: int | None) -> int:
    seed = checked_seed(given)
    return secrets.randbelow(1_000_000) if seed is None else seed


def check_render_mode(given: str | None) -> str | None:
    if given not in (None, *RENDER_MODES):
        raise ValueError(f"render_mode is 'ansi', 'human' or None, not {shown(given)}.")
    return given


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
