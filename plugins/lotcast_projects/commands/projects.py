"""A Project's life: declared, advanced by Imperial Miracles, and closed."""

from typing import Any

from lotcast_projects.checks import require, require_room
from lotcast_projects.commands.base import Command, HGCommand
from lotcast_projects.context import Change, CommandContext
from lotcast_projects.fields import FullText, Id, Line, Name, Text
from lotcast_projects.state import ADVANCEMENT, MAX_OPEN_PROJECTS, Draft, Miracle, Project, Status
from lotcast_protocol.errors import Code, Refused


def _require_goal(title: str) -> None:
    require(title.lower().rstrip(". …").split() != ["how", "i"], "Finish the title: “How I” what?")


class DeclareProject(Command, kw_only=True):
    """Give a character a new Project."""

    character: Id
    title: Name

    async def run(self, context: CommandContext) -> None:
        owner = context.play_as(self.character)
        _require_goal(self.title)
        require_room(context.state.projects, MAX_OPEN_PROJECTS, "open Projects")
        project = Project(id=context.new_id("p"), title=self.title, owner=owner.id)
        context.state.projects[project.id] = project
        context.record(
            "project", "PROJ-1", f"{owner.name} declares “{self.title}”.", about=[project.id, owner.id]
        )


class EditProject(Command, kw_only=True):
    """The owner may retitle it. The HG may also rewrite its summary, or give it to another character."""

    project: Id
    title: Name | None = None
    owner: Id | None = None
    summary: Text | None = None

    async def run(self, context: CommandContext) -> None:
        project = context.open_project(self.project)
        context.play_as(project.owner)
        if self.title and self.title != project.title:
            _require_goal(self.title)
            context.record(
                "project", "PROJ-1", f"“{project.title}” is now “{self.title}”.", about=[project.id]
            )
            project.title = self.title
        if self.owner and self.owner != project.owner:
            require(context.is_hg, "Only the HG can give a Project to another character.", Code.FORBIDDEN)
            text = f"“{project.title}” passes to {context.character(self.owner).name}."
            context.record("project", "PROJ-1", text, about=[project.id, project.owner, self.owner])
            project.owner = self.owner
        if self.summary is not None and self.summary != project.summary:
            require(context.is_hg, "Only the HG can rewrite a summary.", Code.FORBIDDEN)
            text, project.summary = f"The summary of “{project.title}” is rewritten.", self.summary
            context.record(
                "summary", "PROJ-3", text, about=[project.id], why=self.summary, summary=self.summary
            )


def _require_advancement(context: CommandContext, project: Project) -> None:
    missing = ADVANCEMENT - project.unspoken
    require(
        project.waiting(context.state.settings), f"“{project.title}” needs {missing} more Destiny to advance."
    )


class DraftMiracle(Command, kw_only=True):
    """Put an Imperial Miracle to the HG. It replaces the Project's earlier draft."""

    project: Id
    wording: FullText
    summary: Line

    async def run(self, context: CommandContext) -> None:
        project = context.open_project(self.project)
        owner = context.play_as(project.owner)
        _require_advancement(context, project)
        project.draft = Draft(
            context.new_id("d"), Miracle(self.wording, self.summary), acting_for=context.acting_for
        )
        context.announce(f"{owner.name} drafts an Imperial Miracle for “{project.title}”.")


def _drafted(context: CommandContext, draft: str) -> tuple[Project, Draft]:
    """A draft is named by its own id, so that the HG never agrees words that have since been rewritten."""
    for project in context.state.projects.values():
        if project.draft and project.draft.id == draft:
            return project, project.draft
    raise Refused(Code.LATE, "That draft has been agreed, rewritten or withdrawn.")


class WithdrawMiracle(Command, kw_only=True):
    """Take a draft out of the inbox, as the Project's owner or the HG."""

    draft: Id

    async def run(self, context: CommandContext) -> None:
        project, _ = _drafted(context, self.draft)
        context.play_as(project.owner)
        project.draft = None
        context.announce(f"The Imperial Miracle for “{project.title}” is withdrawn.")


class ReturnMiracle(HGCommand, kw_only=True):
    """Ask the owner for another wording."""

    draft: Id
    reply: FullText

    async def run(self, context: CommandContext) -> None:
        project, draft = _drafted(context, self.draft)
        draft.reply = self.reply
        context.announce(f"The HG asks for another wording for “{project.title}”.")


class AgreeMiracle(HGCommand, kw_only=True):
    """Advance the Project, in the draft's words or in those settled on at the table."""

    draft: Id
    wording: FullText | None = None
    summary: Line | None = None

    async def run(self, context: CommandContext) -> None:
        project, draft = _drafted(context, self.draft)
        _require_advancement(context, project)
        miracle = Miracle(self.wording or draft.miracle.wording, self.summary or draft.miracle.summary)
        uses_all = not context.state.settings.carry_over
        used = project.unspoken if uses_all else ADVANCEMENT
        changes: list[Change] = [(project, "spoken", used), (project, "advancements", 1)]
        text = f"{context.character(project.owner).name} speaks an Imperial Miracle for “{project.title}”."
        details: dict[str, Any] = {"miracle": miracle, "uses_all": uses_all, "acting_for": draft.acting_for}
        context.record("miracle", "PROJ-3", text, changes, about=[project.owner], **details)
        project.summary, project.draft = miracle.summary, None


def _close(context: CommandContext, project: Project, status: Status, why: str) -> None:
    context.set_status(project, status)
    text = f"“{project.title}” is {status}."
    context.record("closing", "PROJ-4", text, about=[project.id, project.owner], why=why)


class CompleteProject(HGCommand, kw_only=True):
    """Close a Project whose goal has been reached in play."""

    project: Id
    why: Text = ""

    async def run(self, context: CommandContext) -> None:
        _close(context, context.open_project(self.project), "completed", self.why)


class AbandonProject(Command, kw_only=True):
    """Close a Project that its owner gives up."""

    project: Id
    why: Text = ""

    async def run(self, context: CommandContext) -> None:
        project = context.open_project(self.project)
        context.play_as(project.owner)
        _close(context, project, "abandoned", self.why)
