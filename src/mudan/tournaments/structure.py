"""A tournament's structure: what the host asks for, and the schedule of levels that follows."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from mudan.errors import InvalidRules, MudanError
from mudan.games import Game
from mudan.tournaments.pacing import pace

MOST_LEVELS = 60
MOST_ENTRANTS = 200

Amount = Annotated[int, Meta(ge=0, le=10**12)]
Seconds = Annotated[int, Meta(ge=1, le=7_200)]

_FIRST_MULTIPLES = (1, 2, 3, 4, 6, 8)
_LATER_MULTIPLES = (10, 15, 20, 30, 40, 60, 80)  # Then ten times these, and so on.
# The amount that the others are measured against is the first of these that a game has.
_STAKES = ("big_blind", "ante", "button_blind")
_LEVELS_WITHOUT_ANTE = 2


class BlindLevel(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """One level. An amount that is left out keeps the proportion that it has in the game."""

    small_blind: Amount | None = None
    big_blind: Amount | None = None
    ante: Amount | None = None
    big_blind_ante: Amount | None = None
    button_blind: Amount | None = None
    seconds: Seconds | None = None
    """The structure's `level_seconds` if None."""
    break_seconds: Annotated[int, Meta(ge=0, le=7_200)] = 0
    """The break that follows this level."""


class Structure(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`levels` if there are any, else levels made to last `minutes`, else the game's own stakes."""

    levels: Annotated[tuple[BlindLevel, ...], Meta(max_length=MOST_LEVELS)] = ()
    level_seconds: Seconds = 600
    minutes: Annotated[int, Meta(ge=1, le=720)] | None = None
    expected: Annotated[int, Meta(ge=2, le=MOST_ENTRANTS)] | None = None
    """The field that `minutes` allows for. If None, those who have entered at the start."""
    antes: bool = False
    """Whether levels made for `minutes` have a big-blind ante, in a game that has one."""
    late_entry: Annotated[int, Meta(ge=0, le=MOST_LEVELS)] = 0
    """Entry and re-entry close when this level ends. With 0 they close at the start."""
    reentries: Annotated[int, Meta(ge=0, le=10)] = 0
    """How many times each player may enter again while entry is open."""


class Period(Struct, frozen=True):
    """A level as it is played."""

    game: Game
    seconds: int
    break_seconds: int = 0


class Schedule(Struct, frozen=True):
    """Every level of one tournament, counted from 1."""

    periods: tuple[Period, ...]
    most_chips: int

    def period(self, level: int) -> Period:
        """Past the last level its stakes are multiplied, until they would put every chip in."""
        if level <= len(self.periods):
            return self.periods[level - 1]
        last, beyond = self.periods[-1], level - len(self.periods)
        amounts = _amounts(last.game)
        enough = self.most_chips // max(amounts.values())
        times = next(m for n, m in enumerate(_multiples()) if n == beyond or m >= enough)
        raised = {name: amount * times for name, amount in amounts.items()}
        return Period(replace(last.game, **raised), last.seconds)

    def level_at(self, played: float) -> tuple[int, float]:
        """The level after so many seconds of play, breaks aside, and the seconds left of it."""
        for level, period in enumerate(self.periods, 1):
            if played < period.seconds:
                return level, period.seconds - played
            played -= period.seconds
        length = self.periods[-1].seconds
        beyond, into = divmod(played, length)
        return len(self.periods) + 1 + int(beyond), length - into


def schedule(
    structure: Structure, game: Game, chips: int, field: int, *, most_chips: int | None = None
) -> Schedule:
    """The schedule for `field` entrants. It refuses a structure that cannot be played."""
    if not game.has_blinds:
        raise MudanError("no_such_tournament", field="game")
    if structure.reentries and not structure.late_entry:
        raise MudanError("reentry_needs_late_entry", field="structure.reentries")
    levels = structure.levels or (BlindLevel(),)
    if structure.minutes and not structure.levels:
        players = structure.expected or max(2, field)
        levels = sound_levels(game, structure.minutes, chips, players, antes=structure.antes)
    periods: list[Period] = []
    for number, level in enumerate(levels, 1):
        at = _game_at(game, level, number)
        if periods and at.stake < periods[-1].game.stake:
            raise MudanError("stakes_fall", level=number, field=_field(number))
        periods.append(Period(at, level.seconds or structure.level_seconds, level.break_seconds))
    if chips < (need := periods[0].game.stake):
        raise MudanError("too_few_chips", need=need, field="chips")
    return Schedule(tuple(periods), most_chips or chips * MOST_ENTRANTS * (1 + structure.reentries))


def sound_levels(
    game: Game, minutes: int, chips: int, field: int, *, antes: bool = False
) -> tuple[BlindLevel, ...]:
    """Levels in round amounts that grow steadily, and end the tournament in about `minutes`."""
    stake = _stake_name(game)
    halved = "small_blind" in game.options()
    antes = antes and "big_blind_ante" in game.options()
    # What a round of hands costs each player, in stakes, decides how deep a stack is.
    round_cost = (2.5 if antes else 1.5) if halved else 4
    levels = []
    for index, step in enumerate(pace(minutes, chips, field, round_cost, halved=halved)):
        amounts = {stake: step.stake}
        if halved:
            amounts["small_blind"] = step.stake // 2
        if antes:
            amounts["big_blind_ante"] = step.stake if index >= _LEVELS_WITHOUT_ANTE else 0
        levels.append(BlindLevel(**amounts, seconds=step.seconds, break_seconds=step.break_seconds))
    return tuple(levels)


def _game_at(game: Game, level: BlindLevel, number: int) -> Game:
    given = {
        name: amount
        for name, amount in asdict(level).items()
        if amount is not None and not name.endswith("seconds")
    }
    for name in given:
        if name not in game.options():
            raise MudanError("no_such_amount", level=number, name=name, field=_field(number))
    amounts, stake = _amounts(game), _stake_name(game)
    scale = given.get(stake, amounts[stake])
    scaled = {name: amount * scale // amounts[stake] for name, amount in amounts.items()}
    try:
        return replace(game, **(scaled | given))
    except InvalidRules as error:
        reason = error.phrase
        raise MudanError("bad_level", level=number, reason=reason, field=_field(number)) from None


def _field(level: int) -> str:
    return f"structure.levels[{level - 1}]"


def _amounts(game: Game) -> dict[str, int]:
    return {
        name: amount
        for name, option in game.options().items()
        if option.kind == "chips" and (amount := getattr(game, name))
    }


def _stake_name(game: Game) -> str:
    return next(name for name in _STAKES if name in _amounts(game))


def _multiples() -> Iterator[int]:
    yield from _FIRST_MULTIPLES
    for tens in count():
        yield from (multiple * 10**tens for multiple in _LATER_MULTIPLES)
