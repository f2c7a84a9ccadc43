"""Loopback ports for servers that are started later, or killed and started again."""

import socket
import sys

_held: list[socket.socket] = []


def free_port() -> int:
    """A port that, on Linux, the system gives to nobody else while this process lives.

    A server can listen on it all the same, because both sockets allow reuse and this one never
    listens. Other systems forbid that, so there the port is let go.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = int(holder.getsockname()[1])
    if sys.platform == "linux":
        _held.append(holder)
    else:
        holder.close()
    return port
