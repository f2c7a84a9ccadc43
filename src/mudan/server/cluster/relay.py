"""Joins sockets on one node to tables on another."""

import itertools
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from mudan.room.protocol.commands import Command
from mudan.room.steps import Input
from mudan.server.cluster.bus import Bus
from mudan.server.cluster.messages import (
    Ask,
    Attach,
    Deliver,
    Detach,
    NodeMessage,
    Reset,
    Shut,
    SignOut,
    Tell,
)
from mudan.server.tables.viewers import Closing, TableHandle, Viewer


@dataclass(eq=False, slots=True)
class _RemoteViewer:
    """Stands at a table here for a socket on another node."""

    bus: Bus
    node: str
    socket: int
    table: TableHandle
    player: str
    name: str

    def send(self, message: bytes) -> None:
        self.bus.send(self.node, Deliver(self.socket, message))

    def close(self, code: int) -> None:
        self.bus.send(self.node, Shut(self.socket, code))


@dataclass(slots=True)
class _RemoteTable:
    """Stands, for one socket here, for a table on another node."""

    bus: Bus
    node: str
    table: str
    socket: int
    sockets: dict[int, Viewer]

    def attach(self, viewer: Viewer, since: int | None) -> None:
        self.sockets[self.socket] = viewer
        self.bus.send(self.node, Attach(self.table, self.socket, viewer.player, viewer.name, since))

    def detach(self, viewer: Viewer) -> None:
        self.sockets.pop(self.socket, None)
        self.bus.send(self.node, Detach(self.socket))

    def request(self, viewer: Viewer, command: Command) -> None:
        self.sockets[self.socket] = viewer
        self.bus.send(self.node, Ask(self.table, self.socket, viewer.player, viewer.name, command))

    def tell(self, given: Input) -> None:
        self.bus.send(self.node, Tell(self.table, given))


class Relay:
    def __init__(
        self,
        node: str,
        url: str,
        local_table: Callable[[str], TableHandle],
        sign_out: Callable[[list[str]], None],
    ) -> None:
        self._bus = Bus(node, url, self._receive, self._reset)
        self._local_table = local_table
        self._sign_out = sign_out
        self._numbers = itertools.count()
        # Both by the other node: our sockets at its tables, and its sockets at ours.
        self._sockets: defaultdict[str, dict[int, Viewer]] = defaultdict(dict)
        self._visitors: defaultdict[str, dict[int, _RemoteViewer]] = defaultdict(dict)

    def start(self) -> None:
        self._bus.start()

    async def stop(self) -> None:
        for node in list(self._sockets):
            self._sever(node)
        self._visitors.clear()
        await self._bus.stop()

    def table(self, node: str, table: str) -> TableHandle:
        return _RemoteTable(self._bus, node, table, next(self._numbers), self._sockets[node])

    def announce_sign_out(self, devices: list[str]) -> None:
        self._bus.broadcast(SignOut(devices))

    def keep_up_with(self, members: set[str]) -> None:
        """Drops what is shared with nodes that have died or cannot be heard."""
        in_touch = self._bus.beat(members)
        for node in (self._sockets.keys() | self._visitors.keys()) - in_touch:
            if self._sockets[node] or self._visitors[node]:
                self._reset(node)

    def _reset(self, node: str) -> None:
        self._sever(node)
        self._bus.send(node, Reset())

    def _sever(self, node: str) -> None:
        for viewer in list(self._sockets[node].values()):
            viewer.close(Closing.RECONNECT)
        self._sockets[node].clear()
        for visitor in self._visitors.pop(node, {}).values():
            visitor.table.detach(visitor)
            visitor.close(Closing.RECONNECT)

    def _receive(self, node: str, message: NodeMessage) -> None:
        match message:
            case Deliver(socket, data):
                if viewer := self._sockets[node].get(socket):
                    viewer.send(data)
            case Ask():
                visitor = self._visitor(node, message)
                visitor.table.request(visitor, message.command)
            case Attach():
                visitor = self._visitor(node, message)
                visitor.table.attach(visitor, message.since)
            case Detach(socket):
                if gone := self._visitors[node].pop(socket, None):
                    gone.table.detach(gone)
            case Shut(socket, code):
                if viewer := self._sockets[node].pop(socket, None):
                    viewer.close(code)
            case Tell(table, given):
                self._local_table(table).tell(given)
            case SignOut(devices):
                self._sign_out(devices)
            case Reset():
                self._sever(node)

    def _visitor(self, node: str, message: Attach | Ask) -> _RemoteViewer:
        visitors = self._visitors[node]
        if message.socket not in visitors:
            table = self._local_table(message.table)
            visitors[message.socket] = _RemoteViewer(
                self._bus, node, message.socket, table, message.player, message.name
            )
        return visitors[message.socket]
