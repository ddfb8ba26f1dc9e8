"""Turning whatever went wrong into a `refused` message."""

import msgspec
from starlette.requests import HTTPConnection
from starlette.responses import Response

from idiot.engine import RulesError
from idiot.locales import LANGUAGES, Words
from idiot.protocol.socket import Refused
from idiot.room.refusal import Refusal
from idiot.server import metrics
from idiot.store import Unavailable

REFUSALS = (Refusal, RulesError, Unavailable)
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_STATUS = {
    "wrong_origin": 403,
    "not_local": 403,
    "locked": 403,
    "hints_off": 403,
    "no_room": 404,
    "room_full": 409,
    "room_newer": 409,
    "not_absent": 409,
    "cannot_open": 409,
    "too_large": 413,
    "rules_too_big": 413,
    "record_too_big": 413,
    "too_fast": 429,
    "too_many_rooms": 429,
    "too_many_guesses": 429,
    "busy": 503,
    "unavailable": 503,
}


def words_in(language: str) -> Words:
    """For a language tag or an Accept-Language header; English unless we have the language."""
    asked = language[:2].lower()
    return Words(asked if asked in LANGUAGES else "en")


def refused(error: Exception, words: Words, id: str | None = None) -> Refused:
    known = error if isinstance(error, Refusal | RulesError) else Refusal("unavailable")
    metrics.REFUSALS.labels(known.code).inc()
    return Refused(id, known.code, known.details, words(f"refused-{known.code}", **known.details))


def malformed(cause: object) -> Refusal:
    return Refusal("malformed", detail=str(cause)[:200])


def http_refusal(request: HTTPConnection, error: Exception) -> Response:
    body = refused(error, words_in(request.headers.get("accept-language", "")))
    return json_response(body, _STATUS.get(body.code, 400))


def json_response(body: object, status: int = 200) -> Response:
    headers = {"cache-control": "no-store"}
    return Response(msgspec.json.encode(body), status, headers, "application/json")
