import pytest

from mudan.room import blinds, commands, story
from tests.room.simulation import simulate


def test_random_evenings_balance_never_stick_never_leak_and_keep_the_blinds_fair():
    counts = simulate(1_600)
    never_tried = {kind.__name__ for kind in commands.Command.__args__} - set(counts)
    assert not never_tried
    assert min(counts[mishap] for mishap in ("restart", "resend", "timeout", "disconnect")) > 20


def test_the_simulation_notices_a_leak(monkeypatch):
    everything = lambda self, seat: tuple(event for event, _ in self.told)  # noqa: E731
    monkeypatch.setattr(story.Story, "seen_by", everything)
    with pytest.raises(AssertionError, match="was sent"):
        simulate(2_000)


def test_the_simulation_notices_a_dodged_blind(monkeypatch):
    monkeypatch.setattr(blinds, "_late_blinds", lambda *_: ())
    with pytest.raises(AssertionError, match="dodged"):
        simulate(2_000)
