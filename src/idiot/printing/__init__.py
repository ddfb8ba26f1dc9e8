"""How `print` and notebooks show games, views, events and the coach's reasons, in English."""

from idiot.bots import Reason
from idiot.engine import RANK_NAMES, Event, View
from idiot.engine.printable import as_html, as_text
from idiot.game import Game
from idiot.printing.drawing import draw, draw_game

as_text.register(View, lambda view: draw(view).text())
as_html.register(View, lambda view: draw(view).html())
as_text.register(Game, lambda game: draw_game(game).text())
as_html.register(Game, lambda game: draw_game(game).html())


@as_text.register
def _event_sentence(event: Event) -> str:
    args = {"how": "", **event.to_dict(), "name": f"Seat {event.seat}"}
    args["other"] = f"seat {event.onto}"
    if event.cards:
        args["top"] = RANK_NAMES[event.cards[0].rank]
        args["rank"] = RANK_NAMES[event.rank or event.cards[-1].rank]
        args["jokers"] = event.cards.count("X") if event.rank else 0
    return _english(f"event-{event.type}", **args)


@as_text.register
def _reason_sentence(reason: Reason) -> str:
    return _english(f"reason-{reason.code}", **reason.args)


def _english(message: str, /, **args: object) -> str:
    # The browser's worker imports this module too, and has no Fluent for Python.
    from idiot.locales import Words

    return Words("en")(message, **args)
