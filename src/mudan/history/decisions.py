"""The points at which a player had to decide, each with only what that player then knew."""

from collections.abc import Iterator
from typing import NamedTuple

from mudan.games import Action, View, Zhajinhua
from mudan.games import events as ev
from mudan.games.dealing import lay_out
from mudan.history.record import History, began, loser_of, move_of


class Decision(NamedTuple):
    move: int
    """Its place, from 0, among all the hand's moves. Shows and mucks are not counted."""
    view: View
    action: Action


def decisions(history: History, seat: int) -> Iterator[Decision]:
    """Plays the hand again, on a deck that holds no card that `seat` never saw."""
    seen = history.seen_by(seat)
    start, deck = began(seen), lay_out(seen.cards, seen.board)
    loser = None
    if isinstance(seen.game, Zhajinhua):
        # The engine asks who lost only while it plays the compare in question.
        hand = seen.game.deal(start.stacks, deck=deck, losers=iter(lambda: loser, None))
    else:
        hand = seen.game.deal(start.stacks, deck=deck, posts=start.posts)
    moves = [
        (event, move)
        for event in seen.events
        if not isinstance(event, ev.Showed | ev.Mucked) and (move := move_of(event))
    ]
    for number, (event, (mover, action)) in enumerate(moves):
        if mover == seat == hand.to_act:
            yield Decision(number, hand.view(seat), action)
        if isinstance(event, ev.Compared | ev.Challenged):
            loser = loser_of(event)
        hand.act(mover, action)
