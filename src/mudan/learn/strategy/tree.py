"""One node of a solved spot, as a page shows it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from msgspec import Struct

from mudan.cards import Card, cell_of, parse_cards
from mudan.errors import IllegalAction
from mudan.games import Action, Fold, Raise
from mudan.learn.strategy.grid import GridMove, HandMix, StrategyGrid, hand_mix, ranks_of
from mudan.learn.strategy.spots import SolverSpot

if TYPE_CHECKING:
    from mudan.solver import Node

_RARE = 0.0005  # of the likeliest hand's weight


class TreeStep(Struct, frozen=True):
    """A player's move, or else a card."""

    player: int | None = None
    move: GridMove | None = None
    card: Card | None = None


class TreeNode(Struct, frozen=True):
    steps: list[TreeStep]
    """What led here."""
    board: tuple[Card, ...]
    pot: int
    player: int | None
    """Who acts. None when a card comes next, or the hand is over."""
    awaits_card: bool
    grid: StrategyGrid | None


def tree_node(spot: SolverSpot, root: "Node", line: Sequence[Action | Card]) -> TreeNode:
    node, steps, behind = root, [], spot.stack
    for step in line:
        before, node = node, node.at(step)
        if isinstance(step, Card):
            steps.append(TreeStep(card=step))
            behind = spot.stack - (node.pot - spot.pot) // 2
        else:
            steps.append(TreeStep(before.player, _move(before, step, behind)))
    grid = None if node.player is None else _grid(spot, node, behind)
    return TreeNode(steps, node.board, node.pot, node.player, _awaits_card(spot, node), grid)


def _move(node: "Node", action: Action, behind: int) -> GridMove:
    """`behind` is each player's stack as the street began."""
    return GridMove(action, Fold() not in node.actions, action == Raise(behind))


def _awaits_card(spot: SolverSpot, node: "Node") -> bool:
    try:
        node.at(next(card for card in spot.rules.ranking.deck if card not in node.board))
    except IllegalAction:
        return False
    return True


def _grid(spot: SolverSpot, node: "Node", behind: int) -> StrategyGrid:
    def mix_of(hands: str | None, weight: float) -> HandMix:
        return hand_mix(weight, node.mix(hands).values(), node.action_evs(hands).values())

    ranking, held = spot.rules.ranking, node.range()
    unseen = [card for card in ranking.deck if card not in node.board]
    sizes = Counter(map(cell_of, combinations(unseen, 2)))
    most = max(held.values(), default=0)
    weights = {hand: weight / most for hand, weight in held.items() if weight > _RARE * most}
    cells: dict[str, float] = defaultdict(float)
    for hand, weight in weights.items():
        cells[cell_of(parse_cards(hand))] += weight
    return StrategyGrid(
        ranks=ranks_of(ranking),
        moves=[_move(node, action, behind) for action in node.actions],
        whole=mix_of(None, sum(weights.values()) / sizes.total()) if held else None,
        cells={name: mix_of(name, weight / sizes[name]) for name, weight in cells.items()},
        hands={hand: mix_of(hand, weight) for hand, weight in weights.items()},
    )
