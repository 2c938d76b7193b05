"""Reads card data: one plugin's file, or the community's whole folder."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from lotcast_duel.data.card_file import CardFile
from lotcast_duel.data.card_lists import CardLists
from lotcast_duel.data.faces import Circle, link
from lotcast_duel.data.images import with_images
from lotcast_duel.data.packs import StarterPack
from lotcast_duel.data.printed import Printed
from lotcast_duel.data.records import DataError, parse_points, record_problems, to_printed

__all__ = ["CardData", "DataError", "load_folder", "load_records", "read_cards"]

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
    return list(read_cards([CardFile(path)]).values())


def load_folder(folder: Path) -> CardData:
    """A folder that holds `set/`, or a repository that holds `dbJSON/set/`."""
    if not folder.is_dir():
        raise DataError(f"There is no folder {folder}.")
    if (folder / "dbJSON").is_dir():
        folder /= "dbJSON"
    files = sorted((folder / "set").glob("*.json"))
    if not files:
        raise DataError(f"{folder} holds no card data: expected set/*.json or dbJSON/set/*.json in it.")
    cards = dict(sorted(read_cards(map(CardFile, files)).items()))
    used = dict.fromkeys(card.set for card in cards.values())
    listed = _optional(folder / "sets.json", _Set)
    sets = {each.code: each.name for each in listed if each.code in used}
    return CardData(
        cards=with_images(cards, {each.code: each.position for each in listed if each.position is not None}),
        sets=sets | {code: code for code in used if code not in sets},
        formats=_load_formats(folder / "formats.json"),
        packs=_optional(folder / "starterPacks.json", StarterPack),
    )


def read_cards(files: Iterable[CardFile]) -> dict[str, Printed]:
    """The files' cards by code."""
    cards: dict[str, Printed] = {}
    places: dict[str, tuple[CardFile, int]] = {}
    for file in files:
        problems = []
        for at, record in enumerate(file.records):
            problems += [(at, *each) for each in record_problems(record)]
            first, first_at = places.setdefault(record.code, (file, at))
            if (first, first_at) != (file, at):
                problems.append((at, "code", f"it has the same `code` as {first.where(first_at, 'code')}."))
        file.report(problems)
        cards |= {record.code: to_printed(record, at) for at, record in enumerate(file.records, start=1)}
    try:
        link(cards)
    except Circle as error:
        file, at = places[error.code]
        raise DataError(f"{file.where(at, 'reprint_of')}: `reprint_of` goes round in a circle.") from None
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
    if not path.exists():
        return []
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=list[item])  # type: ignore[valid-type]
    except (OSError, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DataError(f"{path}: {error}") from None
