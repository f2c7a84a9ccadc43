import runpy
from pathlib import Path
from typing import Literal

from msgspec import Struct

GENERATOR = runpy.run_path(str(Path(__file__).parents[2] / "web" / "generate_wire.py"))


def test_the_clients_types_are_those_of_the_server():
    written = GENERATOR["TARGET"].read_text(encoding="utf-8")
    assert written == GENERATOR["generate"](), "run: python web/generate_wire.py"


class Asked(Struct, tag="asked", forbid_unknown_fields=True):
    seat: int
    way: Literal["left", "right"] = "left"


class Told(Struct):
    asked: list[Asked | None]
    pair: tuple[int, str] = (0, "")


def test_a_default_may_be_left_out_by_the_client_but_is_sent_by_the_server():
    text = GENERATOR["Writer"]([Told]).text()
    assert 'Asked {\n  type: "asked";\n  seat: number;\n  way?: "left" | "right";\n}' in text
    assert "Told {\n  asked: (Asked | null)[];\n  pair: [number, string];\n}" in text
