"""What a player can do."""

import msgspec


class _Action(msgspec.Struct, frozen=True, gc=False, tag=str.lower, forbid_unknown_fields=True):
    pass


class Fold(_Action, frozen=True):
    pass


class Check(_Action, frozen=True):
    pass


class Call(_Action, frozen=True):
    """Pays the price of staying in, or goes all in when that is too much."""


class Raise(_Action, frozen=True):
    """Bets or raises to a street total, or in Zhajinhua to a new unit. Both are in chips."""

    to: int


class Look(_Action, frozen=True):
    pass


class Compare(_Action, frozen=True):
    seat: int


class Show(_Action, frozen=True):
    pass


class Muck(_Action, frozen=True):
    pass


Action = Fold | Check | Call | Raise | Look | Compare | Show | Muck
