import pytest

from mudan.tournaments import places, seating
from mudan.tournaments.online import moves
from tests.tournaments.online.simulation import simulate

pytestmark = pytest.mark.slow

SMALL = [2, 3, 5, 7, 9, 12, 16, 20, 8, 10, 14, 30]


def test_random_tournaments_keep_their_chips_their_players_and_their_rules():
    counts = simulate([*SMALL, *SMALL, 200])
    crashes = [f"crash: {point}" for point in ("unstored", "untold", "told", "following")]
    events = "late entries", "re-entries", "absences", "pauses", "out together", "shared places"
    seats = "balancing moves", "waits", "final tables", "knocked out hand for hand"
    assert [name for name in (*crashes, *events, *seats) if not counts[name]] == []


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (places, "place", lambda out, left: dict.fromkeys(out, left + 1), "a wrong place"),
        (places, "is_hand_for_hand", lambda *_: False, "hand for hand|a wrong place"),
        (seating, "moves_from", lambda *_: [], "a table too many|an unbalanced table"),
        (moves.Mover, "_is_final_table_due", lambda _: False, "a table too many"),
    ],
)
def test_the_referee_notices_a_broken_rule(monkeypatch, owner, name, fault, complaint):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=complaint):
        simulate(SMALL[3:])
