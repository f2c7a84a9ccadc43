import pytest

from mudan.room.hand import blinds, story
from mudan.room.protocol import commands
from tests.room.simulation import simulate


@pytest.mark.slow
def test_random_evenings_balance_never_stick_never_leak_and_keep_the_blinds_fair():
    counts = simulate(1_600)
    never_tried = {kind.__name__ for kind in commands.Command.__args__} - set(counts)
    assert not never_tried
    assert min(counts[mishap] for mishap in ("restart", "resend", "timeout", "disconnect")) > 20
    assert counts["match"] > 20
    assert min(counts["hastened"], counts["skipped"]) > 20
    options = "two runs", "one run", "straddle", "bomb pot", "rabbit", "winner dealt"
    assert min(counts[option] for option in options) > 2


@pytest.mark.slow
def test_the_simulation_notices_a_leak(monkeypatch):
    everything = lambda self, seat: tuple(event for event, _ in self.told)  # noqa: E731
    monkeypatch.setattr(story.Story, "seen_by", everything)
    with pytest.raises(AssertionError, match="was sent"):
        simulate(2_000)


@pytest.mark.slow
def test_the_simulation_notices_a_dodged_blind(monkeypatch):
    monkeypatch.setattr(blinds, "_late_blinds", lambda *_: ())
    with pytest.raises(AssertionError, match="dodged"):
        simulate(2_000)
