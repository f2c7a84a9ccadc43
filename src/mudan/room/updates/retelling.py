"""A hand that is not being played at a table, or no longer is, as a table would tell it."""

from collections.abc import Iterable, Sequence

from mudan.games import Game, Hand, ViewEvent
from mudan.games import events as e
from mudan.room.hand.explaining import explain_compares, explain_showdown
from mudan.room.hand.story import Story, holding
from mudan.room.protocol.messages import (
    DealtIn,
    Name,
    NewHand,
    Player,
    Revealed,
    Room,
    Runs,
    Setup,
    Snapshot,
)
from mudan.room.settings import Settings
from mudan.text import Phrase


def retell(
    game: Game,
    seats: Sequence[DealtIn | Name],
    events: Iterable[ViewEvent],
    seat: int | None = None,
    chairs: int | None = None,
    number: int = 1,
) -> Snapshot:
    """A hand as a table would have sent it to `seat`, from the events that this seat saw."""
    dealt = tuple(
        who if isinstance(who, DealtIn) else DealtIn(place, f"p{place + 1}", who)
        for place, who in enumerate(seats)
    )
    story = Story(NewHand(number, game, dealt), {})
    stacks = (0,) * len(dealt)
    events = list(events)
    runs = 1 + max([event.run for event in events if isinstance(event, e.BoardDealt)], default=0)
    is_all_in = False
    for event in events:
        is_all_in |= isinstance(event, e.ShowdownBegan)
        if is_all_in and runs > 1 and isinstance(event, e.BurntFaceDown):
            story.told.append((Runs(runs), None))
            runs = 1
        story.add(event, seat if isinstance(event, e.Saw) else None, pace=1)
        if isinstance(event, e.Began):
            stacks = event.stacks
    players = tuple(
        Player(who.player, who.name, who.ai, who.chair, stack, stack, avatar=who.avatar)
        for who, stack in zip(dealt, stacks, strict=True)
    )
    settings = Settings(game=game, chairs=chairs or len(dealt), clock=None)
    return Snapshot(
        seq=0,
        you=None if seat is None else dealt[seat].player,
        setup=Setup("practice", None, settings, game.ranking.categories),
        room=Room("playing", players),
        hand=story.seen_by(seat),
    )


def revealed(played: Hand) -> Revealed:
    """Every hand of a finished deal, and why its winners won. For practice and lessons only."""
    game, view = played.game, played.view(None)
    cards = dict(enumerate(next(d for d in played.events if isinstance(d, e.Dealt)).cards))
    hands = [holding(game, seat, held, view.board) for seat, held in cards.items()]
    hands.sort(key=lambda hand: hand.value.strength if hand.value else 0, reverse=True)
    winners = dict.fromkeys(event.seat for event in view.events if isinstance(event, e.Won))
    exits = [x for x in view.events if isinstance(x, e.Folded | e.Compared | e.Challenged)]
    last_compare = [event for event in exits[-1:] if not isinstance(event, e.Folded)]
    verdicts = explain_showdown(game, view.events, cards)
    verdicts = verdicts or explain_compares(game, last_compare, cards)
    why = tuple(reason for verdict in verdicts for reason in verdict.why)
    return Revealed(tuple(hands), why or (Phrase("why.unopposed"),), tuple(winners))
