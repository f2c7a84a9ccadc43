"""The HTML with which hands, ranges and solved spots draw themselves in a notebook.

Styles are inline, because notebooks strip style sheets, and they suit light and dark pages alike.
"""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from mudan.cards import RANKS, UNKNOWN, Card

Bar = Sequence[tuple[float, str]]
"""Shares of a cell's width, from the left, each with its colour."""

_SUITS = {"s": ("♠", "#111"), "h": ("♥", "#c1121f"), "d": ("♦", "#c1121f"), "c": ("♣", "#111")}
_CARD = (
    "display:inline-block;min-width:1.9em;margin:1px;padding:.3em .15em;text-align:center;"
    "border:1px solid #999;border-radius:4px;font-weight:bold;background:{};color:{}"
)
_CELL = "width:2.6em;height:1.9em;padding:0;border:1px solid #fff;text-align:center;color:#111"
_SPACED = "padding:.2em .6em;text-align:right"
_EMPTY = "#e6e6e6"


class Html(str):
    """Text that is markup already. Any other is escaped."""


def cards(held: Iterable[Card]) -> Html:
    drawn = []
    for card in held:
        if card is UNKNOWN:
            drawn.append(f'<span style="{_CARD.format("#96121e", "#fff")}">?</span>')
        else:
            (sign, colour), rank = _SUITS[card[1]], card[0].replace("T", "10")
            drawn.append(f'<span style="{_CARD.format("#fff", colour)}">{rank}{sign}</span>')
    return Html("".join(drawn))


def line(*parts: object) -> Html:
    return Html(f"<p>{' '.join(map(_markup, parts))}</p>")


def table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Html:
    head = "".join(f'<th style="{_SPACED}">{escape(heading)}</th>' for heading in headings)
    body = ("".join(f'<td style="{_SPACED}">{_markup(cell)}</td>' for cell in row) for row in rows)
    return Html(f"<table><tr>{head}</tr><tr>{'</tr><tr>'.join(body)}</tr></table>")


def folded(summary: str, text: str) -> Html:
    return Html(f"<details><summary>{escape(summary)}</summary><pre>{escape(text)}</pre></details>")


def swatch(colour: str) -> Html:
    return Html(f'<span style="color:{colour}">■</span>')


def grid(deck: Sequence[Card], bars: Mapping[str, tuple[Bar, str]]) -> Html:
    """The starting hands, with suited ones above the diagonal. Each bar comes with its tooltip."""
    ranks = RANKS[deck[0].rank :][::-1]
    rows = []
    for row, first in enumerate(ranks):
        cells = []
        for column, second in enumerate(ranks):
            name = (
                f"{first}{second}s" if row < column else f"{second}{first}" + "o" * (row > column)
            )
            bar, tip = bars.get(name, ((), ""))
            style = f"{_CELL};background:{_gradient(bar)}"
            cells.append(f'<td title="{escape(tip)}" style="{style}">{name}</td>')
        rows.append(f"<tr>{''.join(cells)}</tr>")
    return Html(f'<table style="border-collapse:collapse;font-size:11px">{"".join(rows)}</table>')


def _gradient(bar: Bar) -> str:
    stops, start = [], 0.0
    for share, colour in bar:
        stops.append(f"{colour} {start:.0%} {start + share:.0%}")
        start += share
    return f"linear-gradient(90deg,{','.join(stops)},{_EMPTY} 0)" if stops else _EMPTY


def _markup(value: object) -> str:
    if isinstance(value, Html):
        return value
    return f"{value:,}" if isinstance(value, int) else escape(str(value))
