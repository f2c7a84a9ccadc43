"""Token buckets: so many at once, and then so many a minute."""

import ipaddress
import math
import time
from collections import OrderedDict

from mudan.errors import MudanError

_MOST_BUCKETS = 50_000


class Bucket:
    __slots__ = ("_burst", "_filled_at", "_per_second", "_tokens")

    def __init__(self, *, per_minute: float, burst: float) -> None:
        self._per_second = per_minute / 60
        self._burst = self._tokens = burst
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


class Throttles:
    """Buckets by purpose and client. Those unused for longest are forgotten first."""

    def __init__(self, enabled: bool = True) -> None:
        self.enabled = enabled
        self._buckets: OrderedDict[tuple[str, str], Bucket] = OrderedDict()

    def bucket(self, purpose: str, client: str, *, per_minute: float, burst: float) -> Bucket:
        key = (purpose, client)
        bucket = self._buckets.pop(key, None) or Bucket(per_minute=per_minute, burst=burst)
        self._buckets[key] = bucket
        if len(self._buckets) > _MOST_BUCKETS:
            self._buckets.popitem(last=False)
        return bucket

    def take(self, purpose: str, client: str, *, per_minute: float, burst: float) -> Bucket:
        bucket = self.bucket(purpose, client, per_minute=per_minute, burst=burst)
        if self.enabled and not bucket.take():
            raise bucket.refusal()
        return bucket


def client_of(address: str) -> str:
    """An IPv6 customer has a whole /64 to choose addresses from, so that counts as one client."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
