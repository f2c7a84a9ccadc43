"""A one-table tournament: its level clock, its rising stakes and its places."""

from collections.abc import Mapping
from itertools import count

import msgspec

from mudan.errors import MudanError
from mudan.games import Game
from mudan.room.context import Context
from mudan.room.messages import Level
from mudan.room.state import Contest, Member

_FIRST_STEPS = (1, 2, 3, 4, 6, 8)
_LATER_STEPS = (10, 15, 20, 30, 40, 60, 80)  # Then ten times these, and so on.


def _multiple(level: int) -> int:
    if level <= len(_FIRST_STEPS):
        return _FIRST_STEPS[level - 1]
    tens, step = divmod(level - len(_FIRST_STEPS) - 1, len(_LATER_STEPS))
    return int(_LATER_STEPS[step] * 10**tens)


def game_at(ctx: Context, level: int) -> Game:
    """The stakes stop rising once they would put every chip in."""
    settings = ctx.state.settings
    game = settings.game
    amounts = {
        name: value
        for name, option in game.options().items()
        if option.kind == "chips" and (value := getattr(game, name))
    }
    enough = settings.chips * settings.chairs // max(amounts.values())
    multiple = next(_multiple(n) for n in count(1) if n == level or _multiple(n) >= enough)
    return msgspec.structs.replace(game, **{name: n * multiple for name, n in amounts.items()})


def level(ctx: Context) -> Level | None:
    contest, plan = ctx.state.contest, ctx.state.settings.tournament
    if contest is None or contest.over or plan is None:
        return None
    since = contest.running_since
    elapsed = contest.elapsed + (0 if since is None else max(0, ctx.now - since))
    done, into = divmod(int(elapsed * 1000), plan.level_seconds * 1000)
    left = plan.level_seconds * 1000 - into
    return Level(done + 1, game_at(ctx, done + 1), game_at(ctx, done + 2), left, since is not None)


def run_clock(contest: Contest, running: bool, now: float) -> None:
    if contest.running_since is not None:
        contest.elapsed += max(0, now - contest.running_since)
    contest.running_since = now if running else None


def begin(ctx: Context) -> None:
    """Everyone in a chair starts level. What they had before stays in their score."""
    state, entrants = ctx.state, ctx.seated
    if len(entrants) < 2:
        raise MudanError("too_few_players")
    for member in state.members.values():
        member.entered, member.place, member.owes_blind = False, None, False
    for member in entrants:
        if member.played:
            member.banked += member.chips
        else:
            member.bought_in = 0
        member.chips = state.settings.chips
        member.bought_in += member.chips
        member.entered = member.played = True
    state.contest = Contest()
    ctx.notice("room.tournament_began", count=len(entrants))


def remaining(ctx: Context) -> list[Member]:
    return [m for m in ctx.state.members.values() if m.entered and m.place is None]


def knock_out(ctx: Context, before: Mapping[str, int]) -> None:
    """Of those who go out in one hand, whoever began it with more places higher."""
    _place(ctx, [member for member in remaining(ctx) if not member.chips], before)
    _crown(ctx)


def withdraw(ctx: Context, member: Member) -> None:
    if ctx.in_tournament and member.entered and member.place is None:
        _place(ctx, [member], {member.id: 0})
        _crown(ctx)


def call_off(ctx: Context) -> None:
    """Ends it early, with places by chips."""
    left = remaining(ctx)
    _place(ctx, left, {member.id: member.chips for member in left})
    _crown(ctx)


def _place(ctx: Context, out: list[Member], chips: Mapping[str, int]) -> None:
    survivors = len(remaining(ctx)) - len(out)
    for member in sorted(out, key=lambda member: chips[member.id]):
        member.place = survivors + 1 + sum(chips[other.id] > chips[member.id] for other in out)
        key = "room.tournament_won" if member.place == 1 else "room.placed"
        ctx.notice(key, name=member.name, place=member.place)


def _crown(ctx: Context) -> None:
    left, contest = remaining(ctx), ctx.state.contest
    if contest and len(left) < 2:
        _place(ctx, left, {member.id: member.chips for member in left})
        contest.over, contest.running_since = True, None
