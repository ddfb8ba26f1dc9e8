"""House rules without a room."""

from idiot import Rules
from idiot.engine.options import NAMES
from idiot.game import RULES_LIMIT, parse_rules, rulebook
from idiot.locales import Words


def test_the_catalogue_lists_what_can_be_chosen_with_the_default_first(server):
    catalogue = server.http.get("api/rules").json()
    assert catalogue["presets"]["pub"] == Rules.preset("pub").to_dict()
    assert "shithead" not in catalogue["presets"]
    defaults = {option["name"]: option["values"][0] for option in catalogue["options"]}
    assert Rules(**defaults) == Rules()
    assert set(NAMES) - set(defaults) == {"move_limit", "powers", "follows"}


def test_rules_come_back_in_full_as_a_file_and_in_words(server):
    asked = {"rules": {"preset": "pub", "jokers": 2}, "players": 4, "language": "cy"}
    checked = server.http.post("api/rules/check", json=asked).json()
    rules = Rules.from_dict(asked["rules"])
    assert (checked["rules"], checked["preset"]) == (rules.to_dict(), None)
    assert checked["base"] == "pub"
    assert checked["differences"][0] == "Gad y ddau jocer ym mhob pecyn."
    assert parse_rules(checked["toml"].encode()) == rules
    assert checked["rulebook"][0]["paragraphs"] == rulebook(rules, Words("cy"), 4)[0].lines


def test_a_rules_file_is_read_as_it_was_saved(server):
    notepad = 'Preset = "Palace"\r\n'.encode("utf-16")
    assert (
        server.http.post("api/rules/file?players=&language=en", content=notepad).json()["preset"]
        == "palace"
    )
    misspelt = server.http.post("api/rules/file", content=b"jokerz = 1").json()
    assert (misspelt["code"], misspelt["args"]["nearest"]) == ("unknown_option", "jokers")
    assert (
        server.http.post("api/rules/file?players=9", content=b"packs=1").json()["code"]
        == "too_few_cards"
    )
    assert server.http.post("api/rules/file?players=lots").json()["code"] == "malformed"


def test_a_large_file_is_refused_as_a_rules_file(server):
    def refusal(content):
        return server.http.post("api/rules/file", content=content).json()

    start_of_a_photo = b"\xff\xd8\xff\xe0".ljust(RULES_LIMIT + 1, b"\0")
    assert refusal(start_of_a_photo)["args"]["fault"] == "not_text"
    assert refusal(b"#" * (RULES_LIMIT + 2))["code"] == "rules_too_big"
