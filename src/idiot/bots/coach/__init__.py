"""The coach: a hint for one view, and a review of a whole game.

Effort is counted in simulated moves and never by the clock, so that a seed fixes the answer.
"""
