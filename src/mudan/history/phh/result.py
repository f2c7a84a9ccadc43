"""What a PHH hand's `finishing_stacks` and `winnings` say about its result."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

import msgspec

from mudan.errors import MudanError
from mudan.history.amounts import MAX_PLACES, MOST_RAKE, Amount, grouped, places_needed, to_chips
from mudan.history.record import History, began, final_chips, odd_chips, refunds, winnings


def stated_winnings(fields: dict[str, Any], count: int) -> list[Amount]:
    """The `winnings`, or none if they say nothing. Files are not uniform, so this refuses none."""
    stated = fields.get("winnings")
    if type(stated) is not list or len(stated) != count or not any(stated):
        return []
    if not all(type(won) in (int, Decimal) and Decimal(won).is_finite() for won in stated):
        return []
    try:
        # Some were written from floats.
        rounded = [round(won, MAX_PLACES - 2) for won in stated]
        tidy = [round(won, places_needed(won)) for won in rounded]
    except (MudanError, ArithmeticError):
        return []
    return tidy if min(tidy) >= 0 else []


def after_winnings(history: History, stated: Sequence[Amount]) -> History | None:
    """The hand with the rake that `winnings` shows, or None if the sums make no sense."""
    final = final_chips(history)
    if final is None:
        return None
    paid = [to_chips(amount, history.places) for amount in stated]
    nets = [max(0, end - start) for end, start in zip(final, began(history).stacks, strict=True)]
    won, returned = winnings(history.events, len(paid)), refunds(history.events, len(paid))
    if paid == nets != won:  # the winners' profits, which say nothing of a rake
        return None
    # Some sites count the uncalled bet among the winnings.
    for kept in [0] * len(paid), returned:
        rake = [due + back - got for due, back, got in zip(won, kept, paid, strict=True)]
        if _could_be_rake(history, rake):
            return _with_rake(history, rake)
    return None


def after_stacks(history: History, stated: Sequence[int]) -> History:
    """The hand with the rake that `finishing_stacks` shows. It refuses any other difference."""
    computed = final_chips(history)
    if computed is None or (computed == stated and not history.behind):
        return history
    behind = history.behind or (0,) * len(computed)
    computed = tuple([stack + (rest or 0) for stack, rest in zip(computed, behind, strict=True)])
    rake = [
        0 if rest is None else ours - theirs
        for ours, theirs, rest in zip(computed, stated, behind, strict=True)
    ]
    if not any(rake):
        return history
    if not history.rake and history.game.has_board and _could_be_rake(history, rake):
        return _with_rake(history, rake)
    raise MudanError(
        "stacks_differ",
        stated=" / ".join(grouped(stack, history.places) for stack in stated),
        computed=" / ".join(grouped(stack, history.places) for stack in computed),
    )


def check_rake(history: History) -> None:
    """Refuses a rake, stated in our own table, that the winners could not have paid."""
    if final_chips(history) is not None:
        won = winnings(history.events, len(history.players))
        for seat, kind, chips in history.adjustments:
            won[seat] += max(0, chips) * (kind == "bonus")
        if sum(history.rake) < 0 or any(r > w for r, w in zip(history.rake, won, strict=True)):
            raise MudanError("bad_extension", name="rake", value=str(list(history.rake)))


def _could_be_rake(history: History, rake: Sequence[int]) -> bool:
    won, slack = winnings(history.events, len(rake)), odd_chips(history.events, len(rake))
    return 0 <= sum(rake) <= MOST_RAKE * sum(won) and all(
        -odd <= kept <= min(share, share / 2 + odd)
        for kept, share, odd in zip(rake, won, slack, strict=True)
    )


def _with_rake(history: History, rake: Sequence[int]) -> History:
    return msgspec.structs.replace(history, rake=tuple(rake)) if any(rake) else history
