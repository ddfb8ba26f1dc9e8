"""`idiot review`, of one record or of a folder of them."""

import json
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, NoReturn

import typer

from idiot import bots
from idiot.cli.options import LanguageOption, PlainOption, explain, fail, progress_bar, words_for
from idiot.cli.records import open_record, saved_game
from idiot.game import Game
from idiot.locales import Words

if TYPE_CHECKING:
    from idiot.terminal.output import Output

app = typer.Typer()

_FILE_HELP = "A record, a folder of them, or a number from `idiot games`. By default, the latest."
_NAME_HELP = "Whose moves to judge. By default everyone's, or in a folder each game's idiot's."


class _Reviewed(NamedTuple):
    path: Path
    game: Game
    seats: list[int]
    review: bots.Review


@app.command()
def review(
    file: Annotated[Path | None, typer.Argument(help=_FILE_HELP)] = None,
    name: Annotated[str | None, typer.Option(help=_NAME_HELP)] = None,
    plain: PlainOption = False,
    language: LanguageOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """List the costliest moves in game records, judged on what each player could know."""
    from idiot.bots.coach.mistakes import kind_of, totals
    from idiot.terminal import coach
    from idiot.terminal.output import Output

    words = words_for(language)
    path, output = saved_game(file, words), Output(words, plain)
    reviewed = _review_folder(path, name, words) if path.is_dir() else [_review(path, name, output)]
    games, mistakes = defaultdict(set), defaultdict(list)
    for each in reviewed:
        for seat in each.seats:
            games[each.game.names[seat]].add(each.path)
        for mistake in each.review.mistakes:
            kind = kind_of(mistake, each.game.rules)
            mistakes[each.game.names[mistake.seat]].append((str(each.path), kind, mistake))
    summary = [(player, len(games[player]), totals(mistakes[player])) for player in games]
    if as_json:
        players = [
            {"name": player, "games": count, "kinds": [kind._asdict() for kind in kinds]}
            for player, count, kinds in summary
        ]
        print(json.dumps({"games": list(map(_data, reviewed)), "players": players}))
    elif path.is_dir():
        for player in summary:
            coach.show_totals(output, *player)
    else:
        coach.show_review(output, *reviewed[0][1:])


def _review(path: Path, name: str | None, output: "Output") -> _Reviewed:
    from idiot.terminal.coach import review_with_progress

    words = output.words
    game, levels = open_record(path, words)
    seats = _seats_named(game, name) or _nobody(name, list(game.names), words)
    try:
        return _Reviewed(path, game, seats, review_with_progress(output, game, seats, levels))
    except ValueError as error:
        fail(str(error))


def _review_folder(folder: Path, name: str | None, words: Words) -> list[_Reviewed]:
    """Review every record in a folder. A file that cannot be reviewed is reported and skipped."""
    from idiot.lab.arguments import cores
    from idiot.terminal.output import harmless
    from idiot.terminal.saved_games import load_with_bots

    paths = sorted(p for p in folder.rglob("*") if p.suffix.lower() == ".json" and p.is_file())
    reviewed: list[_Reviewed] = []
    names: list[str] = []

    def review_file(path: Path) -> _Reviewed | None:
        game, levels = load_with_bots(path)
        names.extend(game.names)
        seats = (
            [game.idiot] if name is None and game.idiot is not None else _seats_named(game, name)
        )
        return _Reviewed(path, game, seats, bots.review(game, seats, 0, levels)) if seats else None

    # Threads are enough, because the kernel releases the GIL.
    pool = ThreadPoolExecutor(cores())
    try:
        with progress_bar(words("terminal-mistakes.progress"), len(paths)) as progress:
            reviews = {path: pool.submit(review_file, path) for path in paths}
            for done, (path, found) in enumerate(reviews.items(), start=1):
                try:
                    reviewed += filter(None, [found.result()])
                except (ValueError, OSError) as error:
                    about = {"file": str(path), "cause": explain(error, words)}
                    print(harmless(words("terminal-mistakes.skipped", **about)), file=sys.stderr)
                progress(done)
    finally:
        pool.shutdown(cancel_futures=True)
    if not names:
        fail(words("terminal-mistakes.no-records", folder=str(folder)))
    return reviewed or _nobody(name, list(dict.fromkeys(names)), words)


def _seats_named(game: Game, name: str | None) -> list[int]:
    named = enumerate(game.names)
    return [seat for seat, each in named if name is None or each.casefold() == name.casefold()]


def _nobody(name: str | None, names: list[str], words: Words) -> NoReturn:
    from idiot.terminal.output import harmless

    fail(harmless(words("terminal-review.nobody", given=name or "", names=", ".join(names))))


def _data(reviewed: _Reviewed) -> dict[str, Any]:
    from idiot.bots.coach.mistakes import kind_of

    path, game, seats, found = reviewed
    mistakes = [
        {
            "seat": mistake.seat,
            "number": mistake.number,
            "kind": kind_of(mistake, game.rules),
            "played": asdict(mistake.played) | {"move": str(mistake.played.move)},
            "better": asdict(mistake.better) | {"move": str(mistake.better.move)},
            "cost": mistake.cost,
            "error": mistake.error,
            "reason": str(mistake.reason),
        }
        for mistake in found.mistakes
    ]
    about = {"file": str(path), "names": game.names, "idiot": game.idiot, "seats": seats}
    return about | {"outlook": list(map(asdict, found.outlook)), "mistakes": mistakes}
