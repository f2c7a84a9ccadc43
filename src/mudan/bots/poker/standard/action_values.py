"""What a call or a raise is worth in chips, with folding as zero.

It looks one round ahead. Each opponent folds, calls or raises with each holding as `opponent_model`
says, and a raise is met with the better of a call and a fold. Later streets are allowed for by
`_realised`.
"""

from typing import NamedTuple

import numpy as np

from mudan.bots.poker.holdings import Weights
from mudan.bots.poker.standard import opponent_model
from mudan.bots.poker.standard.boards import Prospects
from mudan.bots.poker.standard.ranges import USUAL_SIZE, Reading, standing
from mudan.jit.cache import kernel
from mudan.odds.evaluation.masks import Floats

# By street: how far later betting favours the best hands, and the player who acts last.
_LEVERAGE = (0.9, 0.75, 0.5, 0.0)
_POSITION = (0.09, 0.06, 0.04, 0.0)

# The columns of an opponent's answer. The futures follow, first when it calls, then when it raises.
_CALLS, _RAISES, _ADDS, _BEHIND, _ACTS_LATER, _IS_ALL_IN, _FUTURES = range(7)


class Stakes(NamedTuple):
    """The chips in play once the action is taken."""

    cost: float
    pot: float
    main_pot: float
    """The part that players who are all in can win."""
    behind: float
    leverage: float
    position: float


def action_value(
    table: Reading, prospects: Prospects, seat: int, price: int, added: int | None, capped: bool
) -> float:
    """Of paying `price` and raising by `added`. With `capped`, nobody may raise on this street."""
    cost = price + (added or 0)
    paid = list(table.paid)
    paid[seat] += cost
    bet = max(*table.bets, table.bets[seat] + cost)
    behind = table.stacks[seat] - cost
    reach = paid[seat] + behind
    ahead_of = table.image(seat, price, added)
    is_raised = table.is_raised or added is not None

    opponents = [s for s in table.in_hand if s > seat] + [s for s in table.in_hand if s < seat]
    answers = np.zeros((len(opponents), _FUTURES + 2 * len(prospects.chances)))
    rivals = table.rivals(seat) | 1 << seat
    for answer, other in zip(answers, opponents, strict=True):
        owed = min(bet - table.bets[other], table.stacks[other])
        total = paid[other] + owed
        left = table.stacks[other] - owed
        answer[_ADDS] = min(total, reach) - min(paid[other], reach)
        answer[_BEHIND] = min(left, behind)
        answer[_ACTS_LATER] = other > seat
        answer[_IS_ALL_IN] = not table.stacks[other]
        if table.stacks[other] and (owed or other not in table.acted):
            pot = max(sum([min(chips, total) for chips in paid]), 1)
            bars = opponent_model.bars(table.street, is_raised, owed / pot, USUAL_SIZE)
            judged = standing(ahead_of, rivals & ~(1 << other))
            tendencies = opponent_model.tendencies(
                table.characters, table.ranges[other], judged, bars
            )
            if owed:  # most fold, so those who act later will not have this one to beat
                rivals &= ~(1 << other)
            if capped or not (left and behind):
                tendencies[0] += tendencies[1]
                tendencies[1] = 0
        else:
            tendencies = np.zeros((2, *table.ranges[other].shape), np.float32)
            tendencies[0] = 1
        _answer(table.ranges[other], tendencies, prospects.beats, prospects.possible, answer)

    all_in = max([paid[other] for other in opponents if not table.stacks[other]], default=0)
    stakes = Stakes(
        cost=float(cost),
        pot=float(sum([min(chips, reach) for chips in paid])),
        main_pot=float(sum([min(chips, reach, all_in) for chips in paid])),
        behind=float(behind),
        leverage=_LEVERAGE[table.street],
        position=_POSITION[table.street],
    )
    return _expectation(answers, prospects.chances, stakes)


@kernel(fastmath=True)
def _answer(
    ranges: Weights, tendencies: Weights, beats: Weights, possible: Weights, answer: Floats
) -> None:
    """Fills in how often one opponent calls and raises, and in each future does so and loses."""
    futures, holdings = beats.shape
    total = np.float32(0)
    for character in range(len(ranges)):
        for holding in range(holdings):
            total += ranges[character, holding] * possible[holding]
    for action in (_CALLS, _RAISES):
        weights = np.zeros(holdings, np.float32)
        chance = np.float32(0)
        for character in range(len(ranges)):
            for holding in range(holdings):
                held = ranges[character, holding] * possible[holding]
                weights[holding] += held * tendencies[action, character, holding]
        for holding in range(holdings):
            chance += weights[holding]
        answer[action] = chance / total
        for future in range(futures):
            beaten = np.float32(0)
            for holding in range(holdings):
                beaten += weights[holding] * beats[future, holding]
            answer[_FUTURES + action * futures + future] = beaten / total


@kernel
def _realised(equity: float, rivals: float, depth: float, later: float, stakes: Stakes) -> float:
    """The share of a pot that `equity` in one future comes to after the betting still to come.

    The best hands win more than the pot and middling ones less than their equity, the more so the
    deeper the stacks. Over all hands the two cancel. `later` is the share of rivals who act later.
    """
    play_left = depth / (depth + 1.5)
    rank = max(equity, 0.0) ** (1 / rivals)
    edge = (rivals + 4) / (rivals + 1) * rank * rank * rank - 1
    place = 1 + stakes.position * play_left * (1 - 2 * later)
    share: float = equity * (1 + stakes.leverage * play_left * edge) * place
    return share


@kernel
def _expectation(answers: Floats, chances: Weights, stakes: Stakes) -> float:
    tiny, futures = 1e-9, len(chances)
    all_fold = no_raise = 1.0
    callers = raisers = tiny
    calls_added = calls_behind = calls_later = raises_added = raises_behind = raises_later = 0.0
    for answer in answers:
        if not answer[_IS_ALL_IN]:
            calls, raises = answer[_CALLS], answer[_RAISES]
            all_fold *= max(1 - calls - raises, 0.0)
            no_raise *= 1 - raises
            callers += calls
            calls_added += calls * answer[_ADDS]
            calls_behind += calls * answer[_BEHIND]
            calls_later += calls * answer[_ACTS_LATER]
            raisers += raises
            raises_added += raises * answer[_ADDS]
            raises_behind += raises * answer[_BEHIND]
            raises_later += raises * answer[_ACTS_LATER]
    called = max(no_raise - all_fold, tiny)
    crowd = max(callers * no_raise / called, 1.0)
    called_pot = stakes.pot + crowd * calls_added / callers
    raised_pot = stakes.pot + raises_added / raisers
    raise_size = min(USUAL_SIZE * raised_pot, raises_behind / raisers)
    raised_pot += 2 * raise_size

    unraised = raised = 0.0
    for future in range(futures):
        # Over all the ways that nobody raises: the chance of winning, and the calls then won.
        wins, calls_won = 1.0, 0.0
        beats_all_ins, beats_raiser = 1.0, 0.0
        for answer in answers:
            beaten = answer[_FUTURES + future]
            if answer[_IS_ALL_IN]:
                beats_all_ins *= beaten
                continue
            passed = max(1 - answer[_CALLS] - answer[_RAISES], 0.0) + beaten
            calls_won = calls_won * passed + wins * beaten * answer[_ADDS]
            wins *= passed
            beats_raiser += answer[_FUTURES + futures + future] / raisers
        lost_to_all_ins = stakes.main_pot * (1 - beats_all_ins)
        contested = max(wins - all_fold, tiny * tiny)
        depth = calls_behind / callers / called_pot
        share = _realised(min(contested / called, 1.0), crowd, depth, calls_later / callers, stakes)
        pot = stakes.pot - lost_to_all_ins
        unraised += chances[future] * (
            all_fold * pot + called * share * (pot + calls_won / contested)
        )
        depth = (raises_behind / raisers - raise_size) / raised_pot
        share = _realised(beats_raiser, 1.0, depth, raises_later / raisers, stakes)
        raised += chances[future] * share * (raised_pot - lost_to_all_ins)
    return unraised + (1 - no_raise) * max(raised - raise_size, 0.0) - stakes.cost
