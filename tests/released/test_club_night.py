"""A released club keeps its record, and each of its half-played games goes on into its season."""

from contextlib import ExitStack, closing

import pytest

from tests.released import stored
from tests.released.comparing import assert_holds
from tests.released.playing import play_out, signed_in
from tests.support.clubs import order
from tests.support.server import Server, wait_until
from tests.support.stored import faults_in
from tests.support.tournaments import Field, check_places

pytestmark = pytest.mark.slow

RELEASES = [release for release in stored.RELEASES if "club_night" in stored.seen(release)]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_club_keeps_its_record_and_finishes_its_games(release, postgres_or_not, tmp_path):
    night = stored.seen(release)["club_night"]
    url = stored.unpack(release, tmp_path, postgres_or_not)
    with Server(tmp_path, db=url, pace=0.05, ai="calling") as server, ExitStack() as stack:
        people = [stack.enter_context(closing(signed_in(server, **p))) for p in night["people"]]
        owner, club = people[0], night["club"]
        for path, page in night["pages"].items():
            assert_holds(owner.get(path), page, path)

        play_out([person.connect(night["match"]) for person in people[:2]])
        owner.post(f"{night['online']}/resume")
        check_places(Field(night["online"], people).finish())
        last = owner.get(night["in_person"])["board"]["entrants"][0]
        order(owner, night["in_person"], "knock_out", stacks={last["id"]: 0})

        def fields():
            results = owner.get(f"{club}/results")["results"]
            return sorted(len(result["places"]) for result in results)

        wait_until(lambda: len(fields()) == 4)
        assert fields() == [2, 2, 3, 4]
        page = server.player().post("/api/clubs/recover", code=night["recovery_code"])
        assert [each["name"] for each in page["members"] if each["id"] == page["you"]] == ["Hana"]
    assert faults_in(url) == []
