from random import Random

import msgspec
import pytest

from mudan.games import GAMES, Fold
from mudan.games.events import Dealt
from mudan.learn.daily import days
from mudan.learn.daily.deals import DEALS, DailyDeal, moves_after, new_deal
from mudan.learn.daily.tries import Try, advance, table_of
from mudan.room.people.cast import rival_named


def cards(deal):
    return next(event.cards for event in deal.replay().events if isinstance(event, Dealt))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_playing_as_the_strong_ai_did_scores_nothing_and_folding_scores_the_difference(game):
    rng, copied, folded = Random(1), Try("p", "day", game, "a"), []
    for number in range(1, DEALS + 1):
        deal = new_deal("day", game, number, rng.randbytes)
        line = deal.play_ai(deal.replay(), to_the_end=True).actions
        moves = opening = moves_after(deal, (), None)
        assert deal.replay(opening).to_act == deal.seat
        for action in [action for seat, action in line if seat == deal.seat]:
            moves = moves_after(deal, moves, action)
        assert moves == line
        copied, record = advance(copied, deal, moves, "Aki", 1.0)
        assert record.seats[deal.seat].player == "p"
        paid = deal.replay(opening).view(deal.seat).paid[deal.seat]
        gave_up, _ = advance(
            Try("q", "day", game, "b"), deal, moves_after(deal, opening, Fold()), "Bo", 1.0
        )
        folded.append(gave_up.score)
        assert gave_up.score == -paid - deal.par
    assert (copied.is_finished, copied.score) == (True, 0)
    assert any(folded)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_table_names_no_card_that_the_player_has_not_seen(game):
    deal = new_deal("day", game, 1, Random(2).randbytes)
    attempt, _ = advance(Try("p", "day", game, "a"), deal, moves_after(deal, (), None), "Aki", 1.0)
    table = table_of(attempt, deal, "Aki")
    sent = msgspec.json.encode(table).decode()
    told = {card for card in GAMES[game]().ranking.deck if f'"{card}"' in sent}
    assert told == (set() if game == "zhajinhua" else set(cards(deal)[deal.seat]))


def test_the_deck_follows_from_a_secret_and_not_from_the_day_or_the_number():
    assert cards(DailyDeal("day", "holdem", 1, b"a")) == cards(DailyDeal("next", "holdem", 2, b"a"))
    assert cards(DailyDeal("day", "holdem", 1, b"a")) != cards(DailyDeal("day", "holdem", 1, b"b"))


def test_the_day_turns_at_midnight_utc_and_the_one_before_stays_open():
    midnight = 1_772_323_200
    assert (days.day_of(midnight - 0.5), days.day_of(midnight)) == ("2026-02-28", "2026-03-01")
    assert days.oldest_open(midnight + 86_399) == "2026-02-28"
    assert days.next_day_at(midnight - 1) == days.next_day_at(midnight) - 86_400 == midnight


def test_three_rivals_keep_their_chairs_through_a_day_and_other_days_have_others():
    def company(day, number):
        table = table_of(
            Try("p", day, "holdem", "a"), DailyDeal(day, "holdem", number, b"a"), "Aki"
        )
        return frozenset((who.chair, rival_named(who.name)) for who in table.room.players if who.ai)

    (today,) = {company("2026-03-01", number) for number in range(1, DEALS + 1)}
    assert len({rival for _, rival in today} - {None}) == 3
    assert len({company(f"2026-03-0{day}", 1) for day in range(1, 8)}) > 3


@pytest.mark.slow
def test_most_of_the_deals_are_worth_playing_and_some_are_to_be_folded():
    rng, folds = Random(3), 0
    for number in range(60):
        deal = new_deal("day", "holdem", 1 + number % DEALS, rng.randbytes)
        line = deal.play_ai(deal.replay(), to_the_end=True).actions
        folds += next(action for seat, action in line if seat == deal.seat) == Fold()
    assert 6 <= folds <= 27
