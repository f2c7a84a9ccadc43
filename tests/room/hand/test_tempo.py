from statistics import median

import pytest

from mudan import Compare, Fold, Holdem, Zhajinhua, bots
from mudan.room import steps
from mudan.room.protocol import commands as c
from mudan.room.settings import Tournament
from tests.room.evening import friends, go_along, public

GAMES = ["zhajinhua", "holdem", "short-deck"]


def alone(game="holdem", seed=0, **preferences):
    evening = public(game, seed=seed)
    evening.ai = bots.create("casual", seed=seed).choose
    evening.join("ann")
    evening.do("ann", c.Prefer, **preferences)
    return evening


def folded(**preferences):
    """Ann has just folded, and the AI players will call each other down."""
    evening = alone(**preferences)
    evening.ai = go_along
    evening.until(lambda: evening.to_act == "ann")
    evening.act(Fold())
    return evening


def seconds_to_deal(evening):
    began = evening.now
    evening.deal()
    return evening.now - began


def waits_after_folding(evening, hands):
    waits = []
    while len(evening.hands) < hands:
        evening.until(lambda: evening.to_act == "ann")
        evening.act(Fold())
        waits.append(seconds_to_deal(evening))
    return waits


@pytest.mark.parametrize("game", GAMES)
def test_a_skipped_hand_takes_two_seconds_and_ends_as_a_watched_one_does(game):
    skipping, watching = alone(game), alone(game, auto_skip=False)
    assert max(waits_after_folding(skipping, 12)) == pytest.approx(2)
    assert median(waits_after_folding(watching, 12)) > 8
    assert [hand.events for hand in skipping.hands] == [hand.events for hand in watching.hands]
    assert skipping.ledger == watching.ledger


def test_a_skipped_decision_is_allowed_the_time_to_think_that_a_watched_one_is():
    def allowed(evening):
        seconds = []
        while not evening.hands:
            seconds += [w.seconds for w in evening.work[:1] if isinstance(w, steps.Decide)]
            evening.turn_over()
        return seconds

    seconds = allowed(folded())
    assert len(seconds) == len(allowed(folded(auto_skip=False))) > 10
    assert min(seconds) >= 0.6


@pytest.mark.parametrize("game", GAMES)
def test_folding_ahead_does_not_wait_for_the_turn(game):
    evening, waits = alone(game), []
    evening.deal()
    while len(waits) < 12:
        ann = evening["ann"]
        if evening.to_act != "ann":
            evening.do("ann", c.ActAhead, ann.turn_number, "check_fold")
        began, number = evening.now, ann.hand[0]["number"]
        while ann.hand[0]["number"] == number:
            if evening.to_act == "ann" and not ann.yours["ahead"]:
                evening.act(Fold())
            else:
                evening.turn_over()
        waits.append(evening.now - began)
    assert median(waits) < 3.5


@pytest.mark.parametrize(("speed", "most"), [("normal", 1.9), ("fast", 0.95), ("fastest", 0.3)])
def test_pauses_follow_the_speed_and_not_the_cards_or_the_time_that_a_decision_took(speed, most):
    def pauses(seed, delay):
        evening, found = alone(seed=seed, speed=speed), []
        evening.ai = go_along
        evening.deal()
        while not evening["ann"].played("showdown_began"):
            if evening.to_act == "ann":
                evening.act(go_along(evening.table.decision_of("ann")[1]))
                continue
            starts_at = evening.now + evening["ann"].turn["wait_ms"] / 1000
            evening.now += delay
            evening.turn_over()
            evening.turn_over()
            found.append(evening.now - starts_at)
        return found

    found = pauses(1, 0)
    assert found == pytest.approx(pauses(2, 0.25), abs=0.002)
    assert 0.299 < min(found) <= max(found) < most + 0.002
    assert max(found) > 0.8 * most


def test_a_fold_chosen_ahead_may_be_taken_back_so_the_pauses_still_hide_the_cards():
    evening = alone()
    evening.ai = go_along
    evening.until(lambda: evening.to_act and evening.to_act != "ann")
    evening.do("ann", c.ActAhead, evening["ann"].turn_number, "check_fold")
    evening.turn_over()
    assert evening.table.deadline == pytest.approx(evening.now + 0.3)
    evening.do("ann", c.ActAhead, evening["ann"].turn_number, None)
    assert evening.table.deadline >= evening.now + 0.6


def test_someone_who_watches_can_still_skip_one_hand():
    evening = folded(auto_skip=False)
    evening.do("ann", c.Skip)
    assert seconds_to_deal(evening) == pytest.approx(2)
    assert waits_after_folding(evening, 2)[0] > 10


@pytest.mark.parametrize("asked", [False, True])
def test_a_second_person_brings_back_the_usual_pace_in_mid_hand(asked):
    evening = folded(speed="fastest")
    if asked:
        evening.do("ann", c.Skip)
    evening.turn_over()
    evening.connect("bob")
    assert evening.refusal("ann", c.Skip) == "not_alone"
    assert seconds_to_deal(evening) > 20
    evening.disconnect("bob")
    assert waits_after_folding(evening, 2) == [pytest.approx(2)]


def test_a_person_who_holds_a_chair_counts_though_they_are_not_connected():
    evening = folded()
    evening.join("bob")
    evening.disconnect("bob")
    assert seconds_to_deal(evening) > 20


@pytest.mark.parametrize("steps_before", [0, 1, 5, 12])
def test_a_restart_while_skipping_changes_nothing_and_the_skipping_goes_on(steps_before):
    evening, unbroken = folded(), folded()
    for _ in range(steps_before):
        evening.turn_over()
    evening.restart(down=60)
    assert seconds_to_deal(evening) == pytest.approx(2)
    unbroken.deal()
    assert (evening.hands[0].events, evening.ledger) == (unbroken.hands[0].events, unbroken.ledger)


def test_a_table_hurries_for_nobody_who_has_gone():
    evening = folded(speed="fastest")
    evening.disconnect("ann")
    began = evening.now
    evening.until(lambda: evening.hands)
    assert evening.now - began > 20


def test_a_tournament_that_folds_for_an_absent_person_does_not_hurry():
    evening = friends("ann", ai_fill=True, clock=5, tournament=Tournament(), game=Holdem())
    evening.until(lambda: evening["ann"].me["sitting_out"])
    began, hands = evening.now, len(evening.hands)
    evening.until(lambda: len(evening.hands) > hands)
    assert evening.now - began > 10


def test_the_compare_that_puts_one_out_is_shown_before_the_rest_is_skipped():
    deck = "2c Ac Kc 3d Ad Kd 7h Ah Kh"
    evening = friends("ann", game=Zhajinhua(), chairs=3, ai_fill=True, deck=deck)
    evening.until(lambda: evening.to_act == "ann")
    while not evening["ann"].turn["offer"].get("compare_with"):
        evening.act(go_along(evening.table.decision_of("ann")[1]))
        evening.until(lambda: evening.to_act == "ann")
    evening.act(Compare(1))
    assert evening["ann"].played("compared")[0]["loser"] == evening["ann"].dealt.index("ann")
    assert seconds_to_deal(evening) == pytest.approx(2 + 2)


def test_a_showdown_that_one_loses_is_not_skipped():
    evening = friends("ann", chairs=2, ai_fill=True, deck="2c Ac 7d Ad 3s Ah Kd 9c 4s Js 5s 8h")
    evening.do("ann", c.Prefer, auto_muck=True)
    assert evening.play_out().seats[0].player == "ann"
    assert evening["ann"].played("won")[0]["seat"] == 1
    assert seconds_to_deal(evening) == pytest.approx(4)
