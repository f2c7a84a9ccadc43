"""How a season's results add up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct

from mudan.clubs.places import ClubPlace, ranks

_Points = Annotated[int, Meta(ge=0, le=1_000_000)]


class SeasonScoring(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    by: Literal["points", "net"] = "points"
    points: Annotated[tuple[_Points, ...], Meta(min_length=1, max_length=200)] = (10, 7, 5, 3, 2)
    """For first place, second place and so on."""
    others: _Points = 1
    """For each place below those."""
    best: Annotated[int, Meta(ge=1, le=1_000)] | None = None
    """Only so many of a member's results count, their best."""

    def earned(self, places: Sequence[ClubPlace]) -> list[Fraction]:
        """Those who tie share the points of the places that they cover."""
        if self.by == "net":
            return [Fraction(line.net) for line in places]
        tied = Counter(line.place for line in places)
        shares = {
            place: Fraction(sum(map(self._points_for, range(place, place + count))), count)
            for place, count in tied.items()
        }
        return [shares[line.place] for line in places]

    def _points_for(self, place: int) -> int:
        return self.points[place - 1] if place <= len(self.points) else self.others


class SeasonStanding(Struct, frozen=True):
    member: str
    rank: int
    score: float
    """Points or chips, to two decimal places. The rank is by the exact figure."""
    played: int
    wins: int
    net: int
    """Over all their results, and not only the best."""


def standings(
    results: Iterable[Sequence[ClubPlace]], scoring: SeasonScoring
) -> list[SeasonStanding]:
    """From first. Equal scores share a rank, and stand in the order of their wins."""
    lines: defaultdict[str, list[ClubPlace]] = defaultdict(list)
    earnings: defaultdict[str, list[Fraction]] = defaultdict(list)
    for places in results:
        for line, earned in zip(places, scoring.earned(places), strict=True):
            lines[line.member].append(line)
            earnings[line.member].append(earned)
    scores = [sum(sorted(own, reverse=True)[: scoring.best]) for own in earnings.values()]
    table = [
        SeasonStanding(
            member,
            rank,
            float(round(score, 2)),
            played=len(own),
            wins=sum(line.place == 1 for line in own),
            net=sum(line.net for line in own),
        )
        for (member, own), score, rank in zip(
            lines.items(), scores, ranks([-score for score in scores]), strict=True
        )
    ]
    return sorted(table, key=lambda line: (line.rank, -line.wins, line.member))
