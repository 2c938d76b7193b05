"""Extra checks on a plugin's own card file, whose author can fix what they find."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from lotcast_duel.data.card_file import CardFile
from lotcast_duel.data.printed import DECK_TYPES
from lotcast_duel.data.records import Record, field_problems

_UNUSED = ("flavor", "illustrator", "ttscardid", "rarity_code", "has_die", "has_errata", "flip_card")
"""SWDestinyDB's other fields."""
_KNOWN = (*Record.__struct_fields__, *_UNUSED)


def check_strictly(file: CardFile) -> None:
    file.check(_problems)
    file.check_fields_are_not_repeated()


def suggestion(word: str, known: Iterable[str]) -> str:
    near = get_close_matches(word, list(known), 1)
    return f" Did you mean {near[0]}?" if near else ""


def _problems(record: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """A misspelt field is not reported as missing too."""
    unknown = [name for name in record if name not in _KNOWN]
    for name in unknown:
        yield name, f"there is no field `{name}`.{suggestion(name.lower(), _KNOWN)}"
    yield from (each for each in field_problems(record) if each[0] in record or not unknown)
    if record.get("type_code") in DECK_TYPES and "cost" not in record and not unknown:
        yield "cost", "it needs a `cost`."
