"""A turn's options from the strong player's network, or from the heads-up solution."""

from functools import cache

import numpy as np

from mudan.bots.policies import Policy, policy_of
from mudan.bots.zhajinhua import files, strong
from mudan.bots.zhajinhua.ranges.buckets import buckets_of
from mudan.bots.zhajinhua.ranges.reading import read
from mudan.bots.zhajinhua.strengths import bonus_at_stake
from mudan.games import Action, Call, Compare, Fold, Look, Raise, View, Zhajinhua
from mudan.odds.evaluation.masks import Floats, Integers
from mudan.ranking import ZhajinhuaRanking
from mudan.review.appraisal import Appraisal, Estimate, doubted
from mudan.review.turns import own_seat
from mudan.review.zhajinhua import heads_up
from mudan.review.zhajinhua.ranges import beaten, likely_range, own_range, spread, unseen_share

# The network's training rewards it for giving every action some chance. So a smaller chance than
# the first is no part of its mix. Nor is one below the second, of paying a raise with a hand that
# has less equity than the third.
_RARE, _RARE_BLUFF, _HOPELESS = 0.03, 0.15, 0.05


def appraise(game: Zhajinhua, view: View, action: Action | None) -> Appraisal:
    ranking, solved = game.ranking, heads_up.solve(game, view)
    values, ranges = solved or _estimate(game, view)
    own, unseen = own_range(ranking, view, ranges.pop(own_seat(view))), unseen_share(ranking, view)
    ranges = {rival: weights * unseen / (weights @ unseen) for rival, weights in ranges.items()}
    beats = {rival: beaten(ranking, weights) for rival, weights in ranges.items()}
    equity = float(own @ np.prod(list(beats.values()), axis=0))

    mix, estimates = _mix(game, view, equity), []
    for option in dict.fromkeys([Fold(), *values, *mix, action or Fold()]):
        if is_exact := option == Fold() or _ends(game, view, option):
            value = _at_showdown(view, option, equity) / game.ante
        elif option in values:
            value = values[option]
        else:
            value = _between(view, option, values, own, beats)
        value = max(value, -view.legal.price(option) / game.ante)  # A fold is always open later.
        estimate = Estimate(option, mix.get(option, 0.0), value, is_exact)
        estimates.append(doubted(view, estimate, equity) if view.hand else estimate)
    likely = tuple([likely_range(ranking, *each, own) for each in ranges.items()])
    return Appraisal(estimates, equity, likely, "solved" if solved else "estimated", mix)


def _estimate(game: Zhajinhua, view: View) -> tuple[dict[Action, float], dict[int, Floats]]:
    """The network's values, and its ranges by seat and strength."""
    reading, bucket_of = read(game, view, files.shipped_policy()), _bucket_of(game.ranking)
    ranges = {seat: spread(game.ranking, bucket_of, reading.ranges[seat]) for seat in view.in_hand}
    return {option.action: option.value for option in reading.options}, ranges


def _mix(game: Zhajinhua, view: View, equity: float) -> Policy:
    """The strong player's, less its noise. A free look takes the place of a blind fold."""
    policy = policy_of(
        (Look() if option == Fold() and view.legal.can_look else option, chance)
        for option, chance in strong.policy(game, view).items()
    )
    is_hopeless = equity < _HOPELESS and view.unit > game.ante
    return policy_of(
        (option, chance)
        for option, chance in policy.items()
        if chance >= (_RARE_BLUFF if is_hopeless and option == Call() else _RARE)
    )


@cache
def _bucket_of(ranking: ZhajinhuaRanking) -> Integers:
    return np.array(list(buckets_of(ranking).of_strength.values()))


def _ends(game: Zhajinhua, view: View, action: Action) -> bool:
    """Whether the action settles the hand for the player, against everyone still in."""
    seat, price = own_seat(view), view.legal.price(action)
    if action == Look():
        return False
    is_last_turn = view.round == game.max_rounds and seat == view.in_hand[-1]
    is_short = action == Call() and price < view.unit * (1 + view.looked[seat])
    is_duel = isinstance(action, Compare) and len(view.in_hand) == 2
    return is_last_turn or is_short or is_duel or view.paid[seat] + price >= game.most_paid


def _at_showdown(view: View, action: Action, equity: float) -> float:
    price = view.legal.price(action)
    return 0 if action == Fold() else equity * (view.pot + price + bonus_at_stake(view)) - price


def _between(
    view: View, action: Action, values: dict[Action, float], own: Floats, beats: dict[int, Floats]
) -> float:
    """The value of a size or a rival that the network passes over, from those on either side."""

    def place(option: Action) -> float:
        if isinstance(option, Compare):
            return float(own @ beats[option.seat])
        return view.legal.price(option)

    kinds = (Compare,) if isinstance(action, Compare) else (Call, Raise)
    known = sorted(
        (place(option), value) for option, value in values.items() if type(option) in kinds
    )
    return float(np.interp(place(action), *np.array(known).T))
