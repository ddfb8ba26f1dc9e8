"""The routes that list the house rules, and that check and describe a choice of them."""

from functools import cache

import msgspec

from idiot import engine
from idiot.engine import Rules, RulesError
from idiot.game import (
    RULES_LIMIT,
    differences,
    nearest_preset,
    parse_rules,
    preset_of,
    rulebook,
    rules_toml,
)
from idiot.protocol.routes import CheckedRules, CheckRequest, RulesCatalogue, RulesOption, Section
from idiot.room.refusal import Refusal
from idiot.service.context import Context
from idiot.service.refusals import malformed
from idiot.service.requests import Request


async def catalogue(_request: Request) -> RulesCatalogue:
    return _catalogue()


@cache
def _catalogue() -> RulesCatalogue:
    options = [
        RulesOption(name, sorted(option.values, key=lambda value: value != option.default))
        for name, option in engine.OPTIONS.items()
        if not isinstance(option.values, range)
    ]
    presets = {name: Rules.preset(name).to_dict() for name in engine.PRESETS}
    return RulesCatalogue(presets, options, list(engine.POWERS), list(engine.RANK_NAMES.values()))


async def check(context: Context, request: Request) -> CheckedRules:
    asked = await request.json(CheckRequest)
    return _checked(context, Rules.from_dict(asked.rules), asked)


async def check_file(context: Context, request: Request) -> CheckedRules:
    given = {name: value for name, value in request.query.items() if value}
    try:
        asked = msgspec.convert({**given, "rules": {}}, CheckRequest, strict=False)
    except msgspec.ValidationError as cause:
        raise malformed(cause) from None
    try:
        # The page sends one byte too many of a large file, which is enough to say what it is.
        file = await request.read(RULES_LIMIT + 1)
    except Refusal as refusal:
        raise RulesError("rules_too_big") if refusal.code == "too_large" else refusal from None
    return _checked(context, parse_rules(file), asked)


def _checked(context: Context, rules: Rules, asked: CheckRequest) -> CheckedRules:
    engine.new_pack(rules, asked.players or engine.MIN_PLAYERS)
    say, base = context.words(asked.language), nearest_preset(rules)
    sections = [Section(*section) for section in rulebook(rules, say, asked.players)]
    changed = differences(rules, Rules.preset(base), say)
    return CheckedRules(
        rules.to_dict(), preset_of(rules), rules_toml(rules), sections, base, changed
    )
