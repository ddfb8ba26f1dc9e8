"""The ASGI application."""

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from idiot.server.guard import Guard
from idiot.server.refusals import REFUSALS, http_refusal, json_response
from idiot.server.routes import coach, doors, invitations, rules, socket
from idiot.server.site import Site, site_of
from idiot.server.static import Page


def application(site: Site, page: Page) -> ASGIApp:
    routes = [*ROUTES, Route("/{name:path}", page.serve)]
    app = Starlette(routes=routes, exception_handlers=dict.fromkeys(REFUSALS, _refuse))
    # A redirect would lose a proxy's sub-path.
    app.router.redirect_slashes = False
    app.state.site = site
    return Guard(app, site.config)


async def _health(request: Request) -> Response:
    await site_of(request).services.store.check()
    return json_response({"status": "ok"})


async def _refuse(request: Request, error: Exception) -> Response:
    return http_refusal(request, error)


ROUTES = [
    *socket.ROUTES,
    *doors.ROUTES,
    *invitations.ROUTES,
    *rules.ROUTES,
    *coach.ROUTES,
    Route("/health", _health),
]
