"""What a review says of one decision. Importing this loads neither NumPy nor Numba.

Values and losses are in big blinds, or in antes where the game has none. Every figure is rounded
to two places, so that a page and a sentence show the same number.
"""

from typing import Literal, get_args

import msgspec

from mudan.games import Action
from mudan.games.events import Street
from mudan.text import Phrase

VERSION = 1
"""Rises whenever the same decision may get another answer, so that a kept review can be redone."""

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)

Stage = Street | Literal["blind", "seen"]
"""Zhajinhua has no streets, so its decisions are told apart by whether the player had looked."""
Position = Literal["early", "middle", "cutoff", "button", "small_blind", "big_blind"]
Method = Literal["solved", "estimated"]
Ungraded = Literal["unknown_cards", "unknown_stacks", "unclear"]


class Option(msgspec.Struct, frozen=True, gc=False):
    """An action that the player could take.

    >>> from mudan import Holdem, Raise, review
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Raise(to=10_000))
    >>> [(each.action, each.frequency) for each in review.advise(hand.view(0)).options]
    [(Call(), 1.0), (Fold(), 0.0)]
    """

    action: Action
    frequency: float
    """How often the strategy takes it with these cards, from 0 to 1."""
    value: float
    """What it can expect to gain from here on. A fold gains nothing."""


class HandClass(msgspec.Struct, frozen=True):
    """One kind of hand in an opponent's likely range.

    >>> from mudan import Holdem, Raise, review
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Raise(to=10_000))
    >>> classes = review.advise(hand.view(0)).ranges[0].classes
    >>> round(sum(each.share for each in classes), 1)
    1.0
    """

    name: Phrase
    share: float
    """Of the range."""
    equity: float
    """The player's own, against this class alone."""


class LikelyRange(msgspec.Struct, frozen=True):
    """What one opponent may hold, judged by their actions and by the cards that the player saw.

    >>> from mudan import Holdem, Raise, review
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Raise(to=10_000))
    >>> [likely.seat for likely in review.advise(hand.view(0)).ranges]
    [1]
    """

    seat: int
    classes: tuple[HandClass, ...]
    """From the strongest."""
    grid: tuple[tuple[int, ...], ...] = ()
    """How likely each kind of hand is, where the likeliest is 100. Rows and columns run down from
    the ace, with suited hands above the diagonal. Zhajinhua has no grid."""


class Advice(msgspec.Struct, frozen=True, kw_only=True):
    """A turn, as the player knew it.

    >>> from mudan import Holdem, Raise, review
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Raise(to=10_000))
    >>> advice = review.advise(hand.view(0))
    >>> advice.price, advice.pot_odds
    (99.0, 0.49)
    """

    street: Stage
    round: int = 0
    """Zhajinhua's, from 1."""
    position: Position
    unit: Literal["big_blind", "ante"]
    pot: float
    """What the player can win of it, without chips that they could not match."""
    price: float
    """Of a call."""
    pot_odds: float | None
    """The equity at which a call pays for itself. None where there is nothing to call."""
    equity: float | None = None
    """The share of the pot that a call or a check would win at a showdown against `ranges`."""
    ranges: tuple[LikelyRange, ...] = ()
    options: tuple[Option, ...] = ()
    """The best comes first. There are none where the turn could not be worked out."""
    method: Method | None = None
    ungraded: Ungraded | None = None
    """Why there are no options, or no grade."""
    sentence: Phrase
    """Says why, from the figures above. `mudan.text.word` puts it into a language."""


class Decision(Advice, frozen=True, kw_only=True):
    """A turn and what was done with it. Where there are options, `action` is one of them.

    >>> from mudan import Fold, Holdem, Raise, review
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Raise(to=10_000))
    >>> review.grade(hand.view(0), Fold()).loss > 10
    True
    """

    move: int
    """Its place, from 0, among all the hand's moves. Shows and mucks are not counted."""
    action: Action
    grade: Grade | None = None
    loss: float | None = None
    """The best option's value, less this action's. None where there is no grade."""
