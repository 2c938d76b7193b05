"""Remembers tokens: each match's, by the ticket that `play` and `replay` take, and an account's."""

import os
from hashlib import sha256
from pathlib import Path

import platformdirs

ACCOUNT, DEVICE = "signed in", "device key"
"""No ticket has a space."""


def remember(url: str, ticket: str, token: str) -> None:
    path = _path(url, ticket)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.write_text(token)


def recall(url: str, ticket: str) -> str | None:
    path = _path(url, ticket)
    return path.read_text() if path.exists() else None


def signed_in(url: str) -> str | None:
    """The token of `lotcast account sign-in`. `LOTCAST_GUEST` sets it aside, for a second player."""
    return None if os.environ.get("LOTCAST_GUEST") else recall(url, ACCOUNT)


def forget(url: str, ticket: str) -> None:
    _path(url, ticket).unlink(missing_ok=True)


def _path(url: str, ticket: str) -> Path:
    return platformdirs.user_state_path("lotcast") / "seats" / sha256(f"{url} {ticket}".encode()).hexdigest()
