"""Everything that needs the kernel, as generators that yield its requests and are sent answers.

Whoever drives one chooses where the kernel runs, and may put other work between its calls, each
of which is short. `kernel.runtime.run` is the plain way. Nothing here needs more than the standard
library, so it all works in a browser.
"""

from idiot.bots.coach.hints import hint
from idiot.bots.coach.review import review
from idiot.bots.expert import best_move
from idiot.bots.kernel.packing import Search

__all__ = ["Search", "best_move", "hint", "review"]
