"""`mudan solve`."""

import sys
import warnings
from collections import defaultdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mudan.cards import cell_of, parse_cards
from mudan.cli.common import (
    JsonOption,
    LangOption,
    Language,
    RuleOption,
    parse_rules,
    print_json,
)
from mudan.cli.display import no_collecting, print_columns, progress_line
from mudan.games import Action, Fold, Game, Raise, make_game
from mudan.text import say, word

if TYPE_CHECKING:
    from mudan.solver import Node, Solution

_SIZES = "Shares of the pot, as in 0.5,75%,all-in. Repeat it as river=1 for one street."


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="holdem, short-deck.")],
    ranges: Annotated[
        list[str],
        typer.Argument(metavar="RANGE RANGE", help="The first to act's, then the other's."),
    ],
    board: Annotated[str, typer.Option(metavar="CARDS", help="Three, four or five cards.")],
    pot: Annotated[int, typer.Option(metavar="CHIPS", help="The pot as the street begins.")],
    stack: Annotated[int, typer.Option(metavar="CHIPS", help="What each player has behind.")],
    bets: Annotated[
        list[str] | None, typer.Option(metavar="SIZES", help=f"{_SIZES} 0.5,1 unless given.")
    ] = None,
    raises: Annotated[
        list[str] | None, typer.Option(metavar="SIZES", help=f"{_SIZES} 1 unless given.")
    ] = None,
    exploitability: Annotated[
        float, typer.Option(metavar="SHARE", help="Stop at this share of the pot.")
    ] = 0.003,
    line: Annotated[
        str, typer.Option(metavar="MOVES", help='Show the node after these: "check, bet 50".')
    ] = "",
    combos: Annotated[
        bool, typer.Option("--combos", help="A row for each hand, rather than for AKs or QQ.")
    ] = False,
    threads: Annotated[
        int | None, typer.Option(metavar="N", help="One for each core, unless given.")
    ] = None,
    rule: RuleOption = None,
    lang: LangOption = Language.EN,
    as_json: JsonOption = False,
) -> None:
    """Solve a heads-up flop, turn or river spot, and show how each hand plays."""
    rules = _with_one_chip_stakes(game, parse_rules(rule))
    with no_collecting():
        from mudan.odds.ranges import RangeWarning, read_range
        from mudan.solver.sizes import read_flags
        from mudan.solver.solving import USUAL_BETS, USUAL_RAISES, Task

    sizes = read_flags(bets, USUAL_BETS), read_flags(raises, USUAL_RAISES)
    with warnings.catch_warnings(action="ignore", category=RangeWarning):
        task = Task(rules, ranges, board, pot, stack, *sizes, exploitability, threads)
    for text in ranges:
        for warning in read_range(rules.ranking, text).warnings:
            print(f"mudan: {word(warning, lang)}", file=sys.stderr)
    # A wrong line is refused now, rather than after the solving.
    task.root.at(line)
    with progress_line() as show:

        def progress(done: int, latest: float | None) -> None:
            key = "solve.starting" if latest is None else "solve.working"
            gap, target = _percent(latest or 0), _percent(exploitability)
            show(say(key, lang, iterations=done, gap=gap, target=target))

        solution = task.run(progress)
    if as_json:
        print_json(_as_data(rules, solution, solution.at(line)))
    else:
        _report(solution, solution.at(line), combos, lang)
        if solution.exploitability > exploitability:
            print(say("solve.stalled", lang))


def _with_one_chip_stakes(name: str, rules: dict[str, Any]) -> Game:
    """A table's usual blinds would make a pot of 100 a single bet, so the stake starts at 1."""
    usual = make_game(name)
    stakes = {
        option.name: option.default // usual.stake
        for option in usual.options().values()
        if option.kind == "chips" and option.default
    }
    return make_game(name, **stakes | rules)


def _as_data(game: Game, solution: "Solution", node: "Node") -> dict[str, Any]:
    def play(hands: str | None) -> dict[str, Any]:
        acts = node.player is not None
        return {
            "ev": node.ev(hands),
            "mix": list(node.mix(hands).values()) if acts else [],
            "action_evs": list(node.action_evs(hands).values()) if acts else [],
        }

    held = node.range()
    return {
        "game": game.name,
        "value": solution.value,
        "exploitability": solution.exploitability,
        "iterations": solution.iterations,
        "node": {
            "board": node.board,
            "pot": node.pot,
            "player": node.player,
            "actions": node.actions,
            **play(None),
            "hands": {hand: {"weight": weight, **play(hand)} for hand, weight in held.items()},
        },
    }


def _report(solution: "Solution", node: "Node", combos: bool, lang: str) -> None:
    groups: dict[str, dict[str, float]] = defaultdict(dict)
    for hand, weight in node.range().items():
        groups[hand if combos else cell_of(parse_cards(hand))][hand] = weight
    names = sorted(groups, key=lambda name: -node.ev(name))
    rows = [None, *names]
    counts = [sum(groups[name].values()) for name in names]
    table = [
        [say("odds.hand", lang), say("solve.all", lang), *names],
        [say("solve.combos", lang), *(f"{count:.1f}" for count in [sum(counts), *counts])],
    ]
    mixes = [node.mix(row) for row in rows] if node.actions else []
    for action in node.actions:
        table.append([_label(action, node, lang), *(f"{mix[action]:.1%}" for mix in mixes)])
    table.append([say("solve.ev", lang), *(f"{node.ev(row):z.2f}" for row in rows)])

    board = " ".join(card.pretty for card in node.board)
    heading = "solve.nobody_acts" if node.player is None else "solve.to_act"
    print(say(heading, lang, board=board, pot=node.pot, player=(node.player or 0) + 1), end="\n\n")
    print_columns(table)
    figures = {"value": f"{solution.value:z.2%}", "gap": _percent(solution.exploitability)}
    print(say("solve.result", lang, **figures, iterations=solution.iterations))


def _label(action: Action, node: "Node", lang: str) -> str:
    if isinstance(action, Raise):
        return say("solve.raise" if Fold() in node.actions else "solve.bet", lang, to=action.to)
    return say(f"solve.{type(action).__name__.lower()}", lang)


def _percent(share: float) -> str:
    return f"{100 * share:.3g}%"
