"""Results as pictures. It needs the `lab` extra."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from idiot.lab.results import Results, Standing
from idiot.lab.tournaments import Tournament

_GREEN, _GREY = "#3f9b6e", "#666666"


class _NotebookFigure(Figure):
    """A notebook draws a plain `Figure` only once pyplot has been used."""

    def _repr_png_(self) -> bytes:
        image = BytesIO()
        self.savefig(image, format="png", dpi=100)
        return image.getvalue()


def check_path(path: Path) -> None:
    """Refuse a bad path now, rather than after the games have been played."""
    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise ValueError(f"A plot's name ends in .png, .svg or .pdf, and {path} does not.")
    if not path.parent.is_dir():
        raise ValueError(f"There is no folder {path.parent} to save the plot in.")


def simulation_figure(by_rules: Mapping[str, Results]) -> Figure:
    """A row for each rule set: the games lost by each bot, and by each seat."""
    first = next(iter(by_rules.values()))
    height = 0.6 + len(by_rules) * (0.8 + 0.35 * len(first.bots))
    figure = _NotebookFigure(figsize=(10, height), dpi=150, layout="constrained")
    rows = figure.subplots(len(by_rules), 2, sharex="col", squeeze=False)
    for (name, results), (bots, seats) in zip(by_rules.items(), rows, strict=True):
        _draw_shares(bots, results.bots, f"{name}: by bot")
        _draw_shares(
            seats, results.seats, f"by seat; the median game is {results.lengths.median} moves"
        )
    figure.supxlabel(
        f"Games lost of {first.games:,}, with 95% intervals. The dashes are an even share. "
        f"Seed {first.seed}.",
        fontsize="medium",
    )
    return figure


def tournament_figure(tournament: Tournament) -> Figure:
    """The ratings, beside the share of games that each bot lost to each other."""
    bots, count = tournament.bots, len(tournament.bots)
    labels = [f"{number} {bot.name}" for number, bot in enumerate(bots, start=1)]
    size = 6.5 + 0.6 * count + 0.06 * max(map(len, labels)), 1.5 + 0.45 * count
    figure = _NotebookFigure(figsize=size, dpi=150, layout="constrained")
    ratings, pairs = figure.subplots(1, 2, sharey=True, width_ratios=[5, 1.5 + 0.6 * count])
    errors = [bot.interval[1] - bot.rating for bot in bots]
    ratings.errorbar(
        [b.rating for b in bots], range(count), None, errors, "o", color=_GREEN, capsize=4
    )
    for row, bot in enumerate(bots):
        ratings.annotate(
            f"{bot.rating:.0f}", (bot.rating, row), (0, 6), textcoords="offset points", ha="center"
        )
    ratings.set_yticks(range(count), labels, parse_math=False)
    ratings.set_xlabel("Rating, with 95% intervals")
    ratings.set_title(f"{tournament.games:,} games a pair, seed {tournament.seed}", loc="left")
    ratings.spines[["top", "right"]].set_visible(False)
    ratings.margins(x=0.1)
    shares = [
        [0.5 if a is b else tournament.share_lost(a.name, b.name) for b in bots] for a in bots
    ]
    pairs.imshow(shares, cmap="RdBu_r", vmin=-0.15, vmax=1.15, aspect="auto")
    for row, lost in enumerate(shares):
        for column, share in enumerate(lost):
            ink = "white" if abs(share - 0.5) > 0.35 else "black"
            text = "" if row == column else f"{share:.0%}"
            pairs.text(column, row, text, ha="center", va="center", color=ink)
    pairs.set_xticks(range(count), [str(number) for number in range(1, count + 1)])
    pairs.set_xlabel("Opponent")
    pairs.set_title("Games lost", loc="left")
    return figure


def _draw_shares(axes: Axes, standings: Sequence[Standing], title: str) -> None:
    under = [max(0, each.share - each.interval[0]) for each in standings]
    over = [max(0, each.interval[1] - each.share) for each in standings]
    rows, shares = range(len(standings)), [each.share for each in standings]
    axes.barh(rows, shares, 0.6, xerr=[under, over], color=_GREEN, capsize=4)
    axes.set_yticks(rows, [each.name for each in standings], parse_math=False)
    axes.axvline(1 / len(standings), color=_GREY, linestyle="--")
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_title(title, loc="left", parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
