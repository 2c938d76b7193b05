"""Works out what taking an entry back changes, given all that has happened since."""

from lotcast_projects.context import Change, CommandContext, require
from lotcast_projects.fields import POOLS
from lotcast_projects.state import Account, Character, Entry, Posting, Project

FINAL = frozenset({"reversal", "character"})
"""A reversal is put right by a new entry, and a character who entered by mistake is retired."""

Undoing = tuple[list[Change], list[str]]
"""The changes, and sentences on where they are not simply the entry's opposite."""


def can_reverse(entry: Entry) -> bool:
    has_effect = entry.postings or entry.closed_trouble or entry.kind == "closing"
    return bool(has_effect) and entry.kind not in FINAL and not entry.reversed_by


def undo(context: CommandContext, entry: Entry) -> Undoing:
    """It also restores what the entry did beside its postings."""
    if entry.kind == "closing":
        return [], [_reopen(context, context.project(entry.about[0]))]
    if entry.kind == "allocation":
        return _return_allocation(context, entry)
    if entry.kind == "placement":
        return _return_placement(context, entry)
    changes: list[Change] = []
    remarks: list[str] = []
    for posting in entry.postings:
        more, said = _take_back(context, posting)
        changes, remarks = changes + more, remarks + said
    if entry.miracle is not None:
        project = context.project(entry.postings[0].subject)
        if project.summary == entry.miracle.summary:
            project.summary = entry.earlier_summary or ""
    if (trouble := entry.closed_trouble) is not None:
        trouble.goes_on, trouble.struggled = None, trouble.struggled and entry.story == context.state.story
        context.state.troubles[trouble.id] = trouble
        remarks.append(f"The trouble “{trouble.text}” is open again.")
    return changes, remarks + _spoken_already(changes)


def _reopen(context: CommandContext, project: Project) -> str:
    require(project.status != "open", f"“{project.title}” is open.")
    project.status = "open"
    context.archive.write_project(project)
    context.state.projects[project.id] = project
    context.state.closed_projects -= 1
    return f"“{project.title}” is open again."


def _take_back(context: CommandContext, posting: Posting) -> Undoing:
    if posting.account == "held":
        return _take_destiny(context, context.character(posting.subject), posting.amount)
    if posting.account == "unplaced":
        return _take_awarded_mp(context.character(posting.subject), posting.amount)
    subject = (
        context.character(posting.subject) if posting.account in POOLS else context.project(posting.subject)
    )
    taken = min(posting.amount, getattr(subject, posting.account))
    short = (
        [f"{posting.name} had only {taken} of the {posting.amount} left."] if taken < posting.amount else []
    )
    return [(subject, posting.account, -taken)], short


def _take_destiny(context: CommandContext, character: Character, amount: int) -> Undoing:
    """From what is held, then from the open Projects that the character fed last. The rest is owed."""
    missing, changes, remarks = amount - min(amount, max(character.held, 0)), list[Change](), []
    fed = [each for each in context.state.projects.values() if character.id in each.gifts]
    for project in sorted(fed, key=lambda each: -each.gifts[character.id].entry):
        if taken := _ungive(project, character, missing):
            changes.append((project, "destiny", -taken))
            remarks.append(f"{taken} Destiny comes back from “{project.title}”.")
            amount, missing = amount - taken, missing - taken
    if missing:
        remarks.append(f"{character.name} owes {missing} Destiny, to be paid from what they earn next.")
    return [(character, "held", -amount), *changes], remarks


def _ungive(project: Project, character: Character, wanted: int) -> int:
    gift = project.gifts.get(character.id)
    if gift is None:
        return 0
    taken = min(wanted, gift.amount, project.destiny)
    gift.amount -= taken
    return taken


def _take_awarded_mp(character: Character, amount: int) -> Undoing:
    """From the unplaced MP, then from the fullest pools. No pool goes below 0, so the rest is let go."""
    changes: list[Change] = []
    accounts: list[Account] = ["unplaced", *sorted(POOLS, key=lambda pool: -getattr(character, pool))]
    for account in accounts:
        taken = min(amount, getattr(character, account))
        changes.append((character, account, -taken))
        amount -= taken
    return changes, [f"{character.name} had already spent {amount} MP of it."] if amount else []


def _return_allocation(context: CommandContext, entry: Entry) -> Undoing:
    character, changes = context.character(entry.postings[0].subject), list[Change]()
    for posting in entry.postings[1:]:
        project = context.project(posting.subject)
        changes.append((project, "destiny", -_ungive(project, character, posting.amount)))
    returned = -sum(amount for _, _, amount in changes)
    gone = -entry.postings[0].amount - returned
    remarks = [f"{gone} Destiny of it had already been taken back."] if gone else []
    return [(character, "held", returned), *changes], remarks + _spoken_already(changes)


def _return_placement(context: CommandContext, entry: Entry) -> Undoing:
    character, changes, remarks = context.character(entry.postings[0].subject), list[Change](), list[str]()
    for posting in entry.postings[1:]:
        more, said = _take_back(context, posting)
        changes, remarks = changes + more, remarks + said
    return [(character, "unplaced", -sum(amount for _, _, amount in changes)), *changes], remarks


def _spoken_already(changes: list[Change]) -> list[str]:
    """What has been spoken stays true, so the Project earns that Destiny again before it next advances."""
    remarks = []
    unspeaking = {subject.id: amount for subject, account, amount in changes if account == "spoken"}
    for subject, account, amount in changes:
        if isinstance(subject, Project) and account == "destiny" and amount < 0:
            owed = unspeaking.get(subject.id, 0) - subject.unspoken - amount
            if owed > 0:
                remarks.append(f"“{subject.title}” keeps its Miracles, and owes {owed} Destiny.")
    return remarks
