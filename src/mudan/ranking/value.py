"""What a hand of cards is worth."""

from functools import cache

import msgspec

from mudan.cards import Card, face
from mudan.text import Phrase, word


class HandValue(msgspec.Struct, frozen=True, gc=False):
    """A hand, ranked and named.

    >>> from mudan import Holdem
    >>> value = Holdem().ranking.evaluate("Jc Jd 6h 6s 3c")
    >>> value.category, value.name
    ('two_pair', 'two pair, jacks and sixes')
    """

    category: str
    ranks: str
    """The ranks that decide, in the order that they decide: "J63" for J-J-6-6-3."""
    cards: tuple[Card, ...]
    """The cards that play, the weightiest first."""
    strength: int
    """From 1, with no gaps. Higher wins, but for Zhajinhua's 2-3-5."""
    code: str
    """The catalogue names the hand at `hand.<code>`."""

    @property
    def phrase(self) -> Phrase:
        params: dict[str, object] = {}
        for place, rank in enumerate(self.ranks[:3], 1):
            params |= _rank_words(place, rank)
        return Phrase(f"hand.{self.code}", params)

    @property
    def name(self) -> str:
        """The name in English: "two pair, jacks and sixes"."""
        return word(self.phrase)


@cache
def _rank_words(place: int, rank: str) -> dict[str, object]:
    return {
        f"face{place}": face(rank),
        f"rank{place}": Phrase(f"rank.{rank}"),
        f"ranks{place}": Phrase(f"ranks.{rank}"),
    }
