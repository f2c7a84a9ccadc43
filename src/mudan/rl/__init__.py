"""Environments for training, and their encoders. They need the extra `rl`; see docs/training.md."""

from mudan.text import say

try:
    from mudan.rl.encoding import decode, encode
    from mudan.rl.environment import env
    from mudan.rl.single_agent import SingleAgentEnv
except ModuleNotFoundError as error:
    if error.name not in ("pettingzoo", "gymnasium"):
        raise
    raise ModuleNotFoundError(say("error.rl_not_installed"), name=error.name) from error

__all__ = ["SingleAgentEnv", "decode", "encode", "env"]
