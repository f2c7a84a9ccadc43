"""The game that a hand's forced bets and house rules amount to."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, get_args

from mudan.errors import MudanError, quoted
from mudan.games import GAMES, PRESETS, Game, GameName, Post, make_game
from mudan.games.events import PostKind

_POST = re.compile(rf"p([1-9]|10):({'|'.join(get_args(PostKind))}):([0-9]{{1,24}})")


def game_of(
    name: GameName, posts: Sequence[Post], players: int, min_bet: int, rules: Mapping[str, Any]
) -> Game:
    """`min_bet` is in chips, like the posts. An amount among the `rules` must agree with them."""
    largest = dict.fromkeys(get_args(PostKind), 0)
    for post in posts:
        largest[post.kind] = max(largest[post.kind], post.amount)
    dead = [post.amount for post in posts if post.kind == "dead"]
    is_dead_ante = len(dead) == players and len(set(dead)) == 1
    amounts: dict[str, int | None] = {"ante": largest["ante"] or (dead[0] if is_dead_ante else 0)}
    blind = max(largest["big_blind"], largest["button_blind"]) or min_bet
    if name != "zhajinhua":
        amounts["min_bet"] = None if min_bet == blind else min_bet
    if name == "short-deck":
        amounts["button_blind"] = None if blind == amounts["ante"] else blind
    elif name == "holdem":
        big = [post.seat for post in posts if post.kind == "big_blind"]
        big_ante = [post.amount for post in posts if post.kind == "dead" and post.seat in big]
        amounts |= {
            "small_blind": min(largest["small_blind"], blind),
            "big_blind": blind,
            "big_blind_ante": 0 if is_dead_ante else sum(big_ante),
            "straddle": largest["straddle"] if largest["straddle"] > blind else 0,
        }
    for rule in amounts.keys() & rules.keys():
        if rules[rule] != (blind if amounts[rule] is None else amounts[rule]):
            raise MudanError("rule_is_an_amount", name=rule)
    return make_game(name, **{**rules, **amounts})


def check_rules(rules: Mapping[str, Any]) -> None:
    """Refuse a rule that no game has. A file may mix games, and each takes the rules it has."""
    known = [
        name
        for game in GAMES.values()
        for name, option in game.options().items()
        if option.kind != "chips"
    ]
    for rule, value in rules.items():
        owners = [name for name in GAMES if rules_for(name, {rule: value})]
        if not owners or rule not in (*known, "preset"):
            allowed = [*known, *(f"preset={preset}" for preset in PRESETS)]
            raise MudanError("not_a_house_rule", name=quoted(rule), allowed=allowed)
        make_game(owners[0], **{rule: value})


def rules_for(game: str, rules: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the reader's `rules` that belong to `game`."""
    presets = [name for name, preset in PRESETS.items() if preset.game == game]
    return {
        rule: value
        for rule, value in rules.items()
        if rule in GAMES[game].options() or (rule == "preset" and value in presets)
    }


def have_same_effect(first: Sequence[Post], second: Sequence[Post], stacks: Sequence[int]) -> bool:
    """Their order, and whether an ante from all is dead, matter only if someone is short."""
    if tuple(first) == tuple(second):
        return True
    count = len(stacks)
    can_pay = all(
        sum(post.amount for post in first if post.seat == seat) <= stack
        for seat, stack in enumerate(stacks)
    )
    return can_pay and _effect(first, count) == _effect(second, count)


def _effect(posts: Sequence[Post], players: int) -> tuple[list[Post], list[int], list[int]]:
    antes, dead = (
        [
            sum(p.amount for p in posts if (p.seat, p.kind) == (seat, kind))
            for seat in range(players)
        ]
        for kind in ("ante", "dead")
    )
    common = min(antes)
    live = [post for post in posts if post.kind not in ("ante", "dead")]
    return live, [ante - common for ante in antes], [amount + common for amount in dead]


def spell_posts(posts: Sequence[Post]) -> str:
    """Forced bets in full and in chips, for where a format's own way would change the hand."""
    return ",".join(f"p{post.seat + 1}:{post.kind}:{post.amount}" for post in posts)


def read_posts(text: object, players: int) -> tuple[Post, ...]:
    posts = []
    for word in str(text).split(","):
        post: Any = _POST.fullmatch(word)
        if post is None or int(post[1]) > players:
            raise MudanError("bad_extension", name="posts", value=quoted(word))
        posts.append(Post(int(post[1]) - 1, post[2], int(post[3])))
    return tuple(posts)
