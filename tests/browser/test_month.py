"""A month on one device, drawn from a seed. Set IDIOT_TEST_SEED to any text for another month."""

import json
import os
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.first_screen import (
    FEW_TURNS,
    a_profile,
    a_result,
    choose_person,
    figures,
    load,
    save_profile,
    take_seat,
    type_name,
)
from tests.browser.looking import button, close_sheet
from tests.browser.remembered import entries
from tests.serving import play_on, wait_for

NAMES = ("Ann", "Ben", "Cai")
ZONES = ("Europe/London", "Pacific/Honolulu", "Pacific/Auckland")
START = datetime(2027, 3, 10, tzinfo=UTC)


class Month:
    """`games` has each person's finished games, from the server's boards and their files."""

    def __init__(self, server, context, random):
        self.server, self.context, self.random = server, context, random
        self.games = {name: {} for name in NAMES}
        self.known, self.files, self.dailies = [NAMES[0]], [], {}

    def open_tab(self, day):
        now = START + timedelta(days=day, hours=self.random.uniform(0, 24))
        zone = self.random.choice(ZONES)
        self.today = now.astimezone(ZoneInfo(zone)).date()
        self.context.clock.set_fixed_time(now)
        self.page = self.context.new_page()
        tools = self.context.new_cdp_session(self.page)
        tools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        self.page.goto(f"{self.server.url}#-")
        button(self.page, "play").wait_for()

    def hand_to(self, name):
        self.name = name
        if name not in self.known:
            self.known.append(name)
            type_name(self.page, name)
            button(self.page, "new-name.someone-else").click()
            self.page.locator("dialog").first.wait_for(state="detached")
        elif len(self.known) > 1:
            choose_person(self.page, name)

    def end_game(self, *others, may_wait=True, **marks):
        """The player sees the ending, or closes the tab before it, or leaves the game for later."""
        how = self.random.choice(["sees it", "closes the tab", *["leaves it"] * may_wait])
        with take_seat(self.server, self.page) as seat:
            if how != "sees it":
                self.page.close()
            if how == "leaves it":
                return False
            play_on(seat, *others)
            game = seat.do("history")["games"][0]
            place = [each["player"] for each in game["places"]].index(seat.me) + 1
            self.games[self.name][f"{seat.code}-{game['game']}"] = {"place": place, **marks}
        return True

    def play_alone(self):
        button(self.page, "play").click()
        self.page.locator(".table, dialog").wait_for()
        if self.page.locator("dialog").count():
            button(
                self.page, self.random.choice(["unfinished.carry-on", "unfinished.deal"])
            ).click()
        self.end_game()

    def play_daily(self):
        date = str(self.today - timedelta(days=self.random.choice([0, 0, 2])))
        marks = {"daily": date, **({"late": True} if date < str(self.today) else {})}
        marks = self.dailies.setdefault((self.name, date), marks)
        self.page.goto(f"{self.server.url}#daily/{date}")
        if any(game.get("daily") == date for game in self.games[self.name].values()):
            button(self.page, "daily.share").wait_for()
        else:
            self.page.locator("dialog .button.big").click()
            self.end_game(**marks)

    def play_with_a_friend(self):
        with self.server.host(
            "Taid", bots=["lowest"] * 3, rules=FEW_TURNS["rules"]["rules"]
        ) as taid:
            self.page.goto(f"{self.server.url}#{taid.code}")
            button(self.page, "join").click()
            self.page.locator(".lobby").wait_for()
            taid.do("start")
            self.end_game(taid, may_wait=False)

    def use_a_file(self):
        """Saves a file, and loads one: from another device, or anyone's from earlier on this."""
        button(self.page, "profile").click()
        # The first screen may have a button to save a file too.
        self.page.locator("dialog .shelf").first.wait_for()
        self.files.append((save_profile(self.page), dict(self.games[self.name])))
        away = a_result(len(self.files), place=self.random.choice([1, 2]))
        from_away = (a_profile(self.name, [away]), {away["id"]: {"place": away["place"]}})
        file, games = self.random.choice([from_away, self.random.choice(self.files)])
        load(self.page, file)
        button(self.page, "whose-file.merge", name=self.name).click()
        if (json.loads(file) if isinstance(file, bytes) else file)["name"] != self.name:
            button(self.page, "mix-games").click()
        expect(self.page.locator("dialog .toast")).to_contain_text("games are added")
        own = self.games[self.name]
        tried = {
            date
            for (name, date), of in self.dailies.items()
            if name == self.name and "late" not in of
        }
        tried |= {game.get("daily") for game in own.values() if "late" not in game}
        for id, game in games.items():
            own.setdefault(id, game | {"late": True} if game.get("daily", "") in tried else game)

    def results(self):
        """What the device has saved, in the form of `games`."""
        found = {name: {} for name in NAMES}
        everything = entries(self.page)
        names = {e["folder"].split("/")[1]: e["value"] for e in everything if e["name"] == "name"}
        for entry in everything:
            kind, _, person = entry["folder"].partition("/")
            if kind == "results":
                result = entry["value"]
                told = {key: result[key] for key in ("place", "daily", "late") if result.get(key)}
                found[names[person]][entry["name"]] = told
        return found

    def check(self):
        with suppress(AssertionError):
            wait_for(lambda: self.results() == self.games)
        assert self.results() == self.games


def test_for_a_month_each_persons_results_are_their_finished_games(server, device):
    blank = device(f"{server.url}health", stored={**FEW_TURNS, "name": NAMES[0]}, allow=["404"])
    random = Random(os.environ.get("IDIOT_TEST_SEED", "a month"))
    month = Month(server, blank.context, random)
    doings = [month.play_alone] * 12 + [month.play_daily] * 7
    doings += [month.play_with_a_friend] * 5 + [month.use_a_file] * 6
    for day, doing in enumerate([month.play_alone, *random.sample(doings, len(doings))]):
        month.open_tab(day)
        month.check()
        month.hand_to(random.choice(NAMES) if day else NAMES[0])
        doing()
        month.page.close()

    month.open_tab(31)
    month.check()
    for name, games in month.games.items():
        month.hand_to(name)
        button(month.page, "profile").click()
        counts = figures(month.page).locator("td:first-of-type")
        counts.first.wait_for()
        assert sum(map(int, counts.all_inner_texts())) == len(games)
        close_sheet(month.page)
