"""Puzzles: two-player endings with every card shown, and a sure way to get out first."""

from idiot.puzzles.collection import ALL, Puzzle, for_day

__all__ = ["ALL", "Puzzle", "for_day"]
