"""Builds a deck worth playing in any format, from printed data alone and by a beginner's rules of thumb."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from lotcast_duel.bots.handbook import Entry, Handbook
from lotcast_duel.bots.reading import Clause
from lotcast_duel.bots.worth import die_strength
from lotcast_duel.data.printed import DECK_TYPES, Printed
from lotcast_duel.decks.build import Build, prices_in
from lotcast_duel.decks.building import team_problems
from lotcast_duel.decks.deck import Deck, Member
from lotcast_duel.decks.formats import Format
from lotcast_duel.decks.kinds import title
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.tournament import format_problems
from lotcast_duel.state.sides import DAMAGE

_ATTEMPTS = 10
_TEAMS_COMPARED = 25
_LARGEST_TEAM = 4
_AWKWARD_GAP = range(3, 8)
_SHARES = {"upgrade": 0.4, "support": 0.2, "event": 0.4}
_WHIM = 0.5
"""How much chance adds to a card's worth, so that one team does not always get one deck."""
_CATCH = re.compile(r"\b(cannot|unless|only|if|must|defeat|discard this|set this|lose|tokens?|health)\b")
"""The best numbers tend to come with one of these."""
_CONDITION = re.compile(r"\b(?:spot|modify|play only if|one of your) ([^.]*)|([^.\n]*) only\.")


class DeckBuilder:
    """It chooses among the cards given, but for plots and cards with deck-building rules."""

    def __init__(self, cards: Sequence[Printed], format: Format, pool: CardPool, handbook: Handbook) -> None:
        self._format, self._pool, self._handbook = replace(format, checks_building=True), pool, handbook
        usable = [card for card in cards if pool.playable(card.code) and not pool.build_rules(card.code)]
        characters = [card for card in usable if card.type == "character"]
        self._recruits = [
            (Member(card.code, dice), points)
            for card in [each for each in characters if each.sides] or characters
            for dice, points in enumerate(prices_in(format, card, pool.printed), 1)
        ]
        self._battlefields = [card for card in usable if card.type == "battlefield"]
        self._cards = [card for card in usable if card.type in DECK_TYPES]
        self._traits = {_spoken(trait) for card in cards for trait in (card.color, *card.subtypes)}
        self._traits |= {title(card) for card in cards if card.type == "character"}

    def build(self, rng: Random) -> Deck | None:
        """None if the cards seem to make no legal deck."""
        for _ in range(_ATTEMPTS):
            teams = [self._team(rng) for _ in range(_TEAMS_COMPARED)]
            deck = self._filled(rng, max(teams, key=self._team_worth))
            if check_deck(deck, self._format, self._pool).legal:
                return deck
        return None

    def _team(self, rng: Random) -> Deck:
        team, spare = Deck(), self._format.team_points
        for _ in range(3 * _LARGEST_TEAM):
            affordable = [each for each in self._recruits if each[1] <= spare]
            if not affordable or len(team.characters) == _LARGEST_TEAM:
                break
            # A small gap would be filled by the same few cheap characters every time.
            snug = [each for each in affordable if spare - each[1] not in _AWKWARD_GAP]
            member, points = rng.choice(snug or affordable)
            trial = replace(team, characters=(*team.characters, member))
            if not any(team_problems(Build(trial, self._format, self._pool))):
                team, spare = trial, spare - points
        return team

    def _team_worth(self, team: Deck) -> float:
        """Health and good dice, the more so if they deal one kind of damage."""
        members = [(self._handbook.entry(each.code), each.dice) for each in team.characters]
        dice = sum(count * (_punch(entry) + 0.4) for entry, count in members if entry.sides)
        health = sum(entry.printed.health for entry, _ in members)
        catches = sum(_catches(entry.printed) for entry, _ in members)
        return dice + health / 6 + max(self._damage(team).values(), default=0) / 10 - catches

    def _damage(self, team: Deck) -> Counter[str]:
        """The team's sides that show damage and can carry a modifier, by symbol."""
        return Counter(
            side.symbol
            for each in team.characters
            for side in self._handbook.entry(each.code).sides * each.dice
            if side.symbol in DAMAGE and not side.modifier
        )

    def _filled(self, rng: Random, team: Deck) -> Deck:
        build = Build(team, self._format, self._pool)
        held = [each.card for each in build.characters]
        fields = [card for card in self._battlefields if not build.lacks(card)]
        if not (held and fields):
            return team
        absent = self._traits - {
            _spoken(trait) for card in held for trait in (card.color, title(card), *card.subtypes)
        }
        damage = self._damage(team)

        def appeal(card: Printed) -> float:
            wanting = any(phrase in absent for phrase in _conditions(card))
            worth = _worth(self._handbook.entry(card.code), damage) - _catches(card)
            return worth - 3 * wanting + _WHIM * rng.random()

        battlefield = max(fields, key=appeal)
        name = f"{max(build.characters, key=lambda each: each.points).card.name}'s team"
        ranked = sorted((card for card in self._cards if not build.lacks(card)), key=appeal, reverse=True)
        cards = self._picks(ranked, [*held, battlefield])
        characters = tuple(sorted(team.characters, key=lambda each: (each.code, -each.dice)))
        return Deck(name=name, characters=characters, battlefields=(battlefield.code,), cards=cards)

    def _picks(self, ranked: list[Printed], held: list[Printed]) -> dict[str, int]:
        """The best of each type up to its share of the deck, and then the best of the rest."""
        size, picks, titles = self._format.deck_size, Counter[str](), Counter[str]()
        for type, share in (*_SHARES.items(), (None, 1)):
            room = min(round(share * size), size - picks.total())
            for card in ranked:
                copies = min(room, min(2, card.deck_limit) - titles[title(card)])
                wanted = copies > 0 and type in (None, card.type)
                if wanted and not any(format_problems([*held, card], self._format, self._pool)):
                    held.append(card)
                    picks[card.code] += copies
                    titles[title(card)] += copies
                    room -= copies
        return dict(sorted(picks.items()))


def _worth(entry: Entry, damage: Counter[str]) -> float:
    """For its cost. Two resources come in each round, so dear cards wait too long."""
    cost = entry.printed.cost
    if not entry.sides:
        best = max(map(_clause_worth, entry.whole), default=0) - 0.4 * sum(
            each.is_cost for each in entry.whole
        )
        return best - 0.45 * cost - 0.5 * (entry.printed.type != "event")
    stranded = sum(side.value for side in entry.sides if side.modifier and not damage[side.symbol])
    matching = sum(damage[side.symbol] for side in entry.sides) / (damage.total() or 1)
    return _punch(entry) + 0.15 * (matching - stranded) - 0.2 * cost - 0.4 * max(0, cost - 2) ** 2


def _punch(entry: Entry) -> float:
    """An average roll, with damage that needs no payment and no other die counted twice."""
    plain = (side for side in entry.sides if side.symbol in DAMAGE and not (side.modifier or side.total_cost))
    return die_strength(entry) + sum(side.value for side in plain) / len(entry.sides)


def _catches(card: Printed) -> float:
    return 0.4 * len(_CATCH.findall(card.text.casefold())) + len(card.text) / 600


def _clause_worth(clause: Clause) -> float:
    if clause.noun == "die" and clause.whose != "own":
        return {"remove": 1.6, "turn": 1.1, "reroll": 0.8}.get(clause.verb, 0) - 0.3 * bool(clause.showing)
    helps = clause.verb in ("heal", "give", "gain") or (clause.verb == "deal" and clause.whose != "own")
    return 0.55 * min(clause.amount, 3) * (helps and not clause.is_cost)


def _conditions(card: Printed) -> Iterator[str]:
    """The words, alone and in twos and threes, of what the card must spot or be played on."""
    for found in _CONDITION.finditer(card.text.casefold()):
        words = re.findall(r"[\w'-]+", (found[1] or found[2] or "").partition(" to ")[0])
        phrases = (" ".join(words[at : at + length]) for at in range(len(words)) for length in (1, 2, 3))
        yield from (each for phrase in map(_spoken, phrases) for each in (phrase, phrase.removesuffix("s")))


def _spoken(trait: str) -> str:
    return trait.replace("-", " ")
