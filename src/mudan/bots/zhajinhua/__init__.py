"""Zhajinhua's AI players. Only the strong one loads NumPy and Numba."""

from mudan.bots.policies import Policy
from mudan.bots.zhajinhua import styles
from mudan.games import View, Zhajinhua

__all__: list[str] = []


def policy_for(level: str, view: View) -> Policy:
    """For the seat to act. Every level answers at once, so effort makes no difference here."""
    game = view.game
    assert isinstance(game, Zhajinhua)
    if level == "strong":
        from mudan.bots.zhajinhua import strong

        return strong.policy(game, view)
    return styles.policy(styles.CASUAL if level == "casual" else styles.STANDARD, game, view)


def warm_up() -> None:
    """Loads and compiles now what the first decision would otherwise wait for."""
    game = Zhajinhua()
    policy_for("strong", game.deal([game.ante] * 3, seed=0).view(0))
