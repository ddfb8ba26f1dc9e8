"""What the operator chooses."""

from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from idiot.service import Options


@dataclass(frozen=True)
class Config(Options):
    database: str
    rest: float = field(default=0.003, kw_only=True)
    public_url: str | None = None
    page: Path = Path(__file__).parent / "page"
    trusted_proxies: tuple[str, ...] = ()
    allowed_hosts: tuple[str, ...] = ()
    metrics_port: int | None = None
    # True if someone runs this for their own games, and may open it to the network from the page.
    personal: bool = False
    # The seconds between polls for other processes' changes.
    poll: float = 2


def base_url(text: str) -> str:
    """The address as links are made from it, or a ValueError that says what is wrong."""
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.username:
        raise ValueError(f"{text!r} is not an address like https://example.org/idiot/")
    host = parts.hostname.encode("idna").decode()
    if ":" in host:
        host = f"[{host}]"
    usual = 443 if parts.scheme == "https" else 80
    port = "" if parts.port in (None, usual) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}{parts.path.rstrip('/')}/"
