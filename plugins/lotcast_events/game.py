"""The kind of room that holds a tournament. Its game is only what the lobby lists: features do the rest."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from lotcast import Audience, Game, GameType, Plugins, Table
from lotcast.features import RoomContext
from lotcast_events.settings import Settings
from lotcast_events.tournament import GAME, Tournament
from lotcast_events.wording import Wording
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.text import checked_line, unfit
from lotcast_protocol.updates import Result


class Relist(msgspec.Struct):
    """New options for the room's record. With an `ending`, the room finishes."""

    options: dict[str, Any]
    ending: str | None = None


class Listing(Game):
    """The organiser holds its one seat."""

    stepping = False

    def __init__(self, table: Table, options: dict[str, Any]) -> None:
        super().__init__(table)
        self.options = options

    def save(self) -> bytes:
        return msgspec.json.encode(self.options)

    def view(self, audience: Audience) -> Any:
        return dict(self.options)

    async def command(self, seat: int | None, command: Relist) -> None:
        self.options = command.options
        if command.ending:
            self.table.finish(Result([], command.ending))

    def changed_options(self) -> Mapping[str, Any]:
        return self.options

    def forfeit(self, seat: int, reason: str) -> None:
        raise Refused(Code.ILLEGAL, "An organiser cannot leave their event. Cancel it instead.")


class TournamentType(GameType):
    """Its options are a tournament's `Settings`."""

    name = GAME
    title = "Tournament"
    min_seats = max_seats = 1
    drop_in = True
    expires = False
    browser_view = Path(__file__).with_name("browser")

    def __init__(self, plugins: Plugins) -> None:
        self.plugins = plugins
        self.letters, self.bots = {"relist": Relist}, {}
        self.wordings: dict[str, Wording] = {}
        """What plugins supply, by game."""
        for plugin, (game, functions) in plugins.collect("events_game_wordings"):
            try:
                self.wordings[game] = Wording(**functions)
            except TypeError as error:
                plugins.reject(plugin, f"What its events_game_wordings hook gave is unfit: {error}")

    def check_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        try:
            settings = msgspec.convert(options, Settings)
        except msgspec.ValidationError as error:
            raise Refused(Code.MALFORMED, f"The event's settings are wrong: {error}.") from None
        registry = self.plugins.registry
        game = registry.game(settings.game)
        if game.drop_in or not game.min_seats <= 2 <= game.max_seats:
            raise Refused(
                Code.ILLEGAL, f"A tournament needs a game for two players, which {game.title} is not."
            )
        if not registry.suits("clock", game.name):
            raise Refused(Code.UNSUPPORTED, "A tournament needs the tables plugin, for its clocks.")
        if problem := unfit(settings.about, keep="\n"):
            raise Refused(Code.ILLEGAL, f"The description {problem}.")
        title, own = checked_line(settings.title, "The title"), game.check_options(settings.options)
        return msgspec.structs.asdict(replace(settings, title=title, options=own))

    def start(self, table: Table, options: Mapping[str, Any], entries: Sequence[Any]) -> Listing:
        return Listing(table, dict(options))

    def load(self, table: Table, state: bytes, version: int) -> Listing:
        return Listing(table, msgspec.json.decode(state))

    def schemas(self) -> dict[str, Any]:
        return {"options": msgspec.json.schema(Settings)}


def game_played(room: RoomContext) -> GameType:
    """The game at a tournament's tables."""
    assert isinstance(room.game, TournamentType)
    return room.game.plugins.registry.game(Tournament.of(room).settings.game)


async def relist(room: RoomContext) -> None:
    """Have the lobby's lists show the tournament as it now is. It is stored at once, with all fields."""
    event = Tournament.of(room)
    winner = event.entrants[event.places[0]].name if event.phase == "finished" else None
    progress = {"phase": event.phase, "players": len(event.entrants), "winner": winner}
    options = msgspec.structs.asdict(event.settings) | {"progress": progress}
    await room.command("relist", {"options": options, "ending": event.phase if event.ended else None})
