"""How far the review's grades can be trusted. docs/coach.md has the figures and the method.

Each part prints its figures, and the exit status is 1 if any misses its target.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from itertools import count, islice, pairwise
from random import Random

from rig import graded

from mudan import history
from mudan.bots.players import usual_stack
from mudan.games import GAMES, make_game
from mudan.review import Decision, grade, review, warm_up
from mudan.review.results import Grade
from mudan.text import word

# The share of the hands that each plays. The middle two are the hardest to tell apart.
LEVELS = {"random": 0.25, "casual": 1, "standard": 1, "strong": 0.25}
CAUGHT: tuple[Grade, ...] = "mistake", "blunder"


def blunders(args: argparse.Namespace) -> bool:
    shares = []
    for name in args.games:
        for kind in "fold", "call":
            seeds = range(args.seed, args.seed + args.blunders)
            spots = [graded.planted(name, kind, seed) for seed in seeds]
            decisions = [grade(*spot) for spot in spots]
            missed = [decision for decision in decisions if decision.grade not in CAUGHT]
            multiway = sum(len(view.in_hand) > 2 for view, _ in spots)
            shares.append(1 - len(missed) / len(spots))
            print(f"{name}, {kind}: {shares[-1]:.1%} of {len(spots)} caught ({multiway} multiway)")
            _show(args, missed)
    return min(shares) >= 0.95


def pluribus(args: argparse.Namespace) -> bool:
    """The odd hands of the file were used in setting the bars, and the even ones are held out."""
    hands = islice(history.read(args.file, hero="Pluribus"), args.half == "even", None, 2)
    started = time.process_time()
    decisions = [decision for hand in hands for decision in review(hand)]
    each = 1000 * (time.process_time() - started) / len(decisions)
    print(f"Pluribus, {args.half} hands: {len(decisions):,} decisions, {each:.0f} ms each")
    for street in "preflop", "flop", "turn", "river", None:
        grades = Counter(d.grade for d in decisions if street in (None, d.street))
        print(f"  {street or 'all'}: {_shares(grades)}")
    _show(args, [decision for decision in decisions if decision.grade in (*CAUGHT, None)])
    return grades[None] <= 0.1 * grades.total() and _faults(grades) <= 0.05 * grades.total()


def _faults(grades: Counter[Grade | None]) -> int:
    return sum(grades[name] for name in CAUGHT)


def _shares(grades: Counter[Grade | None]) -> str:
    total = grades.total()
    return (
        f"{total:,} decisions, {1 - grades[None] / total:.1%} graded,"
        f" {grades['inaccuracy'] / total:.1%} inaccuracy,"
        f" {_faults(grades) / total:.1%} mistake or blunder"
    )


def levels(args: argparse.Namespace) -> bool:
    """Each level takes two seats of four, against `standard`, and is dealt the same cards."""
    are_apart = []
    for name in args.games:
        game, intervals = make_game(name), []
        for level, share in LEVELS.items():
            rng, losses = Random(args.seed), []
            grades: Counter[Grade | None] = Counter()
            for number in range(round(share * args.hands * (1 if game.has_board else 4))):
                hand = game.deal([usual_stack(game) * game.stake] * 4, seed=args.seed + number)
                own = number % 2, number % 2 + 2
                players = [level if seat in own else "standard" for seat in range(4)]
                played = graded.turns(hand, players, rng)
                decisions = [grade(view, action) for view, action in played if view.seat in own]
                losses.append([d.loss for d in decisions if d.loss is not None])
                grades.update(decision.grade for decision in decisions)
            intervals.append(_mean_and_margin(losses))
            mean, margin = intervals[-1]
            print(f"{name}, {level}: {mean:.3f} ± {margin:.3f}, {_shares(grades)}", flush=True)
        are_apart += [a - b > c + d for (a, b), (c, d) in pairwise(intervals)]
    return all(are_apart)


def _mean_and_margin(hands: list[list[float]]) -> tuple[float, float]:
    """Of a decision, at 95%. A hand's decisions are related, so a hand is one sample."""
    decisions = sum(map(len, hands))
    mean = sum(map(sum, hands)) / decisions
    spread = statistics.stdev(sum(losses) - mean * len(losses) for losses in hands)
    return mean, 1.96 * spread * len(hands) ** 0.5 / decisions


def sentences(args: argparse.Namespace) -> bool:
    wrong: Counter[str] = Counter()
    for name in args.games:
        rng, seconds = Random(args.seed), []
        decisions: list[Decision] = []
        while len(decisions) < args.decisions:
            hand = graded.any_hand(name, rng)
            for view, action in graded.turns(hand, graded.any_players(hand, rng), rng):
                started = time.process_time()
                decisions.append(grade(view, action))
                seconds.append(time.process_time() - started)
        found = [(decision, graded.disagreements(decision)) for decision in decisions]
        wrong.update(fault for _, faults in found for fault in faults)
        failed = [decision for decision, faults in found if faults]
        ungraded = sum(decision.grade is None for decision in decisions) / len(decisions)
        print(
            f"{name}: {len(failed)} of {len(decisions):,} disagree, {ungraded:.1%} ungraded,"
            f" {1000 * statistics.mean(seconds):.1f} ms each, {1000 * max(seconds):.0f} at most"
        )
        _show(args, failed)
    if wrong:
        print(dict(wrong))
    return not wrong


def unseen(args: argparse.Namespace) -> bool:
    changed = 0
    for name in args.games:
        pairs = (graded.twice_reviewed(name, seed) for seed in count(args.seed))
        differ = sum(one != other for one, other in islice(filter(None, pairs), args.swaps))
        print(f"{name}: {differ} of {args.swaps} decisions changed with the unseen cards")
        changed += differ
    return not changed


def _show(args: argparse.Namespace, decisions: list[Decision]) -> None:
    for d in decisions[: args.show]:
        options = [(option.action, option.frequency, option.value) for option in d.options]
        print(f"    {d.street}, pot {d.pot}, {d.action}, {d.grade}: {word(d.sentence)} {options}")


def main() -> None:
    parts = {part.__name__: part for part in (blunders, pluribus, levels, sentences, unseen)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--blunders", type=int, default=200, help="of each kind, in each game")
    parser.add_argument("--file", help="Pluribus's hands, in PHH")
    parser.add_argument("--half", choices=("odd", "even"), default="even")
    parser.add_argument("--hands", type=int, default=600, help="Zhajinhua plays four times as many")
    parser.add_argument("--decisions", type=int, default=2000)
    parser.add_argument("--swaps", type=int, default=100)
    parser.add_argument("--show", type=int, default=0, help="print this many of the failures")
    args = parser.parse_args()
    asked = args.parts or [name for name in parts if args.file or name != "pluribus"]
    if not set(asked) <= parts.keys() or ("pluribus" in asked and not args.file):
        parser.error(f"the parts are {', '.join(parts)}, and pluribus needs --file")
    warm_up()
    met = [parts[name](args) for name in asked]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
