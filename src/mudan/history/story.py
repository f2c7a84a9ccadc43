"""A hand told line by line, in any of the catalogue's languages."""

from collections.abc import Iterable, Iterator
from typing import Any

from mudan.cards import UNKNOWN, Card
from mudan.games import Holdem, ShortDeck, Zhajinhua
from mudan.games import events as ev
from mudan.history.amounts import grouped
from mudan.history.errors import printable
from mudan.history.record import History, began, final_chips
from mudan.text import Phrase, word


def story(history: History, lang: str = "en") -> str:
    """What happened in a hand, for people to read."""
    return "\n".join(_Teller(history, lang).lines())


class _Teller:
    def __init__(self, history: History, lang: str) -> None:
        self._history = history
        self._lang = lang
        self._names = [printable(name) for name in history.players]
        self._has_side_pots = any(type(e) is ev.Won and e.pot for e in history.events)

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
                "stack": self._chips(stack),
                "cards": _faces(history.cards[seat]),
            }
            yield "  " + self._say(Phrase("seat", params))
        if not isinstance(game, Zhajinhua):
            yield self._say(Phrase("preflop"))

    def _heading(self, event: ev.Event) -> Phrase | None:
        match event:
            case ev.BoardDealt(street, cards):
                return Phrase(street, {"cards": _faces(cards)})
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
            case (
                ev.Folded() | ev.Checked() | ev.Called() | ev.Looked() | ev.Mucked() | ev.Returned()
            ):
                key = type(event).__name__.lower()
            case ev.Raised(to=to, is_bet=is_bet):
                is_unit = isinstance(self._history.game, Zhajinhua)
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
            return Phrase("all_in", {"deed": Phrase(f"story.{key}", params)})
        return Phrase(key, params)

    def _result(self) -> Iterator[str]:
        history = self._history
        final = final_chips(history)
        if final is None:
            is_open = any(type(event) is ev.Ended for event in history.events)
            is_whole = isinstance(history.game, Zhajinhua) or len(history.board) == 5
            yield self._say(Phrase("left_open" if is_open and is_whole else "stops_early"))
            return
        if rake := sum(history.rake):
            yield "  " + self._say(Phrase("rake", {"amount": self._chips(rake)}))
        yield self._say(Phrase("result"))
        for name, start, end in zip(self._names, began(history).stacks, final, strict=True):
            net = "+" * (end > start) + self._chips(end - start)
            yield "  " + self._say(
                Phrase("stack", {"name": name, "stack": self._chips(end), "net": net})
            )


def _faces(cards: Iterable[Card]) -> str:
    return " ".join(card.pretty for card in cards)
