"""How long a quick tournament lasts: the real director and AI players, under a simulated clock."""

import argparse
import json
import random
from statistics import median, quantiles

from mudan import bots
from mudan.room import steps
from mudan.room.protocol import commands
from mudan.room.work import give_up
from mudan.tournaments.online.director import Director
from mudan.tournaments.online.plan import quick_plan
from mudan.tournaments.online.state import TournamentState

ID, PERSON = "T1", "person"
DECIDING_SECONDS = 0.05


def play(game: str, seed: int, thinking: float, level: str = "standard") -> tuple[float, int, int]:
    """Seconds, hands and the person's place. All six play as AI players of `level` do."""
    rng, now, hands = random.Random(seed), 0.0, 0
    state = TournamentState(id=ID, plan=quick_plan(game), host=PERSON)
    director = Director(state, {}, shuffle=lambda deck: rng.sample(deck, len(deck)), rng=rng)
    player = bots.create(level, seed, effort=0)
    director.resume({}, now, now)
    waiting: list[steps.Work] = []

    def give(id: str, given: steps.Input) -> None:
        nonlocal hands
        for step in director.handle(id, given, now, now).steps:
            waiting.extend(step.outcome.work)
            hands += len(step.outcome.hands)

    give(ID, steps.Request(PERSON, PERSON, commands.Sit("sit")))
    table = director.tables.id_of(1)
    give(table, steps.Connected(PERSON, PERSON))
    while not state.ending:
        if waiting:
            work, now = waiting.pop(0), now + DECIDING_SECONDS
            if isinstance(work, steps.Decide):
                give(table, steps.Decided(work.token, player.choose(work.view)))
            elif isinstance(work, steps.Figure):
                give(table, give_up(work))
        elif decision := director.tables[1].decision_of(PERSON):
            turn, view = decision
            shown = json.loads(director.tables[1].welcome(PERSON)[0])["turn"]["wait_ms"] / 1000
            now += shown + thinking
            act = commands.Act(f"act {turn}", turn, player.choose(view))
            give(table, steps.Request(PERSON, PERSON, act))
        else:
            now = max(now, director.deadline or now) + 1e-6
            give(ID, steps.Tick())
    return now, hands, state.places(now)[PERSON]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=60)
    parser.add_argument("--thinking", type=float, default=3, help="the person's seconds a turn")
    options = parser.parse_args()
    for game in "holdem", "short-deck":
        played = [play(game, seed, options.thinking) for seed in range(options.tournaments)]
        minutes = [seconds / 60 for seconds, _, _ in played]
        to_the_end = [seconds / 60 for seconds, _, place in played if place <= 2]
        figures = {
            "game": game,
            "median_minutes": round(median(minutes), 1),
            "ninth_decile_minutes": round(quantiles(minutes, n=10)[-1], 1),
            "longest_minutes": round(max(minutes), 1),
            "median_minutes_in_the_last_two": round(median(to_the_end), 1) if to_the_end else None,
            "median_hands": median(hands for _, hands, _ in played),
        }
        print(json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
