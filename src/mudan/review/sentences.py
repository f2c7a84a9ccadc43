"""One sentence that says why, built only from the rounded figures that are shown beside it.

It has three parts: the equity and the price, a link that squares those with the best option where
they seem to point elsewhere, and the verdict.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from mudan.cards import RANKS, face
from mudan.games import Action, Call, Check, Compare, Fold, Look, Raise, View
from mudan.games.events import Called, Checked, Compared, Looked, Raised
from mudan.review.results import LikelyRange, Option, Ungraded
from mudan.review.turns import own_seat
from mudan.text import Phrase

_CLOSE = 0.025  # of equity


class Figures(NamedTuple):
    unit: str
    pot_odds: float | None
    equity: float
    ranges: tuple[LikelyRange, ...]
    options: tuple[Option, ...]
    loss: float | None

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> Self:
        return cls._make(map(fields.get, cls._fields))


def no_advice(obstacle: Ungraded) -> Phrase:
    return Phrase(f"grade.ungraded.{obstacle}")


def why(view: View, action: Action | None, figures: Figures) -> Phrase:
    """`action` is None for a hint."""
    facts: dict[str, Any] = {
        "hand": _hand(view),
        "equity": percent(figures.equity),
        "range": _range(view, figures.ranges),
    }
    if figures.pot_odds is not None:
        facts["needed"] = percent(figures.pot_odds)
    kind = "priced" if "needed" in facts else "free"
    is_unclear = action is not None and figures.loss is None
    link = "and" if is_unclear else _link(view, action, figures)
    words: dict[str, Any] = {"facts": Phrase(f"grade.facts.{kind}", facts)}
    if link == "yet_to_act":
        words["count"] = _yet_to_act(view, figures)
    return Phrase(f"grade.why.{link}", words | _verdict(view, action, figures))


def _yet_to_act(view: View, figures: Figures) -> int:
    """The opponents who have still to answer the bet, whom the equity leaves out."""
    return len(view.in_hand) - 1 - len(figures.ranges)


def percent(share: float) -> str:
    return f"{round(100 * share)}%"


def amount(stakes: float, unit: str) -> Phrase:
    text = f"{stakes:,.2f}".rstrip("0").rstrip(".")
    return Phrase(f"grade.amount.{unit}", {"amount": text} | ({"count": 1} if text == "1" else {}))


def action_name(view: View, action: Action, unit: str) -> Phrase:
    """As a noun: "calling"."""
    if isinstance(action, Call) and not view.cards:
        return Phrase("grade.doing.blind_call")
    if not isinstance(action, Raise):
        return Phrase(f"grade.doing.{_KINDS[type(action)]}")
    if view.game.has_board and view.legal.price(action) == view.stacks[own_seat(view)]:
        return Phrase("grade.doing.all_in")
    kind = "bet" if view.bets and not any(view.bets) else "raise"
    return Phrase(f"grade.doing.{kind}", {"amount": amount(action.to / view.game.stake, unit)})


_KINDS = {Fold: "fold", Check: "check", Call: "call", Look: "look", Compare: "compare"}


def _verdict(view: View, action: Action | None, figures: Figures) -> dict[str, Phrase]:
    best = figures.options[0]
    taken = next((option for option in figures.options if option.action == action), best)
    words: dict[str, Any] = {"action": action_name(view, taken.action, figures.unit)}
    if action is not None and figures.loss is None:
        kind = "unclear"
    elif taken.frequency == 1 and taken is best:
        kind = "best"
    elif taken.frequency:
        kind, words["frequency"] = "mixed", percent(taken.frequency)
    else:
        words["best"] = action_name(view, best.action, figures.unit)
        if words["best"] == words["action"]:
            words["best"] = Phrase("grade.doing.compare_another")
        kind = "worse" if figures.loss else "equal"
        if figures.loss:
            words["loss"] = amount(figures.loss, figures.unit)
    return {"verdict": Phrase(f"grade.verdict.{kind}", words)}


def _link(view: View, action: Action | None, figures: Figures) -> str:
    """What leads from the equity to the action that the verdict speaks for."""
    played = [option.action for option in figures.options if option.frequency]
    advised = action if action in played else figures.options[0].action
    rejected = None if advised == action else action
    equity, needed = figures.equity, figures.pot_odds or 0.0
    is_close = abs(equity - needed) < _CLOSE
    is_ahead = equity >= 1 / (1 + len(figures.ranges))
    # A mix can keep an action that the values speak against, and no reason explains that away.
    call = next((option.value for option in figures.options if option.action == Call()), 0)
    is_slack = (advised == Fold() and call > 0) or (advised == Call() and call < 0)
    if type(advised) is type(rejected) or is_slack:
        return "and"
    match advised:
        case Fold() if equity < needed:
            return "so"
        case Fold() if _yet_to_act(view, figures):
            return "yet_to_act"
        case Fold():
            return "close" if is_close else "more_to_pay"
        case Look():
            return "look"
        case Call() | Raise() | Compare() if rejected == Look():
            return "blind"
        case Check():
            return "and" if is_ahead else "so"
        case Raise() if is_ahead or (rejected == Fold() and equity > needed):
            return "so"
        case Raise():
            return "pressure"
    if rejected not in (None, Fold()):
        return "and"
    return "so" if equity > needed else "close" if is_close else "more_to_win"


def _hand(view: View) -> Phrase:
    if not view.cards:
        return Phrase("grade.hand.blind")
    if view.hand and not _has_only_the_board(view):
        return Phrase("grade.hand.own", {"hand": view.hand.phrase})
    high, low = sorted(view.cards, key=lambda card: -card.rank)
    kind = "pair" if high.rank == low.rank else "suited" if high.suit == low.suit else "offsuit"
    ranks = f"{face(RANKS[high.rank])}-{face(RANKS[low.rank])}"
    return Phrase(f"grade.hand.{kind}", {"ranks": ranks})


def _has_only_the_board(view: View) -> bool:
    """Whether the two cards say more than the hand's name, as they do beside the board's pair."""
    if not view.game.has_board or not view.board or not view.hand:
        return view.game.has_board
    ranks = [card.rank for card in view.cards + view.board]
    is_paired = any(ranks.count(card.rank) > 1 for card in view.cards)
    by_ranks = "high_card", "one_pair", "two_pair", "three_of_a_kind"
    return not is_paired and view.hand.category in by_ranks


def _range(view: View, ranges: tuple[LikelyRange, ...]) -> Phrase:
    if len(ranges) > 1:
        return Phrase("grade.range.several", {"count": len(ranges)})
    seat, is_seen = ranges[0].seat, view.game.has_board
    moves: list[type] = []
    for event in view.events:
        if isinstance(event, Looked) and event.seat == seat:
            is_seen = True
        elif isinstance(event, Compared) and seat in (event.seat, event.other):
            moves.append(Compared)
        elif isinstance(event, Checked | Called | Raised) and event.seat == seat and is_seen:
            moves.append(type(event))
    if (raises := moves.count(Raised)) == 2:
        return Phrase("grade.range.raised_twice")
    if raises:
        return Phrase("grade.range.raised", {"count": raises})
    if Compared in moves:
        return Phrase("grade.range.compared")
    return Phrase("grade.range.passive" if moves else "grade.range.any")
