"""One card as SWDestinyDB's JSON spells it."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from lotcast_duel.data.printed import Printed
from lotcast_duel.data.text import plain_text

Word = Annotated[str, Meta(min_length=1)]
Count = Annotated[int, Meta(ge=0)]

_POINTS = re.compile(r"-?\d+(\.0)?(/-?\d+(\.0)?)*")


class DataError(ValueError):
    """Card data that cannot be used. The message names the file, and the card and field if it can."""


class Record(Struct, kw_only=True, gc=False):
    """The fields of a card's record that the duel reads."""

    code: Word
    name: Word
    set_code: Word
    type_code: Literal["character", "upgrade", "downgrade", "support", "event", "plot", "battlefield"]
    affiliation_code: Literal["hero", "villain", "neutral"]
    faction_code: Literal["red", "blue", "yellow", "gray"]
    position: int | None = None
    subtitle: str | None = None
    subtypes: tuple[str, ...] | None = None
    is_unique: bool = False
    cost: Count | None = None
    health: Count | None = None
    points: str | int | None = None
    sides: tuple[Word, ...] | None = None
    text: str | None = None
    deck_limit: Count = 2
    reprint_of: str | None = None
    parallel_die: str | None = None


def parse_points(points: str | int | None) -> tuple[int, ...]:
    if points is None or points == "":
        return ()
    if not _POINTS.fullmatch(str(points)):
        raise ValueError(f'`points` must look like "7" or "10/13", not {points!r}')
    return tuple(int(price.removesuffix(".0")) for price in str(points).split("/"))


def to_printed(record: Record, place_in_file: int) -> Printed:
    if record.sides and len(record.sides) != 6:
        raise ValueError(f"`sides` must list 6 sides, not {len(record.sides)}")
    if record.type_code == "character" and not record.health:
        raise ValueError("a character needs `health`")
    return Printed(
        code=record.code,
        name=record.name.strip(),
        set=record.set_code,
        position=place_in_file if record.position is None else record.position,
        type=record.type_code,
        affiliation=record.affiliation_code,
        color=record.faction_code,
        subtitle=(record.subtitle or "").strip(),
        subtypes=record.subtypes or (),
        unique=record.is_unique,
        cost=record.cost or 0,
        health=record.health or 0,
        points=parse_points(record.points),
        sides=record.sides or (),
        text=plain_text(record.text or ""),
        deck_limit=record.deck_limit,
        reprint_of=record.reprint_of or "",
        parallel_die=record.parallel_die or "",
    )
