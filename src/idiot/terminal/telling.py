"""The game in sentences: what has happened, and how the table stands."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from idiot.engine import POWERS, RANK_NAMES, Card, Cards, Rules, View
from idiot.engine.cards import in_order, rank_of
from idiot.engine.rules import ranks_in_play
from idiot.locales import Words
from idiot.terminal.scene import Player, Scene
from idiot.terminal.screen import Screen

_STYLES = {
    "burn": "bold red", "pickup": "magenta", "out": "bold green", "over": "bold",
    "flip": "bold", "try": "bold", "draw": "dim", "pass": "dim", "ready": "dim", "swap": "dim",
}  # fmt: skip


def tell(screen: Screen, players: Sequence[Player], events: Iterable[Mapping[str, Any]]) -> None:
    """`events` are as `Event.to_dict` gives them. Other people's draws go without saying."""
    for event in events:
        kind, cards = event["type"], tuple(map(Card, event.get("cards", ())))
        if f"event-{kind}" not in screen.words or (kind == "draw" and not cards):
            continue
        args = {"how": "", **event, "cards": by_rank(screen.words, cards)}
        if "seat" in event:
            args["name"] = players[event["seat"]].name
        if cards:
            args |= {"rank": RANK_NAMES[cards[-1].rank], "top": RANK_NAMES[cards[0].rank]}
        message = "terminal-draws" if kind == "draw" else f"event-{kind}"
        screen.say(message, _STYLES.get(kind, ""), **args)


def refusal(words: Words, code: str, details: Mapping[str, Any], otherwise: str) -> str:
    """A newer server may refuse in a way that only it can word."""
    try:
        return words(f"refused-{code}", **details)
    except LookupError:
        return otherwise


def by_rank(words: Words, cards: Cards) -> str:
    """As in "a 5, two kings". Suits never matter, and are tiring to listen to."""
    return ", ".join(
        words("some-of-rank", rank=RANK_NAMES[rank], count=len(list(same)))
        for rank, same in groupby(cards, rank_of)
    ) or words("terminal-no-cards")


def to_beat(words: Words, view: View) -> str:
    target = view.to_beat
    if view.phase == "opening" and view.calling:
        return words("terminal-beat.calling", rank=RANK_NAMES[view.calling])
    if view.phase in ("swap", "over", "declare"):
        return ""
    if target is None:
        return words("terminal-beat.anything")
    which = "lower" if target.lower else "higher"
    return words(f"terminal-beat.{which}", rank=RANK_NAMES[target.rank])


def powers(words: Words, rules: Rules) -> Iterator[str]:
    for rank in ranks_in_play(rules):
        held = [words(f"terminal-power.{p}") for p in POWERS if p in rules.powers_of(rank)]
        if held:
            yield f"{RANK_NAMES[rank]}: {', '.join(held)}"


def notes(words: Words, scene: Scene) -> Iterator[str]:
    """What the cards on the table do not show."""
    standing = {
        "hat": [player.name for player in scene.players if player.hat],
        "away": [player.name for player in scene.players if player.away and not player.stand_in],
        "stand-in": [player.name for player in scene.players if player.stand_in],
    }
    said = [
        words(f"terminal-note.{what}", names=", ".join(names))
        for what, names in standing.items()
        if names
    ]
    if scene.view.direction < 0:
        said.append(words("terminal-note.reversed"))
    if said:
        yield " ".join(said)


def table(words: Words, scene: Scene, whole: bool) -> Iterator[str]:
    view = scene.view
    if whole:
        yield from (_seat(words, scene, n) for n in range(len(view.seats)) if n != view.seat)
        yield words("terminal-plain.stock", stock=view.stock_count, burnt=len(view.burnt))
        yield from notes(words, scene)
        yield from powers(words, view.rules)
        if waiting := [scene.name(seat) for seat in scene.awaited() if seat != view.seat]:
            yield words("terminal-waiting", names=", ".join(waiting))
    if view.pile:
        top = by_rank(words, view.pile[-max(1, view.run) :])
        yield words("terminal-plain.pile", count=len(view.pile), cards=top)
    if demand := to_beat(words, view):
        yield demand
    if view.seat is not None:
        mine = view.seats[view.seat]
        yield words("terminal-plain.hand", cards=by_rank(words, view.hand))
        if whole or view.phase == "swap" or len({card.rank for card in view.hand}) < 2:
            yield words("terminal-plain.own", cards=by_rank(words, mine.up), down=mine.down_count)


def _seat(words: Words, scene: Scene, number: int) -> str:
    seat, player = scene.view.seats[number], scene.players[number]
    name = words("terminal-bot", name=player.name) if player.bot else player.name
    if scene.is_out(number):
        return words("terminal-plain.out", name=name)
    hand = words("card-count", count=seat.hand_count)
    down = words("card-count", count=seat.down_count)
    if scene.revealed:
        hand = by_rank(words, in_order(scene.revealed[number].hand))
        down = by_rank(words, scene.revealed[number].down)
    return words("terminal-plain.seat", name=name, hand=hand, up=by_rank(words, seat.up), down=down)
