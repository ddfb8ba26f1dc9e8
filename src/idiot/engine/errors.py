"""The engine's errors.

Each error has a stable `code` and plain `details`, from which the page and the terminal word it in
the player's language. The English here is for people who write programs.
"""

import reprlib
from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from operator import index
from typing import Any, ClassVar, Self

Details = dict[str, str | int]


class _Refusal(ValueError):
    MESSAGES: ClassVar[dict[str, str]]

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(self.MESSAGES[code].format(**details))
        self.code = code
        self.details: Details = details

    def __reduce__(self) -> tuple["partial[Self]", tuple[Any, ...]]:
        return partial(type(self), self.code, **self.details), ()


class IllegalMove(_Refusal):
    """A move that is unreadable or not allowed. `code` says why, and is stable across releases."""

    MESSAGES: ClassVar[dict[str, str]] = {
        "unreadable": "{text!r} is not a move. Try 7H, 7 7, pickup, flip 2, pass or ready.",
        "no_such_seat": "There is no seat {seat}.",
        "game_over": "The game is over.",
        "already_out": "You have no cards left.",
        "not_your_turn": "It is not your turn.",
        "already_ready": "You have said that you are ready. Wait for the others.",
        "swap_or_ready": "Play has not begun. Swap a card, or say ready.",
        "swap_over": "The swap is over.",
        "not_called": "{rank}s are being called. Play one from your hand, or pass.",
        "must_open": "You must open with your {rank}.",
        "must_cover": "Cover your {rank} with any card.",
        "add_or_pass": "Add the {rank} that you drew, or pass.",
        "not_drawn": "Only a card that you have just drawn can be added.",
        "must_declare": "Call a rank that is not wild, as in 'call 9'.",
        "nothing_to_declare": "There is no rank to call now.",
        "must_call_joker": "Call a rank for your joker. It can be: {allowed}.",
        "joker_needs_rank": "Say which rank the joker stands for, as in 'X as {rank}'.",
        "joker_stays_joker": "In these rules a joker stands for no other rank.",
        "must_aim": "Name another player who is still in, as in 'seat {seat}'.",
        "nobody_to_aim_at": "There is no player to name now.",
        "cannot_pass": "You can't pass. Play a card, or pick up.",
        "mixed_ranks": "Cards played together must be of one rank.",
        "not_held": "You don't have {cards} to play.",
        "hand_first": "Play the cards in your hand first.",
        "face_up_first": "Play your face-up cards first.",
        "no_such_flip": "Choose a face-down card from 1 to {count}.",
        "too_low": "{rank} can't go on {top}. Play {top} or higher, or a wild card ({wild}).",
        "too_high": "{rank} can't go on {top}. Play {top} or lower, or a wild card ({wild}).",
        "not_below": "{rank} can't go on {top}. Play lower than {top}, or a wild card ({wild}).",
        "cannot_follow": "{rank} can't go on {top}. What can: {allowed}.",
        "empty_pile": "There is no pile to pick up. Play any card.",
        "not_stuck": "You may pick up or try the stock only when you have nothing to play.",
        "take_face_up": "Pick up with all your face-up cards of one rank, as in 'pickup {cards}'.",
        "take_one_face_up": "Pick up with exactly one face-up card, as in 'pickup {cards}'.",
        "take_lowest_face_up": "Pick up with your lowest face-up card: 'pickup {cards}'.",
        "face_up_stays": "Your face-up cards stay on the table when you pick up.",
        "cannot_try": "The stock can't be tried now.",
        "no_stacking": "These rules have no stacking.",
        "stack_own_only": "You may stack only on your own face-up cards.",
        "stack_needs_stock": "Stacking needs a card to draw, and never takes the stock's last.",
        "stack_no_match": "There is no face-up {rank} there to stack on.",
        "swap_stacked": "With a stack made, only a rank that you show once can be swapped.",
    }


class RulesError(_Refusal):
    """House rules that cannot be read, or cannot be played."""

    MESSAGES: ClassVar[dict[str, str]] = {
        "unknown_option": "There is no house rule called {given!r}. Did you mean {nearest!r}?",
        "unknown_preset": "There is no preset called {given!r}. Did you mean {nearest!r}?",
        "unknown_value": "{option} can't be {given!r}. Did you mean {nearest!r}? Use {allowed}.",
        "bad_value": "{option} can't be {given}. Use {allowed}.",
        "below_range": "{option} can't be {given}. Use a whole number, {least} or more.",
        "above_range": "{option} can't be {given}. Use a whole number, {most} at most.",
        "unknown_rank": "{given!r} is not a rank. Use 2 to 10, J, Q, K, A, or X for the joker.",
        "suit_given": "Suits never matter, so a rule can't be for {given} alone. Use {rank}.",
        "unknown_power": "There is no power called {given!r}. Did you mean {nearest!r}?",
        "given_twice": "{given!r} is given twice.",
        "powers_clash": "Rank {rank} can't be both {first} and {second}.",
        "lower_joker": "A joker has no rank, so it can't be lower or below.",
        "only_for_joker": "Only the joker, X, can be any_rank, so {rank} can't.",
        "all_wild": 'two = "declare" needs a rank that is not wild, to be called.',
        "private_stack": 'stack_face_up = "any" needs cards in sight, so not private_swap.',
        "player_count": "Idiot is for 2 to 18 players, not {players}.",
        "too_few_cards": (
            "The deal for {players} players needs {needed} cards, and there are only {cards}. "
            "Use more packs, or deal fewer cards."
        ),
        "powers_left_out": (
            "[powers] leaves out ranks that the preset gives a power: {ranks}. "
            'For no power, write {first} = "" and so on. '
            "To keep their powers, paste these lines under [powers]:\n{lines}"
        ),
        "rules_too_big": "A rules file can be 64 KiB at most.",
        "rules_unreadable": "This is not a rules file: {cause}",
    }


def nearest(word: str, choices: Iterable[str]) -> str:
    """The choice that `word` is most likely a misspelling of."""
    return get_close_matches(word[:60], list(choices), n=1, cutoff=0)[0]


def whole_number(value: Any) -> int | None:
    """A plain `int` for any kind of integer, such as NumPy's. None for the rest, and for `True`."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None


def checked_seed(seed: int | None) -> int | None:
    """`seed` in a form that `random.Random` accepts."""
    if isinstance(seed, bool):
        raise ValueError(f"A seed must be a whole number, not {seed}.")
    number = whole_number(seed)
    return seed if number is None else number


def shown(value: object) -> str:
    """A short `repr` of anything that a user gave, however large or deeply nested."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "a number that large"
    return reprlib.repr(value)
