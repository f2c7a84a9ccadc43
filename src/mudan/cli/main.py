"""Finds the subcommand, and turns Mudan's errors into a message and exit status 1."""

import io
import sys
from importlib import import_module

import typer

from mudan.cli.common import forget_flags, report
from mudan.errors import MudanError

COMMANDS = (
    "serve",
    "rank",
    "odds",
    "solve",
    "replay",
    "convert",
    "review",
    "arena",
    "bot",
    "train",
    "check",
    "repair",
    "prune",
    "clubs",
    "backup",
    "move",
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"mudan {version('mudan')}")
        raise typer.Exit


def _mudan(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, help="Show the version."
    ),
) -> None:
    """A play-money card room for Zhajinhua, Texas Hold'em and Short Deck."""


def main(args: list[str] | None = None) -> None:
    args = sys.argv[1:] if args is None else args
    forget_flags()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Suit signs and names must not crash a console that has a narrow code page.
        sys.stdout.reconfigure(errors="backslashreplace")
    app = typer.Typer(
        callback=_mudan, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
    )
    # Only the command that was asked for is imported, so none waits for another's libraries.
    for name in args[:1] if args and args[0] in COMMANDS else COMMANDS:
        app.command(name)(import_module(f"mudan.cli.{name}").command)
    try:
        app(args, prog_name="mudan")
    except MudanError as error:
        report(error)
        sys.exit(1)
