"""Lessons on playing well. benchmarks/lessons.py checks that each holds in whole games.

The Fluent message `learn-<id>` says what each teaches.
"""

from idiot.engine import Position
from idiot.puzzles.collection import open_position

FACE_UP = "face-up"
FACE_UP_ANSWER = "Q K A"

LESSONS: dict[str, Position] = {
    FACE_UP: {
        "phase": "swap",
        "stock": "3 3 4 4 5 5 5 6 6 6 7 7 7 7 8 8 8 9 9 9 J J J Q Q K K A A 2 2 10 10 10",
        "seats": [
            {"hand": "5 Q A", "up": "4 K 3", "down": "9 J 2"},
            {"hand": "3 6 8", "up": "Q K A", "down": "4 2 10", "ready": True},
        ],
    },
    # In each of these endings, the move that the lesson teaches is the only one that wins.
    "pairs": open_position("4 | 2 7 7 / J | 9 K /"),
    "saving": open_position("3 7 | 2 3 Q / | K / 2"),
    "reading": open_position("5 | 5 J / K | / 8 8"),
    "leading": open_position("| 4 9 A / | 7 7 /"),
    "picking-up": open_position("K K | 4 10 / | 9 / J"),
}
