"""Ready-made drills. Strong players play from a seed until one of them meets the topic's decision.

Nothing here says what the right answer is. The review grades it, as it would any other decision.
"""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

from mudan import bots, review
from mudan.bots.policies import draw
from mudan.errors import MudanError
from mudan.games import Action, Call, Compare, Fold, GameName, Hand, Look, Raise, View, make_game
from mudan.games.events import Called, Raised

TopicName = Literal["starting-hands", "pot-odds", "push-or-fold", "look", "compare"]

_MOST_DEALS = 2_000


class Topic(NamedTuple):
    seats: range
    depths: dict[GameName, range]
    """The games that have it, each with its stacks in big blinds or antes."""
    is_asked: Callable[[View], bool]
    at_issue: type[Action]
    """About half of the drills call for this action. By nature, most hands would be easy folds."""
    offered: Callable[[View], list[Action]] | None = None
    """Where the drill narrows the choice."""
    taught: Callable[[View], list[Action]] | None = None
    """The answers that its lesson leads to, one of which must be good."""
    ends_at_flop: bool = False


def _has_not_acted(view: View) -> bool:
    entered = {event.seat for event in view.events if isinstance(event, Called | Raised)}
    return view.legal.call_price > 0 and view.seat not in entered


def _fold_or_call(view: View) -> list[Action]:
    return [Fold(), Call()]


def _by_the_odds(view: View) -> list[Action]:
    advice = review.advise(view)
    assert advice.equity is not None
    assert advice.pot_odds is not None
    if advice.equity == advice.pot_odds:
        return []
    return [Call() if advice.equity > advice.pot_odds else Fold()]


def _push_or_fold(view: View) -> list[Action]:
    sizes = view.legal.raise_to
    return [Fold(), Raise(sizes[-1]) if sizes else Call()]


def _faces_a_bet(view: View) -> bool:
    return bool(view.board) and view.legal.call_price > 0


def _may_compare(view: View) -> bool:
    return bool(view.cards and view.legal.compare_with)


_DEEP: dict[GameName, range] = {"holdem": range(100, 101), "short-deck": range(100, 101)}
_SHORT: dict[GameName, range] = {"holdem": range(4, 13), "short-deck": range(6, 21)}
_MIDDLING: dict[GameName, range] = {"holdem": range(30, 101), "short-deck": range(50, 151)}
_ZHAJINHUA: dict[GameName, range] = {"zhajinhua": range(200, 201)}

TOPICS: dict[TopicName, Topic] = {
    "starting-hands": Topic(range(6, 7), _DEEP, _has_not_acted, Fold, ends_at_flop=True),
    "pot-odds": Topic(range(2, 3), _MIDDLING, _faces_a_bet, Fold, _fold_or_call, _by_the_odds),
    "push-or-fold": Topic(
        range(2, 7), _SHORT, _has_not_acted, Fold, _push_or_fold, _push_or_fold, True
    ),
    "look": Topic(range(2, 6), _ZHAJINHUA, lambda view: view.legal.can_look, Look),
    "compare": Topic(range(2, 6), _ZHAJINHUA, _may_compare, Compare),
}


def topics_of(game: GameName) -> list[TopicName]:
    return [name for name, topic in TOPICS.items() if game in topic.depths]


def deal_topic(game: GameName, name: TopicName, rng: Random) -> Hand:
    """A hand that waits for the drill's decision."""
    topic, rules, player = TOPICS[name], make_game(game), bots.create("strong", effort=0)
    if game not in topic.depths:
        raise MudanError("drill_not_found")
    is_wanted = rng.random() < 0.5
    for _ in range(_MOST_DEALS):
        stacks = [rng.choice(topic.depths[game]) * rules.stake] * rng.choice(topic.seats)
        hand = rules.deal(stacks, seed=rng.getrandbits(64))
        # One seat is followed, or the first to act would be asked far more often than the last.
        learner = rng.randrange(len(stacks))
        while (seat := hand.to_act) is not None and learner in hand.in_hand:
            view = hand.view(seat)
            if view.board and topic.ends_at_flop:
                break
            action = draw(player.policy(view), rng)
            fits = seat == learner and isinstance(action, topic.at_issue) == is_wanted
            # Some are passed over, so that later streets and rounds come up too.
            if fits and topic.is_asked(view) and rng.random() < 0.5 and _is_fair(topic, view):
                return hand
            hand.act(seat, action)
    raise MudanError("drill_cannot_deal")


def _is_fair(topic: Topic, view: View) -> bool:
    """Someone who has learnt the lesson must not be told that they were wrong."""
    return topic.taught is None or any(
        review.grade(view, action).grade in ("best", "good") for action in topic.taught(view)
    )
