"""One player's way through a day's deals."""

import secrets

from msgspec import Struct
from msgspec.structs import replace

from mudan.games import GameName
from mudan.learn.daily.deals import DEALS, OPPONENTS, SEATS, DailyDeal, Moves
from mudan.room import DealtIn, FinishedHand, Snapshot, retell, turn_of

_TABLE_PREFIX = "daily-"


class DealResult(Struct, frozen=True):
    net: int
    par: int
    """What the strong AI player made of the same cards."""


class Try(Struct, frozen=True):
    player: str
    day: str
    game: GameName
    table: str
    """What its finished hands are filed under. No table has this id."""
    turn: int = 0
    """Counts its steps. A request must quote it, so that each step is taken once."""
    number: int = 0
    """Of the deal that is on the table."""
    moves: Moves = ()
    """Everyone's in that deal. They are stored, so no other node or version can play it anew."""
    results: tuple[DealResult, ...] = ()

    @property
    def is_in_hand(self) -> bool:
        return self.number > len(self.results)

    @property
    def is_finished(self) -> bool:
        return len(self.results) == DEALS

    @property
    def score(self) -> int:
        return sum(result.net - result.par for result in self.results)


def new_try(player: str, day: str, game: GameName) -> Try:
    return Try(player, day, game, _TABLE_PREFIX + secrets.token_hex(8))


def is_daily(hand: FinishedHand) -> bool:
    """Its kind is `practice`, since the clients of release 0.1.0 accept no new kind."""
    return hand.table.startswith(_TABLE_PREFIX)


def advance(
    before: Try, deal: DailyDeal, moves: Moves, name: str, now: float
) -> tuple[Try, FinishedHand | None]:
    """The try once `deal` has got as far as `moves`, and the hand's record if it is over."""
    hand = deal.replay(moves)
    after = replace(before, turn=before.turn + 1, number=deal.number, moves=moves)
    if not hand.is_over:
        return after, None
    record = FinishedHand(
        table=after.table,
        kind="practice",
        number=deal.number,
        ended_at=now,
        chairs=SEATS,
        game=hand.game,
        seats=_seats(deal, after.player, name),
        events=hand.events,
        format="practice",
    )
    result = DealResult(hand.payoffs[deal.seat], deal.par)
    return replace(after, results=(*after.results, result)), record


def table_of(attempt: Try, deal: DailyDeal, name: str) -> Snapshot:
    """The deal on the table, made from the player's own view of it."""
    hand, seats = deal.replay(attempt.moves), _seats(deal, attempt.player, name)
    table = retell(hand.game, seats, hand.view(deal.seat).events, deal.seat, number=deal.number)
    return replace(table, turn=turn_of(hand, attempt.turn))


def _seats(deal: DailyDeal, player: str, name: str) -> tuple[DealtIn, ...]:
    chairs = [(seat - deal.seat) % SEATS for seat in range(SEATS)]
    return tuple(
        DealtIn(chair, f"daily{chair}", deal.opponents[seat], OPPONENTS)
        if chair
        else DealtIn(chair, player, name)
        for seat, chair in enumerate(chairs)
    )
