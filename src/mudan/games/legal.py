"""What a seat may do now, and at what price. `act` takes exactly what is offered here."""

from numbers import Integral
from typing import Any

import msgspec

from mudan.errors import IllegalAction, quoted
from mudan.games.actions import Action, Call, Check, Compare, Fold, Look, Muck, Raise, Show
from mudan.text import Phrase


def is_whole(number: object) -> bool:
    """Whether `number` is an integer: NumPy's are, but 300.0 and True are not."""
    return type(number) is int or (not isinstance(number, bool) and isinstance(number, Integral))


class Legal(msgspec.Struct, frozen=True, gc=False):
    """What a seat may do, and at what price.

    >>> from mudan import Check, Holdem
    >>> legal = Holdem().deal([10_000] * 2).legal
    >>> legal.allows(Check()), legal.call_price, legal.raise_to
    (False, 50, range(200, 10001))
    """

    can_fold: bool = False
    can_check: bool = False
    can_call: bool = False
    call_price: int = 0
    raise_to: range | tuple[int, ...] = ()
    """What `Raise(to=…)` takes, rising: street totals, or Zhajinhua's units."""
    raise_prices: range | tuple[int, ...] = ()
    """What each of `raise_to` costs."""
    compare_with: tuple[int, ...] = ()
    compare_price: int = 0
    can_look: bool = False
    can_show: bool = False
    can_muck: bool = False

    def price(self, action: Action) -> int:
        """What a legal action costs."""
        price = self.quote(action)
        if price is None:
            raise IllegalAction("not_offered", action=quoted(action), allowed=self.allowed())
        return price

    def allows(self, action: Action) -> bool:
        """Whether `act` would take this action."""
        return self.quote(action) is not None

    def quote(self, action: Any) -> int | None:
        """The price of an action, or None if it is not legal. The one validator."""
        kind = type(action)
        if kind is Call:
            return self.call_price if self.can_call else None
        if kind is Check:
            return 0 if self.can_check else None
        if kind is Raise:
            if is_whole(action.to) and (to := int(action.to)) in self.raise_to:
                return self.raise_prices[self.raise_to.index(to)]
            return None
        if kind is Compare:
            offered = is_whole(action.seat) and action.seat in self.compare_with
            return self.compare_price if offered else None
        is_free = (
            (kind is Fold and self.can_fold)
            or (kind is Look and self.can_look)
            or (kind is Show and self.can_show)
            or (kind is Muck and self.can_muck)
        )
        return 0 if is_free else None

    def allowed(self) -> list[Phrase]:
        """The offer in words, for an error."""
        sizes = self.raise_to
        if isinstance(sizes, range) and sizes[1:]:
            raises = Phrase("allowed.raise_between", {"least": sizes[0], "most": sizes[-1]})
        else:
            raises = Phrase("allowed.raise", {"sizes": list(sizes)})
        offers = [
            (self.can_fold, Phrase("allowed.fold")),
            (self.can_check, Phrase("allowed.check")),
            (self.can_call, Phrase("allowed.call", {"price": self.call_price})),
            (sizes, raises),
            (self.compare_with, Phrase("allowed.compare", {"seats": seats(*self.compare_with)})),
            (self.can_look, Phrase("allowed.look")),
            (self.can_show, Phrase("allowed.show")),
            (self.can_muck, Phrase("allowed.muck")),
        ]
        return [phrase for offered, phrase in offers if offered] or [Phrase("allowed.nothing")]


NOTHING = Legal()


def seats(*numbers: int) -> list[Phrase]:
    """Seats as an error names them. A reader that knows the players can swap in their names."""
    return [Phrase("seat", {"seat": number}) for number in numbers]
