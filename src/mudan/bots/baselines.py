"""Simple opponents for every game, which the levels are measured against."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from functools import cache
from itertools import combinations
from random import Random

from mudan.bots.poker.sizing import give_up, pot_odds, pot_raise, raise_to, stay_in
from mudan.bots.policies import Policy, policy_of
from mudan.bots.showdown import without_a_bet
from mudan.cards import DECK, Card
from mudan.games import (
    Action,
    Call,
    Check,
    Compare,
    Fold,
    Game,
    Legal,
    Look,
    Raise,
    View,
    Zhajinhua,
)

Habit = Callable[[View, Random], Action]

TIGHT_SHARE = 0.15
ODDS_EDGE = 1.3
# Standard errors of at most 0.35% before the flop and in Zhajinhua, and 1.6% after the flop.
_STARTING_TRIALS = 20_000
_BOARD_TRIALS = 1_000


class Baseline:
    def __init__(self, habit: Habit, seed: int | None = None) -> None:
        self._habit = habit
        self._rng = Random(seed)

    def choose(self, view: View) -> Action:
        return self._habit(view, self._rng) if view.legal.can_fold else without_a_bet(view)

    def policy(self, view: View) -> Policy:
        """Each action that it may take, with its chance."""
        if self._habit is not at_random or not view.legal.can_fold:
            return {self.choose(view): 1.0}
        kinds = [[action] for action in _plain_actions(view.legal)]
        kinds += [[*map(Raise, view.legal.raise_to)], [*map(Compare, view.legal.compare_with)]]
        return policy_of((action, 1 / len(kind)) for kind in kinds for action in kind)


def always_call(view: View, _rng: Random) -> Action:
    return stay_in(view)


def always_raise(view: View, _rng: Random) -> Action:
    """The least raise, or in Zhajinhua the next step."""
    return raise_to(view, 0)


def all_in(view: View, _rng: Random) -> Action:
    """The largest raise. In Zhajinhua it never looks."""
    sizes = view.legal.raise_to
    return Raise(sizes[-1]) if sizes else stay_in(view)


def at_random(view: View, rng: Random) -> Action:
    """Any kind of legal action with equal chance, and then any size or opponent."""
    legal = view.legal
    actions = _plain_actions(legal)
    if legal.raise_to:
        actions.append(Raise(rng.choice(legal.raise_to)))
    if legal.compare_with:
        actions.append(Compare(rng.choice(legal.compare_with)))
    return rng.choice(actions)


def tight(view: View, _rng: Random) -> Action:
    """Bets and raises the best 15% of starting hands to the end, and gives up the rest."""
    if not view.cards:
        return _look(view)
    return _bet(view) if starting_place(view) > 1 - TIGHT_SHARE else give_up(view)


def by_odds(view: View, _rng: Random) -> Action:
    """Goes by its equity against random hands: bets with an edge, and calls at the right price."""
    if not view.cards:
        return _look(view)
    players = len(view.in_hand)
    if view.board:
        share = _equity(view.game, view.cards, view.board, players)
    else:
        share = _starting_equity(view.game, _example(view.cards), players)
    if share >= ODDS_EDGE / players:
        return _bet(view)
    price = view.legal.call_price
    needed = price / (price + view.pot) if isinstance(view.game, Zhajinhua) else pot_odds(view)
    return stay_in(view) if share > needed else give_up(view)


BASELINES: Mapping[str, Habit] = {
    "always-call": always_call,
    "always-raise": always_raise,
    "all-in": all_in,
    "never-look": all_in,
    "random": at_random,
    "tight": tight,
    "odds": by_odds,
}


def _plain_actions(legal: Legal) -> list[Action]:
    return [action for action in (Fold(), Check(), Call(), Look()) if legal.allows(action)]


def _look(view: View) -> Action:
    return Look() if view.legal.can_look else Call()


def _bet(view: View) -> Action:
    """The pot, or in Zhajinhua one step."""
    return raise_to(view, 0 if isinstance(view.game, Zhajinhua) else pot_raise(view, 1))


def _example(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """One starting hand to stand for all that differ from it only by suit."""
    suited = len({card.suit for card in cards}) == 1
    ranks = sorted(card.rank for card in cards)
    return tuple(DECK[4 * rank + (0 if suited else place)] for place, rank in enumerate(ranks))


def _equity(game: Game, cards: tuple[Card, ...], board: tuple[Card, ...], players: int) -> float:
    from mudan.odds import equity

    trials = _BOARD_TRIALS if board else _STARTING_TRIALS
    hands = [cards, *["random"] * (players - 1)]
    return equity(game, hands, board=board, trials=trials, seed=0, threads=1).equity[0]


@cache
def _starting_equity(game: Game, cards: tuple[Card, ...], players: int) -> float:
    return _equity(game, cards, (), players)


def starting_place(view: View) -> float:
    """The share of starting hands that are no better than the viewer's."""
    everyone = _all_merits(view.game)
    return bisect_right(everyone, _merit(view.game, _example(view.cards))) / len(everyone)


@cache
def _merit(game: Game, cards: tuple[Card, ...]) -> float:
    if isinstance(game, Zhajinhua):
        return game.ranking.strength(cards)
    return _starting_equity(game, cards, 2)


@cache
def _all_merits(game: Game) -> list[float]:
    hands = combinations(game.ranking.deck, 3 if isinstance(game, Zhajinhua) else 2)
    return sorted(_merit(game, _example(cards)) for cards in hands)
