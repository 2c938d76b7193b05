"""Keeps text from the server from being taken for markup or for the terminal's control codes."""

from rich.text import Text

from lotcast_protocol.text import cleaned


def printable(text: str) -> str:
    return cleaned(text, keep="\n", instead=" ")


def plain(text: object, style: str = "") -> Text:
    return Text(printable(str(text)), style)
