"""This computer's addresses, and the socket that the server listens on."""

import ipaddress
import os
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import ifaddr

EVERYWHERE = "0.0.0.0"
_LOOPBACK = "127.0.0.1"
# This address is reserved for documentation, so no real host has it.
_NOWHERE = ("192.0.2.1", 9)
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|ppp|ipsec)"
    r"|virtual|vpn|vmware|hyper-v|wsl|tailscale|wireguard|zerotier|nordlynx|hamachi|bluetooth",
    re.IGNORECASE,
)
# Home networks, the likeliest first. 192.168.56/24 is VirtualBox's own network.
_HOME_NETWORKS = [
    ipaddress.ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]
_VIRTUALBOX = ipaddress.ip_network("192.168.56.0/24")


class Address(NamedTuple):
    ip: str
    interface: str


def addresses() -> list[Address]:
    """Where a phone might find this computer, the likeliest first."""
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return likeliest_first(found, _default_route())


def _default_route() -> str | None:
    """Connecting a UDP socket sends nothing. It only asks which of our addresses would be used."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return None


def likeliest_first(found: Iterable[Address], routed: str | None = None) -> list[Address]:
    """Sort addresses. `routed` goes early, as on Windows an unplugged adapter keeps its address."""

    def doubts(address: Address) -> tuple[bool, bool, bool, int]:
        ip = ipaddress.ip_address(address.ip)
        virtual = bool(_VIRTUAL.search(address.interface)) or ip in _VIRTUALBOX
        homes = [rank for rank, network in enumerate(_HOME_NETWORKS) if ip in network]
        home = min(homes, default=len(_HOME_NETWORKS))
        return ip.is_link_local, virtual, address.ip != routed, home

    return sorted((address for address in found if not is_loopback(address.ip)), key=doubts)


def as_ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(ip, "ipv4_mapped", None) or ip


def is_loopback(host: str) -> bool:
    ip = as_ip(host)
    return ip.is_loopback if ip else host == "localhost" or host.endswith(".localhost")


def listen(host: str, port: int) -> socket.socket:
    _refuse_shared_port(host, port)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    # asyncio turns Nagle's delay off only for sockets that were made with IPPROTO_TCP by name.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _refuse_shared_port(host: str, port: int) -> None:
    """Windows and macOS let one program have a port on loopback while another has it everywhere."""
    if port and host in (_LOOPBACK, EVERYWHERE):
        with socket.socket() as probe:
            if os.name != "nt":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((EVERYWHERE if host == _LOOPBACK else _LOOPBACK, port))


def listen_on_any(host: str, ports: Iterable[int]) -> socket.socket:
    """The first of these ports that is free, or else any free port."""
    for port in ports:
        try:
            return listen(host, port)
        except OSError:
            continue
    return listen(host, 0)


def reachable_at(host: str) -> list[Address]:
    """The addresses at which other devices might reach a server that listens on `host`."""
    ip = as_ip(host)
    if ip is not None and ip.is_unspecified:
        return addresses()
    return [] if is_loopback(host) else [Address(host, host)]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
