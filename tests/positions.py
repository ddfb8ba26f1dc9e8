"""Set positions and random house rules, for tests that read like diagrams."""

import pytest

from idiot import Game, IllegalMove, Rules
from idiot.engine import OPTIONS, RANK_NAMES, RulesError, new_pack
from idiot.engine.powers import EXCLUSIVE
from idiot.locales import LANGUAGES, Words

# Rules in which players name jokers' ranks and one another.
NAMING = Rules(
    jokers=2,
    powers={"2": "wild reset", "10": "wild burn", "9": "choose", "Q": "give", "X": "any_rank"},
    give_to="chosen",
    face_up_to_hand=True,
    move_limit=1000,
)


def position(*seats, rules=None, powers=None, **keys):
    """A game from seats written "hand / face up / face down". Other keys are the position's or
    house rules; `powers` are added to the usual 2 and 10."""
    options = {name: keys.pop(name) for name in (*OPTIONS, "follows") if name in keys}
    if powers:
        options["powers"] = {"2": "wild reset", "10": "wild burn"} | powers
    zones = [dict(zip(("hand", "up", "down"), seat.split("/"), strict=False)) for seat in seats]
    return Game.from_position({"seats": zones, **keys}, rules or Rules(**options))


def play(game, *moves):
    """Make each move, and return the events of them all."""
    return [event for move in moves for event in game.play(move)]


def refusal(game, move, seat=None):
    """The code with which `move` is refused, once it is known to have words in each language."""
    with pytest.raises(IllegalMove) as refused:
        game.play(move, seat)
    for language in LANGUAGES:
        Words(language)(f"refused-{refused.value.code}", **refused.value.details)
    return refused.value.code


def ranks(text):
    """Notation with its suits left out."""
    return " ".join(word.rstrip("CDHS") for word in str(text).split())


def legal(game, seat=None):
    return [ranks(move) for move in game.legal_moves(seat)]


def hand(game, seat):
    return ranks(" ".join(game.view(seat).hand))


def pile(game):
    return ranks(game.position()["pile"])


def random_rules(random, players):
    """Any house rules that can be dealt to `players`, with a short move limit."""
    while True:
        options = {
            name: random.choice(option.values)
            for name, option in OPTIONS.items()
            if name != "move_limit" and random.random() < 0.6
        }
        powers = {"2": "wild reset", "10": "wild burn"} if random.random() < 0.7 else {}
        for rank in random.sample(list(RANK_NAMES.values()), random.choice([0, 2, 4, 7, 14])):
            groups = [("wild",), *EXCLUSIVE, ("reverse",)]
            powers[rank] = [random.choice(group) for group in groups if random.random() < 0.4]
        if random.random() < 0.3:
            powers["X"], options["jokers"] = "any_rank", random.choice([1, 2])
        names = list(RANK_NAMES.values())
        options["follows"] = {
            rank: random.sample(names, random.choice([0, 1, 3, 8]))
            for rank in random.sample(names, random.choice([0, 0, 1, 3]))
        }
        if options.get("deal_all") and random.random() < 0.5:
            # `deal_all` switches off every rule about the stock, so it is chosen less often.
            del options["deal_all"]
        try:
            rules = Rules(**options, powers=powers, move_limit=1000)
            new_pack(rules, players)
        except RulesError:
            continue
        return rules
