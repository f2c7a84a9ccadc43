"""Checks a site's sums against the engine's, and works out who paid the rake."""

from collections.abc import Sequence

import msgspec

from mudan.errors import MudanError
from mudan.games import events as ev
from mudan.history.amounts import MOST_RAKE, grouped, shares, to_chips
from mudan.history.errors import Place, blamed, printable
from mudan.history.record import Adjustment, History, began, final_chips, odd_chips, winnings
from mudan.history.transcripts.transcript import Deed, Transcript


def paid_out(
    history: History, transcript: Transcript, players: Sequence[str], bet: Sequence[int]
) -> History:
    """The history with its rake and adjustments.

    By seat, `players` are the transcript's keys, and `bet` is what its lines put in.
    """
    payout = _Payout(history, transcript, players)
    rake = payout.rake(bet)
    return msgspec.structs.replace(
        history, rake=rake if any(rake) else (), adjustments=payout.adjustments(rake)
    )


def takings(transcript: Transcript, players: Sequence[str], places: int, *verbs: str) -> list[int]:
    """By seat, the sum of the payments with these verbs."""
    sums = [0] * len(players)
    for deed in transcript.payments:
        if deed.verb in verbs and deed.player in players:
            sums[players.index(deed.player)] += to_chips(deed.amount, places)
    return sums


class _Payout:
    def __init__(self, history: History, transcript: Transcript, players: Sequence[str]) -> None:
        self._history, self._transcript, self._players = history, transcript, players
        self._seats = range(len(players))
        if final_chips(history) is None:
            is_over = any(type(event) is ev.Ended for event in history.events)
            raise self._fault(
                "winner_unknown" if is_over and len(history.board) == 5 else "cut_off"
            )
        # The house's money is no part of the betting, and goes with the main pot.
        drop = sum(self._chips(d) for d in transcript.payments if d.verb == "cash drop")
        main_pot = [e for e in history.events if type(e) is ev.Won and not e.pot]
        self._drops = shares(drop, winnings(main_pot, len(players)))
        won = winnings(history.events, len(players))
        self._won = [won[seat] + self._drops[seat] for seat in self._seats]
        self._collected = self._takings("collected")
        self._cashed = {d.player for d in transcript.payments if d.verb == "cashed out"}

    def rake(self, bet: Sequence[int]) -> tuple[int, ...]:
        """By seat, what the rules award less what the site paid."""
        events, said = self._history.events, self._takings("returned")
        won, final = winnings(events, len(bet)), final_chips(self._history) or ()
        stacks = began(self._history).stacks
        due = [bet[seat] - (stacks[seat] + won[seat] - final[seat]) for seat in self._seats]
        self._check_summary()
        # Writers differ in how much of an uncalled bet they leave in the pot: none, all that
        # they do not return, or, in a walk, all of it whatever they return.
        readings = [[0] * len(due), [owed - back for owed, back in zip(due, said, strict=True)]]
        if any(type(event) in (ev.Called, ev.Raised) for event in events):
            too_much = [seat for seat in self._seats if said[seat] > due[seat]]
        else:
            readings.append(due)
            too_much = [seat for seat in self._seats if said[seat] > bet[seat]]
        if self._transcript.rake is None:  # then only the total can tell the readings apart
            readings.sort(key=lambda kept: self._total() != sum(self._won) + sum(kept))
        faults = []
        for kept in readings[1:2] if too_much else readings:
            try:
                return self._rake_if(kept)
            except MudanError as fault:
                faults.append(fault)
        if too_much:
            seat = too_much[0]
            raise self._fault("refund_differs", seat, "returned", computed=due[seat])
        raise min(faults, key=lambda fault: fault.code == "pot_differs")

    def adjustments(self, rake: Sequence[int]) -> tuple[Adjustment, ...]:
        cashed = self._takings("cashed out")
        for seat in self._seats:
            if self._is_withheld(seat):
                cashed[seat] -= self._won[seat] - rake[seat]
        found = [Adjustment(seat, "bonus", self._drops[seat]) for seat in self._seats]
        found += [Adjustment(seat, "cash_out", cashed[seat]) for seat in self._seats]
        for kind in "cash_out", "bonus", "bounty":
            found += [
                Adjustment(seat, kind, chips) for seat, chips in enumerate(self._takings(kind))
            ]
        return tuple([adjustment for adjustment in found if adjustment.chips])

    def _rake_if(self, kept: Sequence[int]) -> tuple[int, ...]:
        """The rake, if `kept` of each seat's uncalled bet is counted as pot and winnings."""
        transcript, places = self._transcript, self._history.places
        won = [self._won[seat] + kept[seat] for seat in self._seats]
        pot, collected = sum(won), list(self._collected)
        withheld = [won[seat] * self._is_withheld(seat) for seat in self._seats]
        if transcript.rake is None:
            rake = 0 if any(withheld) else max(0, pot - sum(collected))
            totals = [pot, pot - rake] if rake <= MOST_RAKE * pot and not any(kept) else [pot]
        else:
            rake = to_chips(transcript.rake, places)
            if sum(collected) + rake != pot:
                rake += to_chips(transcript.fees, places)
            totals = [pot, pot - rake]
        if self._total() not in (None, *totals):
            raise self._fault("pot_differs", computed=pot)
        unpaid = shares(max(0, pot - rake - sum(collected)), withheld)
        for seat, slack in enumerate(odd_chips(self._history.events, len(won))):
            collected[seat] += unpaid[seat]
            if not -slack <= won[seat] - collected[seat] <= (rake + slack if won[seat] else 0):
                stated, computed = collected[seat], won[seat]
                raise self._fault("winnings_differ", seat, stated=stated, computed=computed)
        if sum(collected) + rake != pot:
            raise self._fault("rake_differs", collected=sum(collected))
        return tuple([share - paid for share, paid in zip(won, collected, strict=True)])

    def _check_summary(self) -> None:
        for claim in self._transcript.summed_up:
            if claim.player in self._players and claim.player not in self._cashed:
                collected = self._collected[self._players.index(claim.player)]
                if self._chips(claim) != collected:
                    chips = grouped(collected, self._history.places)
                    error = MudanError(
                        "summary_differs", name=printable(claim.player), collected=chips
                    )
                    raise blamed(error, claim.place)

    def _is_withheld(self, seat: int) -> bool:
        """Whether the site kept this seat's winnings, having bought them with a cash-out."""
        return self._players[seat] in self._cashed and not self._collected[seat]

    def _total(self) -> int | None:
        total = self._transcript.total
        return None if total is None else to_chips(total, self._history.places)

    def _takings(self, verb: str) -> list[int]:
        return takings(self._transcript, self._players, self._history.places, verb)

    def _chips(self, deed: Deed) -> int:
        return to_chips(deed.amount, self._history.places)

    def _fault(
        self, code: str, seat: int | None = None, verb: str = "collected", **chips: int
    ) -> MudanError:
        """An error at a seat's last payment with this verb, or else at the end of the hand."""
        params = {name: grouped(amount, self._history.places) for name, amount in chips.items()}
        place = self._transcript.end or Place()
        if seat is not None:
            params["name"] = printable(self._history.players[seat])
            for deed in self._transcript.payments:
                if (deed.player, deed.verb) == (self._players[seat], verb):
                    place = deed.place
        return blamed(MudanError(code, **params), place)
