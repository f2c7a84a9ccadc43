"""From a history to PHH."""

import datetime
import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from mudan.errors import MudanError, quoted
from mudan.games import Zhajinhua
from mudan.games import events as ev
from mudan.history.amounts import from_chips, written
from mudan.history.phh.fields import OURS, VARIANTS, posts_of, written_order
from mudan.history.record import (
    History,
    began,
    events_after_rake,
    hidden_losers,
    unnamed,
    was_judged,
    winnings,
)
from mudan.history.stakes import have_same_effect, spell_adjustments, spell_home_game, spell_posts

_VARIANT_OF = {name: variant for variant, name in VARIANTS.items()}
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def write_hand(history: History) -> str:
    """A `.phh` file's text. A field that was read is written as it was."""
    fields, ours = _forced_bets(history)
    fields |= {"starting_stacks": history.starting_stacks, "actions": list(_actions(history))}
    if history.players != unnamed(len(history.players)):
        fields["players"] = history.players
    if history.finishing_stacks:
        fields["finishing_stacks"] = history.finishing_stacks
    if history.game.house_rules:
        fields["_rules"] = history.game.house_rules
    if history.hero is not None:
        ours["hero"] = f"p{history.hero + 1}"
    if history.game.has_compare and (losers := hidden_losers(history)):
        ours["losers"] = [f"p{loser + 1}" for loser in losers]
    if any(history.rake):
        ours["rake"] = [from_chips(rake, history.places) for rake in history.rake]
    if history.adjustments:
        ours["adjustments"] = spell_adjustments(history.adjustments)
    if any(history.behind):
        ours["behind"] = [from_chips(chips or 0, history.places) for chips in history.behind]
    if later := history.boards[1:]:
        ours["runs"] = ["".join(board) for board in later]
    ours |= spell_home_game(history)
    if was_judged(history):
        won = winnings(events_after_rake(history), len(history.players))
        fields["winnings"] = [from_chips(chips, history.places) for chips in won]
    fields |= history.fields | ({OURS: ours} if ours else {})
    return "".join(f"{_key(name)} = {_value(value)}\n" for name, value in fields.items())


def _forced_bets(history: History) -> tuple[dict[str, Any], dict[str, Any]]:
    game, start, places = history.game, began(history), history.places
    seats = written_order(len(start.stacks))
    antes, blinds = [0] * len(seats), [0] * len(seats)
    for post in start.posts:
        if post.kind in ("ante", "dead", "bomb_ante"):
            antes[seats.index(post.seat)] += post.amount
        else:
            blinds[seats.index(post.seat)] += post.amount * (-1 if post.kind == "late_blind" else 1)
    fields: dict[str, Any] = {"variant": _VARIANT_OF[game.name]}
    if isinstance(game, Zhajinhua):
        return fields | {"antes": [from_chips(ante, places) for ante in antes]}, {}
    trimmed = all(post.kind != "dead" for post in start.posts)
    fields |= {
        "ante_trimming_status": trimmed,
        "antes": [from_chips(ante, places) for ante in antes],
        "blinds_or_straddles": [from_chips(blind, places) for blind in blinds],
        "min_bet": from_chips(game.least_bet, places),
    }
    as_read = posts_of(game.name, antes, blinds, trimmed)
    is_exact = have_same_effect(start.posts, as_read, start.stacks)
    return fields, {} if is_exact else {"posts": spell_posts(start.posts)}


def _actions(history: History) -> Iterator[str]:
    writes_showdown = not history.game.has_compare
    out = set()
    for event in history.events:
        match event:
            case ev.Dealt(cards):
                yield from (f"d dh p{n} {''.join(hand)}" for n, hand in enumerate(cards, 1))
                yield from _checks_to_the_flop(began(history))
            case ev.BoardDealt(_, cards) if not event.run:
                yield f"d db {''.join(cards)}"
            case ev.Folded(seat):
                out.add(seat)
                yield f"p{seat + 1} f"
            case ev.Checked(seat) | ev.Called(seat) | ev.Challenged(seat):
                yield f"p{seat + 1} cc"
            case ev.Raised(seat, to):
                yield f"p{seat + 1} cbr {written(to, history.places)}"
            case ev.Looked(seat):
                yield f"p{seat + 1} look"
            case ev.Compared(seat, other):
                yield f"p{seat + 1} cmp p{other + 1}"
            case ev.Showed(seat, cards) if writes_showdown and seat not in out:
                yield f"p{seat + 1} sm {''.join(cards)}"
            case ev.Mucked(seat):
                out.add(seat)
                yield f"p{seat + 1} sm"


def _checks_to_the_flop(start: ev.Began) -> list[str]:
    """PHH has no bomb pot. Antes and a round of checks are the same hand to any other program."""
    able = [
        post.seat
        for post in start.posts
        if post.kind == "bomb_ante" and start.stacks[post.seat] > post.amount
    ]
    return [f"p{seat + 1} cc" for seat in sorted(able) if able[1:]]


def _key(name: str) -> str:
    return name if _BARE_KEY.fullmatch(name) else _value(name)


def _value(value: object) -> str:
    """TOML on one line. tomli-w would give each array item a line, and turn 10 into 10.0."""
    match value:
        case str():
            return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
        case bool():
            return str(value).lower()
        case int():
            return str(value)
        case float():
            return repr(value)
        case Decimal():
            return str(value) if value.is_finite() else repr(float(value))
        case datetime.date() | datetime.time():
            return value.isoformat()
        case list() | tuple():
            return f"[{', '.join(map(_value, value))}]"
        case dict():
            return "{ " + ", ".join(f"{_key(k)} = {_value(v)}" for k, v in value.items()) + " }"
    raise MudanError("unwritable_field", value=quoted(value))
