"""What the coach says."""

from idiot import bots
from idiot.engine import Move, View
from idiot.terminal.choices import typed
from idiot.terminal.screen import Screen


def show_hint(screen: Screen, view: View) -> None:
    move = Move.parse(str(bots.make("lowest").choose(view)))
    screen.say("terminal-hint", "bold", move=typed(screen.words, move))
