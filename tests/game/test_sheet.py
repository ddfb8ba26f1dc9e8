"""How to play is generated from the rules in force."""

import subprocess
import sys
from dataclasses import replace

import pytest

from idiot import Rules
from idiot.engine import OPTIONS, POWERS
from idiot.game import rulebook
from idiot.locales import LANGUAGES, Words


def text(rules, language="en", players=None):
    return " ".join(
        line for section in rulebook(rules, Words(language), players) for line in section.lines
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", [name for name in OPTIONS if name != "move_limit"])
def test_every_value_of_every_option_reads_differently(name, language):
    pub = Rules.preset("pub")
    # Four 6s burn anyway, so that is no house rule.
    values = [value for value in OPTIONS[name].values if (name, value) != ("sixes_to_burn", 4)]
    assert len({text(replace(pub, **{name: value}), language) for value in values}) == len(values)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_power_reads_differently(language):
    sheets = {text(Rules(powers={"Q": power}), language) for power in ("", *POWERS)}
    assert len(sheets) == len(POWERS) + 1


def test_the_sheet_speaks_only_of_what_is_in_play():
    assert "joker" not in text(Rules(powers={"X": "give"}))
    assert "burn" not in text(Rules(powers={}, run_to_burn=0, sixes_to_burn=0, jump_in=True))
    assert "Shuffle 3 packs" in text(Rules(), players=7)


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
