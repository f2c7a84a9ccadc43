"""The ranking chart for a game under its house rules."""

import msgspec

from mudan.cards import Card, Cards
from mudan.games import Game
from mudan.ranking import ZhajinhuaRanking
from mudan.text import Phrase

# One hand of each class, in cards that every deck has. The ranking puts them in order.
_EXAMPLES = {
    "poker": [
        "AsKsQsJsTs",
        "Th9h8h7h6h",
        "QcQdQhQs7d",
        "KcKdKh9s9c",
        "AdJd9d8d6d",
        "JcTd9h8s7c",
        "8c8d8hAsJc",
        "JcJd6h6sKc",
        "KcKd8h7s6c",
        "AcQd9h7s6c",
    ],
    "zhajinhua": ["AsAhAd", "QhKhAh", "AdJdTd", "TcJhQs", "TsThAc", "AcQdTs"],
}


class ChartRow(msgspec.Struct):
    title: Phrase
    cards: tuple[Card, ...]
    name: Phrase
    bonus: int = 0
    """In antes, from each other player."""


class Chart(msgspec.Struct):
    rows: list[ChartRow]
    """Best first."""
    special: list[ChartRow]
    """The hands that are argued over, each titled with what the rules in force say of it."""


def chart(game: Game) -> Chart:
    ranking = game.ranking

    def row(title: str, cards: Cards) -> ChartRow:
        hand = ranking.evaluate(cards)
        bonus = game.bonuses.get(hand.category, 0) // game.stake
        return ChartRow(Phrase(title), hand.cards, hand.phrase, bonus)

    rows = [
        row(f"category.{ranking.family}.{ranking.evaluate(cards).category}", cards)
        for cards in sorted(_EXAMPLES[ranking.family], key=ranking.strength, reverse=True)
    ]
    if isinstance(ranking, ZhajinhuaRanking):
        if ranking.lowest_rank == 2:
            special = [
                row(f"learn.special.235.{ranking.rule_235}", "2c3d5h"),
                row(f"why.a23.{ranking.a23}", "Ad2c3s"),
                row("learn.special.no_wrap", "KdAc2s"),
            ]
        else:
            special = [row("learn.special.stripped", ["As", ranking.deck[0], ranking.deck[5]])]
        if ranking.suits_break_ties:
            special.append(row("learn.special.suits", "KsJdTc"))
    elif ranking.short_deck:
        special = [
            row("learn.special.lowest_straight", "As6d7c8s9h"),
            row("learn.special.no_wrap", "KdAs6d7c8s"),
        ]
    else:
        special = [
            row("learn.special.lowest_straight", "As2d3c4s5h"),
            row("learn.special.no_wrap", "QhKdAs2d3c"),
        ]
    return Chart(rows, special)
