"""How simulated duels get their decks, and how each deck fares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from lotcast import GameType
from lotcast.testing import Runner
from lotcast_authoring import api
from lotcast_authoring.api import Outcome, play
from lotcast_duel.audit import Auditor
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.random import random_deck
from lotcast_duel.game_type import DuelType

__all__ = ["Outcome", "Plan", "play"]


@dataclass(frozen=True)
class Plan(api.Plan):
    """Decks are drawn from `decks` or, if there are none, built from `sets` around one of `including`."""

    decks: Sequence[Deck] = ()
    sets: Collection[str] | None = None
    including: Sequence[str] = ()
    pairing: Literal["random", "mirror", "given"] = "random"
    """`mirror` gives every bot the same deck, and `given` gives each the one at its own position."""
    format: str = "all"
    """Whose rules of play apply. The decks are not checked."""

    def draw(self, kind: GameType, rng: Random) -> tuple[Mapping[str, Any], Sequence[Deck]]:
        assert isinstance(kind, DuelType)
        decks = self.decks if self.pairing == "given" else [self._deck(kind, rng) for _ in self.bots]
        return {"format": self.format}, [decks[0] for _ in decks] if self.pairing == "mirror" else decks

    def auditor(self, runner: Runner) -> Auditor:
        return Auditor(runner, self.audit)

    def tally(self, outcome: Outcome) -> Counter[Any]:
        """A deck that meets only itself both wins and loses, so such games are counted apart."""
        if not self.decks:
            return Counter()
        played = [self.decks.index(deck) for deck in outcome.entries]
        won = [played[winner] for winner in outcome.winners]
        counts = Counter[Any](("all wins", at) for at in won)
        if len(set(played)) > 1:
            counts.update([*(("games", at) for at in set(played)), *(("wins", at) for at in won)])
        return counts

    def report(self, counts: Counter[Any]) -> tuple[dict[str, Any], list[str]]:
        names: dict[str, int] = {}
        for at, deck in enumerate(self.decks):
            if self.decks.index(deck) == at:
                names[
                    deck.name if deck.name and deck.name not in names else f"{deck.name} #{at + 1}".strip()
                ] = at
        records = {
            name: {"games": counts["games", at], "wins": counts["wins", at]} for name, at in names.items()
        }
        lines = [
            f"  {name} won {it['wins']} of {it['games']}." for name, it in records.items() if it["games"]
        ]
        keys = {
            "deck_wins": {name: counts["all wins", at] for name, at in names.items()},
            "deck_records": records,
        }
        return keys, ["Wins by deck, in games against another deck:", *lines] if lines else []

    def _deck(self, kind: DuelType, rng: Random) -> Deck:
        if self.decks:
            return rng.choice(self.decks)
        lead = rng.sample(self.including, min(1, len(self.including)))
        return random_deck(rng, kind.library, self.sets, including=lead)
