"""`idiot`, `idiot host` and `idiot serve`."""

from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any

import typer

from idiot.cli.options import Language, LanguageOption, fail, words_for
from idiot.cli.version import VersionOption
from idiot.server import USUAL_PORT

app = typer.Typer()

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="IDIOT_DATABASE",
        help="sqlite:///PATH or postgresql://… The default is a file in your data folder.",
    ),
]
Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, envvar="IDIOT_PORT", help="The same as last time by default."),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="IDIOT_PUBLIC_URL",
        help="The address that players use, behind a proxy or a tunnel.",
    ),
]
BotDelay = Annotated[
    float,
    typer.Option(
        min=0,
        max=100,
        envvar="IDIOT_BOT_DELAY",
        help="Multiplies the pauses before bots' moves and forced passes. 0 removes them.",
    ),
]
Browser = Annotated[bool, typer.Option(envvar="IDIOT_BROWSER", help="Open the game in a browser.")]


@app.callback(invoke_without_command=True)
def play_here(
    context: typer.Context,
    port: Port = None,
    database: Database = None,
    bot_delay: BotDelay = 1,
    browser: Browser = True,
    language: LanguageOption = None,
    version: VersionOption = False,
) -> None:
    """Idiot, the card game with a funny hat. With no command, play in your browser."""
    if context.invoked_subcommand is None:
        _start("127.0.0.1", port, language, browser, database, personal=True, bot_delay=bot_delay)
    else:
        context.default_map = {context.invoked_subcommand: _typed_options(context)}


def _typed_options(context: typer.Context) -> dict[str, Any]:
    """The options typed before a command's name, as in `idiot --language cy host`."""
    return {
        name: value
        for name, value in context.params.items()
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE"
    }


@app.command()
def host(
    port: Port = None,
    database: Database = None,
    public_url: PublicUrl = None,
    bot_delay: BotDelay = 1,
    browser: Browser = True,
    language: LanguageOption = None,
) -> None:
    """Host a game night: friends on this network join from their phones."""
    _start(
        *("0.0.0.0", port, language, browser, database, public_url),
        personal=True,
        bot_delay=bot_delay,
    )


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(envvar="IDIOT_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, envvar="IDIOT_PORT", help="0 takes a free one.")
    ] = USUAL_PORT,
    database: Database = None,
    public_url: PublicUrl = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            envvar="IDIOT_TRUSTED_PROXY",
            help="An address or network whose X-Forwarded-For is believed. Can be repeated.",
        ),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            envvar="IDIOT_ALLOW_HOST",
            help="Another domain name by which this server is reached. Can be repeated.",
        ),
    ] = None,
    idle_days: Annotated[
        float | None,
        typer.Option(
            min=0.001,
            envvar="IDIOT_IDLE_DAYS",
            help="Delete a room after this long unused, even one that has had a game.",
        ),
    ] = None,
    rooms_per_hour: Annotated[
        int, typer.Option(min=1, envvar="IDIOT_ROOMS_PER_HOUR", help="New rooms from one address.")
    ] = 120,
    metrics_port: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=65535,
            envvar="IDIOT_METRICS_PORT",
            help="Serve Prometheus metrics on this port. They are off by default.",
        ),
    ] = None,
    bot_delay: BotDelay = 1,
    site: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER",
            envvar="IDIOT_SITE",
            help="Serve what scripts/build-site wrote: games alone then run on the device.",
        ),
    ] = None,
) -> None:
    """Run a server for many rooms."""
    if site and not all((site / name).is_file() for name in ("index.html", "config.json")):
        fail(f"--site: there is no site in {site}. Make one with: scripts/build-site {site}")
    page: dict[str, Any] = {"page": site} if site else {}
    proxies = _listed(trusted_proxy)
    try:
        for proxy in proxies:
            ip_network(proxy)
    except ValueError as error:
        fail(f"--trusted-proxy: {error}. Give an address like 127.0.0.1 or 10.0.0.0/8.")
    _start(
        *(host, port, None, False, database, public_url),
        bot_delay=bot_delay,
        idle_days=idle_days,
        rooms_per_hour=rooms_per_hour,
        trusted_proxies=proxies,
        allowed_hosts=_listed(allow_host),
        metrics_port=metrics_port,
        **page,
    )


@app.command()
def owner_link(
    code: Annotated[str, typer.Argument(help="The table's code.")],
    database: Database = None,
    public_url: PublicUrl = None,
    language: LanguageOption = None,
) -> None:
    """Make a link that gives a table back to an owner who has lost their device."""
    from idiot.server.process import launch, recovery

    words = words_for(language)
    try:
        print(recovery.owner_link(database or launch.default_database(), code, public_url, words))
    except launch.CannotStart as error:
        fail(str(error))


def _listed(values: list[str] | None) -> tuple[str, ...]:
    """Split at commas and at spaces, as an environment variable may use either."""
    return tuple(" ".join(values or ()).replace(",", " ").split())


def _start(
    host: str,
    port: int | None,
    language: Language | None,
    browser: bool,
    database: str | None,
    public_url: str | None = None,
    **settings: Any,
) -> None:
    from idiot.server.config import Config, base_url
    from idiot.server.process import launch

    try:
        base = base_url(public_url) if public_url else None
    except ValueError as error:
        fail(f"--public-url: {error}")
    config = Config(database or launch.default_database(), base, **settings)
    try:
        launch.launch(config, host, port, words_for(language), browser)
    except launch.CannotStart as error:
        fail(str(error))
