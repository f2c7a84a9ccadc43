"""Zhajinhua's AI players. The strong one loads NumPy; none of them loads Numba."""

from random import Random

from mudan.bots.zhajinhua import habits, reading
from mudan.games import Action, View, Zhajinhua

__all__: list[str] = []


def choose(level: str, view: View, rng: Random) -> Action:
    """An action for the seat to act. After a Look, ask again."""
    game = view.game
    assert isinstance(game, Zhajinhua)
    if level == "strong":
        from mudan.bots.zhajinhua import strong

        return strong.choose(game, view, rng)
    style = habits.CASUAL if level == "casual" else habits.STANDARD
    now, percentile = reading.read(game, view), reading.percentile(game, view)
    return habits.choose(style, now, percentile, view.legal, rng)


def warm_up() -> None:
    """Load now what the first decision would otherwise wait for."""
    game = Zhajinhua()
    reading.percentiles(game.ranking)
    choose("strong", game.deal([game.ante] * 2, seed=0).view(0), Random(0))
