"""Deals a real hand that arrives at a given decision.

It starts from a `View`, so it cannot use a card that the player had not seen by then.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from random import Random

from mudan.cards import SUITS, UNKNOWN, Card
from mudan.errors import MudanError
from mudan.games import Hand, View, Zhajinhua
from mudan.games.dealing import lay_out
from mudan.games.events import Began, Challenged, Compared
from mudan.history.record import counted_moves
from mudan.ranking import HandValue, ZhajinhuaRanking

Holding = tuple[Card, ...]

_ATTEMPTS = 50
# Keeps every hand possible, so that a compare's loser always has cards to lose with.
_LEAST_WEIGHT = 1e-9


def deal_again(view: View, rng: Random, *, other_suits: bool = False) -> Hand:
    """Opponents draw from their likely ranges, and the cards to come are shuffled anew."""
    if UNKNOWN in view.cards + view.board:
        raise MudanError("drill_unknown_cards")
    holdings, ranges = _ranges(view)
    suits = _other_suits(rng) if other_suits else dict(zip(SUITS, SUITS, strict=True))

    def recoloured(cards: Sequence[Card]) -> Holding:
        return tuple(Card(card[0] + suits[card[1]]) for card in cards)

    for _ in range(_ATTEMPTS):
        if held := _draw(view, holdings, ranges, rng):
            hand = _play_up_to(view, list(map(recoloured, held)), recoloured(view.board), rng)
            if hand:
                return hand
    raise MudanError("drill_cannot_deal")


def _other_suits(rng: Random) -> dict[str, str]:
    """Every suit becomes another."""
    order = rng.sample(SUITS, len(SUITS))
    shift = rng.randrange(1, len(SUITS))
    return dict(zip(order, order[shift:] + order[:shift], strict=True))


@cache
def _values(ranking: ZhajinhuaRanking) -> dict[Holding, HandValue]:
    return {cards: ranking.value_of(cards) for cards in combinations(ranking.deck, 3)}


def _ranges(view: View) -> tuple[list[Holding], list[list[float]]]:
    """Every holding, and by seat its weight, as the strong player reads the actions so far."""
    game = view.game
    if not isinstance(game, Zhajinhua):
        from mudan.bots.poker.strong.tracking import decision

        return list(combinations(game.ranking.deck, 2)), decision(view, 0).ranges.tolist()
    import numpy as np

    from mudan.bots.zhajinhua import files
    from mudan.bots.zhajinhua.ranges.buckets import buckets_of
    from mudan.bots.zhajinhua.ranges.reading import read

    values, buckets = _values(game.ranking), buckets_of(game.ranking)
    of_holding = np.array([buckets.of_strength[value.strength] for value in values.values()])
    ranges = read(game, view, files.shipped_policy()).ranges
    return list(values), (ranges[:, of_holding] / buckets.shares[of_holding]).tolist()


def _defeats(view: View) -> list[tuple[int, tuple[int, ...], bool]]:
    """Each compare's loser, whom they met, and whether they asked for it. The latest is first."""
    found: list[tuple[int, tuple[int, ...], bool]] = []
    for event in reversed(view.events):
        if isinstance(event, Challenged):  # Had it won, the hand would be over.
            found.append((event.seat, event.opponents, True))
        elif isinstance(event, Compared) and event.loser is not None:
            asked = event.loser == event.seat
            found.append((event.loser, (event.other if asked else event.seat,), asked))
    return found


def _draw(
    view: View, holdings: list[Holding], ranges: list[list[float]], rng: Random
) -> list[Holding] | None:
    """By seat. A compare's loser draws after its winner. None if that leaves them nothing."""
    held = {seat: cards for seat, cards in enumerate(view.known) if cards and UNKNOWN not in cards}
    defeats = {loser: (rivals, asked) for loser, rivals, asked in _defeats(view)}
    folded = [seat for seat in range(len(ranges)) if seat not in (*view.in_hand, *defeats)]
    for seat in (*view.in_hand, *folded, *defeats):
        if seat in held:
            continue
        taken = set(view.board).union(*held.values())
        left = [n for n, cards in enumerate(holdings) if taken.isdisjoint(cards)]
        if seat in defeats:
            rivals, asked = defeats[seat]
            ranking = view.game.ranking
            assert isinstance(ranking, ZhajinhuaRanking)
            values, theirs = _values(ranking), [ranking.value_of(held[n]) for n in rivals]
            left = [n for n in left if _loses(ranking, values[holdings[n]], theirs, asked)]
        if not left:
            return None
        [chosen] = rng.choices(left, [ranges[seat][n] + _LEAST_WEIGHT for n in left])
        held[seat] = holdings[chosen]
    return [held[seat] for seat in range(len(ranges))]


def _loses(ranking: ZhajinhuaRanking, own: HandValue, theirs: list[HandValue], asked: bool) -> bool:
    if asked:
        return not all(ranking.beats(own, rival) for rival in theirs)
    return ranking.beats(theirs[0], own)


def _play_up_to(view: View, held: list[Holding], board: Holding, rng: Random) -> Hand | None:
    """None if a compare ends otherwise, as it may where suits break ties."""
    game, began = view.game, view.events[0]
    assert isinstance(began, Began)
    placed = lay_out(held, board) if game.has_board else lay_out(held)[: sum(map(len, held))]
    rest = [card for card in game.ranking.deck if card not in placed]
    rng.shuffle(rest)
    deck = [rest.pop() if card is UNKNOWN else card for card in placed]
    hand = game.deal(began.stacks, deck=deck, posts=began.posts)
    for at, seat, action in counted_moves(view.events):
        event, happened = view.events[at], hand.act(seat, action)
        if isinstance(event, Compared | Challenged) and event not in happened:
            return None
    return hand
