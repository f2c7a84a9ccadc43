"""A summary as lines of text, for a terminal. The costliest decisions are left to the caller."""

from collections.abc import Iterator

from mudan.review.sentences import percent
from mudan.review.summary.totals import GameSummary, Summary
from mudan.text import Phrase


def lines(summary: Summary) -> list[Phrase]:
    if summary.accuracy is None:
        return [Phrase("summary.nothing_graded")]
    counts = [
        Phrase("summary.grade_count", {"grade": Phrase(f"grade.{grade}"), "number": count})
        for grade, count in summary.grades.items()
    ]
    overall = {"accuracy": percent(summary.accuracy), "graded": summary.graded, "grades": counts}
    said = [Phrase("summary.line.accuracy", overall | {"decisions": summary.decisions})]
    if summary.is_small_sample:
        said.append(Phrase("summary.small_sample"))
    return said + [line for game in summary.games for line in _game(game)]


def _game(game: GameSummary) -> Iterator[Phrase]:
    def amount(value: float, sign: str = "") -> Phrase:
        return Phrase(f"grade.amount.{game.unit}", {"amount": f"{value:{sign}z,.1f}"})

    name, net = Phrase(f"game.{game.game}"), amount(game.net, "+")
    yield Phrase(
        "summary.line.game",
        {"game": name, "count": game.hands, "net": net, "cost": amount(game.cost)},
    )
    if game.luck is not None and game.all_ins:
        luck, rest = amount(game.luck, "+"), amount(game.net - game.luck, "+")
        yield Phrase("summary.luck", {"count": game.all_ins, "luck": luck, "rest": rest})
    for kind, leaks in ("street", game.streets), ("position", game.positions):
        for leak in leaks:
            figures = {"cost": amount(leak.cost), "accuracy": percent(leak.accuracy)}
            yield Phrase(
                "summary.line.small_leak" if leak.is_small_sample else "summary.line.leak",
                {"name": Phrase(f"grade.{kind}.{leak.name}"), "graded": leak.graded} | figures,
            )
    for habit in game.habits:
        yield Phrase(
            "summary.line.habit",
            {
                "name": Phrase(f"summary.habit.{habit.name}"),
                "own": percent(habit.taken / habit.chances),
                "chances": habit.chances,
                "strong": percent(habit.strong),
                "verdict": Phrase(f"summary.verdict.{habit.verdict}"),
            },
        )
