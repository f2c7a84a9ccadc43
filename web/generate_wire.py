"""Write the server's message types as TypeScript: `python web/generate_wire.py`.

It takes every public Struct of the HTTP API, the drills, the strategy grids and the socket's
messages, all that they reach, and the unions that their modules give a name.
"""

import importlib
import json
import pkgutil
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType, UnionType

import msgspec
from msgspec import inspect as mi

TARGET = Path(__file__).parent / "src" / "net" / "wire.ts"
ROOTS = (
    "mudan.learn.drills",
    "mudan.learn.strategy",
    "mudan.server.workers.solves",
    "mudan.server.http.api",
    "mudan.room.protocol.commands",
    "mudan.room.protocol.messages",
)
HEADER = "// Generated from the server's types by web/generate_wire.py. Do not edit.\n"

SCALARS: dict[type, str] = {
    mi.AnyType: "unknown",
    mi.RawType: "unknown",
    mi.NoneType: "null",
    mi.BoolType: "boolean",
    mi.IntType: "number",
    mi.FloatType: "number",
    mi.StrType: "string",
    mi.BytesType: "string",
    mi.DecimalType: "string",
    mi.DateTimeType: "string",
    mi.DateType: "string",
}

Record = mi.StructType | mi.DataclassType | mi.TypedDictType
Named = Record | mi.EnumType


def root_modules() -> Iterator[ModuleType]:
    for name in ROOTS:
        module = importlib.import_module(name)
        yield module
        for found in pkgutil.walk_packages(getattr(module, "__path__", []), f"{name}."):
            yield importlib.import_module(found.name)


def public_names(module: ModuleType) -> dict[str, object]:
    return {name: value for name, value in vars(module).items() if not name.startswith("_")}


def structs_of(module: ModuleType) -> list[type]:
    return [
        value
        for value in public_names(module).values()
        if isinstance(value, msgspec.StructMeta) and value.__module__ == module.__name__
    ]


def parts(node: mi.Type) -> list[mi.Type]:
    """The types directly inside `node`."""
    match node:
        case mi.StructType() | mi.DataclassType() | mi.TypedDictType() | mi.NamedTupleType():
            return [field.type for field in node.fields]
        case mi.UnionType():
            return list(node.types)
        case mi.TupleType():
            return list(node.item_types)
        case mi.CollectionType():
            return [node.item_type]
        case mi.DictType():
            return [node.value_type]
        case mi.Metadata():
            return [node.type]
    return []


def reachable(roots: list[type]) -> dict[type, Named]:
    found: dict[type, Named] = {}
    waiting = list(mi.multi_type_info(roots))
    while waiting:
        node = waiting.pop()
        if isinstance(node, Named):
            if node.cls in found:
                continue
            found[node.cls] = node
        waiting += parts(node)
    return found


def plain_name(cls: type) -> str:
    """The coach's types have names as common as `Option`, so theirs all begin with `Coach`."""
    return "Coach" * cls.__module__.startswith("mudan.review.") + cls.__name__


class Writer:
    def __init__(self, roots: list[type]) -> None:
        self.types = reachable(roots)
        self.names = self._name_types()
        self.unions = self._name_unions()

    def _name_types(self) -> dict[type, str]:
        """Python's names, but a name used twice takes its module's name in front."""
        names = {cls: plain_name(cls) for cls in self.types}
        uses = Counter(names.values())
        return {
            cls: names[cls]
            if uses[names[cls]] == 1
            else cls.__module__.rpartition(".")[2].title().replace("_", "") + cls.__name__
            for cls in self.types
        }

    def _name_unions(self) -> dict[str, list[str]]:
        unions: dict[str, list[str]] = {}
        for module in sorted({cls.__module__ for cls in self.types}):
            for name, value in public_names(sys.modules[module]).items():
                is_known = isinstance(value, UnionType) and set(value.__args__) <= set(self.types)
                if is_known and name not in self.names.values():
                    assert isinstance(value, UnionType)
                    unions.setdefault(name, sorted(self.names[cls] for cls in value.__args__))
        return unions

    def reference(self, node: mi.Type) -> str:
        inner = [] if isinstance(node, Named) else [self.reference(part) for part in parts(node)]
        match node:
            case mi.StructType() | mi.DataclassType() | mi.TypedDictType() | mi.EnumType():
                return self.names[node.cls]
            case mi.LiteralType():
                return " | ".join(json.dumps(value) for value in node.values)
            case mi.UnionType():
                return " | ".join(self._shorten(inner))
            case mi.TupleType() | mi.NamedTupleType():
                return f"[{', '.join(inner)}]"
            case mi.CollectionType():
                return f"({inner[0]})[]" if " | " in inner[0] else f"{inner[0]}[]"
            case mi.DictType():
                return f"Record<string, {inner[0]}>"
            case mi.Metadata():
                return inner[0]
        return SCALARS[type(node)]

    def _shorten(self, members: list[str]) -> list[str]:
        for name, union in sorted(self.unions.items(), key=lambda item: -len(item[1])):
            if set(union) <= set(members):
                members = [name, *(member for member in members if member not in union)]
        return list(dict.fromkeys(members))

    def declaration(self, node: Named) -> str:
        name = self.names[node.cls]
        if isinstance(node, mi.EnumType):
            return alias(name, [json.dumps(member.value) for member in node.cls])
        lines = []
        if isinstance(node, mi.StructType):
            if node.array_like:
                items = ", ".join(self.reference(field.type) for field in node.fields)
                return alias(name, [f"[{items}]"])
            if node.tag_field is not None:
                lines.append(f"  {node.tag_field}: {json.dumps(node.tag)};\n")
        for field in node.fields:
            mark = "?" if may_be_absent(node, field) else ""
            lines.append(f"  {field.encode_name}{mark}: {self.reference(field.type)};\n")
        return f"export interface {name} {{\n{''.join(lines)}}}\n"

    def text(self) -> str:
        blocks = {self.names[cls]: self.declaration(node) for cls, node in self.types.items()}
        blocks |= {name: alias(name, members) for name, members in self.unions.items()}
        return "\n".join([HEADER, *(blocks[name] for name in sorted(blocks))])


def may_be_absent(node: Record, field: mi.Field) -> bool:
    """The server sends every field unless told to omit defaults; a client may leave them out."""
    if field.required:
        return False
    if not isinstance(node, mi.StructType):
        return isinstance(node, mi.TypedDictType)
    is_unset = field.default is msgspec.NODEFAULT and field.default_factory is msgspec.NODEFAULT
    return is_unset or node.forbid_unknown_fields or node.cls.__struct_config__.omit_defaults


def alias(name: str, members: list[str]) -> str:
    return f"export type {name} = {' | '.join(members)};\n"


def generate() -> str:
    return Writer([cls for module in root_modules() for cls in structs_of(module)]).text()


if __name__ == "__main__":
    TARGET.write_text(generate(), encoding="utf-8", newline="\n")
