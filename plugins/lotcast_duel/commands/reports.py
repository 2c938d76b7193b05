"""`lotcast admin reports`, `report`, `report-test` and `report-delete`."""

from __future__ import annotations

import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lotcast_ops.api import on_store, write
from lotcast_ops.options import (
    CardsOption,
    DatabaseOption,
    DataDirOption,
    DisableOption,
    JsonOption,
    print_json,
)

if TYPE_CHECKING:
    from lotcast.features import JournalEntry, RoomRecord
    from lotcast.hosting import Store
    from lotcast_duel.reports.storing import Report

app = typer.Typer(name="admin")

ReportId = Annotated[str, typer.Argument(help="A report's id, from `lotcast admin reports`.")]
ENTRIES_PER_READ = 500


@app.command()
def reports(
    limit: Annotated[int, typer.Option(min=1)] = 100,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
    json: JsonOption = False,
) -> None:
    """List the problems that players have reported in duels, newest first."""
    from textwrap import shorten

    from lotcast_duel.reports import storing

    found = on_store(data_dir, database, storing.read)
    listed = [_described(each) for each in found[:limit]]
    if json:
        print_json(listed)
        return
    for each in listed:
        typer.echo(f"{each['id']}  {each['time'][:16]}  {each['name']}: {shorten(each['text'], 70)}")
    if len(found) != len(listed) or not found:
        typer.echo(f"There are {len(found)} in all." if found else "Nobody has reported a problem.")


@app.command()
def report(
    report_id: ReportId,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
    json: JsonOption = False,
) -> None:
    """Show a player's words, and what had just been played. It shows no hidden card."""
    shown = _described(on_store(data_dir, database, lambda store: _find(store, report_id)))
    if json:
        print_json(shown)
        return
    typer.echo(f"From {shown['name']} (user {shown['user']}) at {shown['time']}, in room {shown['room']}:")
    typer.echo("\n".join(f"> {line}" for line in shown["text"].splitlines()))
    typer.echo("\n".join(("", "Just before:", *(f"  {line}" for line in shown["log"]))))


@app.command("report-test")
def report_test(
    report_id: ReportId,
    out: Annotated[Path | None, typer.Option(metavar="FILE", show_default="test_report_ID.py")] = None,
    actions: Annotated[
        int | None, typer.Option(min=0, help="How many of the last actions.", show_default="one a player")
    ] = None,
    cards: CardsOption = None,
    disable_plugin: DisableOption = None,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
) -> None:
    """Write a report's position and last actions as tests. They show every hand and deck."""
    from lotcast import Unavailable
    from lotcast.testing import watchdog
    from lotcast_duel.commands.loading import open_library
    from lotcast_duel.game_type import DuelType
    from lotcast_duel.reports.rerunning import actions_of
    from lotcast_duel.reports.writing import TestWriter
    from lotcast_protocol.errors import Refused

    found, record, entries = on_store(data_dir, database, lambda store: _with_journal(store, report_id))
    library, wanted = open_library(cards, disable_plugin), len(found.names) if actions is None else actions
    with watchdog():  # The problem may be a card that loops.
        played = actions_of(DuelType(library), record, entries) if record and wanted else []
    if wanted and (record is None or played is None):
        why = "has been deleted" if record is None else "goes differently with these rules and cards"
        typer.echo(f"The match {why}, so its last actions are left out.", err=True)
    writer, path = TestWriter(library), out or Path(f"test_report_{found.id}.py")
    try:
        with watchdog():
            source = writer.file(found, (played or [])[-wanted:])
        with path.open("x", encoding="utf-8") as file:
            file.write(source)
    except Unavailable as missing:
        sys.exit(f"{missing} Give the server's --cards.")
    except (OSError, Refused) as error:
        sys.exit(str(error))
    for line in writer.gaps:
        typer.echo(line, err=True)
    typer.echo(f"Wrote {path}. Run it with: pytest {path}")


@app.command("report-delete")
def report_delete(
    report_ids: Annotated[list[str] | None, typer.Argument(help="Reports' ids.")] = None,
    user: Annotated[str | None, typer.Option(help="Delete all of this user's.")] = None,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
) -> None:
    """Delete reports that have been dealt with."""
    from lotcast.records import Batch
    from lotcast_duel.reports import storing

    async def delete(store: Store) -> int:
        found = await storing.read(store)
        named = {storing.named(found, each).id for each in report_ids or ()}
        writes = [each.deleted() for each in found if each.id in named or each.user == user]
        await write(store, Batch(writes))
        return len(writes)

    if not report_ids and user is None:
        raise typer.BadParameter("Name some reports, or a --user.")
    typer.echo(f"Deleted {on_store(data_dir, database, delete)}.")


def _described(report: Report) -> dict[str, Any]:
    return {
        "id": report.id,
        "time": datetime.fromtimestamp(report.time, UTC).isoformat(timespec="seconds"),
        "name": report.names[report.seat],
        **{name: getattr(report, name) for name in ("user", "room", "text", "log", "plugins")},
    }


async def _find(store: Store, report_id: str) -> Report:
    from lotcast_duel.reports import storing

    return storing.named(await storing.read(store), report_id)


async def _with_journal(store: Store, report_id: str) -> tuple[Report, RoomRecord | None, list[JournalEntry]]:
    """The journal as far as it had got."""
    found, entries = await _find(store, report_id), list["JournalEntry"]()
    stored = await store.read(found.room)
    while page := await store.entries(
        found.room, len(entries), min(ENTRIES_PER_READ, found.entry - len(entries))
    ):
        entries += page
        if len(entries) == found.entry:
            return found, stored.record if stored else None, entries
    return found, None, []
