"""The game in sentences: what has happened, and how the table stands."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from idiot.engine import JOKER, POWERS, RANK_NAMES, Card, Cards, Rules, View
from idiot.engine.cards import in_order, rank_of
from idiot.engine.powers import read_follows
from idiot.engine.rules import ranks_in_play
from idiot.locales import Words
from idiot.terminal.output import Output
from idiot.terminal.table_view import Player, TableView

_STYLES = {
    "burn": "bold red", "pickup": "magenta", "out": "bold green", "over": "bold",
    "flip": "bold", "try": "bold", "draw": "dim", "pass": "dim", "ready": "dim", "swap": "dim",
    "stack": "dim", "rearrange": "dim",
}  # fmt: skip


def show_events(
    output: Output, players: Sequence[Player], events: Iterable[Mapping[str, Any]]
) -> None:
    """`events` are as `Event.to_dict` gives them."""
    for event in events:
        if not is_told(output.words, event):
            continue
        kind, cards = event["type"], tuple(map(Card, event.get("cards", ())))
        args = {"how": "", **event, "cards": by_rank(output.words, cards)}
        if "seat" in event:
            args["name"] = players[event["seat"]].name
        if "onto" in event:
            args["other"] = players[event["onto"]].name
        if cards:
            args = {"rank": RANK_NAMES[cards[-1].rank], "top": RANK_NAMES[cards[0].rank], **args}
            args["jokers"] = cards.count("X") if "rank" in event else 0
        message = "terminal-draws" if kind == "draw" else f"event-{kind}"
        output.say(message, _STYLES.get(kind, ""), **args)
        if event.get("by_bot"):
            output.say("by-bot", "dim", name=args["name"])


def is_told(words: Words, event: Mapping[str, Any]) -> bool:
    """False for other people's draws, and for events of a newer server that have no words here."""
    return f"event-{event['type']}" in words and (event["type"] != "draw" or "cards" in event)


def refusal(words: Words, code: str, details: Mapping[str, Any], otherwise: str) -> str:
    """A refusal in the player's language, or the server's own text if the code is unknown."""
    try:
        return words(f"refused-{code}", **details)
    except LookupError:
        return otherwise


def by_rank(words: Words, cards: Cards) -> str:
    """Cards as in "a 5, two kings". Suits never matter, and are tiring to listen to."""
    return ", ".join(
        words("some-of-rank", rank=RANK_NAMES[rank], count=len(list(same)))
        for rank, same in groupby(cards, rank_of)
    ) or words("terminal-no-cards")


def to_beat(words: Words, view: View) -> str:
    target = view.to_beat
    if view.phase == "opening" and view.calling:
        return words("terminal-beat.calling", rank=RANK_NAMES[view.calling])
    if view.phase in ("swap", "over", "declare", "aim"):
        return ""
    if view.only is not None:
        ranks = ", ".join(RANK_NAMES[rank] for rank in view.only)
        return words("terminal-beat.only" if ranks else "terminal-beat.nothing", ranks=ranks)
    if target is None:
        return words("terminal-beat.anything")
    which = "lower" if target.lower else "higher"
    return words(f"terminal-beat.{which}", rank=RANK_NAMES[target.rank])


def places(words: Words, table: TableView) -> Iterator[str]:
    """The sentences on who went out first and on the places, unless the crowning implies them."""
    names = [table.name(seat) for seat in table.view.places]
    if names and table.view.rules.ending == "first" and table.is_out(table.view.places[0]):
        yield words("terminal-places.first", name=names[0])
    if len(names) > 2:
        yield words("terminal-places", names=", ".join(names))


def powers(words: Words, rules: Rules) -> Iterator[str]:
    follows = read_follows(rules.follows)
    for rank in ranks_in_play(rules):
        held = [words(f"terminal-power.{p}") for p in POWERS if p in rules.powers_of(rank)]
        if rank in follows:
            ranks = " ".join(RANK_NAMES[each] for each in sorted(follows[rank]))
            held.append(words(f"terminal-power.{'follows' if ranks else 'stops'}", ranks=ranks))
        if held:
            yield f"{RANK_NAMES[rank]}: {', '.join(held)}"


def jokers(words: Words, view: View) -> list[str]:
    """The sentence on what the pile's jokers stand for, if any stands for a rank."""
    ranks = [RANK_NAMES[rank] for rank in view.joker_ranks if rank != JOKER]
    return [words("terminal-note.jokers", ranks=", ".join(ranks), count=len(ranks))] * bool(ranks)


def notes(words: Words, table: TableView) -> Iterator[str]:
    """What the cards on the table do not show."""
    standing = {
        "hat": [player.name for player in table.players if player.hat],
        "away": [player.name for player in table.players if player.away and not player.stand_in],
        "stand-in": [player.name for player in table.players if player.stand_in],
    }
    said = [
        words(f"terminal-note.{what}", names=", ".join(names))
        for what, names in standing.items()
        if names
    ]
    if table.view.direction < 0:
        said.append(words("terminal-note.reversed"))
    said += jokers(words, table.view)
    if said:
        yield " ".join(said)


def describe_table(words: Words, table: TableView, whole: bool) -> Iterator[str]:
    view = table.view
    if whole:
        yield from (_seat(words, table, n) for n in range(len(view.seats)) if n != view.seat)
        yield words("terminal-plain.stock", stock=view.stock_count, burnt=len(view.burnt))
        yield from notes(words, table)
        yield from powers(words, view.rules)
        if waiting := [table.name(seat) for seat in table.view.awaited if seat != view.seat]:
            yield words("terminal-waiting", names=", ".join(waiting))
    if view.pile:
        top = by_rank(words, view.pile[-max(1, view.run) :])
        yield words("terminal-plain.pile", count=len(view.pile), cards=top)
        if not whole:
            yield from jokers(words, view)
    if demand := to_beat(words, view):
        yield demand
    if view.seat is not None:
        mine = view.seats[view.seat]
        yield words("terminal-plain.hand", cards=by_rank(words, view.hand))
        near_table_cards = view.phase == "swap" or len({card.rank for card in view.hand}) < 2
        if view.rules.stacks and (whole or near_table_cards):
            yield words("terminal-plain.own", cards=by_rank(words, mine.up), down=mine.down_count)


def _seat(words: Words, table: TableView, number: int) -> str:
    seat, player = table.view.seats[number], table.players[number]
    name = words("terminal-bot", name=player.name) if player.bot else player.name
    if table.is_out(number):
        return words("terminal-plain.out", name=name)
    hand = words("card-count", count=seat.hand_count)
    down = words("card-count", count=seat.down_count)
    if table.revealed:
        hand = by_rank(words, in_order(table.revealed[number].hand))
        down = by_rank(words, table.revealed[number].down)
    if not table.view.rules.stacks:
        return words("terminal-plain.hand-only", name=name, hand=hand)
    hidden = table.hidden_up(number)
    up = (
        words("terminal-plain.hidden", count=hidden) if hidden else by_rank(words, table.up(number))
    )
    return words("terminal-plain.seat", name=name, hand=hand, up=up, down=down)


def rules_name(words: Words, preset: str | None) -> str:
    return words(f"preset-{preset}" if f"preset-{preset}" in words else "preset-own")
