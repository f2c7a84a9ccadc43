"""The strong player: the heads-up solution where it applies, and play by ranges elsewhere."""

from mudan.bots.policies import Policy, policy_of
from mudan.bots.zhajinhua import files, solution
from mudan.games import View, Zhajinhua


def policy(game: Zhajinhua, view: View) -> Policy:
    if solved := solution.policy(files.shipped_solution(), game, view):
        return solved
    from mudan.bots.zhajinhua.ranges.reading import read  # Only this needs Numba.

    options = read(game, view, files.shipped_policy()).options
    return policy_of((option.action, option.chance) for option in options)
