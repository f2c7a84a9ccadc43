import asyncio
import socket

import pytest
from aiohttp.web import Application, route

from mudan.server.run import new_loop
from mudan.server.transport.listener import Listener, bind


@pytest.fixture(params=[new_loop, asyncio.new_event_loop], ids=["usual loop", "asyncio's loop"])
def run_served(request):
    """Runs `scene(listener, client)` in this process, with `handler` answering every path."""

    def run_scene(handler, scene):
        async def run():
            app = Application()
            app.add_routes([route("*", "/", handler)])
            listener, listening = Listener(app), bind("127.0.0.1", 0)
            await listener.start(listening)
            try:
                with socket.socket() as client:
                    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)
                    client.connect(listening.getsockname())
                    client.setblocking(False)
                    return await asyncio.wait_for(scene(listener, client), 30)
            finally:
                await listener.stop_accepting()
                await listener.close()

        with asyncio.Runner(loop_factory=request.param) as runner:
            return runner.run(run())

    return run_scene
