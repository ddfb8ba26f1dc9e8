"""A room's board as an XLSX file. CSV would not keep a name like 007 or =1+1 as text."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone, tzinfo
from io import BytesIO
from zoneinfo import ZoneInfo

from starlette.routing import Route

from idiot.game.say import Say
from idiot.protocol.routes import ExportRequest
from idiot.protocol.socket import FinishedGame, Tally
from idiot.room.refusal import Refusal
from idiot.server.config import Config
from idiot.server.http.routes import route
from idiot.service import Request, Service, board, limits, states
from idiot.service.work import Priority


def export_route(service: Service, config: Config) -> Route:
    exports, one_at_a_time = limits.exports(), asyncio.Lock()

    async def export(request: Request) -> dict[str, bytes]:
        asked = await request.json(ExportRequest)
        if not exports[request.caller.address].take():
            raise Refusal("too_fast")
        async with service.rooms.entered(request, asked.token) as (live, device):
            if states.shut_out(live.room, device):
                raise Refusal("locked")
            room, games = live.room, await live.archive.games()
        tallies = await service.context.work.run(board.tallies(room, games), Priority.RECORD)
        say, zone = service.context.words(asked.language), _zone(asked)
        async with one_at_a_time:
            file = await asyncio.to_thread(_workbook, tallies, games, say, zone)
        return {"xlsx": file}

    return route(service, config, "POST", "api/rooms/{room}/export", export)


def _zone(asked: ExportRequest) -> tzinfo:
    """A named zone knows when the clocks changed. The offset is for a device that has no name."""
    try:
        return ZoneInfo(asked.time_zone)
    except (KeyError, ValueError, TypeError, OSError):
        return timezone(timedelta(minutes=max(-1439, min(1439, asked.minutes_east))))


def _workbook(
    tallies: Sequence[Tally], games: Sequence[FinishedGame], say: Say, zone: tzinfo
) -> bytes:
    # Import it here, because it is slow to import and few servers need it.
    from xlsxwriter import Workbook

    def when(game: FinishedGame) -> datetime:
        return datetime.fromtimestamp(game.ended, zone)

    most = max((len(game.places) for game in games), default=0)
    sheets: dict[str, list[Sequence[object]]] = {
        say("export.players"): [
            [say("export.name"), say("export.hats"), say("export.played")],
            *([tally.name, tally.hats, tally.games] for tally in tallies),
        ],
        say("export.games"): [
            [say("export.game"), say("export.date"), say("export.idiot")]
            + [say("export.place", place=place) for place in range(1, most)],
            *(
                [game.number, when(game), *(p.name for p in [game.places[-1], *game.places[:-1]])]
                for game in games
            ),
        ],
    }
    file = BytesIO()
    options = {
        "in_memory": True,
        "remove_timezone": True,
        "default_date_format": "yyyy-mm-dd hh:mm",
    }
    with Workbook(file, options) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            sheet.add_write_handler(str, type(sheet).write_string)
            sheet.set_column(0, most + 1, 18)
            sheet.set_row(0, None, book.add_format({"bold": True}))
            sheet.freeze_panes(1, 0)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()
