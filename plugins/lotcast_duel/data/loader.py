"""Reads card data: one plugin's file, or the community's whole folder."""

import re
from codecs import BOM_UTF8
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from lotcast_duel.data.card_lists import CardLists
from lotcast_duel.data.faces import link
from lotcast_duel.data.images import with_images
from lotcast_duel.data.packs import StarterPack
from lotcast_duel.data.printed import Printed
from lotcast_duel.data.records import DataError, Record, parse_points, to_printed

__all__ = ["CardData", "DataError", "load_folder", "load_records"]

T = TypeVar("T")


@dataclass(frozen=True)
class CardData:
    """A folder of the community's data, before any plugin corrects it."""

    cards: dict[str, Printed]
    sets: dict[str, str]
    """Names by set code, in order of release."""
    formats: list[CardLists]
    packs: list[StarterPack]


class _Set(Struct):
    code: str
    name: str
    position: int | None = None


class _FormatRules(Struct, rename="camel"):
    sets: frozenset[str]
    # The sites are written in PHP, which writes an empty map as [].
    balance: dict[str, str | int] | tuple[()] = ()
    banned: frozenset[str] = frozenset()
    restricted: frozenset[str] = frozenset()
    restricted_pairs: dict[str, list[str]] | tuple[()] = ()
    errata: frozenset[str] = frozenset()


class _Format(Struct):
    code: str
    name: str
    data: _FormatRules


def load_records(path: Path) -> list[Printed]:
    """The cards in one JSON array of SWDestinyDB records."""
    return list(_load_cards([path], path).values())


def load_folder(folder: Path) -> CardData:
    """A folder that holds `set/`, or a repository that holds `dbJSON/set/`."""
    if not folder.is_dir():
        raise DataError(f"There is no folder {folder}.")
    if (folder / "dbJSON").is_dir():
        folder /= "dbJSON"
    files = sorted((folder / "set").glob("*.json"))
    if not files:
        raise DataError(f"{folder} holds no card data: expected set/*.json or dbJSON/set/*.json in it.")
    cards = dict(sorted(_load_cards(files, folder).items()))
    used = dict.fromkeys(card.set for card in cards.values())
    listed = _optional(folder / "sets.json", _Set)
    sets = {each.code: each.name for each in listed if each.code in used}
    return CardData(
        cards=with_images(cards, {each.code: each.position for each in listed if each.position is not None}),
        sets=sets | {code: code for code in used if code not in sets},
        formats=_load_formats(folder / "formats.json"),
        packs=_optional(folder / "starterPacks.json", StarterPack),
    )


def _load_cards(files: list[Path], whole: Path) -> dict[str, Printed]:
    cards: dict[str, Printed] = {}
    for path in files:
        for place, record in enumerate(_read(path, Record), start=1):
            if record.code in cards:
                raise DataError(f"{path}: card {record.code}: another card has the same `code`")
            try:
                cards[record.code] = to_printed(record, place)
            except ValueError as error:
                raise DataError(f"{path}: card {record.code}: {error}") from None
    try:
        link(cards)
    except ValueError as error:
        raise DataError(f"{whole}: {error}") from None
    return cards


def _load_formats(path: Path) -> list[CardLists]:
    formats = []
    for each in _optional(path, _Format):
        try:
            balance = {code: parse_points(points) for code, points in dict(each.data.balance).items()}
        except ValueError as error:
            raise DataError(f"{path}: format {each.code}: {error}") from None
        pairs = dict(each.data.restricted_pairs)
        formats.append(
            CardLists(
                code=each.code,
                name=each.name,
                sets=each.data.sets,
                balance=balance,
                banned=each.data.banned,
                restricted=each.data.restricted,
                pairs=tuple(sorted({(min(a, b), max(a, b)) for a in pairs for b in pairs[a]})),
                reworded=each.data.errata,
            )
        )
    return formats


def _optional(path: Path, item: type[T]) -> list[T]:
    return _read(path, item) if path.exists() else []


def _read(path: Path, item: type[T]) -> list[T]:
    try:
        content = path.read_bytes().removeprefix(BOM_UTF8)
        return msgspec.json.decode(content, type=list[item])  # type: ignore[valid-type]
    except msgspec.ValidationError as error:
        raise DataError(f"{path}: {_culprit(content, str(error), item)}{error}") from None
    except (OSError, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DataError(f"{path}: {error}") from None


def _culprit(content: bytes, message: str, item: type) -> str:
    """msgspec gives a record's index; an author looks for its code."""
    index = re.search(r"`\$\[(\d+)\]", message)
    if not index or item is not Record:
        return ""
    try:
        record: Any = msgspec.json.decode(content)[int(index[1])]
        return f"card {record['code']}: "
    except (msgspec.DecodeError, KeyError, TypeError):
        return f"card number {int(index[1]) + 1}: "
