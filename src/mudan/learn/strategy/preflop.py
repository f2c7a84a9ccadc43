"""The strong player's play before the flop. It is asked as a table would ask it, in a real hand."""

from itertools import combinations
from typing import Annotated, Literal

from msgspec import Meta, Struct

from mudan.cards import cell_of
from mudan.errors import MudanError
from mudan.games import Action, Call, Fold, Holdem, Raise, ShortDeck, View
from mudan.games.positions import position_names
from mudan.learn.strategy.grid import GridMove, StrategyGrid, hand_mix, ranks_of

MoveName = Literal["fold", "call", "raise", "all_in"]
"""A call is also a check, and a raise has the size that the strong player would choose."""

_EFFORT = 1
_RARE = 0.005  # of the likeliest hand's weight
# What stands in for a move that the strong player does not have at that point.
_NEAREST: dict[MoveName, tuple[MoveName, ...]] = {
    "fold": ("fold", "call"),
    "call": ("call", "fold"),
    "raise": ("raise", "all_in", "call", "fold"),
    "all_in": ("all_in", "raise", "call", "fold"),
}


class PreflopQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    game: Holdem | ShortDeck
    seats: Annotated[int, Meta(ge=2, le=10)] = 6
    depth: Annotated[int, Meta(ge=2, le=1_000)] = 100
    """Everyone's stack, in big blinds or antes."""
    line: Annotated[tuple[MoveName, ...], Meta(max_length=24)] = ()
    """What happened before, from the first to act."""


class PreflopTurn(Struct, frozen=True):
    position: str
    moves: dict[MoveName, GridMove]
    chosen: MoveName | None
    """None for the turn that the grid shows."""


class PreflopChart(Struct, frozen=True):
    stake: int
    """The chips in a big blind, or in an ante."""
    positions: list[str]
    """In the order that they act."""
    turns: list[PreflopTurn]
    grid: StrategyGrid | None
    """None if the line ends the round."""


def preflop_chart(question: PreflopQuestion, effort: float = _EFFORT) -> PreflopChart:
    game, seats = question.game, question.seats
    if seats > game.most_players:
        raise MudanError("bad_chairs", most=game.most_players, field="seats")
    hand, names = (
        game.deal([question.depth * game.stake] * seats, seed=0),
        position_names(game, seats),
    )
    first = hand.to_act or 0
    turns, grid = [], None
    for wanted in (*question.line, None):
        if hand.to_act is None or (view := hand.view(hand.to_act)).board:
            break
        moves = _moves(view, effort)
        chosen = wanted and next(name for name in _NEAREST[wanted] if name in moves)
        turns.append(PreflopTurn(names[hand.to_act], moves, chosen))
        if chosen:
            hand.act(hand.to_act, moves[chosen].action)
        else:
            grid = _grid(view, effort)
    return PreflopChart(game.stake, names[first:] + names[:first], turns, grid)


def _move(view: View, action: Action) -> GridMove:
    assert view.seat is not None
    return GridMove(action, is_all_in=view.legal.price(action) == view.stacks[view.seat])


def _moves(view: View, effort: float) -> dict[MoveName, GridMove]:
    """The strong player's own, and the limp and the all-in that a person might choose."""
    from mudan.bots.poker.strong.player import range_policy

    legal = view.legal
    actions = [Call()] * legal.can_call + list(range_policy(view, effort))
    actions += [Raise(legal.raise_to[-1])] if legal.raise_to else []
    moves: dict[MoveName, GridMove] = {}
    for move in (_move(view, action) for action in actions):
        if isinstance(move.action, Raise):
            moves.setdefault("all_in" if move.is_all_in else "raise", move)
        else:
            moves["fold" if move.action == Fold() else "call"] = move
    return {name: moves[name] for name in _NEAREST if name in moves}


def _grid(view: View, effort: float) -> StrategyGrid:
    import numpy as np

    from mudan.bots.poker.strong.player import range_policy
    from mudan.bots.poker.strong.tracking import decision

    ranking, policy = view.game.ranking, range_policy(view, effort)
    weights = decision(view, effort).ranges[view.seat].astype(float)
    weights /= weights.max()
    mixes = np.array(list(policy.values()))
    # Before the flop, all the hands of one cell play alike.
    holding_of = {cell_of(cards): n for n, cards in enumerate(combinations(ranking.deck, 2))}
    return StrategyGrid(
        ranks=ranks_of(ranking),
        moves=[_move(view, action) for action in policy],
        whole=hand_mix(float(weights.mean()), (mixes @ weights / weights.sum()).tolist()),
        cells={
            name: hand_mix(float(weights[holding]), mixes[:, holding].tolist())
            for name, holding in holding_of.items()
            if weights[holding] > _RARE
        },
    )
