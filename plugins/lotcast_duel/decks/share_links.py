"""A link that holds a whole deck, so that it needs no storage and works on any server with the cards."""

import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, unquote

from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.draft import UnreadableDeck

PAGE = "#/decks/shared?"
_END = "v=1"
"""It comes last, so that a link which was cut short is noticed."""
_LINK = re.compile(rf"[^\s#]*+{re.escape(PAGE)}(\S*)")
_COUNTED = re.compile(r"([^:]+)(?::(\d{1,3}))?")


def share_link(deck: Deck, format: str | None) -> str:
    """What follows the server's address."""
    fields = {
        "name": quote(deck.name, safe=""),
        "format": quote(format or "", safe=""),
        "characters": _listed((each.code, each.dice) for each in deck.characters),
        "plots": _listed((each.code, each.dice) for each in deck.plots),
        "battlefields": _listed((code, 1) for code in deck.battlefields),
        "cards": _listed(sorted(deck.cards.items())),
        "outside": _listed(sorted(deck.outside.items())),
    }
    return PAGE + "&".join([*(f"{name}={value}" for name, value in fields.items() if value), _END])


def is_share_link(text: str) -> bool:
    return bool(_LINK.fullmatch(text.strip()))


def shared_document(link: str) -> dict[str, Any]:
    """The link's deck, as Lotcast's JSON."""
    parts = link.strip().partition(PAGE)[2].rstrip(".,)>").split("&")
    if _END not in parts:
        raise UnreadableDeck("This link to a deck is cut short, or is from a newer release. Copy all of it.")
    fields = {name: value for name, _, value in (part.partition("=") for part in parts)}
    characters, plots, battlefields, cards, outside = (
        _counted(fields.get(name, "")) for name in ("characters", "plots", "battlefields", "cards", "outside")
    )
    return {
        "name": unquote(fields.get("name", "")),
        "characters": [{"code": code, "dice": dice} for code, dice in characters],
        "plots": [{"code": code, "dice": dice} for code, dice in plots],
        "battlefields": [code for code, _ in battlefields],
        "cards": dict(cards),
        "outside": dict(outside),
    }


def _listed(counts: Iterable[tuple[str, int]]) -> str:
    # Codes are quoted twice over, since mail and chat programs may quote the commas and colons between them.
    return ",".join(quote(quote(code, safe="")) + f":{count}" * (count != 1) for code, count in counts)


def _counted(listed: str) -> list[tuple[str, int]]:
    found = []
    for item in filter(None, unquote(listed).split(",")):
        if not (parts := _COUNTED.fullmatch(item)):
            raise UnreadableDeck(f"This link to a deck is damaged at {item[:40]!r}.")
        found.append((unquote(parts[1]), int(parts[2] or 1)))
    return found
