"""A hand's grades in the short form of the advice routes. It runs in the coach's process."""

from msgspec import Struct

from mudan.games import Action, View
from mudan.history import History
from mudan.history.decisions import decisions
from mudan.review.results import Decision, Grade
from mudan.review.turns import winnable_pot
from mudan.server.workers.analysis_process import graded
from mudan.text import Phrase


class Advice(Struct, frozen=True):
    move: int
    """Its place, from 0, among the hand's folds, checks, calls, raises, looks and compares."""
    played: Action
    price: int
    """Of a call; 0 where a check is free."""
    pot_odds: float
    """The equity at which a call pays for itself."""
    equity: float | None
    """Against the likely ranges of the `opponents`. None if the history lacks the cards."""
    opponents: int
    strong: Action | None
    """The option that the strategy takes most often."""
    opens: bool
    """Nobody has bet, so a raise is called a bet."""
    grade: Grade | None
    sentence: Phrase


def advise(history: History, seat: int | None) -> list[Advice]:
    if seat is None:
        return []
    # These routes list turns alone, so they leave out a look that was made out of turn.
    views = {turn.move: turn.view for turn in decisions(history, seat)}
    return [_advice(each, views[each.move]) for each in graded(history, seat) if each.move in views]


def _advice(decision: Decision, view: View) -> Advice:
    usual = max(decision.options, key=lambda option: option.frequency, default=None)
    price = view.legal.call_price
    return Advice(
        move=decision.move,
        played=decision.action,
        price=price,
        pot_odds=price and price / (winnable_pot(view) + price),
        equity=decision.equity,
        opponents=len(view.in_hand) - 1,
        strong=usual.action if usual else None,
        opens=bool(view.bets) and not any(view.bets),
        grade=decision.grade,
        sentence=decision.sentence,
    )
