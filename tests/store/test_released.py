"""The files in released/ stand for what servers have saved. Never write them again."""

import shutil
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine, insert, select, text

from idiot.room import formats
from tests.databases import execute
from tests.serving import play_on, serve

# These open nothing but the rooms in that file.
NIGHT, ALONE = "ZDCCMG", "MHSXZX"
HOST = "XyTadNYJbix5wQyaxrBVHKYNSpjRHIxP"
SHARED_PHONE = "rZ7qTqMAaI-Ja-BUyqApnXFzqMrHpeh7"
BIG_SCREEN = "_49-f5Krs2KAKZKzTvyFJhXB5W4CmPWk"
REMOVED = "xCMKm12gp1G0CcW7mfKO9mH5LoaJgqNH"
AGAINST_A_BOT = "PZbCZ2RKLxl7lUZVr5MTS_I-1GwSIWE-"


def restored(name, folder, database):
    """The kept file or, for PostgreSQL, its rows in the tables that its release made."""
    kept = shutil.copy(Path(__file__).with_name("released") / name, folder / "rooms.sqlite")
    if database.startswith("sqlite"):
        return database
    source = create_engine(f"sqlite:///{kept}", poolclass=NullPool)
    target = create_engine(database.replace("://", "+psycopg://"), poolclass=NullPool)
    with source.connect() as old, target.begin() as new:
        config = Config(attributes={"connection": new})
        config.set_main_option("script_location", "idiot.store:migrations")
        command.upgrade(config, old.scalar(text("SELECT version_num FROM alembic_version")))
        tables = MetaData()
        tables.reflect(new)
        for name in sorted({"rooms", "log", "games"} & set(tables.tables)):
            rows = old.execute(select(tables.tables[name])).mappings().all()
            new.execute(insert(tables.tables[name]), rows)
    return database


@pytest.fixture
def server(tmp_path, database):
    with serve(tmp_path, restored("rooms-1.sqlite", tmp_path, database)) as running:
        yield running


def test_every_row_of_format_1_is_read(server):
    rows = execute(server.database, "SELECT entry, outcome FROM log")
    read = [(formats.read_entry(entry), formats.read_outcome(outcome)) for entry, outcome in rows]
    assert (len(read), sum(outcome.deal is not None for _, outcome in read)) == (124, 3)


def test_a_game_night_of_format_1_is_as_it_was_left_and_plays_on(server):
    host, shared = server.connect(NIGHT, HOST), server.connect(NIGHT, SHARED_PHONE)
    room = host.room
    assert [(player["name"], player["hat"]) for player in room["players"]] == [
        ("Siân", None),
        ("Huw", None),
        ("李 🎩", None),
        ("<b>Cai</b>", "viking"),
    ]
    assert (room["game"], room["paused"], room["settings"]["hat"]) == (2, True, "stays")
    assert (host.view["hand"], host.view["stock_count"]) == (["5D", "JD", "AS"], 12)
    assert (host.state["events"][-1]["seat"], len(shared.state["views"])) == (0, 2)
    assert server.connect(NIGHT, BIG_SCREEN).view["hand"] == []
    assert server.dial(NIGHT).closed() == (4403, "locked")
    assert server.dial(NIGHT, REMOVED).closed() == (4410, "removed")
    assert host.ask("move", id="kept", step=100, move="10H")["version"] == 108
    assert len(host.do("record")["record"]["moves"]) == 70

    host.do("resume")
    play_on(host, shared)
    assert [result["game"] for result in host.room["board"]] == [1, 2]
    assert [line["games"] for line in host.do("history")["all_time"]] == [2] * 4, "a line each"


def test_a_game_night_of_format_1_keeps_its_tallies_and_the_games_in_its_log(server):
    host = server.connect(NIGHT, HOST)
    board = host.do("history")
    [game], [line] = board["games"], host.room["board"]
    assert (game["places"][-1]["player"], game["hat"]) == (line["player"], line["hat"])
    tallies = {each["player"]: (each["hats"], each["games"]) for each in board["all_time"]}
    assert tallies == {player["id"]: (player["losses"], 1) for player in host.room["players"]}
    assert (host.room["owner"], line["number"]) == (host.me, 1)


def test_a_game_against_a_bot_of_format_1_can_be_undone_and_finished(server):
    ann = server.connect(ALONE, AGAINST_A_BOT)
    assert (ann.view["hand"], ann.view["pile"]) == (["4S", "4H", "6S"], ["3C", "5D"])
    before = ann.view["move_count"]
    ann.do("undo")
    assert ann.view["move_count"] < before
    play_on(ann)
    assert ann.do("record")["record"]["names"] == ["Ann", "Rufus"]


def test_a_family_table_of_format_2_keeps_its_people_links_and_games(tmp_path, database):
    code, owner = "TPPRPW", "z2mSXNpHfVkxZ2GGmQCXXSYcaABdlT49"
    kept_out, tablet = "eKMGrhsFVpxFLXuC6-qJh2iU_PnPgFo6", "YvZQaJiCHXnzT_2MaqYcfBN-BLHpHGN3"
    with serve(tmp_path, restored("rooms-2.sqlite", tmp_path, database)) as server:
        sian, ben = server.connect(code, owner), server.connect(code, tablet)
        assert (sian.room["owner"], sian.room["settings"]["slow"]) == (sian.me, True)
        assert (sian.player("Siân")["face"], sian.view["hand"]) == ("owl", ["2D", "7C", "9H"])
        assert sian.room["removed"] == [{"id": "p5", "name": "Dai", "kept_out": True}]
        assert server.dial(code, kept_out).closed() == (4410, "removed")
        second, first = sian.do("history")["games"]
        assert [each["name"] for each in first["places"]] == [
            "Dai",
            "Ben",
            "Ffion",
            "李 🎩",
            "Siân",
        ]
        assert (second["hat"], sian.do("record", number=2)["record"]["called"]) == ("jester", True)
        assert sian.do("record", number=1)["record"]["bots"].count(None) == 4
        assert server.join(code, "李 🎩").me == "p4"
        play_on(ben, sian)
        link = {"secret": "xcy9_-4Lm0AQ_zfLuL2F9xx3qpYAIuSq"}
        assert (
            server.connect(code, server.post(f"api/rooms/{code}/resume", **link)["token"]).me
            == "p1"
        )


def test_a_family_table_of_format_3_keeps_its_hands_links_and_struck_games(tmp_path, database):
    code, owner = "KJFWXP", "SZTSnYAQsUbjyCTrwGYx9fSxAeZ0Xcip"
    claimant, link = "_Kkb4qM05U-mmjJ_8UFYzZVjonTuH3eu", "54JjF8bXZN6S_obpJpPOJEEeHvEfINuM"
    with serve(tmp_path, restored("rooms-3.sqlite", tmp_path, database)) as server:
        sian, cai = server.connect(code, owner), server.connect(code, claimant)
        assert (sian.room["owner"], sian.room["settings"]["names_frozen"]) == (sian.me, True)
        assert (cai.me, cai.view["hand"]) == (sian.player("Cai")["id"], [])
        [game] = sian.do("history")["games"]
        assert (game["number"], game["places"][-1]["name"]) == (2, "Siân")
        assert sian.do("record", number=2)["record"]["names"][2:] == ["Ben", "Cai"]
        ben = server.connect(code, server.post(f"api/rooms/{code}/resume", secret=link)["token"])
        assert ben.view["hand"] == ["3S", "8C", "QC"]
        sian.do("resume")
        play_on(sian, ben)
        assert [line["number"] for line in sian.room["board"]] == [2, 3]


def test_tables_of_format_3_go_on_from_the_middle_of_a_turn(tmp_path, database):
    code, token = "WMXJZQ", "fxaD645fNGnAPDwhYEpd30qxXO1u5VLh"
    waiting, owner_link = "YvWqKnOvnhEKRCFVsoS3FoqidfwD1C5-", "finXd3AvXjG1hYqT7WG3RLphEoSODYwG"
    with serve(tmp_path, restored("rooms-3-house-rules.sqlite", tmp_path, database)) as server:
        for entry, outcome in execute(server.database, "SELECT entry, outcome FROM log"):
            assert formats.read_entry(entry) and formats.read_outcome(outcome)
        server.connect(code, waiting)
        ben = server.connect(code, token)
        assert (ben.room["lapsed"], ben.room["claims"][0]["name"]) == (True, "Dai")
        assert (ben.view["aim"], ben.view["joker_ranks"]) == ("give", ["A"])
        assert ben.view["hand"] == ["KS", "KD", "AH", "AD", "AS"]
        assert len(server.service.rooms.live[code].room.game.state.pickups.keys) == 3
        [game] = ben.do("history")["games"]
        places = [(each["name"], each["level"], each["helped"]) for each in game["places"]]
        assert places == [("Siân", None, True), ("Ben", None, False), ("Idris", "burner", False)]
        assert ben.do("record")["record"]["rules_name"] == "Nain’s"
        owner = server.post(f"api/rooms/{code}/resume", secret=owner_link)["token"]
        server.connect(code, owner).do("resume")
        ben.settle()
        ben.move("seat 0")

        ann = server.connect("STJLZQ", "G25QCtlzdLl0Q3iSvQFJe6fjmUaB-sm2")
        assert ann.room["challenge"] and ann.room["players"][0]["bot"] == "counter"
        assert (ann.view["phase"], ann.view["joker_ranks"]) == ("declare", ["X"])
        ann.move("call 9")
