"""The service's two ways in: requests, and rooms' sockets. docs/protocol.md describes both."""

from collections.abc import Mapping
from functools import partial

import msgspec

from idiot.room.refusal import Refusal
from idiot.service import lesson, results, rules
from idiot.service.admission import Admissions
from idiot.service.coach import Coach
from idiot.service.connection import Transport
from idiot.service.context import Context
from idiot.service.dispatch import serve_socket
from idiot.service.exercises import Exercises
from idiot.service.refusals import REFUSALS, refused, status_of
from idiot.service.requests import Caller, Handler, Request, Response, check_size
from idiot.service.rooms import Rooms

_IN_PROCESS = Caller()


class Service:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.rooms = Rooms(context)
        self.admission = admission = Admissions(self.rooms)
        coach, exercises = Coach(self.rooms), Exercises(context)
        # A guest of a phone may use only these routes, and `Rooms.find` keeps it to its own room.
        self._guests_routes: dict[tuple[str, str], Handler] = {
            ("GET", "api/rooms/{room}"): admission.describe,
            ("POST", "api/rooms/{room}/join"): admission.join,
            ("POST", "api/rooms/{room}/claim"): admission.claim,
            ("POST", "api/rooms/{room}/watch"): admission.watch,
            ("POST", "api/rooms/{room}/link"): admission.link,
            ("POST", "api/rooms/{room}/resume"): admission.resume,
            ("POST", "api/rooms/{room}/status"): admission.status,
            ("POST", "api/rooms/{room}/games"): partial(results.own_games, self.rooms),
            ("POST", "api/rooms/{room}/hint"): coach.hint,
            ("POST", "api/rooms/{room}/replay"): coach.replay,
            ("POST", "api/rooms/{room}/review"): coach.review,
            ("GET", "api/rules"): rules.catalogue,
            ("POST", "api/rules/check"): partial(rules.check, context),
        }
        self.routes: dict[tuple[str, str], Handler] = {
            **self._guests_routes,
            ("POST", "api/rooms"): admission.create,
            ("GET", "api/rooms"): admission.nearby,
            ("POST", "api/rules/file"): partial(rules.check_file, context),
            ("POST", "api/lesson"): lesson.lesson,
            ("GET", "api/exercises"): exercises.catalogue,
            ("POST", "api/exercises"): exercises.play,
            ("POST", "api/records/replay"): coach.replay,
            ("POST", "api/records/review"): coach.review,
        }

    async def request(
        self,
        method: str,
        path: str,
        body: bytes = b"",
        query: Mapping[str, str] | None = None,
        caller: Caller = _IN_PROCESS,
    ) -> Response:
        """Route and answer a request, for a caller that has the whole body and no router."""

        async def read(most: int) -> bytes:
            check_size(len(body), most)
            return body

        parts, room = path.strip("/").split("/"), ""
        if parts[:2] == ["api", "rooms"] and len(parts) > 2:
            room, parts[2] = parts[2], "{room}"
        route = (method, "/".join(parts))
        if caller.guest_of is None:
            handler = self.routes.get(route, _needs_server)
        else:
            handler = self._guests_routes.get(route, _not_for_guests)
        return await self.answer(handler, Request(read, caller, room, query or {}, len(body)))

    async def answer(self, handler: Handler, request: Request) -> Response:
        try:
            return Response(200, msgspec.json.encode(await handler(request)))
        except REFUSALS as error:
            return self.refusal(error, request.caller)

    def refusal(self, error: Exception, caller: Caller) -> Response:
        body = refused(error, self.context.words(caller.language), self.context.metrics)
        return Response(status_of(body), msgspec.json.encode(body))

    async def connect(self, room: str, transport: Transport, caller: Caller = _IN_PROCESS) -> None:
        """Serve a room's socket, until either end closes it."""
        await serve_socket(self.rooms, room, transport, caller)


async def _needs_server(_request: Request) -> None:
    raise Refusal("needs_server")


async def _not_for_guests(_request: Request) -> None:
    raise Refusal("not_for_guests")
