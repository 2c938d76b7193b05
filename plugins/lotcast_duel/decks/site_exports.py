"""Writes a deck as the sites' text or JSON. What those leave in doubt is added, so it reads back the same."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.build import Build, Teammate
from lotcast_duel.decks.slots import counts_dice

_COLORS = {"blue": "Force", "red": "Command", "yellow": "Rogue", "gray": "General"}
_DECK_SECTIONS = ("upgrade", "downgrade", "support", "event")


def site_text(name: str, build: Build, sets: dict[str, str]) -> str:
    """`sets` has the sets' names by code, in order of release."""

    def line(count: str, card: Printed) -> str:
        return f"{count}{titled(card)} ({sets.get(card.set, card.set)} #{card.position})"

    sections = {
        "battlefield": [line("", card) for card in build.battlefields],
        "plot": [line(_count(each, build), each.card) for each in build.plots],
        "character": [line(_count(each, build), each.card) for each in build.characters],
        **{
            type: [line(f"{copies}x ", card) for card, copies in build.cards if card.type == type]
            for type in _DECK_SECTIONS
        },
        "outside": [line(f"{copies}x ", card) for card, copies in build.outside],
    }
    blocks = [name, f"{_affiliation(build).title()}\n{_colors(build)}", f"Sets: {_span(build, sets)}"]
    for heading, lines in sections.items():
        if lines or (heading == "outside" and lists_outside(build)):
            blocks.append("\n".join([heading.upper(), "-" * len(heading), *lines]))
    return "\n\n".join(filter(None, blocks)) + "\n"


def site_json(name: str, build: Build) -> dict[str, Any]:
    """As the sites' API gives it, with `outside` beside `slots`."""
    team: dict[str, list[Teammate]] = {}
    for each in build.team:
        team.setdefault(each.card.code, []).append(each)
    teammates = {code: _team_slot(copies) for code, copies in team.items()}
    others = [*Counter(build.battlefields).items(), *build.cards]
    document: dict[str, Any] = {
        "name": name,
        "description_md": "",
        "format_code": build.format.code,
        "format_name": build.format.name,
        "affiliation_code": _affiliation(build),
        "affiliation_name": _affiliation(build).title(),
        "slots": dict(sorted((teammates | _slots(others)).items())),
        "characters": {each.card.code: teammates[each.card.code] for each in build.characters},
        "version": "1.0",
    }
    return document | {"outside": _slots(build.outside)} if lists_outside(build) else document


def titled(card: Printed) -> str:
    return ", ".join(filter(None, (card.name, card.subtitle)))


def lists_outside(build: Build) -> bool:
    """Even an empty list says something: that a deck's surplus is not meant to go outside it."""
    return bool(build.outside) or any(rule.brings for _, rule in build.rules)


def _count(teammate: Teammate, build: Build) -> str:
    """The sites count a teammate's dice."""
    card, dice = teammate.card, teammate.dice
    if dice == 1 and len(card.points) < 2 and (card.type == "plot" or not card.sides):
        return ""
    alone = sum(each.card is card for each in build.characters) == 1
    # On the only line for a non-unique character, "2x" may also be two copies.
    return "elite " if dice == 2 and alone and not counts_dice(card) else f"{dice}x "


def _team_slot(copies: list[Teammate]) -> dict[str, Any]:
    card, dice = copies[0].card, [each.dice for each in copies]
    slot: dict[str, Any] = {"quantity": len(dice), "dice": sum(dice) * bool(card.sides)}
    if counts_dice(card) and len(dice) == 1:
        return slot if card.sides else slot | {"quantity": dice[0]}
    return slot | {"dices": ",".join(map(str, dice))} if len(card.points) > 1 or counts_dice(card) else slot


def _slots(cards: list[tuple[Printed, int]]) -> dict[str, dict[str, Any]]:
    return {card.code: {"quantity": copies, "dice": copies * bool(card.sides)} for card, copies in cards}


def _affiliation(build: Build) -> str:
    return min(build.affiliations - {"neutral"}, default="neutral")


def _all_cards(build: Build) -> Iterator[Printed]:
    yield from (each.card for each in build.team)
    yield from build.battlefields
    yield from (card for card, copies in build.cards for _ in range(copies))


def _colors(build: Build) -> str:
    used = Counter(card.color for card in _all_cards(build) if card.color != "gray") or Counter(["gray"])
    return " / ".join(_COLORS[color] for color, _ in used.most_common())


def _span(build: Build, sets: dict[str, str]) -> str:
    used = {card.set for card in _all_cards(build)}
    names = [name for code, name in sets.items() if code in used] or ["none"]
    return names[0] if len(names) == 1 else f"From {names[0]} to {names[-1]}"
