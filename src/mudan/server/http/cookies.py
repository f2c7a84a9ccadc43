"""The cookies that hold a device's token.

Cookies know nothing of ports, so two rooms on one machine would overwrite each other's. Each room
therefore also keeps the token under a name with its port in it. `mudan` is the name that scripts
read and send.
"""

from aiohttp.web import Request, StreamResponse

from mudan.server.http.addresses import host_and_port

_SHARED = "mudan"
_SECONDS = 400 * 86_400  # The most that browsers allow. Each visit renews it.


def _own_name(request: Request) -> str:
    return f"{_SHARED}_{host_and_port(request)[1] or 'default'}"


def tokens(request: Request) -> list[str]:
    """What may be this room's token, in the order in which to try."""
    sent = (request.cookies.get(name) for name in (_SHARED, _own_name(request)))
    return [token for token in dict.fromkeys(sent) if token]


def sign_in(request: Request, response: StreamResponse, token: str, current: str | None) -> None:
    """`current` is the token by which the request was identified, if any."""
    _set(request, response, token, current, _SECONDS)


def sign_out(request: Request, response: StreamResponse, current: str) -> None:
    _set(request, response, "", current, 0)


def _set(
    request: Request, response: StreamResponse, token: str, current: str | None, seconds: int
) -> None:
    origin = request.headers.get("origin")
    attributes = f"HttpOnly; Max-Age={seconds}; Path=/; SameSite=lax"
    if (origin or "").startswith("https") or request.headers.get("x-forwarded-proto") == "https":
        attributes += "; Secure"
    # In a browser, another room's `mudan` may be the only copy of that player's token.
    is_anothers = origin is not None and request.cookies.get(_SHARED, current) != current
    for name in (_own_name(request),) if is_anothers else (_SHARED, _own_name(request)):
        # Version 0.1 wrote the header's name in lower case, and a script may look for that.
        response.headers.add("set-cookie", f"{name}={token}; {attributes}")
