"""How to play, in words, put together from the rules in force."""

from collections.abc import Iterator
from typing import NamedTuple

from idiot.engine import JOKER, POWERS, RANK_NAMES, Rules
from idiot.engine.pile import ToBeat, fits
from idiot.engine.rules import pack_count, ranks_in_play
from idiot.game.say import Say


class Section(NamedTuple):
    title: str
    lines: list[str]


def rulebook(rules: Rules, say: Say, players: int | None = None) -> list[Section]:
    """The whole game on one sheet. With `players`, it says exactly how many packs to use."""
    sections = {
        "aim": [say("sheet-aim-text")],
        "deal": list(_deal(rules, say, players)),
        "turn": list(_turn(rules, say)),
        "powers": [line for rank in ranks_in_play(rules) if (line := _powers(rules, say, rank))],
        "burning": list(_burning(rules, say)),
        "table": list(_last_cards(rules, say)),
    }
    return [Section(say(f"sheet-{name}"), lines) for name, lines in sections.items() if lines]


def _deal(rules: Rules, say: Say, players: int | None) -> Iterator[str]:
    yield say("sheet-packs", packs=pack_count(rules, players) if players else rules.packs)
    if rules.jokers:
        yield say("sheet-jokers", count=rules.jokers)
    yield say("sheet-deal-cards", stacks=rules.stacks, hand=rules.hand_size)
    if rules.swap:
        yield say("sheet-swap")
    yield say("sheet-opening", opening=rules.opening)


def _turn(rules: Rules, say: Say) -> Iterator[str]:
    yield say("sheet-play")
    yield say("sheet-draw", hand=rules.hand_size)
    if rules.drawn_match:
        yield say("sheet-drawn-match")
    yield say("sheet-pickup", pickup=rules.pickup)
    if rules.try_stock:
        yield say("sheet-try")


def _powers(rules: Rules, say: Say, rank: int) -> str:
    held = rules.powers_of(rank)
    names: list[str] = [power for power in POWERS if power in held]
    lowers = [other for other in ranks_in_play(rules) if "lower" in rules.powers_of(other)]
    if "wild" in held and not all(fits(rules, rank, ToBeat(lower, True)) for lower in lowers):
        names[0] = "wild-but"
    sentences = [say(f"sheet-power-{name}", rank=RANK_NAMES[rank], two=rules.two) for name in names]
    if rank == JOKER and not held & {"see_through", "reset", "burn", "give"}:
        sentences.append(say("sheet-joker-open"))
    return " ".join(sentences)


def _burning(rules: Rules, say: Say) -> Iterator[str]:
    if rules.run_to_burn:
        yield say("sheet-run", count=rules.run_to_burn)
    if rules.sixes_to_burn not in (0, rules.run_to_burn):
        sixes = "sheet-sixes" if rules.run_to_burn else "sheet-only-sixes"
        yield say(sixes, count=rules.sixes_to_burn)
    runs_burn = rules.run_to_burn or rules.sixes_to_burn
    if runs_burn or any("burn" in rules.powers_of(rank) for rank in ranks_in_play(rules)):
        yield say("sheet-after-burn", who=rules.after_burn)
    if runs_burn and rules.jump_in:
        yield say("sheet-jump-in")


def _last_cards(rules: Rules, say: Say) -> Iterator[str]:
    yield say("sheet-face-up")
    if rules.last_card_match:
        yield say("sheet-last-match")
    yield say("sheet-face-down")
    yield say("sheet-after-pickup")
    if rules.pickup_takes_face_up:
        yield say("sheet-take-face-up")
    if not rules.finish_on_power:
        yield say("sheet-no-power-finish")
    yield say("sheet-end")
