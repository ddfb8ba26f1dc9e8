"""Where a request comes from."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from idiot.server.config import Config
from idiot.server.process import network
from idiot.service import Caller

_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


def caller_of(request: HTTPConnection, config: Config) -> Caller:
    private = config.personal and not config.public_url
    return Caller(
        address=address_of(request),
        language=request.headers.get("accept-language", ""),
        at_home=private and from_nearby(request),
        runs_server=private and from_this_computer(request),
    )


def host_name(request: HTTPConnection) -> str:
    """The name in the Host header, or "" if it is not well formed."""
    header = request.headers.get("host", "")
    if not all(char.isascii() and (char.isalnum() or char in ".-_:[]") for char in header):
        return ""
    try:
        return (urlsplit(f"//{header}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def _is_forwarded(request: HTTPConnection) -> bool:
    return any(header in request.headers for header in _FORWARDING)


def from_this_computer(request: HTTPConnection) -> bool:
    """True for a local request. A tunnel or proxy also uses loopback, but its headers differ."""
    return (
        network.is_loopback(address_of(request))
        and network.is_loopback(host_name(request))
        and not _is_forwarded(request)
    )


def from_nearby(request: HTTPConnection) -> bool:
    """True if the request is from this computer or its network, and not through a proxy."""
    asker = network.as_ip(address_of(request))
    return asker is not None and asker.is_private and not _is_forwarded(request)
