"""Who is at the table, and the codes that let people in."""

from msgspec import UNSET, UnsetType

from lotcast_projects.checks import find, require
from lotcast_projects.commands.base import Command
from lotcast_projects.context import CommandContext
from lotcast_projects.fields import Id, Name
from lotcast_projects.roles import Right
from lotcast_projects.seats import add_member, put_out, remove_member, renew_invitations, withdraw_hgs_codes
from lotcast_projects.state import Member


def _player(context: CommandContext, member: str) -> Member:
    require(member != context.state.hg, "That is the HG.")
    return find(context.state.members, member, "player")


class _Inviting(Command, kw_only=True):
    right = Right.INVITE


class AddPlayer(_Inviting, kw_only=True):
    """Add a player who has no device. The HG acts for them."""

    name: Name

    async def run(self, context: CommandContext) -> None:
        add_member(context, self.name, None)


class RenamePlayer(Command, kw_only=True):
    """Change the sender's name at this table. The HG may change anyone's."""

    name: Name
    member: Id | UnsetType = UNSET

    async def run(self, context: CommandContext) -> None:
        member = context.me if self.member is UNSET else find(context.state.members, self.member, "player")
        context.require_self_or_hg(member.id, "Only the HG can rename someone else.")
        context.record("table", "Table", f"{member.name} is now called {self.name}.")
        member.name = self.name


class RemovePlayer(_Inviting, kw_only=True):
    """Their characters pass to the HG, and the invitations change so that they cannot walk back in."""

    member: Id

    async def run(self, context: CommandContext) -> None:
        member = _player(context, self.member)
        remove_member(context, member, f"{member.name} is removed from the table.")
        put_out(context, member, "removed")


class HandOver(_Inviting, kw_only=True):
    """Make a player the HG. Private notes stay with whoever wrote them."""

    member: Id

    async def run(self, context: CommandContext) -> None:
        successor = _player(context, self.member)
        require(successor.seat is not None, f"{successor.name} has no seat, so could not run the table.")
        context.record("table", "Table", f"{successor.name} is now the HG.")
        context.state.hg = successor.id
        withdraw_hgs_codes(context)


class OfferSeat(_Inviting, kw_only=True):
    """Make a code with which one new session becomes this player. It replaces any earlier one."""

    member: Id
    lost: bool = False
    """Their present device is put out now, and not only when the code is used."""

    async def run(self, context: CommandContext) -> None:
        member = _player(context, self.member)
        if self.lost and member.seat is not None:
            context.record("table", "Table", f"{member.name}'s lost device is put out.")
            put_out(context, member, "moved")
        member.seat_code = context.new_code()


class RenewInvitations(_Inviting, kw_only=True):
    """Replace the players' and the spectators' invitations."""

    async def run(self, context: CommandContext) -> None:
        renew_invitations(context)


class SetListed(_Inviting, kw_only=True):
    """Show the chronicle in the lobby for anyone to watch, or make it private and put its spectators out."""

    listed: bool

    async def run(self, context: CommandContext) -> None:
        context.table.listed = self.listed
        context.announce(f"The chronicle is {'listed in the lobby' if self.listed else 'private'}.")


class RenewRecoveryCode(_Inviting, kw_only=True):
    """Replace the code with which a new session becomes the HG."""

    async def run(self, context: CommandContext) -> None:
        context.state.recovery_code = context.new_code()
