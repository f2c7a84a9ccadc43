"""The ASGI application: the routes, and what stands before all of them."""

import importlib
import pkgutil

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mudan.errors import MudanError
from mudan.server import api
from mudan.server.addresses import origin_allowed
from mudan.server.pages import page
from mudan.server.site import Site
from mudan.server.sockets import table_socket
from mudan.server.web import failure, reply, site_of, throttle

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class _Guard:
    """Adds the security headers, refuses other sites' posts, and throttles the API as a whole."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SECURITY_HEADERS)
            await send(message)

        app = self._app
        try:
            self._check(Request(scope))
        except MudanError as error:
            app = failure(error)
        return await app(scope, receive, send_guarded)

    def _check(self, request: Request) -> None:
        if "\0" in request.scope["path"] or b"%00" in request.scope["query_string"]:
            raise MudanError("not_found")  # PostgreSQL would refuse even to look for it.
        public_url = site_of(request).config.public_url
        if request.method not in ("GET", "HEAD") and not origin_allowed(request, public_url):
            raise MudanError("bad_origin")
        if request.scope["path"].startswith("/api/"):
            throttle(request, "api", per_minute=6_000, burst=1_000)


async def _health(request: Request) -> Response:
    if site_of(request).store.failing:
        return reply({"status": "storage_failed"}, 503)
    return reply({"status": "ok"})


async def _refused(_request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = MudanError("wrong_method" if error.status_code == 405 else "not_found")
    return failure(error if isinstance(error, MudanError) else MudanError("internal"))


def _api_routes() -> list[BaseRoute]:
    names = [module.name for module in pkgutil.iter_modules(api.__path__, f"{api.__name__}.")]
    modules = [importlib.import_module(name) for name in names]
    return [route for module in modules for route in getattr(module, "routes", ())]


def create_app(site: Site) -> Starlette:
    app = Starlette(
        routes=[
            WebSocketRoute("/ws/{table}", table_socket),
            Route("/healthz", _health),
            *_api_routes(),
            Route("/{name:path}", page),
        ],
        middleware=[Middleware(_Guard)],
        exception_handlers=dict.fromkeys((MudanError, HTTPException, Exception), _refused),
    )
    app.state.site = site
    return app
