"""Whether this node can serve, for a load balancer."""

from aiohttp.web import Request, Response, get

from mudan.server.http.web import reply, store_of


async def health(request: Request) -> Response:
    if store_of(request).failing:
        return reply({"status": "storage_failed"}, 503)
    return reply({"status": "ok"})


routes = [get("/healthz", health)]
