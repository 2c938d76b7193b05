"""What the Watch page may list, and what it says of any match."""

from collections.abc import Mapping

from msgspec import Struct

from lotcast import GameType
from lotcast.features import RoomRecord
from lotcast_protocol.messages import RoomInfo


class Contender(Struct):
    """A seat, as a spectator knows it."""

    name: str
    team: str
    bot: bool


def is_for_all(info: RoomInfo, games: Mapping[str, GameType]) -> bool:
    """Whether it is a match, of a game that is installed, which anyone may watch."""
    game = games.get(info.game)
    return not (game is None or game.drop_in or info.private or info.table.get("spectators") is False)


def contenders(record: RoomRecord, game: GameType) -> list[Contender]:
    """Of an entry's summary only the `team` is public, and only once the game has begun."""
    return [
        Contender(each.name, game.summary(each.entry).get("team", ""), each.bot is not None)
        for each in record.members
    ]
