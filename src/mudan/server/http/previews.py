"""What a chat app shows of a pasted link: Open Graph's title, description and picture.

They depend only on the kind of link. Nothing is looked up, so a preview cannot name a player, a
room or a club, nor show whether a code is right.
"""

from html import escape
from typing import NamedTuple

from aiohttp.web import Request

from mudan.server.http.web import base_url
from mudan.text import LANGUAGES, say

PICTURE = "preview.png"
PICTURE_SIZE = (1200, 630)

_TITLE = b"<title>Mudan</title>"
# By the first segment of the path. Each kind has the text `preview.KIND`.
_KINDS = {
    "c": "club",
    "daily": "daily",
    "r": "room",
    "t": "room",
    "h": "hand",
    "tournaments": "tournament",
    "live": "tournament",
}


class Preview(NamedTuple):
    kind: str
    languages: tuple[str, ...]
    site: str


def preview_for(request: Request) -> Preview:
    """Chat apps' servers ask in English or in no language, whoever is reading. They get all."""
    asked, preferred = request.query.get("lang", ""), request.headers.get("accept-language", "")
    languages = {asked[:2].lower()} & {*LANGUAGES} or {preferred[:2].lower()} & {"ja", "zh"}
    kind = _KINDS.get(request.path.split("/")[1], "site")
    return Preview(kind, tuple(languages) or ("zh", "ja", "en"), base_url(request))


def with_preview(page: bytes, preview: Preview) -> bytes:
    """WeChat reads no Open Graph, but takes the page's title."""
    title, description = (
        " · ".join(say(f"preview.{key}", lang) for lang in preview.languages)
        for key in (preview.kind, "description")
    )
    properties = {
        "type": "website",
        "site_name": "Mudan",
        "title": title,
        "description": description,
        "image": f"{preview.site}/{PICTURE}",
        "image:type": "image/png",
        "image:width": str(PICTURE_SIZE[0]),
        "image:height": str(PICTURE_SIZE[1]),
    }
    tags = [
        f"<title>{escape(title)}</title>",
        *(f'<meta property="og:{k}" content="{escape(v)}" />' for k, v in properties.items()),
        '<meta name="twitter:card" content="summary_large_image" />',
    ]
    return page.replace(_TITLE, "\n    ".join(tags).encode(), 1)
