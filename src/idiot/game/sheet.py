"""How to play, in words, put together from the rules in force."""

from collections.abc import Iterator
from typing import NamedTuple

from idiot.engine import JOKER, OPTIONS, POWERS, RANK_NAMES, RANKS, Power, Rules
from idiot.engine.pile import is_see_through, ranks_on
from idiot.engine.rules import changes, has_swap, pack_count, ranks_in_play
from idiot.game.say import Say

# Each line is an option, a sentence that is always the same, or `ranks` for the special cards.
# The page's editor groups the options in the same way.
SECTIONS = {
    "aim": ("ending",),
    "deal": (
        *("packs", "jokers", "stacks", "hand_size", "deal_all"),
        *("swap", "private_swap", "stack_face_up", "opening", "wild_opens"),
    ),
    "turn": ("play", "draw", "drawn_match", "pickup", "after_pickup", "try_stock"),
    "powers": ("ranks", "two", "burn_on_lower", "lone_see_through", "give_to"),
    "burning": (
        *("run_to_burn", "sixes_to_burn", "runs_see_through", "set_on_anything"),
        *("after_burn", "jump_in"),
    ),
    "table": (
        *("face-up", "face_up_to_hand", "last_card_match", "face-down", "hand-again"),
        *("pickup_takes_face_up", "finish_on_power", "end"),
    ),
}
# The sheet omits an option that has this value. For any other option, it omits false or 0.
_UNSAID = {
    "finish_on_power": True,
    "wild_opens": True,
    "lone_see_through": "open",
    "stacks": None,
    "deal_all": None,
}
_HAVE_A_BRIEF = ("ending", "opening")
_CANCELLED_BY_A_BURN = {"skip", "again", "choose", "reverse"}


class Section(NamedTuple):
    title: str
    lines: list[str]


def rulebook(rules: Rules, say: Say, players: int | None = None) -> list[Section]:
    """The whole game on one sheet. With `players`, it says exactly how many packs to use."""
    moot = _moot(rules)

    def lines(name: str) -> list[str]:
        if name == "ranks":
            return [line for rank in ranks_in_play(rules) if (line := _rank_line(rules, say, rank))]
        if name not in OPTIONS:
            return [say(f"sheet-{name}", hand=rules.hand_size)]
        unsaid = getattr(rules, name) == _UNSAID.get(name, False)
        return [] if unsaid else [_option_line(rules, say, name, players)]

    sections = {
        title: [line for name in names if name not in moot for line in lines(name)]
        for title, names in SECTIONS.items()
    }
    return [Section(say(f"sheet-{title}"), found) for title, found in sections.items() if found]


def differences(rules: Rules, base: Rules, say: Say) -> list[str]:
    """What someone who knows `base` must be told to play by `rules`."""
    changed = changes(rules, base).keys() - _moot(rules)
    found = []
    for name in (*(name for names in SECTIONS.values() for name in names), "move_limit"):
        if name in changed:
            found.append(_option_line(rules, say, name, None, brief=name in _HAVE_A_BRIEF))
        elif name == "ranks":
            found += filter(None, (_rank_change(rules, base, say, r) for r in ranks_in_play(rules)))
    return found


def _rank_change(rules: Rules, base: Rules, say: Say, rank: int) -> str:
    before = list(_rank_sentences(base, say, rank)) if rank in ranks_in_play(base) else []
    now = list(_rank_sentences(rules, say, rank))
    if before and not now:
        return say("sheet-ordinary", rank=RANK_NAMES[rank])
    # If a rank has lost a power, list everything that it still does, to show the loss.
    lost = not base.powers_of(rank) <= rules.powers_of(rank) or len(now) < len(before)
    return " ".join(sentence for sentence in now if lost or sentence not in before)


def _moot(rules: Rules) -> set[str]:
    """The lines to omit, as they do not apply to these rules or the ranks' lines cover them."""
    powers = {power for rank in ranks_in_play(rules) for power in rules.powers_of(rank)}
    runs_burn = rules.run_to_burn or rules.sixes_to_burn
    needs = {
        "two burn_on_lower give_to": False,
        "swap face-up face-down hand-again last_card_match pickup_takes_face_up": rules.stacks,
        "face_up_to_hand": rules.stacks,
        "face-up pickup_takes_face_up": not rules.face_up_to_hand,
        "lone_see_through": any(is_see_through(rules, rank) for rank in RANKS[:-1]),
        "private_swap stack_face_up": has_swap(rules),
        "draw drawn_match try_stock stack_face_up": not rules.deal_all,
        "wild_opens": "wild" in powers and rules.opening not in ("left", "stock"),
        "sixes_to_burn": not 0 < rules.sixes_to_burn == rules.run_to_burn,
        "runs_see_through": any(is_see_through(rules, rank) for rank in ranks_in_play(rules)),
        "runs_see_through set_on_anything jump_in": runs_burn,
        "after_burn": runs_burn or "burn" in powers,
        "finish_on_power": powers,
    }
    return {name for names, met in needs.items() if not met for name in names.split()}


def _option_line(
    rules: Rules, say: Say, name: str, players: int | None, brief: bool = False
) -> str:
    value = getattr(rules, name)
    if name == "packs" and players and value in ("auto", "fewest"):
        return say("sheet-packs-for", value=pack_count(rules, players), players=players)
    if name == "opening" and value == "stock" and rules.deal_all:
        value = "left"
    message = f"option-{name}.{'brief' if brief else 'rule'}"
    return say(message, value=str(value).lower() if type(value) is bool else value)


def _rank_line(rules: Rules, say: Say, rank: int) -> str:
    return " ".join(_rank_sentences(rules, say, rank))


def _rank_sentences(rules: Rules, say: Say, rank: int) -> Iterator[str]:
    name, held, in_play = RANK_NAMES[rank], rules.powers_of(rank), ranks_in_play(rules)
    restricted = name in rules.follows and _is_played_on(rules, rank)
    for power in POWERS:
        if power == "wild" and power in held:
            tops = [top for top in in_play if _is_played_on(rules, top)]
            barred = [top for top in tops if rank not in ranks_on(rules, top)]
            yield say("power-wild.rule", rank=name, **_list_of(barred))
        elif power in held and _takes_effect(rules, held, power, restricted):
            yield say(f"power-{power}.rule", rank=name, two=rules.two, give_to=rules.give_to)
    if "mirror" in held and any("choose" in rules.powers_of(other) for other in in_play):
        yield say("sheet-mirror-choose", rank=name)
    if restricted:
        following = [other for other in in_play if other in ranks_on(rules, rank)]
        yield say("option-follows.rule", rank=name, **_list_of(following))
        if "reset" in held and rules.two != "reset":
            yield say("option-follows.left-bare")
    elif rank == JOKER and _is_played_on(rules, rank) and "reset" not in held:
        yield say("sheet-joker-open")


def _is_played_on(rules: Rules, rank: int) -> bool:
    """Whether a card of `rank` stays on the pile, and is then the one to beat."""
    if is_see_through(rules, rank):
        return rules.lone_see_through == "own_rank" and rank != JOKER
    return not rules.powers_of(rank) & {"burn", "give", "any_rank"}


def _takes_effect(rules: Rules, held: frozenset[Power], power: Power, restricted: bool) -> bool:
    if power in _CANCELLED_BY_A_BURN:
        return "burn" not in held
    overridden = power in ("lower", "below") or (power, rules.two) == ("reset", "reset")
    return not (restricted and overridden)


def _list_of(ranks: list[int]) -> dict[str, object]:
    names = [RANK_NAMES[rank] for rank in ranks]
    return {"count": len(names), "top": names[0] if names else "", "ranks": ", ".join(names)}
