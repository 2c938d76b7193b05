"""The books as the rules describe them, sharing no code with the plugin.

It knows only what people asked for. To leave an act out, it starts from nothing and does the others again.
"""

from collections import Counter
from dataclasses import dataclass, field

POOLS = ("aspect", "domain", "persona", "treasure")


@dataclass
class Act:
    """`name` is a method of `Model`. An act that is `part_of` another goes when that one goes."""

    name: str
    arguments: tuple
    part_of: "Act | None" = None
    stands: bool = True


@dataclass
class Model:
    characters: dict = field(default_factory=dict)
    projects: dict = field(default_factory=dict)
    story: int = 1
    gains: Counter = field(default_factory=Counter)
    """Destiny by Project and Story."""

    @classmethod
    def after(cls, acts):
        model = cls()
        for act in acts:
            if act.stands and (act.part_of is None or act.part_of.stands):
                getattr(model, act.name)(*act.arguments)
        return model

    def enter(self, character):
        self.characters[character] = dict.fromkeys(POOLS, 5) | {"unplaced": 0, "held": 0}

    def declare(self, project):
        self.projects[project] = {"destiny": 0, "unspoken": 0, "advancements": 0, "summary": ""}

    def feed(self, project, amount):
        amount = max(amount, -self.projects[project]["destiny"])
        self.projects[project]["destiny"] += amount
        self.projects[project]["unspoken"] += amount
        self.gains[project, self.story] += amount

    def change(self, character, account, amount):
        sheet = self.characters[character]
        sheet[account] = max(0, sheet[account] + amount)

    def award(self, earner, destiny, mp):
        if earner in self.projects:
            self.feed(earner, destiny)
        else:
            self.change(earner, "held", destiny)
        for character, amount in mp.items():
            self.change(character, "unplaced", amount)

    def place(self, character, pools):
        for pool, wanted in pools.items():
            moved = min(wanted, self.characters[character]["unplaced"])
            self.change(character, "unplaced", -moved)
            self.change(character, pool, moved)

    def allocate(self, character, split):
        for project, wanted in split.items():
            moved = min(wanted, self.characters[character]["held"])
            self.change(character, "held", -moved)
            self.feed(project, moved)

    def speak(self, project, summary, carry_over):
        record = self.projects[project]
        record["unspoken"] -= 15 if carry_over else max(15, record["unspoken"])
        record["advancements"] += 1
        record["summary"] = summary

    def summarize(self, project, summary):
        self.projects[project]["summary"] = summary

    def open_sheet(self, character, numbers):
        self.characters[character] |= numbers

    def open_record(self, project, destiny, unspoken, advancements):
        self.gains[project, self.story] += destiny - self.projects[project]["destiny"]
        self.projects[project] |= {"destiny": destiny, "unspoken": unspoken, "advancements": advancements}

    def renew(self, character, refill, keep_surplus):
        sheet = self.characters[character]
        for pool in POOLS:
            if (sheet[pool] < 5 and refill) or (sheet[pool] > 5 and not keep_surplus):
                sheet[pool] = 5

    def end_story(self):
        self.story += 1

    def nothing(self):
        """An entry that moves no number, such as a closing."""
