"""Keeps text from the server from being taken for markup or for the terminal's control codes."""

from rich.text import Text

from lotcast_protocol.messages import RoomInfo
from lotcast_protocol.text import cleaned


def printable(text: str) -> str:
    return cleaned(text, keep="\n", instead=" ")


def marked(name: str, badge: str | None) -> str:
    return f"{name} ({badge})" if badge else name


def players_of(info: RoomInfo) -> str:
    return " v ".join(marked(player.name, player.badge) for player in info.players if not player.gone)


def plain(text: object, style: str = "") -> Text:
    return Text(printable(str(text)), style)
