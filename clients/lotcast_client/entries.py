"""Turns what a user typed into what a seat brings."""

import json
import os
from pathlib import Path
from typing import Any


def read_deck(file_or_name: str) -> str:
    """A deck file's text, or else what was typed: a ready deck's name or a link."""
    if not os.path.isfile(file_or_name):
        return file_or_name
    content = Path(file_or_name).read_bytes()
    return content.decode(json.detect_encoding(content), errors="replace")


def ready_decks(catalogue: dict[str, Any], format: str) -> list[str]:
    """The names of those that the format allows."""
    return [deck["name"] for deck in catalogue.get("decks", ()) if format in deck.get("formats", [format])]
