"""The odds of hands and ranges."""

from collections.abc import Iterable
from numbers import Integral

import numpy as np
from numpy.typing import NDArray

from mudan.cards import Cards
from mudan.errors import MudanError, quoted
from mudan.games import Game
from mudan.jit.threads import thread_count, whole_number
from mudan.odds.evaluation.masks import Floats
from mudan.odds.evaluation.shape import shape_of
from mudan.odds.methods import Exact, Progress, Sampled
from mudan.odds.question import Holding, Question
from mudan.odds.ranges import parse_range
from mudan.odds.tally import Odds

_A_DAY = 86_400
_USUAL_TRIALS = 1_000_000


def equity(
    game: Game,
    players: Iterable[Holding],
    board: Cards = "",
    dead: Cards = "",
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    *,
    classes: bool = False,
    progress: Progress | None = None,
) -> Odds:
    """Each player's chances at a showdown: exact, or from `trials` random deals.

    A player is a hand, `"random"`, a range such as `"QQ+,AKs"`, or a weight for each of
    `hands(game)`. A `seed` gives the same answer with any number of `threads`, which default to
    one for each core. `classes` also counts how often each class of hand is made.
    `progress` is called with the fraction done, and may raise to stop the work.

    >>> from mudan import Holdem, odds
    >>> round(odds.equity(Holdem(), ["AhKh", "QQ+"], board="Qh7h2c").equity[0], 3)
    0.366
    """
    question, workers, seed = (
        Question(game, players, board, dead),
        thread_count(threads),
        _checked(seed),
    )
    if trials is not None:
        return Sampled(question, classes).run(
            whole_number("trials", trials), seed, workers, progress
        )
    exact = Exact(question, classes)
    if exact.seconds > _A_DAY:
        raise MudanError("too_much_for_exact")
    return exact.run(workers, progress)


def equity_within(
    seconds: float,
    game: Game,
    players: Iterable[Holding],
    board: Cards = "",
    dead: Cards = "",
    seed: int | None = None,
    threads: int | None = None,
    *,
    classes: bool = False,
    progress: Progress | None = None,
) -> Odds:
    """Exact if that should take under `seconds` on one core, and otherwise sampled, in less."""
    question, workers, seed = (
        Question(game, players, board, dead),
        thread_count(threads),
        _checked(seed),
    )
    exact = Exact(question, classes)
    if exact.seconds <= seconds:
        return exact.run(workers, progress)
    sampled = Sampled(question, classes)
    affordable = float(f"{seconds / 4 / sampled.deal_seconds:.1g}")
    return sampled.run(max(min(int(affordable), _USUAL_TRIALS), 30), seed, workers, progress)


def _checked(seed: object) -> int | None:
    if seed is None:
        return None
    if not isinstance(seed, Integral):
        raise MudanError("bad_seed", seed=quoted(seed))
    return int(seed)


def hands(game: Game) -> NDArray[np.uint8]:
    """Every hand that a player can be dealt, one to a row, in the order that weights follow.

    >>> from mudan import ShortDeck, odds
    >>> odds.hands(ShortDeck()).shape
    (630, 2)
    """
    return shape_of(game.ranking).hands


def weights(game: Game, text: str) -> Floats:
    """The weight that a range gives to each of `hands(game)`.

    >>> from mudan import Holdem, odds
    >>> float(odds.weights(Holdem(), "KK+, AKs:0.5").sum())
    14.0
    """
    return parse_range(game.ranking, text)
