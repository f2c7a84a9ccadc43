"""The points at which a player had to decide, each with only what that player then knew."""

from collections.abc import Iterator
from typing import NamedTuple

from mudan.games import Action, Muck, Show, View, Zhajinhua
from mudan.games.dealing import lay_out
from mudan.history.record import History, began, hidden_losers


class Decision(NamedTuple):
    move: int
    """Its place, from 0, among all the hand's moves. Shows and mucks are not counted."""
    view: View
    action: Action


def decisions(history: History, seat: int) -> Iterator[Decision]:
    """Plays the hand again, on a deck that holds no card that `seat` never saw."""
    seen = history.seen_by(seat)
    start, deck = began(seen), lay_out(seen.cards, seen.board)
    if isinstance(seen.game, Zhajinhua):
        hand = seen.game.deal(start.stacks, deck=deck, losers=hidden_losers(seen))
    else:
        hand = seen.game.deal(start.stacks, deck=deck, posts=start.posts)
    moves = [move for move in seen.actions if not isinstance(move[1], Show | Muck)]
    for number, (mover, action) in enumerate(moves):
        if mover == seat == hand.to_act:
            yield Decision(number, hand.view(seat), action)
        hand.act(mover, action)
