"""The ASGI application."""

from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.types import ASGIApp

from idiot.server.config import Config
from idiot.server.http.callers import caller_of
from idiot.server.http.export import export_route
from idiot.server.http.files import PageFiles
from idiot.server.http.guard import Guard
from idiot.server.http.invitations import Invitations, Listening
from idiot.server.http.routes import json_response, route
from idiot.server.http.socket import socket_route
from idiot.service import Service
from idiot.service.refusals import REFUSALS


def application(service: Service, config: Config, listening: Listening) -> ASGIApp:
    async def refuse(request: Request, error: Exception) -> Response:
        return json_response(service.refusal(error, caller_of(request, config)))

    app = Starlette(
        routes=[
            *api_routes(service, config, listening),
            Mount("/", PageFiles(config.page, config.bot_delay)),
        ],
        exception_handlers=dict.fromkeys(REFUSALS, refuse),
    )
    # A redirect would lose a proxy's sub-path.
    app.router.redirect_slashes = False
    return Guard(GZipMiddleware(app, compresslevel=5, thread_minimum_size=16_000), service, config)


def api_routes(service: Service, config: Config, listening: Listening) -> list[BaseRoute]:
    async def health(_request: Request) -> Response:
        await service.context.store.load("")
        return JSONResponse({"status": "ok"}, headers={"cache-control": "no-store"})

    return [
        socket_route(service, config),
        *(route(service, config, *where, handler) for where, handler in service.routes.items()),
        *Invitations(service, config, listening).routes(),
        export_route(service, config),
        Route("/health", health),
    ]
