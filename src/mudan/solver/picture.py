"""A node of a solved spot as the usual grid of strategies, for a notebook."""

from typing import TYPE_CHECKING

from mudan import drawing
from mudan.games import Action, Call, Fold, Holdem, Raise, ShortDeck
from mudan.odds.grid import cells

if TYPE_CHECKING:
    from mudan.solver.node import Node

_FOLD, _STAY = "#8ab8e6", "#7cc576"
_RAISES = ("#f7b6a3", "#f28b73", "#e8604c", "#cf4336")


def draw(node: "Node", game: Holdem | ShortDeck) -> str:
    """A cell is as full as the player's range still holds it."""
    heading = drawing.line(drawing.cards(node.board), "Pot", node.pot)
    if node.player is None or not (held := node.range()):
        return heading
    sizes = [action for action in node.actions if isinstance(action, Raise)]
    colours = {action: _colour(action, sizes) for action in node.actions}
    verb = "raise" if Call() in node.actions else "bet"
    bars = {}
    for name, members in cells(game.ranking, "random").items():
        possible = [hand for hand in members if not any(card in hand for card in node.board)]
        if weight := sum(held.get(hand, 0) for hand in possible):
            mix, full = node.mix(name), weight / len(possible)
            bar = [(full * share, colours[action]) for action, share in mix.items()]
            bars[name] = bar, ", ".join(_told(*each, verb) for each in mix.items())
    legend = [f"Player {node.player}:"]
    for action, share in node.mix().items():
        legend += [drawing.swatch(colours[action]), _told(action, share, verb)]
    return heading + drawing.line(*legend) + drawing.grid(game.ranking.deck, bars)


def _colour(action: Action, sizes: list[Raise]) -> str:
    if isinstance(action, Raise):
        return _RAISES[min(sizes.index(action), len(_RAISES) - 1)]
    return _FOLD if isinstance(action, Fold) else _STAY


def _told(action: Action, share: float, verb: str) -> str:
    """In the words that `at` reads."""
    name = f"{verb} {action.to}" if isinstance(action, Raise) else type(action).__name__.lower()
    return f"{name} ({share:.0%})"
