"""Which forced bets a site's lines stand for."""

from collections.abc import Sequence
from typing import NamedTuple

from mudan.games import Post
from mudan.history.amounts import to_chips
from mudan.history.transcripts.transcript import Deed


class Posting(NamedTuple):
    """A forced bet as a site tells of it, with the chips that were really paid."""

    seat: int
    what: str
    chips: int


def postings_of(deeds: Sequence[Deed], players: Sequence[str], places: int) -> list[Posting]:
    postings = []
    live = [0] * len(players)
    for deed in deeds:
        seat = players.index(deed.player)
        chips = max(0, to_chips(deed.amount, places) - live[seat] * deed.is_total)
        live[seat] += chips * (deed.verb not in ("ante", "dead blind"))
        postings.append(Posting(seat, deed.verb, chips))
    return postings


def posts_of(
    postings: Sequence[Posting],
    stacks: Sequence[int],
    small: int,
    big: int,
    ante: int,
    short_deck: bool,
    starts_on_flop: bool = False,
) -> tuple[Post, ...]:
    """The posts at their full size. `small`, `big` and `ante` are the table's stakes."""
    antes: dict[int, int] = {}
    for seat, what, chips in postings:
        if what == "ante":
            antes.setdefault(seat, chips)
    left = list(stacks)
    for seat, _, chips in postings:
        left[seat] -= chips
    # An ante that only some pay is a big-blind ante, which is dead money.
    all_ante = len(antes) > 1 and all(seat in antes or not left[seat] for seat in range(len(left)))
    if starts_on_flop and len(antes) == len(postings) == len(left) and sum(map(bool, left)) > 1:
        most = max(antes.values())
        if most and all(chips == most or not left[seat] for seat, chips in antes.items()):
            return tuple([Post(seat, "bomb_ante", most) for seat in range(len(left))])
    ante = max(ante, *antes.values()) if antes else 0

    posts: list[Post] = []
    left = list(stacks)
    for seat, what, chips in postings:
        left[seat] -= chips
        is_short = not left[seat]
        kinds = [post.kind for post in posts]
        if what == "ante":
            if all_ante and antes.pop(seat, None) is not None:
                posts.append(Post(seat, "ante", ante if is_short else chips))
            else:
                posts.append(Post(seat, "dead", chips))
        elif what == "small blind":
            if "small_blind" in kinds or "big_blind" in kinds:  # one that was missed
                posts.append(Post(seat, "dead", chips))
            else:
                posts.append(Post(seat, "small_blind", max(chips, small * is_short)))
        elif what == "small & big blinds":
            dead = min(small, chips) if is_short or chips < big else chips - big
            posts += [Post(seat, "dead", dead)] if dead else []
            posts += [Post(seat, "late_blind", big)] if chips > dead else []
        elif what == "dead blind":
            posts.append(Post(seat, "dead", chips))
        elif what == "straddle":
            posts.append(Post(seat, "straddle", chips))
        elif what == "late blind" or "big_blind" in kinds or "button_blind" in kinds:
            posts.append(Post(seat, "late_blind", chips))
        else:
            size = max(chips, big * is_short)
            posts.append(Post(seat, "big_blind" if what == "big blind" else "button_blind", size))
    return _with_unpaid_blind(posts, left, big, short_deck)


def _with_unpaid_blind(
    posts: list[Post], left: Sequence[int], big: int, short_deck: bool
) -> tuple[Post, ...]:
    """A blind whose last chip went on the ante has no line, but still sets the price and turn."""
    seats = {post.kind: post.seat for post in posts}
    if "big_blind" in seats or "button_blind" in seats:
        return tuple(posts)
    count = len(left)
    if short_deck:
        blind = Post(count - 1, "button_blind", big)
    else:
        usual_small = 1 if count == 2 else 0
        blind = Post((seats.get("small_blind", usual_small) + 1) % count, "big_blind", big)
    if left[blind.seat] or not big:
        return tuple(posts)
    straddles = [post for post in posts if post.kind == "straddle"]
    return (*[post for post in posts if post not in straddles], blind, *straddles)
