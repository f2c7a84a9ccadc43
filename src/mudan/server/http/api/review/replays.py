"""A hand as Review sends it. Every card in it has passed through `History.seen_by`."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from mudan.cards import UNKNOWN, Card
from mudan.errors import MudanError
from mudan.games import GameName
from mudan.games import events as ev
from mudan.history import History, dumps
from mudan.history.figures import final_pot
from mudan.history.files import Format, entry
from mudan.history.record import began, events_for_watching, final_chips, winnings
from mudan.history.story import adjustment_lines
from mudan.room import DealtIn, Snapshot, retell
from mudan.room.protocol.messages import Name
from mudan.store.hands.own import seen
from mudan.store.hands.review import Stored
from mudan.text import Phrase


class Glance(Struct, frozen=True):
    """A hand's line in a list. Amounts are in chips of `places` decimal places."""

    game: GameName
    places: int
    cards: tuple[Card, ...]
    board: tuple[Card, ...]
    pot: int
    net: int | None
    winners: tuple[Name, ...]


class Replay(Struct, frozen=True):
    snapshot: Snapshot
    """Its `hand` runs to the end."""
    places: int
    rake: int
    seat: int | None
    """Whose view this is."""
    phh: str
    pokerstars: str | None
    """None where that format cannot hold the hand."""
    notes: list[Phrase]
    """What the table cannot show: money that moved outside the pot, and unknown stacks."""


def glance(history: History, names: Sequence[Name]) -> Glance:
    seat, final = history.hero, final_chips(history)
    won = winnings(history.events, len(names))
    return Glance(
        game=history.game.name,
        places=history.places,
        cards=() if seat is None else history.cards[seat],
        board=history.board,
        pot=final_pot(history.events),
        net=None if seat is None or not final else final[seat] - began(history).stacks[seat],
        winners=tuple(name for name, chips in zip(names, won, strict=True) if chips),
    )


def replay(
    history: History,
    seat: int | None,
    seats: Sequence[DealtIn],
    chairs: int,
    *,
    number: int = 1,
    face_up: bool = False,
) -> Replay:
    """With `face_up`, all the cards that the history gives lie open from the deal."""
    events = ev.visible(events_for_watching(history), seat)
    if face_up:
        dealt = next(n for n, event in enumerate(events) if isinstance(event, ev.DealtFaceDown))
        events[dealt + 1 : dealt + 1] = [
            ev.Saw(other, cards, None)
            for other, cards in enumerate(history.cards)
            if other != seat and UNKNOWN not in cards
        ]
    stars = None
    with suppress(MudanError):
        stars = dumps(history, "pokerstars")
    snapshot = retell(history.game, seats, events, seat, chairs, number)
    return Replay(
        snapshot, history.places, sum(history.rake), seat, dumps(history), stars, _notes(history)
    )


def _notes(history: History) -> list[Phrase]:
    notes = [Phrase("review.stacks_unknown")] if None in history.behind else []
    return notes + adjustment_lines(history)


def export(
    found: Sequence[Stored],
    player: str,
    lang: str,
    format: Format,
    first: int,
    currency: str | None = None,
) -> bytes:
    """Some hands of a long file. `first` is the number in that file of the first of them."""
    hands = (seen(stored, player, lang)[0] for stored in found)
    return "".join(entry(hand, format, n, currency) for n, hand in enumerate(hands, first)).encode()
