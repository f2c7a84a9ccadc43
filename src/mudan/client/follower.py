"""What a bot knows of its table, and the command that is due from it. There is no I/O here."""

from collections.abc import Callable
from typing import Any, get_args

import msgspec

from mudan.client.views import rebuild
from mudan.errors import MudanError
from mudan.games import Action, Game, Muck, Show, View, ViewEvent

Message = dict[str, Any]

# A later server may add events, which the protocol asks a client to ignore.
_KNOWN = {kind.__struct_config__.tag for kind in get_args(ViewEvent)}


class Follower:
    def __init__(self, choose: Callable[[View], Action]) -> None:
        self._choose = choose
        self._you = ""
        self._setup: Message = {}
        self._own: Message = {}
        self._opening: Message | None = None
        self._played: list[Message] = []
        self._turn: Message | None = None
        self._runs_asked: Message | None = None
        self._is_paused = False
        self._last_ended = 0
        self._sent: set[object] = set()
        self.has_sat = False
        self.hands = 0
        """How many that it was dealt have ended."""

    @property
    def net(self) -> int:
        """Won or lost in the room, as of the last finished hand."""
        chips, banked, bought = (self._own.get(key, 0) for key in ("chips", "banked", "bought_in"))
        return int(chips + banked - bought)

    @property
    def is_seated(self) -> bool:
        return bool(self._own) and (self._own["chair"] is not None or self._own["waiting"])

    def receive(self, message: Message) -> None:
        if message["type"] == "snapshot":
            # Whatever was sent on a line that dropped may never have arrived.
            self._you, self._opening, self._turn, self._sent = message["you"], None, None, set()
            events = [message["setup"], message["room"], *message["hand"]]
            events += [message["turn"], message.get("runs_asked")]
        elif message["type"] == "update":
            events = message["events"]
        else:
            return
        for event in filter(None, events):
            self._take(event)

    def next_command(self) -> Message | None:
        """Each is given once, however often this is asked."""
        own = self._own
        if not own:
            return None
        if not self.is_seated:
            if self.has_sat:
                raise MudanError("bot_lost_seat")
            return self._once({"type": "sit", "bot": True})
        if self._is_paused:
            return None
        if (asked := self._runs_asked) and self._seat in asked["seats"]:
            return self._once({"type": "run_it", "turn": asked["turn"], "twice": True})
        if self._turn and self._turn["seat"] == self._seat:
            # A look keeps the turn, and the bot is asked again once it has seen its cards.
            if self._is_new(("act", self._turn["turn"], self._has_looked)):
                # The engine takes NumPy's integers, which JSON does not.
                action = msgspec.to_builtins(self._decide(self._turn["offer"]), enc_hook=int)
                return {"type": "act", "turn": self._turn["turn"], "action": action}
        elif own["sitting_out"]:  # It ran out of time, perhaps while the line was down.
            return self._once({"type": "come_back"})
        elif own["chips"] + own["chips_due"] < self._setup["least_stack"] and self._may_rebuy:
            return self._once({"type": "rebuy"})
        return None

    def ask_again(self) -> None:
        """Lets every command but `sit` be given once more."""
        self._sent &= {"sit"}

    def view(self) -> View:
        assert self._opening is not None
        assert self._seat is not None
        game = msgspec.convert(self._opening["game"], Game)
        known = [event for event in self._played if event["type"] in _KNOWN]
        return rebuild(game, msgspec.convert(known, list[ViewEvent]), self._seat)

    @property
    def _seat(self) -> int | None:
        players = [each["player"] for each in self._opening["seats"]] if self._opening else []
        return players.index(self._you) if self._you in players else None

    @property
    def _has_looked(self) -> bool:
        return {"type": "looked", "seat": self._seat} in self._played

    @property
    def _may_rebuy(self) -> bool:
        return not any(self._setup["settings"].get(format) for format in ("match", "tournament"))

    def _decide(self, offer: Message) -> Action:
        """As in the arena, a bot is asked only about the betting."""
        if offer.get("fold"):
            return self._choose(self.view())
        return Show() if offer.get("show") else Muck()

    def _take(self, event: Message) -> None:
        match event["type"]:
            case "setup":
                self._setup = event
                self._sent.discard("rebuy")  # New stakes or a new format may call for another.
            case "room":
                self._own = next((p for p in event["players"] if p["id"] == self._you), self._own)
                self.has_sat |= self.is_seated
                self._is_paused = event["status"] == "paused"
                if self._is_paused:  # A move that crossed with the pause was refused.
                    self.ask_again()
                if self._own and not self._own["sitting_out"]:
                    self._sent.discard("come_back")
            case "new_hand":
                self._opening, self._played, self._turn = event, [], None
                self._runs_asked = None
                self.ask_again()
            case "played":
                self._played.append(event["event"])
                if event["event"]["type"] not in ("looked", "saw"):
                    self._turn = None
            case "runs_asked" | "runs":
                self._runs_asked = event if event["type"] == "runs_asked" else None
            case "turn":
                self._turn = event
            case "hand_ended" if self._opening and self._seat is not None:
                self.hands += self._opening["number"] != self._last_ended
                self._last_ended, self._turn = self._opening["number"], None

    def _once(self, command: Message) -> Message | None:
        return command if self._is_new(command["type"]) else None

    def _is_new(self, key: object) -> bool:
        is_new = key not in self._sent
        self._sent.add(key)
        return is_new
