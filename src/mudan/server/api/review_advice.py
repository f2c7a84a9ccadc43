"""What a player's decisions looked like at the time. It runs in the calculator's process."""

from collections import Counter

from msgspec import Struct

from mudan import bots
from mudan.games import Action, View
from mudan.history import History
from mudan.history.decisions import Decision, decisions

TRIALS = 20_000
# The strong AI mixes its play, so it is asked several times and its usual answer is given.
OPINIONS = 5
MOST_DECISIONS = 60


class Advice(Struct, frozen=True):
    move: int
    """Its place, from 0, among the hand's folds, checks, calls, raises, looks and compares."""
    played: Action
    price: int
    """Of a call; 0 where a check is free."""
    pot_odds: float
    """The price as a share of what the player could win after calling."""
    equity: float | None
    """Against `opponents` random hands. None if the history lacks the cards."""
    opponents: int
    strong: Action | None
    opens: bool
    """Nobody has bet, so a raise is called a bet."""


def advise(history: History, seat: int | None) -> list[Advice]:
    if seat is None:
        return []
    turns = zip(range(MOST_DECISIONS), decisions(history, seat), strict=False)
    return [_advice(decision, seat) for _, decision in turns]


def _advice(decision: Decision, seat: int) -> Advice:
    view = decision.view
    price = view.legal.call_price
    beyond_reach = sum(max(0, bet - view.bets[seat] - price) for bet in view.bets)
    is_known = all(card.number >= 0 for card in view.cards + view.board)
    return Advice(
        move=decision.move,
        played=decision.action,
        price=price,
        pot_odds=price and price / (view.pot - beyond_reach + price),
        equity=_equity(view) if is_known else None,
        opponents=len(view.in_hand) - 1,
        strong=_strong_play(view) if is_known else None,
        opens=bool(view.bets) and not any(view.bets),
    )


def _equity(view: View) -> float:
    from mudan import odds  # Numba, which the server's own process never loads

    hands = [view.cards or "random", *["random"] * (len(view.in_hand) - 1)]
    return odds.equity(view.game, hands, view.board, trials=TRIALS, seed=1, threads=1).equity[0]


def _strong_play(view: View) -> Action:
    answers = [bots.create("strong", seed=seed).choose(view) for seed in range(OPINIONS)]
    [(usual, _)] = Counter(map(type, answers)).most_common(1)
    return next(answer for answer in answers if type(answer) is usual)
