"""Checks a spot, sets it up, and iterates until it is solved closely enough."""

import math
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from numbers import Real

from mudan.cards import Card, Cards, parse_cards
from mudan.errors import InvalidCards, InvalidRules, MudanError, quoted
from mudan.games import Game, Holdem, ShortDeck
from mudan.games.legal import is_whole
from mudan.jit.threads import thread_count
from mudan.odds.question import Holding, weights_of
from mudan.ranking import PokerRanking
from mudan.solver.betting import Betting, Sizes, State
from mudan.solver.boards import FULL_BOARD
from mudan.solver.hands import Ranges
from mudan.solver.node import Node
from mudan.solver.sizes import STREETS, GivenSizes, by_street
from mudan.solver.solution import Solution
from mudan.solver.subgame import Subgame

Progress = Callable[[int, float | None], object]
"""Told the iterations so far and the latest exploitability, if any. It may raise, to stop."""

USUAL_BETS, USUAL_RAISES = (0.5, 1), (1,)

_FLOP = 3
# Whole chips, and their sums, stay exact in a float.
_MOST_CHIPS = 10**15
_FIRST_CHECK = 30
# Exploitability seldom falls faster than this power of the iterations.
_DECAY = 2.5
_LEAST_TO_STALL = 2_000


def solve(
    game: Game,
    ranges: Iterable[Holding],
    board: Cards,
    pot: int,
    stack: int,
    bets: GivenSizes = USUAL_BETS,
    raises: GivenSizes = USUAL_RAISES,
    exploitability: float = 0.003,
    threads: int | None = None,
    *,
    progress: Progress | None = None,
) -> Solution:
    """Solves heads-up play from the start of the flop, turn or river.

    `ranges` has the first to act's and then the other's, in any form that `odds.equity` takes.
    Each player has `stack` chips behind. `bets` and `raises` are shares of the pot or "all-in",
    for every street or by its name. It stops once a best response gains `exploitability`, as a
    share of the pot, or less. The answer is the same with any number of `threads`.

    >>> from mudan import Holdem, solver
    >>> spot = solver.solve(
    ...     Holdem(), ["AA, 43s", "QQ"], board="Kd8h7c2s2d", pot=200, stack=200, bets=(1,)
    ... )
    >>> spot.exploitability < 0.005
    True
    """
    task = Task(game, ranges, board, pot, stack, bets, raises, exploitability, threads)
    return task.run(progress)


class Task:
    """A spot that is checked and laid out, so that its tree can be looked at before solving."""

    def __init__(
        self,
        game: Game,
        ranges: Iterable[Holding],
        board: Cards,
        pot: int,
        stack: int,
        bets: GivenSizes,
        raises: GivenSizes,
        exploitability: float,
        threads: int | None,
        most_bytes: int | None = None,
        *,
        bets_the_river: bool = True,
    ) -> None:
        if not isinstance(game, Holdem | ShortDeck):
            raise InvalidRules("solver_game")
        cards = parse_cards(board, deck=game.ranking.deck)
        if not _FLOP <= len(cards) <= FULL_BOARD:
            raise InvalidCards("solver_board_size", count=len(cards))
        held = _ranges(game.ranking, ranges, cards)
        start = State(_chips("pot", pot, 1), _chips("stack", stack, 0))
        streets = STREETS[len(cards) - _FLOP :]
        sizes: list[Sizes | None] = [
            *map(Sizes, by_street("bets", bets, streets), by_street("raises", raises, streets))
        ]
        if not bets_the_river and len(sizes) > 1:
            sizes[-1] = None
        self._pot, self._target = start.pot, _target(exploitability)
        self._threads = thread_count(threads)
        betting = Betting(start, sizes, game.least_bet)
        subgame = Subgame(held, betting, self._threads, most_bytes)
        self._cfr, self.bytes = subgame.cfr, subgame.bytes
        self.breadth = len(subgame.tree.nodes) * max(map(len, held.live))
        """The nodes on one run of the board, times the hands in the wider range."""
        self.exploitability: float | None = None
        """At the latest check, as a share of the pot."""
        if not self._cfr.deals:
            raise MudanError("ranges_clash")
        self.root = Node(game, subgame, cards)

    @property
    def iterations(self) -> int:
        return self._cfr.iterations

    def run(self, progress: Progress | None = None) -> Solution:
        with self._cfr.threads(self._threads):
            for done, latest in self.steps():
                if progress:
                    progress(done, latest)
            return self.solution()

    def steps(self, most_iterations: int = sys.maxsize) -> Iterator[tuple[int, float | None]]:
        """Solves a little at a time, and yields what `Progress` is told.

        A check costs most of an iteration, so each is put where the target should just be met.
        """
        cfr, target = self._cfr, self._target
        due, latest = min(_FIRST_CHECK, most_iterations), None
        best, best_at = math.inf, 0
        while True:
            cfr.iterate(min(due - cfr.iterations, cfr.brief))
            done = cfr.iterations
            if done == due:
                self.exploitability = latest = cfr.exploitability() / self._pot
                if latest < 0.8 * best:
                    best, best_at = latest, done
                # Rounding sets a floor, and a target below it would never be met.
                has_stalled = done > max(4 * best_at, _LEAST_TO_STALL)
                if latest <= target or has_stalled or done == most_iterations:
                    return
                growth = min(max((latest / target) ** (1 / _DECAY), 1.05), 2)
                due = min(max(math.ceil(done * growth), done + 2), most_iterations)
            yield done, latest

    def solution(self) -> Solution:
        """Once `steps` has run out."""
        value = 0.5 + self._cfr.value(0) / self._pot
        assert self.exploitability is not None
        return Solution(value, self.exploitability, self.iterations, self.root)


def _ranges(ranking: PokerRanking, given: Iterable[Holding], board: tuple[Card, ...]) -> Ranges:
    if isinstance(given, Set | Mapping):  # The order says who acts first.
        raise MudanError("not_a_list", name="ranges", value=quoted(given))
    both = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if len(both) != 2:
        raise MudanError("solver_range_count", count=len(both))
    weights = [weights_of(ranking, holding) for holding in both]
    ranges = Ranges(ranking, board, weights)
    for player, live in enumerate(ranges.live):
        if not len(live):
            code = "range_blocked" if weights[player].any() else "empty_range"
            raise MudanError(code, player=player + 1)
    return ranges


def _chips(name: str, value: int, least: int) -> int:
    if not is_whole(value) or not least <= value <= _MOST_CHIPS:
        raise MudanError("bad_chips", name=name, value=quoted(value), least=least, most=_MOST_CHIPS)
    return int(value)


def _target(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or value <= 0 or not value <= 1:
        raise MudanError("bad_exploitability", value=quoted(value))
    return float(value)
