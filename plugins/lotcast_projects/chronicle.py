"""The room: hands each input to its command, and each audience its view."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from hashlib import sha256
from typing import Any

import msgspec

from lotcast import Audience, Game, Table
from lotcast import Shelves as Documents
from lotcast_projects import seats, view
from lotcast_projects.archive import Archive, Place, needs_of
from lotcast_projects.checks import require
from lotcast_projects.commands.base import Command
from lotcast_projects.commands.stakes import Letter
from lotcast_projects.context import CommandContext
from lotcast_projects.queries import Query
from lotcast_projects.recount import Recount, catch_up
from lotcast_projects.rulebook import Rulebook
from lotcast_projects.state import State
from lotcast_protocol.errors import Code
from lotcast_protocol.patches import Op, diff


class Chronicle(Game):
    """One campaign's room, which takes commands and never prompts."""

    stepping = False

    def __init__(self, table: Table, state: State, rulebook: Rulebook) -> None:
        super().__init__(table)
        self.state = state
        self._rulebook = rulebook
        self._public_shown: Any = None
        self._private_shown: dict[Audience, Any] = {}
        self._newcomer: Audience | None = None

    def context(self, seat: int | None) -> CommandContext:
        return CommandContext(self.table, self.state, self._rulebook, seats.member_at(self.state, seat))

    def save(self) -> bytes:
        saved = msgspec.json.encode(self.state)
        # Limits are checked only on loading, and a state that broke one would park the room for good.
        msgspec.json.decode(saved, type=State)
        return zlib.compress(saved, level=1)

    def knows_code(self, code: str) -> bool:
        return seats.is_invitation(self.state, code) or seats.returning_member(self.state, code) is not None

    def seat_for(self, code: str) -> str | None:
        member = seats.returning_member(self.state, code)
        return member.name if member else None

    def changed_names(self) -> dict[int, str]:
        seated = {each.seat: each.name for each in self.state.members.values() if each.seat is not None}
        return dict.fromkeys(self.table.absent, "") | seated

    def changed_options(self) -> dict[str, Any]:
        return {"title": self.state.title}

    def admit(self, seat: int, entry: Any) -> None:
        seats.admit(self.context(None), seat, self.table.code)
        self._newcomer = (seat,)

    def forfeit(self, seat: int, reason: str) -> None:
        context = self.context(seat)
        require(not context.is_hg, "Hand the table over to another HG before you leave it.")
        seats.remove_member(context, context.me, f"{context.me.name} leaves the table.")

    def needs(self, seat: int | None, command: Command | Letter) -> Iterable[Place]:
        context = self.context(seat)
        receipt = _receipt_place(context, command)
        spans = [place for each in self._recounts() for place in needs_of(each)]
        return [*command.needs(context), *([receipt] if receipt else []), *spans]

    async def command(self, seat: int | None, command: Command | Letter) -> None:
        context = self.context(seat)
        if receipt := _receipt_place(context, command):
            content = msgspec.json.encode((type(command).__name__, command), order="sorted")
            digest = sha256(content).hexdigest()[:16]
            if earlier := context.archive.get(receipt, str):
                require(earlier == digest, "That was already submitted, with other details.", Code.LATE)
                return
            context.archive.write(receipt, digest)
        if isinstance(command, Command):
            context.require_right(command.right)
        for catching_up in self._recounts():
            if recount := catching_up():
                recount.store()
        await command.run(context)
        self.state = context.state

    async def query(self, audience: Audience, query: Query, documents: Documents) -> Any:
        context = self.context(_seat(audience))
        context.require_right(query.right)
        return msgspec.to_builtins(await query.answer(context, documents))

    def view(self, audience: Audience) -> Any:
        return {**self._public(), "you": self._private(audience)}

    def shown(self, audience: Audience) -> Any:
        # Nothing is held back between inputs, so the present view is the one last shown.
        return self.view(audience)

    def patches(self, audiences: Sequence[Audience]) -> list[list[Op]]:
        """The public part is built and compared once, however many seats there are."""
        public = self._public()
        common = diff(public if self._public_shown is None else self._public_shown, public)
        self._public_shown, patches = public, []
        for audience in audiences:
            private = self._private(audience)
            own = diff(self._private_shown.get(audience, private), private, "/you")
            self._private_shown[audience] = private
            whole: list[Op] = [{"op": "replace", "path": "", "value": {**public, "you": private}}]
            patches.append(whole if audience == self._newcomer else common + own)
        self._newcomer = None
        return patches

    def _recounts(self) -> list[Callable[[], Recount | None]]:
        states = [self.state, *([self.state.incoming.state] if self.state.incoming else [])]
        return [
            partial(catch_up, Archive(self.table, each.volume), each, each is self.state) for each in states
        ]

    def _public(self) -> Any:
        return msgspec.to_builtins(view.public(self.state, self._rulebook))

    def _private(self, audience: Audience) -> Any:
        return msgspec.to_builtins(view.private(self.state, seats.member_at(self.state, _seat(audience))))


def _seat(audience: Audience) -> int | None:
    return audience[0] if len(audience) == 1 else None


def _receipt_place(context: CommandContext, command: Command | Letter) -> Place | None:
    if isinstance(command, Command) and command.once:
        return context.archive.receipts, f"{context.me.id}/{command.once}"
    return None
