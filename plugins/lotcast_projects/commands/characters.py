"""Characters, their miracle points and the Destiny that they hold."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from lotcast_projects.archive import Place
from lotcast_projects.awards import allocate
from lotcast_projects.checks import find, require, require_room
from lotcast_projects.commands.base import Command
from lotcast_projects.context import Change, CommandContext
from lotcast_projects.fields import POOLS, Count, Id, Name, Pool, Positive, Text
from lotcast_projects.state import MAX_CHARACTERS, STARTING_MP, Character
from lotcast_protocol.errors import Code


def _assign(context: CommandContext, character: Character, player: str | None) -> None:
    context.require_self_or_hg(player, "Only the HG can give a character to someone else.")
    character.player = None if player is None else find(context.state.members, player, "player").id


class AddCharacter(Command, kw_only=True):
    """`player` is the sender unless the HG names another."""

    name: Name
    player: Id | None = None

    async def run(self, context: CommandContext) -> None:
        require_room(context.state.characters, MAX_CHARACTERS, "characters")
        character = Character(id=context.new_id("c"), name=self.name)
        _assign(context, character, self.player or context.me.id)
        context.state.characters[character.id] = character
        context.state.incoming = None  # An import that was refused or broken off can no longer finish.
        context.play_as(character.id)
        pools: list[Change] = [(character, pool, STARTING_MP) for pool in POOLS]
        context.record("character", "MP-1", f"{self.name} enters the chronicle.", pools)


class EditCharacter(Command, kw_only=True):
    """Rename or retire a character. The HG may also give it to another player."""

    character: Id
    name: Name | None = None
    retired: bool | None = None
    player: Id | UnsetType | None = UNSET

    async def run(self, context: CommandContext) -> None:
        character, told = context.play_as(self.character), []
        if self.name and self.name != character.name:
            told.append(f"{character.name} is now called {self.name}.")
            character.name = self.name
        if self.retired is not None and self.retired != character.retired:
            told.append(f"{character.name} {'retires' if self.retired else 'returns'}.")
            character.retired = self.retired
        if self.player is not UNSET and self.player != character.player:
            _assign(context, character, self.player)
            player = context.state.members[self.player].name if self.player else "the HG"
            told.append(f"{character.name} is now played by {player}.")
        if told:
            context.record("character", "Table", " ".join(told), about=[character.id])


def _keeper_of_mp(context: CommandContext, character: str) -> Character:
    allowed = context.is_hg or context.state.settings.players_keep_mp
    require(allowed, "At this table the HG places and spends MP.", Code.FORBIDDEN)
    return context.play_as(character)


class PlaceMp(Command, kw_only=True):
    """Move awarded MP into pools."""

    character: Id
    pools: dict[Pool, Count]

    async def run(self, context: CommandContext) -> None:
        character, total = _keeper_of_mp(context, self.character), sum(self.pools.values())
        require(total, "Place at least 1 MP.")
        require(total <= character.unplaced, f"{character.name} has only {character.unplaced} MP to place.")
        changes: list[Change] = [(character, "unplaced", -total)]
        changes += [(character, pool, amount) for pool, amount in self.pools.items()]
        context.record("placement", "MP-2", f"{character.name} places {total} MP.", changes)


class SpendMp(Command, kw_only=True):
    """Spend MP from one pool."""

    character: Id
    pool: Pool
    amount: Positive
    why: Text = ""

    async def run(self, context: CommandContext) -> None:
        character, pool = _keeper_of_mp(context, self.character), self.pool.title()
        left = getattr(character, self.pool)
        require(self.amount <= left, f"{character.name} has only {left} {pool} MP.")
        text = f"{character.name} spends {self.amount} {pool} MP."
        context.record("spending", "MP-2", text, [(character, self.pool, -self.amount)], why=self.why)


class Allocate(Command, kw_only=True):
    """Split held Destiny across Projects, anyone's included."""

    character: Id
    split: Annotated[dict[Id, Count], Meta(max_length=100)]

    def needs(self, context: CommandContext) -> Iterable[Place]:
        return context.closed_places(self.split)

    async def run(self, context: CommandContext) -> None:
        allocate(context, context.play_as(self.character), self.split)
