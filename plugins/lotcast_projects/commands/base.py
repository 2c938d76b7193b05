"""What every command has."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from lotcast_projects.archive import Place
from lotcast_projects.context import CommandContext
from lotcast_projects.roles import Right
from lotcast_projects.typed import check_typed

Once = Annotated[str, Meta(pattern=r"^[!-~]{1,64}$(?!\n)")]


class Command(Struct, kw_only=True, forbid_unknown_fields=True):
    """Something that a seat sends to change the chronicle."""

    once: Once | None = None
    """Chosen by the sender. The same command with the same `once` is acknowledged and not done again."""

    right: ClassVar[Right] = Right.PLAY

    def __post_init__(self) -> None:
        check_typed(self)

    def needs(self, context: CommandContext) -> Iterable[Place]:
        """The documents that `run` will read. It is asked until all that it names are loaded."""
        return ()

    async def run(self, context: CommandContext) -> None:
        raise NotImplementedError


class HGCommand(Command, kw_only=True):
    """A command by which the HG runs the table."""

    right = Right.RUN
