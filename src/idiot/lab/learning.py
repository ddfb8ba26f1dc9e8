"""What the two Gymnasium environments share: their arguments, spaces and seeds."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from idiot.bots.built_in import built_in_name
from idiot.bots.expert import checked_playouts, usual_playouts
from idiot.engine import new_pack
from idiot.engine.errors import shown
from idiot.engine.rules import check_players
from idiot.lab.arguments import OpponentsGiven, RulesGiven, rules_from
from idiot.lab.kernel.batch import Batch

Seen: TypeAlias = dict[str, NDArray[np.float32] | NDArray[np.int8]]


def batch_from(
    count: int,
    players: int,
    rules: RulesGiven,
    opponents: OpponentsGiven,
    swap: str | None,
    playouts: int | None,
    recording: bool,
) -> Batch:
    others = check_players(players) - 1
    names = [opponents] * others if opponents is None or isinstance(opponents, str) else opponents
    if not isinstance(names, Sequence) or len(names) != others:
        raise ValueError(
            "opponents must be a built-in bot's name, None for self-play, or a list of "
            f"{others} of those, not {shown(opponents)}."
        )
    seated = None, *(_bot("opponents", name, "for self-play") for name in names)
    swapper = _bot("swap", swap, "to leave the swap to the learner")
    game_rules = rules_from(rules)
    effort = checked_playouts(playouts) or usual_playouts(game_rules)
    return Batch(count, game_rules, seated, swapper, effort, recording)


def observation_space_of(batch: Batch) -> spaces.Space[Any]:
    cards = len(new_pack(batch.rules, len(batch.seated)))
    return spaces.Dict(
        observation=spaces.Box(0, cards, batch.observations.shape[1:], np.float32),
        action_mask=spaces.Box(0, 1, batch.masks.shape[1:], np.int8),
    )


def series_from(random: np.random.Generator, count: int) -> NDArray[np.uint64]:
    """A series of deals for each of `count` games. The first ones do not depend on `count`."""
    return random.integers(2**64, size=count, dtype=np.uint64)


def refusal(batch: Batch, row: int, action: object) -> str:
    """Why `action` is refused, as the end of a sentence whose subject is the game."""
    legal = np.flatnonzero(batch.masks[row]).tolist()
    seat = int(batch.seats[row])
    choices = ", ".join(f"{number} ({batch.actions.move(number, seat)})" for number in legal)
    return f"can't take action {action}. Use {choices}."


def _bot(argument: str, name: str | None, meaning_of_none: str) -> str | None:
    try:
        return None if name is None else built_in_name(name)
    except ValueError as error:
        advice = f"Only a built-in bot can be {argument}=. Give None {meaning_of_none}."
        raise ValueError(f"{error} {advice}") from None
