import time
from base64 import b64decode
from datetime import UTC, datetime, timedelta
from io import BytesIO

from openpyxl import load_workbook

NAMES = ["=1+1", "007", "https://example.org", "Siân 🎩", "{=SUM(1)}"]


def test_the_board_exports_as_a_spreadsheet_in_which_names_stay_text(server):
    ann = server.host(NAMES[0])
    for name in NAMES[1:]:
        ann.do("add_player", name=name)
    ann.do("start")
    ann.do("call_game")
    asked = {"token": ann.token, "language": "cy", "minutes_east": 120}
    book = load_workbook(
        BytesIO(b64decode(server.post(f"api/rooms/{ann.code}/export", **asked)["xlsx"]))
    )
    names = [row[0] for row in book["Chwaraewyr"].iter_rows(min_row=2)]
    assert [(cell.value, cell.data_type) for cell in names] == [(name, "s") for name in NAMES]
    [(number, date, idiot, *others)] = book["Gemau"].iter_rows(min_row=2, values_only=True)
    assert (number, idiot, {idiot, *others}) == (1, ann.room["board"][0]["name"], set(NAMES))
    ended = datetime.fromtimestamp(ann.do("history")["games"][0]["ended"], UTC)
    assert abs(date.replace(tzinfo=UTC) - ended - timedelta(hours=2)) < timedelta(seconds=1)
    stranger = server.http.post(f"api/rooms/{ann.code}/export", json={"token": "a guess"})
    assert stranger.json()["code"] == "bad_token"


def test_times_follow_the_clock_change_and_names_are_todays(server, monkeypatch):
    ann, year = server.host("Poo", bots=["lowest"]), time.gmtime().tm_year + 1
    for month in 1, 7:
        noon = datetime(year, month, 1, 12, tzinfo=UTC).timestamp()
        monkeypatch.setattr(server.service.context.clock, "now", lambda noon=noon: noon)
        ann.do("start")
        ann.do("call_game")
    ann.do("rename", player=ann.me, name="Ann")
    asked = {"token": ann.token, "time_zone": "Europe/London"}
    file = b64decode(server.post(f"api/rooms/{ann.code}/export", **asked)["xlsx"])
    rows = list(load_workbook(BytesIO(file))["Games"].iter_rows(min_row=2, values_only=True))
    assert sorted((date.month, date.hour) for _number, date, *_names in rows) == [(1, 12), (7, 13)]
    assert ("Ann" in str(rows), "Poo" in str(rows)) == (True, False)
    assert server.post(f"api/rooms/{ann.code}/export", token=ann.token, time_zone="__init__/x")
