import json

import sqlalchemy as sa

from mudan.store import database
from mudan.store.admin.audit import audit
from mudan.store.hands import review
from mudan.store.hands.review import HandFilter
from mudan.store.schema import hands
from tests.support.stored import StoredTable, new_player


def test_old_hands_go_on_request_but_shared_and_recent_ones_stay(engine, node, mudan):
    ann, table = new_player(engine), StoredTable(engine, node)
    table.store(table.sitting(ann))
    for _ in range(5):
        table.play_a_hand()  # In 1970.
    with engine.begin() as connection:
        token = review.share(connection, ann.id, 2)
        connection.execute(hands.update().where(hands.c.id == 4).values(ended_at=2**33))
    prune = "prune", "--older-than", 30, "--db", engine.url.render_as_string()

    status, output = mudan(*prune)
    assert (status, "Hands to drop: 2." in output, "--yes" in output) == (1, True, True)
    status, output = mudan(*prune, "--yes", "--json")
    assert (status, json.loads(output)["hands"]) == (0, 2)
    with database.reading(engine) as connection:
        assert connection.scalars(sa.select(hands.c.id).order_by(hands.c.id)).all() == [2, 4, 5]
        assert review.totals(connection, ann.id, HandFilter())[0].hands == 3
        assert review.find_shared(connection, token)[0].id == 2
    assert audit(engine).faults == []
