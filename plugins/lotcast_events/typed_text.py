"""What people type into an event."""

from typing import Annotated

from msgspec import Meta

from lotcast.features import Caller
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.text import checked_line

Remark = Annotated[str, Meta(max_length=300)]


def require_voice(roles: tuple[str, ...]) -> None:
    if "muted" in roles:
        raise Refused(Code.FORBIDDEN, "A moderator has muted you, so you cannot write to others.")


def said(caller: Caller, text: str) -> str:
    require_voice(caller.roles)
    return checked_line(text, "A message")
