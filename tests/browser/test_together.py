from playwright.sync_api import expect

from tests.browser.looking import button
from tests.browser.playing import crowned, play_until
from tests.terminal.driving import Terminal

# Once Ann is out, two players who always take their first choice can go round for ever.
BOT = """
from random import Random

luck = Random(1)

class First:
    def choose(self, view):
        if view.move_count > 100 and luck.random() < 0.2:
            return luck.choice(view.moves)
        plays = [move for move in view.moves if not str(move).startswith(("swap", "pickup"))]
        return (plays or view.moves)[0]
"""


def test_a_terminal_an_outside_bot_and_a_browser_finish_a_game(server, device, tmp_path):
    host = server.post("api/rooms", name="Ann", rules={"preset": "palace", "stacks": 1})
    link = f"{server.url}#{host['room']}"
    page = device(link, token=host["token"])
    (lab := tmp_path / "lab").mkdir()
    (lab / "first.py").write_text(BOT)
    with (
        Terminal(tmp_path, "join", link, "--name", "Ben", NO_COLOR="1") as ben,
        Terminal(lab, "join", link, "--bot", "./first.py:First") as bot,
    ):
        expect(page.locator(".plate")).to_have_count(3)
        ben.prompt()
        button(page, "deal").click()

        def the_others_move():
            while bot.read() or ben.read():
                pass
            if ben.asking and ("Your moves" in ben.news or "“ready”" in ben.news):
                ben.type(ben.first_choice())
            return crowned(page)

        play_until(the_others_move, page)
        verdict = page.locator("#table-idiot").inner_text()
        ben.until(lambda: verdict in ben.output)
        bot.until(lambda: verdict in bot.output)
