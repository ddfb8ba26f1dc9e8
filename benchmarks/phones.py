"""A game night on one phone, with each browser in a network namespace of its own.

    sudo uv run --group dev python -m benchmarks.phones speed
    sudo uv run --group dev python -m benchmarks.phones trouble
    sudo uv run --group dev python -m benchmarks.phones firefox

The namespaces share a bridge that leads nowhere. Each has its own copy of the site on loopback,
which is stopped once the browser has kept it. This needs Linux with iproute2, and `firefox` needs
Firefox and geckodriver. `speed` needs a machine that is doing nothing else.
"""

import argparse
import ctypes
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks import browsers
from tests.browser.devices import PATIENCE_MS, find_chromium
from tests.browser.first_screen import type_name
from tests.browser.looking import button
from tests.browser.on_device import table
from tests.browser.phones import (
    Phone,
    code_on,
    deal,
    open_table,
    pair,
    paste,
    take_a_seat,
    until_asked,
)
from tests.browser.playing import (
    crowned,
    moves_made,
    play_a_move,
    play_some_moves,
    play_until,
)
from tests.serving import wait_for
from tests.static_site import build_site

URL = "http://localhost:8000/"
KEPT = '[data-offline="ready"]'
GUESTS, MOVES = 8, 100
ASLEEP_SECONDS, LATE_SECONDS = 180, 60
_NEW_NETWORK = 0x40000000
# Every browser reads the same clock. As in load.py, a move has reached a screen once its message is
# read. The frame that shows it is timed too, though all the browsers share the same cores.
_TIMES = """window.shown = {}, window.reached = {};
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("click", () => { window.tapped = now() }, true);
    const parse = JSON.parse;
    JSON.parse = (...given) => {
        const read = parse(...given);
        if (read?.type === "state") reached[read.views[0]?.move_count] ??= now();
        return read;
    };
    new MutationObserver(() => {
        const moves = document.querySelector(".table")?.dataset.moves;
        const what = moves ?? (document.querySelector("form.panel") && "door");
        if (!what || what in shown) return;
        shown[what] = null;
        requestAnimationFrame(() => setTimeout(() => { shown[what] = now() }));
    }).observe(document, {subtree: true, childList: true, attributeFilter: ["data-moves"]});"""


def inside(process):
    return ["nsenter", "--net", "--target", str(process)]


def ip(words, process=None):
    subprocess.run([*inside(process or os.getpid()), "ip", *words.split()], check=True)


class WiFi:
    """This process becomes the router, in a namespace that ends when it does."""

    def __init__(self, playwright, folder, site, opened):
        self._playwright, self._folder, self._site = playwright, folder, site
        self._opened, self._count = opened, 1
        ip("link add name air type bridge mcast_snooping 0")
        ip("address add 192.168.7.1/24 dev air")
        for words in ("link set lo up", "link set air up", "route add default dev air"):
            ip(words)

    def _process(self, *command):
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self._opened.callback(process.wait)
        self._opened.callback(process.terminate)
        return process

    def _join(self, name):
        """Returns the id of a process that holds a new namespace on the Wi-Fi."""
        holder = self._process("unshare", "--net", "sleep", "3600").pid
        own, self._count = Path("/proc/self/ns/net").readlink(), self._count + 1
        wait_for(lambda: Path(f"/proc/{holder}/ns/net").readlink() != own)
        ip(f"link add name {name} type veth peer name wlan0 netns {holder}")
        ip(f"link set dev {name} master air up")
        ip(f"address add 192.168.7.{self._count}/24 dev wlan0", holder)
        for words in ("link set lo up", "link set wlan0 up", "route add default via 192.168.7.1"):
            ip(words, holder)
        return holder

    def _prepare(self, context):
        self._opened.callback(context.close)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_TIMES)

    @contextmanager
    def _site_at(self, holder):
        server = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", self._site]
        files = self._process(*inside(holder), *server)
        wait_for(lambda: ":1F40 00000000:0000 0A" in Path(f"/proc/{holder}/net/tcp").read_text())
        yield
        files.terminate()

    def phone(self, name, **options):
        holder, program = self._join(name), self._folder / f"{name}.sh"
        program.write_text(f'#!/bin/sh\nexec {" ".join(inside(holder))} {find_chromium()} "$@"\n')
        program.chmod(0o755)
        chromium, folder = self._playwright.chromium, self._folder / name
        phone = Phone(chromium, folder, self._prepare, program=program, flags=[], **options)
        with self._site_at(holder):
            phone.open(URL).page.locator(KEPT).wait_for(timeout=240_000)
        type_name(phone.page, name)
        return phone

    @contextmanager
    def firefox(self):
        """It is driven over loopback, so it has this process's namespace."""
        os.environ["MOZ_HEADLESS"] = "1"
        with browsers.opened("firefox") as window:
            with self._site_at(os.getpid()):
                window.ask("url", {"url": URL})
                wait_for(lambda: window.find(KEPT))
            yield window


def shown_at(page, what):
    return page.wait_for_function("(what) => shown[what]", arg=str(what), polling=100).json_value()


def summary(times):
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    middle = statistics.median(times)
    return f"median {middle:.0f} ms, p95 {p95:.0f} ms, worst {max(times):.0f} ms, of {len(times)}"


def speed(wifi):
    host, guests = wifi.phone("Host"), [wifi.phone(f"Guest{n}") for n in range(1, GUESTS + 1)]
    open_table(host)
    openings = []
    for guest in guests:
        pair(host, guest)
        openings.append(shown_at(guest.page, "door") - host.page.evaluate("tapped"))
        take_a_seat(guest.page)
    print(f"From the tap that starts the second scan until the table opens: {summary(openings)}")

    pages = [phone.page for phone in (host, *guests)]
    deal(*pages)
    reached, to_each, to_all = [], [], []
    while len(to_all) < MOVES and not crowned(host.page):
        # People look before they tap, and the last move's sounds and drawing end meanwhile.
        time.sleep(0.6)
        before = moves_made(host.page)
        mover = next((page for page in pages if play_a_move(page)), None)
        time.sleep(0.6)
        # A pass in the opening is not counted among the moves.
        if mover and moves_made(host.page) > before:
            tapped = mover.evaluate("tapped")
            delays = [shown_at(page, before + 1) - tapped for page in pages]
            assert min(delays) > 0, "the move was not this tap's"
            reached.append(max(page.evaluate(f"reached[{before + 1}]") for page in pages) - tapped)
            to_each += delays
            to_all.append(max(delays))
    print(f"From a tap until its move has reached all {len(pages)} screens: {summary(reached)}")
    print(f"From a tap until its move is drawn on a screen: {summary(to_each)}")
    print(f"From a tap until its move is drawn on them all: {summary(to_all)}")


def open_link(page, link):
    page.evaluate("(link) => { location.href = link }", link)
    return code_on(page)


def paste_reply(host, reply, pause):
    time.sleep(pause)
    names = [".local" in code for code in (code_on(host), reply)]
    print(f"Pasted {pause} s late. The host and the guest have names for addresses: {names}")
    host.get_by_text("No camera?").click()
    paste(host, reply)


@contextmanager
def out_of_range(name):
    ip(f"link set dev {name} down")
    yield
    ip(f"link set dev {name} up")


def comes_back(what, trouble, host, guest):
    until_asked(guest, host)
    before = table(guest)
    with trouble:
        time.sleep(ASLEEP_SECONDS)
    began = time.monotonic()
    for page in (guest, host):
        expect(page.locator(".phone-away p")).to_have_count(0)
    print(f"{what} for {ASLEEP_SECONDS} s: back by itself in {time.monotonic() - began:.1f} s")
    assert table(guest) == before
    play_some_moves(2, host, guest)


def trouble(wifi):
    host, guest = wifi.phone("Host", permissions=[]), wifi.phone("Guest", permissions=[])
    open_table(host)
    paste_reply(host.page, open_link(guest.page, code_on(host.page)), LATE_SECONDS)
    take_a_seat(guest.page)
    deal(host.page, guest.page)
    comes_back("A guest asleep", guest.frozen(), host.page, guest.page)
    comes_back("A guest off the Wi-Fi", out_of_range("Guest"), host.page, guest.page)
    comes_back("The host off the Wi-Fi", out_of_range("Host"), host.page, guest.page)
    comes_back("The host asleep", host.frozen(), host.page, guest.page)

    first, second = wifi.phone("First"), wifi.phone("Second")
    for name in ("First", "Second"):
        ip(f"link set dev {name} type bridge_slave isolated on")
    open_table(first)
    second.point_at(first.page)
    button(second.page, "join").click()
    first.point_at(second.page)
    button(first.page, "pair-scan-reply").click()
    began = time.monotonic()
    first.page.locator(".pair-causes").wait_for()
    print(
        f"On a Wi-Fi that keeps phones apart, the host is told in {time.monotonic() - began:.1f} s"
    )


def code_in(fox):
    script = "return document.querySelector('[data-link]')?.dataset.link"
    return wait_for(lambda: fox.run(script))


def firefox_joins(fox, chromium, pause):
    button(chromium, "play-with-friends").click()
    fox.ask("url", {"url": code_on(chromium)})
    paste_reply(chromium, code_in(fox), pause)
    fox.type(".front form input", "Fox")
    button(chromium, "deal").click()


def firefox_hosts(fox, chromium, pause):
    fox.click(".home-more .button.felt")
    fox.type("dialog input", "Fox")
    reply = open_link(chromium, code_in(fox))
    time.sleep(pause)
    fox.run("document.querySelector('.pair details').open = true")
    fox.type(".pair input", reply)
    take_a_seat(chromium)
    wait_for(lambda: not fox.find("dialog"))
    fox.click(".lobby-deal .button")


def firefox(wifi):
    ways = product((0, LATE_SECONDS), (firefox_joins, firefox_hosts))
    for number, (pause, meet) in enumerate(ways):
        chromium = wifi.phone(f"Other{number}", permissions=[]).page
        with wifi.firefox() as fox:
            meet(fox, chromium, pause)
            play_until(lambda: fox.tap_next() or fox.find(".table-crowning"), chromium)
            print(f"{meet.__name__}, {pause} s late: the hat after {moves_made(chromium)} moves")


def main():
    parts = {part.__name__: part for part in (speed, trouble, firefox)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    part = parts[parser.parse_args().part]
    with tempfile.TemporaryDirectory() as temporary:
        site = build_site(Path(temporary))
        if ctypes.CDLL(None).unshare(_NEW_NETWORK):
            sys.exit("Making a network namespace takes root.")
        with sync_playwright() as playwright, ExitStack() as opened:
            part(WiFi(playwright, Path(temporary), site, opened))


if __name__ == "__main__":
    main()
