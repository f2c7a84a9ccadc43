"""The latest hand in memory: the engine's hand, its telling, and the turn's timing."""

from msgspec.structs import replace

from mudan.games import Action, Event
from mudan.games.events import Burnt, Showed
from mudan.room.messages import NewHand
from mudan.room.state import Deal
from mudan.room.story import Story


class Live:
    def __init__(self, deal: Deal) -> None:
        """Deals, and plays the moves that `deal` already holds. Nothing is told yet."""
        self.deal = deal
        self.hand = deal.game.deal(
            deal.stacks, deck=deal.deck, posts=deal.posts, manual_showdown=True
        )
        self.story = Story(NewHand(deal.number, deal.game, deal.seats))
        self.story.chances = deal.chances
        self.sent = 0
        """How much of the story has gone into updates."""
        self.timed_out: list[int] = []
        self.untold: list[Event] = list(self.hand.events)
        self._told = 0
        self._people = [seat for seat, who in enumerate(deal.seats) if not who.ai]

        self.starts_at = 0.0
        """When the turn's clock starts, or the AI player starts to think."""
        self.asked = 0
        self.decision: Action | None = None
        for move in deal.moves:
            self._act(*move)

    def act(self, seat: int, action: Action, timed_out: bool = False) -> list[Event]:
        events = self._act(seat, action, timed_out)
        self.deal.moves.append((seat, action, timed_out))
        return events

    def _act(self, seat: int, action: Action, timed_out: bool) -> list[Event]:
        events = self.hand.act(seat, action)
        if timed_out:
            self.timed_out.append(self._told + len(self.untold))
        self.untold += events
        return events

    def tell(self, pace: float) -> float:
        """Adds what is new to the story, and returns the seconds that it takes to show.

        Until the chances are known, the story stops short of an all-in board.
        """
        stop = self.run_out() if self.deal.stage == "figuring" else None
        ms = 0
        for event in self.untold[:stop]:
            ms += self.story.tell(event, self._people, pace, self._told in self.timed_out)
            self._told += 1
        del self.untold[:stop]
        return ms / 1000

    def run_out(self) -> int | None:
        """Where, among the untold events, a board begins that is dealt to face-up hands."""
        face_up = bool(self.story.shown)
        for place, event in enumerate(self.untold):
            if face_up and type(event) is Burnt:
                return place
            face_up = face_up or type(event) is Showed
        return None

    def reseat(self, old: str, new: str) -> None:
        deal = self.deal
        deal.seats = tuple(replace(s, player=new) if s.player == old else s for s in deal.seats)
        self.story.told[0] = NewHand(deal.number, deal.game, deal.seats), None

    def seat_of(self, player: str | None) -> int | None:
        for seat, who in enumerate(self.deal.seats):
            if who.player == player:
                return seat
        return None
