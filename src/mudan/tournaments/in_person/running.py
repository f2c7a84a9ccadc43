"""Carrying out the host's commands."""

from copy import deepcopy
from hashlib import sha256
from typing import assert_never

import msgspec
from msgspec.structs import replace

from mudan.errors import MudanError
from mudan.tournaments.in_person import commands, entries, seats
from mudan.tournaments.in_person.clock import WallClock
from mudan.tournaments.in_person.commands import EventOrder
from mudan.tournaments.in_person.event import Event, EventPlan

_ORDERS_REMEMBERED = 50


def as_of(event: Event, now: float) -> Event:
    """With its clock brought up to `now`."""
    return replace(event, clock=event.clock.at(event.schedule, now)) if event.clock else event


def carry_out(before: Event, order: EventOrder, now: float, roll: entries.Roll) -> Event:
    """The event after the order. `before` is left as it was."""
    digest = sha256(msgspec.json.encode(order, order="sorted")).hexdigest()[:16]
    if digest in before.done:
        return before
    event = deepcopy(as_of(before, now))
    _apply(event, order, now, roll)
    event.revision += 1
    event.done = [*event.done, digest][-_ORDERS_REMEMBERED:]
    seats.plan_moves(event)
    if event.moves != before.moves:
        event.moves_since = event.revision
    if event.clock is None or len(event.still_in) > 1:
        event.ended_at = None
    elif event.ended_at is None:
        event.clock, event.ended_at = event.clock.stopped(), now
    return event


def _apply(event: Event, order: EventOrder, now: float, roll: entries.Roll) -> None:
    match order.command:
        case commands.ChangePlan(plan):
            _change_plan(event, plan)
        case commands.Enter() as command:
            entries.enter(event, command, roll)
        case commands.RenameGuest(key, name):
            entries.rename(event, key, name, roll)
        case commands.Reenter(key):
            entries.reenter(event, key)
        case commands.TakeEntryBack(key):
            if event.ended_at is not None:
                raise MudanError("event_over")
            entries.take_back(event, key)
        case commands.DrawSeats():
            _draw(event)
        case commands.StartClock():
            _start(event, now)
        case commands.PauseClock():
            event.clock = _in_play(event).stopped()
        case commands.GoToLevel(level, on_break):
            event.clock = _in_play(event).moved_to(event.schedule, level, on_break=on_break)
        case commands.AddTime(seconds):
            event.clock = _in_play(event).longer(seconds)
        case commands.KnockOut(stacks):
            _in_play(event)
            entries.knock_out(event, stacks)
            if not event.still_in:
                raise MudanError("event_needs_winner")
        case commands.EndByChips(stacks):
            _in_play(event)
            entries.knock_out(event, stacks)
            if event.still_in:
                raise MudanError("event_changed")
        case commands.Reinstate(keys):
            entries.reinstate(event, keys)
        case commands.NextBigBlind(key):
            if not event.moves or key not in event.seats:
                raise MudanError("event_changed")
            seats.note_big_blind(event, key)
        case commands.MovesMade():
            if order.revision < event.moves_since:
                raise MudanError("event_changed")
            seats.make_moves(event)
        case other:
            assert_never(other)


def _in_play(event: Event) -> WallClock:
    if event.clock is None:
        raise MudanError("event_not_started")
    if event.ended_at is not None:
        raise MudanError("event_over")
    return event.clock


def _draw(event: Event) -> None:
    if event.clock is not None:
        raise MudanError("event_started")
    if len(event.people) < 2:
        raise MudanError("event_needs_two")
    seats.draw(event)


def _start(event: Event, now: float) -> None:
    if event.clock is None:
        if not event.tables or len(event.people) < 2:
            _draw(event)
        event.fixed = event.schedule
        event.clock = WallClock(1, on_break=False, left=event.fixed.period(1).seconds)
    event.clock = _in_play(event).started(now)


def _change_plan(event: Event, plan: EventPlan) -> None:
    """Once play has begun, the level in play keeps the time that it has left."""
    old, levels = event.plan, plan.schedule(len(event.people))
    if event.clock is None:
        if plan.chairs != old.chairs:
            event.tables = {}
    elif (plan.game.name, plan.chips, plan.chairs) != (old.game.name, old.chips, old.chairs):
        raise MudanError("event_started")
    elif (plan.game, _levels_of(plan)) != (old.game, _levels_of(old)):
        event.fixed = levels
    event.plan = plan


def _levels_of(plan: EventPlan) -> object:
    """A change to entry alone must not make new levels for a field that has grown."""
    return replace(plan.structure, late_entry=0, reentries=0)
