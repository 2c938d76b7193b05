"""The template of a card set."""

from pathlib import Path

from lotcast import Plugins
from lotcast_authoring.hooks import Template

BORROWED_TITLES = 12
"""With the template's three deck cards, two copies of each make 30."""

_LAYOUT = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "init.py": "$package/__init__.py",
    "keywords.py": "$package/keywords.py",
    "scripts.py": "$package/scripts.py",
    "cards.json": "$package/cards.json",
    "ranger.svg": "$package/art/ranger.svg",
    "crossing.svg": "$package/art/crossing.svg",
    "deck.txt": "$package/decks/first.txt",
    "test_cards.py": "tests/test_cards.py",
}


def template() -> Template:
    return Template(
        "cards",
        Path(__file__).with_name("template"),
        _LAYOUT,
        _fields,
        try_it="lotcast cards preview",
        test_it="pytest --every-ability $name",
    )


def _fields(name: str) -> dict[str, str]:
    return {"set": name.upper(), "borrowed": _borrowed_cards()}


def _borrowed_cards() -> str:
    """Bundled cards that fit the template's Blue hero."""
    from lotcast_duel.data.printed import DECK_TYPES
    from lotcast_duel.library import Library

    library = Library(Plugins(), host_data=False)
    cards = [
        card
        for card in library.printed.values()
        if card.set in library.bundled_sets and card.type in DECK_TYPES
        if card.color in ("blue", "gray") and card.affiliation != "villain"
    ]
    return "\n".join(f"2 {card.name}" for card in cards[:BORROWED_TITLES])
