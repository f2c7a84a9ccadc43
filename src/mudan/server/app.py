"""The web application: the routes, and what stands before all of them."""

import logging
import re

from aiohttp.typedefs import Handler
from aiohttp.web import Application, HTTPException, Request, StreamResponse, middleware

from mudan.errors import MudanError
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.addresses import origin_allowed
from mudan.server.http.routes import ROUTES
from mudan.server.services import Services

log = logging.getLogger(__name__)

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
# No database can even look for a NUL, or for bytes that were not UTF-8.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def _check(request: Request) -> None:
    if _UNSTORABLE.search("".join((request.path, request.host, *request.query.values()))):
        raise MudanError("not_found")
    only_reads = request.method in ("GET", "HEAD") and "upgrade" not in request.headers
    if not only_reads and not origin_allowed(request, web.services_of(request).config.public_url):
        raise MudanError("bad_origin")
    if request.path.startswith("/api/"):
        web.throttle(request, limits.REQUESTS)


@middleware
async def _catch_faults(request: Request, handler: Handler) -> StreamResponse:
    try:
        return await handler(request)
    except ConnectionError:
        return web.failure(MudanError("try_again"))  # The client has gone, and will not read it.
    except Exception:
        log.exception("request_failed")
        return web.failure(MudanError("internal"))


@middleware
async def _guard(request: Request, handler: Handler) -> StreamResponse:
    """Refuses what no route should see, and gives every refusal its code."""
    try:
        _check(request)
        return await handler(request)
    except MudanError as error:
        return web.failure(error)
    except HTTPException as error:
        return web.failure(MudanError("wrong_method" if error.status == 405 else "not_found"))


async def _add_headers(_request: Request, response: StreamResponse) -> None:
    for name, value in SECURITY_HEADERS.items():
        response.headers.setdefault(name, value)
    response.headers.pop("Server", None)


def create_app(services: Services) -> Application:
    app = Application(middlewares=[_catch_faults, _guard])
    app[web.SERVICES] = services
    app.add_routes(ROUTES)
    app.on_response_prepare.append(_add_headers)
    return app
