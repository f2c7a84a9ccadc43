"""`mudan review`."""

import pickle
from collections.abc import Generator, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from heapq import nlargest
from typing import Annotated, Any, NamedTuple

import msgspec
import typer

from mudan.bots.arena.workers import cores, in_order
from mudan.cards import Card
from mudan.cli.common import JsonOption, LangOption, Language, RuleOption, parse_rules, print_json
from mudan.cli.display import progress_line
from mudan.cli.hand_files import EncodingOption, FilesArgument, complain, hands_in
from mudan.errors import MudanError
from mudan.history import History, HistoryError
from mudan.history.errors import printable
from mudan.history.files import Found, is_seen_by
from mudan.review import Decision, review, summary
from mudan.review.sentences import amount
from mudan.text import Phrase, say, word

_BATCH = 20  # hands
_BATCHES_WORTH_A_PROCESS = 3
_COSTLIEST = 10
_NAMES_OFFERED = 20
_BOARD_CARDS = {"flop": 3, "turn": 4, "river": 5}


class _Hand(NamedTuple):
    file: str
    number: int
    pickled: bytes
    """A tenth of the size of the `History`, and a worker needs it so anyway."""


class _Graded(NamedTuple):
    file: str
    number: int
    history: History
    decisions: list[Decision]


def command(
    files: FilesArgument,
    hero: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose decisions to grade, unless the files say."),
    ] = None,
    rule: RuleOption = None,
    encoding: EncodingOption = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes: one for each core.")] = None,
    lang: LangOption = Language.EN,
    as_json: JsonOption = False,
) -> None:
    """Grade one player's decisions, using only what that player knew."""
    found = hands_in(files, parse_rules(rule), encoding, lang, with_bar=True, hero=hero)
    hands, refused = _own_hands(found, hero, lang, as_json)
    if hands:
        with closing(_graded(hands, jobs or cores(), lang)) as graded:
            if as_json:
                _print_lines(graded, lang)
            else:
                _tell(graded, lang, with_files=len({hand.file for hand in hands}) > 1)
    if refused:
        raise typer.Exit(1)


def _own_hands(
    found: Iterator[Found], hero: str | None, lang: str, as_json: bool
) -> tuple[list[_Hand], int]:
    """Reading is quick, so it comes first: a wrong name is known at once, and so is the total."""
    hands, refused = [], 0
    names: dict[str, None] = {}
    for file, number, hand in found:
        if isinstance(hand, HistoryError):
            refused += 1
            complain(file, hand, lang)
            if as_json:
                error = {"code": hand.code, "message": hand.message(lang)}
                print_json({"file": file, "hand": number, "error": error})
        elif is_seen_by(hand, hero) if hero else hand.hero is not None:
            hands.append(_Hand(file, number, pickle.dumps(hand)))
        elif len(names) < _NAMES_OFFERED:
            names |= dict.fromkeys(map(printable, hand.players))
    if names and not hands and not hero:
        raise MudanError("review_needs_hero", players=list(names))
    return hands, refused


def _graded(hands: list[_Hand], jobs: int, lang: str) -> Generator[_Graded]:
    batches = [hands[first : first + _BATCH] for first in range(0, len(hands), _BATCH)]
    jobs = min(jobs, len(batches) // _BATCHES_WORTH_A_PROCESS)
    try:
        with progress_line() as show, closing(in_order(_grade, batches, jobs)) as results:
            for done, batch in enumerate(results):
                yield from batch
                count = done * _BATCH + len(batch)
                show(say("cli.review.progress", lang, done=count, total=len(hands)))
    except BrokenProcessPool as error:
        raise MudanError("review_worker_died") from error


def _grade(batch: list[_Hand]) -> list[_Graded]:
    histories = [(file, number, pickle.loads(pickled)) for file, number, pickled in batch]
    return [_Graded(file, number, hand, review(hand)) for file, number, hand in histories]


def _print_lines(graded: Iterator[_Graded], lang: str) -> None:
    for file, number, _, decisions in graded:
        for decision in decisions:
            line: dict[str, Any] = {"file": file, "hand": number} | msgspec.to_builtins(decision)
            line["sentence"] = word(decision.sentence, lang)
            for likely in line["ranges"]:
                for hand_class in likely["classes"]:
                    hand_class["name"] = word(hand_class["name"], lang)
            print_json(line)


def _tell(graded: Iterator[_Graded], lang: str, with_files: bool) -> None:
    tallies = []
    costliest: list[tuple[Decision, _Graded]] = []
    for hand in graded:
        tallies.append(summary.tally(hand.history, hand.decisions))
        faults = [(d, hand) for d in hand.decisions if d.grade not in (None, "best", "good")]
        costliest = nlargest(_COSTLIEST, costliest + faults, key=lambda each: each[0].loss or 0)
    for line in summary.lines(summary.summarise(tallies)):
        print(word(line, lang))
    if costliest:
        print(f"\n{say('cli.review.costliest', lang)}")
    for decision, hand in costliest:
        print(f"\n{word(_heading(decision, hand, with_files), lang)}")
        print(f"  {word(decision.sentence, lang)}")


def _heading(decision: Decision, hand: _Graded, with_file: bool) -> Phrase:
    history, place = hand.history, "place_in_file" if with_file else "place"
    assert history.hero is not None
    own = "? ? ?" if decision.street == "blind" else _shown(history.cards[history.hero])
    board = _shown(history.board[: _BOARD_CARDS.get(decision.street, 0)])
    words = {
        "place": Phrase(
            f"cli.review.{place}", {"file": printable(hand.file), "number": hand.number}
        ),
        "street": Phrase(f"grade.street.{decision.street}"),
        "cards": f"{own} | {board}" if board else own,
        "grade": Phrase(f"grade.{decision.grade}"),
        "cost": Phrase("grade.cost", {"amount": amount(decision.loss or 0, decision.unit)}),
    }
    return Phrase("cli.review.decision", words)


def _shown(cards: tuple[Card, ...]) -> str:
    return " ".join(card.pretty for card in cards)
