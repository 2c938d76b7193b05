"""Counts entries again by what each meant to do, so that one can be left out.

A placement, allocation or spending goes as far as its account allows, a Story's end renews the pools as it
finds them, an opening balance sets its numbers, and a Miracle stands even if its Destiny is gone.
"""

from collections import defaultdict
from collections.abc import Callable
from itertools import takewhile

from lotcast_projects.fields import POOLS
from lotcast_projects.state import ADVANCEMENT, MAX_CHARACTERS, STARTING_MP, Entry, Renewal, State

ANY = 10**13

Effects = dict[str, tuple[int, int, int]]
"""What some entries do to each account, keyed `SUBJECT/ACCOUNT`: the least and the most that it may hold
before them for them to do just this, and its change."""


def extend(effects: Effects, following: Effects) -> None:
    for key, (least, most, change) in following.items():
        if key in effects:
            low, high, so_far = effects[key]
            effects[key] = max(low, least - so_far), min(high, most - so_far), so_far + change
        else:
            effects[key] = least, most, change


class Books:
    """The balances after the entries counted so far.

    Besides its accounts, a Project has `unspoken`, and in `summary` the number of the entry that set that.
    """

    def __init__(self, entry_at: Callable[[int], Entry], state: State) -> None:
        self.balances: defaultdict[str, int] = defaultdict(int)
        self.assumed = state.assumed_renewal or Renewal.of(state)
        self._entry_at = entry_at
        self._carried = state.carried
        self._effects: Effects = {}

    def repeat(self, effects: Effects) -> bool:
        """Apply what some entries did before, if they would do the same from these balances."""
        if not all(least <= self.balances.get(key, 0) <= most for key, (least, most, _) in effects.items()):
            return False
        for key, (_, _, change) in effects.items():
            self.balances[key] += change
        return True

    def count(self, entry: Entry) -> Effects:
        self._effects = {}
        if self._carried and entry.number == self._carried.after + 1:
            for key, amount in self._carried.amounts.items():
                subject, _, account = key.partition("/")
                self._add(subject, account, amount)
        if entry.stands:
            self._count(entry)
        return self._effects

    def _count(self, entry: Entry) -> None:
        if entry.kind == "placement" or (entry.kind == "allocation" and not self._lost_its_award(entry)):
            source, *targets = entry.postings
            for each in targets:
                self._add(each.subject, each.account, self._take(source.subject, source.account, each.amount))
        elif entry.kind == "refill":
            self._renew(entry.about[0], entry.renewal or self.assumed)
        elif entry.kind == "story":
            self._end_story(entry)
        elif entry.balances:
            for each in entry.balances:
                self._hold_within(each.subject, each.account, each.amount, each.amount)
        elif entry.uses_all:
            project = entry.about[0]
            unspoken = self.balances[f"{project}/unspoken"]
            self._add(project, "unspoken", 0, unspoken, unspoken)
            self._add(project, "spoken", max(unspoken, ADVANCEMENT))
            self._add(project, "advancements", 1)
        elif entry.kind != "allocation":
            for each in entry.postings:
                if each.amount < 0:
                    self._take(each.subject, each.account, -each.amount)
                else:
                    self._add(each.subject, each.account, each.amount)
        if entry.new_summary is not None:
            self._hold_within(entry.about[0], "summary", entry.number, entry.number)

    def _lost_its_award(self, allocation: Entry) -> bool:
        """A split that was part of an award follows it at the same instant, and goes when it goes."""
        before = self._entry_at(allocation.number - 1)
        return before.kind == "award" and before.at == allocation.at and bool(before.reversed_by)

    def _end_story(self, entry: Entry) -> None:
        """Those whose pools needed renewing at the time have entries of their own, just before this one."""
        renewal = entry.renewal or self.assumed
        earlier = map(self._entry_at, range(entry.number - 1, 0, -1)[:MAX_CHARACTERS])
        done = {each.about[0] for each in takewhile(lambda each: each.kind == "refill", earlier)}
        characters = [key.partition("/")[0] for key in self.balances if key.endswith("/aspect")]
        for character in characters:
            if character not in done and character not in renewal.retired:
                self._renew(character, renewal)

    def _renew(self, character: str, renewal: Renewal) -> None:
        least = STARTING_MP if renewal.refill else -ANY
        most = ANY if renewal.keep_surplus else STARTING_MP
        for pool in POOLS:
            self._hold_within(character, pool, least, most)

    def _hold_within(self, subject: str, account: str, least: int, most: int) -> None:
        balance = self.balances[f"{subject}/{account}"]
        if least <= balance <= most:
            self._add(subject, account, 0, least, most)
        else:
            self._add(subject, account, min(max(balance, least), most) - balance, balance, balance)

    def _take(self, subject: str, account: str, amount: int) -> int:
        balance = self.balances[f"{subject}/{account}"]
        if amount <= balance:
            self._add(subject, account, -amount, amount)
            return amount
        self._add(subject, account, -max(balance, 0), balance, balance)
        return max(balance, 0)

    def _add(self, subject: str, account: str, amount: int, least: int = -ANY, most: int = ANY) -> None:
        key = f"{subject}/{account}"
        extend(self._effects, {key: (least, most, amount)})
        self.balances[key] += amount
        if account in ("destiny", "spoken"):
            self._add(subject, "unspoken", amount if account == "destiny" else -amount)
