"""`mudan odds`."""

import sys
import textwrap
import warnings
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
from mudan.cli.display import no_collecting, print_columns, progress_line
from mudan.games import Game
from mudan.text import say, word

if TYPE_CHECKING:
    from mudan.odds import Odds
    from mudan.odds.grid import Expansion

_EXACT_SECONDS = 3.0
_LONGEST_NAME = 28
_LONGEST_EXPANSION = 400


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
    with no_collecting():
        from mudan.odds.calculate import equity, equity_within
        from mudan.odds.grid import expansion
        from mudan.odds.ranges import RangeWarning
        from mudan.odds.warm_up import fill_cache

    ranges = {
        n: read for n, text in enumerate(players, 1) if (read := expansion(rules.ranking, text))
    }
    for read in ranges.values():
        for warning in read.warnings:
            print(f"mudan: {word(warning, lang)}", file=sys.stderr)
    with progress_line() as write, warnings.catch_warnings(action="ignore", category=RangeWarning):

        def show(done: float) -> None:
            if done < 1:
                write(f"{say('odds.working', lang)} {done:.1%}")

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
        _report(
            rules, players, ranges, odds, lang, chose_to_sample=not odds.exact and trials is None
        )


def _report(
    game: Game,
    players: list[str],
    ranges: dict[int, "Expansion"],
    odds: "Odds",
    lang: str,
    chose_to_sample: bool,
) -> None:
    names = [f"{number}. {_short(player)}" for number, player in enumerate(players, 1)]
    columns = {"equity": odds.equity, "win": odds.win, "tie": odds.tie, "compare": odds.compare}
    table = [[say("odds.hand", lang), *names]]
    for key, values in columns.items():
        if values:
            table.append([say(f"odds.{key}", lang), *(f"{value:.2%}" for value in values)])
    if not odds.exact:
        table.insert(2, [say("odds.error", lang), *(f"±{e:.3%}" for e in odds.standard_error)])
    print_columns(table)

    if odds.compare_with and len(players) > 2:
        table = [["", *names]]
        for rival, values in enumerate(zip(*odds.compare_with, strict=True)):
            cells = ["-" if seat == rival else f"{value:.2%}" for seat, value in enumerate(values)]
            table.append([say("odds.against", lang, number=rival + 1), *cells])
        print_columns(table)
    if odds.classes:
        keys = [f"category.{game.ranking.family}.{name}" for name in game.ranking.categories]
        table = [[say(key, lang) for key in ("odds.classes", *keys)]]
        for name, made in zip(names, odds.classes, strict=True):
            table.append([name, *(f"{value:.2%}" for value in made.values())])
        print_columns(table)

    for number, read in ranges.items():
        size = say("odds.combos", lang, count=f"{read.hands:,g}", share=f"{read.share:.1%}")
        terms = textwrap.shorten(" ".join(read.terms), _LONGEST_EXPANSION, placeholder=" …")
        print(f"{number}. {size}" + f": {terms}" * bool(terms))
    if odds.compare:
        print(say("odds.compare_note", lang))
    if chose_to_sample:
        print(say("odds.too_slow", lang))
    print(say("odds.exact" if odds.exact else "odds.sampled", lang, trials=odds.trials))


def _short(player: str) -> str:
    text = " ".join(player.split())
    return text if len(text) <= _LONGEST_NAME else text[: _LONGEST_NAME - 1] + "…"
