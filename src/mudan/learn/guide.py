"""Plays a lesson through the engine, and cuts the table's messages at the learner's turns."""

from msgspec import Struct
from msgspec.structs import replace

from mudan.games import Action, Call, Check, Compare, Hand, Look, Raise
from mudan.learn.lessons import LESSONS, show_down
from mudan.room import Snapshot, retell, turn_of
from mudan.room.protocol.messages import HandEvent, Offer, Revealed, Size, Turn
from mudan.room.updates.retelling import revealed
from mudan.text import Phrase


class GuidedStep(Struct):
    events: tuple[HandEvent, ...]
    """What happens before the learner is asked."""
    text: Phrase
    turn: Turn | None
    """Offers the lesson's action alone. None at the end."""


class GuidedHand(Struct):
    table: Snapshot
    """Before the deal."""
    steps: list[GuidedStep]
    revealed: Revealed


def guide(name: str) -> GuidedHand:
    lesson = LESSONS[name]
    hand, learner = lesson.deal(), lesson.learner
    others = iter(range(len(lesson.stacks)))
    names = [
        Phrase(f"learn.player.{'you' if seat == learner else next(others)}")
        for seat in range(len(lesson.stacks))
    ]
    steps: list[GuidedStep] = []

    def pause(text: object, turn: Turn | None) -> Snapshot:
        table = retell(lesson.game, names, hand.view(learner).events, learner)
        told = sum(len(step.events) for step in steps)
        steps.append(GuidedStep(table.hand[told:], Phrase(f"learn.lesson.{name}.{text}"), turn))
        return table

    for action in lesson.line:
        assert hand.to_act is not None
        if hand.to_act == learner:
            pause(len(steps) + 1, _only(hand, action, len(steps) + 1))
        hand.act(hand.to_act, action)
    show_down(hand)
    table = replace(pause("end", None), hand=())
    return GuidedHand(table, steps, revealed(hand))


def _only(hand: Hand, action: Action, number: int) -> Turn:
    """The turn in play, with every other action taken off offer."""
    turn = turn_of(hand, number)
    assert turn is not None
    price, offer = hand.legal.price(action), Offer()
    match action:
        case Check():
            offer = Offer(check=True)
        case Call():
            offer = Offer(call=price, all_in=turn.offer.all_in)
        case Compare(seat):
            offer = Offer(compare_with=(seat,), compare_price=price)
        case Raise(to) if turn.offer.raise_range:
            offer = Offer(raise_range=(to, to), paid=turn.offer.paid, opens=turn.offer.opens)
        case Raise(to):
            offer = Offer(sizes=(Size("unit", to, price),))
    return replace(turn, offer=offer, can_look=(turn.seat,) if action == Look() else ())
