"""What a player can do."""

import msgspec


class _Action(msgspec.Struct, frozen=True, gc=False, tag=str.lower, forbid_unknown_fields=True):
    pass


class Fold(_Action, frozen=True):
    """Gives up the hand.

    >>> from mudan import Fold, Holdem
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> hand.act(1, Fold())[0]
    Folded(seat=1)
    """


class Check(_Action, frozen=True):
    """Passes, where nothing is owed.

    >>> from mudan import Call, Check, Holdem
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Call())
    >>> hand.act(0, Check())[0]
    Checked(seat=0)
    """


class Call(_Action, frozen=True):
    """Pays the price of staying in, or goes all in when that is too much.

    >>> from mudan import Call, Holdem
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> hand.act(1, Call())
    [Called(seat=1, amount=50, all_in=False)]
    """


class Raise(_Action, frozen=True):
    """Bets or raises to a street total, or in Zhajinhua to a new unit. Both are in chips.

    >>> from mudan import Holdem, Raise
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> hand.legal.price(Raise(to=300))  # The small blind has 50 in already.
    250
    """

    to: int


class Look(_Action, frozen=True):
    """Looks at one's own Zhajinhua cards. It costs no turn.

    >>> from mudan import Look, Zhajinhua
    >>> hand = Zhajinhua(compare_from=1).deal([10_000] * 2, deck="As 7c Ah 2d Ad 9h")
    >>> _ = hand.act(1, Look())
    >>> " ".join(hand.view(1).cards)
    '7c 2d 9h'
    """


class Compare(_Action, frozen=True):
    """Challenges another seat in Zhajinhua. The weaker hand is out.

    >>> from mudan import Compare, Zhajinhua
    >>> hand = Zhajinhua(compare_from=1).deal([10_000] * 2, deck="As 7c Ah 2d Ad 9h")
    >>> hand.act(0, Compare(1))[0]
    Compared(seat=0, other=1, amount=100, loser=1)
    """

    seat: int


class Show(_Action, frozen=True):
    """Turns one's cards up, at a manual showdown or after the hand.

    >>> from mudan import Fold, Holdem, Show
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Fold())
    >>> hand.act(0, Show())[0].hand.name
    'pair of aces'
    """


class Muck(_Action, frozen=True):
    """Gives up a hand unseen, at a manual showdown.

    >>> from mudan import Call, Check, Holdem, Muck
    >>> hand = Holdem().deal([10_000] * 2, seed=1, manual_showdown=True)
    >>> for action in [Call(), *[Check()] * 7, Muck()]:
    ...     _ = hand.act(hand.to_act, action)
    >>> hand.in_hand
    (1,)
    """


Action = Fold | Check | Call | Raise | Look | Compare | Show | Muck
