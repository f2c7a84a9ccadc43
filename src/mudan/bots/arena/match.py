"""Duplicate deals: every deal is played once from each seat, so the luck of the cards cancels."""

import contextlib
import sys
from random import Random

import msgspec

from mudan.bots.arena.entrants import cause, enter
from mudan.bots.players import Bot, fallback
from mudan.errors import MudanError
from mudan.games import Game, Hand
from mudan.history import History
from mudan.history.files import entry

# Players are made afresh for each batch, so a result does not depend on who ran which batch.
BATCH_DEALS = 50


class Match(msgspec.Struct, frozen=True, kw_only=True):
    game: Game
    players: tuple[str, ...]
    """Copies of the last fill any spare seats, and share its score."""
    seats: int
    deals: int
    stack: int
    """In stakes, at the start of every hand."""
    seed: int

    def __post_init__(self) -> None:
        named, most = len(self.players), self.game.most_players
        if not (named and max(named, 2) <= self.seats <= most):
            raise MudanError("arena_seats", most=most, players=named, seats=self.seats)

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
    faults: list[tuple[int, str]] = []
    """The player and the cause, each time that one raised an error or acted illegally."""
    histories: list[str] = []
    """Each hand as a table of a `.phhs` file, if they were asked for."""


def play_batch(match: Match, first: int, record: bool) -> Batch:
    # A user's bot may print, and standard output is for the report.
    with contextlib.redirect_stdout(sys.stderr):
        lineup, names, batch = match.lineup, match.names, Batch()
        seeds = Random(f"players {match.seed} {first}")
        bots = [enter(match.players[p], match.game, seeds.getrandbits(32)) for p in lineup]
        stacks = [match.stack * match.game.stake] * match.seats
        for deal in range(first, min(first + BATCH_DEALS, match.deals)):
            shuffle = Random(f"deal {match.seed} {deal}").getrandbits(63)
            winnings = [0] * len(match.players)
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
            batch.winnings.append(winnings)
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
