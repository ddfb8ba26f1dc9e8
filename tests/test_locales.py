"""English and Welsh say the same things."""

from importlib.resources import files

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from idiot.engine import IllegalMove, RulesError
from idiot.locales import LANGUAGES, Words


class Uses(Visitor):
    def __init__(self, node):
        self.variables, self.messages = set(), set()
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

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


def test_welsh_is_complete_and_needs_nothing_that_english_is_not_given():
    english, welsh = messages("en"), messages("cy")
    assert english.keys() - welsh.keys() == set()
    # Welsh may have further messages, for mutations that other messages refer to.
    referred_to = set().union(*(Uses(message).messages for message in welsh.values()))
    assert welsh.keys() - english.keys() - referred_to == set()
    for name, message in english.items():
        assert variables(name, welsh) <= variables(name, english), name
        attributes = [{each.id.name for each in m.attributes} for m in (message, welsh[name])]
        assert attributes[0] == attributes[1], name


def test_every_refusal_of_the_engine_is_worded():
    codes = [*IllegalMove.MESSAGES, *RulesError.MESSAGES]
    assert [code for code in codes if f"refused-{code}" not in Words("en")] == []


def test_welsh_cards_mutate_with_their_number():
    counts = [Words("cy")("card-count", count=count) for count in (1, 2, 3, 4, 6, 24)]
    assert counts == ["1 cerdyn", "2 gerdyn", "3 cherdyn", "4 cerdyn", "6 cherdyn", "24 o gardiau"]
