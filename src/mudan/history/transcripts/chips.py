"""Follows the chips by the text alone, and says what move of the rules each bet is."""

from collections.abc import Sequence

from mudan.errors import MudanError
from mudan.games import Post
from mudan.history.amounts import from_chips, grouped, to_chips
from mudan.history.errors import HistoryError, blamed
from mudan.history.transcripts.transcript import Deed, Transcript

_RIVER = 3


class Chips:
    def __init__(
        self, players: Sequence[str], stacks: Sequence[int], posts: Sequence[Post], places: int
    ) -> None:
        self.deeds: list[Deed] = []
        """The deeds so far, with a call's amount as its price and a raise's as its total."""
        self.left = dict(zip(players, stacks, strict=True))
        self.forfeits: dict[str, Deed] = {}
        """A site folds an absent player even when the rules ask nothing more of them."""
        self.fault: HistoryError | None = None
        """The first line that disagrees with those before it."""
        self._places = places
        self._bets = dict.fromkeys(players, 0)
        self._folded: set[str] = set()
        self._street = 0
        self._acted_on: dict[str, int] = {}
        live = [post for post in posts if post.kind not in ("ante", "dead", "bomb_ante")]
        self._has_blinds = bool(live)
        self._full_blind = max((post.amount for post in live), default=0)
        for post in posts:
            player = players[post.seat]
            paid = min(post.amount, self.left[player])
            self.left[player] -= paid
            self._bets[player] += paid * (post in live)

    def follow(self, transcript: Transcript) -> None:
        for post in transcript.posts:
            self._check_all_in(post)
        if not self._has_blinds and transcript.starts_on_flop:
            # A bomb pot needs equal antes. With any others, a round of checks leads to the flop.
            first = next(deed for deed in transcript.deeds if deed.verb == "board")
            able = [player for player, chips in self.left.items() if chips]
            self.deeds += [Deed(first.place, player, "checks") for player in able if able[1:]]
        for deed in transcript.deeds:
            if deed.verb in ("calls", "raises"):
                self._pay(deed)
                continue
            if deed.verb == "folds" and self._is_done(deed.player):
                deed = deed._replace(verb="mucks")
            self.deeds.append(deed)
            if deed.verb == "checks":
                self._acted_on[deed.player] = self._street
            elif deed.verb == "board":
                self._street += 1
                self._bets, self._full_blind = dict.fromkeys(self._bets, 0), 0
            elif deed.verb == "folds":
                if deed.player not in self._acted_on and self._is_spared(deed.player):
                    self.forfeits[deed.player] = deed
                self._folded.add(deed.player)

    def _pay(self, deed: Deed) -> None:
        player, chips = deed.player, to_chips(deed.amount, self._places)
        own, highest = self._bets[player], max(self._bets.values())
        total = chips if deed.is_total else own + chips
        if deed.by is not None:
            # A site counts a raise from the highest bet. Converters count from other places.
            bases = highest, self._full_blind, own, 0
            if total - to_chips(deed.by, self._places) not in bases:
                self._note("wrong_raise", deed, total - highest)
        price = max(highest, self._full_blind)
        is_all_in = total - own == self.left[player]
        reach = max((self._bets[r] + self.left[r] for r in self._rivals(player)), default=total + 1)
        # Some sites cut an all-in to what the others can call, and still call it one.
        covers = reach <= total < own + self.left[player]
        is_raise = deed.verb == "raises" and not (is_all_in and total <= price)
        if own < total <= own + self.left[player] and self._is_alone(player):
            # Some let a player bet what nobody can answer. All of that can only go back.
            if own < highest:
                self._add(
                    deed._replace(verb="calls"), (min(total, price) if is_raise else total) - own
                )
        elif is_raise:
            self._add(deed._replace(verb="covers") if covers else deed, total)
        else:
            self._add(deed._replace(verb="checks" if total == own else "calls"), total - own)
        self.left[player] -= total - own
        self._bets[player] = total
        self._acted_on[player] = self._street
        if not covers:
            self._check_all_in(deed)

    def _add(self, deed: Deed, chips: int) -> None:
        self.deeds.append(deed._replace(amount=from_chips(chips, self._places)))

    def _rivals(self, player: str) -> list[str]:
        return [other for other in self.left if other != player and other not in self._folded]

    def _is_alone(self, player: str) -> bool:
        """Whether everyone else who is still in is all in."""
        rivals = self._rivals(player)
        return bool(rivals) and not any(self.left[rival] for rival in rivals)

    def _is_done(self, player: str) -> bool:
        """Whether a player has acted on the river and owes nothing, so that only a muck is left."""
        is_matched = self._bets[player] == max(self._bets.values())
        return self._acted_on.get(player) == _RIVER and is_matched

    def _is_spared(self, player: str) -> bool:
        """All in by a forced bet, or the only one with chips and facing no larger bet."""
        rivals = self._rivals(player)
        is_matched = all(self._bets[rival] <= self._bets[player] for rival in rivals)
        return bool(rivals) and (not self.left[player] or (is_matched and self._is_alone(player)))

    def _check_all_in(self, deed: Deed) -> None:
        if deed.all_in and self.left[deed.player] > 0:
            self._note("not_all_in", deed, self.left[deed.player])

    def _note(self, code: str, deed: Deed, chips: int) -> None:
        error = MudanError(code, chips=grouped(chips, self._places))
        self.fault = self.fault or blamed(error, deed.place)
