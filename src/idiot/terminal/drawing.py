"""The table, drawn. With 18 players and 40 cards in hand it still fits 80 columns."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from idiot.bots.simple import size_of
from idiot.engine import Cards, View
from idiot.engine.cards import in_order, rank_of
from idiot.terminal import cards, sentences
from idiot.terminal.cards import FELT, GOLD, QUIET, Face
from idiot.terminal.output import Output
from idiot.terminal.table_view import Player, TableView

_MOST_IN_ONE_COLUMN = 7
_FRAME = 4


def show_table(output: Output, table: TableView, whole: bool = True) -> None:
    """Unless the `whole` table is wanted, plain mode reads out only what a turn needs."""
    if output.plain:
        for sentence in sentences.describe_table(output.words, table, whole):
            output.show(output.text(sentence))
        return
    parts = [_seats(output, table), Text(), _middle(output, table.view), *_own(output, table)]
    parts += [output.text(note, QUIET) for note in sentences.notes(output.words, table)]
    legend = [output.text(rank, QUIET) for rank in sentences.powers(output.words, table.view.rules)]
    parts += output.rows(legend, output.width - _FRAME, gap=3)
    output.show(panel(output, Group(*parts), table.title))


def panel(output: Output, inside: RenderableType, title: str) -> Panel:
    """A framed panel with the table's green background."""
    return Panel(
        inside,
        box.ROUNDED if output.unicode else box.ASCII,
        title=output.text(title, GOLD),
        title_align="left",
        style=FELT,
        border_style=QUIET,
    )


def _seats(output: Output, table: TableView) -> Table:
    seats, stacks = range(len(table.players)), table.view.rules.stacks
    compact = (
        len(seats) > _MOST_IN_ONE_COLUMN
        and output.width >= 80
        and all(len(seat.up) <= 3 for seat in table.view.seats)
        and stacks <= 3
        and not table.revealed
    )
    rows = [_seat(output, table, seat, compact) for seat in seats]
    grid = Table(box=None, padding=(0, 1 if compact else 2, 0, 0), header_style=QUIET)
    hand, up, down = (output.message(f"terminal-heading.{name}") for name in ("hand", "up", "down"))
    for _ in range(1 + compact):
        grid.add_column(no_wrap=True, width=16 if compact else None, overflow="crop")
        grid.add_column(hand, justify="left" if table.revealed else "right", min_width=4)
        grid.add_column(up if stacks else "", width=11 if compact else None, overflow="crop")
        grid.add_column(down if stacks and not compact else "", min_width=3, overflow="crop")
    half = (len(rows) + 1) // 2 if compact else len(rows)
    for line in range(half):
        if line and output.colour and len(rows) <= 3:
            grid.add_row()
        grid.add_row(*chain.from_iterable(rows[line::half]))
    return grid


def _seat(output: Output, table: TableView, number: int, compact: bool) -> list[Text]:
    seat, player, awaited = table.view.seats[number], table.players[number], table.view.awaited
    wide = table.view.rules.stacks > 3
    label = short_name(output, player, 14 if compact or table.revealed or output.width < 80 else 24)
    name = output.text(f"▶ {label}", GOLD) if number in awaited else output.text(f"  {label}")
    if table.is_out(number):
        return [name, Text(), output.message("terminal-heading.out", QUIET), Text()]
    hand, up = (
        Text(str(seat.hand_count), "bold"),
        _in_rows(output, table.up(number), bool(table.revealed)),
    )
    if hidden := table.hidden_up(number):
        up = cards.small_backs(output, hidden, 3)
    down = cards.small_backs(output, seat.down_count, 1 if compact or wide else 3)
    if table.revealed:
        hand = cards.small(output, in_order(table.revealed[number].hand))
        down = _in_rows(output, table.revealed[number].down, narrow=True)
    return [name, hand, up, down]


def _in_rows(output: Output, shown: Cards, narrow: bool) -> Text:
    """Small cards wrapped into rows, as stacking can put any number face up."""
    across = 3 if narrow or output.width < 80 else 6
    rows = (shown[start : start + across] for start in range(0, len(shown), across))
    return Text("\n").join(cards.small(output, row, 3) for row in rows)


def short_name(output: Output, player: Player, columns: int) -> str:
    """A name cut to `columns`. It loses its middle, as the end tells Ann from Ann 2."""
    name = output.text(player.name)
    label = output.message("terminal-bot", name=player.name) if player.bot else name
    if label.cell_len <= columns:
        return label.plain
    if name.cell_len <= columns:
        return name.plain
    end = name[-2:]
    name.truncate(columns - end.cell_len - 2, overflow="crop")
    return f"{name.plain}..{end.plain}"


def _middle(output: Output, view: View) -> Table:
    def counted(what: str, count: int) -> Text:
        heading = output.message(f"terminal-heading.{what}", QUIET)
        return Text.assemble(heading, "\n", (str(count), "bold"))

    top = view.pile[-(4 if output.width >= 80 else 1) :]
    run = len(top) - view.run
    ranked = (*view.ranked_pile, *top[-1:] * view.joker_waits)[-len(top) :]
    fan = [
        Face(card, f"={stands_for}" * (card != stands_for), index < min(run, len(top) - 1))
        for index, (card, stands_for) in enumerate(zip(top, ranked, strict=True))
    ]
    demand = output.text(sentences.to_beat(output.words, view), GOLD)
    burnt = output.message("terminal-heading.burnt", QUIET, count=len(view.burnt))
    row = Table.grid(padding=(0, 2))
    row.add_row(
        counted("stock", view.stock_count),
        cards.big(output, [Face(None)], 6) if view.stock_count else cards.gap(output),
        counted("pile", len(view.pile)),
        cards.big(output, fan, 24) if fan else cards.gap(output),
        Text.assemble(demand, "\n\n", burnt if view.burnt else ""),
    )
    return row


def _own(output: Output, table: TableView) -> Iterator[RenderableType]:
    """The cards that the viewer plays from next, large."""
    view, columns = table.view, output.width - _FRAME
    if view.seat is None or not size_of(view.seats[view.seat]):
        return
    mine = view.seats[view.seat]
    zone = "hand" if view.hand else "up" if mine.up else "down"
    faces = _faces(view, view.hand or mine.up, columns)
    faces = faces or [Face(None, str(index + 1)) for index in range(mine.down_count)]
    count = len(view.hand or mine.up) or mine.down_count
    heading = output.message(f"terminal-own.{zone}", name=table.name(view.seat), count=count)
    yield Rule(heading, characters=output.text("─").plain, style=QUIET, align="left")
    if view.phase != "swap":
        yield cards.big(output, faces, columns)
        return
    both = Table.grid(padding=(0, 2))
    both.add_row(
        cards.big(output, _faces(view, view.hand, columns * 2 // 5 + 6), columns * 2 // 5 + 1),
        Text.assemble("\n", output.message("terminal-heading.up", QUIET)),
        cards.big(output, _faces(view, mine.up, columns * 2 // 5 + 6), columns * 2 // 5 + 1),
    )
    yield both


def _faces(view: View, held: Cards, columns: int) -> Sequence[Face]:
    """A face for each card if they fit in a row, or else one for each rank with its count."""
    playable = {card.rank for move in view.moves if move.kind == "play" for card in move.cards}
    choosing = bool(view.moves) and view.phase not in ("swap", "declare", "aim")
    groups = [[card] for card in held]
    if 6 * len(held) > columns:
        groups = [list(same) for _, same in groupby(in_order(held), rank_of)]
    return [
        Face(
            same[0],
            f"×{len(same)}" if len(same) > 1 else "",
            choosing and same[0].rank not in playable,
        )
        for same in groups
    ]
