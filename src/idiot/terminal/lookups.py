"""Questions that change nothing, and are answered alike at any table."""

from collections.abc import Sequence

from rich.table import Table

from idiot.engine import Rules
from idiot.game import rulebook
from idiot.terminal import cards, telling
from idiot.terminal.orders import Order, nearest_word
from idiot.terminal.scene import Scene
from idiot.terminal.screen import Screen

PLAYING = ("cards", "several", "pickup", "flip", "swap", "pass", "hint", "table", "pile", "rules")


def show_help(screen: Screen, topics: Sequence[str]) -> None:
    _pairs(
        screen,
        [
            (screen.words(f"terminal-help-{topic}"), screen.words(f"terminal-help-{topic}.does"))
            for topic in topics
        ],
    )


def show_rules(screen: Screen, rules: Rules, players: int | None) -> None:
    for title, lines in rulebook(rules, screen.words, players):
        screen.line()
        screen.show(screen.text(title, "bold"))
        for line in lines:
            screen.show(screen.text(line if screen.plain else f"- {line}"))


def show_pile(screen: Screen, scene: Scene) -> None:
    pile = scene.view.pile
    screen.say("terminal-whole-pile", count=len(pile))
    if pile:
        spoken = screen.text(telling.by_rank(screen.words, pile))
        screen.show(spoken if screen.plain else cards.small(screen, pile))


def not_understood(screen: Screen, order: Order) -> None:
    meant = None if order.word else nearest_word(order.rest)
    if meant:
        screen.say("terminal-puzzled.nearest", "red", word=meant)
    else:
        screen.say("terminal-puzzled.now" if order.word else "terminal-puzzled", "red")


def _pairs(screen: Screen, pairs: Sequence[tuple[str, str]]) -> None:
    if screen.plain:
        for keys, meaning in pairs:
            screen.show(screen.text(f"{keys}: {meaning}"))
        return
    table = Table.grid(padding=(0, 3))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for keys, meaning in pairs:
        table.add_row(screen.text(keys, "bold"), screen.text(meaning))
    screen.show(table)
