"""Playing on over sockets, at tables where the dealer and the AI players move too."""

from urllib.parse import urlsplit

from tests.support.client import Player, catch_up


def signed_in(server, id, cookie):
    """A player whom a release knew."""
    player = Player(server.url)
    player.http.cookies.set("mudan", cookie, urlsplit(server.url).hostname)
    player.id = id
    return player


def next_hand(sockets):
    sockets[0].wait(lambda socket: socket.turn and not socket.hand_over)
    catch_up(sockets)


def play_out(sockets):
    """Everyone checks, calls or shows. Returns the final stacks of the hand, by player."""
    catch_up(sockets)
    first = sockets[0]
    while not first.hand_over:
        if mover := next((socket for socket in sockets if socket.player == first.to_act), None):
            turn, offer = first.turn["turn"], first.turn["offer"]
            move = "check" if offer.get("check") else "call" if "call" in offer else "show"
            # A hand that may win is shown for its owner, and then this comes too late.
            answer = mover.send("act", turn=turn, action={"type": move})
            assert answer["type"] == "ack" or move == "show", answer
            first.wait(lambda s, turn=turn: not s.turn or s.turn["turn"] != turn)
        else:
            first.read()
    players = [seat["player"] for seat in first.hand[0]["seats"]]
    stacks = next(event["stacks"] for event in first.played if event["type"] == "ended")
    catch_up(sockets)
    return dict(zip(players, stacks, strict=True))
