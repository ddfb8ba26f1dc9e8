import re
from pathlib import Path
from typing import get_args

import idiot
from idiot.locales import LANGUAGES, Words
from idiot.protocol.socket import ClientMessage, Close, PlayerInfo, RoomInfo, ServerMessage
from scripts.protocol_types import TARGET, typescript

MANUAL = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")


def test_the_pages_types_are_current():
    assert TARGET.read_text(encoding="utf-8") == typescript(), "run scripts/protocol_types.py"


def test_the_manual_names_every_message_field_and_close_code():
    messages = [kind.__struct_config__.tag for kind in get_args(ClientMessage | ServerMessage)]
    fields = [*RoomInfo.__struct_fields__, *PlayerInfo.__struct_fields__]
    closes = [str(code.value) for code in Close]
    assert {*messages, *fields, *closes} - set(re.findall(r"\w+", MANUAL)) == set()


def test_every_refusal_is_worded_in_both_languages_and_documented():
    package = Path(idiot.__file__).parent
    files = [*package.glob("room/*.py"), *package.glob("serv*/**/*.py")]
    raised = set(re.findall(r'Refusal\(\s*"(\w+)"', "".join(f.read_text("utf-8") for f in files)))
    assert {"stale", "unavailable"} < raised
    assert [code for code in raised if f"`{code}`" not in MANUAL] == []
    for language in LANGUAGES:
        assert [code for code in raised if f"refused-{code}" not in Words(language)] == []
