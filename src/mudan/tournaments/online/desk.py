"""The tournament's desk: entering, leaving, and what the host does.

It takes the commands that mean the same at a table. Whoever passes on a host's command has checked
that it comes from one, since a club's hosts count too. Each checks everything before it changes
anything, and does nothing when it is given a second time.
"""

from msgspec.structs import replace

from mudan.errors import MudanError
from mudan.room.people import cast
from mudan.room.people.names import NOBODY, distinct
from mudan.room.protocol import commands
from mudan.room.protocol.messages import Name
from mudan.room.steps import Direct, Expel, Forget, Renamed, Request
from mudan.text import Phrase
from mudan.tournaments.online.clock import LevelClock
from mudan.tournaments.online.moves import Mover
from mudan.tournaments.online.plan import Replan, TournamentPlan
from mudan.tournaments.online.state import Entrant, TournamentState
from mudan.tournaments.online.tables import Tables

_BARRED_KEPT = 1_000


class Desk:
    def __init__(self, state: TournamentState, tables: Tables, mover: Mover) -> None:
        self._state = state
        self._tables = tables
        self._mover = mover

    def serve(self, request: Request) -> None:
        match request.command:
            case commands.Sit():
                self._register(request.player, request.name)
            case commands.Stand():
                self._leave(request.player)
            case Replan(settings=plan):
                self._replan(plan)
            case commands.Start():
                self._go_on(request.name)
            case commands.Pause():
                self._pause(request.name)
            case commands.EndMatch():
                self._call_off()
            case commands.Remove(player=player):
                self._remove(player)
            case commands.GiveSeat(player=player, to=to):
                self._give_seat(player, to)
            case _:
                raise MudanError("not_found")

    def start(self) -> None:
        state, plan = self._state, self._state.plan
        people = len(state.entrants)
        if not state.has_a_field:
            raise MudanError("too_few_players")
        state.clock, state.opened_at = LevelClock(plan.schedule(people)), self._tables.progress.now
        names = cast.names(plan.ai_level, state.id)
        for index in range(plan.field_size(people) - people):
            player = f"ai-{index + 1}"
            state.entrants[player] = Entrant(player, next(names), plan.ai_level, plan.chips)

    def rename(self, player: str, name: Name) -> None:
        entrant = self._state.entrants[player]
        entrant.name = self._distinct(player, name)
        for number in self._tables:
            self._tables.give(number, Renamed(player, entrant.name))

    def expel(self, given: Expel) -> None:
        if given.unseat:
            self._leave(given.player)
        for number in self._tables:
            self._tables.give(number, replace(given, unseat=False))

    def forget(self, player: str) -> None:
        """Their place stays, without their name."""
        state = self._state
        if entrant := state.entrants.get(player):
            entrant.name = NOBODY
        self._leave(player)
        for number in self._tables:
            self._tables.give(number, Forget(player))
        if state.host == player:
            heirs = (e.player for e in state.entrants.values() if not e.ai and e.name != NOBODY)
            state.host = next(heirs, None)

    def _distinct(self, player: str, name: Name) -> Name:
        return distinct(name, (e.name for e in self._state.entrants.values() if e.player != player))

    def _register(self, player: str, name: Name) -> None:
        state, entrant = self._state, self._state.entrants.get(player)
        if entrant and not entrant.out and player not in state.barred:
            return
        if code := state.refusal(player, self._tables.progress.now):
            raise MudanError(code)
        if entrant is None:
            state.entrants[player] = Entrant(
                player, self._distinct(player, name), chips=state.plan.chips
            )
            return
        for knockout in *state.knockouts, state.pooled:
            knockout.pop(player, None)
        entrant.out, entrant.chips, entrant.entries = False, state.plan.chips, entrant.entries + 1

    def _leave(self, player: str) -> None:
        """After the start it is final. A player in a hand goes when that is over."""
        state, entrant = self._state, self._state.entrants.get(player)
        if entrant is None or state.ending:
            return
        if state.clock is None:
            del state.entrants[player]
        elif entrant.table is not None:
            self.bar(player)
            self._tables.give(entrant.table, Direct(forfeit=player))

    def bar(self, player: str) -> None:
        if player not in self._state.barred:
            self._state.barred = [*self._state.barred, player][-_BARRED_KEPT:]

    def _remove(self, player: str) -> None:
        self._check_not_over()
        if player in self._state.barred:
            return
        entrant = self._entrant(player)
        if entrant.table is not None:
            notice = Phrase("room.removed", {"name": entrant.name})
            self._tables.give(entrant.table, Direct(notices=(notice,)))
        self._leave(player)
        self.bar(player)

    def _replan(self, plan: TournamentPlan) -> None:
        self._check_not_over()
        if self._state.clock is not None:
            raise MudanError("tournament_started")
        self._state.plan = plan
        for entrant in self._state.entrants.values():
            entrant.chips = plan.chips

    def _go_on(self, host: Name) -> None:
        state = self._state
        self._check_not_over()
        if state.clock is None:
            self.start()
        elif state.status == "paused":
            state.paused, state.awaited, state.excused = False, 0, True
            self._announce("room.resumed", name=host)

    def _pause(self, host: Name) -> None:
        state = self._state
        self._check_not_over()
        if state.clock is None:
            raise MudanError("tournament_not_started")
        if not (state.paused or state.called_off):
            state.paused = True
            self._announce("room.paused", name=host)

    def _call_off(self) -> None:
        """Hands in play are finished first. If none was ever dealt, there is no result."""
        state = self._state
        if state.ending or state.called_off:
            return
        state.called_off, state.paused, state.awaited = True, False, 0
        if state.clock is None or state.opened_at is not None:
            state.ending = "cancelled"
            for entrant in state.entrants.values():
                entrant.table = None
            for number in self._tables:
                self._tables.close(number)
        self._announce("room.tournament_called_off")

    def _give_seat(self, player: str, to: str) -> None:
        """Whoever gets the seat sees its cards, so it is never taken from someone who is here."""
        state = self._state
        if player not in state.entrants and to in state.entrants:
            return
        old = self._entrant(player)
        self._check_not_over()
        if old.ai:
            raise MudanError("not_a_person")
        if player == to or player in state.barred:
            raise MudanError("no_seat_to_give")
        if player in state.connected:
            raise MudanError("player_is_here", name=old.name)
        if to in state.entrants and state.clock is not None:
            raise MudanError("already_entered", name=state.entrants[to].name)
        state.entrants[to] = state.entrants.pop(player)
        old.player, state.host = to, to if state.host == player else state.host
        state.barred = [each for each in state.barred if each != to]
        for knockout in *state.knockouts, state.pooled:
            if player in knockout:
                knockout[to] = knockout.pop(player)
        if old.table is not None:
            notice = Phrase("tournament.seat_given", {"name": old.name})
            self._tables.give(old.table, Direct(hand_over=(player, to), notices=(notice,)))
            self._mover.usher(old)

    def _entrant(self, player: str) -> Entrant:
        if player not in self._state.entrants:
            raise MudanError("not_an_entrant")
        return self._state.entrants[player]

    def _check_not_over(self) -> None:
        if self._state.ending:
            raise MudanError("tournament_over")

    def _announce(self, key: str, **params: object) -> None:
        for number in self._tables:
            self._tables.give(number, Direct(notices=(Phrase(key, params),)))
