"""The ways out for a deck."""

import json
import re
from typing import Literal

from msgspec import Struct

from lotcast_duel.decks.build import Build
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.formats import ALL, Format
from lotcast_duel.decks.legality import copies_in, size_problems
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.share_links import share_link
from lotcast_duel.decks.site_exports import site_json, site_text
from lotcast_duel.decks.tabletop import tabletop_json
from lotcast_duel.settings import PRINTED_CARDS_URL

Form = Literal["text", "json", "tts", "link"]


class Export(Struct):
    """A deck in one form. A link lacks the server's address, which goes before it."""

    text: str
    filename: str


class Unexportable(ValueError):
    """The message is written for the player."""


_ENDINGS = {"text": ".txt", "json": ".json", "tts": ".tts.json", "link": ".link.txt"}


def export(deck: Deck, form: Form, format: Format | None, pool: CardPool) -> Export:
    """The deck need not be legal."""
    if problems := list(size_problems(deck)):
        raise Unexportable(" ".join(problems))
    if not (codes := copies_in(deck)):
        raise Unexportable("The deck is empty.")
    filename = (re.sub(r"[\W_]+", "-", deck.name).strip("-")[:50] or "deck") + _ENDINGS[form]
    if form == "link":
        return Export(share_link(deck, format.code if format else None), filename)
    if unknown := sorted(codes.keys() - pool.printed.keys()):
        raise Unexportable(
            f"No installed card has these codes: {', '.join(unknown)}. Only a link can hold them."
        )
    build = Build(deck, format or ALL, pool)
    if form == "text":
        return Export(site_text(deck.name, build, dict(pool.sets)), filename)
    document = (
        site_json(deck.name, build) if form == "json" else tabletop_json(deck.name, build, PRINTED_CARDS_URL)
    )
    return Export(json.dumps(document, ensure_ascii=False, indent=1) + "\n", filename)
