"""Serves the built client. Any path that names no file is one of its pages."""

import functools
import gzip
import hashlib
import mimetypes
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from mudan.errors import MudanError
from mudan.server.web import site_of

BUILT_CLIENT = Path(__file__).with_name("static")

# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _File(NamedTuple):
    plain: bytes
    packed: bytes
    tag: str


@functools.lru_cache(maxsize=256)
def _load(path: Path, _modified: int) -> _File:
    plain = path.read_bytes()
    return _File(plain, gzip.compress(plain), f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"')


def _locate(folder: Path, name: str) -> Path:
    if name.split("/")[0] in ("api", "ws", "metrics"):
        raise MudanError("not_found")
    if not Path(name).suffix:
        if not (folder / "index.html").is_file():
            raise MudanError("client_not_built")
        return folder / "index.html"
    try:
        path = (folder / name).resolve()
        if path.is_relative_to(folder.resolve()) and path.is_file():
            return path
    except (OSError, ValueError):
        pass
    raise MudanError("not_found")


def page(request: Request) -> Response:
    """Not async, so that reading and compressing happen on a thread."""
    name = request.path_params["name"]
    path = _locate(site_of(request).staging.client or BUILT_CLIENT, name)
    file = _load(path, path.stat().st_mtime_ns)
    # The build puts a hash of its content in each asset's name.
    lasting = path.parent.name == "assets"
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
        "ETag": file.tag,
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("if-none-match") == file.tag:
        return Response(status_code=304, headers=headers)
    body = file.plain
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.packed) < len(body):
        body, headers["Content-Encoding"] = file.packed, "gzip"
    media_type = _TYPES.get(path.suffix) or mimetypes.guess_type(path.name)[0]
    return Response(body, headers=headers, media_type=media_type or "application/octet-stream")
