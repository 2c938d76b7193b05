"""Who may see and do what. Every command and query names the right that it takes."""

from enum import Enum
from typing import Literal

from lotcast_projects.state import Member, State

Role = Literal["hg", "player", "spectator"]


class Right(Enum):
    """Each value is what someone without the right is told."""

    READ = "You cannot read this chronicle."
    PLAY = "A spectator cannot do that."
    RUN = "Only the HG can do that."
    INVITE = "Only the HG can change who is at the table."
    NOTES = "Only the HG has private notes."


RIGHTS: dict[Role, frozenset[Right]] = {
    "spectator": frozenset({Right.READ}),
    "player": frozenset({Right.READ, Right.PLAY}),
    "hg": frozenset(Right),
}


def role_of(state: State, member: Member | None) -> Role:
    """Of someone whom the server has let into the room."""
    if member is None:
        return "spectator"
    return "hg" if member.id == state.hg else "player"
