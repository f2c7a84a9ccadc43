import pytest

from mudan import Fold, Zhajinhua
from mudan.room.protocol import commands as c
from tests.room.evening import friends

CY_HAS_TRIPS = "2c 3c As 4d 5d Ah 9h Jh Ad"


@pytest.mark.parametrize("restarts", [False, True])
def test_leaving_after_a_fold_does_not_dodge_the_bonus(restarts):
    evening = friends("ann", "bob", "cy", game=Zhajinhua(trips_bonus=10), deck=CY_HAS_TRIPS)
    evening.act(Fold())
    evening.do("ann", c.Stand)
    if restarts:
        evening.restart()
    evening.play_out(folding=["bob"])
    nets = {row.name: row.net for row in evening.score()}
    assert nets == {"Ann": -1_100, "Bob": -1_100, "Cy": 2_200}
    assert evening["ann"].me["chair"] is None
