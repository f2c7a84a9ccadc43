"""Plays a drill on from its decision. The same seed and answers give the same hand, so the server
keeps nothing between two requests."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from mudan import bots, review
from mudan.errors import MudanError
from mudan.games import Action, Call, Fold, GameName, Hand, Raise, View
from mudan.games.positions import position_names
from mudan.history import History
from mudan.history.decisions import Decision, decisions
from mudan.learn.drills.dealing import deal_again
from mudan.learn.drills.topics import TOPICS, TopicName, deal_topic
from mudan.room import Snapshot, retell, turn_of
from mudan.room.protocol.messages import Offer, Turn
from mudan.text import Phrase


class DrillStep(Struct, frozen=True):
    table: Snapshot
    """As the player sees it, up to their next turn or the end. It has that turn."""
    decision: review.Decision | None
    """The grade of the last answer."""


def decision_at(history: History, move: int) -> Decision:
    """One of the hero's own, with what they knew at it."""
    hero = history.hero
    for decision in () if hero is None else decisions(history, hero, early_looks=True):
        if decision.move == move:
            return decision
    raise MudanError("decision_not_found")


def play_own(view: View, seed: int, line: Sequence[Action], other_suits: bool) -> DrillStep:
    return _play(deal_again(view, Random(seed), other_suits=other_suits), seed, line)


def play_topic(game: GameName, name: TopicName, seed: int, line: Sequence[Action]) -> DrillStep:
    hand, narrow = deal_topic(game, name, Random(seed)), TOPICS[name].offered
    return _play(hand, seed, line, narrow(hand.view(hand.to_act)) if narrow else None)


def _play(
    hand: Hand, seed: int, line: Sequence[Action], offered: list[Action] | None = None
) -> DrillStep:
    """`offered` narrows the buttons of the first turn."""
    seat, opponents, last = hand.to_act, bots.create("strong", seed, effort=0), None
    assert seat is not None
    for action in line:
        last = hand.view(seat), action
        hand.act(seat, action)
        while (other := hand.to_act) not in (None, seat):
            assert other is not None
            hand.act(other, opponents.choose(hand.view(other)))
    turn = turn_of(hand, len(line) + 1)
    if turn and offered and not line:
        turn = _narrowed(turn, offered)
    table = retell(hand.game, _names(hand, seat), hand.view(seat).events, seat)
    return DrillStep(replace(table, turn=turn), review.grade(*last) if last else None)


def _narrowed(turn: Turn, offered: list[Action]) -> Turn:
    whole, to = turn.offer, [action.to for action in offered if isinstance(action, Raise)]
    offer = Offer(
        fold=Fold() in offered,
        call=whole.call if Call() in offered else None,
        all_in=whole.all_in,
        sizes=tuple(size for size in whole.sizes if size.to in to),
        raise_range=(min(to), max(to)) if to else None,
        paid=whole.paid,
    )
    return replace(turn, offer=offer)


def _names(hand: Hand, learner: int) -> list[str | Phrase]:
    """The opponents are AI players now, so they go by their places.

    The learner is not "You" in English, since the log speaks of everyone in the third person.
    """
    seats = range(len(hand.stacks))
    if not hand.game.has_blinds:
        return [
            Phrase("drill.hero") if n == learner else Phrase("drill.player", {"number": n + 1})
            for n in seats
        ]
    return [
        Phrase("drill.hero_at", {"position": name}) if n == learner else name
        for n, name in enumerate(position_names(hand.game, len(seats)))
    ]
