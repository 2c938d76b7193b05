"""Descriptions of cards, such as "Red villain weapon or vehicle"."""

import re
from typing import TypedDict, Unpack

from lotcast_duel.data.faces import first_printing
from lotcast_duel.data.printed import DECK_TYPES, Printed

Choices = str | tuple[str, ...]

_VALUES = {
    "color": ("red", "blue", "yellow", "gray"),
    "affiliation": ("hero", "villain", "neutral"),
    "type": (*DECK_TYPES, "character", "plot", "battlefield"),
}


class Traits(TypedDict, total=False):
    """A card must have every trait given. A tuple means any one of its values."""

    color: Choices
    affiliation: Choices
    type: Choices
    subtypes: Choices
    name: Choices
    titled: str
    """A word in its title, in any case."""
    code: Choices
    """That card and its reprints."""
    unique: bool


class Kind:
    """The cards that have some traits."""

    def __init__(self, **traits: Unpack[Traits]) -> None:
        if unknown := traits.keys() - Traits.__annotations__.keys():
            raise TypeError(f"Cards have no trait {min(unknown)!r}; use {', '.join(Traits.__annotations__)}.")
        self.color = _choices(traits.get("color", ()))
        self.affiliation = _choices(traits.get("affiliation", ()))
        self.type = _choices(traits.get("type", ()))
        self.subtypes = _choices(traits.get("subtypes", ()))
        self.name = _choices(traits.get("name", ()))
        self.titled = traits.get("titled", "")
        self.code = _choices(traits.get("code", ()))
        self.unique = traits.get("unique")
        self._titles = {name.casefold() for name in self.name}
        for trait, values in _VALUES.items():
            if wrong := set(getattr(self, trait)).difference(values):
                raise ValueError(f"{min(wrong)!r} is not a card's {trait}; use {', '.join(values)}.")

    def matches(self, card: Printed) -> bool:
        return (
            (not self.color or card.color in self.color)
            and (not self.affiliation or card.affiliation in self.affiliation)
            and (not self.type or card.type in self.type)
            and (not self.subtypes or any(subtype in card.subtypes for subtype in self.subtypes))
            and (not self.name or title(card) in self._titles)
            and (not self.titled or self.titled.casefold() in re.findall(r"\w+", title(card)))
            and (not self.code or card.code in self.code or first_printing(card) in self.code)
            and self.unique in (None, card.unique)
        )

    def describe(self, noun: str = "card") -> str:
        words = [
            {True: "unique", False: "non-unique", None: ""}[self.unique],
            " or ".join(self.color).title().replace(" Or ", " or "),
            " or ".join(self.affiliation),
            " or ".join(self.subtypes).replace("-", " "),
            " or ".join(self.type) or noun,
            f"named {' or '.join(self.name)}" if self.name else "",
            f'with "{self.titled}" in its title' if self.titled else "",
            f"with code {' or '.join(self.code)}" if self.code else "",
        ]
        return " ".join(filter(None, words))


def title(card: Printed) -> str:
    """Cards with one title are copies (CARD-5). The data's capitals vary between printings."""
    return card.name.casefold()


def label(card: Printed) -> str:
    return f"{card.name} ({card.code})"


def _choices(value: Choices) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)
