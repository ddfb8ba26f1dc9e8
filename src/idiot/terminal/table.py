"""The table, drawn. With 18 players and 40 cards in hand it still fits 80 columns."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from idiot.engine import Cards, View
from idiot.engine.cards import in_order, rank_of
from idiot.terminal import cards, telling
from idiot.terminal.cards import FELT, GOLD, QUIET, Face
from idiot.terminal.scene import Player, Scene
from idiot.terminal.screen import Screen

_MOST_IN_ONE_COLUMN = 7
_FRAME = 4


def show_table(screen: Screen, scene: Scene, whole: bool = True) -> None:
    """Unless the `whole` table is wanted, plain mode reads out only what a turn needs."""
    if screen.plain:
        for sentence in telling.table(screen.words, scene, whole):
            screen.show(screen.text(sentence))
        return
    parts = [_seats(screen, scene), Text(), _middle(screen, scene.view), *_own(screen, scene)]
    parts += [screen.text(note, QUIET) for note in telling.notes(screen.words, scene)]
    legend = [screen.text(rank, QUIET) for rank in telling.powers(screen.words, scene.view.rules)]
    parts += screen.rows(legend, screen.width - _FRAME, gap=3)
    screen.show(on_felt(screen, Group(*parts), scene.title))


def on_felt(screen: Screen, inside: RenderableType, title: str) -> Panel:
    return Panel(
        inside,
        box.ROUNDED if screen.unicode else box.ASCII,
        title=screen.text(title, GOLD),
        title_align="left",
        style=FELT,
        border_style=QUIET,
    )


def _seats(screen: Screen, scene: Scene) -> Table:
    seats = range(len(scene.players))
    compact = (
        len(seats) > _MOST_IN_ONE_COLUMN
        and screen.width >= 80
        and scene.view.rules.stacks <= 3
        and not scene.revealed
    )
    rows = [_seat(screen, scene, seat, compact) for seat in seats]
    table = Table(box=None, padding=(0, 1 if compact else 2, 0, 0), header_style=QUIET)
    headings = [screen.message(f"terminal-heading.{name}") for name in ("hand", "up", "down")]
    for _ in range(1 + compact):
        table.add_column(no_wrap=True, width=16 if compact else None, overflow="crop")
        table.add_column(headings[0], justify="left" if scene.revealed else "right")
        table.add_column(headings[1], no_wrap=True, width=11 if compact else None, overflow="crop")
        table.add_column("" if compact else headings[2], no_wrap=True, min_width=3)
    half = (len(rows) + 1) // 2 if compact else len(rows)
    for line in range(half):
        if line and screen.colour and len(rows) <= 3:
            table.add_row()
        table.add_row(*chain.from_iterable(rows[line::half]))
    return table


def _seat(screen: Screen, scene: Scene, number: int, compact: bool) -> list[Text]:
    seat, player, awaited = scene.view.seats[number], scene.players[number], scene.awaited()
    label = short_name(screen, player, 14 if compact or scene.revealed or screen.width < 80 else 24)
    name = screen.text(f"▶ {label}", GOLD) if number in awaited else screen.text(f"  {label}")
    if scene.is_out(number):
        return [name, Text(), screen.message("terminal-heading.out", QUIET), Text()]
    hand, up = Text(str(seat.hand_count), "bold"), cards.small(screen, seat.up, 3)
    down = cards.small_backs(screen, seat.down_count, 1 if compact else 3)
    if scene.revealed:
        hand = cards.small(screen, in_order(scene.revealed[number].hand))
        down = cards.small(screen, scene.revealed[number].down, 3)
    return [name, hand, up, down]


def short_name(screen: Screen, player: Player, room: int) -> str:
    """A long name loses its middle, as it is the end that tells Ann from Ann 2."""
    name = screen.text(player.name)
    label = screen.message("terminal-bot", name=player.name) if player.bot else name
    if label.cell_len <= room:
        return label.plain
    if name.cell_len <= room:
        return name.plain
    end = name[-2:]
    name.truncate(room - end.cell_len - 2, overflow="crop")
    return f"{name.plain}..{end.plain}"


def _middle(screen: Screen, view: View) -> Table:
    def counted(what: str, count: int) -> Text:
        heading = screen.message(f"terminal-heading.{what}", QUIET)
        return Text.assemble(heading, "\n", (str(count), "bold"))

    top = view.pile[-(4 if screen.width >= 80 else 1) :]
    run = len(top) - view.run
    fan = [Face(card, faded=place < min(run, len(top) - 1)) for place, card in enumerate(top)]
    demand = screen.text(telling.to_beat(screen.words, view), GOLD)
    burnt = screen.message("terminal-heading.burnt", QUIET, count=len(view.burnt))
    row = Table.grid(padding=(0, 2))
    row.add_row(
        counted("stock", view.stock_count),
        cards.big(screen, [Face(None)], 6) if view.stock_count else cards.gap(screen),
        counted("pile", len(view.pile)),
        cards.big(screen, fan, 24) if fan else cards.gap(screen),
        Text.assemble(demand, "\n\n", burnt if view.burnt else ""),
    )
    return row


def _own(screen: Screen, scene: Scene) -> Iterator[RenderableType]:
    """The cards that the viewer plays from next, large."""
    view, room = scene.view, screen.width - _FRAME
    if view.seat is None or scene.is_out(view.seat):
        return
    mine = view.seats[view.seat]
    zone = "hand" if view.hand else "up" if mine.up else "down"
    faces = _faces(view, view.hand or mine.up, room)
    faces = faces or [Face(None, str(place + 1)) for place in range(mine.down_count)]
    count = len(view.hand or mine.up) or mine.down_count
    heading = screen.message(f"terminal-own.{zone}", name=scene.name(view.seat), count=count)
    yield Rule(heading, characters=screen.text("─").plain, style=QUIET, align="left")
    if view.phase != "swap":
        yield cards.big(screen, faces, room)
        return
    both = Table.grid(padding=(0, 2))
    both.add_row(
        cards.big(screen, faces, room * 2 // 5),
        Text.assemble("\n", screen.message("terminal-heading.up", QUIET)),
        cards.big(screen, [Face(card) for card in mine.up], room * 2 // 5),
    )
    yield both


def _faces(view: View, held: Cards, room: int) -> Sequence[Face]:
    """One card each while they fit in a row, and then one for each rank, with its count."""
    playable = {move.cards[0].rank for move in view.moves if move.kind == "play"}
    choosing = bool(view.moves) and view.phase not in ("swap", "declare")
    groups = [[card] for card in held]
    if 6 * len(held) > room:
        groups = [list(same) for _, same in groupby(held, rank_of)]
    return [
        Face(
            same[0],
            f"×{len(same)}" if len(same) > 1 else "",
            choosing and same[0].rank not in playable,
        )
        for same in groups
    ]
