"""`mudan train`: rebuilds the strategies that the AI players ship with."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress, TaskID

from mudan.bots.arena.workers import cores
from mudan.cli.common import GameArgument, JsonOption, RuleOption, build_game, print_json
from mudan.errors import MudanError
from mudan.games import Game, Zhajinhua

SHIPPED_SEED = 1

Report = Callable[[str, int, int], None]


def _check_effort(effort: float) -> float:
    if not 0 < effort <= 100:
        raise typer.BadParameter("must be above 0, and at most 100.")
    return effort


def command(
    game: GameArgument,
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="DIR", help="Where the files and checkpoints go.")
    ] = Path("mudan-strategies"),
    seed: Annotated[
        int, typer.Option(min=0, help="The default is the seed of the shipped files.")
    ] = SHIPPED_SEED,
    effort: Annotated[
        float,
        typer.Option(callback=_check_effort, help="Zhajinhua: train this many times as long."),
    ] = 1.0,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Zhajinhua: threads, of which it can use three.")
    ] = None,
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Rebuild a game's strategy files. Run it again to resume after an interruption."""
    rules = build_game(game, rule)
    if not isinstance(rules, Zhajinhua) and (rule or effort != 1):
        raise MudanError("train_option", game=rules.name)
    try:
        with _progress() as report:
            result = _train(rules, out, seed, effort, jobs or cores(), report)
    except OSError as error:
        raise MudanError("train_output", path=str(out), cause=error.strerror or "") from error
    if as_json:
        print_json(result)
    else:
        _print(result)


def _train(
    game: Game, out: Path, seed: int, effort: float, jobs: int, report: Report
) -> dict[str, Any]:
    """The trainers load Numba, so they are imported only now."""
    figures = {}
    if isinstance(game, Zhajinhua):
        from mudan.bots.zhajinhua.summary import DATA
        from mudan.bots.zhajinhua.training.run import train

        paths, summary = train(game, out, seed=seed, effort=effort, threads=jobs, progress=report)
        figures = {name: getattr(summary, name) for name in ("nodes", "value", "exploitability")}
    else:
        from mudan.bots.poker.holdings import DATA
        from mudan.bots.poker.training import run as poker

        paths = poker.train(game.name, seed, out, report)
    written = [_describe(path, DATA / path.name) for path in paths]
    return {"game": game.name, "seed": seed, "files": written, **figures}


def _describe(path: Path, shipped: Path) -> dict[str, Any]:
    content = path.read_bytes()
    same = shipped.is_file() and shipped.read_bytes() == content
    return {"path": str(path), "bytes": len(content), "same_as_shipped": same}


def _print(result: dict[str, Any]) -> None:
    for file in result["files"]:
        note = "the same as" if file["same_as_shipped"] else "different from"
        print(f"Wrote {file['path']}: {file['bytes']:,} bytes, {note} the shipped file.")
    if beatable := result.get("exploitability"):
        print(f"Heads-up, over {result['nodes']:,} decision nodes, in antes a hand:")
        print(f"  first player's value               {result['value']:7.4f}")
        print(f"  exploitability, independent hands  {beatable.independent:7.4f}")
        print(f"  exploitability, card removal       {beatable.card_removal:7.4f}")


@contextmanager
def _progress() -> Iterator[Report]:
    """Bars on a terminal. In a log, a line for each tenth of a part."""
    console, began = Console(stderr=True, highlight=False), time.monotonic()
    bars = Progress(console=console, disable=not console.is_terminal)
    tasks: dict[str, TaskID] = {}
    tenths: dict[str, int] = {}

    def report(part: str, done: int, total: int) -> None:
        if part not in tasks:
            tasks[part] = bars.add_task(part)
        bars.update(tasks[part], completed=done, total=total)
        if bars.disable and tenths.get(part) != (tenth := 10 * done // total):
            tenths[part] = tenth
            console.print(f"{time.monotonic() - began:5.0f} s  {part}: {done:,} of {total:,}")

    with bars:
        yield report
