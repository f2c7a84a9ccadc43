"""Reads a checkpoint of release 0.1.0. The moves that follow one have not changed."""

from typing import Any

import msgspec

from mudan.room.people.roster import Roster
from mudan.room.state import VERSION, State

Fields = dict[str, Any]
"""Part of a checkpoint. A member or a deal leaves out each field that has its default."""

_EVENT = 0
"""That release kept only its latest tournament, which is given this number."""


def read(data: bytes) -> State:
    """Fields that kept their name and meaning pass through, and the rest are ignored."""
    old: Fields = msgspec.msgpack.decode(data)
    members, format = old["members"], _format(old)
    placed = sorted((m for m in members.values() if m.get("place")), key=lambda m: m["place"])
    places = [{"place": m["place"], "player": m["id"], "name": m["name"]} for m in placed]
    has_ended = places and not format.get("contest")
    new = old | {
        "version": VERSION,
        "format": format,
        "roster": {
            "members": {player: _member(member) for player, member in members.items()},
            "ai_made": old["ai_made"],
        },
        "door": {
            "locked": old["locked"],
            "removed": [player for player, member in members.items() if member.get("removed")],
            "departed": old["departed"],
        },
        "host": {"player": old["host"], "absent": old["absent_host"]},
        "standings": [{"number": _EVENT, "places": places}] if has_ended else [],
        "deal": old["deal"] and _deal(old, format),
        "last_turn": old["turn"],
    }
    state = msgspec.convert(new, State)
    _tell_apart(state.roster)
    return state


def _member(old: Fields) -> Fields:
    status = "playing" if old.get("chair") is not None or old.get("waiting") else "watching"
    for flag, meaning in ("sitting_out", "sitting_out"), ("absent", "away"), ("leaving", "leaving"):
        if old.get(flag) and status != "watching":
            status = meaning
    return old | {
        "own_name": None if old.get("keeps_name") else old["name"],
        "gone_since": None if old.get("connected") else old.get("gone_since", 0.0),
        "status": status,
        "stack": old | {"due": old.get("chips_due", 0)},
    }


def _format(old: Fields) -> Fields:
    settings, contest = old["settings"], old["contest"]
    usual = "practice" if old["kind"] == "practice" else "ring"
    name = "tournament" if settings["tournament"] else usual
    format = {"type": name, "started": old["started"], "paused": old["paused"]}
    if contest and not contest["over"]:
        format["contest"] = {
            "event": _EVENT,
            "game": settings["game"],
            "level_seconds": settings["tournament"]["level_seconds"],
            "most_chips": settings["chips"] * settings["chairs"],
            "clock": {"used": contest["elapsed"], "started_at": contest["running_since"]},
        }
    return format


def _deal(old: Fields, format: Fields) -> Fields:
    deal: Fields = old["deal"]
    players = [old["members"].get(seat["player"], {}) for seat in deal["seats"]]
    ahead = {
        seat: (player["ahead"], player.get("ahead_price", 0))
        for seat, player in enumerate(players)
        if player.get("ahead")
    }
    deal |= {"turn": old["turn"], "ahead": ahead}
    if deal.get("stage") != "over":
        deal |= {"format": format["type"], "event": _EVENT if "contest" in format else None}
    return deal


def _tell_apart(roster: Roster) -> None:
    """That release gave out no avatars, and let two members share a name."""
    members, roster.members = roster.everyone, {}
    for member in sorted(members, key=lambda member: not member.seated):
        fresh = roster.newcomer(member.id, member.name)
        member.avatar = fresh.avatar
        if member.own_name:
            member.own_name = fresh.name  # A second Ann is then renamed when she connects.
        roster.members[member.id] = member
    roster.members = {member.id: member for member in members}
