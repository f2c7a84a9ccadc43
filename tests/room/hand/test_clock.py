from mudan.room.hand.clock import Clock


def test_a_clock_counts_only_while_it_runs():
    clock = Clock(30).start(100).stop(110)
    assert (clock.elapsed(500), clock.runs_out_at) == (10, None)
    assert clock.start(500).start(510).runs_out_at == 520


def test_a_clock_that_starts_later_has_used_nothing():
    assert Clock(30).start(100).elapsed(90) == 0


def test_the_bank_runs_after_the_seconds_and_no_further():
    clock = Clock(30, bank=20).start(0)
    assert [clock.bank_used(now) for now in (29, 35, 99)] == [0, 5, 20]
    assert clock.runs_out_at == 50
