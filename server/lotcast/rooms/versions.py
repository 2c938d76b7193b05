"""Which plugins a room depends on, and whether they are here."""

from lotcast.engine.game import GameType, Unavailable
from lotcast.plugins.registry import Registry
from lotcast.records import RoomRecord


def game_of(record: RoomRecord, registry: Registry) -> GameType:
    """The room's game, or `Unavailable` if it or any plugin that the room has used is missing.

    Players read the message, so why a plugin was left out is only in the log.
    """
    game = registry.games.get(record.game)
    for name in record.plugins:
        # One that has an error and still provides something has lost only a part, such as a ready deck.
        if (info := registry.plugins.get(name)) and info.error and not info.provides:
            raise Unavailable(f"The plugin {name!r} is not loaded.")
    if game is None:
        raise Unavailable(f"The game {record.game!r} is not installed.")
    for name in record.plugins:
        if name not in registry.plugins:
            raise Unavailable(f"The plugin {name!r} is not installed.")
    return game


def versions_for(record: RoomRecord, registry: Registry, kind: GameType | None = None) -> dict[str, str]:
    """The installed version of each plugin that the room depends on."""
    kind = kind or registry.games[record.game]
    used = kind.plugins_used([each.entry for each in record.members])
    needed = {f"game {record.game}", *(f"feature {name}" for name in record.table)}
    return {
        name: info.version + kind.revisions.get(name, "")
        for name, info in registry.plugins.items()
        if name in used or name in record.plugins or needed.intersection(info.provides)
    }
