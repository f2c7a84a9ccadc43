"""What happens in a hand, and how much of it each viewer learns.

A public event is the same for everyone. A secret one has a type of its own, which never leaves
the server: `visible` builds other types from it, for those who are entitled.
"""

import re
from collections.abc import Iterable
from typing import Literal, get_args

import msgspec

from mudan.cards import Card
from mudan.ranking import HandValue

PostKind = Literal[
    "ante",
    "dead",
    "small_blind",
    "big_blind",
    "straddle",
    "button_blind",
    "late_blind",
    "bomb_ante",
]
Street = Literal["preflop", "flop", "turn", "river"]


class Post(msgspec.Struct, frozen=True, gc=False):
    """A forced bet at its full size. A player who has less pays what they have.

    An `ante` is matched like a bet, and `dead` money goes whole to the main pot; neither counts
    toward a call. The rest are live. A `late_blind` does not change who opens. A `bomb_ante` from
    every seat makes a bomb pot: it is paid as an ante, and betting starts on the flop.

    >>> from mudan import Holdem, Post
    >>> posts = [*Holdem().posts(3), Post(2, "straddle", 200)]
    >>> Holdem().deal([10_000] * 3, posts=posts).pot
    350
    """

    seat: int
    kind: PostKind
    amount: int


def is_bomb_pot(posts: Iterable[Post]) -> bool:
    return "bomb_ante" in [post.kind for post in posts]


class Pot(msgspec.Struct, frozen=True, gc=False):
    amount: int
    seats: tuple[int, ...]
    """Who can win it."""


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class _Event(msgspec.Struct, frozen=True, gc=False, tag=_snake_case):
    pass


# Public. Every `amount` is chips that moved: out of a stack, or (Returned, Won) into one.


class Began(_Event, frozen=True):
    stacks: tuple[int, ...]
    posts: tuple[Post, ...]


class Posted(_Event, frozen=True):
    seat: int
    kind: PostKind
    amount: int
    all_in: bool


class Folded(_Event, frozen=True):
    seat: int


class Checked(_Event, frozen=True):
    seat: int


class Called(_Event, frozen=True):
    seat: int
    amount: int
    all_in: bool


class Raised(_Event, frozen=True):
    seat: int
    to: int
    amount: int
    all_in: bool
    is_bet: bool
    """Nobody had bet on this street."""


class RoundBegan(_Event, frozen=True):
    round: int


class Looked(_Event, frozen=True):
    seat: int


class Compared(_Event, frozen=True):
    seat: int
    other: int
    amount: int
    loser: int | None
    """None only where unknown cards leave it open."""


class Challenged(_Event, frozen=True):
    """A Zhajinhua player short of a call went all in against every opponent."""

    seat: int
    opponents: tuple[int, ...]
    amount: int
    won: bool | None
    """None only where unknown cards leave it open."""


class Returned(_Event, frozen=True):
    """Chips that nobody could win went back."""

    seat: int
    amount: int


class Collected(_Event, frozen=True):
    """A street's bets went into the middle. The main pot comes first."""

    pots: tuple[Pot, ...]


class BoardDealt(_Event, frozen=True, omit_defaults=True, repr_omit_defaults=True):
    street: Street
    cards: tuple[Card, ...]
    run: int = 0
    """Counts from 0, where the board is run more than once."""


class ShowdownBegan(_Event, frozen=True):
    reason: Literal["river", "all_in", "rounds", "cap"]


class Showed(_Event, frozen=True):
    seat: int
    cards: tuple[Card, ...]
    hand: HandValue | None
    """With the board as it then stood. None if a card is unknown."""


class Mucked(_Event, frozen=True):
    seat: int


class Won(_Event, frozen=True, omit_defaults=True, repr_omit_defaults=True):
    seat: int
    amount: int
    pot: int
    """0 is the main pot."""
    hand: HandValue | None
    """None unless the hand was shown."""
    run: int = 0


class BonusPaid(_Event, frozen=True):
    """After the pot, `seat` paid `winner` Zhajinhua's bonus, or as much of it as they had."""

    seat: int
    winner: int
    amount: int


class Ended(_Event, frozen=True):
    stacks: tuple[int, ...]
    settled: bool
    """False where unknown cards leave the result open, and the pot unpaid."""


class RabbitHunted(_Event, frozen=True):
    """After a hand that ended early, `seat` showed everyone the rest of the board."""

    seat: int
    cards: tuple[Card, ...]


# Secret.


class Dealt(_Event, frozen=True):
    cards: tuple[tuple[Card, ...], ...]
    """By seat."""
    blind: bool
    """The players do not see their own cards."""


class Burnt(_Event, frozen=True):
    card: Card


class Revealed(_Event, frozen=True):
    """The seats in `to` learn the cards of `seat`."""

    seat: int
    cards: tuple[Card, ...]
    hand: HandValue | None
    to: tuple[int, ...]


class TripsBeaten(_Event, frozen=True):
    """The 2-3-5 of `seat` put out the trips of `other`. Told at the end; to all if `to` is None."""

    seat: int
    other: int
    to: tuple[int, ...] | None


# What a viewer gets in place of a secret.


class DealtFaceDown(_Event, frozen=True):
    each: int


class BurntFaceDown(_Event, frozen=True):
    pass


class Saw(_Event, frozen=True):
    seat: int
    cards: tuple[Card, ...]
    hand: HandValue | None


class SawTripsBeaten(_Event, frozen=True):
    seat: int
    other: int


PublicEvent = (
    Began
    | Posted
    | Folded
    | Checked
    | Called
    | Raised
    | RoundBegan
    | Looked
    | Compared
    | Challenged
    | Returned
    | Collected
    | BoardDealt
    | ShowdownBegan
    | Showed
    | Mucked
    | Won
    | BonusPaid
    | Ended
    | RabbitHunted
)
Event = PublicEvent | Dealt | Burnt | Revealed | TripsBeaten
ViewEvent = PublicEvent | DealtFaceDown | BurntFaceDown | Saw | SawTripsBeaten

PUBLIC = frozenset(get_args(PublicEvent))


def visible(events: Iterable[Event], seat: int | None) -> list[ViewEvent]:
    """What `seat`, or a spectator, learns from any stretch of a hand's events."""
    learnt: list[ViewEvent] = []
    for event in events:
        if type(event) in PUBLIC:
            learnt.append(event)  # type: ignore[arg-type]
        elif isinstance(event, Dealt):
            learnt.append(DealtFaceDown(len(event.cards[0])))
            if seat is not None and not event.blind:
                learnt.append(Saw(seat, event.cards[seat], None))
        elif isinstance(event, Burnt):
            learnt.append(BurntFaceDown())
        elif isinstance(event, Revealed) and seat in event.to:
            learnt.append(Saw(event.seat, event.cards, event.hand))
        elif isinstance(event, TripsBeaten) and (event.to is None or seat in event.to):
            learnt.append(SawTripsBeaten(event.seat, event.other))
    return learnt
