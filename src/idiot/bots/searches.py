"""Everything that needs the kernel, as generators that yield its requests and are sent answers.

The caller chooses where the kernel runs, and may do other work between its short calls.
`kernel.runtime.run` is the simplest caller. This module needs only the standard library, so it
works in a browser.
"""

from idiot.bots.coach.hints import hint
from idiot.bots.coach.review import review
from idiot.bots.expert import best_move
from idiot.bots.kernel.packing import Search

__all__ = ["Search", "best_move", "hint", "review"]
