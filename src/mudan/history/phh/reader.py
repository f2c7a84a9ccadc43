"""From a PHH hand's fields to its history."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import msgspec

from mudan.cards import UNKNOWN
from mudan.errors import MudanError, quoted
from mudan.games import GAMES, Game, GameName, Post, Zhajinhua
from mudan.history.amounts import Amount, places_of, to_chips
from mudan.history.errors import HistoryError, Place, blamed
from mudan.history.phh import fields as phh
from mudan.history.phh.actions import steps_for
from mudan.history.phh.result import after_stacks, after_winnings, check_rake, stated_winnings
from mudan.history.phh.tables import fields_of
from mudan.history.record import History, check_adjustments, unnamed
from mudan.history.replay import play
from mudan.history.script import Script, Step, cards_of
from mudan.history.source import Passage
from mudan.history.stakes import game_of, read_adjustments, read_posts, read_rabbit, rules_for


class Extras(msgspec.Struct, frozen=True):
    """The `_mudan` table. Players are written as in actions: "p1"."""

    hero: str | None = None
    losers: tuple[str, ...] = ()
    posts: str | None = None
    rake: tuple[Any, ...] = ()
    adjustments: str = ""
    behind: tuple[Any, ...] = ()
    runs: tuple[str, ...] = ()
    stakes: str | None = None
    rabbit: str | None = None


_NO_EXTRAS = Extras()
_USUAL_DEPTH = 100
"""In least bets, the stack that an unknown one is played with unless the bets need more."""


def read_hand(passage: Passage, rules: Mapping[str, Any]) -> History:
    fields = fields_of(passage)
    name = phh.game_name(fields)
    phh.check_names(tuple(fields))
    extras = _extras(fields)
    history, stated, paid = _played(passage.line, name, fields, extras, rules, ())
    if paid and not history.rake and not history.adjustments and not _is_known(history, stated):
        # `winnings` sets how finely chips are counted only if it makes sense.
        finer = history
        if max(map(places_of, paid)) > history.places:
            finer, _, _ = _played(passage.line, name, fields, extras, rules, paid)
        if raked := after_winnings(finer, paid):
            return _tidied(raked)
        if any(UNKNOWN in cards for cards in history.cards):
            unpaid = fields | {"winnings": None}
            history, _, _ = _played(passage.line, name, unpaid, extras, rules, ())
            history = msgspec.structs.replace(history, fields=fields)
    if history.rake:
        check_rake(history)
    if history.adjustments:
        check_adjustments(history)
    return _tidied(after_stacks(history, stated) if stated else history)


def _is_known(history: History, finishing_stacks: tuple[int, ...] | None) -> bool:
    """Whether `finishing_stacks` states every seat's result, and so has the last word."""
    return finishing_stacks is not None and None not in history.behind


def _tidied(history: History) -> History:
    history.fields.pop("players", None)
    return history


def _played(
    line: int,
    name: GameName,
    fields: dict[str, Any],
    extras: Extras,
    rules: Mapping[str, Any],
    finer: Sequence[Amount],
) -> tuple[History, tuple[int, ...] | None, list[Amount]]:
    """The hand, in chips fine enough for `finer`, with its `finishing_stacks` and `winnings`."""
    rake = phh.amounts({"rake": list(extras.rake)}, "rake", signed=True) if extras.rake else []
    capped = phh.amounts({"behind": list(extras.behind)}, "behind") if extras.behind else []
    hand, places, unknown = phh.whole_fields(fields), 0, []
    if hand is None:
        hand, places = phh.scaled_fields(fields, name, ())
        unknown = phh.unknown_stacks(fields)
    count = len(hand.starting_stacks)
    _check_table(name, hand, rake=len(rake), behind=len(capped))

    def place_of(index: int) -> Place:
        return Place(line, index + 1, fields["actions"][index])

    steps, unreadable = _steps(hand.actions, count, place_of)
    if decimals := [
        *rake,
        *capped,
        *finer,
        *[s.amount for s in steps if type(s.amount) is not int],
    ]:
        hand, places = phh.scaled_fields(fields, name, decimals)
    game, posts = _game(name, hand, extras, fields, rules)
    players = hand.players or unnamed(count)
    stacks = hand.starting_stacks
    behind: tuple[int | None, ...] = ()
    if capped or unknown:
        kept = [to_chips(amount, places) for amount in capped or [0] * count]
        behind = tuple([None if seat in unknown else kept[seat] for seat in range(count)])
        stacks = _in_play(hand, behind, game, posts, steps, places)
    paid = stated_winnings(fields, count) if "winnings" in fields else []
    script = Script(game, players, stacks, posts, places, steps, place_of, paid=paid)
    if extras is not _NO_EXTRAS:
        script.losers = [_seat("losers", loser, count) for loser in extras.losers]
        script.runs = [cards_of(board) for board in extras.runs]
        script.rabbit = None if extras.rabbit is None else read_rabbit(extras.rabbit, count)
    events = play(script)
    if unreadable:  # only now, since an earlier action may be against the rules
        raise unreadable
    history = History(
        game=game,
        players=players,
        events=events,
        places=places,
        rake=tuple([to_chips(amount, places) for amount in rake]) if rake else (),
        hero=None if extras.hero is None else _seat("hero", extras.hero, count),
        fields=fields,
        adjustments=read_adjustments(extras.adjustments, count) if extras.adjustments else (),
        behind=behind,
    )
    return history, hand.finishing_stacks, paid


def _in_play(
    hand: phh.Fields,
    behind: Sequence[int | None],
    game: Game,
    posts: Sequence[Post],
    steps: Sequence[Step],
    places: int,
) -> tuple[int, ...]:
    """The stacks less what a cap keeps out. An unknown one has more than the hand could ask."""
    asked = sum(post.amount for post in posts) + sum(to_chips(s.amount, places) for s in steps)
    if isinstance(game, Zhajinhua):
        asked += game.cap * game.ante
    deep = max(2 * asked, _USUAL_DEPTH * max(hand.min_bet, game.stake), *hand.starting_stacks)
    return tuple(
        deep if rest is None else stack - rest
        for stack, rest in zip(hand.starting_stacks, behind, strict=True)
    )


def _check_table(name: GameName, hand: phh.Fields, **lengths: int) -> None:
    count = len(hand.starting_stacks)
    if not 2 <= count <= GAMES[name].most_players:
        raise MudanError("player_count", count=count, most=GAMES[name].most_players)
    phh.check_lengths(hand)
    for extra, length in lengths.items():
        if length not in (0, count):
            raise MudanError("wrong_length", name=extra, count=length, players=count)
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
        return _usual_stakes(name, *forced, extras.posts, extras.stakes)
    house_rules = phh.typed(fields, "_rules", dict, "table")
    return _stakes(name, *forced, extras.posts, extras.stakes, house_rules)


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
    set_aside: str | None,
    rules: Mapping[str, Any] = {},
) -> tuple[Game, tuple[Post, ...]]:
    posts = read_posts(spelt, len(antes)) if spelt else phh.posts_of(name, antes, blinds, trimmed)
    usual = read_posts(set_aside, len(antes)) if set_aside else posts
    return game_of(name, usual, len(antes), min_bet, rules), posts


# A file's hands mostly share their stakes, and making a game checks every option.
_usual_stakes = lru_cache(maxsize=64)(_stakes)
