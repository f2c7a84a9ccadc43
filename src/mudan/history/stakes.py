"""The game that a hand's forced bets and house rules amount to."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, get_args

from mudan.cards import Card
from mudan.errors import MudanError, quoted
from mudan.games import GAMES, PRESETS, Game, GameName, Post, make_game
from mudan.games.events import PostKind, RabbitHunted, is_bomb_pot
from mudan.history.record import Adjustment, AdjustmentKind, History, began
from mudan.history.script import cards_of

_POST = re.compile(rf"p([1-9]|10):({'|'.join(get_args(PostKind))}):([0-9]{{1,24}})")
_RABBIT = re.compile(r"p([1-9]|10):((?:[2-9TJQKA][cdhs]|\?\?){1,5})")
_ADJUSTMENT = re.compile(rf"p([1-9]|10):({'|'.join(get_args(AdjustmentKind))}):(-?[0-9]{{1,24}})")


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


def spell_adjustments(adjustments: Sequence[Adjustment]) -> str:
    return ",".join(f"p{seat + 1}:{kind}:{chips}" for seat, kind, chips in adjustments)


def spell_home_game(history: History) -> dict[str, str]:
    """What no format has words for: the `stakes` that a bomb pot set aside, and a `rabbit`."""
    words = {}
    if is_bomb_pot(began(history).posts):
        words["stakes"] = spell_posts(history.game.posts(len(history.players)))
    for event in history.events:
        if type(event) is RabbitHunted:
            words["rabbit"] = f"p{event.seat + 1}:{''.join(event.cards)}"
    return words


def read_rabbit(text: object, players: int) -> tuple[int, tuple[Card, ...]]:
    said = _RABBIT.fullmatch(str(text))
    if said is None or int(said[1]) > players:
        raise MudanError("bad_extension", name="rabbit", value=quoted(text))
    return int(said[1]) - 1, cards_of(said[2])


def read_posts(text: object, players: int) -> tuple[Post, ...]:
    return tuple([Post(*item) for item in _spelt("posts", _POST, text, players)])


def read_adjustments(text: object, players: int) -> tuple[Adjustment, ...]:
    items = _spelt("adjustments", _ADJUSTMENT, text, players) if text else []
    return tuple([Adjustment(*item) for item in items])


def _spelt(
    name: str, pattern: re.Pattern[str], text: object, players: int
) -> list[tuple[int, Any, int]]:
    """The seat, kind and chips of each item in a list such as "p1:ante:10,p2:ante:10"."""
    items = []
    for word in str(text).split(","):
        item = pattern.fullmatch(word)
        if item is None or int(item[1]) > players:
            raise MudanError("bad_extension", name=name, value=quoted(word))
        items.append((int(item[1]) - 1, item[2], int(item[3])))
    return items
