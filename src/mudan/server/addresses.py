"""The addresses by which others reach this server, and the pages that may talk to it."""

import ipaddress
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from mudan.server.config import origin_of

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "utun", "tun")


def url_of(host: str, port: int) -> str:
    return origin_of(f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")


def lan_address() -> str | None:
    """The address that a phone on the same network most likely needs. Sends nothing."""
    candidates = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL_ADAPTERS) or "virtual" in name
        for entry in adapter.ips:
            if isinstance(entry.ip, str):
                address = ipaddress.IPv4Address(entry.ip)
                if not address.is_loopback:
                    at_home = entry.ip.startswith("192.168.")
                    rank = (address.is_link_local, virtual, not at_home, not address.is_private)
                    candidates.append((rank, entry.ip))
    return min(candidates)[1] if candidates else None


def is_local(host: str) -> bool:
    """Whether a name means "this machine" to whoever uses it, and so is useless to a friend."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def _is_literal(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return True


def origin_allowed(connection: HTTPConnection, public_url: str | None) -> bool:
    """A page may talk only to the server that it came from. Other clients send no `Origin`."""
    origin = connection.headers.get("origin")
    if origin is None or origin == public_url:
        return True
    try:
        page = urlsplit(origin)
        if page.scheme not in ("http", "https") or page.netloc != connection.headers.get("host"):
            return False
    except ValueError:
        return False
    # Beside the public address there is only the host's own way in, by number.
    return public_url is None or _is_literal(page.hostname or "")
