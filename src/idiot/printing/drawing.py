"""The table as text for `print`, and as HTML for notebooks. It is for people who write programs."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from idiot.engine.cards import JOKER, RANK_NAMES, Card, in_order
from idiot.engine.view import View
from idiot.game.game import Game, usual_names

Zone = list[Card | None]
"""None is a card whose face cannot be seen."""

_HEADINGS = ("", "hand", "face up", "face down")
_SHOWN_OF_PILE = 8
_SYMBOLS = str.maketrans("CDHSX", "♣♦♥♠★")
_CARD_STYLE = (
    "display:inline-block;box-sizing:border-box;width:2.5em;height:3.3em;margin:1px;"
    "border:1px solid #555;border-radius:.3em;font:bold 1em/3.2em sans-serif;"
    "text-align:center;vertical-align:middle;"
)
_BACK = "repeating-linear-gradient(45deg,#27509b 0 4px,#dfe7f7 4px 6px)"


class Drawing(NamedTuple):
    status: str
    counts: str
    pile: Zone
    seats: list[tuple[str, Zone, Zone, Zone]]
    moves: str

    def text(self) -> str:
        rows = [_HEADINGS, *((name, *map(_zone_text, zones)) for name, *zones in self.seats)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        table = ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        lines = [self.status, f"{self.counts} {_zone_text(self.pile)}".strip(), *table, self.moves]
        return "\n".join(filter(None, lines))

    def html(self) -> str:
        def row(tag: str, cells: Sequence[str]) -> str:
            opened = f'<{tag} style="text-align:left;white-space:pre-wrap">'
            return f"<tr>{''.join(f'{opened}{cell}</{tag}>' for cell in cells)}</tr>"

        rows = [row("td", (escape(name), *map(_zone_html, zones))) for name, *zones in self.seats]
        return (
            f"<div><p><b>{escape(self.status)}</b></p><p>{self.counts} {_zone_html(self.pile)}</p>"
            f"<table>{row('th', _HEADINGS)}{''.join(rows)}</table><p>{self.moves}</p></div>"
        )


def draw_game(game: Game) -> Drawing:
    """The table with every hand open."""
    views = [game.view(seat) for seat in range(len(game.names))]
    return draw(
        views[game.turn], () if game.names == usual_names(len(views)) else game.names, views
    )


def draw(view: View, names: Sequence[str] = (), every_view: Sequence[View] = ()) -> Drawing:
    """What `view` shows. With `every_view`, each seat is drawn as its own player sees it."""
    seats = []
    for number, seat in enumerate(view.seats):
        hand = view.hand if number == view.seat else seat.known
        up: Zone = [*seat.up, *[None] * (view.hidden_up[number] if view.hidden_up else 0)]
        if every_view:
            hand, up = every_view[number].hand, list(every_view[number].seats[number].up)
        held: Zone = [*in_order(hand), *[None] * (seat.hand_count - len(hand))]
        down: Zone = [None] * seat.down_count
        seats.append((_label(view, number, names), held, up, down))
    pile = view.pile[-_SHOWN_OF_PILE:]
    counts = f"Stock {view.stock_count}, burnt {len(view.burnt)}, pile {len(view.pile)}"
    counts += ": ..." if pile != view.pile else ":" if pile else ""
    moves = f"Moves: {', '.join(map(str, view.moves))}" if view.moves else ""
    ranks = ", ".join(RANK_NAMES[rank] for rank in view.joker_ranks if rank != JOKER)
    status = _status(view) + f" Jokers on the pile stand for: {ranks}." * bool(ranks)
    return Drawing(status, counts, list(pile), seats, moves)


def _label(view: View, seat: int, names: Sequence[str]) -> str:
    ready = view.seats[seat].ready
    note = "idiot" if seat == view.idiot else "ready" if ready else ""
    note = note or ("" if seat not in view.places else f"place {view.places.index(seat) + 1}")
    name = names[seat] if names else ""
    words = [">" if seat in view.awaited else " ", f"Seat {seat}", name, note and f"({note})"]
    return " ".join(filter(None, words))


def _status(view: View) -> str:
    seat = f"Seat {view.turn}"
    if view.phase == "opening" and view.calling:
        return f"{seat} is asked for {RANK_NAMES[view.calling]}s."
    if view.phase != "play":
        return {
            "swap": "Swapping.",
            "cover": f"{seat} must cover.",
            "add": f"{seat} may add a drawn match.",
            "declare": f"{seat} must call a rank{' for the joker' * view.joker_waits}.",
            "aim": f"{seat} must name who {'takes the pile' if view.aim == 'give' else 'is next'}.",
            "over": f"{seat} is the idiot.",
        }[view.phase]
    target, need = view.to_beat, "anything"
    if view.only is not None:
        need = " or ".join(RANK_NAMES[rank] for rank in view.only) or "nothing, as nothing fits"
    elif target:
        need = f"{RANK_NAMES[target.rank]} or {'lower' if target.lower else 'higher'}"
    return f"{seat} to play {need}." + " Play is reversed." * (view.direction < 0)


def _zone_text(cards: Zone) -> str:
    return " ".join(card or "??" for card in cards)


def _zone_html(cards: Zone) -> str:
    return "".join(map(_card_html, cards))


def _card_html(card: Card | None) -> str:
    if card is None:
        return f'<span title="hidden" style="{_CARD_STYLE}background:{_BACK}"></span>'
    colour = "#c01818" if card.suit in ("D", "H") else "#111"
    style = f"{_CARD_STYLE}background:#fff;color:{colour}"
    return f'<span title="{card}" style="{style}">{card.translate(_SYMBOLS)}</span>'
