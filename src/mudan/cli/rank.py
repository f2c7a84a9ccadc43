"""`mudan rank`."""

from typing import Annotated

import typer

from mudan.cli.common import (
    GameArgument,
    JsonOption,
    LangOption,
    Language,
    RuleOption,
    build_game,
    print_json,
)
from mudan.ranking import judge
from mudan.text import say, word


def command(
    game: GameArgument,
    hands: Annotated[
        list[str],
        typer.Argument(metavar="HAND...", help='One argument for each hand: AsKs, or "A♠ K♠".'),
    ],
    board: Annotated[str, typer.Option(metavar="CARDS", help="Three to five shared cards.")] = "",
    rule: RuleOption = None,
    lang: LangOption = Language.EN,
    as_json: JsonOption = False,
) -> None:
    """Name each hand and its best cards, and say who wins and why."""
    rules = build_game(game, rule)
    verdict = judge(rules.ranking, hands, board)
    reasons = [word(reason, lang) for reason in verdict.reasons]
    for index in verdict.winners:
        if bonus := rules.bonuses.get(verdict.hands[index].category):
            antes = bonus // rules.stake
            reasons.append(say("cli.rank.bonus", lang, number=index + 1, count=antes))
    if as_json:
        named = [
            {"name": word(hand.phrase, lang), "category": hand.category, "cards": hand.cards}
            for hand in verdict.hands
        ]
        print_json({"game": game, "hands": named, "winners": verdict.winners, "reasons": reasons})
        return
    for number, hand in enumerate(verdict.hands, 1):
        cards = " ".join(card.pretty for card in hand.cards)
        print(say("cli.rank.hand", lang, number=number, name=hand.phrase, cards=cards))
    if len(verdict.hands) > 1:
        numbers = [index + 1 for index in verdict.winners]
        result = "cli.rank.wins" if len(numbers) == 1 else "cli.rank.share"
        print("", say(result, lang, numbers=numbers), *reasons, sep="\n")
