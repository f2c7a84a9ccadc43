"""Joins sockets on one node to tables on another."""

import itertools
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from mudan.room.commands import Command
from mudan.server.bus import Bus
from mudan.server.parcels import Ask, Attach, Deliver, Detach, Parcel, Rename, Reset, Shut
from mudan.server.viewers import Closing, TableHandle, Viewer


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

    def rename(self, player: str, name: str) -> None:
        self.bus.send(self.node, Rename(self.table, player, name))


class Relay:
    def __init__(self, node: str, url: str, local_table: Callable[[str], TableHandle]) -> None:
        self._bus = Bus(node, url, self._receive, self._reset)
        self._local_table = local_table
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

    def _receive(self, node: str, parcel: Parcel) -> None:
        match parcel:
            case Deliver(socket, message):
                if viewer := self._sockets[node].get(socket):
                    viewer.send(message)
            case Ask():
                visitor = self._visitor(node, parcel)
                visitor.table.request(visitor, parcel.command)
            case Attach():
                visitor = self._visitor(node, parcel)
                visitor.table.attach(visitor, parcel.since)
            case Detach(socket):
                if gone := self._visitors[node].pop(socket, None):
                    gone.table.detach(gone)
            case Shut(socket, code):
                if viewer := self._sockets[node].pop(socket, None):
                    viewer.close(code)
            case Rename(table, player, name):
                self._local_table(table).rename(player, name)
            case Reset():
                self._sever(node)

    def _visitor(self, node: str, parcel: Attach | Ask) -> _RemoteViewer:
        visitors = self._visitors[node]
        if parcel.socket not in visitors:
            table = self._local_table(parcel.table)
            visitors[parcel.socket] = _RemoteViewer(
                self._bus, node, parcel.socket, table, parcel.player, parcel.name
            )
        return visitors[parcel.socket]
