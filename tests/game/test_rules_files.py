"""Rules files, as people really save them."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from idiot import Rules, load_rules
from idiot.engine import RulesError
from idiot.game import parse_rules, rules_toml
from idiot.locales import Words
from tests.positions import random_rules

FILE = """# Ours – with Nain's rule.
preset = "quick"
after_burn = "same"
hand_size = 4
jump_in = true

[powers]
2 = "wild reset"
3 = "wild see_through"
K = "lower"
10 = "wild burn"
"""
POWERS = {"2": "wild reset", "3": "wild see_through", "K": "lower", "10": "wild burn"}
OURS = Rules(packs="fewest", after_burn="same", hand_size=4, jump_in=True, powers=POWERS)
PUB = Rules.preset("pub")
ONE_MORE_POWER = 'preset = "pub"\n\n[powers]\nJ = "reverse"\n'
RELEASED = Path(__file__).with_name("released")


def test_a_rules_file_of_the_first_release_still_opens():
    assert load_rules(RELEASED / "rules-1.toml") == OURS


@pytest.mark.parametrize(
    ("name", "powers"),
    [
        ("rules-1-fewer-powers.toml", {"2": "wild reset", "10": "wild burn", "J": "reverse"}),
        ("rules-2-fewer-powers.toml", {**PUB.powers, "8": ""}),
    ],
)
def test_a_release_took_a_power_away_by_leaving_its_rank_out(name, powers):
    text = (RELEASED / name).read_text("utf-8")
    for saved in text.encode(), text.replace("\n", " \r\n").strip().encode("utf-16"):
        assert parse_rules(saved) == replace(PUB, powers=powers)
    for edited in f'{text}4 = "again"', text.replace("\n", '\nafter_burn = "same"\n', 1):
        with pytest.raises(RulesError, match="leaves out"):
            parse_rules(edited.encode())


def test_the_second_release_wrote_every_option_and_only_the_powers_in_play():
    rules = load_rules(RELEASED / "rules-2-every-option.toml")
    assert rules == replace(PUB, powers={"2": "wild reset", "7": "lower"})


def test_a_rules_file_of_the_third_release_still_opens():
    powers = {**PUB.powers, "8": "", "9": "choose", "Q": "give", "X": "any_rank"}
    assert load_rules(RELEASED / "rules-3-no-power.toml") == replace(
        PUB, jokers=2, stacks=2, opening="call", pickup_takes_face_up="lowest", jump_in=False,
        after_pickup="same", face_up_to_hand=True, lone_see_through="own_rank", give_to="chosen",
        powers=powers,
    )  # fmt: skip


def test_the_second_release_could_replace_every_power():
    text = 'preset = "shed"\nburn_on_lower = false\njump_in = true\n\n[powers]\nJ = "reverse"\n'
    assert parse_rules(text.encode()) == replace(PUB, powers={"J": "reverse"})


@pytest.mark.parametrize(
    ("text", "ranks"),
    [
        (ONE_MORE_POWER, "2, 3, 7, 8, 10"),
        ('[powers]\n8 = "skip"', "2, 10"),
        ("powers = {}", "2, 10"),
        ("Preset: Tafarn\n[Powers]\n2: wild\nT: burn\n3: wild", "7, 8"),
    ],
)
def test_a_table_that_leaves_out_a_power_of_its_preset_is_refused(text, ranks):
    with pytest.raises(RulesError, match=f"a power: {ranks}\\. "):
        parse_rules(text.encode())


@pytest.mark.parametrize("language", ["en", "cy"])
def test_pasting_the_lines_of_that_refusal_keeps_the_powers(language):
    with pytest.raises(RulesError) as refusal:
        parse_rules(ONE_MORE_POWER.encode())
    said = Words(language)(f"refused-{refusal.value.code}", **refusal.value.details)
    sentence, lines = said.split("\n", 1)
    assert "2, 3, 7, 8, 10" in sentence
    pasted = parse_rules((ONE_MORE_POWER + lines).encode())
    assert pasted == replace(PUB, powers={**PUB.powers, "J": "reverse"})


@pytest.mark.parametrize("nothing", ['""', "''", "“”", "[]", "", " # none"])
def test_a_power_is_taken_away_by_giving_nothing(nothing):
    text = f"[powers]\n2 = {nothing}\n10 = burn"
    assert parse_rules(text.encode()) == Rules(powers={"10": "burn"})


def test_a_written_file_lists_a_rank_that_has_lost_its_power():
    assert '7 = "lower"\n8 = ""\n10 =' in rules_toml(replace(PUB, powers={**PUB.powers, "8": ""}))


@pytest.mark.parametrize("size", [100, 3_000_000])
@pytest.mark.parametrize(
    "start",
    [b"\xff\xd8\xff\xe0\0\x10JFIF", b"\x89PNG\r\n\x1a\n\0", b"PK\3\4\x14\0", b"%PDF-1.7\n"],
    ids=["jpeg", "png", "docx", "pdf"],
)
def test_a_photo_or_a_document_is_told_what_it_is_whatever_its_size(start, size):
    with pytest.raises(RulesError, match="not plain text"):
        parse_rules(start + Random(1).randbytes(size))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_and_line_end(encoding, line_end):
    assert parse_rules(FILE.replace("\n", line_end).encode(encoding)) == OURS


def test_big_endian_utf_16():
    assert parse_rules(f"\ufeff{FILE}".encode("utf-16-be")) == OURS


@pytest.mark.parametrize(
    "text",
    [
        FILE.upper(),
        FILE.lower(),
        FILE.replace("_", "-"),
        FILE.replace("_", " "),
        FILE.replace("4", '"4"').replace("true", '"Yes"'),
        FILE.replace("4", "4.0").replace("true", "on  # always"),
        FILE.replace('"', ""),
        FILE.replace('"', "'"),
        FILE.replace('= "', "= “").replace('"', "”"),
        FILE.replace(" ", "\N{NO-BREAK SPACE}"),
        FILE.replace(" = ", ": "),
        FILE.replace("\n", " \t\n\t").strip(),
        FILE.replace('"wild burn"', '["Burn",\n  "wild"]').replace("10 =", "T ="),
        FILE.replace('"wild reset"', '"wild, reset"').replace("K =", "King ="),
        FILE.replace("jump_in = true", "") + "jump_in = true",
        FILE + "\x1a",
        FILE.replace("quick", "ｑｕｉｃｋ"),
        f"```toml\n{FILE}```\n",
    ],
    ids=range(18),
)
def test_spellings_that_mean_the_same(text):
    assert parse_rules(text.encode()) == OURS


@pytest.mark.parametrize("limit", ["20000", "20_000", "20,000", '"20 000"'])
def test_a_large_number_may_be_grouped(limit):
    assert parse_rules(f"move_limit = {limit}".encode()).move_limit == 20_000


@pytest.mark.parametrize("data", [b"", b" \r\n", b"\xef\xbb\xbf", "\n".encode("utf-16")])
def test_an_empty_file_is_refused(data):
    with pytest.raises(RulesError, match="it is empty"):
        parse_rules(data)


def test_a_file_with_every_rule_commented_out_is_the_default_rules():
    assert parse_rules(b"# jokers = 2\n") == Rules()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('after_brun = "same"', "Did you mean 'after_burn'"),
        ('after_burn = "sane"', "Did you mean 'same'"),
        ('preset = "pubb"', "Did you mean 'pub'"),
        ('preset = "shithed"', "Did you mean 'shed'"),
        ("swap = ture", "Did you mean 'true'"),
        ("[power]\n7 = 'lower'", "Did you mean 'powers'"),
        ("[powers]\n8 = 'skp'", "Did you mean 'skip'"),
        ("[powers]\n8 = [3]", r"powers can't be \[3\]"),
        ('[powers]\nJH = "wild"', "can't be for JH alone. Use J"),
        ('[follows]\nJ = "QS"', "can't be for QS alone"),
        ("[follows]\nJ = [[]]", "follows can't be"),
        ("stack_face_up = yes", "Use false, own, any"),
        ('jokers = "-1"', "jokers can't be '-1'"),
        ("jokers = 1.5", "jokers can't be 1.5"),
        ("jokers = true", "jokers can't be"),
        ("jokers = [1]", r"jokers can't be \[1\]"),
        ("jump_in = true\nJump-In = false", "'jump_in' is given twice"),
        ('swap = true\ntwo = "reset', "line 2"),
        ("{\\rtf1\\ansi swap = true}", "plain text"),
        ("a = " + "[" * 5000, "not a rules file"),
        ("a." * 30_000 + "a = 1", "is not a setting"),
        ("a" + " " * 60_000 + "b", "line 1"),
        ("#" * (64 * 1024 + 1), "64 KiB"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_refused_with_what_to_do(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_rules(text.encode())


@pytest.mark.parametrize(
    ("text", "english", "welsh"),
    [
        ('swap = true\n\ntwo = "reset', "Line 3 of that file", "darllen llinell 3"),
        ("swap = true\nswap = false", "Give each rule once", "Rho bob rheol unwaith"),
        ("{\\rtf1\\ansi swap = true}", "as plain text", "fel testun plaen"),
        ("GIF89a\1\0", "It is a picture", "Llun yw hi"),
        ("a = " + "[" * 5000, "isn't a rules file", "Nid ffeil reolau"),
    ],
    ids=lambda text: text[:24],
)
def test_an_unreadable_file_is_explained_in_the_players_language(text, english, welsh):
    with pytest.raises(RulesError) as refusal:
        parse_rules(text.encode())
    for language, words in (("en", english), ("cy", welsh)):
        assert words in Words(language)(f"refused-{refusal.value.code}", **refusal.value.details)


@pytest.mark.parametrize("name", ["Classic", "clasurol", "IDIOT"])
def test_a_preset_may_have_the_name_that_the_page_shows(name):
    assert parse_rules(f'preset = "{name}"'.encode()) == Rules()


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_presets_accent_survives_any_encoding(encoding):
    file = "preset = Vändtia with stacking".encode(encoding)
    assert parse_rules(file) == Rules.preset("vandtia_stacking")


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [("Åsa", "cp1252"), ("Åsa", "mac_roman"), ("🎩", "utf-8"), ("家のルール", "shift_jis")],
)
def test_a_comment_in_any_encoding_does_no_harm_to_a_short_file(comment, encoding):
    for end in "", "\n":
        assert parse_rules(f"# {comment}\njokers=1{end}".encode(encoding)) == Rules(jokers=1)


def test_utf_8_is_never_taken_for_another_encoding():
    assert parse_rules("# café €\npreset = Vändtia\n".encode()) == Rules.preset("vandtia")


@pytest.mark.parametrize("row", ['J = "2 J"', "Jack = jack, 2", 'j = [2, "Jack"]'])
def test_what_follows_a_rank_may_be_words_or_a_list(row):
    rules = parse_rules(f"Jump in = Any\n[follows]\n{row}\nstack face up = no".encode())
    assert rules == Rules(jump_in="any", follows={"J": "J 2"})


def test_any_rules_survive_being_written():
    for seed in range(200):
        rules = random_rules(Random(seed), 2)
        assert parse_rules(rules_toml(rules).encode()) == rules


def test_a_written_file_says_only_what_differs_from_a_preset():
    rules = Rules.from_dict({"preset": "pub", "jokers": 2})
    assert rules_toml(rules) == 'preset = "pub"\njokers = 2\n'


def test_the_newest_rules_may_be_typed_as_they_are_said():
    text = """Preset: Palace
    Jokers: 2
    After pickup: Same
    Face-up to hand: yes
    Lone see-through: own rank
    Give to: Chosen
    [Powers]
    2: wild, reset
    10: wild, burn
    Jack: Choose
    Joker: Any rank"""
    powers = {**Rules().powers, "J": "choose", "X": "any_rank"}
    options = {"after_pickup": "same", "lone_see_through": "own_rank", "give_to": "chosen"}
    ours = replace(Rules.preset("palace"), jokers=2, face_up_to_hand=True, powers=powers, **options)
    assert parse_rules(text.encode()) == ours


def test_no_release_wrote_a_file_with_a_power_that_it_did_not_have():
    assert parse_rules(b'preset = "idiot"\n\n[powers]\n2 = "skip"\n') == Rules(powers={"2": "skip"})
    with pytest.raises(RulesError, match="leaves out"):
        parse_rules(b'preset = "idiot"\n\n[powers]\n2 = "choose"\n')
