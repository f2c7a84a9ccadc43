"""Rebuilds a `View` from what a table has told one player."""

from collections.abc import Sequence

from mudan.cards import UNKNOWN
from mudan.games import Game, View, ViewEvent, Zhajinhua
from mudan.games import events as ev
from mudan.games.dealing import lay_out
from mudan.history.record import move_of


def rebuild(game: Game, events: Sequence[ViewEvent], seat: int) -> View:
    """While the betting goes on. The engine plays the hand again, with unseen cards unknown."""
    began = events[0]
    assert isinstance(began, ev.Began)
    seen = {event.seat: event.cards for event in events if type(event) is ev.Saw}
    hands = [seen.get(each, (UNKNOWN,) * game.hole_cards) for each in range(len(began.stacks))]
    board = [card for event in events if type(event) is ev.BoardDealt for card in event.cards]
    deck = lay_out(hands, board)
    if isinstance(game, Zhajinhua):
        losers = [loser for event in events if (loser := _loser(event)) is not None]
        hand = game.deal(began.stacks, deck=deck, losers=losers)
    else:
        hand = game.deal(began.stacks, deck=deck, posts=began.posts)
    for move in filter(None, map(move_of, events)):
        hand.act(*move)
    return hand.view(seat)


def _loser(event: ViewEvent) -> int | None:
    if type(event) is ev.Challenged:
        return event.opponents[0] if event.won else event.seat
    return event.loser if type(event) is ev.Compared else None
