from mudan import Call, Holdem
from mudan.room import steps
from mudan.room.people.names import NOBODY
from mudan.room.protocol import commands
from mudan.room.settings import Tournament
from mudan.tournaments.online import flow
from mudan.tournaments.online.plan import Replan, TournamentPlan
from mudan.tournaments.structure import BlindLevel, Structure
from tests.tournaments.online.venue import ID, Venue, give_way, go_along, shove, started

FIRST_SEAT_WINS = "As 7c Ah 2d 3c Kd 9s 4h 5c Jd 6c 8h"
LATE = Structure(level_seconds=300, late_entry=1, reentries=1)


def heads_up(venue, number=1):
    """Both go all in. Returns the winner and the loser."""
    players = [seat.player for seat in venue.live_hand(number).deal.seats]
    venue.play_hand(number, shove)
    return sorted(players, key=lambda player: -venue.entrants[player].chips)


def stacked(people, **plan):
    venue, players = Venue(clock=None, **plan), [f"p{n + 1}" for n in range(people)]
    venue.decks = [FIRST_SEAT_WINS] * 20
    venue.register(*players)
    venue.order("host", commands.Start)
    for player in players:
        venue.connect(player)
    venue.until(lambda: venue.in_hand)
    return venue


def test_registering_twice_is_one_entry_and_leaving_before_the_start_is_not_final():
    venue = Venue()
    venue.register("ann", "ann")
    assert venue.refusal("host", commands.Start) == "too_few_players"
    venue.order("ann", commands.Stand)
    assert venue.entrants == {}
    venue.register("ann", "Ann")
    assert [entrant.name for entrant in venue.entrants.values()] == ["Ann", "Ann 2"]


def test_the_field_is_at_most_two_hundred():
    venue = Venue()
    venue.register(*(f"p{number}" for number in range(200)))
    assert venue.refusal("late", commands.Sit) == "tournament_full"


def test_the_plan_can_be_changed_until_the_start():
    venue, plan = Venue(), TournamentPlan(chips=500, chairs=4, fill_to=20)
    venue.register("ann")
    venue.order("host", Replan, settings=plan)
    venue.order("host", commands.Start)
    assert [entrant.chips for entrant in venue.entrants.values()] == [500] * 20
    assert venue.state.tables == [1, 2, 3, 4, 5]
    assert len({str(entrant.name) for entrant in venue.entrants.values()}) == 20
    assert venue.refusal("host", Replan, settings=plan) == "tournament_started"


def test_a_set_time_starts_it_once_there_is_a_field():
    venue = Venue(starts_at=1_800_000_100)
    venue.register("ann", "bob")
    venue.wait(99)
    assert venue.state.status == "registering"
    venue.order("bob", commands.Stand)
    venue.wait(50)
    assert venue.state.status == "registering"
    venue.register("cy")
    assert venue.state.status == "running"


def test_nothing_is_dealt_and_no_time_passes_until_somebody_comes():
    venue = Venue(fill_to=6)
    venue.register("ann")
    venue.order("host", commands.Start)
    venue.order("host", commands.Start)
    venue.wait(3_000)
    assert (venue.state.status, venue.in_hand, venue.level.ms) == ("paused", [], 600_000)
    venue.connect("ann")
    assert (venue.state.status, venue.in_hand) == ("running", [1])


def test_a_new_level_applies_from_each_tables_next_hand():
    venue = started(4, chairs=2, paid=1, structure=Structure(level_seconds=60))
    venue.wait(61)
    venue.play_hand(1, give_way)
    venue.until(lambda: venue.live_hand(1))
    assert [venue.live_hand(n).deal.game.big_blind for n in (1, 2)] == [200, 100]


def test_a_break_starts_when_every_table_has_finished_its_hand():
    levels = BlindLevel(seconds=60, break_seconds=120), BlindLevel(big_blind=300, seconds=60)
    venue = started(4, chairs=2, paid=1, structure=Structure(levels=levels))
    venue.wait(70)
    venue.play_hand(1, give_way)
    venue.wait(500)
    assert (venue.in_hand, venue.level.on_break, venue.level.ms) == ([2], True, 120_000)
    venue.play_hand(2, give_way)
    venue.wait(100)
    venue.restart()
    for player in venue.entrants:
        venue.connect(player)
    assert venue.in_hand == []
    assert 20_000 <= venue.level.ms <= 35_000
    venue.until(lambda: venue.in_hand)
    assert (venue.level.number, venue.level.on_break, round(venue.level.ms, -2)) == (2, False, 6e4)
    assert venue.live_hand(1).deal.game == Holdem(small_blind=150, big_blind=300)


def test_the_host_stops_every_clock_in_mid_hand():
    venue = started(4, chairs=2, clock=10)
    venue.order("host", commands.Pause)
    before = venue.level
    venue.wait(5_000)
    assert (venue.level, venue.hands, venue.in_hand) == (before, [], [1, 2])
    venue.order("host", commands.Start)
    venue.wait(13)
    assert len(venue.hands) == 2


def test_it_pauses_when_all_have_gone_until_more_than_half_are_back():
    venue = started(4, chairs=2)
    for player in "p1", "p2", "p3", "p4":
        assert venue.state.status == "running"
        venue.disconnect(player)
    for awaited, player in (3, "p1"), (2, "p2"), (1, "p3"):
        assert (venue.state.status, venue.state.awaited) == ("paused", awaited)
        venue.connect(player)
    assert venue.state.status == "running"


def test_an_absent_big_blind_is_folded_though_a_check_is_free():
    venue = started(2)
    first = venue.live_hand(1)
    absent = first.deal.seats[first.hand.to_act].player
    venue.order(absent, commands.SitOut, venue.table_of(absent))
    venue.play_hand(1, give_way)
    venue.until(lambda: venue.in_hand)
    live = venue.live_hand(1)
    assert venue.take_turn(1, go_along)
    venue.until(lambda: live.hand.is_over)
    assert not live.hand.view(0).board


def test_the_host_can_have_it_played_to_the_end_with_everyone_absent():
    venue = started(3, chips=300, clock=5, structure=Structure(level_seconds=10))
    venue.restart()
    venue.order("host", commands.Start)
    venue.until(lambda: venue.state.ending)
    assert len(venue.results) == 3


def test_play_that_nobody_watches_pauses_or_with_only_ai_players_ends(monkeypatch):
    monkeypatch.setattr(flow, "UNWATCHED_SECONDS", 60)
    venue = started(2, fill_to=4, chairs=2, clock=5)
    venue.restart()
    for _ in range(2):
        venue.order("host", commands.Start)
        venue.wait(55)
        assert venue.state.status == "running"
        venue.wait(25)
        assert venue.state.status == "paused"

    venue = Venue(fill_to=4, chairs=2)
    venue.order("host", commands.Start)
    venue.connect("watcher", f"{ID}-1")
    venue.wait(100)
    venue.disconnect("watcher")
    venue.wait(55)
    assert not venue.state.called_off
    venue.wait(90)
    assert (venue.state.status, len(venue.results)) == ("finished", 4)


def test_a_structure_keeps_the_friend_rooms_length_of_a_level_unless_it_has_its_own():
    for structure, seconds in (None, 30), (Structure(late_entry=2), 30), (LATE, 300):
        plan = TournamentPlan(tournament=Tournament(level_seconds=30), structure=structure)
        assert plan.schedule(2).period(1).seconds == seconds


def test_following_a_move_is_not_going_away():
    venue = stacked(4, chairs=2, paid=1)
    winners = [heads_up(venue, number)[0] for number in (1, 2)]
    venue.disconnect(winners[0])
    venue.until(lambda: venue.state.tables == [1])
    assert winners[1] not in venue.state.connected
    assert venue.state.status == "running"
    venue.wait(31)
    assert venue.state.status == "paused"


def test_knock_outs_hand_for_hand_count_as_one_hands():
    venue = stacked(4, chairs=2, paid=3)
    _, first = heads_up(venue, 1)
    venue.wait(60)
    assert (venue.entrants[first].out, venue.entrants[first].place) == (True, None)
    _, second = heads_up(venue, 2)
    assert [venue.entrants[player].place for player in (first, second)] == [3, 3]


def test_off_the_bubble_the_first_out_is_placed_last():
    venue = stacked(4, chairs=2, paid=1)
    losers = [heads_up(venue, number)[1] for number in (2, 1)]
    assert [venue.entrants[player].place for player in losers] == [4, 3]


def test_places_wait_for_entry_to_close_and_count_late_entries():
    venue = stacked(4, chairs=2, paid=1, structure=LATE)
    _, loser = heads_up(venue)
    venue.register("late")
    assert (venue.entrants[loser].place, venue.entrants["late"].chips) == (None, 10_000)
    venue.connect("late")
    venue.wait(300)
    assert venue.entrants[loser].place == 5
    assert venue.refusal(loser, commands.Sit) == "entry_closed"


def test_the_last_player_waits_a_minute_for_a_re_entry():
    venue = stacked(2, structure=LATE)
    _, loser = heads_up(venue)
    venue.wait(59)
    venue.register(loser)
    assert (venue.entrants[loser].chips, venue.entrants[loser].entries) == (10_000, 2)
    venue.order(loser, commands.Stand)
    assert venue.state.status == "finished"

    venue = stacked(2, structure=LATE)
    heads_up(venue)
    venue.order("host", commands.Pause)
    venue.wait(600)
    assert venue.results == []
    venue.order("host", commands.Start)
    venue.wait(61)
    assert [result.place for result in venue.results] == [1, 2]


def test_a_late_entry_to_full_tables_opens_another():
    venue = started(4, chairs=4, structure=LATE)
    venue.register("late")
    venue.play_hand(1, give_way)
    venue.wait(10)
    assert sorted(len(report.occupants) for report in venue.director.tables.reports.values()) == [
        2,
        3,
    ]


def test_a_removed_player_goes_after_the_hand_and_cannot_come_back():
    venue = started(3, structure=LATE)
    small_blind = venue.live_hand(1).deal.seats[0].player
    venue.order("host", commands.Remove, player=small_blind)
    assert venue.refusal(small_blind, commands.Sit, venue.table_of(small_blind)) == "entry_barred"
    act = {"turn": venue.live_hand(1).deal.turn, "action": Call()}
    assert venue.refusal(small_blind, commands.Act, f"{ID}-1", **act) == "entry_barred"
    venue.play_hand(1)
    assert (venue.entrants[small_blind].out, venue.state.forfeited) == (True, 9_950)
    assert venue.refusal(small_blind, commands.Sit) == "entry_barred"
    assert venue.refusal("host", commands.Remove, player="nobody") == "not_an_entrant"


def test_a_seat_is_given_back_in_mid_hand_but_never_taken_from_someone_who_is_here():
    venue = started(4, chairs=2)
    live = venue.live_hand(1)
    old, other = live.deal.seats[live.hand.to_act].player, venue.live_hand(2).deal.seats[0].player
    venue.connect("new", f"{ID}-2")
    assert venue.refusal("host", commands.GiveSeat, player=old, to="new") == "player_is_here"
    venue.disconnect(old)
    assert venue.refusal("host", commands.GiveSeat, player=old, to=other) == "already_entered"
    venue.order("host", commands.GiveSeat, player=old, to="new")
    assert (f"{ID}-2", "new") not in venue.sockets
    venue.restart()
    for player in venue.entrants:
        venue.connect(player)
    venue.play_hand(1, give_way)
    assert (venue.entrants["new"].name, venue.entrants["new"].chips) == (old.title(), 9_950)
    assert old not in venue.entrants


def test_calling_it_off_finishes_the_hands_and_places_by_chips():
    venue = started(4, chairs=2)
    venue.order("host", commands.Pause)
    venue.order("host", commands.EndMatch)
    for number in 1, 2:
        venue.play_hand(number, give_way)
    assert sorted(result.place for result in venue.results) == [1, 1, 3, 3]


def test_calling_it_off_before_any_hand_leaves_no_result():
    venue = Venue(fill_to=9)
    venue.register("ann")
    venue.order("host", commands.Start)
    venue.order("host", commands.EndMatch)
    assert (venue.state.status, venue.results, venue.logs) == ("cancelled", [], {})
    assert venue.refusal("host", commands.Start) == "tournament_over"


def test_a_deleted_player_keeps_a_place_and_no_name():
    venue = started(3)
    venue.step(ID, steps.Forget("p2"))
    venue.step(ID, steps.Forget("host"))
    venue.play_hand(1)
    assert (venue.entrants["p2"].name, venue.entrants["p2"].place) == (NOBODY, 3)
    assert venue.state.host == "p1"
    assert b"\xa2P2" not in venue.stored + venue.logs[f"{ID}-1"][0]


def test_more_can_watch_than_at_other_tables_and_none_can_sit():
    venue = started(2)
    for number in range(60):
        venue.connect(f"watcher{number}", f"{ID}-1")
    assert venue.refusal("watcher0", commands.Sit, f"{ID}-1") == "tournament_running"
