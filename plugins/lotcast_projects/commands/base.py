"""What every command has."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from lotcast_projects.archive import Place
from lotcast_projects.context import CommandContext

Once = Annotated[str, Meta(pattern=r"^[!-~]{1,64}$(?!\n)")]


class Command(Struct, kw_only=True, forbid_unknown_fields=True):
    once: Once | None = None
    """Chosen by the sender. The same command with the same `once` is acknowledged and not done again."""

    hg_only: ClassVar[bool] = False

    def needs(self, context: CommandContext) -> Iterable[Place]:
        """The shelved records that `run` will need."""
        return ()

    async def run(self, context: CommandContext) -> None:
        raise NotImplementedError


class HGCommand(Command, kw_only=True):
    hg_only: ClassVar[bool] = True
