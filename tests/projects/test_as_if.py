"""Over random histories, the books equal those of a history without the reversed entries."""

from collections import Counter
from random import Random

import pytest

from lotcast_projects import recount
from lotcast_protocol.errors import Code, Refused
from tests.projects.campaign import Campaign, Party, finish
from tests.projects.model import POOLS, Act, Model

AWARDS = {"AWARD-1": (10, 5), "AWARD-2": (5, 3), "AWARD-3": (3, 1)}


class History:
    """Plays at a table, and notes for the model what each entry was asked to do."""

    def __init__(self, seed):
        self.rng, self.t = Random(seed), Party(closed_projects_earn=True)
        self.characters, self.projects = [self.t.iris, self.t.jude], [self.t.moon, self.t.sea]
        self.acts = [Act("enter", (each,)) for each in self.characters]
        self.acts += [Act("declare", (each,)) for each in self.projects]
        self.by_entry, self.done = {}, Counter()

    def note(self, name, *arguments, entry=None, part_of=None):
        self.acts.append(act := Act(name, arguments, part_of))
        self.by_entry[entry or self.t.view["entries"]] = act
        return act

    def step(self):
        weights = {"award": 5, "transform": 3, "place": 6, "spend": 6, "allocate": 5, "adjust": 2, "speak": 3}
        weights |= {"end_story": 2, "reverse": 9, "configure": 1, "retire": 0.3, "close": 0.3}
        weights |= {"summarize": 0.5, "open_sheet": 0.5, "open_record": 0.3, "enter": 0.1}
        (name,) = self.rng.choices(list(weights), list(weights.values()))
        try:
            getattr(self, name)(self.rng.choice(self.characters), self.rng.choice(self.projects))
        except Refused as refusal:
            assert refusal.code is not Code.FAULT, refusal.__cause__
        else:
            self.done[name] += 1

    def shares(self, among):
        return {each: self.rng.randint(1, 3) for each in self.rng.sample(among, self.rng.randint(1, 2))}

    def enter(self, character, project):
        self.characters.append(self.t.hg.add_character(name="Kit"))
        self.acts.append(Act("enter", (self.characters[-1],)))

    def award(self, character, project):
        kind = self.rng.choice(list(AWARDS))
        destiny, most = AWARDS[kind]
        mp = {each: self.rng.randint(0, most) for each in {character: 0, self.characters[0]: 0}}
        self.t.hg.award(kind=kind, project=project, mp=mp)
        self.note("award", project, destiny, mp)

    def transform(self, character, project):
        split, first = (
            self.shares(self.projects) if self.rng.random() < 0.4 else {},
            self.t.view["entries"] + 1,
        )
        self.t.transform(character, 2, split=split)
        award = self.note("award", character, 10, {character: 2}, entry=first)
        if split:
            self.note("allocate", character, split, part_of=award)

    def place(self, character, project):
        pools = self.shares(POOLS)
        self.t.hg.place_mp(character=character, pools=pools)
        self.note("place", character, pools)

    def spend(self, character, project):
        pool, amount = self.rng.choice(POOLS), self.rng.randint(1, 6)
        self.t.hg.spend_mp(character=character, pool=pool, amount=amount)
        self.note("change", character, pool, -amount)

    def allocate(self, character, project):
        split = {each: 3 * amount for each, amount in self.shares(self.projects).items()}
        self.t.hg.allocate(character=character, split=split)
        self.note("allocate", character, split)

    def adjust(self, character, project):
        amount, account = self.rng.randint(-9, 4), self.rng.choice(["destiny", "held", "aspect"])
        if account == "destiny":
            self.t.give(project, amount)
            self.note("feed", project, amount)
        else:
            self.t.give(character, amount, pool=None if account == "held" else account)
            self.note("change", character, account, amount)

    def speak(self, character, project):
        summary = f"Step {len(self.acts)}."
        self.t.hg.agree_miracle(
            draft=self.t.hg.draft_miracle(project=project, wording="So.", summary=summary)
        )
        self.note("speak", project, summary, self.t.view["settings"]["carry_over"])

    def summarize(self, character, project):
        self.t.hg.edit_project(project=project, summary=(summary := f"Reworded {len(self.acts)}."))
        self.note("summarize", project, summary)

    def open_sheet(self, character, project):
        pool = self.rng.choice(POOLS)
        numbers = {pool: self.t[character][pool] + 1, "held": self.rng.randint(0, 6)}
        self.t.hg.set_character_opening(
            character=character, pools={pool: numbers[pool]}, held=numbers["held"]
        )
        self.note("open_sheet", character, numbers)

    def open_record(self, character, project):
        since, advancements = self.rng.randint(1, 20), self.t[project]["advancements"] + 1
        self.t.hg.set_project_opening(project=project, destiny=since, advancements=advancements)
        self.note("open_record", project, 15 * advancements + since, since, advancements)

    def end_story(self, character, project):
        view, first = self.t.view, self.t.view["entries"]
        rules = view["settings"]["refill"], view["settings"]["keep_surplus"]
        self.t.hg.end_story(story=view["story"])
        written = [each for each in view["feed"].values() if each["number"] > first and each["postings"]]
        entries = {each["postings"][0]["subject"]: each["number"] for each in written}
        for each in self.characters:
            if not self.t[each]["retired"]:
                self.note("renew", each, *rules, entry=entries.get(each, -1))
        self.acts.append(Act("end_story", ()))

    def configure(self, character, project):
        switch = self.rng.choice(["carry_over", "refill", "keep_surplus"])
        self.t.hg.configure(settings={switch: self.rng.random() < 0.6})

    def retire(self, character, project):
        self.t.hg.edit_character(character=character, retired=not self.t[character]["retired"])

    def close(self, character, project):
        self.t.hg.complete_project(project=project)
        self.note("nothing")

    def reverse(self, character, project):
        entries = [each for each in self.by_entry if each > 0] or [1]
        entry = self.rng.choice(entries if self.rng.random() < 0.5 else entries[-8:])
        preview, before = finish(self.t.hg.query("reversal", entry=entry)), self.totals()
        self.t.hg.reverse(entry=entry, why="A slip.", as_of=preview["as_of"])
        shown = {
            (each["subject"], each["account"]): (each["before"], each["after"]) for each in preview["changes"]
        }
        moved = {key: (before[key], now) for key, now in self.totals().items() if now != before[key]}
        assert moved == {key: each for key, each in shown.items() if key[1] != "spoken"}
        act = self.by_entry[self.t.view["entries"]] = self.by_entry[entry]
        act.stands = not act.stands
        self.done["restore"] += act.stands

    def totals(self):
        accounts = dict.fromkeys(self.characters, (*POOLS, "unplaced", "held"))
        accounts |= dict.fromkeys(self.projects, ("destiny", "advancements"))
        shown = {subject: self.t[subject] for subject in accounts}
        return {(each, name): shown[each][name] for each, names in accounts.items() for name in names}

    def check(self):
        model = Model.after(self.acts)
        for subject, expected in (model.characters | model.projects).items():
            shown = self.t[subject]
            assert {name: shown[name] for name in expected} == expected, subject
        return model


@pytest.mark.parametrize(("seed", "width"), [(0, 16), (1, 16), (2, 2), (3, 3), (4, 4), (5, 4)])
def test_the_books_are_as_if_what_was_reversed_had_never_happened(seed, width, monkeypatch):
    monkeypatch.setattr(recount, "WIDTH", width)  # Narrow spans give a short ledger many sizes of them.
    history = History(seed)
    for step in range(450):
        history.step()
        model = history.check()
        if step % 60 == 0:
            history.t.restart()
        if step == 300:
            exported, history.t = history.t.hg.export(), Campaign()
            history.t.hg.load(exported)
    assert min(history.done[name] for name in ("place", "allocate", "end_story", "reverse", "restore")) > 3
    courses = finish(history.t.spectator.query("picture"))["projects"]
    drawn = {
        (each["id"], it["story"]): it["gained"] for each in courses for it in each["chapters"] if it["gained"]
    }
    assert drawn == {key: gained for key, gained in model.gains.items() if gained}
