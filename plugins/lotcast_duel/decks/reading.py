"""Reads a deck in whatever form a player brings it: a pure function of its arguments."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.documents import read_document
from lotcast_duel.decks.draft import Draft, Reading, UnreadableDeck
from lotcast_duel.decks.formats import Format
from lotcast_duel.decks.lists import read_list
from lotcast_duel.decks.names import fold
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.settling import settle
from lotcast_duel.decks.share_links import is_share_link, shared_document
from lotcast_protocol.text import cleaned, shows

__all__ = ["MAX_SIZE", "UnreadableDeck", "read", "read_deck", "ready_deck"]

MAX_SIZE = 256 * 1024
MAX_NAME_LENGTH = 100

_JSON_START = re.compile(r'^[ \t]*+(?=\[?\s{0,40}+\{\s{0,40}+["\u201c\u201d}])', re.MULTILINE)
_RETYPED_JSON = str.maketrans({"\u201c": '"', "\u201d": '"', "\u00a0": " "})
_JSON_WITHIN = 4096
"""Characters from the top."""
_EXPORT_NAME = re.compile(r"(.{1,400}+)\n\s*+(?:Hero|Villain|Neutral)\r?\n[\w /]++\r?\n\s*+Sets: ")
"""Above an export's header stands the name as its owner typed it, though it look like JSON or a bullet."""
_FENCE = re.compile(r"```\w*")

Source = str | Mapping[str, Any]
"""A ready deck's name, a text list, a share link, or JSON as text or builtins."""


def read(
    source: Source, pool: CardPool, format: Format | None = None, answers: Mapping[str, str] | None = None
) -> Reading:
    """`format` helps to settle doubts. `answers` are to the questions of an earlier reading."""
    try:
        found, notes = (
            _read_text(source, pool) if isinstance(source, str) else (read_document(source, pool), [])
        )
    except UnreadableDeck as error:
        return Reading(None, str(error).splitlines())
    except RecursionError:
        return Reading(None, ["This JSON is nested too deeply to be a deck."])
    reading = settle(found, format, pool, answers or {}) if isinstance(found, Draft) else found
    deck = reading.deck and replace(reading.deck, name=_tidy(reading.deck.name))
    taken = {each.id: each.taken for each in reading.questions}
    stray = [
        f"This deck has no question {asked[:40]!r} with the option {answer[:40]!r}."
        for asked, answer in (answers or {}).items()
        if taken.get(asked) != answer and (deck or asked in taken)
    ]
    return Reading(
        None if stray else deck, stray + reading.problems, notes + reading.notes, reading.questions
    )


def read_deck(source: Source, pool: CardPool, format: Format | None = None) -> Deck:
    """For a caller that can ask nothing: an export has its usual meaning. Raises `UnreadableDeck`."""
    reading = read(source, pool, format)
    if reading.deck is None:
        raise UnreadableDeck("\n".join(reading.problems))
    return reading.deck


def ready_deck(name: str, pool: CardPool) -> Deck | None:
    if len(name) > MAX_NAME_LENGTH:
        return None
    key = fold(name)
    matches = (deck for each, deck in pool.ready_decks.items() if fold(each) == key)
    return pool.ready_decks.get(name) or next(matches, None)


def _tidy(name: str) -> str:
    name = cleaned(name[:MAX_NAME_LENGTH], keep="\t\r\n").replace("\ufeff", "")
    name = re.sub("[ \t\r\n]+", " ", name).strip()
    return name if shows(name) else ""


def _read_text(text: str, pool: CardPool) -> tuple[Draft | Reading, list[str]]:
    if len(text) > MAX_SIZE:
        raise UnreadableDeck(f"A deck may be at most {MAX_SIZE // 1024} KB.")
    text = text.replace("\ufeff", "")
    if not text.strip():
        raise UnreadableDeck("The deck is empty.")
    if deck := ready_deck(text, pool):
        return Reading(deck), []
    if is_share_link(text):
        return read_document(shared_document(text), pool), []
    if named := _EXPORT_NAME.match(text.lstrip()):
        draft = read_list(text, pool)
        draft.name = named[1]
        return draft, []
    if start := _JSON_START.search(text, 0, _JSON_WITHIN):
        above = " ".join(_FENCE.sub("", text[: start.end()]).split())
        notes = [f"The text above the JSON was not read: {above[:200]!r}."] * bool(fold(above[:200]))
        return read_document(_parse(text[start.end() :].rstrip().removesuffix("```")), pool), notes
    if text.lstrip().startswith("<"):
        raise UnreadableDeck(
            "This is a web page or XML, not a deck. Use the site's text export, or its link."
        )
    return read_list(text, pool), []


def _parse(text: str) -> Mapping[str, Any]:
    # Curly quotes may be part of a name in sound JSON, so they are straightened only if it fails.
    for attempt in (str, lambda text: text.translate(_RETYPED_JSON)):
        try:
            document = msgspec.json.decode(text := attempt(text))
        except (msgspec.DecodeError, UnicodeError) as error:
            failure = str(error)
            continue
        json.loads(text, object_pairs_hook=_refuse_repeats)  # msgspec keeps the last of a repeated key.
        if isinstance(document, list) and len(document) != 1:
            raise UnreadableDeck(f"This JSON lists {len(document)} decks; give one.")
        deck: Mapping[str, Any] = document[0] if isinstance(document, list) else document
        return deck
    raise UnreadableDeck(f"This looks like JSON but cannot be read: {failure}.")


def _refuse_repeats(pairs: list[tuple[str, Any]]) -> None:
    if len(dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise UnreadableDeck(f"This JSON gives {key[:40]!r} twice in one object.")
