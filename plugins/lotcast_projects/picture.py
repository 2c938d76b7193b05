"""The campaign at a glance: each Project's Destiny over the Stories, its Miracles, and who moved it."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from itertools import accumulate

from msgspec import Struct

from lotcast import Shelves as Documents
from lotcast_projects.archive import Archive, unpack
from lotcast_projects.books import Books
from lotcast_projects.state import MAX_CHARACTERS, Entry, Project, State

DOCUMENTS_PER_READ = 500


class Spoken(Struct):
    """A Miracle that stands."""

    entry: int
    summary: str


class Chapter(Struct):
    """One Story of a Project: the Destiny `gained` in it, and the `total` at its end."""

    story: int
    gained: int
    total: int
    miracles: list[Spoken]


class Share(Struct):
    """A character took part in `awards` that `earned` the Project Destiny, and `gave` it their own."""

    character: str
    name: str
    awards: int = 0
    earned: int = 0
    gave: int = 0


class Course(Struct):
    """A Project's `chapters`, from its first Story to its last, and the `shares`, the largest first."""

    id: str
    title: str
    owner: str
    status: str
    chapters: list[Chapter]
    shares: list[Share]


class _Tally:
    def __init__(self) -> None:
        self.gains: Counter[int] = Counter()
        self.miracles: defaultdict[int, list[Spoken]] = defaultdict(list)
        self.shares: dict[str, Share] = {}

    def add(self, entry: Entry, gained: int, state: State) -> None:
        if gained or entry.kind in ("project", "closing", "miracle"):
            self.gains[entry.story] += gained
        if entry.miracle:
            self.miracles[entry.story].append(Spoken(entry.number, entry.miracle.summary))
        if entry.kind not in ("award", "allocation") or not gained:
            return
        for character in filter(None, map(state.characters.get, entry.about)):
            share = self.shares.setdefault(character.id, Share(character.id, character.name))
            if entry.kind == "award":
                share.awards, share.earned = share.awards + 1, share.earned + gained
            else:
                share.gave += gained

    def course(self, project: Project, played: set[int], present: int) -> Course:
        own = [*self.gains, *([present] if project.status == "open" or not self.gains else [])]
        first, last = min(own), max(own)
        # Only a correction made by version 1 leaves a difference.
        self.gains[last] += project.destiny - self.gains.total()
        stories = sorted(each for each in played if first <= each <= last)
        totals = accumulate(self.gains[story] for story in stories)
        chapters = [
            Chapter(story, self.gains[story], total, self.miracles[story])
            for story, total in zip(stories, totals, strict=True)
        ]
        shares = sorted(self.shares.values(), key=lambda each: -each.earned - each.gave)
        return Course(project.id, project.title, project.owner, project.status, chapters, shares)


async def _all(documents: Documents, collection: str) -> AsyncIterator[bytes]:
    after = None
    while page := await documents.page(collection, after=after, limit=DOCUMENTS_PER_READ):
        after = page[-1][0]
        for _, packed in page:
            yield packed


async def courses(state: State, archive: Archive, documents: Documents) -> list[Course]:
    """It reads the whole ledger, so that what was reversed is missing from the Story that it was in."""
    recent: dict[int, Entry] = {}
    books = Books(recent.__getitem__, state)
    tallies, played = defaultdict[str, _Tally](_Tally), {state.story}
    async for packed in _all(documents, archive.ledger):
        entry = unpack(packed, Entry)
        recent[entry.number] = entry
        # The books look back no further than one renewal for each character.
        recent.pop(entry.number - MAX_CHARACTERS - 2, None)
        played.add(entry.story)
        effects = books.count(entry)
        if entry.stands:
            for project in (each for each in entry.about if each not in state.characters):
                tallies[project].add(entry, effects.get(f"{project}/destiny", (0, 0, 0))[2], state)
    closed = [unpack(packed, Project) async for packed in _all(documents, archive.closed)]
    return [
        tallies[each.id].course(each, played, state.story) for each in [*state.projects.values(), *closed]
    ]
