"""One card as SWDestinyDB's JSON spells it."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct, ValidationError, convert
from msgspec.structs import fields

from lotcast_duel.data.printed import Printed
from lotcast_duel.data.text import plain_text

Word = Annotated[str, Meta(min_length=1)]
Count = Annotated[int, Meta(ge=0)]

_POINTS = re.compile(r"-?\d+(\.0)?(/-?\d+(\.0)?)*")


class DataError(ValueError):
    """Card data that cannot be used. The message names the file, and the line and card if it can."""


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
    image: Any = None
    """A plugin's file of art. In the host's data it is passed over, whatever it is."""


_FIELDS = fields(Record)
_WANTED = {
    **dict.fromkeys(("cost", "health", "deck_limit"), "a whole number, 0 or more, without quotes"),
    "position": "a whole number without quotes",
    "is_unique": "true or false, without quotes",
    "points": 'text such as "7" or "10/13"',
    "subtypes": 'a list such as ["weapon"]',
    "sides": 'a list such as ["1MD", "2MD", "+1MD", "1R", "Sp", "-"]',
    **{
        each.name: f"one of {', '.join(get_args(each.type))}"
        for each in _FIELDS
        if each.name in ("type_code", "affiliation_code", "faction_code")
    },
}


def field_problems(record: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each field that is missing or of the wrong type, with what is wrong in an author's words."""
    for each in _FIELDS:
        if each.name in record:
            try:
                convert(record[each.name], each.type)
            except ValidationError:
                wanted = _WANTED.get(each.name, "some text in quotes")
                given = json.dumps(record[each.name], ensure_ascii=False)
                yield each.name, f"`{each.name}` must be {wanted}, not {given:.60}."
        elif each.required:
            yield each.name, f"it needs a `{each.name}`."


def record_problems(record: Record) -> Iterator[tuple[str, str]]:
    """What is wrong with fields that are of the right type."""
    if record.sides and len(record.sides) != 6:
        yield "sides", f"`sides` must list 6 sides, not {len(record.sides)}."
    if record.type_code == "character" and not record.health:
        yield "health", "a character needs `health`."
    try:
        parse_points(record.points)
    except ValueError as error:
        yield "points", f"{error}."


def parse_points(points: str | int | None) -> tuple[int, ...]:
    if points is None or points == "":
        return ()
    if not _POINTS.fullmatch(str(points)):
        raise ValueError(f'`points` must look like "7" or "10/13", not {points!r}')
    return tuple(int(price.removesuffix(".0")) for price in str(points).split("/"))


def to_printed(record: Record, place_in_file: int) -> Printed:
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
