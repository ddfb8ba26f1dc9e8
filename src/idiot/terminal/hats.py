"""The crowning, and the board of the night."""

from collections.abc import Sequence
from datetime import datetime

from rich.table import Table
from rich.text import Text

from idiot.protocol.socket import Board
from idiot.terminal.cards import GOLD, QUIET
from idiot.terminal.drawing import panel
from idiot.terminal.output import Output
from idiot.terminal.table_view import Player

_GAMES_LISTED = 5
_HATS = {
    "jester": r"""
         o
   o__  / \  __o
    \ \/   \/ /
     \_______/""",
    "dunce": r"""
         ^
        / \
       / ! \
     _/_____\_""",
    "propeller": r"""
    <====o====>
       __|__
      / | | \
     /__|_|__\___""",
    "viking": r"""
  |\           /|
  \ \  _____  / /
   \ \/  |  \/ /
    \|_o_o_o_|/""",
    "chicken": r"""
           ww
    \\    ( o>
    \\\___/ )
     \__~~__/""",
    "teapot": r"""
        _o_     ~
    _ /     \  /7
   (_|  ***  |/ /
      \_______/""",
    "pirate": r"""
       _____
     _/ (") \_
   _/   >=<   \_
  (_____________)""",
    "wizard": r"""
         /`-*
        /* \
       /  * \
   ___/_*____\___""",
}
_FACE = r"""
     (| o o |)
      |  ~  |
       \___/"""


def crown(output: Output, idiot: Player) -> None:
    hat = idiot.hat if idiot.hat in _HATS else "dunce"
    wears = output.message(f"terminal-hat.{hat}", name=idiot.name)
    if output.plain:
        output.show(wears)
        return
    verdict = output.message("event-over", GOLD, name=idiot.name, how="last")
    picture = Table.grid(padding=(0, 4))
    picture.add_column(no_wrap=True)
    picture.add_column(vertical="middle", overflow="fold")
    picture.add_row(
        Text.assemble((_HATS[hat].strip("\n"), GOLD), _FACE), Text.assemble(verdict, "\n", wears)
    )
    output.show(panel(output, picture, output.words("terminal-crowning")))


def show_history(output: Output, board: Board) -> None:
    """A room's hats out of games played, tonight and ever, and its latest games by number."""
    words, tonight = output.words, {tally.player: tally for tally in board.tonight}
    grid = Table(box=None, padding=(0, 2, 0, 0), header_style=QUIET)
    for heading in "", *(words(f"terminal-history.{span}") for span in ("tonight", "all-time")):
        grid.add_column(output.text(heading), overflow="fold")
    for ever in board.all_time:
        now, total = (
            words("terminal-history.tally", hats=tally.hats, games=tally.games) if tally else "-"
            for tally in (tonight.get(ever.player), ever)
        )
        grid.add_row(*map(output.text, (ever.name, now, total)))
        if output.plain:
            output.say("terminal-history.plain", name=ever.name, tonight=now, total=total)
    if not output.plain:
        output.show(panel(output, grid, words("terminal-history")))
    for game in reversed(board.games[:_GAMES_LISTED]):
        ended = f"{datetime.fromtimestamp(game.ended):%Y-%m-%d %H:%M}"
        places = words("terminal-places", names=", ".join(each.name for each in game.places))
        output.say("terminal-history.game", number=game.number, date=ended, places=places)
    output.say("terminal-history.open", "dim")


def show_board(output: Output, players: Sequence[Player], idiots: Sequence[str]) -> None:
    """`idiots` are the names of the night's idiots so far, oldest first. Nobody is ranked."""
    title = output.words("terminal-board")
    so_far = "terminal-board.idiots" if idiots else "terminal-board.empty"
    history = output.message(so_far, names=", ".join(idiots[-12:]))
    if output.plain:
        output.show(output.text(title))
        for player in players:
            hat = "yes" if player.hat else "no"
            output.say("terminal-board.plain", name=player.name, count=player.losses, hat=hat)
        output.show(history)
        return
    # With many players, list only those who have lost, so that the hat stays on the screen.
    listed = [player for player in players if player.losses or len(players) <= 6]
    board = Table(box=None, padding=(0, 2, 0, 0), header_style=QUIET)
    board.add_column(overflow="fold")
    board.add_column(output.message("terminal-board.losses"), justify="right")
    board.add_column()
    for player in listed:
        wears = output.message("terminal-board.hat", GOLD) if player.hat else ""
        board.add_row(output.text(player.name), str(player.losses), wears)
    whole = Table.grid()
    whole.add_column(overflow="fold")
    whole.add_row(board)
    whole.add_row(history)
    output.show(panel(output, whole, title))
