import pytest

from mudan import Call, Check, Compare, Fold, Holdem, Look, Muck, Raise, Show, Zhajinhua
from mudan.games.events import Showed
from mudan.room.protocol import commands as c
from tests.room.evening import friends

# Ann has aces and Bob has kings.
ACES_KINGS = "As Ks Ah Kh 2c 7d 8c 2h 3c Jd 4c 4s"


def test_the_clock_starts_when_the_deal_has_been_shown():
    evening = friends("ann", "bob")
    turn = evening["ann"].turn
    assert turn["wait_ms"] == sum(event.get("ms", 0) for event in evening["ann"].hand) > 0
    assert turn["ms"] == 30_000
    assert evening.table.deadline == evening.now + turn["wait_ms"] / 1000 + 30


def test_out_of_time_is_a_check_if_that_is_free_and_else_a_fold():
    evening = friends("ann", "bob", "cy")
    evening.turn_over()
    evening.act(Call())
    evening.turn_over()
    late = [event["event"]["type"] for event in evening["ann"].hand if event.get("timed_out")]
    assert late == ["folded", "checked"]


def test_a_player_who_keeps_timing_out_is_sat_out_and_can_come_back():
    evening = friends("ann", "bob")
    evening.until(lambda: evening["bob"].me["sitting_out"])
    evening.until(lambda: evening["ann"].room["status"] == "waiting")
    assert evening.table.deadline is None
    evening.do("ann", c.ComeBack)
    evening.do("bob", c.ComeBack)
    assert evening["ann"].room["status"] == "playing"


def test_the_time_bank_runs_after_the_clock_and_is_used_up():
    evening = friends("ann", "bob", clock=10, time_bank=20)
    evening.wait(1 + 10 + 15)
    evening.act(Call(), "bob")
    evening.act(Raise(300), "ann")
    assert evening["bob"].turn["bank_ms"] == 5_000


def test_without_a_clock_only_a_lost_connection_is_timed():
    evening = friends("ann", "bob", clock=None)
    assert evening.table.deadline is None
    evening.disconnect("bob")
    assert evening["ann"].turn["ms"] == 120_000
    evening.connect("bob")
    assert (evening["ann"].turn["ms"], evening.table.deadline) == (None, None)


def test_each_pot_fraction_comes_with_its_price():
    evening = friends("ann", "bob", "cy")
    evening.act(Raise(300))
    offer = evening["ann"].turn["offer"]
    assert (offer["call"], offer["paid"], offer["raise_range"]) == (250, 50, [500, 10_000])
    assert [tuple(size.values()) for size in offer["sizes"]] == [
        ("least", 500, 450),
        ("third", 533, 483),
        ("half", 650, 600),
        ("two_thirds", 766, 716),
        ("pot", 1_000, 950),
        ("all_in", 10_000, 9_950),
    ]


def test_a_look_doubles_the_prices_and_resets_no_clock():
    evening = friends("ann", "bob", game=Zhajinhua())
    deadline, number = evening.table.deadline, evening["ann"].turn_number
    evening.wait(5)
    evening.act(Look(), "bob")
    evening.act(Look(), "ann")
    turn = evening["ann"].turn
    assert (turn["turn"], turn["prices"], turn["can_look"]) == (number, [200, 200], [])
    assert evening.table.deadline == deadline


def test_a_blind_player_is_told_neither_cards_nor_name_until_they_look():
    evening = friends("ann", "bob", game=Zhajinhua(), deck="As 2c Ah 3d Ad 9h")
    assert not evening["ann"].events("holding") + evening["ann"].played("saw")
    evening.act(Look(), "ann")
    assert evening["ann"].events("holding")[0]["value"]["category"] == "trips"
    assert not evening["bob"].events("holding") + evening["bob"].played("saw")


def test_a_watcher_cannot_tell_a_compare_with_trips_from_any_other():
    def seen(deck):
        evening = friends("ann", "bob", game=Zhajinhua(), deck=deck)
        watcher = evening.connect("eve")
        for action in Call(), Call(), Compare(1):
            evening.act(action)
        return vars(watcher), evening.table.deadline

    assert seen("2c As 3d Ah 5h Ad") == seen("Kc 9s Kd 7h 4h 2d")


def test_a_double_tap_acts_once():
    evening = friends("ann", "bob")
    evening.act(Call())
    turn = evening["ann"].turn_number
    tap = c.Act("tap", turn, Check())
    evening.send("ann", tap)
    assert evening.to_act == "ann"
    assert evening.send("ann", tap).reply == b'{"type":"ack","id":"tap"}'
    assert evening.refusal("ann", c.Act, turn, Check()) == "stale_turn"
    assert len(evening["ann"].played("checked")) == 1


def test_a_look_meant_for_the_last_hand_does_not_look_at_this_one():
    evening = friends("ann", "bob", game=Zhajinhua())
    turn = evening["ann"].turn_number
    evening.act(Fold())
    evening.deal()
    assert evening.refusal("bob", c.Act, turn, Look()) == "stale_turn"


def test_only_the_seat_to_act_acts():
    evening = friends("ann", "bob")
    evening.connect("eve")
    turn = evening["ann"].turn_number
    assert evening.refusal("ann", c.Act, turn, Fold()) == "out_of_turn"
    assert evening.refusal("eve", c.Act, turn, Fold()) == "not_dealt_in"
    assert evening.refusal("bob", c.Act, turn, Raise(101)) == "raise_too_small"


def ahead(evening, player, choice, price=0):
    return evening.do(player, c.ActAhead, evening[player].turn_number, choice, price)


def test_a_call_chosen_ahead_is_made_and_nobody_else_hears_of_it_before():
    evening = friends("ann", "bob", "cy")
    assert ahead(evening, "ann", "call", 50).public is None
    evening.act(Call())
    evening.wait(2)
    assert (evening.to_act, evening["ann"].yours["ahead"]) == ("bob", None)


def test_a_call_chosen_ahead_lapses_when_the_price_changes():
    evening = friends("ann", "bob", "cy")
    ahead(evening, "ann", "call", 50)
    evening.act(Raise(300))
    evening.wait(5)
    assert (evening.to_act, evening["ann"].yours["ahead"]) == ("ann", None)
    assert evening.refusal("bob", c.ActAhead, evening["bob"].turn_number, "call", 0) == (
        "price_changed"
    )


@pytest.mark.parametrize(("action", "result"), [(Call(), "checked"), (Raise(300), "folded")])
def test_check_fold_checks_if_it_can_and_else_folds(action, result):
    evening = friends("ann", "bob")
    ahead(evening, "ann", "check_fold")
    evening.act(action)
    evening.wait(2)
    assert [event["seat"] for event in evening["ann"].played(result)] == [0]


def at_showdown(**options):
    evening = friends("ann", "bob", deck=ACES_KINGS, **options)
    for action in [Call()] + [Check()] * 7:
        evening.act(action)
    return evening


@pytest.mark.parametrize(("choice", "shown"), [(Show(), [0, 1]), (Muck(), [0]), (None, [0])])
def test_a_beaten_hand_is_shown_or_mucked_as_its_owner_likes(choice, shown):
    evening = at_showdown()
    assert evening["bob"].turn["offer"] == {"show": True, "muck": True}
    evening.act(choice) if choice else evening.turn_over()
    assert [event["seat"] for event in evening["ann"].played("showed")] == shown
    evening.turn_over()
    assert evening["ann"].me["chips"] == 10_100


def test_without_mucking_every_hand_is_shown():
    assert len(at_showdown(game=Holdem(mucking=False))["ann"].played("showed")) == 2


def test_a_winner_may_show_afterwards_and_the_record_says_so():
    evening = friends("ann", "bob", deck=ACES_KINGS)
    evening.act(Fold())
    evening.act(Show(), "ann")
    assert evening["bob"].played("showed")[0]["cards"] == ["As", "Ah"]
    assert evening["bob"].events("hand_ended")[-1]["can_show"] == [1]
    assert isinstance(evening.amended[0].events[-1], Showed)


def test_an_all_in_board_comes_street_by_street_with_the_chances():
    evening = friends("ann", "bob", deck=ACES_KINGS)
    evening.act(Raise(10_000))
    evening.act(Call())
    assert not evening["ann"].played("board_dealt")
    assert [len(board) for board in evening.work[0].boards] == [0, 3, 4]
    evening.turn_over()
    told = [event.get("event", event)["type"] for event in evening["ann"].hand]
    assert [kind for kind in told if kind in ("chances", "board_dealt")] == [
        "chances",
        "board_dealt",
    ] * 3
    assert {event["seat"] for event in evening["bob"].events("holding")[-2:]} == {0, 1}


def test_the_board_comes_even_if_the_chances_never_do():
    evening = friends("ann", "bob", deck=ACES_KINGS)
    evening.act(Raise(10_000))
    evening.act(Call())
    evening.work.clear()
    evening.until(lambda: evening.hands)
    assert evening["ann"].me["chips"] == 20_000


def test_a_war_of_least_raises_comes_to_an_end():
    evening = friends("ann", "bob", chips=1_000_000)
    for step in range(1_100):
        evening.act(Raise(200 + 100 * step))
    turn = evening["bob"].turn_number
    assert evening.refusal("bob", c.Act, turn, Raise(200_000)) == "too_many_raises"
    evening.act(Raise(1_000_000))


def test_a_pause_refunds_no_time_bank():
    evening = friends("ann", "bob", clock=10, time_bank=20)
    evening.wait(1 + 10 + 15)
    for _ in range(2):
        evening.do("ann", c.Pause)
        evening.restart(down=60)
        evening.do("ann", c.Start)
    assert evening["bob"].turn["bank_ms"] == 5_000


def test_a_hand_that_cannot_be_settled_loses_no_chip():
    evening = friends("ann", "bob", game=Zhajinhua(), deck="?? ?? ?? ?? ?? ??")
    for action in Call(), Call(), Compare(1):
        evening.act(action)
    evening.until(lambda: "room.hand_void" in evening["ann"].notices)
    assert [row.now for row in evening.score()] == [10_000, 10_000]
    assert evening.play_out().number == 2
