"""Checks an award against its rule, and takes it through the queue to the ledger."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from lotcast import Fault, Queue
from lotcast_projects.checks import find, require
from lotcast_projects.context import Change, CommandContext
from lotcast_projects.house import Award, AwardKind, HouseRule
from lotcast_projects.rulebook import UNSOLVED
from lotcast_projects.state import Character, Terms
from lotcast_protocol.errors import Refused

MAX_AWARDED = 100_000


def check(context: CommandContext, terms: Terms) -> AwardKind:
    """Refuse terms that break their rule. A trouble's terms gain its character."""
    kind = find(context.rulebook.kinds, terms.kind, "kind of award")
    if kind.scope == "project":
        require(terms.project, f"{kind.id} goes to a Project. Choose one.")
        require(not (terms.character or terms.trouble or terms.split), f"{kind.id} goes only to a Project.")
        context.earning_project(terms.project)
    else:
        require(terms.project is None, f"{kind.id} goes to a character, who then allocates it.")
        if kind.scope == "trouble":
            terms.character = context.trouble(terms.trouble).character
        else:
            require(terms.trouble is None, f"{kind.id} does not settle a trouble.")
        earner = context.character(terms.character)
        require(set(terms.mp) <= {earner.id}, f"{kind.id} gives MP only to {earner.name}.")
        terms.mp = terms.mp or {earner.id: kind.min_mp}
    allowed = f"{kind.min_mp} to {kind.max_mp} MP" if kind.max_mp else "no MP"
    for character, mp in terms.mp.items():
        name = context.character(character).name
        require(kind.min_mp <= mp <= kind.max_mp, f"{kind.id} gives {allowed}, so {name} cannot get {mp}.")
    return kind


def check_chosen(context: CommandContext, terms: Terms) -> AwardKind:
    """As `check`, for terms that a person has just chosen."""
    kind = check(context, terms)
    require(not kind.automatic, f"{kind.id} cannot be chosen: its rule grants it.")
    require(sum(terms.split.values()) <= kind.destiny, f"{kind.id} gives only {kind.destiny} Destiny.")
    for project in terms.split:
        context.earning_project(project)
    return kind


def allocate(context: CommandContext, character: Character, split: Mapping[str, int]) -> None:
    shares = [(context.earning_project(project), amount) for project, amount in split.items() if amount]
    total = sum(amount for _, amount in shares)
    require(total, "Allocate at least 1 Destiny.")
    require(total <= character.held, f"{character.name} holds only {max(character.held, 0)} Destiny.")
    changes: list[Change] = [(character, "held", -total)]
    changes += [(project, "destiny", amount) for project, amount in shares]
    context.record("allocation", "Personal Destiny", f"{character.name} allocates {total} Destiny.", changes)


@dataclass
class _Triggered:
    plugin: str
    rule: HouseRule
    event: Award
    referee: "AwardQueue"

    async def run(self) -> None:
        award = self.event
        before = (award.destiny, dict(award.mp), award.replaced)
        try:
            await self.rule.run(award, self.referee)
            amounts = [award.destiny, *award.mp.values()]
            if not all(type(each) is int and 0 <= each <= MAX_AWARDED for each in amounts):
                raise ValueError(f"Destiny and MP must be whole numbers from 0 to {MAX_AWARDED}.")
        except (Refused, Fault):
            raise
        except Exception as error:
            raise Fault(self.rule.id, self.rule.title, self.plugin) from error
        if before != (award.destiny, award.mp, award.replaced):
            award.changed_by.append(self.rule.title)

    def describe(self) -> dict[str, Any]:
        return {"rule": self.rule.id, "award": self.event.kind.id}


async def _as_listed(found: list[_Triggered]) -> list[_Triggered]:
    return found


class AwardQueue:
    """One input's awards. House rules see it as their `Referee`."""

    def __init__(self, context: CommandContext) -> None:
        self._context = context
        queue = self._queue = Queue[_Triggered](_as_listed)
        queue.replacing = {Award: [self._listener("instead")]}
        queue.interrupting = {Award: [self._listener("before")]}
        queue.following = {Award: [self._listener("after")]}

    @property
    def story(self) -> int:
        return self._context.state.story

    def owner(self, project: str) -> str:
        return self._context.project(project).owner

    async def grant(
        self, kind: str, why: str, *, project: str | None = None, character: str | None = None
    ) -> None:
        await self._happen(Terms(kind=kind, project=project, character=character, why=why), {})

    async def pay(self, terms: Terms, **origin: str | None) -> None:
        """`origin` is for the entry: its `replay`, `claimed_by` and `acting_for`."""
        await self._happen(terms, origin)
        await self._queue.drain()

    def _listener(self, when: str) -> Callable[[Award, list[_Triggered]], None]:
        switches = self._context.state.settings.house_rules

        def listen(award: Award, found: list[_Triggered]) -> None:
            for plugin, rule in self._context.rulebook.rules:
                if rule.when == when and switches.get(rule.id, rule.on_by_default):
                    found.append(_Triggered(plugin, rule, award, self))

        return listen

    async def _happen(self, terms: Terms, origin: dict[str, str | None]) -> None:
        kind = check(self._context, terms)
        if kind.questions:
            answered = terms.questions and all(each.answer.strip() for each in terms.questions)
            require(answered, "The player must first answer the HG's questions.")
        award = Award(kind, terms.project, terms.character, kind.destiny, dict(terms.mp), terms.why)
        lands = await self._queue.before([award])
        if not lands:
            award.destiny, award.mp = 0, {}
        self._write(award, terms, origin)
        await self._queue.after(lands)

    def _write(self, award: Award, terms: Terms, origin: dict[str, str | None]) -> None:
        context, kind, closed = self._context, award.kind, None
        changes: list[Change]
        if kind.scope == "project":
            project = context.earning_project(terms.project)
            changes, text = [(project, "destiny", award.destiny)], f"“{project.title}”: {kind.title}."
            if award.mp:
                text += f" With {_some([context.character(each).name for each in award.mp])}."
        else:
            earner = context.character(terms.character)
            changes, text = [(earner, "held", award.destiny)], f"{earner.name}: {kind.title}."
        if terms.trouble:
            trouble = context.trouble(terms.trouble)
            if kind is not UNSOLVED or trouble.goes_on is False:
                closed = context.state.troubles.pop(trouble.id)
            text += f" The trouble “{trouble.text}” {'closes' if closed else 'goes on'}."
        if award.changed_by:
            text += f" {'Replaced' if award.replaced else 'Changed'} by: {_some(award.changed_by)}."
        changes += [(context.character(each), "unplaced", mp) for each, mp in award.mp.items()]
        about = [terms.project, terms.character, *award.mp]
        details: dict[str, Any] = {"why": award.why, "questions": terms.questions, "closed_trouble": closed}
        context.record("award", kind.id, text, changes, about=about, **details | origin)
        if kind.scope != "project":
            self._allocate_at_once(earner, award.destiny, terms.split)

    def _allocate_at_once(self, earner: Character, earned: int, wanted: Mapping[str, int]) -> None:
        """The HG or a house rule may have changed the award, so the split is met as far as it can be."""
        context, split, left = self._context, {}, min(earned, max(earner.held, 0))
        for project, amount in wanted.items():
            if context.can_earn(context.project(project)):
                split[project] = min(amount, left)
                left -= split[project]
        own = next((each.id for each in context.state.projects.values() if each.owner == earner.id), None)
        if own and not context.state.settings.hold_destiny:
            split[own] = split.get(own, 0) + left
        if any(split.values()):
            allocate(context, earner, split)


def _some(names: list[str], most: int = 10) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
