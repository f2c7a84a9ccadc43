"""A spot for the solver: as a page sets it up, as a command line, and as a real hand gives it."""

import math
import shlex
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from mudan.cards import Card, cell_of
from mudan.errors import MudanError
from mudan.games import Action, Holdem, Raise, ShortDeck, View
from mudan.games.events import BoardDealt
from mudan.history.record import move_of
from mudan.room.settings import Chips

RangeText = Annotated[str, Meta(max_length=20_000)]
ShortText = Annotated[str, Meta(max_length=100)]

_ALL_IN = math.inf
_LEAST_WEIGHT = 0.08  # of the likeliest hand's. Rarer hands fill the memory and change little.
_ALIKE = 0.15  # A cell whose hands' weights differ by less is written as one term.
# By the cards on the board: the street, and its bets and raises as percentages of the pot. An
# earlier street's tree is far bigger, so it gets fewer sizes.
_USUAL_SIZES: dict[int, tuple[str, Sequence[float], Sequence[float]]] = {
    3: ("flop", [66], [_ALL_IN]),
    4: ("turn", [50, 100], [100]),
    5: ("river", [33, 75, 150], [100, _ALL_IN]),
}
_LONGEST_LINE = 4  # Each further raise would add a size at every depth of the tree.


class SolverSpot(Struct, frozen=True, forbid_unknown_fields=True):
    """The arguments of `mudan solve`."""

    game: Literal["holdem", "short-deck"]
    ranges: tuple[RangeText, RangeText]
    board: ShortText
    pot: Chips
    stack: Chips
    stake: Chips = 1
    """The big blind, or the ante."""
    bets: ShortText = "50%,100%"
    raises: ShortText = "100%"
    trips_beat_straight: bool = False

    @property
    def rules(self) -> Holdem | ShortDeck:
        if self.game == Holdem.name:
            return Holdem(small_blind=0, big_blind=self.stake)
        return ShortDeck(ante=self.stake, trips_beat_straight=self.trips_beat_straight)

    @property
    def holdings(self) -> list[str]:
        """As in the calculator, a range that is left empty has every hand."""
        return [" ".join(text.split()) or "random" for text in self.ranges]

    @property
    def command(self) -> str:
        rules = [f"{'big_blind' if self.game == Holdem.name else 'ante'}={self.stake}"]
        rules += ["trips_beat_straight=true"] * self.rules.ranking.trips_beat_straight
        names = "board", "pot", "stack", "bets", "raises"
        flags = [f"--{name}={getattr(self, name)}" for name in names]
        flags += [f"--rule={rule}" for rule in rules]
        return shlex.join(["mudan", "solve", self.game, *self.holdings, *flags])


class OpenedSpot(Struct, frozen=True):
    spot: SolverSpot
    player: int
    """The player whose hand it was: 0 acts first."""
    cards: tuple[Card, ...]
    line: tuple[Action, ...]
    """The moves from the start of the street to the decision."""


def spot_at(view: View, action: Action, effort: float = 1) -> OpenedSpot:
    """The street of a decision, with the ranges that the strong player tracks to its start.

    Its tree has every bet and raise that was made on the street, up to the player's own `action`.
    """
    from mudan.bots.poker.strong.tracking import decision

    game = view.game
    if not isinstance(game, Holdem | ShortDeck) or not view.board or view.seat is None:
        raise MudanError("not_for_the_solver")
    start = max(n for n, event in enumerate(view.events) if isinstance(event, BoardDealt)) + 1
    moves = [move for event in view.events[start:] if (move := move_of(event))]
    if len(view.in_hand) != 2 or any(seat not in view.in_hand for seat, _ in moves):
        raise MudanError("not_for_the_solver")
    # Tracking reads public events only, so it can be asked from the first player's seat.
    ranges = decision(
        replace(view, seat=view.in_hand[0], events=view.events[:start]), effort
    ).ranges
    first, second = (
        _as_text(view, ranges[seat].tolist(), view.known[seat]) for seat in view.in_hand
    )
    pot = view.pot - sum(view.bets)
    stack = min(view.stacks[seat] + view.bets[seat] for seat in view.in_hand)
    # The solver knows only the shorter stack, so a bigger bet is an all-in for that much.
    played = [
        Raise(min(each.to, stack)) if isinstance(each, Raise) else each
        for each in [*[made for _, made in moves], action][: _LONGEST_LINE + 1]
    ]
    totals = sorted({each.to for each in played if isinstance(each, Raise)})
    made = [
        _ALL_IN if to == stack else _percent(to - before, pot + 2 * before)
        for before, to in pairwise([0, *totals])
    ]
    street, bets, raises = _USUAL_SIZES[len(view.board)]
    spot = SolverSpot(
        game="holdem" if isinstance(game, Holdem) else "short-deck",
        ranges=(first, second),
        board="".join(view.board),
        pot=pot,
        stack=stack,
        stake=game.stake,
        bets=_sizes(bets, made[:1], street),
        raises=_sizes(raises, made[1:], street),
        trips_beat_straight=game.ranking.trips_beat_straight,
    )
    return OpenedSpot(spot, view.in_hand.index(view.seat), view.cards, tuple(played[:-1]))


def _percent(bet: int, pot: int) -> float:
    """With the fewest digits from which the solver gets that very bet."""
    shares = (round(100 * bet / pot, places) for places in range(16))
    return next(share for share in shares if abs(share * pot / 100 - bet) < 0.49)


def _sizes(usual: Sequence[float], made: Sequence[float], street: str) -> str:
    """On this street, each size that was made takes the place of the nearest usual share."""
    shares = [size for size in usual if size != _ALL_IN]
    replaced = {
        min(shares, key=lambda size: abs(size - real))
        for real in made
        if shares and real != _ALL_IN
    }
    later, here = (
        ",".join("all-in" if size == _ALL_IN else f"{size:.10g}%" for size in sorted(sizes))
        for sizes in (usual, {*usual} - replaced | {*made})
    )
    return here if here == later or street == "river" else f"{later},{street}={here}"


def _as_text(view: View, weights: list[float], own: tuple[Card, ...]) -> str:
    """The player's own hand is kept however unlikely it was, since they will look for it."""
    most = max(weights)
    cells: dict[str, dict[str, float]] = defaultdict(dict)
    for (low, high), weight in zip(combinations(view.game.ranking.deck, 2), weights, strict=True):
        if low not in view.board and high not in view.board:
            share = max(weight / most, _LEAST_WEIGHT * ({low, high} == set(own)))
            cells[cell_of((low, high))][high + low] = share * (share >= _LEAST_WEIGHT)
    terms: dict[str, float] = {}
    for name, hands in reversed(cells.items()):
        shares = hands.values()
        is_even = min(shares) > 0 and max(shares) - min(shares) < _ALIKE
        terms |= {name: sum(shares) / len(shares)} if is_even else hands
    return ",".join(
        name + f":{share:.2f}" * (share < 0.995) for name, share in terms.items() if share
    )
