"""Keeping the hands of a file, listing them and deleting them again."""

import itertools
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from aiohttp.web import Request, Response, StreamResponse, get, post
from msgspec import Meta, Struct
from msgspec.structs import replace

from mudan.cards import UNKNOWN
from mudan.errors import MudanError
from mudan.history import History, HistoryError, dumps
from mudan.history.errors import printable
from mudan.history.figures import final_pot
from mudan.history.identity import identity
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.review import files
from mudan.server.http.api.review.played import PAGE, reviewer
from mudan.server.http.api.review.replays import Glance, glance
from mudan.store.hands import imported, own
from mudan.store.hands.imported import KeptFile, NewHand
from mudan.store.hands.selection import Selection

_LONGEST_NAME = 120
_EXPORT_BATCH = 250
_KEY = "{hand:i[0-9a-f]+}"


class FileKept(Struct, frozen=True):
    """What became of each of a file's hands."""

    file: str | None
    """None if it added nothing."""
    added: int
    duplicates: int
    not_yours: int
    """Hands that the player was not in, or whose cards the file does not give."""
    refused: int
    """Hands that are bad, unfinished or too long."""


class KeptFiles(Struct, frozen=True):
    files: list[KeptFile]
    limit: int
    """On their hands together."""


class KeptHand(Struct, frozen=True):
    key: str
    position: int
    hand: Glance | None
    """None if it is damaged."""


class KeptHands(Struct, frozen=True):
    hands: list[KeptHand]
    after: int | None
    """Pass it on for the next page. None if there is none."""


class _Asked(Struct):
    name: str = ""
    after: Annotated[int, Meta(ge=0, lt=2**31)] = 0


def _is_theirs(hand: History) -> bool:
    """A Zhajinhua player may never have looked, so only poker needs the hero's cards."""
    return hand.hero is not None and not (hand.game.has_board and UNKNOWN in hand.cards[hand.hero])


def _read(data: bytes, hero: str | None) -> tuple[list[NewHand], int, int]:
    """The hands to keep, and how many were not the player's, and were refused."""
    found = [hand for _, _, hand in files.hands_in(data, hero)]
    finished = [hand for hand in found if isinstance(hand, History) and files.is_over(hand)]
    theirs = [hand.seen_by(hand.hero) for hand in finished if _is_theirs(hand)]
    if not theirs:
        raise _why_none(found, finished, hero)
    new = [
        NewHand(identity(hand), hand.game.name, final_pot(hand.events) / hand.game.stake, record)
        for hand in theirs
        if len(record := dumps(hand).encode()) <= limits.KEPT_HAND_BYTES
    ]
    return new, len(finished) - len(theirs), len(found) - len(finished) + len(theirs) - len(new)


def _why_none(
    found: list[History | HistoryError], finished: list[History], hero: str | None
) -> MudanError:
    """A reader reports a wrong name after the hands, so the last fault is the one to give."""
    faults = [hand for hand in found if isinstance(hand, HistoryError)]
    if finished and not (faults and faults[-1].code in ("no_such_hero", "wrong_hero")):
        return MudanError("no_cards_of_yours" if hero else "who_were_you")
    if faults:
        return MudanError("nothing_to_keep", cause=faults[-1].phrase)
    return MudanError("hand_unfinished" if found else "empty_file")


async def keep(request: Request) -> Response:
    services, player = web.services_of(request), await reviewer(request)
    name = printable(web.query(request, _Asked).name)[:_LONGEST_NAME]
    found, not_yours, refused = await web.convert(request, _read, *await files.read_file(request))
    store, room = services.store, imported.Room(limits.KEPT_HANDS, limits.KEPT_FILES)
    new = await store.read(imported.admit, player, found, room)
    file = KeptFile(secrets.token_hex(8), name, time.time(), hands=0)
    for at in range(0, len(new), imported.AT_ONCE):
        some = new[at : at + imported.AT_ONCE]
        added = await store.write(imported.keep_some, player, file, some, room)
        file = replace(file, hands=file.hands + added)
    if file.hands:
        await services.analysis.submit(player, Selection(imported=file.id))
    kept = file.id if file.hands else None
    return web.reply(FileKept(kept, file.hands, len(found) - file.hands, not_yours, refused))


async def listing(request: Request) -> Response:
    found = await web.store_of(request).read(imported.files, await reviewer(request))
    return web.reply(KeptFiles(found, limits.KEPT_HANDS))


async def hands(request: Request) -> Response:
    player, file = await reviewer(request), request.match_info["file"]
    after = web.query(request, _Asked).after
    found = await web.store_of(request).read(imported.page, player, file, after, PAGE + 1)
    rows = []
    for position, hand in found[:PAGE]:
        line = None
        with suppress(MudanError):
            line = glance(history := hand.history(), history.players)
        rows.append(KeptHand(hand.key, position, line))
    return web.reply(KeptHands(rows, rows[-1].position if len(found) > PAGE else None))


async def export(request: Request) -> StreamResponse:
    """Every hand that the player has kept, as one PHH file."""
    player, store = await reviewer(request), web.store_of(request)
    web.throttle(request, limits.EXPORTS)

    async def text() -> AsyncIterator[bytes]:
        numbers = itertools.count(1)
        for file in reversed(await store.read(imported.files, player)):
            after = 0
            while found := await store.read(imported.page, player, file.id, after, _EXPORT_BATCH):
                yield b"".join(b"[%d]\n%s\n" % (next(numbers), hand.record) for _, hand in found)
                after = found[-1][0]

    return await web.stream(request, text(), "mudan-imported.phhs", "text/plain; charset=utf-8")


async def replay(request: Request) -> Response:
    player = await reviewer(request)
    hand = await web.store_of(request).read(own.find, player, request.match_info["hand"])
    return web.reply(files.replay_of(hand.history()))


async def delete(request: Request) -> Response:
    """The hand or the file that the path names, or else everything."""
    player, which = await reviewer(request), request.match_info
    store, deleted = web.store_of(request), 0
    while count := await store.write(
        imported.delete_some, player, which.get("file"), which.get("hand")
    ):
        deleted += count
    return web.reply({"deleted": deleted})


routes = [
    post("/api/imports", keep),
    get("/api/imports", listing),
    post("/api/imports/delete", delete),
    get("/api/imports/export", export),
    get("/api/imports/{file}", hands),
    post("/api/imports/{file}/delete", delete),
    get(f"/api/hands/{_KEY}", replay),
    post(f"/api/hands/{_KEY}/delete", delete),
]
