"""Checking, backing up and restoring a store of finished duels."""

from pathlib import Path

from msgspec.structs import replace

from lotcast.records import Append, Batch
from tests.bench.wide.features.costs import CLI, Rows, command
from tests.bench.wide.features.hosting import filling
from tests.bench.wide.features.matches import STEPS, played

DUELS = 30


async def measure(folder: Path, scale: int) -> Rows:
    store, backup, size = folder / "store", folder / "backup", f"{DUELS * scale} duels"
    async with filling(store) as host:
        room, _ = await played(await host.client("Ann"), await host.client("Bob"), STEPS)
        await room.concede()
        stored = await host.store.read(room.id)
        entries = await host.store.entries(room.id, 0, stored.seq)
        for number in range(1, DUELS * scale):
            record = replace(stored.record, id=f"copy{number}")
            writes = [Append(record.id, 0, seq, each) for seq, each in enumerate(entries, 1)]
            writes[0].record = record
            await host.server.journal.write(Batch(writes))
    yield "`admin check`", CLI, size, await command("admin", "check", "--data-dir", store)
    yield "`admin backup`", CLI, size, await command("admin", "backup", backup, "--data-dir", store)
    yield (
        "`admin restore`",
        CLI,
        size,
        await command("admin", "restore", backup, "--data-dir", folder / "new"),
    )
