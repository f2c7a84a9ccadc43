import json
import shlex

import pytest
from msgspec.structs import replace

from mudan import Holdem, solver
from mudan.cards import Card
from mudan.cli.main import main
from mudan.errors import MudanError
from mudan.games import Call, Check, Fold, Raise
from mudan.games.dealing import lay_out
from mudan.learn.strategy.spots import SolverSpot, spot_at
from mudan.server import limits
from mudan.server.workers import solves
from mudan.solver import memory

RIVER = SolverSpot("holdem", ("AA,76s,T9s", "KQs, JJ"), "Kd8h5c2s2d", 100, 300, stake=2)


@pytest.fixture(autouse=True)
def _forget_trees():
    yield
    for spot in list(solves._solves):
        solves._drop(spot)


def solved(spot, line=(), asker="someone"):
    while not ((answer := solves.advance(asker, spot, line)).node or answer.too_big):
        pass
    return answer


def test_solving_in_slices_gives_the_librarys_answer(monkeypatch):
    monkeypatch.setattr(solves, "_SLICE_SECONDS", 0)
    assert solves.advance("someone", RIVER, ()).node is None
    grid = solved(RIVER, [Raise(100)]).node.grid
    whole = solver.solve(RIVER.rules, RIVER.ranges, RIVER.board, 100, 300, exploitability=0.005)
    node = whole.at(Raise(100))
    assert [move.action for move in grid.moves] == list(node.actions)
    assert [move.is_all_in for move in grid.moves] == [False, False, True]
    assert grid.cells.keys() == {"KQs", "JJ"}
    for name, cell in (grid.cells | grid.hands).items():
        assert cell.mix == pytest.approx(list(node.mix(name).values()), abs=1e-3)
        assert cell.values == pytest.approx(list(node.action_evs(name).values()), abs=0.01)


def test_the_tree_is_walked_through_a_card_to_its_end():
    turn = replace(RIVER, board="Kd8h5c2s")
    assert solved(turn, [Raise(50), Call()]).node.awaits_card
    river = solved(turn, [Raise(50), Call(), Card("Ah")]).node
    assert (river.pot, river.player, len(river.board)) == (200, 0, 5)
    assert not any("Ah" in hand for hand in river.grid.hands)
    end = solved(turn, [Raise(50), Fold()]).node
    assert (end.grid, end.awaits_card) == (None, False)
    with pytest.raises(MudanError, match="bet 7"):
        solved(turn, [Raise(7)])


@pytest.mark.parametrize(
    "spot",
    [
        replace(RIVER, bets="33%, river=75%,all-in", raises=""),
        replace(RIVER, game="short-deck", board="Kd8h6c7sJd", trips_beat_straight=True),
    ],
)
def test_the_command_line_solves_the_same_spot(spot, capsys):
    answer = solved(spot)
    _, *arguments = shlex.split(answer.command)
    with pytest.raises(SystemExit):
        main([*arguments, "--json", f"--exploitability={answer.target}"])
    printed = json.loads(capsys.readouterr().out)
    assert printed["exploitability"] == pytest.approx(answer.exploitability)
    assert printed["iterations"] == answer.iterations


def test_a_tree_too_big_for_a_page_gets_only_the_command():
    answer = solved(SolverSpot("holdem", ("", ""), "Kd8h5c", 10, 1000))
    assert (answer.too_big, answer.node, solves._solves) == (True, None, {})
    assert answer.command.startswith("mudan solve holdem random random --board=Kd8h5c")


def test_a_solve_stops_at_the_limit_and_says_how_close_it_came(monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_ITERATIONS", 3)
    answer = solved(RIVER)
    assert answer.iterations == 3
    assert answer.exploitability > answer.target


def test_nobody_can_push_out_a_tree_that_another_is_using(monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_TREES", 3)
    solved(RIVER, asker="patient")
    for pot in range(50, 55):
        solved(replace(RIVER, pot=pot), asker="greedy")
    assert sorted(spot.pot for spot in solves._solves) == [53, 54, 100]
    with pytest.raises(MudanError) as refusal:
        solved(replace(RIVER, pot=60), asker="late")
    assert refusal.value.code == "busy"
    monkeypatch.setattr(solves, "_IN_USE_SECONDS", -1)
    solved(replace(RIVER, pot=60), asker="late")
    assert sorted(spot.pot for spot in solves._solves) == [53, 54, 60]


def test_a_tree_that_fits_only_without_river_betting_is_solved_so_and_says_so(monkeypatch):
    turn = replace(RIVER, board="Kd8h5c2s")
    line = [Check(), Check(), Card("Ah")]
    whole = solved(turn, line)
    assert (whole.warnings, whole.node.player) == ((), 0)
    monkeypatch.setattr(limits, "SOLVER_TREE_BYTES", solves._solves[turn].task.bytes - 1)
    monkeypatch.setattr(memory, "_SURELY_FREE", 0)
    solves._drop(turn)
    short = solved(turn, line)
    assert [note.key for note in short.warnings] == ["solver.no_river_bets"]
    assert (short.node.player, short.node.awaits_card, short.command) == (
        None,
        False,
        whole.command,
    )
    checked_down = solved(replace(turn, bets="50%,100%,river=", stack=301), [Raise(50)])
    for name, cell in solved(turn, [Raise(50)]).node.grid.cells.items():
        assert cell.values == pytest.approx(checked_down.node.grid.cells[name].values, abs=1)
    monkeypatch.setattr(solves, "_MOST_BREADTH", 10)
    solves._drop(turn)
    assert solved(turn).too_big


def hand_on_the_river():
    hands = [("Ah", "Kh"), ("7c", "2d"), ("Qs", "Qd")]
    deck = lay_out(hands, ["Kd", "8h", "5c", "2s", "9d"])
    hand = Holdem().deal([9000, 6000, 9000], deck=deck)
    with pytest.raises(MudanError, match="after the flop"):
        spot_at(hand.view(2), Call())
    for action in Raise(300), Fold(), Call(), *[Check()] * 4:
        hand.act(hand.to_act, action)
    return hand


@pytest.mark.parametrize(
    ("before", "own", "line"),
    [
        ([], Raise(123), None),
        ([Check(), Raise(437)], Raise(1111), None),
        ([Raise(100), Raise(731)], Fold(), None),
        ([Raise(200), Raise(8700)], Call(), (Raise(200), Raise(5700))),
    ],
)
def test_a_spot_from_a_hand_opens_at_the_decision_with_the_moves_that_were_made(before, own, line):
    hand = hand_on_the_river()
    for action in before:
        hand.act(hand.to_act, action)
    opened = spot_at(hand.view(1), own, effort=0)
    assert (opened.player, opened.spot.pot, opened.spot.stack) == (0, 650, 5700)
    assert opened.line == (line or tuple(before))
    narrow = replace(opened.spot, ranges=RIVER.ranges)
    node = solved(narrow, opened.line).node
    assert node.player == opened.player
    assert own in [move.action for move in node.grid.moves]
    assert "7c2d" in opened.spot.ranges[0]


def test_a_real_bet_changes_the_sizes_of_its_own_street_only():
    hand = Holdem().deal([9000] * 2, seed=1)
    for action in Raise(500), Call(), Raise(120):
        hand.act(hand.to_act, action)
    spot = spot_at(hand.view(1), Raise(740), effort=0).spot
    assert (spot.bets, spot.raises) == ("66%,flop=12%", "all-in,flop=50%,all-in")
