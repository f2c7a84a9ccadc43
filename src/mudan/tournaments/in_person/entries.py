"""Coming into an event and going out of it, and taking either back."""

from collections.abc import Iterable, Mapping

from mudan.errors import MudanError
from mudan.room.people.names import distinct
from mudan.tournaments.in_person import seats
from mudan.tournaments.in_person.commands import Enter
from mudan.tournaments.in_person.event import Attendee, Event
from mudan.tournaments.structure import MOST_ENTRANTS

Roll = Mapping[str, str]
"""The names of the club's people who may be entered, by their memberships."""


def find(event: Event, key: str, *, is_out: bool | None = None) -> Attendee:
    person = event.people.get(key)
    if person is None or is_out not in (None, person.is_out):
        raise MudanError("event_changed")
    return person


def enter(event: Event, command: Enter, roll: Roll) -> None:
    """A typed name that is on the club's roll means that member."""
    if not event.is_entry_open:
        raise MudanError("event_entry_closed")
    if not roll.keys() >= set(command.members):
        raise MudanError("event_changed")
    entered = {person.member for person in event.people.values()}
    for member in dict.fromkeys(command.members):
        if member not in entered:
            _add(event, Attendee(member=member))
    for name in command.guests:
        _require_free(event, name, roll, "guests")
        known = (Attendee(member=key) for key, other in roll.items() if _is_taken(name, [other]))
        _add(event, next(known, Attendee(name)))


def rename(event: Event, key: str, name: str, roll: Roll) -> None:
    person = find(event, key)
    if person.member is not None:
        raise MudanError("event_member_named")
    person.name = None
    _require_free(event, name, roll, "name")
    person.name = name


def reenter(event: Event, key: str) -> None:
    person = find(event, key, is_out=True)
    if not event.is_entry_open:
        raise MudanError("event_entry_closed")
    if not event.may_reenter(person):
        raise MudanError("event_no_reentry")
    person.entries, person.is_out = person.entries + 1, False
    seats.seat(event, key)


def take_back(event: Event, key: str) -> None:
    """After a re-entry they are out again, where they were. Otherwise they were never here."""
    person = find(event, key, is_out=False)
    if person.entries == 1 and event.clock is not None and len(event.people) <= 2:
        raise MudanError("event_needs_two")
    seats.unseat(event, key)
    person.entries, person.is_out = person.entries - 1, True
    if not person.entries:
        del event.people[key]


def knock_out(event: Event, stacks: Mapping[str, int]) -> None:
    for key in stacks:
        person = find(event, key, is_out=False)
        person.is_out, person.last_seat = True, seats.unseat(event, key)
    event.knockouts.append(dict(stacks))


def reinstate(event: Event, keys: Iterable[str]) -> None:
    for key in keys:
        person = find(event, key, is_out=True)
        del next(hand for hand in reversed(event.knockouts) if key in hand)[key]
        person.is_out = False
        seats.seat(event, key, person.last_seat)
    event.knockouts = [hand for hand in event.knockouts if hand]


def _add(event: Event, person: Attendee) -> None:
    if len(event.people) >= MOST_ENTRANTS:
        raise MudanError("event_full", most=MOST_ENTRANTS)
    event.last_id += 1
    event.people[str(event.last_id)] = person
    if event.tables:
        seats.seat(event, str(event.last_id))


def _require_free(event: Event, name: str, roll: Roll, field: str) -> None:
    names = (person.name or roll.get(person.member or "") for person in event.people.values())
    if _is_taken(name, filter(None, names)):
        raise MudanError("event_name_taken", name=name, field=field)


def _is_taken(name: str, others: Iterable[str]) -> bool:
    return distinct(name, others) != name
