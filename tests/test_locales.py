"""Every language says the same things."""

import re
import runpy
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from idiot import Rules
from idiot.engine import OPTIONS, POWERS, PRESETS, IllegalMove, RulesError, bot_named
from idiot.locales import LANGUAGES, Words, system_words, words_in


class Uses(Visitor):
    def __init__(self, node):
        self.variables, self.messages, self.texts = set(), set(), []
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_TextElement(self, node):
        self.texts.append(node.value)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


def entries(language):
    folder = files("idiot.locales") / language
    return [entry for file in folder.iterdir() for entry in parse(file.read_text("utf-8")).body]


def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ast.Message)}


def variables(name, found):
    uses = Uses(found[name])
    return uses.variables.union(*(variables(other, found) for other in uses.messages - {name}))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_parses_and_is_defined_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []
    ids = [entry.id.name for entry in entries(language) if isinstance(entry, ast.Message)]
    assert sorted({name for name in ids if ids.count(name) > 1}) == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_is_complete_and_needs_nothing_that_english_is_not_given(language):
    english, other = messages("en"), messages(language)
    assert english.keys() - other.keys() == set()
    # A language may have further messages, for mutations that other messages refer to.
    referred_to = set().union(*(Uses(message).messages for message in other.values()))
    assert other.keys() - english.keys() - referred_to == set()
    for name, message in english.items():
        assert variables(name, other) <= variables(name, english), name
        attributes = [{each.id.name for each in m.attributes} for m in (message, other[name])]
        assert attributes[0] == attributes[1], name


@pytest.mark.parametrize(("language", "room"), [("en", r"\brooms?\b"), ("cy", "stafell")])
def test_players_read_table_and_never_room(language, room):
    # The spellings of typed commands are left out, since "delete room" is still understood.
    shown = {
        name: Uses(m).texts for name, m in messages(language).items() if name != "terminal-word"
    }
    assert shown["room-code"]
    assert [name for name, texts in shown.items() if re.search(room, " ".join(texts), re.I)] == []


def test_every_refusal_of_the_engine_is_worded():
    codes = [*IllegalMove.MESSAGES, *RulesError.MESSAGES]
    assert [code for code in codes if f"refused-{code}" not in Words("en")] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_its_words_for_the_editor(language):
    say = Words(language)
    for message in (
        *(f"option-{name}" for name in OPTIONS),
        *(f"power-{name}" for name in POWERS),
        *(f"preset-{name}" for name in PRESETS),
    ):
        assert say(message) != say(f"{message}.note")
    for name, (values, _) in OPTIONS.items():
        if isinstance(values, tuple) and values != (False, True):
            given = [str(value).lower() if type(value) is bool else value for value in values]
            assert len({say(f"option-{name}.choice", value=v) for v in given}) == len(values), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_that_players_see_is_accepted(language):
    say = Words(language)
    for name in PRESETS:
        assert Rules.preset(say(f"preset-{name}")) == Rules.preset(name)
    for name in "beginner", "lowest", "tactician", "expert":
        assert bot_named(say(f"level-{name}").upper()) == name
    assert bot_named("mine.py:Bot") == "mine.py:Bot"


def test_the_engines_copy_of_those_names_is_current():
    script = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "shown_names.py"))
    assert script["TARGET"].read_text("utf-8") == script["source"](), "Run scripts/shown_names.py"


@pytest.mark.parametrize(
    ("setting", "language"),
    [("cy_GB.UTF-8", "cy"), ("fr:cy:en", "cy"), ("C", "en"), ("fr_FR", "en")],
)
def test_the_computers_language_is_used_if_there_is_a_folder(monkeypatch, setting, language):
    monkeypatch.setenv("LANGUAGE", setting)
    assert system_words().language == language


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("fr, cy;q=0.9", "cy"),
        ("CY-gb", "cy"),
        ("en;q=0.5, cy", "cy"),
        ("en-GB,en;q=0.9,cy;q=0.8", "en"),
        ("cy;q=0, *", "en"),
        ("", "en"),
    ],
)
def test_a_request_is_answered_in_the_language_that_it_likes_best(header, language):
    assert words_in(header).language == language


def test_welsh_cards_mutate_with_their_number():
    counts = [Words("cy")("card-count", count=count) for count in (1, 2, 3, 4, 6, 24)]
    assert counts == ["1 cerdyn", "2 gerdyn", "3 cherdyn", "4 cerdyn", "6 cherdyn", "24 o gardiau"]
