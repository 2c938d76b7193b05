"""Export and import for SDK users. These take a `lotcast_client.Room`, and send only ordinary requests."""

import json
from collections.abc import Iterator
from typing import Any, Literal, Protocol

from lotcast_protocol.errors import Code, Refused

BYTES_PER_PART = 100_000
RECORDS_PER_PART = 400
EXPORT_ATTEMPTS = 5


class Room(Protocol):
    """The part of `lotcast_client.Room` that these functions use."""

    async def command(self, name: str, /, **arguments: Any) -> Any: ...

    async def query(self, name: str, /, **arguments: Any) -> Any: ...


async def export_chronicle(room: Room, format: Literal["json", "markdown"], *, notes: bool = False) -> str:
    """The whole chronicle as of one moment. Only the HG may ask for `notes`."""
    pages: list[str] = []
    cursor, attempts = None, 1
    while cursor or not pages:
        try:
            page = await room.query("export", format=format, notes=notes, cursor=cursor)
        except Refused as refusal:
            if refusal.code is not Code.LATE or attempts == EXPORT_ATTEMPTS:
                raise
            pages, cursor, attempts = [], None, attempts + 1
        else:
            pages.append(page["text"])
            cursor = page["next"]
    return "".join(pages)


async def import_chronicle(room: Room, exported: str | bytes) -> None:
    """Fill a new chronicle from a JSON export, or raise `Refused` and leave it as it was."""
    try:
        document = json.loads(exported)
    except ValueError as error:
        raise Refused(Code.ILLEGAL, f"The file is not JSON: {error}.") from None
    if not isinstance(document, dict):
        raise Refused(Code.ILLEGAL, "The file is not a chronicle's JSON export.")
    lists = {name: value for name, value in document.items() if isinstance(value, list)}
    await room.command("begin_import", head={name: document[name] for name in document if name not in lists})
    for name, records in lists.items():
        for part in _parts(records):
            await room.command("import_part", list=name, records=part)
    await room.command("finish_import")


def _parts(records: list[Any]) -> Iterator[list[Any]]:
    part: list[Any] = []
    size = 0
    for record in records:
        length = len(json.dumps(record))
        if part and (size + length > BYTES_PER_PART or len(part) == RECORDS_PER_PART):
            yield part
            part, size = [], 0
        part.append(record)
        size += length
    if part:
        yield part
