"""Brings a room from the store into memory, or parks it if its plugins cannot."""

import structlog
from msgspec.structs import replace

from lotcast.engine.game import Unavailable
from lotcast.engine.records import Input, Output
from lotcast.engine.runner import Runner
from lotcast.plugins.registry import Registry
from lotcast.records import RoomRecord, StoredRoom
from lotcast.rooms.followers import no_such_room
from lotcast.rooms.room import Room
from lotcast.rooms.seeds import new_id, setup_of
from lotcast.rooms.versions import game_of, versions_for
from lotcast.store.interface import StoreError

ENTRIES_PER_READ = 32

log = structlog.get_logger()


async def load(room: Room, stored: StoredRoom | None, registry: Registry) -> None:
    if stored is None or stored.record.status == "closed":
        raise no_such_room()
    if stored.seq != room.journal.seq:
        room.followers.disconnect()  # It moved on under another owner while it was unloaded here.
    await room.journal.continue_from(stored)
    room.record, room.restored = stored.record, stored.restored
    problem, record = room.features.load(stored.features, stored.record), stored.record
    output, record = (None, record) if record.ending else await _resume(room, stored, registry, problem)
    if record.ending is not None and record.ending.staked is None and record.code is not None:
        # Release 0.1.0 gave a staked match's code to its chronicle, whose claims and exports passed it on.
        code = new_id() if await _was_staked(room) else record.code
        record = replace(record, code=code, ending=replace(record.ending, staked=[]))
    if room.runner is not None and room.features.active:
        room.note_checkpoint(room.runner)
    room.features.tell("restored", room.context(record))
    received = Input("restore", None, room.now())
    if output is not None:
        await room.commit(received, output, record)
    elif record != room.record:
        await room.save(received, record)
    else:
        await room.save_features(received)
    room.loaded = True


async def _was_staked(room: Room) -> bool:
    """Whether a letter came before the game began."""
    for after in range(0, room.journal.seq, ENTRIES_PER_READ):
        for entry in await room.journal.store.entries(room.id, after, ENTRIES_PER_READ):
            if entry.seqs or entry.input.kind == "letter":
                return not entry.seqs
    return False


async def _resume(
    room: Room, stored: StoredRoom, registry: Registry, problem: Unavailable | None
) -> tuple[Output | None, RoomRecord]:
    record, output = stored.record, None
    try:
        kind = await game_of(record, registry).pin(record.edition, room.journal.store)
        versions = versions_for(record, registry, kind)
        if problem is not None:
            raise problem
        if stored.state is not None and stored.progress is not None:
            room.runner, output = Runner.resume(
                kind, setup_of(record), stored.state, stored.progress, upgraded=versions != record.plugins
            )
    except Unavailable as missing:
        log.warning("parked", room=room.id, reason=str(missing), exc_info=missing.__cause__)
        return None, replace(record, parked=str(missing))
    except StoreError:
        raise
    except Exception:
        log.exception("parked", room=room.id)
        return None, replace(record, parked="The installed plugins fail to load this game.")
    return output, replace(record, parked=None, plugins=versions, edition=kind.edition if room.runner else "")
