"""The tab's memory over twenty games on the site, against three Hard bots. It needs Linux.

    uv run --group dev python -m benchmarks.site_memory [--bot-delay 0]

At the bots' usual pace it takes an hour. With no delay it takes minutes, but the browser is then
never idle, which is when it collects most of its garbage. The page plays by itself, as a browser
that Playwright drives keeps every download and script for its developer tools.
"""

import argparse
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from tests.browser.devices import find_chromium
from tests.browser.playing import NEXT_TAP
from tests.static_site import FileServer, build_site

GAMES, LAST_REST = 20, 30
FLAGS = (
    "--headless --window-size=390,900 --force-prefers-reduced-motion --mute-audio "
    "--autoplay-policy=no-user-gesture-required --enable-logging=stderr --remote-debugging-port=0 "
    "--no-first-run --disable-background-networking --disable-component-update --disable-sync "
    "--disable-quic --lang=en-GB"
)
PLAYER = f"""
localStorage["idiot.bot-count"] = 3;
localStorage["idiot.bot-level"] = '"expert"';
const pause = () => new Promise((resolve) => setTimeout(resolve, 200));
const until = async (found) => {{ while (!found()) await pause(); return found(); }};
const button = (name) => [...document.querySelectorAll("button")].find((b) => b.innerText === name);
const crowned = () => document.querySelector(".table-crowning");
(async () => {{
    await until(() => document.querySelector('[data-offline="ready"]'));
    for (let game = 1; game <= {GAMES}; game++) {{
        (await until(() => button(game === 1 ? "Play" : "Deal again"))).click();
        await until(() => !crowned());
        while (!crowned()) {{
            const point = ({NEXT_TAP})(Math.random());
            if (point) document.elementFromPoint(...point).closest("button").click();
            await pause();
        }}
        console.log(`Played ${{game}}`);
    }}
}})();
"""


def megabytes(browser):
    """The memory of the tab's process and its workers. Shared pages count in proportion."""
    tabs = (p for p in browser.children(True) if "--type=renderer" in " ".join(p.cmdline()))
    return max(tab.memory_full_info().pss for tab in tabs) / 1e6


def follow(browser):
    for line in browser.stderr:
        if played := re.search(r"Played (\d+)", line):
            print(f"after game {played[1]}: {megabytes(browser):.0f} MB", flush=True)
            if int(played[1]) == GAMES:
                time.sleep(LAST_REST)
                print(f"{LAST_REST} s later: {megabytes(browser):.0f} MB")
                return


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bot-delay", type=float, default=1)
    bot_delay = parser.parse_args().bot_delay
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        FileServer(build_site(Path(folder)), bot_delay) as files,
    ):
        page = (files.folder / "index.html").read_bytes()
        files.replaced["played.html"] = page + b'<script src="player.js"></script>'
        files.replaced["player.js"] = PLAYER.encode()
        flags = [*FLAGS.split(), f"--user-data-dir={folder}/profile"]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)
        command = [find_chromium(whole=True), *flags, f"{files.url}played.html"]
        with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
            try:
                follow(browser)
            finally:
                browser.terminate()


if __name__ == "__main__":
    main()
