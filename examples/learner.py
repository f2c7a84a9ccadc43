"""Trains a small Hold'em policy with NumPy alone, and makes a bot of it. See docs/training.md.

    python examples/learner.py
    mudan arena holdem examples.learner:Learner always-call
    mudan bot URL examples.learner:Learner

It plays hands, fits a linear estimate of what each action goes on to win, plays by those
estimates, and fits again.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mudan import Action, View, rl

WEIGHTS = Path("learner.npy")
OPPONENTS = ("random", "always-call")
STACK = 100
EXPLORATION = 0.25
RIDGE = 0.3

Floats = NDArray[np.float64]


def features(observation: NDArray[np.float32]) -> Floats:
    """A few facts about the cards, which are the same at a table of any size."""
    players = (len(observation) - 213) // 13  # docs/training.md gives the layout.
    own = observation[:52].reshape(13, 4)
    board = observation[-players - 156 : -players].reshape(3, 13, 4).sum(axis=0)
    ranks, shared = own.sum(axis=1), board.sum(axis=1)
    held = np.flatnonzero(ranks)
    of_a_kind = (ranks + shared)[held]
    paired = held[of_a_kind >= 2]
    suited = (own + board).sum(axis=0)[own.any(axis=0)].max()
    cards = [
        1,
        held[-1] / 12,
        held[0] / 12,
        len(paired) > 0,
        paired.max(initial=0) / 12,
        len(paired) > 0 and paired[-1] >= np.flatnonzero(shared).max(initial=0),
        len(paired) > 1 or of_a_kind.max() >= 3,
        suited >= 5,
        shared.sum() / 5,
    ]
    pot = observation[52 + 3 * players : 52 + 4 * players].sum()
    price = observation[52 + 4 * players]
    # What the cards are worth grows with the pot and with the price.
    return np.outer([1, pot, price], np.array(cards, float)).ravel()


def best(weights: Floats, seen: dict[str, Any]) -> int:
    values = weights @ features(seen["observation"])
    values[0] = 0  # A fold wins nothing more and loses nothing more.
    return int(np.where(seen["action_mask"], values, -np.inf).argmax())


class Learner:
    """The trained policy as a bot, for the arena and for a live table alike."""

    def __init__(self) -> None:
        self.weights = np.load(WEIGHTS)

    def choose(self, view: View) -> Action:
        return rl.decode(view, best(self.weights, rl.encode(view)))


def train(hands: int, rounds: int, seed: int) -> Floats:
    tables = [rl.SingleAgentEnv("holdem", name, stack=STACK) for name in OPPONENTS]
    rng = np.random.default_rng(seed)
    for table in tables:
        seen, _ = table.reset(seed=int(rng.integers(2**32)))
    actions, size = len(seen["action_mask"]), len(features(seen["observation"]))
    weights: Any = np.zeros((actions, size))
    # The sums of a least-squares fit for each action.
    squares, targets = np.zeros((actions, size, size)), np.zeros((actions, size))
    for number in range(1, rounds + 1):
        squares, targets, won = squares / 2, targets / 2, 0.0  # Older play counts for less.
        for hand in range(hands // rounds):
            table, is_over = tables[hand % len(tables)], False
            steps: list[tuple[int, Floats, float]] = []
            seen, _ = table.reset()
            while not is_over:
                action = best(weights, seen)
                if number == 1 or rng.random() < EXPLORATION:
                    action = rng.choice(np.flatnonzero(seen["action_mask"]))
                    steps.clear()  # What follows a stray move says little of the moves before it.
                paid = seen["observation"][52 + 3 * 2] * STACK
                steps.append((action, features(seen["observation"]), paid))
                seen, reward, is_over, _, _ = table.step(action)
            won += reward
            for action, facts, paid in steps:
                squares[action] += np.outer(facts, facts)
                targets[action] += facts * (reward + paid)
        weights = np.linalg.solve(squares + RIDGE * np.eye(size), targets[..., None])[..., 0]
        print(f"Round {number}: {won * 100 / (hands // rounds):+,.0f} big blinds per 100 hands")
    return np.asarray(weights)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a small policy, and save learner.npy.")
    parser.add_argument("--hands", type=int, default=200_000)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    np.save(WEIGHTS, train(args.hands, args.rounds, args.seed))


if __name__ == "__main__":
    main()
