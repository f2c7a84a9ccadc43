"""PettingZoo environments for the three games. They need the extra `rl`; see docs/bots.md."""

from mudan.text import say

try:
    from mudan.rl.environment import env
except ModuleNotFoundError as error:
    if error.name not in ("pettingzoo", "gymnasium"):
        raise
    raise ModuleNotFoundError(say("error.rl_not_installed"), name=error.name) from error

__all__ = ["env"]
