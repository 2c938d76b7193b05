"""Troubles, and the end of a Story that settles them."""

from lotcast_projects.awards import AwardQueue
from lotcast_projects.checks import require, require_room
from lotcast_projects.commands.base import Command, HGCommand
from lotcast_projects.context import Change, CommandContext
from lotcast_projects.fields import POOLS, Id, Line, Serial, Text
from lotcast_projects.rulebook import UNSOLVED
from lotcast_projects.state import STARTING_MP, Character, Renewal, Settings, Terms, Trouble
from lotcast_protocol.errors import Code

MAX_TROUBLES_EACH = 10


class RaiseTrouble(Command, kw_only=True):
    """Say what weighs on a character."""

    character: Id
    text: Line

    async def run(self, context: CommandContext) -> None:
        character, state = context.play_as(self.character), context.state
        own = [each for each in state.troubles.values() if each.character == character.id]
        require_room(own, MAX_TROUBLES_EACH, "open troubles a character")
        trouble = Trouble(id=context.new_id("t"), character=character.id, text=self.text, since=state.story)
        state.troubles[trouble.id] = trouble
        context.record(
            "trouble", "SELF-2", f"{character.name} is troubled: “{self.text}”", about=[character.id]
        )


class MarkStruggle(HGCommand, kw_only=True):
    """Mark a trouble as struggled with in this Story, so that SELF-4 pays for it."""

    trouble: Id
    struggled: bool = True

    async def run(self, context: CommandContext) -> None:
        trouble = context.trouble(self.trouble)
        if trouble.struggled != self.struggled:
            trouble.struggled, name = self.struggled, context.character(trouble.character).name
            text = f"{name} has {'' if self.struggled else 'not, after all, '}struggled with “{trouble.text}”"
            context.record("trouble", "SELF-7", text, about=[trouble.character])


class ChooseTrouble(Command, kw_only=True):
    """Say whether a trouble goes on into the next Story, should SELF-4 pay for it in this one."""

    trouble: Id
    goes_on: bool

    async def run(self, context: CommandContext) -> None:
        trouble = context.trouble(self.trouble)
        context.play_as(trouble.character)
        trouble.goes_on, trouble.chosen_for = self.goes_on, context.acting_for


class WindDown(HGCommand, kw_only=True):
    """Show everyone what the Story's end will do and ask for their choices, or go back to play."""

    ending: bool = True

    async def run(self, context: CommandContext) -> None:
        context.state.ending = self.ending
        context.announce(f"Story {context.state.story} {'is ending' if self.ending else 'goes on'}.")


def pays(trouble: Trouble, character: Character, settings: Settings) -> bool:
    return trouble.struggled or not (settings.struggle_needed or character.retired)


def refills(character: Character, settings: Settings) -> list[Change]:
    gaps = ((pool, STARTING_MP - getattr(character, pool)) for pool in POOLS if not character.retired)
    return [
        (character, pool, gap)
        for pool, gap in gaps
        if (gap > 0 and settings.refill) or (gap < 0 and not settings.keep_surplus)
    ]


class EndStory(HGCommand, kw_only=True):
    """It waits for no player: a trouble with no choice goes on, and unplaced MP stay to be placed."""

    story: Serial
    """The Story to end, so that a repeat cannot end the next."""
    why: Text = ""

    async def run(self, context: CommandContext) -> None:
        state = context.state
        require(self.story == state.story, f"This is Story {state.story}.", Code.LATE)
        undecided = any(each.terms.trouble for each in state.claims.values())
        require(not undecided, "First decide the claims about troubles, or one could be paid twice.")
        awards = AwardQueue(context)
        for trouble in list(state.troubles.values()):
            if pays(trouble, context.character(trouble.character), state.settings):
                await awards.pay(Terms(kind=UNSOLVED.id, trouble=trouble.id), acting_for=trouble.chosen_for)
            if trouble.id in state.troubles:
                trouble.struggled, trouble.goes_on, trouble.chosen_for = False, None, None
        renewal = Renewal.of(state)
        for character in state.characters.values():
            if changes := refills(character, state.settings):
                context.record(
                    "refill", "STORY-1", f"{character.name}'s pools are renewed.", changes, renewal=renewal
                )
        context.record("story", "STORY-1", f"Story {state.story} ends.", why=self.why, renewal=renewal)
        state.story, state.ending = state.story + 1, False
