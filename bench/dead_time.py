"""Seconds from a fold to the next deal, for a plain client alone at a real server's table."""

import argparse
import asyncio
import json
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import Any

from rig import process
from rig.ports import free_port
from rig.wire import Socket, post

from mudan.room.settings import PUBLIC_CHAIRS, STAKES
from mudan.room.steps import HOUSE, Transfer, wallet_account
from mudan.store import database, ledger

WARMING_SECONDS = 120


class Folder(Socket):
    """Folds at its first turn, or chooses to as soon as it is dealt in. It sets no preference."""

    def __init__(self, player: str, ahead: bool) -> None:
        super().__init__()
        self.waits: asyncio.Queue[float] = asyncio.Queue()
        self._player, self._ahead = player, ahead
        self._seat: int | None = None
        self._folded_at: float | None = None
        self._is_chosen = False

    def heard(self, message: bytes) -> None:
        told = json.loads(message)
        if told["type"] == "yours":
            self._is_chosen = told["ahead"] is not None
        elif told["type"] == "snapshot":
            self._follow([*told["hand"], *filter(None, [told["turn"]])])
        else:
            self._follow(told.get("events", ()))

    def _follow(self, events: Iterable[dict[str, Any]]) -> None:
        for event in events:
            if event["type"] == "new_hand":
                if self._folded_at is not None:
                    self.waits.put_nowait(time.monotonic() - self._folded_at)
                players = [seat["player"] for seat in event["seats"]]
                self._seat = players.index(self._player) if self._player in players else None
                self._folded_at = None
            elif event["type"] == "turn" and self._seat is not None:
                if event["seat"] == self._seat and not self._is_chosen:
                    self._fold("act", event["turn"], action={"type": "fold"})
                elif self._ahead and self._folded_at is None:
                    self._fold("act_ahead", event["turn"], choice="check_fold")

    def _fold(self, kind: str, turn: int, **fields: object) -> None:
        self._folded_at = self._folded_at or time.monotonic()
        self.say(json.dumps({"type": kind, "id": f"{kind}{turn}", "turn": turn} | fields).encode())


def grant(data: str, player: str) -> None:
    """A new wallet is too small for High Roller."""
    engine = database.connect(database.locate(Path(data)))
    with engine.begin() as connection:
        ledger.post(connection, [Transfer(HOUSE, wallet_account(player), 10**7, "cash_out")])
    engine.dispose()


async def measure(port: int, data: str, game: str, tier: str, ahead: bool, hands: int) -> float:
    me, cookie = await post(port, "/api/me", {}, "")
    headers = f"Cookie: {cookie}\r\n"
    await asyncio.to_thread(grant, data, me["id"])
    link, _ = await post(port, "/api/seat", {"game": game, "tier": tier}, headers)
    folder = Folder(me["id"], ahead)
    await folder.dial(port, f"/ws/{link['table']}", headers)
    waits = [await asyncio.wait_for(folder.waits.get(), 120) for _ in range(hands + 1)]
    folder.hang_up()
    await post(port, f"/api/tables/{link['table']}/leave", {}, headers)
    return round(median(waits[1:]), 2)


async def run(port: int, metrics_port: int, data: str, hands: int) -> None:
    def hurried() -> float:
        return process.metrics(metrics_port)["mudan_ai_hurried_total"]

    # The AI players are casual until their kernels have loaded, and hurried decisions show that.
    give_up = time.monotonic() + WARMING_SECONDS
    while time.monotonic() < give_up:
        before = hurried()
        await measure(port, data, "holdem", "high_roller", False, 2)
        if hurried() == before:
            break
    for tier in reversed(STAKES):
        for ahead in False, True:
            before = hurried()
            tables = (measure(port, data, game, tier, ahead, hands) for game in PUBLIC_CHAIRS)
            medians = dict(zip(PUBLIC_CHAIRS, await asyncio.gather(*tables), strict=True))
            figures = {"tier": tier, "ahead": ahead, **medians, "hurried": hurried() - before}
            print(json.dumps(figures), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=12, help="for each game, tier and way")
    hands, metrics_port = parser.parse_args().hands, free_port()
    process.prepare()
    with (
        tempfile.TemporaryDirectory() as data,
        process.room("--data", data, "--metrics-port", str(metrics_port)) as server,
    ):
        asyncio.run(asyncio.wait_for(run(server.port, metrics_port, data, hands), 600 + 90 * hands))


if __name__ == "__main__":
    main()
