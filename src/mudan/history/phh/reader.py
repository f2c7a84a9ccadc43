"""From a PHH hand's fields to its history."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

import msgspec

from mudan.errors import MudanError, quoted
from mudan.games import GAMES, Game, GameName, Post
from mudan.history.amounts import Amount, grouped, places_of, to_chips
from mudan.history.errors import Place, blamed
from mudan.history.phh import fields as phh
from mudan.history.phh.actions import step_of
from mudan.history.phh.tables import fields_of
from mudan.history.record import History, final_chips, unnamed, winnings
from mudan.history.replay import play
from mudan.history.script import Script, Step
from mudan.history.source import Passage
from mudan.history.stakes import game_of, read_posts, rules_for


class Extras(msgspec.Struct, frozen=True):
    """The `_mudan` table. Players are written as in actions: "p1"."""

    hero: str | None = None
    losers: tuple[str, ...] = ()
    posts: str | None = None
    rake: tuple[Any, ...] = ()


_NO_EXTRAS = Extras()


def read_hand(passage: Passage, rules: Mapping[str, Any]) -> History:
    fields = fields_of(passage)
    name = phh.game_name(fields)
    phh.check_names(tuple(fields))
    stacks = phh.amounts(fields, "starting_stacks", None)
    count = len(stacks)
    if not 2 <= count <= GAMES[name].most_players:
        raise MudanError("player_count", count=count, most=GAMES[name].most_players)
    antes, blinds, min_bet = _forced_bets(fields, name, count)
    players = _players(fields, count)
    extras = _extras(fields)
    rake = phh.amounts({"rake": list(extras.rake)}, "rake", count, True) if extras.rake else []
    stated = phh.amounts(fields, "finishing_stacks", count) if "finishing_stacks" in fields else []
    texts = phh.typed(fields, "actions", list, "texts")

    def place_of(index: int) -> Place:
        return Place(passage.line, index + 1, str(texts[index]))

    steps = []
    unreadable = None
    for text in texts:
        try:
            if type(text) is not str:
                raise MudanError("unreadable_action")
            steps.append(step_of(text, count))
        except MudanError as error:
            unreadable = blamed(error, place_of(len(steps)))
            break
    places = _places([*stacks, *antes, *blinds, min_bet, *rake], steps, stated)

    def chips(amounts: Sequence[Amount]) -> tuple[int, ...]:
        return tuple([to_chips(amount, places) for amount in amounts])

    if overrides := rules and rules_for(name, rules):
        fields["_rules"] = phh.typed(fields, "_rules", dict, "table", {}) | overrides
    trimmed = phh.typed(fields, "ante_trimming_status", bool, "switch", False)
    own_rules = phh.typed(fields, "_rules", dict, "table", {})
    stakes = name, chips(antes), chips(blinds), trimmed, to_chips(min_bet, places), extras.posts
    game, posts = _stakes(*stakes, own_rules) if own_rules else _usual_stakes(*stakes)
    losers = [_seat("losers", loser, count) for loser in extras.losers]
    events = play(Script(game, players, chips(stacks), posts, places, steps, place_of, losers))
    if unreadable:  # only now, since an earlier action may be against the rules
        raise unreadable
    history = History(
        game=game,
        players=players,
        events=events,
        places=places,
        rake=chips(rake),
        hero=None if extras.hero is None else _seat("hero", extras.hero, count),
        fields=fields,
    )
    _check_result(history, chips(stated))
    return history


def _forced_bets(
    fields: dict[str, Any], name: GameName, count: int
) -> tuple[list[Amount], list[Amount], Amount]:
    antes = phh.amounts(fields, "antes", count)
    if name == "zhajinhua":
        if len(set(antes)) > 1 or not antes[0] or any(_blinds(fields, count, [0] * count)):
            raise MudanError("zhajinhua_posts")
        return antes, [0] * count, 0
    blinds = _blinds(fields, count, None)
    if "min_bet" not in fields:
        raise MudanError("missing_field", name="min_bet")
    min_bet = fields["min_bet"]
    if type(min_bet) not in (int, Decimal) or not Decimal(min_bet).is_finite() or min_bet <= 0:
        raise phh.bad_field("min_bet", "amount")
    return antes, blinds, min_bet


def _blinds(fields: dict[str, Any], count: int, default: Any) -> Any:
    if default and "blinds_or_straddles" not in fields:
        return default
    return phh.amounts(fields, "blinds_or_straddles", count, signed=True)


def _players(fields: dict[str, Any], count: int) -> tuple[str, ...]:
    if "players" not in fields:
        return unnamed(count)
    players = phh.typed(fields, "players", list, "texts")
    if len(players) != count:
        raise MudanError("wrong_length", name="players", count=len(players), players=count)
    if set(map(type, players)) != {str}:
        raise phh.bad_field("players", "texts")
    return tuple(fields.pop("players"))


def _extras(fields: dict[str, Any]) -> Extras:
    if phh.OURS not in fields:
        return _NO_EXTRAS
    try:
        return msgspec.convert(fields.pop(phh.OURS), Extras)
    except msgspec.ValidationError as error:
        raise MudanError("bad_extension", name=phh.OURS, value=str(error)) from None


def _seat(name: str, player: str, count: int) -> int:
    if player not in unnamed(count):
        raise MudanError("bad_extension", name=name, value=quoted(player))
    return unnamed(count).index(player)


def _places(amounts: list[Amount], steps: Sequence[Step], stated: Sequence[Amount]) -> int:
    """The finest place written. Finishing stacks count only where they split a chip."""
    amounts += [step.amount for step in steps if type(step.amount) is not int]
    for stack in stated:
        if type(stack) is Decimal:
            places_of(stack.to_integral_value())
            stack = stack.normalize()
        amounts.append(stack)
    if Decimal in map(type, amounts):
        return max(map(places_of, amounts))
    return places_of(max(max(amounts), -min(amounts)))


def _stakes(
    name: GameName,
    antes: tuple[int, ...],
    blinds: tuple[int, ...],
    trimmed: bool,
    min_bet: int,
    spelt: str | None,
    rules: Mapping[str, Any] = {},
) -> tuple[Game, tuple[Post, ...]]:
    posts = read_posts(spelt) if spelt else phh.posts_of(name, antes, blinds, trimmed)
    return game_of(name, posts, len(antes), min_bet, rules), posts


# A file's hands mostly share their stakes, and making a game checks every option.
_usual_stakes = lru_cache(maxsize=64)(_stakes)


def _check_result(history: History, stated: tuple[int, ...]) -> None:
    computed = final_chips(history)
    if computed is None:
        return
    if history.rake:
        won = winnings(history.events, len(computed))
        if sum(history.rake) < 0 or any(r > w for r, w in zip(history.rake, won, strict=True)):
            raise MudanError("bad_extension", name="rake", value=str(list(history.rake)))
    if stated and stated != computed:
        raise MudanError(
            "stacks_differ",
            stated=" / ".join(grouped(stack, history.places) for stack in stated),
            computed=" / ".join(grouped(stack, history.places) for stack in computed),
        )
