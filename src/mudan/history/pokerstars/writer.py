"""From a history to PokerStars text."""

from collections.abc import Iterable, Iterator
from typing import Any

from mudan.cards import UNKNOWN, Card
from mudan.errors import MudanError
from mudan.games import Holdem, ShortDeck, Zhajinhua
from mudan.games import events as ev
from mudan.history.amounts import written
from mudan.history.pokerstars import wording
from mudan.history.pokerstars.blinds import Posting, posts_of
from mudan.history.pokerstars.transcript import OUR_NOTE
from mudan.history.record import History, began, events_after_rake, final_chips, winnings
from mudan.history.stakes import have_same_effect, spell_posts

_POSTS = {
    "ante": "the ante",
    "dead": "the ante",
    "small_blind": "small blind",
    "big_blind": "big blind",
    "late_blind": "big blind",
    "button_blind": "button blind",
    "straddle": "straddle",
}
_FOLDED = ("before Flop", "on the Flop", "on the Turn", "on the River")


def write_hand(history: History, number: int) -> str:
    """`number` serves as the hand's own if it has none."""
    if isinstance(history.game, Zhajinhua):
        raise MudanError("zhajinhua_not_in_pokerstars")
    if final_chips(history) is None or UNKNOWN in history.board:
        raise MudanError("no_result_to_write")
    return "\n".join(_Writer(history, history.game).lines(number)) + "\n"


def _bracketed(cards: Iterable[Card]) -> str:
    return f"[{' '.join(card for card in cards if card is not UNKNOWN)}]"


class _Writer:
    def __init__(self, history: History, game: Holdem | ShortDeck) -> None:
        self._history, self._game = history, game
        self._names = wording.safe_names(history.players)
        self._sign = wording.currency_sign(history.fields)
        self._cards, self._board = history.cards, history.board
        self._won = winnings(history.events, len(self._names))
        self._rake = history.rake or (0,) * len(self._names)
        self._postings = self._read_postings()
        self._dealt_to = self._announced()
        self._fates: dict[int, str] = {}
        self._shown: set[int] = set()

    def lines(self, number: int) -> Iterator[str]:
        history, names = self._history, self._names
        stacks, numbers = began(history).stacks, wording.seat_numbers(history)
        order = sorted(range(len(names)), key=numbers.__getitem__)
        yield from wording.heading(history, self._game, number, self._money)
        for seat in order:
            yield f"Seat {numbers[seat]}: {names[seat]} ({self._money(stacks[seat])} in chips)"
        left = list(stacks)
        for seat, what, chips in self._postings:
            left[seat] -= chips
            yield self._deed(seat, f"posts {what} {self._money(chips)}", all_in=not left[seat])
        yield "*** HOLE CARDS ***"
        for seat in self._dealt_to:
            yield f"Dealt to {names[seat]} {_bracketed(self._cards[seat])}"
        yield from self._betting()
        pots = self._payouts()
        yield from self._showdown(pots)
        yield from self._totals(pots)
        for seat in order:
            yield f"Seat {numbers[seat]}: {names[seat]}{self._roles(seat)} {self._fate(seat)}"
        if note := self._note():
            yield OUR_NOTE + " ".join(f"{name}={value}" for name, value in note.items())

    def _money(self, chips: int) -> str:
        return self._sign + written(chips, self._history.places)

    def _deed(self, seat: int, words: str, all_in: bool = False) -> str:
        return f"{self._names[seat]}: {words}{' and is all-in' * all_in}"

    def _announced(self) -> list[int]:
        """Whose cards go in a "Dealt to" line. A tracker takes that player for its user."""
        history = self._history
        known = [seat for seat, cards in enumerate(self._cards) if UNKNOWN not in cards]
        if history.hero is not None:
            return [seat for seat in known if seat == history.hero]
        if len(known) == len(self._cards):
            return known
        shown = {event.seat for event in history.events if type(event) is ev.Showed}
        return [seat for seat in known if seat not in shown]

    def _read_postings(self) -> list[Posting]:
        posted = [event for event in self._history.events if type(event) is ev.Posted]
        late = {event.seat for event in posted if event.kind == "late_blind"}
        missed = {e.seat: e for e in posted if e.kind == "dead" and e.seat in late}
        return [
            Posting(event.seat, "small & big blinds", missed[event.seat].amount + event.amount)
            if event.kind == "late_blind" and event.seat in missed
            else Posting(event.seat, _POSTS[event.kind], event.amount)
            for event in posted
            if event is not missed.get(event.seat)
        ]

    def _betting(self) -> Iterator[str]:
        board: tuple[Card, ...] = ()
        bets = [0] * len(self._names)
        invested = set()
        for event in self._history.events:
            match event:
                case ev.Posted(seat, kind, amount) if kind not in ("ante", "dead"):
                    bets[seat] += amount
                    invested.add(seat)
                case ev.Folded(seat):
                    street = _FOLDED[max(0, len(board) - 2)]
                    idle = not board and seat not in invested
                    self._fates[seat] = f"folded {street}" + " (didn't bet)" * idle
                    is_news = seat not in self._dealt_to and set(self._cards[seat]) != {UNKNOWN}
                    yield self._deed(seat, "folds" + f" {_bracketed(self._cards[seat])}" * is_news)
                case ev.Checked(seat):
                    yield self._deed(seat, "checks")
                case ev.Called(seat, amount, all_in):
                    bets[seat] += amount
                    invested.add(seat)
                    yield self._deed(seat, f"calls {self._money(amount)}", all_in)
                case ev.Raised(seat, to, _, all_in, is_bet):
                    words = "bets" if is_bet else f"raises {self._money(to - max(bets))} to"
                    bets[seat] = to
                    invested.add(seat)
                    yield self._deed(seat, f"{words} {self._money(to)}", all_in)
                case ev.Returned(seat, amount):
                    yield f"Uncalled bet ({self._money(amount)}) returned to {self._names[seat]}"
                case ev.BoardDealt(street, cards):
                    earlier = f"{_bracketed(board)} " if board else ""
                    yield f"*** {street.upper()} *** {earlier}{_bracketed(cards)}"
                    board += cards
                    bets = [0] * len(bets)

    def _payouts(self) -> dict[int, dict[int, int]]:
        """By pot and seat, what was paid."""
        pots: dict[int, dict[int, int]] = {}
        for event in events_after_rake(self._history):
            if type(event) is ev.Won:
                pots.setdefault(event.pot, {})[event.seat] = event.amount
        return pots

    def _showdown(self, pots: dict[int, dict[int, int]]) -> Iterator[str]:
        late: list[str] = []
        is_over = False
        for event in self._history.events:
            match event:
                case ev.ShowdownBegan():
                    yield "*** SHOW DOWN ***"
                case ev.Ended():
                    is_over = True
                case ev.Showed(seat, cards) if UNKNOWN not in cards:
                    line = self._deed(seat, f"shows {_bracketed(cards)} ({self._hand(seat)})")
                    if is_over:
                        late.append(line)
                    else:
                        self._shown.add(seat)
                        yield line
                case ev.Mucked(seat):
                    yield self._deed(seat, "mucks hand")
        for pot in sorted(pots, reverse=True):
            source = _pot_name(pot, len(pots)).lower()
            for seat, chips in pots[pot].items():
                yield f"{self._names[seat]} collected {self._money(chips)} from {source}"
        yield from late

    def _hand(self, seat: int) -> str:
        return wording.describe(self._game.ranking.value_of(self._cards[seat] + self._board))

    def _totals(self, pots: dict[int, dict[int, int]]) -> Iterator[str]:
        yield "*** SUMMARY ***"
        parts = "".join(
            f" {_pot_name(pot, len(pots))} {self._money(sum(shares.values()))}."
            for pot, shares in pots.items()
            if len(pots) > 1
        )
        total, rake = self._money(sum(self._won)), self._money(sum(self._rake))
        yield f"Total pot {total}{parts} | Rake {rake}"
        if self._board:
            yield f"Board {_bracketed(self._board)}"

    def _roles(self, seat: int) -> str:
        roles = [
            post.kind.replace("_", " ")
            for post in began(self._history).posts
            if post.seat == seat and post.kind in ("small_blind", "big_blind", "button_blind")
        ]
        if seat == len(self._names) - 1 and "button blind" not in roles:
            roles.insert(0, "button")
        return "".join(f" ({role})" for role in roles)

    def _fate(self, seat: int) -> str:
        cards, paid = self._cards[seat], self._money(self._won[seat] - self._rake[seat])
        if seat in self._shown:
            result = f"won ({paid})" if self._won[seat] else "lost"
            return f"showed {_bracketed(cards)} and {result} with {self._hand(seat)}"
        if self._won[seat]:
            return f"collected ({paid})"
        return self._fates.get(seat, "mucked" + f" {_bracketed(cards)}" * (set(cards) != {UNKNOWN}))

    def _note(self) -> dict[str, Any]:
        """What the site's own lines would leave a reader to get wrong."""
        game, start, places = self._game, began(self._history), self._history.places
        note = {name: str(value).lower() for name, value in game.house_rules.items()}
        if game.least_bet != game.full_blind:
            note["min_bet"] = str(game.least_bet)
        small, ante = (game.small_blind, 0) if isinstance(game, Holdem) else (0, game.ante)
        stakes = small, game.full_blind, ante, isinstance(game, ShortDeck)
        as_read = posts_of(self._postings, start.stacks, *stakes)
        if not have_same_effect(start.posts, as_read, start.stacks):
            note["posts"] = spell_posts(start.posts)
        # Money is read in cents, which would share a pot more finely, and rescale the above.
        is_shared = any(len(shares) > 1 for shares in self._payouts().values())
        if places > 2 or (self._sign and places < 2 and (note or is_shared)):
            note["places"] = str(places)
        return note


def _pot_name(pot: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    return "Main pot" if pot == 0 else "Side pot" if pots == 2 else f"Side pot-{pot}"
