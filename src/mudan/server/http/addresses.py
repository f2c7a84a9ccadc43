"""This server's addresses, its clients', and the pages that may talk to it."""

import ipaddress
from collections.abc import Sequence
from urllib.parse import urlsplit

import ifaddr
from aiohttp.web import Request

from mudan.server.config import Network, origin_of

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


def origin_allowed(request: Request, public_url: str | None) -> bool:
    """A page may talk only to the server that it came from. Other clients send no `Origin`."""
    origin = request.headers.get("origin")
    if origin is None or origin == public_url:
        return True
    try:
        page = urlsplit(origin)
        if page.scheme not in ("http", "https") or page.netloc != request.headers.get("host"):
            return False
    except ValueError:
        return False
    # Beside the public address there is only the host's own way in, by number.
    return public_url is None or _is_literal(page.hostname or "")


def host_and_port(request: Request) -> tuple[str, int | None]:
    """As the client wrote them in `Host`."""
    try:
        parts = urlsplit(f"//{request.host}")
        return parts.hostname or "", parts.port
    except ValueError:
        return "", None


def _parse(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    """Some proxies add a port, and a server on `::` sees IPv4 clients as ::ffff:a.b.c.d."""
    try:
        has_port = text.startswith("[") or text.count(":") == 1
        address = ipaddress.ip_address(urlsplit(f"//{text}").hostname or "" if has_port else text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_proxy(text: str, proxies: Sequence[Network]) -> bool:
    address = _parse(text) if proxies else None
    return address is not None and any(address in network for network in proxies)


def client_address(request: Request, proxies: Sequence[Network]) -> str:
    """Whom to count a request against: the nearest sender that is no trusted proxy."""
    forwarded = ",".join(request.headers.getall("x-forwarded-for", ())).split(",")
    senders = [sender for text in forwarded if (sender := text.strip())]
    client = request.remote or ""
    while senders and _is_proxy(client, proxies):
        client = senders.pop()
    return client_of(client)


def client_of(text: str) -> str:
    """An IPv6 customer has a whole /64 to choose addresses from, so that counts as one client."""
    address = _parse(text)
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address or text)


def scheme_of(request: Request, proxies: Sequence[Network]) -> str:
    claims_tls = request.headers.get("x-forwarded-proto") == "https"
    return "https" if claims_tls and _is_proxy(request.remote or "", proxies) else "http"
