"""`idiot play` and `idiot join`."""

import getpass
import sys
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from idiot.cli.options import (
    RULES_HELP,
    LanguageOption,
    PlainOption,
    explain,
    fail,
    latest_game,
    rules_from,
    words_for,
)
from idiot.engine import MAX_PLAYERS
from idiot.locales import Words

if TYPE_CHECKING:
    from idiot.room.types import Level

app = typer.Typer()

_PAUSE = 0.8

_RulesOption = Annotated[str | None, typer.Option("--rules", metavar="RULES", help=RULES_HELP)]


class HatRule(StrEnum):
    passes = "passes"
    stays = "stays"


@app.command()
def play(
    file: Annotated[
        Path | None, typer.Argument(help="With --resume: a saved game. The latest by default.")
    ] = None,
    name: Annotated[
        list[str] | None, typer.Option(help="Your name. Give several to pass and play.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(help="How many bots, or their levels, as in beginner,easy,medium,hard."),
    ] = None,
    rules: _RulesOption = None,
    hat: Annotated[
        HatRule | None, typer.Option(help="The hat passes to the next idiot, or stays all night.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same night.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with a saved game.")] = False,
    bot_delay: Annotated[
        float | None, typer.Option(min=0, max=60, help="Seconds before a bot's move.")
    ] = None,
    plain: PlainOption = False,
    language: LanguageOption = None,
) -> None:
    """Play in this terminal, against bots or passing the keyboard round."""
    from idiot.room.names import BOTS, distinct
    from idiot.terminal.local import LocalTable
    from idiot.terminal.night import Company, Night
    from idiot.terminal.screen import Screen

    words = words_for(language)
    try:
        if resume:
            given = {"--name": name, "--bots": bots, "--rules": rules, "--hat": hat}
            for option in filter(given.get, given):
                fail(words("terminal-resume-as-saved", option=option))
            night = Night.load(file or latest_game(words))
        elif file:
            fail(words("terminal-needs-resume"))
        else:
            names = [] if name else [_own_name(None, words)]
            for typed in name or []:
                names.append(distinct(_own_name(typed, words), names))
            levels = _levels(bots or ("2" if len(names) == 1 else "0"), words)
            company = Company([None for _ in names], "stays" if hat == "stays" else "passes")
            company.bots += levels
            names += [bot for bot, _ in BOTS if distinct(bot, names) == bot][: len(levels)]
            if len(company.bots) > MAX_PLAYERS:
                fail(words("refused-player_count"))
            night = Night.begin(names, company, rules_from(rules or "idiot", words), seed)
    except (ValueError, OSError) as error:
        fail(explain(error, words))
    screen = Screen(words, plain)
    pause = bot_delay if bot_delay is not None else _PAUSE if screen.live else 0
    LocalTable(screen, night, seed, pause).run()


@app.command()
def join(
    link: Annotated[str, typer.Argument(help="A room's link. A server's alone makes a new room.")],
    name: Annotated[str | None, typer.Option(help="Your name at the table.")] = None,
    bot: Annotated[
        str | None, typer.Option(help="Let a program play: module:Class or ./file.py:Class.")
    ] = None,
    rules: _RulesOption = None,
    plain: PlainOption = False,
    language: LanguageOption = None,
) -> None:
    """Sit at the same table as people in browsers. Run it again to get your seat back."""
    import asyncio

    from idiot.bots import BotError, load
    from idiot.client import Refusal, Unreachable, read_link
    from idiot.terminal import telling
    from idiot.terminal.online import sit_down
    from idiot.terminal.screen import Screen, harmless
    from idiot.terminal.tickets import Ticket, kept_tickets

    words = words_for(language)
    try:
        address = read_link(link)
    except ValueError:
        fail(words("terminal-bad-link"))
    if rules and address.room:
        fail(words("terminal-rules-for-new-room"))
    house_rules = rules_from(rules or "idiot", words)
    wanted = _own_name(name or (bot and bot.rpartition(":")[2][:24]), words)
    kept = [ticket for ticket in kept_tickets(address) if ticket.bot == bool(bot)]
    mine = (ticket for ticket in kept if ticket.name == wanted or not (name or bot))
    ticket = next(mine, Ticket(wanted, bool(bot)))
    try:
        with suppress(KeyboardInterrupt):
            player = load(bot) if bot else None
            asyncio.run(sit_down(Screen(words, plain), address, ticket, house_rules, player))
    except (BotError, ImportError) as fault:
        print(fault, file=sys.stderr)
        raise typer.Exit(1) from None
    except ValueError as error:
        fail(explain(error, words))
    except Refusal as refused:
        fail(harmless(telling.refusal(words, refused.code, refused.details, str(refused))))
    except Unreachable as error:
        fail(harmless(words("terminal-unreachable", link=address.base, cause=error.cause)))


def _own_name(typed: str | None, words: Words) -> str:
    """By default, the name that this computer knows its user by."""
    from idiot.room.names import tidy
    from idiot.room.refusal import Refusal

    if typed is None:
        with suppress(Refusal, OSError, KeyError, ImportError):
            return tidy(getpass.getuser().title())
        return words("terminal-someone")
    try:
        return tidy(typed)
    except Refusal as refused:
        fail(words(f"refused-{refused.code}", **refused.details))


def _levels(bots: str, words: Words) -> "list[Level]":
    from idiot.terminal.orders import level_named

    if bots.strip().isdecimal():
        return ["beginner"] * min(int(bots.strip()[:9]), MAX_PLAYERS)
    return [
        level_named(given) or fail(words("terminal-no-level", given=given))
        for given in bots.replace(",", " ").split()
    ]
