"""What the coach says: a hint during a game, and a review after it."""

from collections.abc import Sequence
from functools import cache

from rich.table import Table
from rich.text import Text

from idiot import bots
from idiot.bots import Hint, Review
from idiot.engine import Move, View, view_of
from idiot.game import Game, record_of
from idiot.terminal import telling
from idiot.terminal.cards import GOLD, QUIET
from idiot.terminal.choices import typed
from idiot.terminal.scene import players_named
from idiot.terminal.screen import Screen
from idiot.terminal.table import on_felt, short_name

_MOST_CHOICES = 6
_NAME_WIDTH = 16


@cache
def warn_of_wait(screen: Screen) -> None:
    """Said once: only the first search has to wait for the kernel."""
    screen.say("terminal-warming", "dim")


def hint_for(view: View) -> Hint:
    """Where the search kernel cannot load, a move with no chances."""
    try:
        return bots.hint(view)
    except ImportError:
        return Hint(Move.parse(str(bots.make("tactician").choose(view))), ())


def show_hint(screen: Screen, hint: Hint) -> None:
    words = screen.words
    screen.say("terminal-hint", "bold", move=typed(words, hint.move))
    if len(hint.choices) < 2:
        return
    table = Table(box=None, padding=(0, 2, 0, 0), header_style="dim")
    table.add_column(screen.message("terminal-hint.move"))
    table.add_column(screen.message("terminal-hint.chance"), justify="right")
    for choice in hint.choices[:_MOST_CHOICES]:
        move, chance = typed(words, choice.move), f"{choice.chance:.0%}"
        table.add_row(screen.text(move), screen.text(f"{chance} ± {100 * choice.error:.0f}"))
        if screen.plain:
            screen.say("terminal-hint.plain", move=move, chance=chance)
    if not screen.plain:
        screen.show(table)


def show_review(screen: Screen, game: Game, seats: Sequence[int], review: Review) -> None:
    words, players, record = screen.words, players_named(game.names), record_of(game)
    states = [record.start, *(state for state, _ in record.steps())]
    if not screen.plain:
        _show_outlook(
            screen, [short_name(screen, player, _NAME_WIDTH) for player in players], review
        )
    for seat in seats:
        screen.line()
        screen.say("terminal-review", "bold", name=players[seat].name)
        mistakes = [mistake for mistake in review.mistakes if mistake.seat == seat]
        for mistake in mistakes:
            screen.say(
                "terminal-review.move",
                number=mistake.number,
                played=typed(words, mistake.played.move),
                chance=f"{mistake.played.chance:.0%}",
                better=typed(words, mistake.better.move),
                best=f"{mistake.better.chance:.0%}",
            )
            _show_moment(screen, view_of(states[mistake.number - 1], seat), seat)
        if not mistakes:
            screen.say("terminal-review.none")
    if review.mistakes:
        screen.line()
        screen.say("terminal-review.replay", "dim")


def _show_moment(screen: Screen, view: View, seat: int) -> None:
    """The cards that the player was choosing from, and what they had to go on."""
    face_up = view.seats[seat].up if view.phase == "swap" or not view.hand else ()
    zones = {"hand": view.hand, "up": face_up, "pile": view.pile[-1:]}
    said = (
        screen.words(f"terminal-review.{zone}", cards=telling.by_rank(screen.words, cards))
        for zone, cards in zones.items()
        if cards
    )
    screen.show(screen.text(" ".join(said), "dim"))


def _show_outlook(screen: Screen, names: Sequence[str], review: Review) -> None:
    """A line for each player, whose height is their chance of the hat as the game went on."""
    heights = "▁▂▃▄▅▆▇█" if screen.unicode else "_.:-=+*#"
    columns, last = screen.width - _NAME_WIDTH - 6, len(review.outlook) - 1
    points = [review.outlook[column * last // (columns - 1)] for column in range(columns)]
    chart = Table.grid(padding=(0, 2))
    for seat, name in enumerate(names):
        line = "".join(heights[round(p.chances[seat] * (len(heights) - 1))] for p in points)
        chart.add_row(screen.text(name), Text(line, GOLD))
    axis = "0" + str(points[-1].after).rjust(columns - 1)
    chart.add_row(screen.message("terminal-hint.move", QUIET), Text(axis, QUIET))
    screen.show(on_felt(screen, chart, screen.words("terminal-hint.chance")))
