"""Where the server can be reached, and who owns it."""

from __future__ import annotations

import socket
from dataclasses import dataclass, field
from hashlib import sha256
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

from wartable.kernel.errors import BadInputError
from wartable.server.owner import Tickets

# Interfaces that lead to containers and virtual machines, not to the people in the house.
INWARD_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge")


@dataclass(frozen=True)
class Hosting:
    owner_key: str
    # The names that it answers to, beyond localhost and numeric addresses.
    names: tuple[str, ...] = ()
    # What others may reach it at, the best first. Each ends in a slash.
    addresses: tuple[str, ...] = ()
    # The origin of the address that was given with --url.
    public_origin: str | None = None
    tickets: Tickets = field(default_factory=Tickets, compare=False)

    @property
    def cookie_name(self) -> str:
        """Browsers share a host's cookies between its ports, so each table has its own name."""
        return f"wartable-session-{sha256(self.owner_key.encode()).hexdigest()[:8]}"


def shared_hosting(key: str, host: str, bound: str, port: int, url: str | None) -> Hosting:
    """For a table that others may reach, directly or through a proxy."""
    address = ip_address(bound)
    names = [host]
    hosts = [f"[{host}]" if ":" in host else host]
    if address.is_loopback:
        hosts = []
    else:
        names += [socket.gethostname(), f"{socket.gethostname()}.local"]
        if address.is_unspecified:
            hosts = network_addresses() if address.version == 4 else _ipv6_addresses()
    addresses = tuple(f"http://{name}:{port}/" for name in hosts)
    if url is None:
        return Hosting(key, tuple(names), addresses)
    name, origin, base = _public(url)
    return Hosting(key, (*names, name), (base, *addresses), origin)


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, those most like a home network's first."""
    found = [IPv4Address(address) for address in _addresses_of(socket.AF_INET)]
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    usable.sort(
        key=lambda address: (not str(address).startswith("192.168."), not address.is_private)
    )
    return [str(address) for address in usable]


def _ipv6_addresses() -> list[str]:
    found = [ip_address(address) for address in _addresses_of(socket.AF_INET6)]
    return [f"[{one}]" for one in found if not (one.is_loopback or one.is_link_local)]


def _addresses_of(family: socket.AddressFamily) -> list[str]:
    import psutil

    states = psutil.net_if_stats()
    return [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        if name in states and states[name].isup and not name.lower().startswith(INWARD_INTERFACES)
        for entry in entries
        if entry.family == family
    ]


def _public(url: str) -> tuple[str, str, str]:
    """The name, the origin and the base of a public address."""
    try:
        parts = urlsplit(url)
        name, port = parts.hostname, parts.port
    except ValueError:
        name = None
    if not name or parts.scheme not in ("http", "https") or set(url) & set("?#@ "):
        raise BadInputError(
            f"--url takes an address such as https://table.example.org/, not {url!r}."
        )
    # Browsers leave a scheme's usual port out of an origin.
    place = parts.netloc.lower()
    if port == {"http": 80, "https": 443}[parts.scheme]:
        place = place.rpartition(":")[0]
    origin = f"{parts.scheme}://{place}"
    return name, origin, f"{origin}{parts.path.rstrip('/')}/"
