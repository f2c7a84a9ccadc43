"""The names that poker players of every language give to the seats."""

from collections.abc import Iterable

from mudan.games import Game
from mudan.games.events import Post

_BEFORE_THE_BUTTON = ("LJ", "HJ", "CO")
_BLINDS = {"small_blind": "SB", "big_blind": "BB"}


def position_names(game: Game, seats: int, posts: Iterable[Post] = ()) -> list[str]:
    """By seat. Heads-up, the small blind is called the button.

    `posts` are those really made, since after a dead small blind the first seat is the big blind.
    """
    names = _blinds(posts) or _blinds(game.posts(seats))
    if names.get(1) == "BB":
        names.setdefault(0, "SB")  # It may have had nothing to post.
    names[seats - 1] = "BTN"
    others = [seat for seat in range(seats) if seat not in names]
    # The first to act is under the gun, unless only the last two places before the button are left.
    late = _BEFORE_THE_BUTTON[::-1][: max(len(others) - 1, min(len(others), 2))]
    names |= dict(zip(reversed(others), late, strict=False))
    for place, seat in enumerate(others):
        names.setdefault(seat, f"UTG+{place}" if place else "UTG")
    return [names[seat] for seat in range(seats)]


def _blinds(posts: Iterable[Post]) -> dict[int, str]:
    return {post.seat: _BLINDS[post.kind] for post in posts if post.kind in _BLINDS}
