"""Things to look up: the help, the rules, the pile, the burnt cards and the saved games."""

from collections.abc import Collection, Sequence

from rich.table import Table

from idiot.engine import Cards, Rules, View
from idiot.engine.cards import in_order
from idiot.game import rulebook
from idiot.terminal import cards, sentences
from idiot.terminal.output import Output
from idiot.terminal.phrases import Phrase, nearest_word
from idiot.terminal.saved_games import Summary
from idiot.terminal.table_view import players_named


def show_help(output: Output, topics: Sequence[str]) -> None:
    _pairs(
        output,
        [
            (output.words(f"terminal-help-{topic}"), output.words(f"terminal-help-{topic}.does"))
            for topic in topics
        ],
    )


def show_rules(output: Output, rules: Rules, players: int | None) -> None:
    for title, lines in rulebook(rules, output.words, players):
        output.line()
        output.show(output.text(title, "bold"))
        for line in lines:
            output.show(output.text(line if output.plain else f"- {line}"))


def show_pile(output: Output, view: View) -> None:
    output.say("terminal-whole-pile", count=len(view.pile))
    _show_cards(output, view.pile)
    for sentence in sentences.jokers(output.words, view):
        output.line(sentence)


def show_burnt(output: Output, view: View) -> None:
    output.say("terminal-whole-burnt", count=len(view.burnt))
    _show_cards(output, in_order(view.burnt))


def show_saved_games(output: Output, games: Sequence[Summary]) -> None:
    """List the saved games, numbered so that a number can stand for a file."""
    if not games:
        output.say("terminal-nothing-saved")
        return
    rows = []
    for number, game in enumerate(games, start=1):
        names = ", ".join(player.name for player in players_named(game.names))
        told = output.words(f"terminal-games.{game.state}", names=names, name=game.idiot[:60])
        rows.append((f"{number:>{len(str(len(games)))}}  {game.played:%Y-%m-%d %H:%M}", told))
    _pairs(output, rows)
    output.say("terminal-games", "dim")


def not_understood(output: Output, phrase: Phrase, available: Collection[str]) -> None:
    if phrase.word and phrase.word not in available:
        output.say("terminal-puzzled.now", "red")
    elif not phrase.word and (meant := nearest_word(output.words, phrase.rest, available)):
        output.say("terminal-puzzled.nearest", "red", word=meant)
    else:
        output.say("terminal-puzzled", "red")


def _show_cards(output: Output, shown: Cards) -> None:
    if shown:
        spoken = output.text(sentences.by_rank(output.words, shown))
        output.show(spoken if output.plain else cards.small(output, shown))


def _pairs(output: Output, pairs: Sequence[tuple[str, str]]) -> None:
    if output.plain:
        for keys, meaning in pairs:
            output.show(output.text(f"{keys}: {meaning}"))
        return
    table = Table.grid(padding=(0, 3))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for keys, meaning in pairs:
        table.add_row(output.text(keys, "bold"), output.text(meaning))
    output.show(table)
