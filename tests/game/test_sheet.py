"""How to play is generated from the rules in force."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from idiot import Rules
from idiot.engine import OPTIONS, POWERS, RANK_NAMES
from idiot.engine.powers import ONLY_FOR_JOKER
from idiot.engine.rules import ranks_in_play
from idiot.game import differences, rulebook
from idiot.locales import LANGUAGES, Words
from tests.positions import legal, position, random_rules


def text(rules, language="en", players=None):
    return " ".join(
        line for section in rulebook(rules, Words(language), players) for line in section.lines
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", [name for name in OPTIONS if name != "move_limit"])
def test_every_value_of_every_option_reads_differently(name, language):
    pub = replace(Rules.preset("pub"), powers={**Rules.preset("pub").powers, "Q": "give"})
    # Four 6s burn anyway, so that is no house rule.
    values = [value for value in OPTIONS[name].values if (name, value) != ("sixes_to_burn", 4)]
    assert len({text(replace(pub, **{name: value}), language) for value in values}) == len(values)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_power_reads_differently(language):
    tables = [{"X" if power in ONLY_FOR_JOKER else "Q": power} for power in ("", *POWERS)]
    sheets = {text(Rules(powers=powers, jokers=1), language) for powers in tables}
    assert len(sheets) == len(POWERS) + 1


def test_the_sheet_speaks_only_of_what_is_in_play():
    assert "joker" not in text(Rules(powers={"X": "give"}))
    assert "burn" not in text(Rules(powers={}, run_to_burn=0, sixes_to_burn=0, jump_in=True))


def test_a_number_of_packs_that_depends_on_the_players_says_how_many_it_is_for():
    assert "Shuffle one pack for 3 players." in text(Rules(), players=3)
    assert "Shuffle 2 packs together for 7 players." in text(Rules(packs="fewest"), players=7)
    assert "Cymysga un pecyn ar gyfer 2 o chwaraewyr." in text(Rules(), "cy", players=2)
    assert "Shuffle one pack. " in text(Rules(packs=1), players=3)


def test_a_burn_card_promises_nothing_that_the_burn_cancels():
    for power in "again", "skip", "reverse":
        assert text(Rules(powers={"10": f"wild burn {power}"})) == text(
            Rules(powers={"10": "wild burn"})
        )


def claims(rules):
    """For each rank, the sheet's sentences about it, with their arguments."""
    said = {RANK_NAMES[rank]: {} for rank in ranks_in_play(rules)}

    def say(message, **args):
        rank = "X" if message == "sheet-joker-open" else args.get("rank")
        if rank:
            said[rank][message.removesuffix(".rule").split("-", 1)[1]] = args
        return message

    rulebook(rules, say)
    return said


def laid(rules, rank):
    """The game, and the kinds of event, once seat 0 of three has played `rank`."""
    game = position(f"{rank} / / 3", "/ / 4", "/ / 5", rules=rules)
    events = game.play(rank)
    if game.phase == "aim":
        events += game.play("seat 2" if game.view(0).effects.reverse else "seat 1")
    return game, [event.type for event in events]


@pytest.mark.parametrize("seed", range(40))
def test_what_the_sheet_says_of_each_rank_is_what_the_engine_does(seed):
    rules = random_rules(Random(seed), 3)
    rules = replace(rules, packs=3, set_on_anything=False, after_burn="next")
    said = claims(rules)
    if "any_rank" in said.get("X", ()):
        # Such a joker has no powers of its own, and the sheet says nothing more of it.
        assert list(said.pop("X")) == ["any_rank"]
    names = list(said)

    def fitting(*pile):
        game = position(" ".join(names), "3", pile=" ".join(pile), rules=rules)
        return [move for move in legal(game) if move in names]

    def listed(args):
        return [name for name in args["ranks"].replace(",", "").split() if name in names]

    stays = [top for top in names if not said[top].keys() & {"burn", "give"}]
    opaque = [top for top in stays if not said[top].keys() & {"see_through", "mirror"}]
    alone = [top for top in stays if top != "X" and rules.lone_see_through == "own_rank"]
    beaten = [top for top in stays if top in opaque or top in alone]
    for rank, says in said.items():
        game, happened = laid(rules, rank)
        assert ("burn" in says, "give" in says) == ("burn" in happened, "give" in happened)
        waits = (
            {"follow": "cover", "declare": "declare"}.get(rules.two) if "reset" in says else None
        )
        assert game.phase == (waits or "play")
        if waits:
            effects = game.view(0).effects
            happened = ["skip"] * effects.skips + ["reverse"] * effects.reverse
            happened += ["again"] * effects.again + ["aim"] * game.view(0).choosing
        # With nothing to give, the next player misses a turn instead.
        skips = happened.count("skip") - ("give" in says)
        assert (skips, "reverse" in happened) == ("skip" in says, "reverse" in says)
        assert ("again" in happened) == ("again" in says)
        names_taker = "give" in says and says["give"]["give_to"] == "chosen"
        assert ("aim" in happened) == ("choose" in says or names_taker)

        barred = [top for top in beaten if rank not in fitting(top)]
        if "wild" in says:
            assert barred == listed(says["wild"])
        if rank in stays and rank not in opaque:
            assert all(fitting(top, rank) == fitting(top) for top in beaten)
        if "follows" in says:
            assert fitting(rank) == listed(says["follows"])
            assert not says.keys() & {"lower", "below", "joker-open"}
        elif rank in beaten:
            place = names.index(rank)
            asked = {"lower": names[: place + 1], "below": names[:place]}
            asked |= {"reset": names, "joker-open": names}
            expected = next((asked[key] for key in asked if key in says), names[place:])
            tame = [other for other in names if "wild" not in said[other]]
            assert [o for o in tame if o in fitting(rank)] == [o for o in tame if o in expected]


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_rules_can_be_put_into_words(language):
    for seed in range(60):
        rules = random_rules(Random(seed), 2)
        assert "{" not in text(rules, language) + "".join(
            differences(rules, Rules(), Words(language))
        )


def test_differences_say_only_what_changed():
    pub = Rules.preset("pub")
    ours = replace(pub, swap=False, private_swap=True, powers={**pub.powers, "8": ""})
    assert differences(pub, pub, Words()) == []
    assert differences(ours, pub, Words()) == [
        "There is no swapping: you keep the cards as they were dealt.",
        "There is nothing special about an 8.",
    ]
    assert differences(
        Rules(two="reset", powers={"2": "wild reset", "10": "burn"}), Rules(), Words()
    ) == [
        "After a 2, the next player may play anything.",
        "Playing a 10 burns the pile: it leaves the game.",
    ]


def idiot_rules(*arguments):
    command = [sys.executable, "-m", "idiot", "rules", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_the_command_prints_the_same_text(tmp_path):
    (tmp_path / "ours.toml").write_text("preset = pub\njokers = 1", encoding="utf-16")
    printed = " ".join(idiot_rules(tmp_path / "ours.toml", "--language", "cy").stdout.split())
    for section in rulebook(replace(Rules.preset("pub"), jokers=1), Words("cy")):
        assert " - ".join([section.title, *section.lines]) in printed


@pytest.mark.parametrize(
    ("argument", "cause"), [("palice", "“palace”"), ("gone.toml", "gone.toml: No such file")]
)
def test_the_command_explains_a_mistake(argument, cause):
    run = idiot_rules(argument, "--language", "en")
    assert run.returncode == 2
    assert cause in run.stderr
