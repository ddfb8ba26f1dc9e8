"""`idiot play` and `idiot join`."""

import getpass
import sys
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from idiot.cli.completion import complete_bots, complete_rules
from idiot.cli.options import (
    RULES_HELP,
    LanguageOption,
    PlainOption,
    explain,
    fail,
    rules_from,
    words_for,
)
from idiot.cli.records import saved_game
from idiot.engine import MAX_PLAYERS, bot_named
from idiot.locales import Words

if TYPE_CHECKING:
    from idiot.room.types import Level

app = typer.Typer()

_PAUSE = 0.8

_RulesOption = Annotated[
    str | None,
    typer.Option("--rules", metavar="RULES", help=RULES_HELP, autocompletion=complete_rules),
]


class HatRule(StrEnum):
    passes = "passes"
    stays = "stays"


@app.command()
def play(
    file: Annotated[
        Path | None, typer.Argument(help="With --resume: a file, or a number from `idiot games`.")
    ] = None,
    name: Annotated[
        list[str] | None, typer.Option(help="Your name. Give several to pass and play.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            help="How many bots, or their levels or names, as in easy,hard,olwen.",
            autocompletion=complete_bots,
        ),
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
    import asyncio

    from idiot.room.cast import parts_for
    from idiot.room.names import distinct
    from idiot.room.refusal import Refusal
    from idiot.terminal.local_game import first_game
    from idiot.terminal.output import Output
    from idiot.terminal.play import play_locally
    from idiot.terminal.saved_games import Night, load_game

    words = words_for(language)
    try:
        if resume:
            given = {"--name": name, "--bots": bots, "--rules": rules, "--hat": hat}
            for option in filter(given.get, given):
                fail(words("terminal-resume-as-saved", option=option))
            saved = load_game(saved_game(file, words, joined=False))
        elif file:
            fail(words("terminal-needs-resume"))
        else:
            names = [] if name else [_own_name(None, words)]
            for typed in name or []:
                names.append(distinct(_own_name(typed, words), names))
            levels = _levels(bots or ("2" if len(names) == 1 else "0"), words)
            night = Night(
                [*(None for _ in names), *levels], "stays" if hat == "stays" else "passes"
            )
            if len(night.bots) > MAX_PLAYERS:
                fail(words("refused-player_count"))
            names += [bot for bot, _ in parts_for([(level, "") for level in levels], names)]
            saved = first_game(names, night, rules_from(rules or "idiot", words), seed)
    except (ValueError, OSError) as error:
        fail(explain(error, words))
    output = Output(words, plain)
    pause = bot_delay if bot_delay is not None else _PAUSE if output.live else 0
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(play_locally(output, saved, seed, pause))
    except Refusal as refused:
        fail(words(f"refused-{refused.code}", **refused.details))


@app.command()
def join(
    link: Annotated[
        str, typer.Argument(help="A table's or a seat's link, or a server's to open a table.")
    ],
    name: Annotated[str | None, typer.Option(help="Your name at the table.")] = None,
    bot: Annotated[
        str | None, typer.Option(help="Let a program play: module:Class or ./file.py:Class.")
    ] = None,
    rules: _RulesOption = None,
    plain: PlainOption = False,
    language: LanguageOption = None,
) -> None:
    """Play at the same table as people in browsers. Run it again to get your seat back."""
    import asyncio

    from idiot.bots import BotError, make
    from idiot.bots.finding import is_built_in
    from idiot.bots.outside import WatchedBot
    from idiot.client import Refusal, Unreachable, read_link, seat_secret
    from idiot.terminal import sentences
    from idiot.terminal.join import OnlineSeat
    from idiot.terminal.output import Output, harmless
    from idiot.terminal.saved_seats import SavedSeat, saved_seats

    words = words_for(language)
    try:
        address = read_link(link)
    except ValueError:
        fail(words("terminal-bad-link"))
    if rules and address.room:
        fail(words("terminal-rules-for-new-room"))
    house_rules = rules_from(rules or "idiot", words)
    wanted = _own_name(name or (bot and bot.partition("(")[0].rpartition(":")[2][:24]), words)
    kept = [seat for seat in saved_seats(address) if seat.bot == bool(bot)]
    mine = (seat for seat in kept if seat.name == wanted or not (name or bot))
    seat = next(mine, SavedSeat(wanted, bool(bot)))
    try:
        with suppress(KeyboardInterrupt):
            player = WatchedBot(make(bot) if is_built_in(bot) else bot, name=bot) if bot else None
            online = OnlineSeat(Output(words, plain), address, seat, player)
            asyncio.run(online.play(house_rules, seat_secret(link)))
    except (BotError, ImportError) as fault:
        print(fault, file=sys.stderr)
        raise typer.Exit(1) from None
    except ValueError as error:
        fail(explain(error, words))
    except Refusal as refused:
        fail(harmless(sentences.refusal(words, refused.code, refused.details, str(refused))))
    except Unreachable as error:
        fail(harmless(words("terminal-unreachable", link=address.base, cause=error.cause)))


def _own_name(typed: str | None, words: Words) -> str:
    """The typed name, tidied, or by default the user's login name."""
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
    from idiot.room.types import Level

    if bots.strip().isdecimal():
        return ["beginner"] * min(int(bots.strip()[:9]), MAX_PLAYERS)
    known: dict[str, Level] = {level: level for level in get_args(Level)}
    return [
        known.get(bot_named(given)) or fail(words("terminal-no-level", given=given))
        for given in bots.replace(",", " ").split()
    ]
