"""Phones, desktops and TVs for the tests: the system's Chromium, watched for faults."""

import json
import os
import shutil
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests import last_state

PHONE = (360, 640)
SIDEWAYS = (844, 390)
SMALL_PHONES = ((375, 553), (320, 568), (667, 320))
DESKTOP = (1280, 800)
TV = (1920, 1080)

# Browsers treat localhost as secure. Under this name, the page has only what plain HTTP allows.
HOME_HOST = "game-night.local"
PATIENCE_MS = 60_000
# Optimising Pyodide takes longer than a test's few moves gain from it. With this budget, V8
# optimises only WebAssembly that runs for long, such as the search.
QUICK_START = "--js-flags=--wasm-tiering-budget=2000000000"
# With these flags WebRTC announces no names, and listens on every address with one socket. The
# script then has peers look for each other on loopback, so that nothing is sent anywhere else.
ON_THIS_MACHINE = (
    "--force-webrtc-ip-handling-policy=default_public_and_private_interfaces",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
)
ONLY_LOOPBACK = r"""{
    const peer = RTCPeerConnection.prototype, {setRemoteDescription, addIceCandidate} = peer;
    const moved = (text) => text.replace(/(candidate:(?:\S+ ){4})(\S+)/g,
        (_, start, host) => start + (host.includes(":") ? "::1" : "127.0.0.1"));
    peer.setRemoteDescription = function ({type, sdp}) {
        return setRemoteDescription.call(this, {type, sdp: moved(sdp)});
    };
    peer.addIceCandidate = function (given) {
        return addIceCandidate.call(this, {...given, candidate: moved(given.candidate)});
    };
}"""

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")

expect.set_options(timeout=PATIENCE_MS)


def find_chromium(whole=False):
    """The headless shell needs a quarter of the CPU. Ask for `whole` to use browser settings."""
    names = _NAMES if whole else ("chromium-headless-shell", *_NAMES)
    found = os.environ.get("IDIOT_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if found is None:
        raise RuntimeError("Install Chromium, or set IDIOT_CHROMIUM to the path of its program.")
    return found


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=find_chromium(),
        args=[
            f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1",
            "--no-proxy-server",
            QUICK_START,
            *ON_THIS_MACHINE,
        ],
    )


def at_home(url):
    """The same server's address as a guest's phone would see it."""
    return url.replace(urlsplit(url).hostname, HOME_HOST, 1)


def _fill_storage(context, url, values):
    """Playwright's own `storage_state` does this by opening a second page, which is slow."""
    items = {f"idiot.{key}": json.dumps(value) for key, value in values.items()}
    context.add_init_script(
        f"""if (location.host === {json.dumps(urlsplit(url).netloc)} && !localStorage.filled)
            Object.assign(localStorage, {json.dumps(items)}, {{filled: true}});"""
    )


def watch_pages(context):
    """If the test fails, print the text of each page that the context has open."""
    last_state.watch("A device", lambda: "\n".join(map(_describe, context.pages)))


def _describe(page):
    text = page.locator("body").evaluate(
        """(body) => [
            JSON.stringify({...body.querySelector(".table")?.dataset}),
            body.innerText.replace(/\\s*\\n\\s*/g, " | "),
        ].join("\\n")""",
        timeout=5000,
    )
    return f"{page.url} {text}"


def _is_fault(message, allow):
    """False for an error that the test allows, or that the page's background requests must meet.

    A page asks its rooms for news at any moment. So it may ask just as the test stops the server,
    or just after it has lost its place in the room.
    """
    asked_for_news = message.location["url"].endswith(("/status", "/games"))
    if asked_for_news and "Failed to load resource" in message.text:
        return "status of 500" in message.text
    return not any(part in message.text for part in (*allow, "ERR_CONNECTION_REFUSED"))


class Devices:
    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.faults = []

    def open(self, url, size=PHONE, *, token=None, stored=None, motion=False, allow=(), **options):
        """Opens `url`, already holding `token` for the room that it names, if one is given.

        `stored` is what the page recalls from earlier visits. `allow` lists parts of the console
        errors that the test provokes on purpose.
        """
        tickets = {"tickets": {urlsplit(url).fragment: token}} if token else {}
        context = self._browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **{"locale": "en-GB", "has_touch": size in (PHONE, SIDEWAYS, *SMALL_PHONES), **options},
        )
        self.watch(context, url, tickets | (stored or {}), allow)
        page = context.new_page()
        page.goto(url)
        return page

    def watch(self, context, url, stored, allow):
        self._contexts.append(context)
        _fill_storage(context, url, stored)
        watch_pages(context)
        context.set_default_timeout(PATIENCE_MS)
        own_host = urlsplit(url).netloc

        def on_console(message):
            if message.type == "error" and _is_fault(message, allow):
                self.faults.append(f"console: {message.text}")

        def on_request(request):
            address = urlsplit(request.url)
            if address.scheme not in ("blob", "data") and address.netloc != own_host:
                self.faults.append(f"request to another host: {request.url}")

        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda error: self.faults.append(f"uncaught: {error.error}"))
        context.on("page", lambda page: page.on("websocket", on_request))

    def close(self):
        for context in self._contexts:
            context.close()


@cache
def _axe_source():
    if not _AXE.exists():
        raise RuntimeError("axe is missing: run `npm ci` in web/.")
    return _AXE.read_text(encoding="utf-8")


def axe(page):
    """Fails on any violation of WCAG 2.2 AA, or of axe's best practices, on the screen as it is."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    violations = page.evaluate(
        """async () => {
            const options = {resultTypes: ["violations"], rules: {"target-size": {enabled: true}}};
            const {violations} = await axe.run(options);
            return violations.flatMap(({id, nodes}) =>
                nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
        }"""
    )
    assert not violations, "\n".join(violations)


def assert_fits(page):
    """Fails on sideways scrolling, on a button with clipped text, or on a target under 44 px."""
    faults = page.evaluate(
        """() => {
            const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
            const faults = [];
            for (const box of [document.documentElement, ...scope.querySelectorAll(".dialog-body")])
                if (box.scrollWidth > box.clientWidth + 1) faults.push("it scrolls sideways");
            const controls = ".button, select, summary, input[type=text], label:has(input)";
            for (const control of scope.querySelectorAll(controls)) {
                if (!control.checkVisibility()) continue;
                const {width, height} = control.getBoundingClientRect();
                const name = control.ariaLabel ?? control.textContent;
                if (Math.min(width, height) < 43.5) faults.push(`${name} is ${width}x${height}`);
                if (!control.matches("input, select") && control.scrollWidth > width + 1)
                    faults.push(`${name} is clipped`);
            }
            return faults;
        }"""
    )
    assert not faults, "\n".join(faults)
