"""What programs can rely on, as a set of facts: one line for each name, parameter or field."""

import dataclasses
import enum
import importlib.util
import inspect
import json
import re
import typing
from pathlib import Path

import msgspec
import typer
from msgspec import inspect as types

import mudan
from mudan.cli.main import COMMANDS
from mudan.room.protocol.commands import ClientMessage
from mudan.room.protocol.messages import ServerMessage
from mudan.server.config import Config
from mudan.server.http.routes import ROUTES

PACKAGES = ["mudan"] + [
    f"mudan.{name}" for name in ("games", "ranking", "odds", "bots", "history", "rl", "solver")
]


def facts():
    return {*_library(), *_commands(), *_settings(), *_routes(), *_messages()}


def broken(released, now):
    """The facts that have gone, and what is newly demanded of a caller that knew the release."""
    demands = {fact for fact in released | now if " requires " in fact}
    known = {fact.partition(" ")[0] for fact in released}
    new_demands = {fact for fact in demands - released if fact.partition(" ")[0] in known}
    return sorted((released - demands - now) | new_demands)


def _library():
    for package in PACKAGES:
        if importlib.util.find_spec(package):
            module = importlib.import_module(package)
            for name in getattr(module, "__all__", ()):
                yield from describe(f"{package}.{name}", getattr(module, name))
    events = importlib.import_module("mudan.games.events")
    for kind in {*events.Event.__args__, *events.ViewEvent.__args__}:
        yield from describe(f"mudan.games.events.{kind.__name__}", getattr(events, kind.__name__))


def describe(path, value):
    yield f"{path} exists"
    if inspect.isfunction(value) or inspect.ismethod(value):
        yield from _parameters(path, inspect.signature(value).parameters.values())
    elif inspect.isclass(value):
        yield from _class(path, value)


def _class(path, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("mudan")]
    names = {name for base in ours for name in (*vars(base), *vars(base).get("__slots__", ()))}
    names |= {name for base in ours for name in inspect.get_annotations(base)}
    for name in names:
        if not name.startswith("_"):
            yield from describe(f"{path}.{name}", getattr(kind, name, None))
    if issubclass(kind, mudan.MudanError):
        yield from (f"{path} is a {base.__name__}" for base in kind.__mro__[1:-1])
    # Only a game makes the first three, and an enumeration's signature is Python's own.
    if kind not in (mudan.Hand, mudan.View, mudan.Legal, mudan.Card):
        made = isinstance(kind, msgspec.StructMeta) or dataclasses.is_dataclass(kind)
        if made or inspect.isfunction(kind.__init__) or inspect.isfunction(kind.__new__):
            yield from _parameters(path, inspect.signature(kind).parameters.values())


def _parameters(path, parameters):
    for position, each in enumerate(each for each in parameters if each.name != "self"):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{path} takes {'*' if each.kind is each.VAR_POSITIONAL else '**'}"
            continue
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{path} takes {each.name} at {position}"
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"{path} takes {each.name}="
        if each.default is each.empty:
            yield f"{path} requires {each.name}"
        else:
            yield f"{path} defaults {each.name} to {each.default!r}"


def _commands():
    for name in COMMANDS:
        app = typer.Typer(add_completion=False)
        command = app.command(name)(importlib.import_module(f"mudan.cli.{name}").command)
        hints = typing.get_type_hints(command)
        path, position = f"command:{name}", 0
        yield f"{path} exists"
        for each in typer.main.get_command(app).params:
            if each.param_type_name == "argument":
                names, position = [f"argument {position}"], position + 1
            else:
                names = [*each.opts, *each.secondary_opts]
            for flag in names:
                yield f"{path} takes {flag}"
                yield from (f"{path} takes {flag} {word}" for word in _choices(hints[each.name]))
            if each.required:
                yield f"{path} requires {names[0]}"
            elif each.default is not None:
                yield f"{path} defaults {names[0]} to {each.default}"


def _choices(hint):
    if isinstance(hint, enum.EnumType):
        return [choice.value for choice in hint]
    if typing.get_origin(hint) is typing.Literal:
        return typing.get_args(hint)
    return [word for part in typing.get_args(hint) for word in _choices(part)]


def _settings():
    yield from (f"setting:{name} exists" for name in Config.__struct_fields__)
    for file in Path(mudan.__file__).parent.rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        yield from (f"variable:{name} exists" for name in re.findall(r'"(MUDAN_[A-Z_]+)"', source))


def _routes():
    for route in ROUTES:
        path = re.sub(r"\{.*?\}", "*", route.path)
        if path not in ("", "/*"):  # The pages are for people.
            yield f"route:{path} takes {'SOCKET' if path.startswith('/ws/') else route.method}"


def _messages():
    yield from _fields("sent", types.type_info(ServerMessage), demands=False)
    yield from _fields("taken", types.type_info(ClientMessage), demands=True)


def _fields(path, node, demands):
    """Names a type by its tag or its place in a message, since its name in Python may change."""
    match node:
        case types.StructType():
            if node.tag is not None:
                yield f"{path} may be {node.tag}"
                path = f"{path.partition(':')[0]}:{node.tag}"
            for field in node.fields:
                yield f"{path} has {field.encode_name}"
                if demands and field.required:
                    yield f"{path} requires {field.encode_name}"
                yield from _fields(f"{path}.{field.encode_name}", field.type, demands)
        case types.UnionType():
            for member in node.types:
                yield from _fields(path, member, demands)
        case types.CollectionType():
            yield from _fields(f"{path}[]", node.item_type, demands)
        case types.LiteralType():
            yield from (f"{path} may be {json.dumps(value)}" for value in node.values)
        case _:
            yield f"{path} may be {type(node).__name__.removesuffix('Type').lower()}"
