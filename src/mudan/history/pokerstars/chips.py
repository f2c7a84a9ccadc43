"""Follows the chips by the text alone, for what it says twice and the engine does not check."""

from collections.abc import Sequence

from mudan.errors import MudanError
from mudan.games import Post
from mudan.history.amounts import grouped, to_chips
from mudan.history.errors import HistoryError, blamed
from mudan.history.pokerstars.transcript import Deed, Transcript


class Chips:
    def __init__(
        self, players: Sequence[str], stacks: Sequence[int], posts: Sequence[Post], places: int
    ) -> None:
        self.forfeits: dict[str, Deed] = {}
        """The site folds an absent player even when the rules ask nothing more of them."""
        self.fault: HistoryError | None = None
        """The first line that disagrees with those before it."""
        self._places = places
        self._left = dict(zip(players, stacks, strict=True))
        self._bets = dict.fromkeys(players, 0)
        self._folded: set[str] = set()
        self._acted: set[str] = set()
        live = [post for post in posts if post.kind not in ("ante", "dead")]
        self._full_blind = max((post.amount for post in live), default=0)
        for post in posts:
            name = players[post.seat]
            paid = min(post.amount, self._left[name])
            self._left[name] -= paid
            self._bets[name] += paid * (post in live)

    def follow(self, transcript: Transcript) -> None:
        for post in transcript.posts:
            self._check_all_in(post)
        for deed in transcript.deeds:
            if deed.verb == "board":
                self._bets, self._full_blind = dict.fromkeys(self._bets, 0), 0
            elif deed.verb in ("calls", "bets", "raises"):
                self._pay(deed)
            elif deed.verb == "folds":
                if deed.name not in self._acted and self._is_spared(deed.name):
                    self.forfeits[deed.name] = deed
                self._folded.add(deed.name)

    def _pay(self, deed: Deed) -> None:
        name, chips = deed.name, to_chips(deed.amount, self._places)
        total = self._bets[name] + chips if deed.verb == "calls" else chips
        if deed.by is not None:
            # The site counts a raise from the highest bet. Converters count from other places.
            bases = max(self._bets.values()), self._full_blind, self._bets[name], 0
            if total - to_chips(deed.by, self._places) not in bases:
                self._note("wrong_raise", deed, total - bases[0])
        self._left[name] -= total - self._bets[name]
        self._bets[name] = total
        self._acted.add(name)
        self._check_all_in(deed)

    def _is_spared(self, name: str) -> bool:
        """All in by a forced bet, or the only one with chips and facing no larger bet."""
        others = [other for other in self._left if other != name and other not in self._folded]
        return bool(others) and (
            not self._left[name]
            or all(not self._left[o] and self._bets[o] <= self._bets[name] for o in others)
        )

    def _check_all_in(self, deed: Deed) -> None:
        if deed.all_in and self._left[deed.name] > 0:
            self._note("not_all_in", deed, self._left[deed.name])

    def _note(self, code: str, deed: Deed, chips: int) -> None:
        error = MudanError(code, chips=grouped(chips, self._places))
        self.fault = self.fault or blamed(error, deed.place)
