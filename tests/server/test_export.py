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
