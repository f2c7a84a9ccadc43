"""No advice is given on a hand in progress, except at practice.

A stored hand is over. But a player can write the hand that they are in as a file, in other suits
if need be, so nothing that a player supplies is advised on until their own hand ends.
"""

import time

from aiohttp.web import Request

from mudan.errors import MudanError
from mudan.server.http import web
from mudan.store import daily
from mudan.store.tables import live_hands
from mudan.text import Phrase


async def refuse_during_hand(request: Request) -> None:
    if (identified := await web.identify(request)) is None:
        return
    store, player = web.store_of(request), identified[0].id
    if await store.read(live_hands.is_in_one, player):
        raise MudanError("advice_during_hand")
    if game := await store.look_up(daily.game_in_hand, player, time.time()):
        raise MudanError("advice_during_daily", game=Phrase(f"game.{game}"))


async def asker_of(request: Request) -> str:
    """Whose share of the coach's time a request uses: the player's, or else the address's."""
    identified = await web.identify(request)
    return identified[0].id if identified else web.address_of(request)
