"""What the operator chooses."""

from dataclasses import dataclass
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Config:
    database: str
    public_url: str | None = None
    # Multiplies every pause before a bot's move or a forced pass.
    bot_delay: float = 1.0
    idle_days: float = 30
    rooms_per_hour: int = 120
    trusted_proxies: tuple[str, ...] = ()
    allowed_hosts: tuple[str, ...] = ()
    metrics_port: int | None = None
    # Started by someone for their own table, who may then open it to the network from the page.
    personal: bool = False
    # Seconds: how long an absent host stays host, and how often to look for others' changes.
    host_grace: float = 30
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
