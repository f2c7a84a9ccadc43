"""From a PHH hand's fields to its history."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import msgspec

from mudan.errors import MudanError, quoted
from mudan.games import GAMES, Game, GameName, Post
from mudan.history.amounts import grouped, to_chips
from mudan.history.errors import HistoryError, Place, blamed
from mudan.history.phh import fields as phh
from mudan.history.phh.actions import steps_for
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
    extras = _extras(fields)
    rake = phh.amounts({"rake": list(extras.rake)}, "rake", signed=True) if extras.rake else []
    hand, places = phh.whole_fields(fields), 0
    if hand is None:
        hand, places = phh.scaled_fields(fields, name, ())
    count = len(hand.starting_stacks)
    _check_table(name, hand, len(rake))

    def place_of(index: int) -> Place:
        return Place(passage.line, index + 1, fields["actions"][index])

    steps, unreadable = _steps(hand.actions, count, place_of)
    if decimals := rake + [step.amount for step in steps if type(step.amount) is not int]:
        hand, places = phh.scaled_fields(fields, name, decimals)
    game, posts = _game(name, hand, extras, fields, rules)
    players = hand.players or unnamed(count)
    losers = [_seat("losers", loser, count) for loser in extras.losers] if extras.losers else ()
    script = Script(game, players, hand.starting_stacks, posts, places, steps, place_of, losers)
    events = play(script)
    if unreadable:  # only now, since an earlier action may be against the rules
        raise unreadable
    fields.pop("players", None)
    history = History(
        game=game,
        players=players,
        events=events,
        places=places,
        rake=tuple([to_chips(amount, places) for amount in rake]) if rake else (),
        hero=None if extras.hero is None else _seat("hero", extras.hero, count),
        fields=fields,
    )
    _check_result(history, hand.finishing_stacks)
    return history


def _check_table(name: GameName, hand: phh.Fields, rakes: int) -> None:
    count = len(hand.starting_stacks)
    if not 2 <= count <= GAMES[name].most_players:
        raise MudanError("player_count", count=count, most=GAMES[name].most_players)
    phh.check_lengths(hand)
    if rakes not in (0, count):
        raise MudanError("wrong_length", name="rake", count=rakes, players=count)
    if name == "zhajinhua" and (
        len(set(hand.antes)) > 1 or not hand.antes[0] or any(hand.blinds_or_straddles)
    ):
        raise MudanError("zhajinhua_posts")


def _steps(
    actions: list[str], count: int, place_of: Callable[[int], Place]
) -> tuple[list[Step], HistoryError | None]:
    """The steps up to the first action that cannot be read, and its error."""
    steps: list[Step] = []
    try:
        steps.extend(map(steps_for(count).__getitem__, actions))
    except MudanError as error:
        return steps, blamed(error, place_of(len(steps)))
    return steps, None


def _game(
    name: GameName,
    hand: phh.Fields,
    extras: Extras,
    fields: dict[str, Any],
    rules: Mapping[str, Any],
) -> tuple[Game, tuple[Post, ...]]:
    if overrides := rules and rules_for(name, rules):
        fields["_rules"] = phh.typed(fields, "_rules", dict, "table", {}) | overrides
    forced = hand.antes, hand.blinds_or_straddles, hand.ante_trimming_status, hand.min_bet
    if "_rules" not in fields:
        return _usual_stakes(name, *forced, extras.posts)
    return _stakes(name, *forced, extras.posts, phh.typed(fields, "_rules", dict, "table"))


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


def _stakes(
    name: GameName,
    antes: tuple[int, ...],
    blinds: tuple[int, ...],
    trimmed: bool,
    min_bet: int,
    spelt: str | None,
    rules: Mapping[str, Any] = {},
) -> tuple[Game, tuple[Post, ...]]:
    posts = read_posts(spelt, len(antes)) if spelt else phh.posts_of(name, antes, blinds, trimmed)
    return game_of(name, posts, len(antes), min_bet, rules), posts


# A file's hands mostly share their stakes, and making a game checks every option.
_usual_stakes = lru_cache(maxsize=64)(_stakes)


def _check_result(history: History, stated: tuple[int, ...] | None) -> None:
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
