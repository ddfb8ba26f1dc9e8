import re
from pathlib import Path
from typing import get_args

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
