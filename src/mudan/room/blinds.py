"""Who is dealt in, where the button is, and who posts what (betting rule 13 of docs/rules.md).

The big blind moves to the next player, and the small blind and the button follow from it, so a
small blind may be missing. Short Deck's button blind moves in the same way. A newcomer, or one
whom the blind passed while sitting out, pays a live late blind. If the next hand would bring them
the blind anyway, they wait for it, since nobody posts it twice running.
"""

from collections.abc import Iterable, Sequence

from mudan.games import Game, Holdem, Post, ShortDeck, Zhajinhua
from mudan.room.state import Member, Rotation


def clockwise(members: Iterable[Member], after: int | None) -> list[Member]:
    """Those who have a chair, from the left of chair `after`."""
    start = -1 if after is None else after
    places = [((m.chair <= start, m.chair), m) for m in members if m.chair is not None]
    return [member for _, member in sorted(places, key=lambda place: place[0])]


def arrange(
    game: Game, rotation: Rotation, seated: Sequence[Member], ready: Sequence[Member]
) -> tuple[list[Member], tuple[Post, ...]]:
    """Moves the button on. Returns those dealt in, by seat, and their forced bets."""
    if isinstance(game, Zhajinhua) or rotation.blind is None:
        order, posts = _move_button(game, rotation, seated, ready)
    else:
        order, posts = _move_blind(game, rotation, seated, ready)
    rotation.button = order[-1].chair
    blinds = [post for post in posts if post.kind in ("big_blind", "button_blind", "late_blind")]
    rotation.blind = order[blinds[0].seat].chair if blinds else None
    rotation.paid = tuple(order[post.seat].id for post in blinds)
    return order, posts


def _move_button(
    game: Game, rotation: Rotation, seated: Sequence[Member], ready: Sequence[Member]
) -> tuple[list[Member], tuple[Post, ...]]:
    order = clockwise(ready, rotation.button)
    if rotation.button is not None:
        order.append(order.pop(0))
    for member in seated:
        member.owes_blind = False
    return order, game.posts(len(order))


def _move_blind(
    game: Holdem | ShortDeck, rotation: Rotation, seated: Sequence[Member], ready: Sequence[Member]
) -> tuple[list[Member], tuple[Post, ...]]:
    paid = rotation.paid
    # Only if all who are left paid last time does one of them, who paid late, pay again.
    blind = min(clockwise(ready, rotation.blind), key=lambda m: (m.id in paid, m.id in paid[:1]))
    for member in clockwise(seated, rotation.blind):
        if member is blind:
            break
        member.owes_blind = True
    for member in seated:
        if member is blind or (member.id in paid and member in ready):
            member.owes_blind = False

    order = clockwise(ready, blind.chair)  # It ends with the blind.
    if len(order) > 2 and order[0].owes_blind:
        del order[0]
    posts = game.posts(len(order))
    if isinstance(game, Holdem):
        has_small = len(order) > 2 and order[-2].id in paid
        blinds = 2 if has_small else 1
        order = order[-blinds:] + order[:-blinds]
        if len(order) > 2 and not has_small:
            posts = tuple(
                post if post.kind == "ante" else Post(post.seat - 1, post.kind, post.amount)
                for post in posts
                if post.kind != "small_blind"
            )
    return order, posts + _late_blinds(game, order, posts)


def _late_blinds(
    game: Holdem | ShortDeck, order: Sequence[Member], posts: Sequence[Post]
) -> tuple[Post, ...]:
    if len(order) == 2:  # The debt stands. Heads-up, the next hand collects it.
        return ()
    straddlers = [post.seat for post in posts if post.kind == "straddle"]
    late = [seat for seat, member in enumerate(order) if member.owes_blind]
    for member in order:
        member.owes_blind = False
    return tuple(Post(s, "late_blind", game.full_blind) for s in late if s not in straddlers)
