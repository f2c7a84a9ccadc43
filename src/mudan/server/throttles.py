"""Token buckets, on the monotonic clock."""

import math
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from mudan.errors import MudanError
from mudan.server import limits
from mudan.server.limits import Rate

_MOST_REMEMBERED = 50_000


class Bucket:
    __slots__ = ("_burst", "_filled_at", "_per_second", "_tokens")

    def __init__(self, rate: Rate) -> None:
        self._per_second = rate.per_minute / 60
        self._burst = rate.burst
        self._tokens: float = rate.burst
        self._filled_at = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def give_back(self) -> None:
        self._tokens += 1

    def refusal(self) -> MudanError:
        seconds = math.ceil((1 - self._tokens) / self._per_second)
        return MudanError("too_many_requests", seconds=max(1, seconds))


def _guesser(player: str | None, address: str) -> str:
    return player or f"anyone at {address}"


class Throttles:
    """A bucket for each rate and client. Those unused for longest are forgotten first."""

    def __init__(self, enabled: bool = True) -> None:
        self.enabled = enabled
        self._buckets: OrderedDict[tuple[Rate, str], Bucket] = OrderedDict()
        self._known_codes: OrderedDict[tuple[str, str], bool] = OrderedDict()

    def bucket(self, rate: Rate, client: str) -> Bucket:
        key = (rate, client)
        bucket = self._buckets.pop(key, None) or Bucket(rate)
        self._buckets[key] = bucket
        if len(self._buckets) > _MOST_REMEMBERED:
            self._buckets.popitem(last=False)
        return bucket

    def take(self, rate: Rate, client: str) -> Bucket:
        bucket = self.bucket(rate, client)
        if self.enabled and not bucket.take():
            raise bucket.refusal()
        return bucket

    @contextmanager
    def guess(self, code: str, player: str | None, address: str) -> Iterator[None]:
        """Surrounds looking a code up, which raises if it is wrong. Only that costs anything.

        A player's allowance is small and an address's large, so one careless guest cannot lock
        out a household. Neither is asked for a code that they have got right before. Those
        without a cookie count as one player for each address.
        """
        known, guesser = self._known_codes, _guesser(player, address)
        taken = []
        if (guesser, code) not in known:
            taken.append(self.take(limits.WRONG_CODES_A_PLAYER, guesser))
            if (address, code) not in known:
                taken.append(self.take(limits.WRONG_CODES_AN_ADDRESS, address))
        yield
        for bucket in taken:
            bucket.give_back()
        self.note_known(code, guesser, address)

    @contextmanager
    def guess_digits(self, player: str | None, address: str) -> Iterator[bool]:
        """Surrounds trying a room's digits, which raises if they are found to be wrong.

        It yields whether the guesser may still draw on the server's budget of misses, which one
        of them could otherwise spend for everyone.
        """
        buckets = [
            self.bucket(limits.WRONG_DIGITS_A_PLAYER, _guesser(player, address)),
            self.bucket(limits.WRONG_DIGITS_AN_ADDRESS, address),
        ]
        taken = [bucket for bucket in buckets if bucket.take()]
        yield taken == buckets or not self.enabled
        for bucket in taken:
            bucket.give_back()

    def note_known(self, code: str, player: str, address: str) -> None:
        known = self._known_codes
        for key in (player, code), (address, code):
            known[key] = known.pop(key, True)
        while len(known) > _MOST_REMEMBERED:
            known.popitem(last=False)
