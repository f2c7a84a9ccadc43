"""The coach's routes: one hand's grades, and the review of an evening."""

from contextlib import suppress

from aiohttp.web import Request, Response, get, post
from msgspec import Struct
from msgspec.structs import replace

from mudan.cards import Card
from mudan.errors import MudanError
from mudan.games import GameName
from mudan.games.streets import STREETS
from mudan.review import Decision
from mudan.review.summary import Summary
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.bodies import Language
from mudan.server.http.api.review.guard import asker_of, refuse_during_hand
from mudan.server.http.api.review.played import reviewer
from mudan.server.workers import analysis_process
from mudan.store.hands import own, review
from mudan.store.hands.own import OwnHand
from mudan.store.hands.selection import Selection


class HandGrades(Struct, frozen=True):
    decisions: list[Decision]


class CostlyHand(Struct, frozen=True):
    """A decision with the cards that the player could then see. Its ranges are left out."""

    key: str
    game: GameName
    names: tuple[str, ...]
    places: int
    cards: tuple[Card, ...]
    board: tuple[Card, ...]
    decision: Decision


class EveningReview(Struct, frozen=True):
    hands: int
    """All that it covers. `summary` has those that have been analysed so far."""
    waiting: int
    failed: int
    """Hands that could not be analysed."""
    is_cut_short: bool
    """Older hands are left out, for the limit."""
    since: float | None
    until: float | None
    summary: Summary
    costliest: list[CostlyHand]


class _Wording(Struct):
    lang: Language = "en"


async def grades(request: Request) -> Response:
    player, key = await reviewer(request), request.match_info["hand"]
    hand = await web.store_of(request).read(own.find, player, key)
    if own.is_imported(key):
        await refuse_during_hand(request)
    return web.reply(HandGrades(await web.services_of(request).analysis.review(hand)))


async def shared_grades(request: Request) -> Response:
    web.throttle(request, limits.REVIEW)
    token, analysis = request.match_info["token"], web.services_of(request).analysis
    stored, player = await web.store_of(request).read(review.find_shared, token)
    hand = OwnHand(player, str(stored.id), stored.record)
    return web.reply(HandGrades(await analysis.review(hand, await asker_of(request))))


async def evening(request: Request) -> Response:
    """Queues whatever is not analysed yet, and says what is known so far. Ask again for more."""
    services, player = web.services_of(request), await reviewer(request)
    services.throttles.take(limits.EVENINGS, player)
    chosen, analysis = web.query(request, Selection), services.analysis
    lang = web.query(request, _Wording).lang
    if chosen.imported:
        await refuse_during_hand(request)
    found = await analysis.submit(player, chosen)
    tallies = {hand.key: hand.tally for hand in found if hand.tally}
    summary, done = await web.compute(request, analysis_process.add_up, tallies)
    keys = [done[costly.hand] for costly in summary.costliest]
    hands = {hand.key: hand for hand in await services.store.read(own.find_all, player, keys)}
    costliest = []
    for key, costly in zip(keys, summary.costliest, strict=True):
        if hand := hands.get(key):
            with suppress(MudanError):  # One damaged hand must not spoil the review.
                graded = await analysis.review(hand)
                costliest += [_costly(hand, d, lang) for d in graded if d.move == costly.move]
    waiting = sum(hand.tally is None for hand in found)
    return web.reply(
        EveningReview(
            hands=len(found),
            waiting=waiting,
            failed=len(found) - len(done) - waiting,
            is_cut_short=len(found) == limits.REVIEWED_HANDS and not chosen.imported,
            since=found[-1].ended_at if found else None,
            until=found[0].ended_at if found else None,
            summary=summary,
            costliest=costliest,
        )
    )


def _costly(hand: OwnHand, decision: Decision, lang: str) -> CostlyHand:
    history, dealt = hand.history(lang), 0
    for street in STREETS:
        dealt += street.cards
        if street.street == decision.street:
            break
    is_blind = decision.street == "blind"
    return CostlyHand(
        key=hand.key,
        game=history.game.name,
        names=history.players,
        places=history.places,
        cards=() if history.hero is None or is_blind else history.cards[history.hero],
        board=history.board[:dealt],
        decision=replace(decision, ranges=()),
    )


routes = [
    get("/api/hands/{hand}/review", grades),
    get("/api/shared/{token}/review", shared_grades),
    post("/api/review", evening),
]
