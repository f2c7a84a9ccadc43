"""The latest hand in memory: the engine's hand, how far it has been told, and how it ends."""

from collections.abc import Sequence
from copy import copy

from msgspec.structs import replace

from mudan.cards import Card
from mudan.games import Action, AskRuns, DealStreet, Event
from mudan.games.events import BoardDealt
from mudan.room.hand.deal import Deal
from mudan.room.hand.story import CARDS_BEFORE, Story
from mudan.room.hand.tempo import USUAL
from mudan.room.protocol.messages import HandEnded, NewHand, Runs
from mudan.room.steps import Figure, Step

FIGURE_SECONDS = 5.0


class Live:
    def __init__(self, deal: Deal, pace: float) -> None:
        """Deals, and plays the moves that `deal` already holds. Nothing is told yet."""
        self.deal = deal
        manual = (DealStreet, AskRuns) if "run_it_twice" in deal.options else (DealStreet,)
        self.hand = deal.game.deal(
            deal.stacks, deck=deal.deck, posts=deal.posts, manual_showdown=True, manual=manual
        )
        self.story = Story(NewHand(deal.number, deal.game, deal.seats), deal.chances)
        self.shown_at = 0.0
        """When viewers will have been shown all that they were sent."""
        self.timed_out: list[int] = []
        self.tempo = USUAL
        self.table_pace = pace
        self._people = [seat for seat, who in enumerate(deal.seats) if not who.ai]
        self._events: list[Event] = []
        self._told = self._sent = 0
        self._figure_until = 0.0
        self._runs_at: int | None = None  # the place among the events of an answer not yet told
        self._deal_on(self.hand.events)
        for made, move in enumerate(deal.moves, 1):
            self._play(*move)
            if deal.rabbit and deal.rabbit[1] == made:
                self._events += self.hand.hunt_rabbit(deal.rabbit[0])

    @property
    def pace(self) -> float:
        return self.table_pace * self.tempo.showing

    def seat_of(self, player: str) -> int | None:
        for seat, who in enumerate(self.deal.seats):
            if who.player == player:
                return seat
        return None

    def reseat(self, old: str, **changes: object) -> None:
        """Gives a seat to another player, or its player another name."""
        deal = self.deal
        deal.seats = tuple(replace(s, **changes) if s.player == old else s for s in deal.seats)
        self.story.told[0] = NewHand(deal.number, deal.game, deal.seats), None

    def act(self, seat: int, action: Action, timed_out: bool = False) -> list[Event]:
        events = self._play(seat, action, timed_out)
        self.deal.moves.append((seat, action, timed_out))
        return events

    def _play(self, seat: int, action: Action, timed_out: bool) -> list[Event]:
        first = len(self._events)
        self._deal_on(self.hand.act(seat, action))
        if timed_out:
            self.timed_out.append(first)
        return self._events[first:]

    def _deal_on(self, events: Sequence[Event] = ()) -> None:
        """Deals each street that is due, but an all-in board only once its chances are known."""
        self._events += events
        due = self.hand.dealer_step
        if type(due) is DealStreet and (not due.all_in or self.deal.stage in ("showing", "over")):
            self._deal_on(self.hand.deal_street())
        elif type(due) is AskRuns and self.deal.runs:
            self._runs_at = len(self._events)
            self._deal_on(self.hand.run_board(self.deal.runs.times))

    def run_board(self, step: Step, times: int, refused: int | None = None) -> None:
        """Closes the question about runs."""
        self.deal.runs = Runs(times, refused)
        self._deal_on()
        self.conclude(step)

    @property
    def can_hunt_rabbit(self) -> bool:
        return "rabbit_hunt" in self.deal.options and self.hand.can_hunt_rabbit

    def hunt_rabbit(self, step: Step, seat: int) -> None:
        self._events += self.hand.hunt_rabbit(seat)
        self.deal.rabbit = seat, len(self.deal.moves)
        self.narrate(step)

    def narrate(self, step: Step) -> None:
        """Sends what is new in the hand, and allows the time that it takes to show."""
        story, seats, ms = self.story, self.deal.seats, 0
        for place in range(self._told, len(self._events)):
            ms += story.tell(self._events[place], self._people, self.pace, place in self.timed_out)
            self._tell_runs(place + 1)
        self._tell_runs(len(self._events))
        self.shown_at = max(self.shown_at, step.now) + ms / 1000
        for event, seat in story.told[self._sent :]:
            step.emit(event, None if seat is None else seats[seat].player)
        self._told, self._sent = len(self._events), len(story.told)

    def _tell_runs(self, place: int) -> None:
        if self.deal.runs and place == self._runs_at:
            self.story.told.append((self.deal.runs, None))
            self._runs_at = None

    def conclude(self, step: Step) -> None:
        """Nobody has anything more to decide."""
        if type(self.hand.dealer_step) is not DealStreet or self.tempo.skips:
            self.run_out(step)
            return
        self.deal.stage, self._figure_until = "figuring", step.now + FIGURE_SECONDS
        self.narrate(step)
        hands = tuple(self.story.shown.values())
        boards, dead = zip(*self._boards(), strict=True)
        step.outcome.work.append(Figure(self.deal.number, self.deal.game, hands, boards, dead))

    def _boards(self) -> list[tuple[tuple[Card, ...], tuple[Card, ...]]]:
        """Before each street still to come: its run's board, and the other run's own cards."""
        ahead, boards = copy(self.hand), []
        board = dealt = ahead.view(None).board
        while type(due := ahead.dealer_step) is DealStreet:
            board = board[: CARDS_BEFORE[due.street]]
            boards.append((board, tuple([card for card in dealt if card not in board])))
            cards = next(event.cards for event in ahead.deal_street() if type(event) is BoardDealt)
            board, dealt = board + cards, dealt + cards
        return boards

    def run_out(self, step: Step, equities: Sequence[Sequence[float]] = ()) -> None:
        """Deals the rest of the board, with the chances before each street if they are known."""
        deal = self.deal
        for (board, dead), each in zip(self._boards() if equities else (), equities, strict=False):
            shares = dict(zip(self.story.shown, each, strict=True))
            deal.chances[len(board + dead)] = tuple(map(shares.get, range(len(deal.seats))))
        deal.stage = "showing"
        self._deal_on()
        self.narrate(step)

    @property
    def ends_at(self) -> float:
        """When a hand with nothing left to decide moves on to its next stage.

        If cards decide it, the payout waits until they have been shown. Otherwise the new stacks
        and a tournament's places would give the result away.
        """
        if self.deal.stage == "figuring":
            return self._figure_until
        return self.shown_at if self.story.shown or self.story.has_compare else 0.0

    def ended(self) -> HandEnded:
        can_show = [seat for seat in self._people if self.hand.legal_for(seat).can_show]
        return HandEnded(self.deal.turn, tuple(can_show), self.can_hunt_rabbit)
