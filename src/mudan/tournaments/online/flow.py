"""What a tournament does by itself after any change: knock-outs, moves, its clock and the deals."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from mudan.room.formats.directed import EVENT
from mudan.room.formats.tournament import placed
from mudan.room.protocol.messages import Level, Placing, Standings, TournamentTable
from mudan.room.steps import Bulletin, Direct, Result
from mudan.text import Phrase
from mudan.tournaments import attendance, places
from mudan.tournaments.online.clock import LevelClock
from mudan.tournaments.online.desk import Desk
from mudan.tournaments.online.moves import Mover
from mudan.tournaments.online.state import SAVED_EVERY, TournamentState
from mudan.tournaments.online.tables import Tables

GATHERING_SECONDS = 10.0
"""How long the first deal waits for everyone, once somebody has come."""
OPENING_SECONDS = 30.0
"""How long people have to come to their tables before they all count as gone."""
LAST_CALL_SECONDS = 60.0
UNWATCHED_SECONDS = 3_600.0
"""How long play goes on with nobody at any table."""


class Flow:
    def __init__(self, state: TournamentState, tables: Tables, mover: Mover, desk: Desk) -> None:
        self.due_at: float | None = None
        self._state = state
        self._tables = tables
        self._mover = mover
        self._desk = desk
        self._posted: dict[int, Bulletin] = {}
        self._notices: dict[int, list[Phrase]] = {}

    @property
    def _now(self) -> float:
        return self._tables.progress.now

    def settle(self) -> None:
        state = self._state
        if state.starts_at is not None and state.starts_at <= self._tables.progress.wall:
            self._desk.start()
        while state.clock and self._take_stock(state.clock):
            pass
        self.due_at = min((when for when in self._times() if when > self._now), default=None)

    def _take_stock(self, clock: LevelClock) -> bool:
        """Returns whether it dealt, since a deal can itself change things."""
        state, tables = self._state, self._tables
        if not state.ending:
            self._count_knockouts()
            self._mover.seat_newcomers()
            if not state.called_off:
                self._mover.balance()
            self._count_field()
        state.connected = {p: n for at in tables.reports.values() for p, n in at.connected.items()}
        if not state.ending:
            self._stop_if_unwatched(clock.play.elapsed(self._now))
            self._attend()
            running = state.status == "running" and state.opened_at is None
            clock.keep_time(self._now, running=running, in_hand=tables.in_hand)
            if self._is_over():
                self._finish(clock)
        self._post(clock.level(self._now))
        return clock.play.is_running and not state.called_off and self._deal()

    def _count_knockouts(self) -> None:
        state = self._state
        for number in self._tables:
            report = self._tables.reports[number]
            for who in report.occupants.values():
                state.entrants[who.player].chips = who.chips
            if not report.gone:
                continue
            # The entrants' own counts are still those with which the hand began.
            broke = {p: state.entrants[p].chips for p, chips in report.gone.items() if not chips}
            for player, chips in report.gone.items():
                entrant = state.entrants[player]
                entrant.out, entrant.chips, entrant.table = True, 0, None
                state.forfeited += chips
            if state.hand_for_hand:
                state.pooled |= broke
            elif broke:
                state.knockouts.append(broke)
            for player in (player for player in report.gone if player not in broke):
                self._desk.bar(player)
                state.knockouts.append({player: 0})
            self._notices.setdefault(number, []).extend(self._tell_of(report.gone))
            self._tables.give(number, Direct())

    def _tell_of(self, out: Mapping[str, int]) -> list[Phrase]:
        entrants, known = self._state.entrants, self._state.places(self._now)
        return [
            placed(entrants[player].name, known[player])
            if player in known
            else Phrase("tournament.knocked_out", {"name": entrants[player].name})
            for player in sorted(out, key=lambda player: -known.get(player, 0))
        ]

    def _count_field(self) -> None:
        state, tables = self._state, self._tables
        if state.pooled and not tables.in_hand:
            pooled, state.pooled = state.pooled, {}
            state.knockouts.append(pooled)
            if not state.is_entry_open(self._now):
                self._announce(*self._tell_of(pooled))
        was, left = state.hand_for_hand, len(state.still_in)
        on_bubble = places.is_hand_for_hand(left, state.plan.paid, len(tables))
        state.hand_for_hand = on_bubble or bool(state.pooled)
        if state.hand_for_hand and not was:
            self._announce(Phrase("tournament.hand_for_hand_begins"))

    def _stop_if_unwatched(self, played: float) -> None:
        """Slow levels would otherwise keep the AI players thinking for days, for nobody."""
        state = self._state
        if state.connected or state.status != "running":
            state.watched_until = played
        elif played >= state.watched_until + UNWATCHED_SECONDS:
            state.excused, state.watched_until = False, played
            state.called_off |= all(entrant.ai for entrant in state.still_in)

    def _attend(self) -> None:
        state, now = self._state, self._now
        people = [e for e in state.still_in if not e.ai and e.player not in state.barred]
        for person in people:
            if person.player in state.connected or (person.expected_until or now) <= now:
                person.expected_until = None
        here = sum(e.player in state.connected or e.expected_until is not None for e in people)
        if state.opened_at is not None:
            patience = GATHERING_SECONDS * self._tables.pace if here else OPENING_SECONDS
            if here < len(people) and now < state.opened_at + patience and not state.excused:
                return
        state.excused = state.excused and not here
        waited, excused = state.awaited > 0, state.excused or state.called_off
        state.awaited = attendance.awaited(len(people), here, waits=waited, excused=excused)
        if state.opened_at is not None and state.status == "running":
            state.opened_at = None
            self._announce(Phrase("room.tournament_began", {"count": len(state.entrants)}))
        elif not state.paused and waited != (state.awaited > 0):
            self._announce(Phrase("room.players_back" if waited else "room.players_gone"))

    def _is_over(self) -> bool:
        """The last player waits a while, if someone who is out may still enter again."""
        state, now, left = self._state, self._now, len(self._state.still_in)
        has_people = state.is_entry_open(now) or any(not e.ai for e in state.still_in)
        goes_on = left > 1 and not state.called_off and (has_people or not state.plan.quick)
        if self._tables.in_hand or goes_on:
            state.alone_at = None
            return False
        people_out = (e.player for e in state.entrants.values() if e.out and not e.ai)
        if not left or all(state.refusal(player, now) for player in people_out):
            return True
        if state.paused:
            state.alone_at = None
            return False
        if state.alone_at is None:
            state.alone_at = now
            self._announce(Phrase("tournament.last_call", {"seconds": int(LAST_CALL_SECONDS)}))
        return now >= state.alone_at + LAST_CALL_SECONDS

    def _finish(self, clock: LevelClock) -> None:
        state, progress = self._state, self._tables.progress
        last = {entrant.player: entrant.chips for entrant in state.still_in}
        state.knockouts.append(last)
        state.ending, state.paused, state.awaited = "finished", False, 0
        state.hand_for_hand, state.opened_at, state.alone_at = False, None, None
        clock.stop(self._now)
        for entrant in state.entrants.values():
            entrant.out, entrant.table, entrant.expected_until = True, None, None
        self._announce(*self._tell_of(last))
        game = state.plan.game.name
        for player, place in state.places(self._now).items():
            who = player, state.entrants[player].name, state.entrants[player].ai
            progress.results.append(Result(EVENT, "tournament", game, progress.wall, *who, place))

    def _announce(self, *texts: Phrase) -> None:
        for number in self._tables:
            self._notices.setdefault(number, []).extend(texts)

    def _post(self, level: Level) -> None:
        """Gives each table whatever is news to it."""
        state, tables = self._state, self._tables
        known, standings = state.places(self._now), None
        if state.ending:
            ranked = sorted(known, key=known.__getitem__)
            placings = (Placing(known[p], p, state.entrants[p].name) for p in ranked)
            standings = Standings(EVENT, tuple(placings))
        field = len(state.still_in), len(state.entrants), len(tables), state.hand_for_hand
        for number in tables:
            report = tables.reports[number]
            here = {p: known[p] for p in (*report.connected, *report.occupants) if p in known}
            table = TournamentTable(state.id, number, *field, state.plan.quick)
            bulletin = Bulletin(table, level, state.paused, state.awaited, here, standings)
            timeless = replace(bulletin, level=replace(level, ms=0))
            notices = tuple(self._notices.get(number, ()))
            if notices or self._posted.get(number) != timeless:
                self._posted[number] = timeless
                tables.give(number, Direct(bulletin=bulletin, notices=notices))
        self._notices.clear()

    def _deal(self) -> bool:
        tables = self._tables
        ready = [number for number in tables if tables.is_ready(number)]
        if self._state.hand_for_hand and len(ready) < len(tables):
            return False
        dealing = [number for number in ready if not self._mover.must_wait(number)]
        for number in dealing:
            tables.give(number, Direct(deal=True))
        return bool(dealing)

    def _times(self) -> Iterator[float]:
        state, tables, now = self._state, self._tables, self._now
        if state.starts_at is not None:
            # The time of day may be set meanwhile, so it is looked at again and again.
            yield now + min(state.starts_at - tables.progress.wall + 0.001, SAVED_EVERY)
        if state.clock is None or state.ending:
            return
        if state.clock.is_running:
            yield now + min((state.clock.level(now).ms + 1) / 1000, SAVED_EVERY)
        if state.opened_at is not None:
            yield state.opened_at + GATHERING_SECONDS * tables.pace
            yield state.opened_at + OPENING_SECONDS
        if state.alone_at is not None:
            yield state.alone_at + LAST_CALL_SECONDS
        yield from (e.expected_until for e in state.still_in if e.expected_until is not None)
        yield from (r.ready_at for r in tables.reports.values() if r.ready_at is not None)
