"""Whole tournaments at random: `python -m tests.tournaments.online.simulation COUNT [SEED]`."""

import random
import sys
import time
from collections import Counter
from contextlib import suppress

from mudan import Holdem, ShortDeck
from mudan.room.protocol import commands
from mudan.tournaments.online.director import Refusal
from mudan.tournaments.structure import BlindLevel, Structure
from tests.tournaments.online.referee import Referee
from tests.tournaments.online.venue import Venue, give_way, go_along, shove


def random_plan(rng, field):
    game = rng.choice([Holdem(), Holdem(), Holdem(ante=10), ShortDeck()])
    late_entry = rng.choice([0, 1, 3])
    level = BlindLevel(seconds=rng.choice([40, 120]), break_seconds=rng.choice([0, 30]))
    structure = Structure(
        levels=(level, level), late_entry=late_entry, reentries=late_entry and rng.choice([0, 1, 2])
    )
    chairs = rng.choice([2, 3, 4, 6, 6, 9] if field < 60 else [6, 9])
    return {
        "game": game,
        "chairs": min(chairs, game.most_players),
        "chips": rng.choice([500, 2_000]),
        "clock": rng.choice([10, None]),
        "structure": structure,
        "fill_to": field,
        "paid": rng.randint(1, max(1, min(field - 1, 3 * chairs))),
    }


class Simulation(Venue):
    def __init__(self, seed, field):
        rng = random.Random(seed)
        self.referee = None
        super().__init__(seed, **random_plan(rng, field))
        self.referee = Referee(self.plan)
        self.counts = self.referee.counts
        self.people = [f"p{number}" for number in range(rng.choice([field, rng.randint(0, field)]))]
        self.absent = {player for player in self.people if rng.random() < 0.1}
        self.ai = self.choose
        self.crash_rate = min(0.3, 4 / field)
        self._is_following = False

    def choose(self, legal):
        return self.random.choices([shove, go_along, give_way], [1, 3, 3])[0](legal)

    def hear(self, outcome):
        pass

    def finish_step(self, progress):
        """The server may die at any point, and does so far more often in the course of a move."""
        if self.referee is None:
            return super().finish_step(progress)
        known = self.referee.chairs
        moves = progress.changed and any(
            e.table and e.player in known and known[e.player][0] != e.table
            for e in self.state.entrants.values()
        )
        rate = self.crash_rate if moves or self._is_following else self.crash_rate / 300
        point = self.random.choice(["unstored", "untold", "told"])
        point = point if self.random.random() < rate else None
        if point != "unstored":
            self.commit(progress)
            if progress.changed:
                self.referee.judge(self, progress)
        if point in (None, "told"):
            self.tell(progress)
        if point:
            stage = "following" if self._is_following else point if moves else "elsewhere"
            self.counts[f"crash: {stage}"] += 1
            self._is_following = False
            raise Crash
        return None

    def run(self):
        self.attempt(self.register, *self.people)
        while self.state.clock is None:
            self.attempt(self.order, "host", commands.Start)
        for _ in range(200_000):
            if self.state.ending:
                break
            self.attempt(self.go_on)
        else:
            raise AssertionError("it never ended")
        places = {result.player: result.place for result in self.results}
        assert len(places) == len(self.results)
        assert places == {player: entrant.place for player, entrant in self.entrants.items()}
        self.referee.judge_places(places)

    def attempt(self, action, *args):
        while True:
            try:
                return action(*args)
            except Crash:
                action, args = self.restart, ()

    def go_on(self):
        self.follow()
        if self.random.random() < 0.03:
            with suppress(Refusal):
                self.mishap()
        if self.state.status == "paused":
            self.counts["pauses"] += 1
            self.wait(5)
        if self.state.status == "paused":  # An all-in hand is paid even in a pause, and may end it.
            self.order("host", commands.Start)
        self.do_work()
        turns = [self.take_turn(n, self.choose) for n in self.in_hand if self.still_has(n)]
        if any(turns):
            self.wait(self.random.uniform(0, 2))
        elif not self.state.ending:
            assert self.director.deadline is not None, "it is stuck"
            self.tick()

    def still_has(self, number):
        return number in self.state.tables

    def follow(self):
        for player in self.people:
            entrant = self.state.entrants.get(player)
            if entrant and entrant.table and player not in self.absent:
                self._is_following = entrant.expected_until is not None
                self.connect(player)
                self._is_following = False

    def mishap(self):
        rng, player = self.random, self.random.choice(self.people or ["nobody"])
        out = [e.player for e in self.state.entrants.values() if e.out and not e.ai]
        match rng.choice(["enter", "enter", "re-enter", "re-enter", "absence", "other"]):
            case "enter":
                self.people.append(f"p{len(self.people)}")
                self.register(self.people[-1])
            case "re-enter" if out:
                self.register(rng.choice(out))
            case "absence":
                self.counts["absences"] += 1
                self.absent ^= {player}
                self.disconnect(player)
            case "other" if rng.random() < 0.5:
                self.referee.leaving.add(player)
                self.order(player, commands.Stand)
            case "other" if self.state.tables:
                self.connect(player, self.director.tables.id_of(rng.choice(self.state.tables)))
                self.order("host", commands.Pause)


class Crash(Exception):
    pass


def simulate(fields, seed=0):
    counts = Counter()
    for number, field in enumerate(fields, seed):
        simulation = Simulation(number, field)
        try:
            simulation.run()
        except BaseException as error:
            error.add_note(f"seed {number}, field {field}")
            raise
        counts += simulation.counts + Counter(tournaments=1, entrants=len(simulation.results))
    return counts


def mixed_fields(count, seed):
    """Small ones most often, since each has as many endings as a large one."""
    rng = random.Random(seed)
    return [2, 200, *(round(2 * 100 ** rng.random() ** 1.5) for _ in range(count - 2))]


if __name__ == "__main__":
    count, seed = int(sys.argv[1]), int((sys.argv[2:] or [0])[0])
    totals = simulate(mixed_fields(count, seed), seed)
    print(dict(sorted(totals.items())), f"{time.process_time():.0f} s of CPU")
