"""A hand told line by line, in any of the catalogue's languages."""

from collections.abc import Iterable, Iterator
from typing import Any

from mudan.cards import UNKNOWN, Card
from mudan.games import Holdem, ShortDeck
from mudan.games import events as ev
from mudan.history.amounts import grouped
from mudan.history.errors import printable
from mudan.history.record import History, began, final_chips, shared_board
from mudan.text import Phrase, word


def story(history: History, lang: str = "en") -> str:
    """What happened in a hand, for people to read.

    >>> from mudan import history
    >>> print(history.story(next(history.read("hands.phhs"))).splitlines()[0])
    Texas Hold'em, blinds 50/100
    """
    return "\n".join(_Teller(history, lang).lines())


def adjustment_lines(history: History) -> list[Phrase]:
    """What moved outside the pot."""
    return [
        Phrase(
            f"history.adjustment.{kind}",
            {"name": printable(history.players[seat]), "net": _signed(chips, history.places)},
        )
        for seat, kind, chips in history.adjustments
    ]


class _Teller:
    def __init__(self, history: History, lang: str) -> None:
        self._history = history
        self._lang = lang
        self._names = [printable(name) for name in history.players]
        self._has_side_pots = any(type(e) is ev.Won and e.pot for e in history.events)
        self._has_runs = len(history.boards) > 1
        self._shared = len(shared_board(history))
        self._board_cards = 0
        self._blind = set() if history.game.has_board else set(range(len(history.players)))

    def lines(self) -> Iterator[str]:
        yield from self._opening()
        for event in self._history.events:
            if heading := self._heading(event):
                yield self._say(heading)
            elif line := self._deed(event):
                yield "  " + self._say(line)
        yield from self._result()

    def _say(self, phrase: Phrase) -> str:
        return word(Phrase(f"story.{phrase.key}", phrase.params), self._lang)

    def _chips(self, chips: int) -> str:
        return grouped(chips, self._history.places)

    def _stack(self, seat: int, in_play: int) -> str:
        behind = self._history.behind[seat] if self._history.behind else 0
        return "?" if behind is None else self._chips(in_play + behind)

    def _opening(self) -> Iterator[str]:
        history, game = self._history, self._history.game
        stakes = {"game": Phrase(f"game.{game.name}"), "ante": self._chips(game.ante)}
        if isinstance(game, Holdem):
            stakes |= {"small": self._chips(game.small_blind), "big": self._chips(game.big_blind)}
        elif isinstance(game, ShortDeck):
            stakes |= {"big": self._chips(game.full_blind)}
        yield self._say(Phrase(f"stakes.{game.name}", stakes))
        if game.house_rules:
            rules = [f"{name}={value}" for name, value in game.house_rules.items()]
            yield self._say(Phrase("house_rules", {"rules": rules}))
        for seat, stack in enumerate(began(history).stacks):
            name: object = self._names[seat]
            if seat == len(self._names) - 1:
                name = Phrase("story.button", {"name": name})
            params = {
                "name": name,
                "stack": self._stack(seat, stack),
                "cards": _faces(history.cards[seat]),
            }
            yield "  " + self._say(Phrase("seat", params))
        if game.has_board:
            yield self._say(
                Phrase("bomb_pot" if ev.is_bomb_pot(began(history).posts) else "preflop")
            )

    def _heading(self, event: ev.Event) -> Phrase | None:
        match event:
            case ev.BoardDealt(street, cards):
                self._board_cards += len(cards)
                dealt = Phrase(street, {"cards": _faces(cards)})
                return self._in_run(dealt, event.run) if self._board_cards > self._shared else dealt
            case ev.RoundBegan(number):
                return Phrase("round", {"round": number})
            case ev.ShowdownBegan(reason):
                return Phrase(f"showdown.{reason}")
        return None

    def _deed(self, event: ev.Event) -> Phrase | None:
        params: dict[str, Any] = {}
        match event:
            case ev.Posted(kind=kind):
                key = f"posts.{kind}"
            case ev.Looked(seat=seat):
                self._blind.discard(seat)
                key = "looked"
            case ev.Called(seat=seat) if seat in self._blind:
                key = "called_blind"
            case ev.Folded() | ev.Checked() | ev.Called() | ev.Mucked() | ev.Returned():
                key = type(event).__name__.lower()
            case ev.Raised(to=to, is_bet=is_bet):
                is_unit = not self._history.game.is_no_limit
                key = "raised_unit" if is_unit else "bet" if is_bet else "raised"
                params = {"to": self._chips(to)}
            case ev.Compared(other=other, loser=loser):
                key = "compared_open" if loser is None else "compared"
                params = {"other": self._names[other], "loser": self._names[loser or 0]}
            case ev.Challenged(won=won):
                key = {True: "challenged_won", False: "challenged_lost", None: "challenged"}[won]
            case ev.Showed(cards=cards, hand=hand) if set(cards) != {UNKNOWN}:
                key = "showed_hand" if hand else "showed"
                params = {"cards": _faces(cards), "hand": hand and hand.phrase}
            case ev.TripsBeaten(other=other):
                key, params = "trips_beaten", {"other": self._names[other]}
            case ev.BonusPaid(winner=winner):
                key, params = "bonus_paid", {"winner": self._names[winner]}
            case ev.RabbitHunted(cards=cards):
                key, params = "rabbit_hunted", {"cards": _faces(cards)}
            case ev.Won(pot=pot, hand=hand):
                key = "won_with" if hand else "won"
                which = "pot" if not self._has_side_pots else "side_pot" if pot else "main_pot"
                params = {"pot": Phrase(f"story.{which}", {"n": pot}), "hand": hand and hand.phrase}
            case _:
                return None
        params |= {
            "name": self._names[event.seat],
            "amount": self._chips(getattr(event, "amount", 0)),
        }
        if getattr(event, "all_in", False):
            is_capped = self._history.behind and self._history.behind[event.seat]
            return Phrase(
                "capped" if is_capped else "all_in", {"deed": Phrase(f"story.{key}", params)}
            )
        if type(event) is ev.Won:
            return self._in_run(Phrase(key, params), event.run)
        return Phrase(key, params)

    def _in_run(self, line: Phrase, run: int) -> Phrase:
        if not self._has_runs:
            return line
        return Phrase("run", {"n": run + 1, "line": Phrase(f"story.{line.key}", line.params)})

    def _result(self) -> Iterator[str]:
        history = self._history
        final = final_chips(history)
        if final is None:
            is_open = any(type(event) is ev.Ended for event in history.events)
            is_whole = not history.game.has_board or len(history.board) == 5
            yield self._say(Phrase("left_open" if is_open and is_whole else "stops_early"))
            return
        if rake := sum(history.rake):
            yield "  " + self._say(Phrase("rake", {"amount": self._chips(rake)}))
        yield from ("  " + word(line, self._lang) for line in adjustment_lines(history))
        yield self._say(Phrase("result"))
        for seat, (start, end) in enumerate(zip(began(history).stacks, final, strict=True)):
            params = {"name": self._names[seat], "stack": self._stack(seat, end)}
            yield "  " + self._say(
                Phrase("stack", params | {"net": _signed(end - start, history.places)})
            )


def _signed(chips: int, places: int) -> str:
    return "+" * (chips > 0) + grouped(chips, places)


def _faces(cards: Iterable[Card]) -> str:
    return " ".join(card.pretty for card in cards)
