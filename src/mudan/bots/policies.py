"""A policy is each action that a player may take, with its chance."""

from collections.abc import Iterable
from random import Random

from mudan.games import Action

Policy = dict[Action, float]


def policy_of(weights: Iterable[tuple[Action, float]]) -> Policy:
    """Adds up an action that comes twice, drops those with no weight, and scales the sum to one."""
    summed: Policy = {}
    for action, weight in weights:
        if weight > 0:
            summed[action] = summed.get(action, 0.0) + float(weight)
    total = sum(summed.values())
    return {action: weight / total for action, weight in summed.items()}


def draw(policy: Policy, rng: Random) -> Action:
    return rng.choices(list(policy), list(policy.values()))[0]
