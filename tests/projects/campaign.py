"""A chronicle on the engine alone, with no sockets, seen only through the frames that clients would get."""

import itertools
import json
from contextlib import contextmanager

import msgspec
import pytest

from lotcast.testing import Runner, Setup
from lotcast_projects import plugin
from lotcast_projects.transfer import export_chronicle, import_chronicle
from lotcast_protocol import patches
from lotcast_protocol.errors import Refused
from tests.support.hosting import only

ONCE = itertools.count()


def finish(coroutine):
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("Nothing here should wait.")


@contextmanager
def refused(code, saying=""):
    with pytest.raises(Refused) as raised:
        yield
    assert (raised.value.code, saying in raised.value.message) == (code, True), raised.value.message


class Documents(dict):
    async def get(self, collection, keys):
        return [dict.get(self, (collection, key)) for key in keys]

    async def page(self, collection, after=None, before=None, limit=100, reverse=False):
        keys = (key for each, key in self if each == collection and key > (after or ""))
        keys = sorted((key for key in keys if before is None or key < before), reverse=reverse)
        return [(key, self[collection, key]) for key in keys[:limit]]


class Person:
    """Any other attribute is a command. It returns the id that the command made, if any."""

    def __init__(self, campaign, seat):
        self.campaign, self.seat = campaign, seat
        self.view, self.received = None, b""

    @property
    def id(self):
        return self.view["you"]["member"]

    @property
    def codes(self):
        return self.view["you"]["codes"]

    def __getattr__(self, name):
        def send(**arguments):
            if name in ("award", "claim", "adjust"):
                arguments.setdefault("once", str(next(ONCE)))
            before = self._ids()
            self.campaign.send(self.seat, name, arguments)
            return next(iter(self._ids() - before), None)

        return send

    def _ids(self):
        view = self.campaign.view
        lists = ("members", "characters", "projects", "troubles", "claims", "stakes")
        drafts = {each["draft"]["id"] for each in view["projects"].values() if each["draft"]}
        return drafts.union(*(view[each] for each in lists))

    async def command(self, name, /, **arguments):
        self.campaign.send(self.seat, name, arguments)

    async def query(self, name, /, **arguments):
        runner = self.campaign.runner
        query = msgspec.convert(arguments, runner.kind.room_queries[name])
        audience = () if self.seat is None else (self.seat,)
        return json.loads(json.dumps(await runner.game.query(audience, query, self.campaign.documents)))

    def read(self, name, **arguments):
        items, cursor = [], None
        while True:
            page = finish(self.query(name, cursor=cursor, **arguments))
            items, cursor = items + page["items"], page["next"]
            if cursor is None:
                return items

    def export(self, format="json", **options):
        return finish(export_chronicle(self, format, **options))

    def load(self, exported):
        finish(import_chronicle(self, exported))


class Campaign:
    def __init__(self, plugins=None, **settings):
        self.kind = (plugins or only(projects=plugin)).registry.games["chronicle"]
        self.documents, self.now, self.observing = Documents(), 1_800_000_000.0, []
        self.spectator, self.hg = self.people = [Person(self, None), Person(self, 0)]
        setup = Setup("room", ["Hana"], [b"dice", b"first"], [(), (0,)])
        options = self.kind.check_options({"settings": settings})
        self.runner, output = Runner.start(self.kind, setup, options, [None], self.now)
        self.take(output)

    @property
    def view(self):
        return self.spectator.view

    @property
    def last(self):
        return self.view["feed"][str(self.view["entries"])]

    def __getitem__(self, subject):
        lists = (self.view[each] for each in ("characters", "projects", "troubles", "claims", "stakes"))
        found = next((each[subject] for each in lists if subject in each), None)
        return found or next(each for each in self.hg.read("closed_projects") if each["id"] == subject)

    def join(self, name, code=None):
        output = self.runner.admit(name, name.encode(), None, self.now, code or self.invitation)
        self.people.append(Person(self, len(self.people) - 1))
        self.take(output)
        return self.people[-1]

    @property
    def invitation(self):
        return next(each.codes["invitation"] for each in self.people if each.view["you"]["codes"])

    def send(self, seat, name, arguments):
        self.now += 60
        loaded = self.runner.table.loaded = {}
        while missing := set(self.runner.needs(seat, name, arguments)) - loaded.keys():
            loaded.update({place: dict.get(self.documents, place) for place in missing})
        self.take(self.runner.command(seat, name, arguments, self.now))

    def leave(self, person):
        self.take(self.runner.forfeit(person.seat, "conceded", self.now))

    def restart(self):
        runner = self.runner
        self.runner, _ = Runner.resume(self.kind, runner.setup, runner.state, runner.progress())

    def take(self, output):
        self.observing += output.observing
        for place, value in output.writes.items():
            self.documents[place] = value
            if value is None:
                del self.documents[place]
        for person, frame in zip(self.people, output.frames, strict=True):
            if frame:
                person.received += frame
                person.view = patches.apply(person.view, json.loads(frame)["ops"])

    def give(self, subject, amount, **pool):
        self.hg.adjust(subject=subject, amount=amount, why="For the test.", **pool)
        return self.last["number"]

    def pools(self, character):
        return [self[character][pool] for pool in ("aspect", "domain", "persona", "treasure")]

    def transform(self, character, mp=0, **terms):
        questions = [{"question": "What changed?", "answer": "Everything."}]
        self.hg.award(kind="SELF-1", character=character, mp={character: mp}, questions=questions, **terms)
        return self.last["number"]


class Party(Campaign):
    """Ann plays Iris, who owns the Project `moon`. Bob plays Jude, who owns `sea`."""

    def __init__(self, plugins=None, **settings):
        super().__init__(plugins, **settings)
        self.ann, self.bob = self.join("Ann"), self.join("Bob")
        self.iris, self.jude = self.ann.add_character(name="Iris"), self.bob.add_character(name="Jude")
        self.moon = self.ann.declare_project(character=self.iris, title="How I stole the Moon")
        self.sea = self.bob.declare_project(character=self.jude, title="How I calmed the Sea")

    def speak(self, summary="The ladder stands."):
        draft = self.ann.draft_miracle(project=self.moon, wording=f"Hear me. {summary}", summary=summary)
        self.hg.agree_miracle(draft=draft)
        return self.last["number"]
