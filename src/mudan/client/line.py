"""Finding a friend room from its link, and a socket to it."""

import contextlib
import json
import re
from http.client import HTTPException
from http.cookiejar import CookieJar
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, Request, build_opener

from websockets.sync.client import ClientConnection, connect

from mudan.errors import MudanError, quoted

_LINK = re.compile(r"(https?://[^\s/?#]+)/r/([^\s/?#]+)/?(?:[?#].*)?", re.IGNORECASE)
_PATIENCE_SECONDS = 15


class Line:
    """A new player who has been let into the room."""

    def __init__(self, url: str, name: str) -> None:
        link = _LINK.fullmatch(url.strip()) if isinstance(url, str) else None
        if link is None:
            raise MudanError("bot_bad_link", link=quoted(url))
        self.server, self._cookies = link[1], CookieJar()
        self._post("/api/me", name=name)
        self._table = self._post("/api/join", code=link[2])["table"]

    def open(self) -> ClientConnection:
        cookie = "; ".join(f"{each.name}={each.value}" for each in self._cookies)
        return connect(
            f"ws{self.server[len('http') :].lower()}/ws/{self._table}",
            additional_headers={"Cookie": cookie},
            open_timeout=_PATIENCE_SECONDS,
            # Pings find a line that has gone silent, and are answered while the bot thinks.
            ping_interval=5,
            ping_timeout=5,
            max_queue=None,
        )

    def leave(self) -> None:
        """Gives up the chair if the server answers. It needs no socket, which may be down."""
        with contextlib.suppress(MudanError):
            self._post(f"/api/tables/{self._table}/leave")

    def _post(self, path: str, **body: str) -> Any:
        headers = {"Content-Type": "application/json"}
        request = Request(self.server + path, json.dumps(body).encode(), headers)
        opener = build_opener(HTTPCookieProcessor(self._cookies))
        try:
            try:
                with opener.open(request, timeout=_PATIENCE_SECONDS) as answer:
                    return json.load(answer)
            except HTTPError as refused:
                with refused:
                    raise refusal(json.load(refused)["error"]) from None
        except MudanError:
            raise
        except (OSError, HTTPException, ValueError, LookupError, TypeError) as error:
            cause = getattr(error, "reason", error)
            raise MudanError("bot_no_server", server=self.server, cause=str(cause)) from None


def refusal(message: dict[str, Any]) -> MudanError:
    if message["code"] == "knocked":
        return MudanError("bot_needs_link")
    error = MudanError(message["code"], **message["params"])
    try:
        error.message()
    except LookupError:  # A later server may give a reason that this release has no words for.
        return MudanError("bot_refused", reason=quoted(message.get("message", message["code"])))
    return error
