"""The turns of a hand: people's actions, choices made ahead, AI decisions and time-outs."""

from collections.abc import Mapping

from mudan.errors import MudanError
from mudan.games import Action, Call, Look, Raise, Show
from mudan.games.events import BoardDealt, Challenged, Collected, Compared
from mudan.room.hand.live import Live
from mudan.room.hand.runs import RunsQuestion
from mudan.room.hand.tempo import lone_person, tempo_for
from mudan.room.hand.turns import Plan, TurnTimer
from mudan.room.people.cast import rival_named
from mudan.room.people.member import Member
from mudan.room.protocol.commands import Act, ActAhead, Choice
from mudan.room.protocol.messages import Turn
from mudan.room.steps import Decide, Decided, Move, Step

MOST_TIMEOUTS = 2
MOST_MOVES = 1_100
"""More than Zhajinhua can reach. It keeps a war of least raises from growing without end."""


class Play:
    """Leads a live hand from one decision to the next, until none is left."""

    def __init__(self, live: Live, members: Mapping[str, Member], timer: TurnTimer) -> None:
        self.live = live
        self.timer = timer
        self.question = RunsQuestion(live)
        self._members = members

    def member_at(self, seat: int) -> Member:
        return self._members[self.live.deal.seats[seat].player]

    def turn(self, now: float) -> Turn | None:
        return self.timer.turn(self.live.deal.turn, now)

    def ahead_of(self, seat: int | None) -> Choice | None:
        ahead = self.live.deal.ahead
        return ahead[seat][0] if seat in ahead and seat is not None else None

    def plan(self) -> Plan | None:
        seat = self.live.hand.to_act
        if seat is None:
            return None
        return self.timer.plan(
            self.member_at(seat), self.ahead_of(seat), self.live.pace, self._pause
        )

    @property
    def _pause(self) -> float:
        return self.live.tempo.pause(self.timer.thinking) * self.live.table_pace

    def _set_tempo(self) -> None:
        live = self.live
        live.tempo = tempo_for(
            lone_person(self._members.values()), live.deal, live.hand, live.tempo
        )

    def keep_tempo(self, now: float) -> None:
        """After any change. When haste begins, time that was allowed for showing is taken back."""
        live, before = self.live, self.live.tempo
        self._set_tempo()
        if before.showing and not live.tempo.showing and live.shown_at > now:
            live.shown_at = now
            if (seat := live.hand.to_act) is not None and self.timer.clock.is_running:
                self.timer.start(self.member_at(seat), now)

    def act(self, step: Step, seat: int, command: Act, *, paused: bool) -> None:
        live, deal, action = self.live, self.live.deal, command.action
        # Looking, and showing afterwards, answer no one turn, so any turn of this hand will do.
        first = deal.first_turn if type(action) is Look or deal.stage == "over" else deal.turn
        if not first <= command.turn <= deal.turn or deal.stage not in ("playing", "over"):
            raise MudanError("stale_turn")
        if deal.stage == "over":
            live.act(seat, action)
            live.narrate(step)
            return
        if paused:
            raise MudanError("table_paused")
        is_long = len(deal.moves) >= MOST_MOVES
        if is_long and isinstance(action, Raise) and action.to in live.hand.legal.raise_to[:-1]:
            raise MudanError("too_many_raises", count=MOST_MOVES)
        self.move(step, seat, action, command=command.id)

    def act_ahead(self, step: Step, seat: int, command: ActAhead) -> None:
        deal = self.live.deal
        if command.choice is None:
            deal.ahead.pop(seat, None)
            return
        turn = self.turn(step.now)
        if turn is None or not deal.street_turn <= command.turn <= deal.turn:
            raise MudanError("stale_turn")
        price = turn.prices[seat]
        if price is None:
            raise MudanError("nothing_to_decide")
        if command.choice != "check_fold" and command.price != price:
            raise MudanError("price_changed", price=price)
        deal.ahead[seat] = command.choice, price

    def decided(self, answer: Decided) -> None:
        hand, timer = self.live.hand, self.timer
        if hand.to_act is not None and answer.token == timer.asked and timer.decision is None:
            is_legal = answer.action is not None and hand.legal.allows(answer.action)
            timer.decision = answer.action if is_legal else hand.default_action

    def move(
        self,
        step: Step,
        seat: int,
        action: Action,
        timed_out: bool = False,
        command: str | None = None,
    ) -> None:
        """Plays one action. A restore plays each stored `Move` through here again."""
        live, deal, member = self.live, self.live.deal, self.member_at(seat)
        status, takes_turn = member.status, type(action) is not Look
        is_timed = takes_turn and seat == live.hand.to_act
        events = live.act(seat, action, timed_out)
        if is_timed:
            self.timer.stop(member, step.now)
        if timed_out:
            self._count_timeout(step, member)
        elif command is not None:
            member.timeouts = 0
            if status == "away":
                member.come_back()
        if any(type(event) in (Collected, BoardDealt) for event in events):
            deal.street_turn, deal.ahead = deal.turn + 1, {}
        elif deal.ahead:
            self._lapse(seat, action)

        if takes_turn:
            # Whoever acts has seen the table, so time that was allowed for showing it is not owed.
            live.shown_at = min(live.shown_at, step.now)
            if any(type(event) in (Compared, Challenged) for event in events):
                live.narrate(step)  # Its loser sees it before the rest is skipped.
            self.go_on(step)
        else:
            live.narrate(step)
            if member.ai:
                self.open_turn(step)
        if deal.stage == "playing" and member.status == status != "leaving":
            step.save_only(Move(0, 0, step.now, seat, action, timed_out, member.bank_used, command))

    def _count_timeout(self, step: Step, member: Member) -> None:
        member.timeouts += 1
        if member.timeouts >= MOST_TIMEOUTS or not member.connected:
            member.status = "away"
            step.notice("room.sat_out", name=member.name)

    def _lapse(self, acted: int, action: Action) -> None:
        """Drops each choice made ahead that this action has used or overtaken."""
        hand, deal = self.live.hand, self.live.deal

        def stands(seat: int, choice: Choice, price: int) -> bool:
            took_turn = seat == acted and type(action) is not Look
            if choice != "call_to_end":
                return not took_turn and (choice != "call" or hand.call_price(seat) == price)
            if type(action) is Raise or (took_turn and type(action) is not Call):
                return False
            # The cap may lower the last call. A short stack's call would be an all-in.
            return hand.call_price(seat) <= price <= hand.stacks[seat]

        deal.ahead = {
            seat: chosen
            for seat, chosen in deal.ahead.items()
            if seat in hand.in_hand and hand.to_act is not None and stands(seat, *chosen)
        }

    def go_on(self, step: Step) -> None:
        """From a deal or an action to the next decision, or to the end."""
        live, hand = self.live, self.live.hand
        self._set_tempo()
        while hand.to_act is not None and hand.legal.can_show and not self._is_asked(hand.to_act):
            live.act(hand.to_act, hand.default_action)
        live.deal.turn += 1
        if self.question.seats:
            self.question.put(step)
        elif hand.to_act is None:
            live.conclude(step)
        else:
            live.narrate(step)
            self.open_turn(step)

    def _is_asked(self, seat: int) -> bool:
        """A hand that may still win is shown without asking, so that none is thrown away."""
        member = self.member_at(seat)
        is_here = member.connected and member.status not in ("away", "leaving")
        return is_here and not member.auto_muck and self.live.hand.default_action != Show()

    def open_turn(self, step: Step) -> None:
        """The clock starts once viewers have been shown what came before."""
        live, timer = self.live, self.timer
        if (seat := live.hand.to_act) is None:
            return
        member = self.member_at(seat)
        wait = max(0, live.shown_at - step.now)
        timer.start(member, step.now + wait)
        timer.asked, timer.decision = 0, None
        if member.ai:
            # No two questions at a table share a token, so a late answer is never taken.
            timer.asked = live.deal.number * 10 * MOST_MOVES + len(live.deal.moves)
            # A skipped hand's answers get their usual time, so that they are as good as ever.
            pause = timer.thinking * live.table_pace if live.tempo.skips else self._pause
            seconds = wait + pause
            view, rival = live.hand.view(seat), rival_named(member.name)
            step.outcome.work.append(Decide(timer.asked, member.ai, view, seconds, rival))

    def keep_time(self, now: float, *, running: bool) -> None:
        if self.question.seats:
            self.question.keep_time(now, running=running)
        if (seat := self.live.hand.to_act) is None:
            return
        if running:
            self.timer.keep_running(self.member_at(seat), max(self.live.shown_at, now))
        else:
            self.timer.stop(self.member_at(seat), now)
