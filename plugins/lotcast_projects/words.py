"""Totals and postings in words, for the view and the Markdown export."""

from lotcast_projects.fields import POOLS
from lotcast_projects.state import ADVANCEMENT, Entry, Project, Settings

UNITS: dict[str, str] = {
    **{pool: f"{pool.title()} MP" for pool in POOLS},
    "unplaced": "MP to place",
    "held": "Destiny held",
    "destiny": "Destiny",
    "spoken": "Destiny spoken",
    "advancements": "advancement",
}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def standing(project: Project, settings: Settings) -> str:
    """How far a Project is from advancing."""
    if project.unspoken < 0:
        return f"Owes {-project.unspoken} Destiny after a correction"
    waiting = project.waiting(settings)
    ready = f", with {counted(waiting, 'advancement')} waiting" if waiting else ""
    return f"{project.progress(settings)} of {ADVANCEMENT} Destiny{ready}"


def effects(entry: Entry) -> list[str]:
    """One line for each character or Project."""
    lines: dict[tuple[str, str], list[str]] = {}
    for each in entry.postings:
        plural = "s" if each.account == "advancements" and abs(each.amount) != 1 else ""
        lines.setdefault((each.subject, each.name), []).append(
            f"{each.amount:+} {UNITS[each.account]}{plural}"
        )
    return [f"{name}: {', '.join(amounts)}" for (_, name), amounts in lines.items()]
