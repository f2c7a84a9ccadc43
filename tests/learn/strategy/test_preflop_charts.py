from itertools import combinations
from random import Random

import pytest

from mudan import Holdem, ShortDeck, bots
from mudan.cards import cell_of
from mudan.errors import MudanError
from mudan.games import Raise
from mudan.games.dealing import lay_out
from mudan.games.positions import position_names
from mudan.learn.strategy.preflop import PreflopQuestion, preflop_chart


@pytest.mark.parametrize(
    ("game", "seats", "depth", "line"),
    [
        (Holdem(), 6, 100, ()),
        (Holdem(), 9, 40, ("fold", "raise", "call")),
        (Holdem(), 3, 100, ("raise", "raise", "fold")),
        (Holdem(), 2, 100, ("raise",)),
        (Holdem(), 2, 8, ()),
        (Holdem(), 6, 8, ("fold", "all_in")),
        (ShortDeck(), 6, 100, ("call", "fold")),
        (ShortDeck(trips_beat_straight=True), 4, 15, ()),
    ],
)
def test_each_cell_is_what_the_strong_player_does_with_those_cards(game, seats, depth, line):
    chart, player = preflop_chart(PreflopQuestion(game, seats, depth, line)), bots.create("strong")
    actions = [turn.moves[turn.chosen].action for turn in chart.turns[:-1]]
    seat = position_names(game, seats).index(chart.turns[-1].position)
    holdings = list(combinations(game.ranking.deck, 2))
    Random(seats).shuffle(holdings)
    examples = {cell_of(cards): cards for cards in holdings}
    assert len(chart.grid.cells) > 10
    for name, cell in chart.grid.cells.items():
        hands = [examples[name] if n == seat else ("??", "??") for n in range(seats)]
        hand = game.deal([depth * game.stake] * seats, deck=lay_out(hands))
        for action in actions:
            hand.act(hand.to_act, action)
        policy = player.policy(hand.view(seat))
        assert sum(cell.mix) == pytest.approx(1, abs=0.002)
        assert cell.mix == pytest.approx(
            [policy.get(m.action, 0) for m in chart.grid.moves], abs=1e-3
        )


def test_a_short_stack_is_pushed_more_from_a_later_seat():
    def pushes(line):
        grid = preflop_chart(PreflopQuestion(Holdem(), 6, 6, line)).grid
        return sum(s for s, move in zip(grid.whole.mix, grid.moves, strict=True) if move.is_all_in)

    assert 0.1 < pushes(()) < pushes(("fold",) * 3) < pushes(("fold",) * 4)


def test_a_line_is_cut_where_the_round_ends_and_a_missing_move_becomes_the_nearest():
    chart = preflop_chart(PreflopQuestion(Holdem(), 3, 20, ("all_in", "raise", "fold", "fold")))
    assert [turn.chosen for turn in chart.turns] == ["all_in", "call", "fold"]
    assert chart.turns[0].moves["all_in"].action == Raise(2000)
    assert chart.grid is None
    with pytest.raises(MudanError, match="9"):
        preflop_chart(PreflopQuestion(ShortDeck(), 10))


@pytest.mark.parametrize(
    ("game", "names"),
    [
        (Holdem(), "BB BTN"),
        (Holdem(), "SB BB CO BTN"),
        (Holdem(), "SB BB UTG HJ CO BTN"),
        (Holdem(), "SB BB UTG UTG+1 UTG+2 LJ HJ CO BTN"),
        (ShortDeck(), "UTG UTG+1 LJ HJ CO BTN"),
    ],
)
def test_seats_have_their_usual_names(game, names):
    assert position_names(game, len(names.split())) == names.split()
