"""Awards that the HG gives, and claims that the HG decides."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, field, structs

from lotcast_projects.archive import Place
from lotcast_projects.awards import AwardQueue, check_chosen
from lotcast_projects.checks import require, require_room
from lotcast_projects.commands.base import Command, HGCommand, Once
from lotcast_projects.context import CommandContext
from lotcast_projects.fields import Count, Id, Line, Name, Text
from lotcast_projects.roles import Right
from lotcast_projects.state import MAX_QUESTIONS, Claim, Question, Terms
from lotcast_protocol.errors import Code

MAX_CLAIMS_EACH = 10


class _WithTerms(Command, kw_only=True):
    once: Once
    kind: Name
    project: Id | None = None
    character: Id | None = None
    trouble: Id | None = None
    mp: dict[Id, Count] = field(default_factory=dict)
    why: Text = ""
    split: Annotated[dict[Id, Count], Meta(max_length=100)] = field(default_factory=dict)

    def terms(self) -> Terms:
        return Terms(**{name: getattr(self, name) for name in Terms.__struct_fields__ if hasattr(self, name)})

    def needs(self, context: CommandContext) -> Iterable[Place]:
        return context.closed_places([self.project, *self.split])


def _require_unclaimed(context: CommandContext, trouble: str | None) -> None:
    claimed = trouble and any(each.terms.trouble == trouble for each in context.state.claims.values())
    require(not claimed, "That trouble already has a claim waiting for the HG.")


class GiveAward(_WithTerms, kw_only=True):
    """`mp` names who took part, each with their MP. The rule fixes the Destiny."""

    right = Right.RUN
    questions: Annotated[list[Question], Meta(max_length=MAX_QUESTIONS)] = field(default_factory=list)

    async def run(self, context: CommandContext) -> None:
        terms = self.terms()
        check_chosen(context, terms)
        _require_unclaimed(context, terms.trouble)
        if terms.character:
            context.play_as(terms.character)
        await AwardQueue(context).pay(terms)


class RaiseClaim(_WithTerms, kw_only=True):
    """Ask the HG for an award. Its MP are only a suggestion."""

    async def run(self, context: CommandContext) -> None:
        terms, state = self.terms(), context.state
        kind = check_chosen(context, terms)
        if kind.scope != "project":
            context.play_as(terms.character)
        elif not context.is_hg:
            involved = [*terms.mp, context.project(terms.project).owner]
            own = any(context.character(each).player == context.me.id for each in involved)
            require(own, "One of your characters must own that Project or have taken part.", Code.FORBIDDEN)
        _require_unclaimed(context, terms.trouble)
        mine = [each for each in state.claims.values() if each.member == context.me.id]
        require_room(mine, MAX_CLAIMS_EACH, "waiting claims each")
        claim = Claim(
            id=context.new_id("k"),
            terms=terms,
            at=context.table.now,
            by=context.me.name,
            member=context.me.id,
        )
        claim.acting_for = context.acting_for
        state.claims[claim.id] = claim
        context.announce(f"{claim.by} claims: {kind.title}.")


def _claim(context: CommandContext, claim: str) -> Claim:
    require(claim in context.state.claims, "That claim is no longer waiting.", Code.LATE)
    return context.state.claims[claim]


class AskQuestions(HGCommand, kw_only=True):
    """Set a claim's questions. One that was asked before keeps its answer."""

    claim: Id
    questions: Annotated[list[Line], Meta(min_length=1, max_length=MAX_QUESTIONS)]

    async def run(self, context: CommandContext) -> None:
        terms = _claim(context, self.claim).terms
        require(terms.character, "Questions are for a character's own claims.")
        answers = {each.question: each.answer for each in terms.questions}
        terms.questions = [Question(each, answers.get(each, "")) for each in dict.fromkeys(self.questions)]
        context.announce(f"The HG has questions for {context.character(terms.character).name}.")


class AnswerQuestions(Command, kw_only=True):
    """`answers` is keyed by question, so that none lands on a question that the HG has since changed."""

    claim: Id
    answers: dict[Line, Text]

    async def run(self, context: CommandContext) -> None:
        terms = _claim(context, self.claim).terms
        character = context.play_as(terms.character)
        asked = {each.question: each for each in terms.questions}
        for question, answer in self.answers.items():
            require(question in asked, f"The HG is not asking “{question}”.", Code.LATE)
            asked[question].answer = answer
        context.announce(f"{character.name} answers the HG's questions.")


class ApproveClaim(HGCommand, kw_only=True):
    """Pay a claim. Any other field amends it first."""

    claim: Id
    kind: Name | None = None
    project: Id | None = None
    mp: dict[Id, Count] | None = None
    why: Text | None = None

    def needs(self, context: CommandContext) -> Iterable[Place]:
        claim = context.state.claims.get(self.claim)
        return (
            context.closed_places([self.project or claim.terms.project, *claim.terms.split]) if claim else ()
        )

    async def run(self, context: CommandContext) -> None:
        claim = _claim(context, self.claim)
        del context.state.claims[claim.id]
        amended = {"kind": self.kind, "project": self.project, "mp": self.mp, "why": self.why}
        terms = structs.replace(
            claim.terms, **{name: new for name, new in amended.items() if new is not None}
        )
        check_chosen(context, structs.replace(terms, split={}))
        context.acting_for = claim.acting_for
        await AwardQueue(context).pay(terms, replay=claim.replay, claimed_by=claim.by)


class DeclineClaim(HGCommand, kw_only=True):
    """Turn a claim down. The ledger keeps it, with the reason."""

    claim: Id
    why: Text = ""

    async def run(self, context: CommandContext) -> None:
        claim = _claim(context, self.claim)
        terms = context.state.claims.pop(claim.id).terms
        text = f"The HG declines {claim.by}'s claim" + (f": “{terms.why}”" if terms.why else ".")
        details: dict[str, Any] = {"why": self.why, "questions": terms.questions, "replay": claim.replay}
        context.record("declined", terms.kind, text, [], about=[terms.project, terms.character], **details)


class WithdrawClaim(Command, kw_only=True):
    """Take back a claim of one's own."""

    claim: Id

    async def run(self, context: CommandContext) -> None:
        claim = _claim(context, self.claim)
        require(claim.member == context.me.id, "That is not your claim.", Code.FORBIDDEN)
        del context.state.claims[claim.id]
        context.announce(f"{claim.by} withdraws a claim.")
