"""The sockets that are open on this node."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from mudan.errors import MudanError
from mudan.server import limits
from mudan.server.tables.viewers import Closing
from mudan.server.transport.websocket import SocketViewer, SocketWriter


class OpenSockets:
    def __init__(self, limited: bool) -> None:
        self.writer = SocketWriter()
        self._limited = limited
        self._viewers: set[SocketViewer] = set()
        self._counts: Counter[str] = Counter()
        """By player and by address."""

    def __len__(self) -> int:
        return len(self._viewers)

    @contextmanager
    def counting(self, viewer: SocketViewer, address: str) -> Iterator[None]:
        counts = self._counts
        if self._limited and (
            counts[viewer.player] >= limits.SOCKETS_A_PLAYER
            or counts[address] >= limits.SOCKETS_AN_ADDRESS
        ):
            raise MudanError("too_many_sockets")
        self._viewers.add(viewer)
        counts.update((viewer.player, address))
        try:
            yield
        finally:
            self._viewers.remove(viewer)
            for key in (viewer.player, address):
                counts[key] -= 1
                if not counts[key]:
                    del counts[key]

    def sign_out(self, devices: Collection[str]) -> None:
        for viewer in self._viewers:
            if viewer.device in devices:
                viewer.close(Closing.NOT_SIGNED_IN)
