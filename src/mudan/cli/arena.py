"""`mudan arena`: measures AI players against each other."""

import contextlib
import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from mudan.bots.arena import workers
from mudan.bots.arena.entrants import NAMES, ROTE
from mudan.bots.arena.match import Match
from mudan.bots.arena.scores import Result, Tally
from mudan.bots.players import usual_stack
from mudan.cli.common import GameArgument, JsonOption, RuleOption, build_game, print_json
from mudan.errors import MudanError
from mudan.games import Game, Holdem


def command(
    game: GameArgument,
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT...", help=f"{', '.join(NAMES)}, or your own as module:Class."),
    ],
    hands: Annotated[int, typer.Option(min=1, help="Rounded up to whole deals.")] = 10_000,
    seats: Annotated[
        int | None, typer.Option(help="Copies of the last BOT fill the spare seats.")
    ] = None,
    stack: Annotated[
        int | None,
        typer.Option(min=1, max=10**6, help="In big blinds or antes: 100, or 200 in Zhajinhua."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Repeats a match exactly.")] = None,
    effort: Annotated[
        float, typer.Option(help="Scales the levels' work on a decision; 0 is the quick player.")
    ] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes: one for each core.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every hand to a .phhs file.")
    ] = None,
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play AI players against each other on duplicate deals, and report their win rates."""
    rules = build_game(game, rule)
    seats = max(len(bots), 2) if seats is None else seats
    match = Match(
        game=rules,
        players=tuple(bots),
        seats=seats,
        deals=max(-(-hands // max(seats, 1)), 2),
        stack=stack or usual_stack(rules),
        seed=secrets.randbits(32) if seed is None else seed,
        effort=effort,
    )
    _check_players(match)
    if ROTE in match.players:
        with Console(stderr=True).status("Searching for the best rote"):
            match = match.with_best_rote()
    scores = _play(match, jobs or workers.cores(), save)
    if as_json:
        print_json(_summary(match, scores))
    else:
        _print_table(match, scores)


def _check_players(match: Match) -> None:
    """Finds a wrong name before any work is done or any file is written."""
    if any(":" in name for name in match.players):
        sys.path.append(str(Path.cwd()))  # where a user's own module most likely is
    with contextlib.redirect_stdout(sys.stderr):
        for name in match.players:
            match.entrant(name, 0)


def _play(match: Match, jobs: int, save: Path | None) -> list[Result]:
    tally, console = Tally(match), Console(stderr=True)
    _write(save, "w", [])
    with (
        Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
        contextlib.closing(workers.play(match, jobs, record=save is not None)) as batches,
    ):
        task = progress.add_task("Playing", total=match.deals)
        for batch in batches:
            tally.add(batch)
            _write(save, "a", batch.histories)
            progress.update(task, completed=tally.deals)
    return tally.scores()


def _write(path: Path | None, mode: str, histories: list[str]) -> None:
    """Hands are saved as they come, so an interrupted match leaves a file that can be read."""
    if path is None:
        return
    try:
        with path.open(mode, encoding="utf-8") as file:
            file.write("".join(histories))
    except OSError as error:
        raise MudanError("arena_cannot_save", path=str(path), cause=error.strerror) from error


def _unit(game: Game) -> str:
    if isinstance(game, Holdem):
        return "big blinds"
    return "antes" if game.ante else "button blinds"


def _summary(match: Match, scores: list[Result]) -> dict[str, object]:
    return {
        "game": match.game.name,
        "seats": match.seats,
        "deals": match.deals,
        "hands": match.deals * match.seats,
        "stack": match.stack,
        "seed": match.seed,
        "effort": match.effort,
        "unit": _unit(match.game),
        "players": scores,
        **({"rote": match.rote._asdict()} if match.rote else {}),
    }


def _print_table(match: Match, scores: list[Result]) -> None:
    unit = _unit(match.game)
    table = Table("Player", box=None, pad_edge=False)
    for heading in ("Seats", f"{unit.capitalize()} per 100", "95% interval", "All-ins at equity"):
        table.add_column(heading, justify="right", no_wrap=True)
    for score in scores:
        interval = f"{score.low:+,.1f} to {score.high:+,.1f}"
        rate, margin = score.adjusted.per_100, score.adjusted.high - score.adjusted.per_100
        figures = f"{score.per_100:+,.1f}", interval, f"{rate:+,.1f} ± {margin:,.1f}"
        table.add_row(Text(score.name), str(score.seats), *figures)
    print(
        f"{match.game.name}: {match.deals * match.seats:,} hands ({match.deals:,} deals from each"
        f" of {match.seats} seats), stacks of {match.stack:,} {unit}, seed {match.seed}\n"
    )
    Console(highlight=False).print(table)
    if match.rote:
        print(f"\nThe search, on other deals, chose {match.rote}")
    for score in scores:
        if score.faults:
            print(f"\n{score.name} checked or folded after {score.faults:,} faults. The first:")
            print(f"  {score.first_fault}")
