"""Lists of cards as the deck sites store them, in `starterPacks.json` and in their API."""

from typing import Annotated

from msgspec import Meta, Struct

MAX_COPIES = 99


class Slot(Struct):
    """How many of one card a list holds."""

    quantity: Annotated[int, Meta(ge=0, le=MAX_COPIES)]
    dice: Annotated[int, Meta(ge=0, le=2 * MAX_COPIES)] | None = None
    dices: Annotated[str, Meta(pattern=r"^(\d(,\d){0,30})?$")] | None = None
    """Dice for each copy, as in "2,1". Only SWDestinyDB writes it."""


class StarterPack(Struct):
    """The contents of a box, which may be one deck, several or none."""

    name: str
    slots: dict[str, Slot]
