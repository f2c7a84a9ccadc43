"""The sockets at a tournament's tables. What they are told is held back until it is on disk."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from mudan.server.tables.viewers import Audience, Closing, Viewer, encode
from mudan.tournaments.online.director import Director
from mudan.tournaments.online.tables import Progress


class _Held:
    def __init__(self, viewer: Viewer, queue: list[tuple[Viewer, bytes | int]]) -> None:
        self.viewer, self.player, self.name = viewer, viewer.player, viewer.name
        self._queue = queue

    def send(self, message: bytes) -> None:
        self._queue.append((self.viewer, message))

    def close(self, code: int) -> None:
        self._queue.append((self.viewer, code))


class Audiences:
    def __init__(self) -> None:
        self._tables: defaultdict[str, Audience] = defaultdict(Audience)
        self._present: dict[Viewer, tuple[str, _Held]] = {}
        self._queue: list[tuple[Viewer, bytes | int]] = []
        self.held: Callable[[Viewer], Viewer] = partial(_Held, queue=self._queue)

    @property
    def viewers(self) -> list[tuple[str, Viewer]]:
        """Each with its table."""
        return [(table, viewer) for viewer, (table, _) in self._present.items()]

    @property
    def players(self) -> dict[str, tuple[str, ...]]:
        return {table: audience.players for table, audience in self._tables.items()}

    def join(self, table: str, viewer: Viewer) -> None:
        held = _Held(viewer, self._queue)
        self._present[viewer] = table, held
        self._tables[table].viewers[held] = None

    def leave(self, viewer: Viewer) -> bool:
        """Forgets a socket, and says whether it was its player's last at its table."""
        if viewer not in self._present:
            return False
        table, held = self._present.pop(viewer)
        self._tables[table].viewers.pop(held, None)
        return not self._tables[table].of(viewer.player)

    def tell(self, progress: Progress, director: Director) -> None:
        for table, _, outcome in progress.steps:
            self._tables[table].tell(outcome)
            for player in outcome.expelled:
                for viewer in self._take_out(table, player):
                    viewer.close(Closing.EXPELLED)
        for table, player in progress.ushered:
            for viewer in self._take_out(table, player):
                send_on(viewer, director)

    def _take_out(self, table: str, player: str) -> list[Viewer]:
        found = self._tables[table].of(player)
        for held in found:
            assert isinstance(held, _Held)
            self.leave(held.viewer)
        return found

    def release(self) -> None:
        for viewer, told in self._queue:
            if isinstance(told, bytes):
                viewer.send(told)
            else:
                viewer.close(told)
        self._queue.clear()

    def discard(self) -> None:
        """The step was not stored. Those who were to be sent away must ask again where to go."""
        for viewer, told in self._queue:
            if not isinstance(told, bytes):
                viewer.close(Closing.RECONNECT)
        self._queue.clear()


def send_on(viewer: Viewer, director: Director) -> None:
    if way := director.way_for(viewer.player):
        viewer.send(encode(way))
    viewer.close(Closing.MOVED if way else Closing.TABLE_GONE)
