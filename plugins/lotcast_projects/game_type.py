"""The chronicle as a kind of room."""

import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from lotcast import Game, GameType, Table, Unavailable
from lotcast_projects import seats
from lotcast_projects.chronicle import Chronicle
from lotcast_projects.commands import COMMANDS, LETTERS
from lotcast_projects.fields import Name
from lotcast_projects.queries import QUERIES
from lotcast_projects.rulebook import Rulebook
from lotcast_projects.state import MAX_MEMBERS, VERSION, Settings, State
from lotcast_projects.typed import check_typed
from lotcast_projects.upgrade import upgrade_state
from lotcast_projects.view import View
from lotcast_protocol.errors import Code, Refused


class Options(msgspec.Struct, forbid_unknown_fields=True):
    """How a chronicle starts out. The HG changes these later with `configure`."""

    title: Name = State().title
    settings: Settings = msgspec.field(default_factory=Settings)

    def __post_init__(self) -> None:
        check_typed(self)


class Narration(msgspec.Struct):
    """An `entry` names its number in the ledger. A `notice` is kept nowhere else."""

    type: str
    text: str
    entry: int | None = None


class ChronicleType(GameType):
    """Starts and loads chronicles."""

    name = "chronicle"
    title = "Destiny and Projects"
    version = VERSION
    # One seat more than there can be members, so that someone can always return on a new session.
    min_seats = max_seats = MAX_MEMBERS + 1
    drop_in = reuses_seats = True
    expires = False
    commands = COMMANDS
    letters = LETTERS
    room_queries = QUERIES
    browser_view = Path(__file__).with_name("browser")

    def __init__(self, rulebook: Rulebook) -> None:
        self.bots = {}
        self._rulebook = rulebook

    def check_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        try:
            checked: dict[str, Any] = msgspec.to_builtins(msgspec.convert(options, Options))
        except msgspec.ValidationError as error:
            raise Refused(Code.ILLEGAL, f"Those options are wrong: {error}.") from None
        return checked

    def start(self, table: Table, options: Mapping[str, Any], entries: Sequence[Any]) -> Game:
        chosen = msgspec.convert(options, Options)
        state = State(title=chosen.title, settings=chosen.settings)
        chronicle = Chronicle(table, state, self._rulebook)
        context = chronicle.context(None)
        state.hg = seats.add_member(context, table.names[0], 0).id
        state.invitation_code, state.recovery_code = context.new_code(), context.new_code()
        return chronicle

    def load(self, table: Table, state: bytes, version: int) -> Game:
        if version > VERSION:
            raise Unavailable("A later release of Lotcast saved this chronicle.")
        if version < VERSION:
            loaded = msgspec.convert(upgrade_state(msgspec.json.decode(state)), State)
        else:
            loaded = msgspec.json.decode(zlib.decompress(state), type=State)
        return Chronicle(table, loaded, self._rulebook)

    def schemas(self) -> dict[str, Any]:
        described = {"view": View, "event": Narration, "options": Options}
        return {name: msgspec.json.schema(kind) for name, kind in described.items()}
