"""Checks the site's sums against the engine's, and works out who paid the rake."""

from collections import Counter

from mudan.errors import MudanError
from mudan.games import events as ev
from mudan.history.amounts import grouped, to_chips
from mudan.history.errors import blamed, printable
from mudan.history.pokerstars.transcript import Deed, Transcript
from mudan.history.record import History, final_chips, winnings


def rake_of(history: History, transcript: Transcript) -> tuple[int, ...]:
    """By seat, what the rules award less what the site paid."""
    total, places, count = transcript.total, history.places, len(history.players)
    if total is None:
        raise MudanError("cut_off")

    def fault(code: str, deed: Deed, **chips: int) -> MudanError:
        params = {name: grouped(amount, places) for name, amount in chips.items()}
        return blamed(MudanError(code, name=printable(deed.name), **params), deed.place)

    if final_chips(history) is None:
        is_over = any(type(event) is ev.Ended for event in history.events)
        raise fault("winner_unknown" if is_over and len(history.board) == 5 else "cut_off", total)
    won = winnings(history.events, count)
    returned = [0] * count
    for event in history.events:
        if type(event) is ev.Returned:
            returned[event.seat] += event.amount

    collected, said_returned = [0] * count, [0] * count
    lines = dict.fromkeys(range(count), total)
    for deed in transcript.deeds:
        if deed.verb in ("collected", "returned"):
            seat = history.players.index(deed.name)
            sums = collected if deed.verb == "collected" else said_returned
            sums[seat] += to_chips(deed.amount, places)
            if said_returned[seat] > returned[seat]:
                raise fault("refund_differs", deed, computed=returned[seat])
            lines[seat] = deed
    for claim in transcript.claims:
        if claim.verb == "won" and claim.name in history.players:
            seat = history.players.index(claim.name)
            if to_chips(claim.amount, places) != collected[seat]:
                raise fault("summary_differs", claim, collected=collected[seat])

    pot, rake = to_chips(total.amount, places), to_chips(transcript.rake, places)
    if not any(said_returned) and pot == sum(won) + sum(returned):
        # Converters from other sites leave the uncalled bet in the pot.
        won = [share + back for share, back in zip(won, returned, strict=True)]
    if pot != sum(won):
        raise fault("pot_differs", total, computed=sum(won))
    for seat, slack in enumerate(_odd_chips(history)):
        if not -slack <= won[seat] - collected[seat] <= (rake + slack if won[seat] else 0):
            deed = lines[seat]._replace(name=history.players[seat])
            raise fault("winnings_differ", deed, stated=collected[seat], computed=won[seat])
    if sum(collected) + rake != pot:
        raise fault("rake_differs", total, collected=sum(collected))
    return tuple([share - paid for share, paid in zip(won, collected, strict=True)])


def _odd_chips(history: History) -> list[int]:
    """By seat, how far the site's own way with the odd chips of shared pots can move a share."""
    awards = [event for event in history.events if type(event) is ev.Won]
    sharers = Counter(award.pot for award in awards)
    slack = [0] * len(history.players)
    for award in awards:
        slack[award.seat] += sharers[award.pot] - 1
    return slack
