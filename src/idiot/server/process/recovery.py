"""What an operator can do for a table from the command line, whether or not its server is up."""

import asyncio
from contextlib import closing

from idiot.bots.threads import KernelThreads
from idiot.locales import Words, words_in
from idiot.room.refusal import Refusal
from idiot.server import USUAL_PORT
from idiot.server.process import network
from idiot.server.process.launch import CannotStart, last_used_port
from idiot.service import Context, Service
from idiot.service import owner_link as links
from idiot.service.store import Unavailable
from idiot.store import CannotOpen, SqlStore


def owner_link(database: str, code: str, public_url: str | None, words: Words) -> str:
    """A sentence, and then the link. Raises `CannotStart` with the reason why there is none."""
    try:
        with closing(SqlStore(database)) as store, closing(KernelThreads()) as kernel:
            service = Service(Context(store, kernel, words_in))
            fragment = asyncio.run(links.owner_link(service, code))
    except CannotOpen as error:
        raise CannotStart(str(error)) from None
    except Unavailable:
        raise CannotStart(words("cannot-save")) from None
    except Refusal as refusal:
        raise CannotStart(words(f"refused-{refusal.code}", **refusal.details)) from None
    addresses = [address.ip for address in network.reachable_at(network.EVERYWHERE)]
    base = public_url or network.url_of(
        [*addresses, "127.0.0.1"][0], last_used_port() or USUAL_PORT
    )
    return f"{words('server-owner-link')}\n{base.rstrip('/')}/#{fragment}"
