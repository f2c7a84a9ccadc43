import msgspec
import pytest

from bench.quick_tournament import play
from mudan.room.protocol import commands
from mudan.tournaments.online.plan import quick_plan
from tests.tournaments.online.venue import Venue, give_way


def quick(**changes):
    venue = Venue(**msgspec.structs.asdict(quick_plan("holdem")) | changes)
    venue.register("ann")
    venue.connect("ann")
    return venue


@pytest.mark.parametrize("is_quick", [True, False])
def test_a_quick_one_ends_as_soon_as_its_person_is_out(is_quick):
    venue = quick(quick=is_quick)
    while not venue.state.entrants["ann"].out:
        if not venue.take_turn(1, give_way):
            venue.tick()
    assert (venue.state.ending == "finished") == is_quick
    if is_quick:
        chips = {player: entrant.chips for player, entrant in venue.state.entrants.items()}
        ranked = [result.player for result in sorted(venue.results, key=lambda r: r.place)]
        assert [chips[player] for player in ranked] == sorted(chips.values(), reverse=True)
        assert chips[ranked[1]] > 0


def test_it_stands_still_while_its_person_is_away_and_goes_on_with_the_same_hand():
    venue = quick()
    venue.until(lambda: venue.in_hand)
    deck, level = venue.live_hand(1).deal.deck, venue.level
    venue.disconnect("ann")
    venue.wait(86_400)
    venue.restart()
    venue.connect("ann")
    assert (venue.state.status, venue.hands) == ("running", [])
    assert (venue.live_hand(1).deal.deck, venue.level.ms) == (deck, level.ms)
    assert venue.director.tables.reports[1].occupants["ann"].speed == "fast"


@pytest.mark.parametrize("game", ["holdem", "short-deck"])
def test_it_takes_minutes_and_never_much_more_than_ten(game):
    minutes = [play(game, seed, 3, "casual")[0] / 60 for seed in range(5)]
    assert 5 < max(minutes) < 15


def test_it_ends_for_someone_who_stands_up_in_mid_hand_and_goes():
    venue = quick()
    venue.until(lambda: venue.in_hand)
    venue.order("ann", commands.Stand, venue.table_of("ann"))
    venue.disconnect("ann")
    venue.wait(120)
    assert (venue.state.ending, venue.entrants["ann"].place) == ("finished", 6)
