"""`mudan odds`."""

import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from mudan.cli.common import (
    GameArgument,
    JsonOption,
    LangOption,
    Language,
    RuleOption,
    build_game,
    print_json,
)
from mudan.games import Game
from mudan.text import say

if TYPE_CHECKING:
    from mudan.odds import Odds

_EXACT_SECONDS = 3.0
_PROGRESS_SECONDS = 1.0
_LONGEST_NAME = 28


def command(
    game: GameArgument,
    players: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND_OR_RANGE...",
            help="One for each player: AhKh, random, QQ+,AKs,KQo:0.5, or in Zhajinhua pair+.",
        ),
    ],
    board: Annotated[str, typer.Option(metavar="CARDS", help="Up to five shared cards.")] = "",
    dead: Annotated[str, typer.Option(metavar="CARDS", help="Cards that cannot come.")] = "",
    trials: Annotated[
        int | None, typer.Option(metavar="N", help="Sample this many random deals.")
    ] = None,
    exact: Annotated[
        bool, typer.Option("--exact", help="Count every deal, even if that takes long.")
    ] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Makes sampling repeat.")] = None,
    threads: Annotated[
        int | None, typer.Option(metavar="N", help="One for each core, unless given.")
    ] = None,
    classes: Annotated[
        bool, typer.Option("--classes", help="Also show how often each class of hand is made.")
    ] = False,
    rule: RuleOption = None,
    lang: LangOption = Language.EN,
    as_json: JsonOption = False,
) -> None:
    """Give each player's chances: exact, or sampled if that would take more than a few seconds."""
    if exact and trials is not None:
        raise typer.BadParameter("--exact and --trials cannot go together.")
    rules = build_game(game, rule)
    with _no_collecting():
        from mudan.odds.calculate import equity, equity_within
        from mudan.odds.first_run import fill_cache

    with _progress(lang) as show:
        if exact or trials is not None:
            odds = equity(
                rules, players, board, dead, trials, seed, threads, classes=classes, progress=show
            )
        else:
            spot = rules, players, board, dead
            odds = equity_within(
                _EXACT_SECONDS, *spot, seed, threads, classes=classes, progress=show
            )
    fill_cache()
    if as_json:
        print_json({"game": rules.name, "players": players, **msgspec.structs.asdict(odds)})
    else:
        _report(rules, players, odds, lang, chose_to_sample=not odds.exact and trials is None)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Loading Numba makes many lasting objects, which the collector would keep searching."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def _progress(lang: str) -> Iterator[Callable[[float], None]]:
    """Reports to standard error: in place on a terminal, and otherwise ever less often."""
    in_place = sys.stderr.isatty()
    started, due = time.monotonic(), _PROGRESS_SECONDS
    shown = False

    def show(done: float) -> None:
        nonlocal due, shown
        elapsed = time.monotonic() - started
        if elapsed >= due and done < 1:
            due, shown = elapsed + 0.2 if in_place else elapsed * 1.5, True
            line = f"{say('odds.working', lang)} {done:.1%}"
            print(line, end="\r" if in_place else "\n", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown and in_place:
            print(" " * 30, end="\r", file=sys.stderr)


def _report(game: Game, players: list[str], odds: "Odds", lang: str, chose_to_sample: bool) -> None:
    names = [f"{number}. {_short(player)}" for number, player in enumerate(players, 1)]
    columns = {"equity": odds.equity, "win": odds.win, "tie": odds.tie, "compare": odds.compare}
    table = [[say("odds.hand", lang), *names]]
    for key, values in columns.items():
        if values:
            table.append([say(f"odds.{key}", lang), *(f"{value:.2%}" for value in values)])
    if not odds.exact:
        table.insert(2, [say("odds.error", lang), *(f"±{e:.3%}" for e in odds.standard_error)])
    _print_columns(table)

    if odds.compare_with and len(players) > 2:
        table = [["", *names]]
        for rival, values in enumerate(zip(*odds.compare_with, strict=True)):
            cells = ["-" if seat == rival else f"{value:.2%}" for seat, value in enumerate(values)]
            table.append([say("odds.against", lang, number=rival + 1), *cells])
        _print_columns(table)
    if odds.classes:
        keys = [f"category.{game.ranking.family}.{name}" for name in game.ranking.categories]
        table = [[say(key, lang) for key in ("odds.classes", *keys)]]
        for name, made in zip(names, odds.classes, strict=True):
            table.append([name, *(f"{value:.2%}" for value in made.values())])
        _print_columns(table)

    if odds.compare:
        print(say("odds.compare_note", lang))
    if chose_to_sample:
        print(say("odds.too_slow", lang))
    print(say("odds.exact" if odds.exact else "odds.sampled", lang, trials=odds.trials))


def _short(player: str) -> str:
    text = " ".join(player.split())
    return text if len(text) <= _LONGEST_NAME else text[: _LONGEST_NAME - 1] + "…"


def _print_columns(columns: list[list[str]]) -> None:
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        print(row[0] + gaps[0], *figures, sep="  ")
    print()
