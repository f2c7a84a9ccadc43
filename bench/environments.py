"""Random steps a second in the PettingZoo environments, beside PettingZoo's own no-limit Hold'em.

The loop is the one in PettingZoo's manual: `last()`, then a sample of the masked action space.
"""

import argparse
import statistics
import time
from typing import Any

from pettingzoo.classic import texas_holdem_no_limit_v6

from mudan import rl

GAMES = ("holdem", "short-deck", "zhajinhua")


def steps_a_second(env: Any, seconds: float) -> float:
    env.reset(seed=1)
    steps, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < seconds:
        for agent in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            is_done = terminated or truncated
            env.step(None if is_done else env.action_space(agent).sample(seen["action_mask"]))
            steps += 1
        env.reset()
    return steps / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.0)
    args = parser.parse_args()
    for players in (2, 6):
        envs = {"peer": texas_holdem_no_limit_v6.env(num_players=players)}
        envs |= {game: rl.env(game, players=players) for game in GAMES}
        rounds = [
            {name: steps_a_second(env, args.seconds) for name, env in envs.items()}
            for _ in range(args.rounds)
        ]
        for name in envs:
            rate = statistics.median(each[name] for each in rounds)
            ratios = sorted(each[name] / each["peer"] for each in rounds)
            print(
                f"{players} players  {name:<10} {rate:>8,.0f} steps/s"
                f"  {statistics.median(ratios):.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f})"
            )


if __name__ == "__main__":
    main()
