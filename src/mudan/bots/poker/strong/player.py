"""Reads the strong player's mix for its own cards out of the mix for its whole range."""

from mudan.bots.poker.holdings import index_of
from mudan.bots.poker.sizing import give_up, raise_to, stay_in
from mudan.bots.poker.solving.betting import CALL, FOLD
from mudan.bots.poker.strong.tracking import decision
from mudan.bots.policies import Policy, policy_of
from mudan.games import Action, View
from mudan.odds.evaluation.masks import Floats
from mudan.ranking import PokerRanking


def policy(view: View, effort: float) -> Policy:
    ranking, made = view.game.ranking, decision(view, effort)
    assert isinstance(ranking, PokerRanking)
    chances = made.chances[:, made.cluster_of[index_of(ranking, view.cards)]].tolist()
    return policy_of(zip([action_of(view, move) for move in made.moves], chances, strict=True))


def range_policy(view: View, effort: float) -> dict[Action, Floats]:
    """For each action, its chance with each of `all_holdings`."""
    made = decision(view, effort)
    mixes: dict[Action, Floats] = {}
    for move, chances in zip(made.moves, made.chances[:, made.cluster_of], strict=True):
        action = action_of(view, move)
        mixes[action] = mixes.get(action, 0.0) + chances.astype(float)
    return mixes


def action_of(view: View, move: float) -> Action:
    if move == FOLD:
        return give_up(view)
    return stay_in(view) if move == CALL else raise_to(view, int(move))
