"""Reports as the store keeps them, under keys of the form USER/DAY/ID."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct, msgpack

from lotcast.records import Document
from lotcast_protocol.errors import Code, Refused

if TYPE_CHECKING:
    from lotcast.hosting import Store

OWNER = "duel/reports"
MAX_REPORTS = 2_000
DAY = 86_400


class Report(Struct, frozen=True, kw_only=True):
    """It holds every hand and deck, so it is for the host alone. A new field needs a default."""

    id: str
    time: float
    user: str
    text: str
    room: str
    entry: int
    """The room's latest entry in the journal."""
    seat: int
    names: list[str]
    log: list[str]
    """The last lines that everyone had been told."""
    plugins: dict[str, str]
    state: bytes | None
    """The game as its open action began, compressed. The store keeps none for long once a match is over."""
    version: int

    @property
    def key(self) -> str:
        return f"{self.user}/{int(self.time // DAY)}/{self.id}"

    def saved(self) -> Document:
        return Document(OWNER, self.key, msgpack.encode(self), most=MAX_REPORTS)

    def deleted(self) -> Document:
        return Document(OWNER, self.key, None)


async def read(store: Store, *within: object) -> list[Report]:
    """All of them, a user's, or a user's of one day; the newest first."""
    prefix = "/".join(map(str, within))
    after, before = (f"{prefix}/", f"{prefix}0") if within else (None, None)
    found = await store.page(OWNER, after, before, MAX_REPORTS, reverse=False)
    return sorted((msgpack.decode(value, type=Report) for _, value in found), key=lambda it: -it.time)


def named(reports: list[Report], report_id: str) -> Report:
    for report in reports:
        if report.id == report_id:
            return report
    raise Refused(Code.NOT_FOUND, f"There is no report {report_id}. `lotcast admin reports` lists them.")
