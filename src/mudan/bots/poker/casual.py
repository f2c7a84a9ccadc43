"""The casual player, who goes by feel: sees too many flops, chases draws and hates to fold.

It is pure Python, so a table on a fresh install never waits for a compiler.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from mudan.bots.poker.sizing import give_up, own_seat, pot_odds, pot_raise, stay_in, tidy_size
from mudan.bots.policies import Policy, policy_of
from mudan.cards import Card
from mudan.games import Action, Raise, View
from mudan.games.events import BoardDealt, Raised

# How sure each made hand feels of beating one opponent, when it improves on the board.
_CONFIDENCE = {"two_pair": 0.9, "three_of_a_kind": 0.93, "straight": 0.95, "flush": 0.97}
_SHORT_STACK = 10  # stakes
_MOODS = (0.92, 0.96, 1.0, 1.04, 1.08)
_EXTRA_POTS = (0.04, 0.11)


def policy(view: View) -> Policy:
    drawing = _is_drawing(view)
    hope = max(feel(view), 0.7 * drawing)
    crowd = (len(view.in_hand) - 1) ** 0.5
    chance = hope ** (crowd + _pressure(view))
    return policy_of(pair for mood in _MOODS for pair in _in_mood(view, chance * mood, drawing))


def feel(view: View) -> float:
    """Roughly, the share of hands that this one beats as it stands."""
    return _made_hand(view) if view.board else _starting_hand(view)


def _in_mood(view: View, chance: float, drawing: bool) -> Iterator[tuple[Action, float]]:
    """Its actions when it feels that it has this chance of winning."""
    last_to_act = own_seat(view) == view.in_hand[-1]
    if view.legal.can_check:
        for_value = 0.6 * (chance > 0.6)
        bluffs = 0.06 + 0.08 * last_to_act + 0.15 * drawing
    else:
        for_value = 0.5 * (chance > 0.8)
        bluffs = 0.03 * (view.legal.call_price <= 3 * view.game.stake)
    raising = for_value + (1 - for_value) * bluffs if view.legal.raise_to else 0
    if raising:
        for extra in _EXTRA_POTS:
            yield Raise(_size(view, chance, extra)), raising / len(_EXTRA_POTS)
    # Its great leak: after the flop it pays to see, with far less than the price asks for.
    caution = (0.25 if view.board else 0.4) * (0.65 if last_to_act else 1)
    yield stay_in(view) if chance > caution * pot_odds(view) else give_up(view), 1 - raising


def _size(view: View, chance: float, extra: float) -> int:
    """Bets more with better hands, a tell for a newcomer to find."""
    most = view.legal.raise_to[-1]
    if chance > 0.6 and most <= _SHORT_STACK * view.game.stake:
        return most
    return tidy_size(view, pot_raise(view, 0.25 + 0.45 * chance + extra))


def _pressure(view: View) -> float:
    """How far the others' bets have narrowed their ranges: large and recent ones the most."""
    pressure = 0.0
    for event in view.events:
        if type(event) is BoardDealt:
            pressure /= 3
        elif type(event) is Raised and event.seat != view.seat:
            pressure += 0.6
    price = view.legal.call_price
    depth = min(price / (12 * view.game.stake), 2.0)
    return pressure + depth + min(price / max(view.pot - price, 1), 3.0)


def _starting_hand(view: View) -> float:
    """The share of starting hands that look worse."""
    everyone = _all_points(view.game.ranking.deck)
    return bisect_left(everyone, _points(*view.cards)) / len(everyone)


def _points(one: Card, other: Card) -> float:
    high, low = max(one.rank, other.rank), min(one.rank, other.rank)
    if high == low:
        return 24 + 2.5 * high
    return 2 * high + low + 4 * (one.suit == other.suit) + max(0, 4 - (high - low))


@cache
def _all_points(deck: tuple[Card, ...]) -> list[float]:
    return sorted(_points(*hand) for hand in combinations(deck, 2))


def _made_hand(view: View) -> float:
    """Roughly, the share of Hold'em hands that this one beats. In Short Deck it flatters."""
    assert view.hand is not None
    category = view.hand.category
    ranks = [card.rank for card in view.cards]
    board = [card.rank for card in view.board]
    paired = [rank for rank in ranks if rank in board or ranks[0] == ranks[1]]
    if not set(view.cards) & set(view.hand.cards):
        feel = 0.35
    elif category in ("straight", "flush"):
        feel = _CONFIDENCE[category]
    elif not paired:
        feel = 0.1 + 0.03 * max(ranks)
    elif category == "one_pair" or (category == "two_pair" and len(set(paired)) == 1):
        feel = 0.86 - 0.1 * len({rank for rank in board if rank > paired[0]})
    else:
        feel = _CONFIDENCE.get(category, 0.99)
    return feel


def _is_drawing(view: View) -> bool:
    """Whether one more card could make a flush, or a straight at either end."""
    if len(view.board) not in (3, 4):
        return False
    cards = view.cards + view.board
    suits = Counter(card.suit for card in cards)
    if any(suits[card.suit] == 4 for card in view.cards):
        return True
    ranks = {card.rank for card in cards}
    return any(
        ranks.issuperset(range(low, low + 4))
        for card in view.cards
        for low in range(card.rank - 3, min(card.rank, 8) + 1)
    )
