"""One point of a solved spot, as a user looks at it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import TypeAlias

import numpy as np

from mudan.cards import DECK, Card, parse_cards
from mudan.errors import IllegalAction, InvalidCards, MudanError, quoted
from mudan.games import Action, Call, Check, Fold, Holdem, Raise, ShortDeck
from mudan.odds.evaluation.masks import Floats
from mudan.odds.evaluation.shape import Shape
from mudan.odds.question import Holding, weights_of
from mudan.solver.betting import FOLD
from mudan.solver.engine.game import DEAL
from mudan.solver.picture import draw
from mudan.solver.sizes import ALL_IN_WORD
from mudan.solver.subgame import Position, Subgame

Move: TypeAlias = "Action | str | Sequence[Move]"
"""An action or a card, or any number of them in a list or as text: `"check, bet 50, call, Jd"`."""

_WORDS: dict[str, Action] = {"fold": Fold(), "check": Check(), "call": Call()}
_STEP = re.compile(r"(?:bet|raise)\s*(?:to\s*)?(\d{1,20})\b|[^\s,、;]+", re.IGNORECASE)


class Node:
    """A point in the tree, on one board. Player 0 is the first to act on each street.

    Where a method takes `hands`, that is one hand or a range, and by default every hand. Several
    are averaged by how often each is held here. An EV is what a hand expects to take from the
    pot, less what it has still to put in, in big blinds (antes in Short Deck). A fold's is 0.

    >>> from mudan import Holdem, solver
    >>> spot = solver.solve(
    ...     Holdem(), ["AA, 43s", "QQ"], board="Kd8h7c2s2d", pot=200, stack=200, bets=(1,)
    ... )
    >>> {action: round(share, 1) for action, share in spot.at().mix("AA").items()}
    {Check(): 0.0, Raise(to=200): 1.0}
    """

    def __init__(
        self,
        game: Holdem | ShortDeck,
        subgame: Subgame,
        board: tuple[Card, ...],
        position: Position | None = None,
    ) -> None:
        self._game, self._subgame, self._position = game, subgame, position or Position()
        self._state = state = subgame.state(self._position)
        self._kind = subgame.player(self._position)
        self._evs: dict[int, Floats] = {}
        self._frequencies: dict[int, Floats] = {}
        self.board = board
        self.player = self._kind if self._kind < DEAL else None
        """Who acts. None when a card comes next, or the hand is over."""
        self.pot = state.pot + sum(state.bets)
        """In chips, with this street's bets."""
        self.actions = tuple(map(self._action, subgame.moves(self._position)))

    def __repr__(self) -> str:
        return f"<Node board={' '.join(self.board)!r} pot={self.pot} player={self.player}>"

    def _repr_html_(self) -> str:
        return draw(self, self._game)

    def at(self, *line: Move) -> "Node":
        """The node that some actions and cards lead to from here."""
        node = self
        for step in _steps(line):
            node = node._deal(step) if isinstance(step, Card) else node._play(step)
        return node

    def mix(self, hands: Holding | None = None) -> dict[Action, float]:
        """How often the player to act takes each action."""
        # A hand that blocks all that the opponent can hold has no EV, but it has a mix.
        weights = self._weights(hands, self._actor, otherwise=self._reach)
        return self._by_action(self._mix, weights)

    def action_evs(self, hands: Holding | None = None) -> dict[Action, float]:
        """The EV of each action, if both players keep to the solution afterwards."""
        return self._by_action(self._action_evs, self._weights(hands, self._actor))

    def ev(self, hands: Holding | None = None, *, player: int | None = None) -> float:
        """For the player to act, unless another is named. Where nobody acts, for player 0."""
        player = self._chosen(player)
        weights = self._weights(hands, player)
        if player not in self._evs:
            self._evs[player] = self._in_stakes(self._subgame.values(self._position, player))
        return float(self._evs[player] @ weights)

    def range(self, player: int | None = None) -> dict[str, float]:
        """Each hand that the player can hold: its weight times the chance that it plays so."""
        player = self._chosen(player)
        reach = self._subgame.reach(self._position, player)
        names = _names(self._subgame.ranges.shape)
        return {
            names[hand]: float(reach[hand]) for hand in self._frequency(player).nonzero()[0][::-1]
        }

    @property
    def _actor(self) -> int:
        if self.player is None:
            raise self._nobody_acts()
        return self.player

    def _nobody_acts(self) -> IllegalAction:
        return IllegalAction("card_comes_next" if self._kind == DEAL else "line_is_over")

    def _chosen(self, player: int | None) -> int:
        if player not in (None, 0, 1):
            raise MudanError("solver_player", player=quoted(player))
        return self.player or 0 if player is None else int(player)

    @cached_property
    def _mix(self) -> Floats:
        return self._subgame.mix(self._position)

    @cached_property
    def _reach(self) -> Floats:
        return self._subgame.reach(self._position, self._actor)

    @cached_property
    def _action_evs(self) -> Floats:
        return self._in_stakes(self._subgame.move_values(self._position))

    def _in_stakes(self, chips: Floats) -> Floats:
        return np.nan_to_num(chips) / self._game.stake

    def _by_action(self, table: Floats, weights: Floats) -> dict[Action, float]:
        return dict(zip(self.actions, (table @ weights).tolist(), strict=True))

    def _frequency(self, player: int) -> Floats:
        if player not in self._frequencies:
            self._frequencies[player] = self._subgame.frequencies(self._position, player)
        return self._frequencies[player]

    def _weights(
        self, hands: Holding | None, player: int, otherwise: Floats | None = None
    ) -> Floats:
        chosen = 1 if hands is None else weights_of(self._game.ranking, hands)
        weights = self._frequency(player) * chosen
        if otherwise is not None and not weights.any():
            weights = otherwise * chosen
        if not weights.any():
            raise MudanError("not_in_range", hands=quoted("random" if hands is None else hands))
        shares: Floats = weights / weights.sum()
        return shares

    def _action(self, move: int) -> Action:
        bet = max(self._state.bets)
        if move == bet:
            return Call() if bet > min(self._state.bets) else Check()
        return Fold() if move == FOLD else Raise(to=move)

    def _play(self, step: Action | str) -> "Node":
        if self.player is None:
            raise self._nobody_acts()
        moves = self._subgame.moves(self._position)
        offered = dict(zip(self.actions, moves, strict=True))
        if isinstance(step, str):
            move = self._state.stack if ALL_IN_WORD.fullmatch(step) else None
        else:
            move = offered.get(step) if isinstance(step, Action) else None
        if move is None or move not in moves:
            raise self._not_offered(step)
        position = self._subgame.find([move], self._position)
        return Node(self._game, self._subgame, self.board, position)

    def _deal(self, card: Card) -> "Node":
        if self.player is not None:
            raise self._not_offered(card.value)
        if self._kind != DEAL:
            raise self._nobody_acts()
        board = parse_cards([*self.board, card], deck=self._game.ranking.deck)
        return Node(self._game, self._subgame, board, self._subgame.find([card], self._position))

    def _not_offered(self, step: object) -> IllegalAction:
        verb = "raise" if max(self._state.bets) else "bet"
        words = {action: word for word, action in _WORDS.items()}
        offered = [
            f"{verb} {action.to}" if isinstance(action, Raise) else words[action]
            for action in self.actions
        ]
        shown = f"{verb} {step.to}" if isinstance(step, Raise) else step
        shown = words.get(shown, shown) if isinstance(shown, Fold | Check | Call) else shown
        return IllegalAction("not_in_tree", step=quoted(shown), offered=offered)


def _steps(line: Iterable[Move]) -> Iterator[Action | str]:
    """Actions and cards. Text that is neither is left as it is."""
    for move in line:
        if isinstance(move, str):
            yield from _read(move)
        elif isinstance(move, Sequence):
            yield from _steps(move)
        else:
            yield move


def _read(text: str) -> Iterator[Action | str]:
    for match in _STEP.finditer(ALL_IN_WORD.sub("all-in", unicodedata.normalize("NFKC", text))):
        if match[1]:
            yield Raise(to=int(match[1]))
        elif action := _WORDS.get(match[0].lower()):
            yield action
        else:
            try:
                yield from parse_cards(match[0])
            except InvalidCards:
                yield match[0]


@cache
def _names(shape: Shape) -> list[str]:
    return [DECK[high] + DECK[low] for low, high in shape.hands.tolist()]
