"""From a history to PokerStars text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from mudan.cards import UNKNOWN, Card
from mudan.errors import MudanError
from mudan.games import Holdem, ShortDeck, Zhajinhua
from mudan.games import events as ev
from mudan.history.amounts import written
from mudan.history.pokerstars import wording
from mudan.history.pokerstars.reader import OUR_NOTE
from mudan.history.record import (
    History,
    began,
    events_after_rake,
    final_chips,
    odd_chips,
    shared_board,
    winnings,
)
from mudan.history.stakes import have_same_effect, spell_adjustments, spell_home_game, spell_posts
from mudan.history.transcripts.blinds import Posting, posts_of
from mudan.history.transcripts.transcript import RUNS

_POSTS = {
    "ante": "ante",
    "dead": "ante",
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
    if final_chips(history) is None or any(UNKNOWN in board for board in history.boards):
        raise MudanError("no_result_to_write")
    if None in history.behind:
        raise MudanError("stacks_unknown")
    return "\n".join(_Writer(history, history.game).lines(number)) + "\n"


def _bracketed(cards: Iterable[Card]) -> str:
    return f"[{' '.join(card for card in cards if card is not UNKNOWN)}]"


class _Writer:
    def __init__(self, history: History, game: Holdem | ShortDeck) -> None:
        self._history, self._game = history, game
        self._names = wording.safe_names(history.players)
        self._sign = wording.currency_sign(history.fields)
        self._cards, self._boards = history.cards, history.boards
        self._behind = [chips or 0 for chips in history.behind or (0,) * len(self._names)]
        self._won = winnings(history.events, len(self._names))
        self._rake = history.rake or (0,) * len(self._names)
        self._postings = self._read_postings()
        self._dealt_to = self._announced()
        self._fates: dict[int, str] = {}
        self._shown: set[int] = set()
        self._cashed = self._cash_outs()

    def lines(self, number: int) -> Iterator[str]:
        history, names = self._history, self._names
        stacks, numbers = began(history).stacks, wording.seat_numbers(history)
        order = sorted(range(len(names)), key=numbers.__getitem__)
        yield from wording.heading(history, self._game, number, self._money)
        for seat in order:
            stack = self._money(stacks[seat] + self._behind[seat])
            yield f"Seat {numbers[seat]}: {names[seat]} ({stack} in chips)"
        left = list(stacks)
        for seat, what, chips in self._postings:
            left[seat] -= chips
            words = f"posts {'the ante' if what == 'ante' else what} {self._money(chips)}"
            yield self._deed(seat, words, all_in=not left[seat])
        yield "*** HOLE CARDS ***"
        for seat in self._dealt_to:
            yield f"Dealt to {names[seat]} {_bracketed(self._cards[seat])}"
        yield from self._betting()
        awards = [event for event in events_after_rake(history) if type(event) is ev.Won]
        yield from self._showdown(awards)
        yield from self._totals(awards)
        for seat in order:
            fate = self._fate(seat, awards)
            yield f"Seat {numbers[seat]}: {names[seat]}{self._roles(seat)} {fate}"
        if note := self._note():
            yield OUR_NOTE + " ".join(f"{name}={value}" for name, value in note.items())

    def _money(self, chips: int) -> str:
        return self._sign + written(chips, self._history.places)

    def _deed(self, seat: int, words: str, all_in: bool = False) -> str:
        ending = " and has reached the cap" if self._behind[seat] else " and is all-in"
        return f"{self._names[seat]}: {words}{ending * all_in}"

    def _run(self, run: int) -> str:
        return f"{RUNS[run].upper()} " if self._boards[1:] else ""

    def _cash_outs(self) -> dict[int, int]:
        """By seat, what the site paid in place of the pot, where its own line can say that."""
        cashed: dict[int, int] = {}
        for seat, kind, chips in self._history.adjustments:
            if kind == "cash_out":
                cashed[seat] = cashed.get(seat, self._won[seat] - self._rake[seat]) + chips
        return {seat: chips for seat, chips in cashed.items() if chips >= 0}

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
        shared = shared_board(self._history)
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
                    board = shared if len(board) == 5 else board
                    run = self._run(event.run) * (len(board) >= len(shared))
                    earlier = f"{_bracketed(board)} " if board else ""
                    yield f"*** {run}{street.upper()} *** {earlier}{_bracketed(cards)}"
                    board += cards
                    bets = [0] * len(bets)

    def _showdown(self, awards: Sequence[ev.Won]) -> Iterator[str]:
        late: list[str] = []
        is_over = False
        for event in self._history.events:
            match event:
                case ev.ShowdownBegan():
                    yield f"*** {self._run(0)}SHOW DOWN ***"
                case ev.Ended():
                    is_over = True
                case ev.Showed(seat, cards) if UNKNOWN not in cards:
                    if is_over:
                        late.append(self._shows(seat, 0))
                    else:
                        self._shown.add(seat)
                        yield self._shows(seat, 0)
                case ev.Mucked(seat):
                    yield self._deed(seat, "mucks hand")
        pots = len({award.pot for award in awards})
        for run in range(len(self._boards)):
            if run:
                yield f"*** {self._run(run)}SHOW DOWN ***"
                yield from (self._shows(seat, run) for seat in sorted(self._shown))
            for award in sorted(awards, key=lambda award: -award.pot):
                if award.run == run and award.seat not in self._cashed:
                    chips, source = self._money(award.amount), _pot_name(award.pot, pots).lower()
                    yield f"{self._names[award.seat]} collected {chips} from {source}"
        for seat, cashed in self._cashed.items():
            yield f"{self._names[seat]} cashed out the hand for {self._money(cashed)}"
        yield from late

    def _shows(self, seat: int, run: int) -> str:
        return self._deed(seat, f"shows {_bracketed(self._cards[seat])} ({self._hand(seat, run)})")

    def _hand(self, seat: int, run: int) -> str:
        return wording.describe(self._game.ranking.value_of(self._cards[seat] + self._boards[run]))

    def _totals(self, awards: Sequence[ev.Won]) -> Iterator[str]:
        yield "*** SUMMARY ***"
        pots = sorted({award.pot for award in awards})
        parts = "".join(
            f" {_pot_name(pot, len(pots))} "
            f"{self._money(sum(award.amount for award in awards if award.pot == pot))}."
            for pot in pots
            if len(pots) > 1
        )
        total, rake = self._money(sum(self._won)), self._money(sum(self._rake))
        yield f"Total pot {total}{parts} | Rake {rake}"
        if self._boards[1:]:
            yield f"Hand was run {'three times' if self._boards[2:] else 'twice'}"
        for run, board in enumerate(self._boards):
            if board:
                yield f"{self._run(run)}Board {_bracketed(board)}"

    def _roles(self, seat: int) -> str:
        roles = [
            post.kind.replace("_", " ")
            for post in began(self._history).posts
            if post.seat == seat and post.kind in ("small_blind", "big_blind", "button_blind")
        ]
        if seat == len(self._names) - 1 and "button blind" not in roles:
            roles.insert(0, "button")
        return "".join(f" ({role})" for role in roles)

    def _fate(self, seat: int, awards: Sequence[ev.Won]) -> str:
        cards, paid = self._cards[seat], self._money(self._won[seat] - self._rake[seat])
        if seat in self._shown:
            results = []
            for run in range(len(self._boards)):
                won = [award.amount for award in awards if (award.seat, award.run) == (seat, run)]
                result = f"won ({self._money(sum(won))})" if won else "lost"
                results.append(f"{result} with {self._hand(seat, run)}")
            cashed = "pot not awarded as player cashed out" if self._won[seat] else "cashed out"
            ending = f" ({cashed})" * (seat in self._cashed)
            return f"showed {_bracketed(cards)} and {', and '.join(results)}{ending}"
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
        note |= spell_home_game(self._history)
        unsaid = [
            adjustment
            for adjustment in self._history.adjustments
            if adjustment.kind != "cash_out" or adjustment.seat not in self._cashed
        ]
        if unsaid:
            note["adjustments"] = spell_adjustments(unsaid)
        # Money is read in cents, which would share a pot more finely, and rescale the above.
        is_shared = any(odd_chips(self._history.events, len(self._names)))
        if places > 2 or (self._sign and places < 2 and (note or is_shared)):
            note["places"] = str(places)
        return note


def _pot_name(pot: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    return "Main pot" if pot == 0 else "Side pot" if pots == 2 else f"Side pot-{pot}"
