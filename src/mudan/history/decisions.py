"""The points at which a player had to decide, each with only what that player then knew."""

from collections.abc import Iterator
from typing import NamedTuple

from mudan.games import Action, Hand, Look, View, Zhajinhua
from mudan.games.dealing import lay_out
from mudan.history.record import History, began, counted_moves, hidden_losers


class Decision(NamedTuple):
    move: int
    """Its place, from 0, among all the hand's moves. Shows and mucks are not counted."""
    view: View
    action: Action


def decisions(history: History, seat: int, *, early_looks: bool = False) -> Iterator[Decision]:
    """Plays the hand again, on a deck that holds no card that `seat` never saw.

    With `early_looks`, a look out of turn is a decision too. It is given at the seat's next turn,
    which is when it first changes a price.
    """
    hand, moves = dealt_again(history.seen_by(seat))
    waiting_look = None
    for number, (mover, action) in enumerate(moves):
        if early_looks and mover == seat != hand.to_act and type(action) is Look:
            waiting_look = number
            continue
        if mover == seat == hand.to_act:
            if waiting_look is not None:
                yield Decision(waiting_look, hand.view(seat), Look())
                hand.act(seat, Look())
                waiting_look = None
            yield Decision(number, hand.view(seat), action)
        hand.act(mover, action)


def dealt_again(history: History) -> tuple[Hand, list[tuple[int, Action]]]:
    """The hand at its start, and each `(seat, action)` to come but the shows and mucks."""
    start, deck = began(history), lay_out(history.cards, history.board)
    if isinstance(history.game, Zhajinhua):
        hand = history.game.deal(start.stacks, deck=deck, losers=hidden_losers(history))
    else:
        hand = history.game.deal(start.stacks, deck=deck, posts=start.posts)
    return hand, [(seat, action) for _, seat, action in counted_moves(history.events)]
