"""The strong player: the solution where there is one, and the self-play policy elsewhere."""

from random import Random

from mudan.bots.zhajinhua import files, habits, policy, reading, solution
from mudan.bots.zhajinhua.situation import chance, is_short, rivals
from mudan.games import Action, Call, Fold, Look, View, Zhajinhua

# A hand this likely to be the best is never folded, however strange the house rules.
SURE = 0.9


def choose(game: Zhajinhua, view: View, rng: Random) -> Action:
    heads_up, weights = files.shipped()
    if action := solution.choose(heads_up, game, view, rng):
        return action

    now, percentile = reading.read(game, view), reading.percentile(game, view)
    winning = chance(now, percentile, rivals(now)[1])
    if is_short(now):
        return habits.all_in_or_fold(now, winning, view.legal)
    action = policy.choose(weights, now, percentile, view.legal, rng)
    if action == Fold() and view.legal.can_look:
        return Look()  # It is free, and folding is still possible afterwards.
    return Call() if action == Fold() and winning > SURE else action
