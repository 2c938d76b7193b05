"""Writes a new card set, ready to install."""

import re
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from string import Template

from lotcast import API_VERSION
from lotcast_duel.data.printed import DECK_TYPES
from lotcast_duel.library import Library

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


class CannotScaffold(Exception):
    """Why a new plugin cannot be written there, or under that name."""


def scaffold(folder: Path, library: Library) -> str:
    """Gives the plugin's name, which comes from the folder's."""
    words = re.findall(r"[a-z0-9]+", folder.resolve().name.lower().removeprefix("lotcast"))
    name = "-".join(words)
    package = "_".join(("lotcast", *words))
    if not name[:1].isalpha():
        raise CannotScaffold(
            "The folder's name must start with a letter from a to z, as it names the plugin."
        )
    if name in library.plugins.info or find_spec(package):
        raise CannotScaffold(f"The name {name} is taken by an installed plugin. Use another folder name.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise CannotScaffold(f"{folder} exists and is not an empty folder.")
    fields = {
        "name": name,
        "package": package,
        "title": " ".join(words).title(),
        "set": name.upper(),
        "api": API_VERSION,
        "borrowed": _borrowed_cards(library),
    }
    for source, target in _LAYOUT.items():
        path = folder / Template(target).substitute(fields)
        path.parent.mkdir(parents=True, exist_ok=True)
        template = (files(__package__) / "template" / f"{source}.in").read_text("utf-8")
        path.write_text(Template(template).substitute(fields), "utf-8")
    return name


def _borrowed_cards(library: Library) -> str:
    """Bundled cards that fit the template's Blue hero."""
    cards = [
        card
        for card in library.printed.values()
        if card.set in library.bundled_sets and card.type in DECK_TYPES
        if card.color in ("blue", "gray") and card.affiliation != "villain"
    ]
    return "\n".join(f"2 {card.name}" for card in cards[:BORROWED_TITLES])
