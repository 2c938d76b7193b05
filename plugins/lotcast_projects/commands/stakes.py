"""Matches played for a Project. The server tells the chronicle how they end, by letter."""

from collections.abc import Iterable
from textwrap import shorten

from msgspec import Struct

from lotcast import Fault
from lotcast_projects.archive import Place
from lotcast_projects.awards import AwardQueue
from lotcast_projects.checks import find, require, require_room
from lotcast_projects.commands.base import Command, HGCommand
from lotcast_projects.context import CommandContext
from lotcast_projects.fields import Id, RoomId
from lotcast_projects.state import Claim, Stake, Terms
from lotcast_protocol.errors import Refused
from lotcast_protocol.updates import Result

MAX_STAKES_EACH = 10
UNPLAYED = {
    "awarded": "a judge's ruling",
    "dropped": "a concession",
    "conceded": "a concession",
    "time": "a time-out",
}
"""The server's reasons for a forfeit."""


class PlaceStake(Command, kw_only=True):
    """Stake a match in which the sender has a seat. It stands once its status in the view is `placed`."""

    match: RoomId
    character: Id
    project: Id

    async def run(self, context: CommandContext) -> None:
        state, me = context.state, context.me
        require(state.settings.matches != "off", "This table does not play matches for Projects.")
        character, project = context.play_as(self.character), context.open_project(self.project)
        for void in [
            each for each in state.stakes.values() if each.status == "void" and each.member == me.id
        ]:
            del state.stakes[void.id]
        mine = [each for each in state.stakes.values() if each.member == me.id]
        require(all(each.match != self.match for each in mine), "You have already staked that match.")
        require_room(mine, MAX_STAKES_EACH, "open stakes each")
        stake_id = context.new_id("s")
        state.stakes[stake_id] = Stake(
            id=stake_id, match=self.match, member=me.id, character=character.id, project=project.id
        )
        assert me.seat is not None
        context.table.observe(self.match, me.seat, stake_id)


class DropStake(HGCommand, kw_only=True):
    """Only the HG may, or a player could take a stake back on seeing the match go badly."""

    stake: Id

    async def run(self, context: CommandContext) -> None:
        stake = find(context.state.stakes, self.stake, "stake")
        del context.state.stakes[stake.id]
        if stake.status == "placed":
            _record(context, stake, "The HG drops {}'s stake.")


def _record(context: CommandContext, stake: Stake, text: str, why: str = "") -> None:
    name = context.character(stake.character).name
    context.record("stake", "LINK-1", text.format(name), about=[stake.project, stake.character], why=why)


class Letter(Struct, kw_only=True):
    """Unknown fields are ignored, and so are the letters of a stake that was dropped."""

    reference: str

    def needs(self, context: CommandContext) -> Iterable[Place]:
        stake = context.state.stakes.get(self.reference)
        return context.closed_places([stake.project]) if stake else ()

    async def run(self, context: CommandContext) -> None:
        stake = context.state.stakes.get(self.reference)
        if stake is not None and stake.status != "void":
            await self.concern(context, stake)

    async def concern(self, context: CommandContext, stake: Stake) -> None:
        raise NotImplementedError


class Observing(Letter, kw_only=True):
    """The match has accepted the stake."""

    async def concern(self, context: CommandContext, stake: Stake) -> None:
        stake.status = "placed"
        _record(context, stake, "{} stakes a match.", f"For “{context.project(stake.project).title}”.")


class Unobserved(Letter, kw_only=True):
    """The match has refused the stake, or will have no result for it."""

    reason: str

    async def concern(self, context: CommandContext, stake: Stake) -> None:
        if stake.status == "placed":
            _record(context, stake, "{}'s stake lapses.", self.reason)
        stake.status, stake.problem = "void", self.reason


class Contestant(Struct):
    """A player of the staked match."""

    name: str
    bot: bool = False


class Observed(Letter, kw_only=True):
    """The match has ended. The staking player had `seat`."""

    title: str
    seat: int
    private: bool = True
    players: list[Contestant]
    result: Result
    absent: dict[int | str, str] = {}

    async def concern(self, context: CommandContext, stake: Stake) -> None:
        # The stake goes in the commit that makes its award, so no retry can find it again.
        del context.state.stakes[stake.id]
        if not self.result.winners:
            _record(context, stake, "{}'s stake lapses.", "The match ended with no result.")
            return
        league = context.state.settings.matches == "league"
        won = self.seat in self.result.winners
        kind = "AWARD-3" if won else "AWARD-4" if league else "AWARD-2"
        kind = "AWARD-4" if self.result.trivial else kind
        mp = {stake.character: context.rulebook.kinds[kind].min_mp}
        doubts = self._doubts()
        others = ", ".join(each.name for at, each in enumerate(self.players) if at != self.seat)
        why = f"{'Won' if won else 'Lost'} at {self.title}"
        # Whoever else sat at a private table has not agreed to be named here.
        why += f" against {others}" if others and not self.private else ""
        why += f" ({', '.join(doubts)})." if doubts else "."
        terms, player = Terms(kind=kind, project=stake.project, mp=mp, why=why), self.players[self.seat].name
        if league and not doubts:
            try:
                with context.tentatively():
                    await AwardQueue(context).pay(terms, replay=stake.match, claimed_by=player)
                return
            except (Refused, Fault) as problem:
                # Refusing the letter would lose the result, so the HG decides.
                terms.why += " It could not be confirmed: " + shorten(str(problem), 300)
        claim = Claim(
            id=context.new_id("k"), terms=terms, at=context.table.now, by=player, replay=stake.match
        )
        context.state.claims[claim.id] = claim
        context.announce(f"{player}'s match has ended, and its award waits for the HG.")

    def _doubts(self) -> list[str]:
        reasons = {self.result.reason, *self.absent.values()}
        doubts = [said for reason, said in UNPLAYED.items() if reason in reasons]
        if self.result.trivial:
            doubts.append("hardly played")
        if any(each.bot for each in self.players):
            doubts.append("with a bot")
        return doubts
