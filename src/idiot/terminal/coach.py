"""What the coach says: a hint during a game, and a review after it."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from idiot.bots import Hint, Review
from idiot.engine import View, view_of
from idiot.game import Game, record_of
from idiot.terminal import sentences
from idiot.terminal.cards import GOLD, QUIET
from idiot.terminal.drawing import panel, short_name
from idiot.terminal.output import Output
from idiot.terminal.table_view import players_named
from idiot.terminal.typed_moves import write_move

_MOST_CHOICES = 6
_NAME_WIDTH = 16


def show_hint(output: Output, hint: Hint, names: Sequence[str]) -> None:
    words = output.words
    output.say("terminal-hint", "bold", move=write_move(words, hint.move, names))
    if len(hint.choices) < 2:
        return
    table = Table(box=None, padding=(0, 2, 0, 0), header_style="dim")
    table.add_column(output.message("terminal-hint.move"))
    table.add_column(output.message("terminal-hint.chance"), justify="right")
    for choice in hint.choices[:_MOST_CHOICES]:
        move, chance = write_move(words, choice.move, names), f"{choice.chance:.0%}"
        table.add_row(output.text(move), output.text(f"{chance} ± {100 * choice.error:.0f}"))
        if output.plain:
            output.say("terminal-hint.plain", move=move, chance=chance)
    if not output.plain:
        output.show(table)


def show_review(output: Output, game: Game, seats: Sequence[int], review: Review) -> None:
    words, players, record = output.words, players_named(game.names), record_of(game)
    states = [record.start, *(state for state, _ in record.steps())]
    if not output.plain:
        _show_outlook(
            output, [short_name(output, player, _NAME_WIDTH) for player in players], review
        )
    for seat in seats:
        output.line()
        output.say("terminal-review", "bold", name=players[seat].name)
        mistakes = [mistake for mistake in review.mistakes if mistake.seat == seat]
        for mistake in mistakes:
            output.say(
                "terminal-review.move",
                number=mistake.number,
                played=write_move(words, mistake.played.move, game.names),
                chance=f"{mistake.played.chance:.0%}",
                better=write_move(words, mistake.better.move, game.names),
                best=f"{mistake.better.chance:.0%}",
            )
            _show_moment(output, view_of(states[mistake.number - 1], seat), seat)
        if not mistakes:
            output.say("terminal-review.none")
    if review.mistakes:
        output.line()
        output.say("terminal-review.replay", "dim")


def _show_moment(output: Output, view: View, seat: int) -> None:
    """The cards that the player was choosing from, and what they had to go on."""
    face_up = view.seats[seat].up if view.phase == "swap" or not view.hand else ()
    zones = {"hand": view.hand, "up": face_up, "pile": view.pile[-1:]}
    said = (
        output.words(f"terminal-review.{zone}", cards=sentences.by_rank(output.words, cards))
        for zone, cards in zones.items()
        if cards
    )
    output.show(output.text(" ".join(said), "dim"))


def _show_outlook(output: Output, names: Sequence[str], review: Review) -> None:
    """A line for each player, whose height is their chance of the hat as the game went on."""
    heights = "▁▂▃▄▅▆▇█" if output.unicode else "_.:-=+*#"
    columns, last = output.width - _NAME_WIDTH - 6, len(review.outlook) - 1
    points = [review.outlook[column * last // (columns - 1)] for column in range(columns)]
    chart = Table.grid(padding=(0, 2))
    for seat, name in enumerate(names):
        line = "".join(heights[round(p.chances[seat] * (len(heights) - 1))] for p in points)
        chart.add_row(output.text(name), Text(line, GOLD))
    axis = "0" + str(points[-1].after).rjust(columns - 1)
    chart.add_row(output.message("terminal-hint.move", QUIET), Text(axis, QUIET))
    output.show(panel(output, chart, output.words("terminal-hint.chance")))
