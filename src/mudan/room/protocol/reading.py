"""Reading the settings that a form sends, with errors that name the field in the player's words."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec import inspect as mi

from mudan.errors import InvalidRules, MudanError, quoted
from mudan.games import GAMES
from mudan.room.settings import Settings
from mudan.text import Phrase

_LABELS = {"tournament.level_seconds": "level_length"}
"""Any other setting's label is under its own path."""
_BLAMED = {
    "small_blind_too_large": "small_blind",
    "straddle_too_small": "straddle",
    "no_forced_bet": "ante",
}
"""The field to put right when a game's fields do not go together."""


def check_fields(data: bytes, within: str | None = None) -> None:
    """Refuses settings with a value that its field cannot take. `params.field` is its path.

    `data` is the settings as JSON, or an object that has them `within` a field. A wrong shape,
    which no form sends, is left for the decoder to refuse.
    """
    try:
        found = msgspec.json.decode(data, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return
    settings = found.get(within) if within else found
    if isinstance(settings, dict):
        if isinstance(game := settings.get("game"), dict):
            _check_game(game)
        _check(Settings, settings, "")


def _check(struct: type[Struct], values: Mapping[str, Any], prefix: str) -> None:
    for field in msgspec.structs.fields(struct):
        if field.name not in values or field.name == "game":
            continue
        value, path, kind = values[field.name], prefix + field.name, mi.type_info(field.type)
        kind = kind.types[0] if isinstance(kind, mi.UnionType) else kind
        if isinstance(kind, mi.StructType) and isinstance(value, dict):
            _check(kind.cls, value, f"{path}.")
        elif allowed := _allowed(kind):
            try:
                msgspec.convert(value, field.type)
            except msgspec.ValidationError:
                name = Phrase(f"friends.{_LABELS.get(path, path)}")
                raise MudanError(
                    "bad_room_setting", field=path, name=name, allowed=allowed
                ) from None


def _allowed(kind: mi.Type) -> Phrase | None:
    match kind:
        case mi.IntType():
            return Phrase("takes.range", {"least": kind.ge, "most": kind.le})
        case mi.BoolType():
            return Phrase("takes.switch")
        case mi.LiteralType():
            return Phrase("takes.choice", {"choices": kind.values})
    return None


def _check_game(values: Mapping[str, Any]) -> None:
    if game := GAMES.get(str(values.get("name"))):
        try:
            game(**{name: values[name] for name in game.options() if name in values})
        except InvalidRules as error:
            params, option = error.params, _BLAMED.get(error.code)
            if error.code == "bad_rule":
                option = params["name"]
                params |= {"name": Phrase(f"option.{option}"), "value": _as_typed(values[option])}
            raise InvalidRules(
                error.code, **params, field=f"game.{option}" if option else "game"
            ) from None


def _as_typed(value: object) -> Phrase | str:
    if value is None or value == []:
        return Phrase("room.nothing")
    if isinstance(value, list):
        value = ",".join("?" if step is None else str(step) for step in value)
    return quoted(value).strip("'")
