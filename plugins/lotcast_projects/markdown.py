"""A chronicle in Markdown. Whatever a person typed passes through `plain`."""

import re
from datetime import UTC, datetime
from math import ceil
from typing import Any

from lotcast_projects.archive import Note
from lotcast_projects.fields import POOLS
from lotcast_projects.picture import Course
from lotcast_projects.state import Character, Entry, Project, State
from lotcast_projects.words import effects, standing

BAR_LENGTH = 20

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@^{}]|^[-+=:]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def plain(text: str) -> str:
    """One line that renders as these words, with no markup, HTML or link."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def _quote(text: str) -> str:
    lines = [f"> {plain(line)}\n" for line in text.splitlines() if line.strip()]
    return ">\n".join(lines)


def _when(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"


def front(state: State) -> str:
    text = f"# {plain(state.title)}\n\nStory {state.story}. HG: {plain(state.members[state.hg].name)}.\n\n"
    text += "## Characters\n\n" + "".join(_character(each, state) for each in state.characters.values())
    return text + "## Projects\n\n" + "".join(project(each, state) for each in state.projects.values())


def _character(character: Character, state: State) -> str:
    player = state.members[character.player or state.hg].name
    pools = ", ".join(f"{pool.title()} {getattr(character, pool)}" for pool in POOLS)
    lines = [
        f"Played by {plain(player)}" + (" (retired)" if character.retired else ""),
        f"MP: {pools}" + (f", and {character.unplaced} to place" if character.unplaced else ""),
        f"Destiny {'owed' if character.held < 0 else 'held'}: {abs(character.held)}",
    ]
    for trouble in state.troubles.values():
        if trouble.character == character.id:
            lines.append(f"Trouble since Story {trouble.since}: {plain(trouble.text)}")
    return f"### {plain(character.name)}\n\n" + "".join(f"- {line}\n" for line in lines) + "\n"


def project(shown: Project, state: State) -> str:
    text = f"### {plain(shown.title)}\n\n- Owner: {plain(state.characters[shown.owner].name)}\n"
    text += (
        f"- Status: {shown.status}\n- Destiny in all: {shown.destiny}\n- Advancements: {shown.advancements}\n"
    )
    if shown.status == "open":
        text += f"- Toward the next: {standing(shown, state.settings)}\n"
    return text + "\n" + (_quote(shown.summary) + "\n" if shown.summary else "")


def _table(heads: list[str], rows: list[list[object]]) -> str:
    lines: list[list[Any]] = [heads, ["---"] * len(heads), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines) + "\n" if rows else ""


def course(shown: Course) -> str:
    most = max(1, *(each.total for each in shown.chapters))
    chapters: list[list[object]] = [
        [
            each.story,
            f"{each.gained:+}",
            f"{'█' * ceil(BAR_LENGTH * each.total / most)} {each.total}".strip(),
            " ".join(f"★ {plain(spoken.summary)}" for spoken in each.miracles),
        ]
        for each in shown.chapters
    ]
    shares: list[list[object]] = [
        [plain(each.name), each.awards, each.earned, each.gave] for each in shown.shares
    ]
    return (
        f"### {plain(shown.title)}\n\n"
        + _table(["Story", "Gained", "Destiny in all", "Miracles"], chapters)
        + _table(["Character", "Took part in awards", "Which earned", "Gave their own"], shares)
    )


def miracle(spoken: Entry) -> str:
    assert spoken.miracle is not None
    heading = f"### {plain(spoken.postings[0].name)} (Story {spoken.story})\n\n"
    return f"{heading}{_quote(spoken.miracle.wording)}\nIn short: {plain(spoken.miracle.summary)}\n\n"


def entry(shown: Entry) -> str:
    who = shown.by + (f" for {shown.acting_for}" if shown.acting_for else "")
    who += f", claimed by {shown.claimed_by}" if shown.claimed_by else ""
    details = [f"Story {shown.story}, {_when(shown.at)}, {plain(shown.rule)}, by {plain(who)}"]
    details += map(plain, effects(shown))
    if shown.why.strip():
        details.append(f"Why: {plain(shown.why)}")
    details += [f"*{plain(each.question)}* {plain(each.answer)}" for each in shown.questions]
    if shown.replay:
        details.append(f"Replay: {plain(shown.replay)}")
    if shown.reversed_by:
        details.append(f"**Reversed by entry {shown.reversed_by}**")
    return f"- **{shown.number}.** {plain(shown.text)}\n" + "".join(f"  - {line}\n" for line in details)


def note(shown: Note) -> str:
    return f"{_when(shown.at)}\n\n{_quote(shown.text)}\n"
