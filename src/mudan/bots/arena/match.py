"""Duplicate deals: every deal is played once from each seat, so the luck of the cards cancels."""

import contextlib
import sys
from random import Random

import msgspec

from mudan.bots.arena.entrants import ROTE, cause, enter
from mudan.bots.arena.luck import expected_payoffs
from mudan.bots.arena.rote_search import TRIES, Rehearsal, search
from mudan.bots.arena.rotes import Rote
from mudan.bots.players import Bot, checked_effort, fallback
from mudan.errors import MudanError
from mudan.games import Game, Hand
from mudan.history import History
from mudan.history.files import entry

# Players are made afresh for each batch, so a result does not depend on who ran which batch.
BATCH_DEALS = 50
# The search for a rote keeps its deals in memory.
MOST_SEARCH_DEALS = 10_000


class Match(msgspec.Struct, frozen=True, kw_only=True):
    game: Game
    players: tuple[str, ...]
    """Copies of the last fill any spare seats, and share its score."""
    seats: int
    deals: int
    stack: int
    """In stakes, at the start of every hand."""
    seed: int
    effort: float = 1
    rote: Rote | None = None

    def __post_init__(self) -> None:
        checked_effort(self.effort)
        named, most = len(self.players), self.game.most_players
        if not (named and max(named, 2) <= self.seats <= most):
            raise MudanError("arena_seats", most=most, players=named, seats=self.seats)

    def entrant(self, name: str, seed: int) -> Bot:
        if name == ROTE and self.rote:
            return self.rote
        return enter(name, self.game, seed, self.effort, self.players)

    def with_best_rote(self) -> "Match":
        """Searches against the last other player, on as many deals as the match, but other ones."""
        others = [name for name in self.players if name != ROTE]
        if ROTE not in self.players or not others:
            return self
        stacks, deals = [self.stack * self.game.stake] * self.seats, self.deals
        with contextlib.redirect_stdout(sys.stderr):
            target = self.entrant(others[-1], self.seed)
            hands = Rehearsal(self.game, stacks, target, min(deals, MOST_SEARCH_DEALS), self.seed)
            return msgspec.structs.replace(self, rote=search(hands.score, TRIES, Random(self.seed)))

    @property
    def lineup(self) -> list[int]:
        """Clockwise, the place in `players` of each seat's player."""
        return [min(place, len(self.players) - 1) for place in range(self.seats)]

    @property
    def names(self) -> list[str]:
        """Clockwise, a different name for each seat's player."""
        return [f"{self.players[p]} {place}" for place, p in enumerate(self.lineup, 1)]

    @property
    def batches(self) -> range:
        """The first deal of each."""
        return range(0, self.deals, BATCH_DEALS)


class Batch(msgspec.Struct):
    winnings: list[list[int]] = []
    """By deal and player, the chips won over all of the deal's hands."""
    expected: list[list[float]] = []
    """The same, with each all-in pot paid at the players' equity."""
    faults: list[tuple[int, str]] = []
    """The player and the cause, each time that one raised an error or acted illegally."""
    histories: list[str] = []
    """Each hand as a table of a `.phhs` file, if they were asked for."""


def play_batch(match: Match, first: int, record: bool) -> Batch:
    # A user's bot may print, and standard output is for the report.
    with contextlib.redirect_stdout(sys.stderr):
        lineup, names, batch = match.lineup, match.names, Batch()
        seeds = Random(f"players {match.seed} {first}")
        bots = [match.entrant(match.players[p], seeds.getrandbits(32)) for p in lineup]
        stacks = [match.stack * match.game.stake] * match.seats
        for deal in range(first, min(first + BATCH_DEALS, match.deals)):
            shuffle = Random(f"deal {match.seed} {deal}").getrandbits(63)
            winnings = [0] * len(match.players)
            expected = [0.0] * len(match.players)
            for turn in range(match.seats):
                seated = lineup[turn:] + lineup[:turn]
                hand = match.game.deal(stacks, seed=shuffle)
                faults = play_hand(hand, bots[turn:] + bots[:turn])
                batch.faults += [(seated[seat], why) for seat, why in faults]
                if record:
                    history = History.from_hand(hand, names[turn:] + names[:turn])
                    batch.histories.append(entry(history, "phh", deal * match.seats + turn + 1))
                for player, payoff in zip(seated, hand.payoffs, strict=True):
                    winnings[player] += payoff
                for player, share in zip(seated, expected_payoffs(hand, shuffle), strict=True):
                    expected[player] += share
            batch.winnings.append(winnings)
            batch.expected.append(expected)
        return batch


def play_hand(hand: Hand, bots: list[Bot]) -> list[tuple[int, str]]:
    """Plays to the end. A bot that fails checks or folds; its seat and the cause are returned."""
    faults = []
    while (seat := hand.to_act) is not None:
        view = hand.view(seat)
        try:
            hand.act(seat, bots[seat].choose(view))
        except (Exception, SystemExit) as error:
            faults.append((seat, cause(error)))
            hand.act(seat, fallback(view))
    return faults
