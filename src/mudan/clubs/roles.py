"""What each kind of member may do."""

from typing import Literal

from mudan.errors import MudanError

Role = Literal["owner", "host", "member", "guest", "former", "combined"]
"""A guest has played at a real table and never joined. A former member has left or was removed.
A combined membership has given its record to another, and is kept only for its name."""

IN_THE_CLUB: tuple[Role, ...] = ("owner", "host", "member")
"""The roles that may see the club, highest first."""
_ORDER: tuple[Role, ...] = (*IN_THE_CLUB, "guest", "former", "combined")


def seniority(role: Role) -> int:
    """The owner's is the highest."""
    return -_ORDER.index(role)


def is_host(role: Role) -> bool:
    return seniority(role) >= seniority("host")


def require(role: Role, least: Role) -> None:
    if role not in IN_THE_CLUB:
        raise MudanError("club_not_found")
    if seniority(role) < seniority(least):
        raise MudanError("not_club_owner") if least == "owner" else MudanError("not_club_host")


def may_make_link(maker: Role, subject: Role) -> bool:
    """Whoever makes a link could use it, so it must never lead to a role as high as their own.

    Only the owner lets a former member back in, since it may be the owner who removed them.
    """
    if subject == "former":
        return maker == "owner"
    return is_host(maker) and seniority(maker) > seniority(subject)
