"""Options and output that the commands share."""

import sys
import unicodedata
from enum import StrEnum
from typing import Annotated, Any

import msgspec
import typer

from mudan.errors import InvalidRules, MudanError, quoted
from mudan.games import GAMES, Game, make_game


class Language(StrEnum):
    EN = "en"
    JA = "ja"
    ZH = "zh"


# How an error is reported follows the flags of the command that raised it.
_asked: dict[str, Any] = {}


def forget_flags() -> None:
    _asked.update(lang=Language.EN, json=False)


def _note_language(lang: Language) -> Language:
    _asked["lang"] = lang
    return lang


def _note_json(as_json: bool) -> bool:
    _asked["json"] = as_json
    return as_json


GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAMES) + ".")]
JsonOption = Annotated[
    bool, typer.Option("--json", callback=_note_json, help="Print JSON, for programs.")
]
LangOption = Annotated[
    Language, typer.Option("--lang", callback=_note_language, help="The language to answer in.")
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="NAME=VALUE",
        help="A house rule, such as a23=second, units=1,2,4 or preset=casual-club. Repeatable.",
    ),
]


def parse_rules(rules: list[str] | None) -> dict[str, Any]:
    """The values of `--rule name=value`. The game checks them."""
    parsed: dict[str, Any] = {}
    for rule in rules or ():
        name, equals, text = (part.strip() for part in rule.partition("="))
        if not equals:
            raise InvalidRules("rule_without_value", rule=quoted(rule))
        name = name.replace("-", "_")
        parsed[name] = [*map(_value, text.split(","))] if name == "units" else _value(text)
    return parsed


def _value(text: str) -> bool | int | str:
    text = unicodedata.normalize("NFKC", text).strip()
    try:
        return int(text)
    except ValueError:
        return {"true": True, "false": False}.get(text.lower(), text)


def build_game(name: str, rules: list[str] | None = None) -> Game:
    return make_game(name, **parse_rules(rules))


def print_json(value: object) -> None:
    """One line of JSON, in UTF-8 whatever the console's code page."""
    sys.stdout.flush()
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")


def report(error: MudanError) -> None:
    message = error.message(_asked["lang"])
    if _asked["json"]:
        print_json({"error": {"code": error.code, "message": message}})
    print(f"mudan: {message}", file=sys.stderr)
