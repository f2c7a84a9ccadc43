"""Every route. A path that no other takes is a page or a file of the client."""

from aiohttp.web import get

from mudan.server.http.api import (
    devices,
    doors,
    games,
    health,
    learn,
    lobby,
    me,
    odds,
    score,
    tables,
)
from mudan.server.http.api.clubs import routes as clubs
from mudan.server.http.api.review import career, files, grades, imports, played
from mudan.server.http.api.study import daily, drills, practice, strategy
from mudan.server.http.api.tournaments import in_person, online, side_game
from mudan.server.http.pages import page
from mudan.server.http.sockets import table_socket

ROUTES = [
    get("/ws/{table}", table_socket),
    *health.routes,
    *me.routes,
    *devices.routes,
    *lobby.routes,
    *tables.routes,
    *doors.routes,
    *score.routes,
    *clubs.routes,
    *online.routes,
    *side_game.routes,
    *in_person.routes,
    *games.routes,
    *learn.routes,
    *odds.routes,
    *imports.routes,  # Before `played`, which takes any other hand's key.
    *played.routes,
    *career.routes,
    *files.routes,
    *grades.routes,
    *daily.routes,
    *drills.routes,
    *practice.routes,
    *strategy.routes,
    get("/{name:.*}", page),
]
