"""Who is dealt in, where the button is, and who posts what (betting rule 13 of docs/rules.md).

The big blind moves to the next player, and the small blind and the button follow from it, so a
small blind may be missing. Short Deck's button blind moves in the same way. A newcomer, or one
whom the blind passed while sitting out, pays a live late blind. If the next hand would bring them
the blind anyway, they wait for it, since nobody posts it twice running.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from mudan.games import Game, Holdem, Post, ShortDeck
from mudan.room.people.member import Member, clockwise


class Rotation(Struct):
    """Where the button and the big blind were last."""

    button: int | None = None
    blind: int | None = None
    paid: tuple[str, ...] = ()
    """Who posted a big blind in the last hand: first in turn, then late."""
    winner: str | None = None
    """Who won the last hand; of several, the first from the button's left."""


def arrange(
    game: Game,
    rotation: Rotation,
    seated: Sequence[Member],
    ready: Sequence[Member],
    *,
    winner_deals: bool = False,
) -> tuple[list[Member], tuple[Post, ...]]:
    """Moves the button on. Returns those dealt in, by seat, and their forced bets."""
    winner = next((member for member in ready if member.id == rotation.winner), None)
    rotation.winner = None
    if winner_deals and winner:
        order, posts = clockwise(ready, winner.chair), game.posts(len(ready))
    elif not game.has_blinds or rotation.blind is None:
        order, posts = _move_button(game, rotation, seated, ready)
    else:
        order, posts = _move_blind(game, rotation, seated, ready)
    rotation.button = order[-1].chair
    blinds = [post for post in posts if post.kind in ("big_blind", "button_blind", "late_blind")]
    rotation.blind = order[blinds[0].seat].chair if blinds else None
    rotation.paid = tuple(order[post.seat].id for post in blinds)
    return order, posts


def arrange_bomb_pot(
    game: Holdem | ShortDeck, rotation: Rotation, ready: Sequence[Member], ante: int
) -> tuple[list[Member], tuple[Post, ...]]:
    """The button and the blinds stay put, and so does any debt of a blind."""
    return clockwise(ready, rotation.button), game.bomb_posts(len(ready), ante * game.stake)


def take_straddle(
    game: Holdem, rotation: Rotation, order: Sequence[Member], posts: tuple[Post, ...]
) -> tuple[Holdem, tuple[Post, ...]]:
    """The hand's game and posts, with a straddle if the big blind's left chose one and can pay."""
    seat = next(post.seat for post in posts if post.kind == "big_blind") + 1
    if len(order) == 2:
        return game, posts
    member, amount = order[seat], 2 * game.big_blind
    if not member.straddles or member.stack.chips < game.ante + amount:
        return game, posts
    member.straddles = False
    # As with a fixed straddle, it stands for any late blind that the player owed.
    rotation.paid = tuple(player for player in rotation.paid if player != member.id)
    usual = [post for post in posts if post.kind != "late_blind"]
    late = [post for post in posts if post.kind == "late_blind" and post.seat != seat]
    return replace(game, straddle=amount), (*usual, Post(seat, "straddle", amount), *late)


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
    game: Game, rotation: Rotation, seated: Sequence[Member], ready: Sequence[Member]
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
    full = next(post for post in posts if post.kind in ("big_blind", "button_blind"))
    if full.kind == "big_blind":
        has_small = len(order) > 2 and order[-2].id in paid
        blinds = 2 if has_small else 1
        order = order[-blinds:] + order[:-blinds]
        if len(order) > 2 and not has_small:
            posts = tuple(
                post if post.kind == "ante" else Post(post.seat - 1, post.kind, post.amount)
                for post in posts
                if post.kind != "small_blind"
            )
    return order, posts + _late_blinds(full.amount, order, posts)


def _late_blinds(amount: int, order: Sequence[Member], posts: Sequence[Post]) -> tuple[Post, ...]:
    if len(order) == 2:  # The debt stands. Heads-up, the next hand collects it.
        return ()
    straddlers = [post.seat for post in posts if post.kind == "straddle"]
    late = [seat for seat, member in enumerate(order) if member.owes_blind]
    for member in order:
        member.owes_blind = False
    return tuple(Post(s, "late_blind", amount) for s in late if s not in straddlers)
