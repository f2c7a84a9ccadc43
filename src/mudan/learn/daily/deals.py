"""One of the day's deals. Its deck and every AI player's dice follow from its secret."""

import hmac
import secrets
from collections.abc import Callable
from itertools import islice
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from mudan import bots
from mudan.bots.players import usual_stack
from mudan.bots.rivals import Rival
from mudan.games import Action, Fold, GameName, Hand, make_game
from mudan.room.people import cast
from mudan.text import Phrase

DEALS = 10
SEATS = 4
OPPONENTS: Final = "standard"
_FOLDS_KEPT = 4
"""One in so many of the deals that the strong AI player folds at once is used."""

Moves = tuple[tuple[int, Action], ...]


class DailyDeal(Struct, frozen=True):
    day: str
    game: GameName
    number: int
    """From 1."""
    secret: bytes
    par: int = 0
    """What the strong AI player won in the player's seat, in chips."""

    @property
    def seat(self) -> int:
        """The player's. They start on the button, which then moves round."""
        return -self.number % SEATS

    @property
    def opponents(self) -> dict[int, Phrase]:
        """By seat. The same rivals keep their chairs all day, so that they can be read."""
        names = islice(cast.names(OPPONENTS, f"{self.day} {self.game}"), SEATS - 1)
        return {(self.seat + chair) % SEATS: name for chair, name in enumerate(names, 1)}

    def replay(self, moves: Moves = ()) -> Hand:
        game = make_game(self.game)
        hand = game.deal([usual_stack(game) * game.stake] * SEATS, seed=self._seed("deck"))
        for move in moves:
            hand.act(*move)
        return hand

    def _seed(self, purpose: str) -> int:
        return int.from_bytes(hmac.digest(self.secret, purpose.encode(), "sha256"))

    def _choice(self, hand: Hand, seat: int) -> Action:
        """A seat's nth decision always has the same die, whatever the other seats have done."""
        made = sum(who == seat for who, _ in hand.actions)
        die, view = self._seed(f"dice {seat} {made}"), hand.view(seat)
        if seat != self.seat and (rival := cast.rival_named(self.opponents[seat])):
            return Rival(rival, OPPONENTS, die).choose(view)
        return bots.create("strong", die, effort=0).choose(view)

    def play_ai(self, hand: Hand, *, to_the_end: bool = False) -> Hand:
        """Plays until it is the player's turn, or else takes their turns as the strong player."""
        while (seat := hand.to_act) is not None and (to_the_end or seat != self.seat):
            hand.act(seat, self._choice(hand, seat))
        return hand

    def is_worth_playing(self) -> bool:
        """It goes by what the player sees at their first turn, so it hints at no hidden card."""
        if (hand := self.play_ai(self.replay())).is_over:
            return False
        return self._choice(hand, self.seat) != Fold() or self._seed("kept") % _FOLDS_KEPT == 0


def new_deal(
    day: str,
    game: GameName,
    number: int,
    random_bytes: Callable[[int], bytes] = secrets.token_bytes,
) -> DailyDeal:
    while True:
        deal = DailyDeal(day, game, number, random_bytes(32))
        if deal.is_worth_playing():
            par = deal.play_ai(deal.replay(), to_the_end=True).payoffs[deal.seat]
            return replace(deal, par=par)


def moves_after(deal: DailyDeal, moves: Moves, action: Action | None) -> Moves:
    """The player's action, if any, and the opponents' answers to it."""
    hand = deal.replay(moves)
    if action is not None:
        hand.act(deal.seat, action)
    return deal.play_ai(hand).actions
