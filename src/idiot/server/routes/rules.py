"""House rules without a room: what there is to choose, and a choice checked and put into words."""

import asyncio
from functools import cache

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from idiot import engine
from idiot.engine import Rules
from idiot.game import RULES_LIMIT, parse_rules, rulebook, rules_toml
from idiot.protocol.routes import CheckedRules, CheckRequest, RulesCatalogue, RulesOption, Section
from idiot.room.arrangements import preset_of
from idiot.server.bodies import read_bytes, read_json
from idiot.server.refusals import json_response, malformed, words_in


async def catalogue(_request: Request) -> Response:
    return json_response(_catalogue())


@cache
def _catalogue() -> RulesCatalogue:
    default = Rules()
    options = [
        RulesOption(name, sorted(option.values, key=lambda value: value != getattr(default, name)))
        for name, option in engine.OPTIONS.items()
        if not isinstance(option.values, range)
    ]
    presets = {name: Rules.preset(name).to_dict() for name in engine.PRESETS}
    return RulesCatalogue(presets, options, list(engine.POWERS), list(engine.RANK_NAMES.values()))


async def check(request: Request) -> Response:
    body = await read_json(request, CheckRequest)
    return await asyncio.to_thread(lambda: _checked(Rules.from_dict(body.rules), body))


async def check_file(request: Request) -> Response:
    given = {name: value for name, value in request.query_params.items() if value}
    try:
        asked = msgspec.convert({**given, "rules": {}}, CheckRequest, strict=False)
    except msgspec.ValidationError as cause:
        raise malformed(cause) from None
    file = await read_bytes(request, RULES_LIMIT)
    return await asyncio.to_thread(lambda: _checked(parse_rules(file), asked))


def _checked(rules: Rules, asked: CheckRequest) -> Response:
    engine.new_pack(rules, asked.players or engine.MIN_PLAYERS)
    sheet = rulebook(rules, words_in(asked.language), asked.players)
    sections = [Section(section.title, list(section.lines)) for section in sheet]
    return json_response(
        CheckedRules(rules.to_dict(), preset_of(rules), rules_toml(rules), sections)
    )


ROUTES = [
    Route("/api/rules", catalogue),
    Route("/api/rules/check", check, methods=["POST"]),
    Route("/api/rules/file", check_file, methods=["POST"]),
]
