"""A table's parts, put together: those that are stored, and those that are rebuilt from them."""

from collections.abc import Callable, Sequence

from mudan.cards import Card
from mudan.room.hand.deal import Deal
from mudan.room.hand.live import Live
from mudan.room.hand.play import Play
from mudan.room.hand.turns import TurnTimer
from mudan.room.kinds import POLICIES
from mudan.room.people.member import Member
from mudan.room.state import State
from mudan.room.steps import Step

Shuffle = Callable[[Sequence[Card]], Sequence[Card]]


class Context:
    def __init__(self, state: State, pace: float, shuffle: Shuffle | None) -> None:
        self.state = state
        self.roster = state.roster
        self.pace = pace
        self.shuffle = shuffle
        self.policy = POLICIES[state.kind]
        self.bank = self.policy.bank(state.id)
        self.play: Play | None = None
        self.step = Step(state.at)

        self.will_deal = False
        self.deal_at = 0.0
        self.chores_at: float | None = None

    def take_up(self, deal: Deal) -> Play:
        live = Live(deal, self.pace)
        timer = TurnTimer(
            live.hand,
            self.state.settings,
            self.policy.gone_seconds,
            folds_the_absent=self.state.format.folds_the_absent,
        )
        self.state.deal, self.play = deal, Play(live, self.roster.members, timer)
        return self.play

    def clear_hand(self) -> None:
        if deal := self.state.deal:
            self.state.last_turn = deal.turn
        self.state.deal = self.play = None

    @property
    def playing(self) -> Play | None:
        """The hand, unless it is over and paid."""
        play = self.play
        return play if play and play.live.deal.stage != "over" else None

    @property
    def least_stack(self) -> int:
        return self.bank.least_stack(self.state.settings)

    def seat_of(self, member: Member) -> int | None:
        """The member's seat in a hand that is not over."""
        play = self.playing
        return play.live.seat_of(member.id) if play else None
