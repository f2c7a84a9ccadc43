"""Gathers a history's cards, wherever it gives them, into the deck that deals them."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter

from mudan.cards import DECK, SHORT_DECK, UNKNOWN, Card
from mudan.errors import MudanError
from mudan.games import Game, Zhajinhua
from mudan.games.dealing import lay_out
from mudan.history.script import Step, Verb

_STREET_SIZES = {0: 3, 3: 1, 4: 1}  # by the cards already out


_CARDS_OF = {"holdem": frozenset(DECK), "short-deck": frozenset(SHORT_DECK)}
_NO_BOARD = (UNKNOWN,) * 5
_HOLE, _BOARD, _SHOW = Verb.HOLE, Verb.BOARD, Verb.SHOW


def plain_deck(steps: Sequence[Step], game: Game, players: int) -> tuple[Card, ...] | None:
    """The deck of the usual poker hand, which deals whole hands in order and shows nothing new.

    None for any other, and for a fault: `Deck` is slower, but finds the step.
    """
    if len(steps) < players or type(game) is Zhajinhua:
        return None
    cards: tuple[Card, ...] = ()
    for seat in range(players):
        step = steps[seat]
        if step.verb is not _HOLE or step.seat != seat or len(step.cards) != 2:
            return None
        cards += step.cards
    for step in steps[players:]:
        if not step.cards:
            continue
        if step.verb is _BOARD and len(step.cards) == _STREET_SIZES.get(len(cards) - 2 * players):
            cards += step.cards
        elif step.verb is not _SHOW or step.cards != steps[step.seat].cards:
            return None
    known = _CARDS_OF[game.name].intersection(cards)
    if len(known) != len(cards) and len(known) != len(cards) - cards.count(UNKNOWN):
        return None
    return _arranger(players)(cards + _NO_BOARD)


@cache
def _arranger(players: int) -> Callable[[tuple[Card, ...]], tuple[Card, ...]]:
    """`lay_out` in one call, for the hands and the board end to end, and then unknown cards."""
    hands = [DECK[2 * seat : 2 * seat + 2] for seat in range(players)]
    deck = lay_out(hands, DECK[2 * players : 2 * players + 5])
    return itemgetter(*[card.number for card in deck])


class Deck:
    def __init__(self, game: Game, players: int) -> None:
        self._each = game.hole_cards
        self._lowest = game.ranking.deck[0]
        self._hands: list[tuple[Card, ...]] = [(UNKNOWN,) * self._each] * players
        self._dealt = [0] * players
        self._board: tuple[Card, ...] = ()
        self._reruns: list[tuple[Card, ...]] = []
        self._seen: set[Card] = set()

    def laid_out(self) -> tuple[Card, ...]:
        return tuple(lay_out(self._hands, self._board, self._reruns))

    def note(self, step: Step, following: Step | None) -> None:
        """Take in a step's cards. One that is refused changes nothing."""
        cards, seat = step.cards, step.seat
        # A deal may be written card by card, so long as it goes on.
        goes_on = following is not None and following.verb is step.verb
        if step.verb is Verb.BOARD:
            self._add_to_board(cards, goes_on)
        elif step.verb is Verb.HOLE:
            dealt = self._dealt[seat] + len(cards)
            if dealt > self._each or (dealt < self._each and not goes_on):
                raise MudanError("wrong_hole_cards", count=dealt, each=self._each)
            self._claim(cards)
            if len(cards) == self._each:
                self._hands[seat] = cards
            else:
                hand = self._hands[seat]
                self._hands[seat] = hand[: self._dealt[seat]] + cards + hand[dealt:]
            self._dealt[seat] = dealt
        elif len(cards) > self._each or (step.verb is Verb.SHOW and len(cards) < self._each):
            raise MudanError("wrong_hole_cards", count=len(cards), each=self._each)
        else:
            self._learn(seat, cards)

    def add_run(self, board: tuple[Card, ...]) -> None:
        """Take in a later run's whole board, which begins as the first does until they part."""
        if len(board) != 5 or len(self._board) != 5:
            raise MudanError("runs_not_allowed")
        has_parted = False
        for out, size in _STREET_SIZES.items():
            street = board[out : out + size]
            if has_parted := has_parted or street != self._board[out : out + size]:
                self._claim(street)
                self._reruns.append(street)

    def add_rabbit(self, cards: tuple[Card, ...]) -> None:
        """Take in the rest of a board that the hand did not reach."""
        if not cards or len(self._board) + len(cards) != 5:
            raise MudanError("no_rabbit")
        self._claim(cards)
        self._board += cards

    def _add_to_board(self, cards: tuple[Card, ...], goes_on: bool) -> None:
        out = len(self._board)
        if self._each == 3:
            raise MudanError("zhajinhua_has_no_board")
        if out == 5:
            raise MudanError("board_not_due")
        due = _STREET_SIZES.get(out, 3 - out)
        if len(cards) > due or (len(cards) < due and not goes_on):
            raise MudanError("wrong_board_cards", count=len(cards), due=due)
        self._claim(cards)
        self._board += cards

    def _learn(self, seat: int, cards: tuple[Card, ...]) -> None:
        hand = self._hands[seat]
        news = [card for card in cards if card is not UNKNOWN and card not in hand]
        if len(news) > hand.count(UNKNOWN):
            raise MudanError("cards_differ", shown="".join(cards), dealt="".join(hand))
        self._claim(tuple(news))
        self._hands[seat] = tuple([news.pop(0) if c is UNKNOWN and news else c for c in hand])

    def _claim(self, cards: tuple[Card, ...]) -> None:
        for card in cards:
            if card is UNKNOWN:
                continue
            if card in self._seen:
                raise MudanError("duplicate_card", card=card.value)
            if card.number < self._lowest.number:
                raise MudanError("card_not_in_deck", card=card.value, lowest=self._lowest[0])
            self._seen.add(card)
