import signal
import threading
from concurrent.futures import Future
from contextlib import closing
from itertools import count

import pytest

from mudan._futures import results_of
from mudan.jit.threads import Team, in_order


@pytest.fixture
def ctrl_c_raises():
    """A shell's background job inherits a SIGINT that is ignored."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    assert signal.signal(signal.SIGINT, usual) is signal.default_int_handler


def for_jobs():
    return lambda: list(in_order(abs, range(20), threads=2))


def for_results():
    futures = [Future() for _ in range(20)]
    for future in futures:
        future.set_result(None)
    return lambda: results_of(futures)


@pytest.mark.usefixtures("ctrl_c_raises")
@pytest.mark.parametrize("nth", range(1, 17, 3))
@pytest.mark.parametrize("waiting", [for_jobs, for_results])
def test_ctrl_c_is_never_raised_while_a_lock_is_being_taken(monkeypatch, waiting, nth):
    enter, entries, ours = threading.Condition.__enter__, count(1), threading.get_ident()

    def interrupted(condition):
        if threading.get_ident() == ours and next(entries) == nth:
            signal.raise_signal(signal.SIGINT)
        return enter(condition)

    wait = waiting()
    monkeypatch.setattr(threading.Condition, "__enter__", interrupted)
    with pytest.raises(KeyboardInterrupt) as raised:
        wait()
    assert "interrupted" not in [entry.name for entry in raised.traceback]


@pytest.mark.usefixtures("ctrl_c_raises")
def test_ctrl_c_ends_the_wait_for_a_job_that_never_finishes():
    ctrl_c = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):  # noqa: PT012
        ctrl_c.start()
        results_of([Future()])


def test_one_failure_ends_the_wait_for_the_others():
    failed = Future()
    failed.set_exception(ZeroDivisionError())
    with pytest.raises(ZeroDivisionError):
        results_of([Future(), failed])


def test_a_team_does_each_job_once_and_passes_on_a_helpers_failure():
    done, both = [], threading.Barrier(2, timeout=60)

    def fail_in_the_helper(member, _):
        both.wait()
        if member:
            raise ZeroDivisionError

    with closing(Team(2)) as team:
        team.share(lambda _, job: done.append(job), range(100))
        assert sorted(done) == list(range(100))
        with pytest.raises(ZeroDivisionError):
            team.share(fail_in_the_helper, range(2))
