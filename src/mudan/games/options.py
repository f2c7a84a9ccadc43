"""A game's options as data, read from its fields: for checks, the command line and forms."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, Literal, get_args, get_origin

import msgspec

from mudan.errors import InvalidRules, quoted
from mudan.games.legal import is_whole
from mudan.text import Phrase

GameName = Literal["zhajinhua", "holdem", "short-deck"]


class Option(msgspec.Struct, frozen=True):
    name: str
    kind: Literal["chips", "number", "switch", "choice", "steps"]
    default: Any
    """None means that the game works the value out from the others."""
    least: int = 0
    choices: tuple[str | int, ...] = ()

    def checked(self, value: Any) -> Any:
        """`value` as a game keeps it, or an error that says what this option takes."""
        match self.kind:
            case "chips" | "number":
                if is_whole(value) and value >= self.least:
                    return int(value)
                if value is None and self.default is None:
                    return None
            case "switch" if isinstance(value, bool):
                return value
            case "choice" if any(type(value) is type(c) and value == c for c in self.choices):
                return value
            case "steps" if isinstance(value, list | tuple) and all(map(is_whole, value)):
                steps = tuple(map(int, value))
                if steps[:1] == (1,) and list(steps) == sorted(set(steps)):
                    return steps
        allowed = Phrase(f"takes.{self.kind}", {"least": self.least, "choices": self.choices})
        raise InvalidRules("bad_rule", name=self.name, value=quoted(value), allowed=allowed)


class Rules(msgspec.Struct, frozen=True, tag_field="name", forbid_unknown_fields=True, dict=True):
    """A game's stakes and house rules, checked as it is made."""

    # What a game has. Other packages ask these, rather than which game it is.
    hole_cards: ClassVar[int]
    has_board: ClassVar[bool]
    has_blinds: ClassVar[bool]
    has_compare: ClassVar[bool]  # and with it, blind play and looking
    is_no_limit: ClassVar[bool]

    _chips: ClassVar[tuple[str, ...]]  # the options that are amounts
    _least: ClassVar[Mapping[str, int]]  # the options that cannot be 0

    @classmethod
    def options(cls) -> Mapping[str, Option]:
        return _options(cls)

    def __post_init__(self) -> None:
        for name, option in self.options().items():
            msgspec.structs.force_setattr(self, name, option.checked(getattr(self, name)))

    @property
    def bonuses(self) -> dict[str, int]:
        """By class of hand, the chips that each other player pays to one who wins with it."""
        return {}

    @property
    def house_rules(self) -> dict[str, Any]:
        """The options, amounts aside, that differ from the defaults."""
        return {
            name: getattr(self, name)
            for name, option in self.options().items()
            if option.kind != "chips" and getattr(self, name) != option.default
        }


@cache
def _options(game: type[Rules]) -> Mapping[str, Option]:
    options = {}
    for field in msgspec.structs.fields(game):
        name, default = field.name, field.default
        if get_origin(field.type) is Literal:
            option = Option(name, "choice", default, choices=get_args(field.type))
        elif isinstance(default, bool):
            option = Option(name, "switch", default)
        elif isinstance(default, tuple):
            option = Option(name, "steps", default)
        elif name in game._chips:
            option = Option(name, "chips", default, game._least.get(name, 0))
        else:
            option = Option(name, "number", default, game._least.get(name, 0))
        options[name] = option
    return options
