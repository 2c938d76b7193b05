"""Binds the room's seats to the chronicle's members."""

from secrets import compare_digest

from lotcast_projects.checks import require, require_room
from lotcast_projects.context import CommandContext
from lotcast_projects.state import MAX_MEMBERS, Member, State
from lotcast_protocol.errors import Code


def member_at(state: State, seat: int | None) -> Member | None:
    return next((each for each in state.members.values() if seat is not None and each.seat == seat), None)


def is_invitation(state: State, code: str | None) -> bool:
    return _matches(state.invitation_code, code)


def returning_member(state: State, code: str | None) -> Member | None:
    if _matches(state.recovery_code, code):
        return state.members[state.hg]
    return next((each for each in state.members.values() if _matches(each.seat_code, code)), None)


def add_member(context: CommandContext, name: str, seat: int | None) -> Member:
    require_room(context.state.members, MAX_MEMBERS, "people at a table")
    member = Member(id=context.new_id("m"), name=name, seat=seat, notebook=context.table.count("notebook"))
    context.state.members[member.id] = member
    context.actor = context.actor or member
    context.record("table", "Table", f"{name} joins the table.")
    return member


def remove_member(context: CommandContext, member: Member, text: str) -> None:
    context.record("table", "Table", text)
    del context.state.members[member.id]
    for character in context.state.characters.values():
        if character.player == member.id:
            character.player = None


def renew_invitations(context: CommandContext) -> None:
    """Replace the players' link and, in a private chronicle, the spectators' link and the spectators."""
    context.state.invitation_code = context.new_code()
    context.table.renew_code = True


def put_out(context: CommandContext, member: Member, reason: str) -> None:
    """Take the seat from a member's device. It knows the invitations, so they change too."""
    if member.seat is not None:
        context.table.dismiss(member.seat, reason)
        member.seat = None
        renew_invitations(context)


def withdraw_hgs_codes(context: CommandContext) -> None:
    """Whoever was the HG has seen these, and could use one to take somebody's place or bring someone in."""
    context.state.invitation_code, context.state.recovery_code = context.new_code(), context.new_code()
    for member in context.state.members.values():
        member.seat_code = None


def admit(context: CommandContext, seat: int, code: str | None) -> None:
    state = context.state
    member = context.actor = returning_member(state, code)
    if member is None:
        message = "That invitation is for watching. To play, ask the HG for the players' invitation."
        require(is_invitation(state, code), message, Code.FORBIDDEN)
        add_member(context, context.table.names[seat], seat)
        return
    put_out(context, member, "moved")
    member.seat, member.seat_code = seat, None
    if member.id == state.hg:
        withdraw_hgs_codes(context)
    else:
        # The HG made this code, and must not reach a former HG's notes with it.
        member.notebook = context.table.count("notebook")
    context.record("table", "Table", f"{member.name} takes their seat on a new device.")


def _matches(wanted: str | None, given: str | None) -> bool:
    return bool(wanted and given and compare_digest(wanted.encode(), given.encode()))
