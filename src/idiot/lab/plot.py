"""A simulation's results as a picture. It needs the `lab` extra."""

from pathlib import Path

from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from idiot.lab.simulation import Results


def check_path(path: Path) -> None:
    """Refuse before the games are played what would be refused after them."""
    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise ValueError(f"A plot's name ends in .png, .svg or .pdf, and {path} does not.")
    if not path.parent.is_dir():
        raise ValueError(f"There is no folder {path.parent} to save the plot in.")


def save_plot(results: Results, path: Path) -> None:
    bots = results.bots
    figure = Figure(figsize=(7, 1.6 + 0.45 * len(bots)), dpi=150, layout="constrained")
    axes = figure.subplots()
    under = [max(0, bot.share - bot.interval[0]) for bot in bots]
    over = [max(0, bot.interval[1] - bot.share) for bot in bots]
    shares = [bot.share for bot in bots]
    axes.barh(range(len(bots)), shares, 0.6, xerr=[under, over], color="#3f9b6e", capsize=4)
    axes.set_yticks(range(len(bots)), [bot.name for bot in bots], parse_math=False)
    axes.axvline(1 / len(bots), color="#666666", linestyle="--", label="an even share")
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_xlabel("Games lost, with 95% intervals")
    axes.set_title(f"{results.games:,} games, seed {results.seed}", loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), frameon=False, borderaxespad=0)
    figure.savefig(path)
