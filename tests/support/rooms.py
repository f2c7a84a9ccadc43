"""Friend rooms with no clock, where nothing happens until a test acts."""

from tests.support.client import catch_up


def open_room(host, game="holdem", **settings):
    return host.post("/api/rooms", game={"name": game}, **{"clock": None} | settings)


def deal_in(players, game="holdem"):
    """The room's link and everyone's socket, with the first hand dealt. The first is the host."""
    link = open_room(players[0], game)
    sockets = [player.connect(link) for player in players]
    for socket in sockets[1:]:
        socket.do("sit")
    sockets[0].do("start")
    sockets[0].wait(lambda socket: socket.turn)
    catch_up(sockets)
    return link, sockets


def room_with_ai(server, game="holdem"):
    """Its host only watches. Returns the link, and the host's socket."""
    host = server.player("Host")
    link = host.post("/api/rooms", game={"name": game}, chairs=3, clock=None)
    socket = host.connect(link)
    socket.do("add_ai")
    socket.do("start")
    socket.do("stand")
    return server.url + link["path"], socket
