"""Phones that pair: each is a browser of its own, whose camera plays a film of another's screen."""

import io
import os
import signal
from contextlib import contextmanager, suppress

from PIL import Image, ImageFilter, ImageOps
from playwright.sync_api import expect

from tests.browser.devices import ON_THIS_MACHINE, ONLY_LOOPBACK, PHONE, QUICK_START, find_chromium
from tests.browser.looking import button, wait_until_drawn
from tests.browser.on_device import NO_SIGNAL
from tests.browser.playing import make_move, play_until

_FRAME = (1280, 720)


def write_film(path, screenshot=None):
    """A screen as a hand-held camera sees it: tilted, leaning away, dim and out of focus."""
    frames = []
    for tilt, blur in ((12, 4), (9, 1.3), (-14, 1.1)):
        frame = Image.new("L", _FRAME, 70)
        if screenshot:
            screen = Image.open(io.BytesIO(screenshot)).convert("L")
            frame.paste(ImageOps.contain(screen, (430, 430)), (420, 140))
            corners = (-70, 0, 30, _FRAME[1], _FRAME[0] - 20, _FRAME[1], _FRAME[0] + 90, 20)
            frame = frame.transform(_FRAME, Image.QUAD, corners, Image.BICUBIC, fillcolor=70)
            frame = frame.rotate(tilt, Image.BICUBIC, fillcolor=70)
            frame = frame.filter(ImageFilter.GaussianBlur(blur)).point(lambda v: 45 + 0.6 * v)
        frames.append(b"FRAME\n" + frame.tobytes() + b"\x80" * (_FRAME[0] * _FRAME[1] // 2))
    header = "YUV4MPEG2 W{} H{} F5:1 Ip A1:1 C420jpeg\n".format(*_FRAME)
    # The camera may still have the last film open.
    path.with_suffix(".new").write_bytes(header.encode() + b"".join(frames))
    path.with_suffix(".new").replace(path)


class Phone:
    """`folder` holds its profile, which outlasts it. `watch` is given each new context."""

    def __init__(self, chromium, folder, watch, *, program=None, flags=None, **options):
        self._chromium, self._folder, self._watch = chromium, folder, watch
        self._program = program or find_chromium()
        self._flags = [QUICK_START, *ON_THIS_MACHINE] if flags is None else flags
        self._options = {"locale": "en-GB", "permissions": ["camera"], **options}
        self.film = folder / "camera.y4m"
        folder.mkdir()
        write_film(self.film)

    def open(self, url):
        camera = [
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-video-capture={self.film}",
        ]
        allowed = "camera" in self._options["permissions"]
        camera.append("--use-fake-ui-for-media-stream" + ("" if allowed else "=deny"))
        context = self._chromium.launch_persistent_context(
            self._folder / "profile",
            executable_path=self._program,
            args=[*camera, *self._flags],
            viewport={"width": PHONE[0], "height": PHONE[1]},
            reduced_motion="reduce",
            has_touch=True,
            **self._options,
        )
        self._watch(context)
        self.page = context.pages[0]
        self.page.goto(url)
        return self

    def kept_offline(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
        return self

    def point_at(self, other):
        """From now on, this phone's camera sees the code on the other's page."""
        code = other.locator("img.pair-code").last
        code.wait_for()
        wait_until_drawn(other)
        write_film(self.film, code.screenshot())

    def _signal(self, processes, number):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], number)

    def _processes(self):
        tools = self.page.context.browser.new_browser_cdp_session()
        return tools.send("SystemInfo.getProcessInfo")["processInfo"]

    @contextmanager
    def frozen(self):
        """Every process of its browser stands still, as on a phone that is asleep."""
        processes = self._processes()
        self._signal(processes, signal.SIGSTOP)
        try:
            yield
        finally:
            self._signal(processes, signal.SIGCONT)

    def kill(self):
        processes = self._processes()
        with self.page.context.expect_event("close"):
            self._signal(processes, signal.SIGKILL)


def maker_of_phones(browser, devices, folder):
    def phone(url, name, stored=None, **options):
        def watch(context):
            context.add_init_script(ONLY_LOOPBACK)
            devices.watch(context, url, {"name": name, **(stored or {})}, NO_SIGNAL)

        return Phone(browser.browser_type, folder / name, watch, **options).open(url)

    return phone


def open_table(host):
    button(host.page, "play-with-friends").click()
    host.page.locator("img.pair-code").wait_for(timeout=120_000)


def scan_back(host, guest):
    """The second scan."""
    host.point_at(guest.page)
    button(host.page, "pair-scan-reply").click()


def pair(host, guest, tap="join"):
    """Both scans. The guest's camera opens with the button named `tap`."""
    guest.point_at(host.page)
    button(guest.page, tap).click()
    scan_back(host, guest)
    expect(guest.page.locator(".pair-code")).to_have_count(0)
    expect(host.page.locator(".pair-camera")).to_have_count(0)


def take_a_seat(page):
    page.locator("form [type=submit]").click()
    page.locator(".lobby, .table").wait_for()


def code_on(page):
    """The link that the page would copy."""
    page.locator("img.pair-code").wait_for()
    return page.locator("[data-link]").get_attribute("data-link")


def paste(page, text):
    """A page whose camera has failed opens this field by itself."""
    page.locator(".pair input").fill(text)
    button(page, "pair-by-hand.use").click()


def deal(*pages):
    """The first page is the host's."""
    button(pages[0], "deal").click()
    for page in pages:
        make_move(page, "ready")


def until_asked(page, *others):
    """Play until the game waits for this page, and is past the opening's passes."""
    play_until(page.locator('.table[data-phase="play"]').count, page, *others)
    play_until(page.locator('.table[data-asked="true"][data-busy="false"]').count, *others)
