"""What the coach says: a hint during a game, and a review after it."""

from collections.abc import Mapping, Sequence

from rich.table import Table
from rich.text import Text

from idiot.bots import Choice, Hint, Reason, Review, searches
from idiot.bots.coach.chances import Opponents
from idiot.bots.coach.mistakes import KindTotal
from idiot.bots.kernel.runtime import run
from idiot.engine import View, view_of
from idiot.engine.cards import in_order
from idiot.game import Game, record_of
from idiot.terminal import sentences
from idiot.terminal.cards import GOLD, QUIET
from idiot.terminal.drawing import panel, short_name
from idiot.terminal.output import Output
from idiot.terminal.table_view import Player, players_named
from idiot.terminal.typed_moves import write_move

_MOST_CHOICES = 6
_NAME_WIDTH = 16


def show_hint(output: Output, hint: Hint, view: View, players: Sequence[Player]) -> None:
    words, names = output.words, [player.name for player in players]
    chances = [(write_move(words, choice.move, names), choice) for choice in hint.choices]
    if hint.steps:
        steps = "; ".join(write_move(words, step, names) for step in hint.steps)
        output.say(
            "terminal-hint.layout", "bold", cards=sentences.by_rank(words, in_order(hint.layout))
        )
        output.say("terminal-hint.steps", moves=steps)
        now = next(choice for choice in hint.choices if choice.move.kind == "ready")
        chances = [(words("hint-layout.advised"), hint.choices[0]), (words("hint-layout.now"), now)]
    else:
        output.say("terminal-hint", "bold", move=write_move(words, hint.move, names))
    _show_reason(output, hint.reason)
    if len(chances) < 2 or (view.phase == "swap" and not hint.steps):
        return
    _show_chances(output, chances[:_MOST_CHOICES])
    output.say("hint-meaning", "dim")


def _show_reason(output: Output, reason: Reason) -> None:
    output.say(f"reason-{reason.code}", **reason.args)


def _show_chances(output: Output, chances: Sequence[tuple[str, Choice]]) -> None:
    if output.plain:
        for move, choice in chances:
            output.say("terminal-hint.plain", move=move, chance=f"{choice.chance:.0%}")
        return
    table = Table(box=None, padding=(0, 2, 0, 0), header_style="dim")
    table.add_column(output.message("terminal-hint.move"))
    table.add_column(output.message("terminal-hint.chance"), justify="right")
    for move, choice in chances:
        table.add_row(
            output.text(move), output.text(f"{choice.chance:.0%} ± {100 * choice.error:.0f}")
        )
    output.show(table)


def review_with_progress(
    output: Output, game: Game, seats: Sequence[int], opponents: Opponents = None
) -> Review:
    with output.progress(len(game.history)) as progress:
        return run(searches.review(game, seats, 0, opponents, progress=progress))


def show_review(output: Output, game: Game, seats: Sequence[int], review: Review) -> None:
    words, players, record = output.words, players_named(game.names), record_of(game)
    states = [record.start, *(state for state, _ in record.steps())]
    if not output.plain:
        _show_outlook(
            output, {n: short_name(output, players[n], _NAME_WIDTH) for n in seats}, review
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
            if mistake.layout:
                output.say(
                    "terminal-hint.layout", cards=sentences.by_rank(words, in_order(mistake.layout))
                )
            _show_reason(output, mistake.reason)
        if not mistakes:
            output.say("terminal-review.none")
    if review.mistakes:
        output.line()
        output.say("terminal-review.replay", "dim")


def show_totals(output: Output, name: str, games: int, totals: Sequence[KindTotal]) -> None:
    """One player's mistakes in many games, by kind."""
    output.say("terminal-mistakes", "bold", name=name, count=games)
    for total in totals:
        output.say(f"terminal-mistakes.{total.kind}")
        figures = {"count": total.mistakes, "cost": f"{total.cost:.2f}", "number": total.number}
        line = output.words("terminal-mistakes.total", file=total.file, **figures)
        output.line(f"  {line}", "dim")
    if not totals:
        output.say("terminal-review.none")
    output.line()


def _show_moment(output: Output, view: View, seat: int) -> None:
    """The cards that the player was choosing from, and what they had to go on."""
    face_up = view.seats[seat].up if view.phase == "swap" or not view.hand else ()
    zones = {"hand": view.hand, "up": face_up, "pile": view.ranked_pile[-1:]}
    said = (
        output.words(f"terminal-review.{zone}", cards=sentences.by_rank(output.words, cards))
        for zone, cards in zones.items()
        if cards
    )
    output.show(output.text(" ".join(said), "dim"))


def _show_outlook(output: Output, names: Mapping[int, str], review: Review) -> None:
    """A line for each player, whose height is their chance of the hat as the game went on."""
    heights = "▁▂▃▄▅▆▇█" if output.unicode else "_.:-=+*#"
    columns, last = output.width - _NAME_WIDTH - 6, len(review.outlook) - 1
    points = [review.outlook[column * last // (columns - 1)] for column in range(columns)]
    chart = Table.grid(padding=(0, 2))
    for seat, name in names.items():
        line = "".join(heights[round(p.chances[seat] * (len(heights) - 1))] for p in points)
        chart.add_row(output.text(name), Text(line, GOLD))
    axis = "0" + str(points[-1].after).rjust(columns - 1)
    chart.add_row(output.message("terminal-hint.move", QUIET), Text(axis, QUIET))
    output.show(panel(output, chart, output.words("terminal-hint.chance")))
