"""Advice for a turn, and grades for what was done. Both depend on the player's `View` alone."""

from typing import Any

from mudan import bots
from mudan.cards import UNKNOWN
from mudan.errors import MudanError
from mudan.games import Action, Holdem, View, Zhajinhua
from mudan.history import History
from mudan.history.decisions import decisions
from mudan.history.record import counted_moves
from mudan.review import sentences, turns
from mudan.review.appraisal import Appraisal, judge, options_of
from mudan.review.results import Advice, Decision, Ungraded


def advise(view: View) -> Advice:
    """The options of the seat to act, whose view this must be.

    >>> from mudan import Holdem, Raise, review
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Raise(to=10_000))
    >>> review.advise(hand.view(0)).options[0].action
    Call()
    """
    return Advice(**_fields(view, None, _obstacle(view)))


def grade(view: View, action: Action) -> Decision:
    """What a legal action costs the seat to act, beside the best one.

    >>> from mudan import Fold, Holdem, Raise, review
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Raise(to=10_000))
    >>> review.grade(hand.view(0), Fold()).grade
    'blunder'
    """
    obstacle = _obstacle(view)
    view.legal.price(action)  # It refuses an action that is not on offer.
    move = len(counted_moves(view.events))
    return _decision(move, view, action, obstacle)


def review(history: History, seat: int | None = None) -> list[Decision]:
    """Each decision of a seat, which by default is the hand's hero.

    >>> from mudan import history, review
    >>> hand = next(history.read("hands.phhs"))
    >>> [(each.street, each.action) for each in review.review(hand, seat=1)]
    [('preflop', Fold())]
    """
    seat = history.hero if seat is None else seat
    if seat is None:
        raise MudanError("who_were_you")
    graded = []
    for move, view, action in decisions(history, seat, early_looks=True):
        is_open = history.behind and None in [history.behind[other] for other in view.in_hand]
        obstacle = _obstacle(view) or ("unknown_stacks" if is_open else None)
        graded.append(_decision(move, view, action, obstacle))
    return graded


def warm_up() -> None:
    """Loads and compiles now what a first grade would wait for.

    >>> from mudan import review
    >>> review.warm_up()
    """
    bots.warm_up()
    for game, seats in (Holdem(), 3), (Zhajinhua(), 2), (Zhajinhua(), 3):
        hand = game.deal([200 * game.stake] * seats, seed=0)
        for _ in range(2 * seats):
            assert hand.to_act is not None
            view = hand.view(hand.to_act)
            advise(view)
            hand.act(hand.to_act, bots.create("casual", seed=0).choose(view))
            if hand.is_over:
                break


def _obstacle(view: View) -> Ungraded | None:
    if not view.legal.can_fold:
        raise MudanError("review_no_decision")
    return "unknown_cards" if UNKNOWN in view.cards + view.board else None


def _decision(move: int, view: View, action: Action, obstacle: Ungraded | None) -> Decision:
    return Decision(move=move, action=action, **_fields(view, action, obstacle))


def _fields(view: View, action: Action | None, obstacle: Ungraded | None) -> dict[str, Any]:
    fields = turns.facts(view)
    if obstacle:
        return fields | {"ungraded": obstacle, "sentence": sentences.no_advice(obstacle)}
    appraisal = _appraise(view, action)
    options = options_of(appraisal.estimates, fields["pot"])
    fields |= {
        "equity": round(appraisal.equity, 2),
        "ranges": appraisal.ranges,
        "options": options,
        "method": appraisal.method,
    }
    if action is not None:
        if verdict := judge(view, action, appraisal, options, fields["pot"]):
            fields["grade"], fields["loss"] = verdict
        else:
            fields["ungraded"] = "unclear"
    return fields | {"sentence": sentences.why(view, action, sentences.Figures.of(fields))}


def _appraise(view: View, action: Action | None) -> Appraisal:
    if isinstance(view.game, Zhajinhua):
        from mudan.review.zhajinhua import options as zhajinhua

        return zhajinhua.appraise(view.game, view, action)
    from mudan.review.poker import options as poker

    return poker.appraise(view, action)
