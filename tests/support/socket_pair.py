"""One of the server's protocols in this process, on a real socket and the server's kind of loop."""

import asyncio
import socket

import uvicorn
from uvicorn.server import ServerState


def run_connected(protocol, app, scene):
    """Runs `scene(server, client)`: a `protocol` serving `app`, and the socket at its other end."""

    async def run():
        transport, server = await asyncio.get_running_loop().connect_accepted_socket(
            lambda: protocol(config, ServerState(), {}), ours
        )
        try:
            return await asyncio.wait_for(scene(server, theirs), 30)
        finally:
            transport.abort()

    config = uvicorn.Config(app, log_config=None)
    ours, theirs = socket.socketpair()
    theirs.setblocking(False)
    with theirs, asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        return runner.run(run())
