"""Why a hand went as it did, worked out from no more than its viewer has seen."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from mudan.cards import UNKNOWN, Card
from mudan.games import Game, ViewEvent
from mudan.games import events as e
from mudan.ranking.verdict import explain
from mudan.room.protocol.messages import Explained
from mudan.text import Phrase

Cards = Mapping[int, tuple[Card, ...]]
"""By seat."""


def explain_compares(game: Game, events: Iterable[ViewEvent], known: Cards) -> list[Explained]:
    """One for each compare of which both hands are known, in their order."""
    pairs: list[tuple[int, int, bool]] = []
    for event in events:
        if type(event) is e.Compared and event.loser is not None:
            pairs.append((event.seat, event.other, event.loser == event.other))
        elif type(event) is e.Challenged and event.won is not None:
            pairs += [(event.seat, other, event.won) for other in event.opponents]
    explained = []
    for seat, other, won in pairs:
        verdict = _verdict(game, _complete(known, (seat, other), ()), challenger=seat)
        # A challenge to everyone is not lost to those whom the challenger beat.
        if verdict and verdict.winners == (seat if won else other,):
            explained.append(verdict)
    return explained


def explain_showdown(game: Game, events: Iterable[ViewEvent], known: Cards) -> list[Explained]:
    """For each run, one for the main pot and one for each side pot that other players won."""
    dealt: dict[int, tuple[Card, ...]] = {0: ()}
    pots: tuple[e.Pot, ...] = ()
    rivals: list[int] = []
    won: dict[tuple[int, int], list[int]] = {}
    for event in events:
        if type(event) is e.BoardDealt:
            dealt[event.run] = dealt.get(event.run, ()) + event.cards
        elif type(event) is e.Collected:
            pots = event.pots
        elif isinstance(event, e.Showed | e.Mucked) and not won:
            rivals.append(event.seat)
        elif type(event) is e.Won:
            won.setdefault((event.run, event.pot), []).append(event.seat)
    explained: list[Explained] = []
    for (run, pot), winners in won.items():
        seats = sorted(seat for seat in rivals if pot >= len(pots) or seat in pots[pot].seats)
        board = dealt[0][: len(dealt[0]) - len(dealt[run])] + dealt[run]
        verdict = _verdict(game, _complete(known, seats, board))
        is_new = all((told.run, told.winners) != (run, tuple(winners)) for told in explained)
        if verdict and verdict.winners == tuple(winners) and is_new:
            explained.append(replace(verdict, run=run))
    return explained


def _complete(known: Cards, seats: Iterable[int], board: tuple[Card, ...]) -> Cards:
    hands = {seat: known[seat] + board for seat in seats if seat in known}
    return {seat: cards for seat, cards in hands.items() if UNKNOWN not in cards}


def _verdict(game: Game, hands: Cards, challenger: int | None = None) -> Explained | None:
    if len(hands) < 2:
        return None
    winners = _winners(game, hands, challenger)
    why = explain(game.ranking, [game.ranking.value_of(cards) for cards in hands.values()])
    if challenger is not None and winners != _winners(game, hands, None):
        why += (Phrase("why.challenger"),)
    rule = None
    for name, value in game.house_rules.items():
        usual = replace(game, **{name: game.options()[name].default})
        if usual.ranking != game.ranking and _winners(usual, hands, challenger) != winners:
            rule, label = name, Phrase(f"option.{name}")
            if isinstance(value, str):
                label = Phrase(
                    "why.choice", {"rule": label, "choice": Phrase(f"option.{name}.{value}")}
                )
            why += (Phrase("why.house_rule", {"rule": label}),)
    return Explained(winners, tuple(seat for seat in hands if seat not in winners), why, rule)


def _winners(game: Game, hands: Cards, challenger: int | None) -> tuple[int, ...]:
    seats, ranking = list(hands), game.ranking
    best = [seats[i] for i in ranking.winners([ranking.value_of(c) for c in hands.values()])]
    return tuple(seat for seat in best if seat != challenger or len(best) == 1)
