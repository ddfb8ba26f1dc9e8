"""A room's address, and how it is read from a link."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit


class Address(NamedTuple):
    base: str
    """The server's page, such as `http://192.168.1.5:8000/`. It may have a sub-path."""
    room: str

    @property
    def link(self) -> str:
        return f"{route(self.base)}#{self.room}"

    @property
    def socket(self) -> str:
        return "ws" + self.route("socket").removeprefix("http")

    def route(self, *parts: str) -> str:
        return route(self.base, "api", "rooms", self.room, *parts)


def route(base: str, *parts: str) -> str:
    return base.rstrip("/") + "/" + "/".join(quote(part, safe="") for part in parts)


def read_link(link: str) -> Address:
    """A link as it was typed or pasted. Its `room` is empty if it names only a server."""
    link = link.strip().strip("<>\"'").rstrip(".")
    parts = urlsplit(link if "://" in link else f"http://{link}")
    # Reading `parts.port` raises `ValueError` for a bad port.
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError(f"{link!r} is not a link to a room.")
    path = quote(unquote(parts.path)).removesuffix("index.html")
    room = re.sub(r"[\s-]", "", unquote(parts.fragment).strip("/").partition("/")[0])
    return Address(route(f"{parts.scheme}://{parts.netloc.lower()}{path}"), room.upper())


def seat_secret(link: str) -> str | None:
    """The last part of a link such as `BASE#CODE/seat/SECRET`."""
    found = re.search(r"#/?[^/]+/seat/([\w-]+)", unquote(link))
    return found[1] if found else None


def is_this_computer(base: str) -> bool:
    return bool(re.fullmatch(r"localhost|127[.\d]+|0\.0\.0\.0|::1?", urlsplit(base).hostname or ""))


def is_direct(base: str) -> bool:
    """True to bypass any proxy. Plain HTTP means a home network, which a proxy cannot reach."""
    return base.startswith("http:")
