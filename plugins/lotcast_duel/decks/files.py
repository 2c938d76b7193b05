"""Finds the text of the deck that a command-line argument names."""

import asyncio
import json
import os

from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.reading import MAX_SIZE, UnreadableDeck, ready_deck
from lotcast_duel.decks.share_links import is_share_link


def deck_source(argument: str, pool: CardPool) -> str:
    """A file, a ready deck's name or a link. For a link, call it outside any running event loop."""
    is_file = os.path.exists(argument) and not os.path.isdir(argument)
    text = _read_file(argument) if is_file else argument
    if is_share_link(text):
        return text
    if "/" in text and "\n" not in text.strip():
        from lotcast_duel.decks.links import fetch_link, is_link  # httpx is slow to import

        if is_link(text):
            return asyncio.run(fetch_link(text))
    if is_file or ready_deck(argument, pool):
        return text
    ready = ", ".join(pool.ready_decks) or "none"
    raise UnreadableDeck(f"{argument!r} is not a file, a link or a ready deck. Ready decks: {ready}.")


def _read_file(path: str) -> str:
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_SIZE + 1)
    except OSError as error:
        raise UnreadableDeck(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > MAX_SIZE:
        raise UnreadableDeck(f"A deck may be at most {MAX_SIZE // 1024} KB.")
    return content.decode(json.detect_encoding(content), errors="replace")
