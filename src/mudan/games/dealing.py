"""Checks what a hand is dealt from: stacks, forced bets and the deck."""

import os
from collections.abc import Iterable, Sequence
from hashlib import blake2s
from typing import TypeVar, get_args

from mudan.cards import UNKNOWN, Card, Cards, parse_cards
from mudan.errors import InvalidRules, quoted
from mudan.games.events import Post, PostKind
from mudan.games.legal import is_whole
from mudan.games.streets import STREETS

T = TypeVar("T")

_POST_KINDS = get_args(PostKind)


def listed(name: str, values: Iterable[T]) -> tuple[T, ...]:
    try:
        return tuple(values)
    except TypeError:
        raise InvalidRules("not_a_list", name=name, value=quoted(values)) from None


def check_stacks(stacks: Iterable[int], most_players: int, least: int) -> tuple[int, ...]:
    stacks = listed("stacks", stacks)
    if not 2 <= len(stacks) <= most_players:
        raise InvalidRules("player_count", count=len(stacks), most=most_players)
    if set(map(type, stacks)) == {int} and min(stacks) >= least:
        return stacks
    for seat, stack in enumerate(stacks):
        if not is_whole(stack) or stack < least:
            raise InvalidRules("bad_stack", seat=seat, stack=quoted(stack), least=least)
    return tuple(map(int, stacks))


def check_posts(posts: Iterable[Post], players: int) -> tuple[Post, ...]:
    posts = listed("posts", posts)
    for post in posts:
        if not (
            isinstance(post, Post)
            and post.kind in _POST_KINDS
            and type(post.seat) is type(post.amount) is int
            and 0 <= post.seat < players
            and post.amount >= 0
        ):
            raise InvalidRules("bad_post", post=repr(post), last=players - 1, kinds=_POST_KINDS)
    return posts


def antes(ante: int, players: int) -> tuple[Post, ...]:
    return tuple([Post(seat, "ante", ante) for seat in range(players)]) if ante else ()


def draw(
    deck: tuple[Card, ...], count: int, top: Cards | None, seed: int | None
) -> tuple[Card, ...]:
    """The first `count` cards of a deck that begins with `top` and is shuffled below that."""
    if top is None:
        drawn, rest = [], list(deck)
    else:
        top = parse_cards(top, deck=deck, unknown=True)
        if len(top) >= count:
            return top[:count]
        drawn, rest = list(top), [card for card in deck if card not in top]
    if seed is None:
        entropy = os.urandom(32)
    elif is_whole(seed):
        entropy = blake2s(hex(seed).encode()).digest()
    else:
        raise InvalidRules("bad_seed", seed=quoted(seed))
    # The digits of one 256-bit number pick the cards. There are under 2**226 orders of a deck, so
    # none is measurably likelier, and this is several times quicker than random.shuffle.
    number = int.from_bytes(entropy)
    for left in range(len(rest), len(rest) - count + len(drawn), -1):
        number, place = divmod(number, left)
        drawn.append(rest.pop(place))
    return tuple(drawn)


def lay_out(
    hands: Sequence[Sequence[Card]],
    board: Sequence[Card] = (),
    reruns: Iterable[Sequence[Card]] = (),
) -> list[Card]:
    """The deck that deals these hands, by seat, and this board. The other cards are unknown.

    `reruns` holds the cards of each street that is dealt again, in the order of dealing.
    """
    deck = [card for turn in zip(*hands, strict=True) for card in turn]
    cards = iter(board)
    streets = [[next(cards, UNKNOWN) for _ in range(street.cards)] for street in STREETS[1:]]
    for street in (*streets, *reruns):
        deck += [UNKNOWN, *street]
    return deck
