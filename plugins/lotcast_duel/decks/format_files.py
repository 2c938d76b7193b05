"""A host's own formats and ban lists, each a TOML file."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from lotcast_duel.data.printed import Printed
from lotcast_duel.data.records import parse_points
from lotcast_duel.data.strictness import suggestion
from lotcast_duel.decks.formats import BUILT_IN_FORMATS, Format, FormatError, format_code
from lotcast_duel.decks.legality import MAX_CARDS
from lotcast_duel.decks.names import distinct, fold, full_name, names_of
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.tournament import printings

_Card = str | int
"""A code, a title, or a title with its subtitle or its set and number."""
_CODE = re.compile(r"[\w-]{1,20}", re.ASCII)
_PLAIN_FIELDS = ("name", "deck_size", "team_points", "arh_rules")


class _File(Struct):
    code: str
    name: Annotated[str, Meta(min_length=1, max_length=60)] | None = None
    based_on: str | None = None
    sets: Annotated[list[str], Meta(min_length=1)] | None = None
    banned: list[_Card] = []
    restricted: list[_Card] = []
    pairs: list[tuple[_Card, _Card]] = []
    lifted: list[_Card] = []
    admitted: list[_Card] = []
    points: dict[str, str | int] = {}
    deck_size: Annotated[int, Meta(ge=1, le=MAX_CARDS)] | None = None
    team_points: Annotated[int, Meta(ge=1)] | None = None
    arh_rules: bool | None = None


def with_format_files(paths: Iterable[Path], pool: CardPool) -> dict[str, Format]:
    """The pool's formats, and those of the files. A file may build on an earlier one."""
    formats = dict(pool.formats)
    for path in paths:
        try:
            made = _format(_read(path), formats, pool)
        except ValueError as error:
            raise FormatError(f"The format file {path} cannot be used. {error}") from None
        formats[made.code] = made
    return formats


def _read(path: Path) -> _File:
    try:
        fields = tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise ValueError(f"{error.strerror}.") from None
    except UnicodeError:
        raise ValueError("Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise ValueError(
            f'It is not TOML: {error}. Put codes and titles in straight quotes, as "01045".'
        ) from None
    for name in sorted(fields.keys() - set(_File.__struct_fields__)):
        raise ValueError(f"There is no field `{name}`.{suggestion(name.lower(), _File.__struct_fields__)}")
    points = fields.get("points")
    for name in sorted(points.keys() & set(_File.__struct_fields__) if isinstance(points, dict) else ()):
        raise ValueError(f"Put `{name}` above `[points]`, which takes all the lines below it.")
    try:
        return msgspec.convert(fields, _File)
    except msgspec.ValidationError as error:
        raise ValueError(f"{error}.") from None


def _format(file: _File, formats: Mapping[str, Format], pool: CardPool) -> Format:
    def codes(field: str, cards: Iterable[_Card]) -> frozenset[str]:
        return frozenset(each.code for card in cards for each in printings(_card(field, card, pool), pool))

    base = _base(file, formats)
    lifted = codes("lifted", file.lifted)
    pairs = [(_card("pairs", a, pool).code, _card("pairs", b, pool).code) for a, b in file.pairs]
    prices = {card: _prices(card, points, pool) for card, points in file.points.items()}
    return replace(
        base,
        sets=base.sets if file.sets is None else frozenset(_set(each, pool) for each in file.sets),
        banned=base.banned - lifted | codes("banned", file.banned),
        restricted=base.restricted - lifted | codes("restricted", file.restricted),
        pairs=(*(pair for pair in base.pairs if lifted.isdisjoint(pair)), *pairs),
        admitted=base.admitted | codes("admitted", file.admitted),
        balance=base.balance | {code: prices[card] for card in prices for code in codes("points", [card])},
        **{
            name: value for name, value in asdict(file).items() if name in _PLAIN_FIELDS and value is not None
        },
    )


def _base(file: _File, formats: Mapping[str, Format]) -> Format:
    """What the file changes: the format with its code, or else a copy of the one that it is based on."""
    if not _CODE.fullmatch(file.code):
        raise ValueError("`code` must be up to 20 letters, digits and hyphens.")
    taken = next((each for each in formats.values() if each.code.casefold() == file.code.casefold()), None)
    if taken in BUILT_IN_FORMATS:
        raise ValueError(
            f'`{file.code}` is built in. Choose another `code`, with `based_on = "{file.code}"`.'
        )
    if taken and file.based_on:
        raise ValueError(f"There is a format {taken.code}. Choose another `code`, or leave out `based_on`.")
    if not taken and not file.name:
        # Or a ban list with a misspelt code would quietly become a format of its own.
        raise ValueError(f"A new format needs a `name`. To change one, give its code: {', '.join(formats)}.")
    return taken or replace(formats[format_code(file.based_on or "all", formats)], code=file.code)


def _set(typed: str, pool: CardPool) -> str:
    if not (code := names_of(pool).sets.get(fold(typed))):
        raise ValueError(f"`sets`: there is no set {typed!r}. Sets: {', '.join(pool.sets)}.")
    return code


def _card(field: str, typed: _Card, pool: CardPool) -> Printed:
    names, text = names_of(pool), str(typed).strip()
    if card := names.codes.get((text.zfill(5) if isinstance(typed, int) else text).casefold()):
        return card
    title, _, place = map(fold, text.rpartition("("))
    placed = [each for each in names.named.get(title, ()) if fold(f"{each.set}{each.position}") == place]
    found = distinct(placed or names.named.get(fold(text), ()))
    if not found:
        hint = suggestion(text, {each.name for each in pool.printed.values()})
        raise ValueError(f"`{field}`: no installed card has the code or title {text!r}.{hint}")
    if len(found) > 1:
        options = "; ".join(map(full_name, found))
        raise ValueError(f"`{field}`: {text!r} could be several cards. Write one of: {options}.")
    return found[0]


def _prices(typed: str, points: str | int, pool: CardPool) -> tuple[int, ...]:
    card, prices = _card("points", typed, pool), parse_points(str(points).replace(" ", ""))
    if not card.points:
        raise ValueError(f"`points`: {full_name(card)} has no point value.")
    if len(prices) != len(card.points):
        printed = "/".join(map(str, card.points))
        raise ValueError(f'`points`: give {full_name(card)} as many values as its printed "{printed}".')
    return prices
