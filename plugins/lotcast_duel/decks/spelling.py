"""Finds the cards that a misspelt or shortened name may stand for."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from heapq import nlargest
from itertools import chain

from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.names import Names, fold

NEARLY = 0.8
"""The likeness of a name with a slip or two."""
_SHORT_LIST = 6
_LEAST_SHARED = 0.3
"""Of two names' runs of three letters, for difflib to be worth its time."""
_SMALL_WORDS = frozenset({"the", "of", "and"})


class Spelling:
    """Every method takes a folded name."""

    def __init__(self, names: Names) -> None:
        self._named = names.named
        self._longest = max(map(len, names.named), default=0) + 5
        self._by_run: dict[str, list[str]] = defaultdict(list)
        for name in sorted(names.named, key=len):
            for run in _runs(name):
                self._by_run[run].append(name)
        self._by_word: dict[str, list[Printed]] = defaultdict(list)
        for card in names.codes.values():
            if card.type == "character":
                for word in words_of(card.name):
                    self._by_word[word].append(card)
        self._by_slip: dict[str, list[str]] = defaultdict(list)
        self._by_start: dict[str, list[str]] = defaultdict(list)
        # A short title has too few runs to survive a slip, so it is treated as a word is.
        for word in dict.fromkeys([*self._by_word, *(name for name in names.named if len(name) <= 7)]):
            for slip in _slips(word):
                self._by_slip[slip].append(word)
            self._by_start[word[:4]].append(word)

    def suggestions(self, key: str) -> list[Printed]:
        """The likeliest cards, by the first test that finds any."""
        similar, likeness = self.similar(key)
        near = self.nicknamed(key) + similar * (likeness >= NEARLY)
        return near or self.one_slip_from(key) or similar or self.starting_as(key)

    def similar(self, key: str) -> tuple[list[Printed], float]:
        """Cards with a name like this, likeliest first, and how like it the first is, from 0 to 1."""
        if len(key) > self._longest:
            return [], 0
        shared = Counter(chain.from_iterable(self._by_run.get(run, ()) for run in _runs(key)))
        # The rest could not pass, however short they are.
        enough = _LEAST_SHARED * len(key) / 2
        shares = (
            (2 * count / (len(key) + len(name)), name) for name, count in shared.items() if count > enough
        )
        likely = [name for share, name in nlargest(_SHORT_LIST, shares) if share >= _LEAST_SHARED]
        scores = {name: SequenceMatcher(None, key, name).ratio() for name in likely}
        if len(key) >= 4:
            scores |= {name: max(scores[name], 0.7) for name in likely if key in name}
        likeness = max(scores.values(), default=0)
        best = sorted(
            (name for name in scores if scores[name] >= max(0.6, likeness - 0.15)),
            key=lambda name: -scores[name],
        )
        return [card for name in best for card in self._named[name]], likeness

    def nicknamed(self, key: str) -> list[Printed]:
        """Characters with this as one word of their name, after an optional "e" for elite."""
        return self._by_word.get(key) or self._by_word.get(key.removeprefix("e"), [])

    def one_slip_from(self, key: str) -> list[Printed]:
        """Cards whose short title, or characters whose nickname, is a letter or so away: "Ray" for Rey."""
        if not 3 <= len(key) <= 20:
            return []
        forms = (slip for form in (key, key.removeprefix("e")) for slip in _slips(form))
        return self._called(word for slip in forms for word in self._by_slip.get(slip, ()))

    def starting_as(self, key: str) -> list[Printed]:
        """Characters that this may be a pet name for: "Chewie" for Chewbacca."""
        words = (
            word for start in (key[:4], key.removeprefix("e")[:4]) for word in self._by_start.get(start, ())
        )
        return [card for card in self._called(words) if card.type == "character"]

    def _called(self, words: Iterable[str]) -> list[Printed]:
        return [
            card
            for word in dict.fromkeys(words)
            for card in (*self._named.get(word, ()), *self._by_word.get(word, ()))
        ]


@lru_cache(maxsize=4)
def spelling_of(names: Names) -> Spelling:
    return Spelling(names)


def words_of(text: str) -> list[str]:
    """Folded, without possessives and words that tell no names apart."""
    words = (fold(word.removesuffix("'s").removesuffix("\u2019s")) for word in text.replace("/", " ").split())
    return [word for word in words if word and word not in _SMALL_WORDS]


def _runs(key: str) -> list[str]:
    padded = f" {key} "
    return list(dict.fromkeys(padded[index : index + 3] for index in range(len(key))))


def _slips(word: str) -> list[str]:
    """Two words share one of these if a letter is changed, added, left out or moved."""
    return [word, *(word[:index] + word[index + 1 :] for index in range(len(word) if len(word) > 2 else 0))]
