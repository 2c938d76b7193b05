"""What other plugins' commands may use. Imports wait for a call, to keep `lotcast --help` quick."""

from __future__ import annotations

import sys
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from lotcast import Plugins
from lotcast_protocol.errors import Refused

if TYPE_CHECKING:
    from lotcast.hosting import Database, Store
    from lotcast.records import Write

T = TypeVar("T")


def on_store(data_dir: Path | None, database: str | None, work: Callable[[Store], Awaitable[T]]) -> T:
    """Do work on the store that `--data-dir` or `--database` names, beside any servers that use it."""

    async def visit(found: Database) -> T:
        store = await found.visit()
        try:
            return await work(store)
        finally:
            await store.close()

    return on_database(data_dir, database, visit)


async def write(store: Store, record: Write) -> None:
    """Store it with no server's journal, or raise why that failed."""
    [error] = await store.write([record])
    if error is not None:
        raise error


def on_database(
    data_dir: Path | None, database: str | None, work: Callable[[Database], Coroutine[Any, Any, T]]
) -> T:
    """A `StoreError` or a refusal ends the command with its message."""
    import asyncio

    from lotcast.hosting import StoreError
    from lotcast_ops.databases import find_database

    try:
        return asyncio.run(work(find_database(Plugins(), data_dir, database)))
    except (StoreError, Refused) as error:
        sys.exit(str(error))
