"""Serves the built client. Any path that names no file is one of its pages."""

import asyncio
import functools
import gzip
import hashlib
import mimetypes
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from aiohttp.web import Request, Response

from mudan.errors import MudanError
from mudan.server.http.previews import PICTURE, Preview, preview_for, with_preview
from mudan.server.http.web import services_of

BUILT_CLIENT = Path(__file__).parents[1] / "static"

# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


class _File(NamedTuple):
    plain: bytes
    packed: bytes
    tag: str
    media_type: str


def _file_of(plain: bytes, media_type: str) -> _File:
    tag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
    return _File(plain, gzip.compress(plain), tag, media_type)


def _load(path: Path) -> _File:
    media_type = _TYPES.get(path.suffix) or mimetypes.guess_type(path.name)[0]
    return _file_of(path.read_bytes(), media_type or "application/octet-stream")


@functools.lru_cache(maxsize=64)
def _previewed(index: _File, preview: Preview) -> _File:
    return _file_of(with_preview(index.plain, preview), index.media_type)


@functools.lru_cache(maxsize=1)
def _listing(folder: Path, _built_at: int) -> dict[str, _File]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): _load(path) for path in paths}


def _built_files(folder: Path) -> dict[str, _File]:
    """A requested name is only ever a key in this, and never reaches the file system."""
    index = folder / "index.html"
    return _listing(folder, index.stat().st_mtime_ns) if index.is_file() else {}


async def page(request: Request) -> Response:
    name = request.match_info["name"]
    if name.split("/")[0] in ("api", "ws", "metrics"):
        raise MudanError("not_found")
    is_page = not PurePosixPath(name).suffix
    files = await asyncio.to_thread(
        _built_files, services_of(request).staging.client or BUILT_CLIENT
    )
    file = files.get("index.html" if is_page else name)
    if file is None:
        raise MudanError("client_not_built" if is_page else "not_found")
    if is_page:
        file = _previewed(file, preview_for(request))
    # The build puts a hash of its content in each asset's name.
    lasting = not is_page and name.startswith("assets/")
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
        "ETag": file.tag,
        "Vary": "Accept-Encoding, Accept-Language" if is_page else "Accept-Encoding",
    }
    if name == PICTURE:
        headers["Cross-Origin-Resource-Policy"] = "cross-origin"  # A chat's own page shows it.
    if request.headers.get("if-none-match") == file.tag:
        return Response(status=304, headers=headers)
    body = file.plain
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.packed) < len(body):
        body, headers["Content-Encoding"] = file.packed, "gzip"
    return Response(body=body, headers=headers | {"Content-Type": file.media_type})
