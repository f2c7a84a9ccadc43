from random import Random

import msgspec
import pytest

from mudan.errors import MudanError
from mudan.tournaments import seating
from mudan.tournaments.in_person import commands as do
from mudan.tournaments.in_person.board import board
from mudan.tournaments.in_person.clock import LAST_LEVEL
from mudan.tournaments.in_person.event import Event, EventPlan
from mudan.tournaments.in_person.running import as_of, carry_out
from mudan.tournaments.structure import BlindLevel, Structure

LEVELS = (BlindLevel(big_blind=100, break_seconds=300), BlindLevel(big_blind=200))


class Evening:
    """Its guests' ids are "1", "2" and so on. It is stored and read again after each command."""

    def __init__(self, guests, *, chairs=6, seed=0, roll=None, **structure):
        plan = EventPlan(chairs=chairs, structure=Structure(levels=LEVELS, **structure))
        self.event, self.now, self.roll = Event(plan=plan, seed=seed), 1_000.0, roll or {}
        self.do(do.Enter(tuple(f"Guest {'x' * n}" for n in range(guests))))

    def do(self, *commands, revision=None):
        for command in commands:
            order = do.EventOrder(command, self.event.revision if revision is None else revision)
            stored = msgspec.json.encode(carry_out(self.event, order, self.now, self.roll))
            self.event = msgspec.json.decode(stored, type=Event)
        return self

    def refusal(self, command, **options):
        before = msgspec.json.encode(self.event)
        with pytest.raises(MudanError) as caught:
            self.do(command, **options)
        assert msgspec.json.encode(self.event) == before
        return caught.value.code

    def clock_after(self, seconds):
        self.now += seconds
        clock = board(as_of(self.event, self.now), {}).clock
        return clock.level, clock.on_break, clock.ms / 1000


def out(*keys):
    return do.KnockOut(dict.fromkeys(keys, 0))


def test_the_clock_runs_through_levels_and_breaks_and_stands_while_paused():
    evening = Evening(3).do(do.StartClock())
    assert evening.clock_after(599) == (1, False, 1)
    assert evening.clock_after(1) == (1, True, 300)
    assert evening.clock_after(310) == (2, False, 590)
    assert evening.do(do.PauseClock()).clock_after(5_000) == (2, False, 590)
    assert evening.do(do.StartClock(), do.AddTime(60)).clock_after(651) == (3, False, 599)
    assert evening.do(do.AddTime(-7_200)).clock_after(0) == (3, False, 1)
    assert evening.do(do.GoToLevel(1, on_break=True)).clock_after(0) == (1, True, 300)
    assert evening.clock_after(-3_600) == (1, True, 300)
    assert evening.clock_after(10**9) == (LAST_LEVEL, False, 0)


def test_a_command_that_is_sent_twice_acts_once():
    evening = Evening(3).do(do.StartClock())
    seen = evening.event.revision
    evening.do(do.AddTime(60), out("1"), do.AddTime(60), out("1"), revision=seen)
    assert (evening.clock_after(0)[2], evening.event.places()) == (660, {"1": 3})
    assert evening.refusal(out("1")) == "event_changed"
    assert evening.do(do.AddTime(60)).clock_after(0)[2] == 720


def test_those_out_in_one_hand_are_placed_by_their_stacks():
    evening = Evening(5).do(do.StartClock(), do.KnockOut({"1": 50, "2": 900, "3": 900}))
    assert evening.refusal(out("4", "5")) == "event_needs_winner"
    assert evening.do(out("4")).event.places() == {"5": 1, "4": 2, "2": 3, "3": 3, "1": 5}
    assert evening.event.nets() == dict.fromkeys("1234", -10_000) | {"5": 40_000}
    assert evening.refusal(do.StartClock()) == "event_over"


def test_any_knock_out_can_be_undone_and_gives_the_seat_back():
    evening = Evening(4).do(do.StartClock())
    seats = evening.event.seats
    evening.do(out("1"), out("2"), out("3"), do.Reinstate(("1",)))
    assert (evening.event.stage, evening.event.places()) == ("paused", {"3": 3, "2": 4})
    assert evening.do(do.Reinstate(("2", "3"))).event.seats == seats


def test_late_entry_and_reentry_end_with_their_level():
    evening = Evening(3, late_entry=1, reentries=1).do(do.StartClock(), out("1"), out("2"))
    assert evening.do(do.Reenter("2")).event.stage == "paused"
    evening.do(do.StartClock(), do.Enter(("Late",)), do.Reenter("1"))
    assert evening.do(do.TakeEntryBack("1"), out("2")).event.places() == {"2": 3, "1": 4}
    assert evening.refusal(do.Reenter("2")) == "event_no_reentry"
    assert board(evening.event, {}).average == 25_000
    evening.clock_after(600)
    assert evening.refusal(do.Reenter("1")) == "event_entry_closed"
    assert evening.refusal(do.Enter(("Later",))) == "event_entry_closed"


def test_an_early_end_goes_by_chips_and_its_nets_sum_to_nothing():
    evening = Evening(4).do(do.StartClock(), out("4"))
    assert evening.refusal(do.EndByChips({"1": 5, "2": 1})) == "event_changed"
    event = evening.do(do.EndByChips({"1": 3, "2": 3, "3": 1})).event
    assert event.places() == {"1": 1, "2": 1, "3": 3, "4": 4}
    assert event.nets() == {"1": 7_144, "2": 7_142, "3": -4_286, "4": -10_000}


def test_the_player_due_for_the_big_blind_moves_to_the_chair_that_posts_it_soonest():
    evening = Evening(10).do(do.StartClock())
    short, full = (dict(evening.event.tables[n].chairs) for n in (1, 2))
    evening.do(out(*list(short.values())[:2]))
    stale, left = evening.event.revision, evening.event.tables[1].chairs
    mover = full[max(full)]
    for chair, due in left.items():
        [move] = evening.do(do.NextBigBlind(mover), do.NextBigBlind(due)).event.moves
        free = next(n % 6 for n in range(chair, 12) if n % 6 not in left)
        assert (move.player, move.table, move.chair) == (mover, 1, free)
    assert evening.refusal(do.MovesMade(), revision=stale) == "event_changed"
    assert evening.do(do.MovesMade()).event.seats[mover] == (1, free)


def test_announced_moves_stand_through_another_knock_out():
    evening = Evening(7).do(do.StartClock(), out("1"))
    announced = evening.event.moves
    assert len(announced) == 6
    assert evening.do(out("2")).event.moves == [m for m in announced if m.player != "2"]


def test_a_name_is_entered_once_and_a_members_name_means_that_member():
    evening = Evening(0, roll={"m1": "Ann", "m2": "Bo"})
    evening.do(do.Enter(("ANN", "Cy"), ("m2", "m2")), do.Enter(members=("m1",)))
    assert [(p.name, p.member) for p in evening.event.people.values()] == [
        (None, "m2"),
        (None, "m1"),
        ("Cy", None),
    ]
    assert evening.refusal(do.Enter(("Di", "cy"))) == "event_name_taken"
    assert evening.refusal(do.RenameGuest("3", "Bo")) == "event_name_taken"
    assert evening.refusal(do.Enter(members=("stranger",))) == "event_changed"
    assert evening.do(do.RenameGuest("3", "CY")).event.people["3"].name == "CY"


def test_the_plan_can_change_in_play_but_not_the_chips():
    evening = Evening(3).do(do.StartClock())
    assert evening.refusal(do.ChangePlan(EventPlan(chairs=6, chips=500))) == "event_started"
    evening.clock_after(100)
    evening.do(do.ChangePlan(EventPlan(chairs=6, structure=Structure(level_seconds=60))))
    assert evening.clock_after(510) == (2, False, 50)


@pytest.mark.parametrize("seed", range(25))
def test_a_careless_evening_keeps_everyone_in_one_place_and_ends(seed):
    rng = Random(seed)
    size = rng.randint(2, 10)
    evening = Evening(rng.randint(2, 30), chairs=size, seed=seed, late_entry=1, reentries=2)
    evening.do(rng.choice([do.DrawSeats(), do.StartClock()]))
    for step in range(1_000):
        event = evening.event
        anyone = rng.choice(list(event.people) or ["1"])
        some = rng.sample(event.still_in, min(rng.choice([1, 1, 2, 3]), len(event.still_in)))
        slips = [
            do.Enter((f"Late {'y' * step}",)),
            *(kind(anyone) for kind in (do.Reenter, do.TakeEntryBack, do.NextBigBlind)),
            do.Reinstate((anyone,)),
        ]
        command = rng.choice([do.StartClock(), do.MovesMade(), out(*some), *slips * (step < 60)])
        if len(event.people) < 2:
            command = slips[0]
        try:
            event = evening.do(command).event
        except MudanError:
            continue
        seated = [key for table in event.tables.values() for key in table.chairs.values()]
        assert sorted(seated) == sorted(event.still_in) or not event.tables
        assert all(chair < size for _, chair in event.seats.values())
        assert event.moves or len(seated) < 2 or seating.is_balanced(event.tables, size)
        if event.stage == "finished" and step >= 60:
            break
    places = sorted(event.places().values())
    assert (event.stage, len(places), sum(event.nets().values())) == (
        "finished",
        len(event.people),
        0,
    )
    assert all(place == 1 + places.index(place) for place in places)
