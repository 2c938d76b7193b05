"""Positions that an author can open: a test's steps, one card ready to try, or a new game with a deck."""

from collections.abc import Sequence

from msgspec import Struct

from lotcast_duel.data.printed import Printed
from lotcast_duel.library import Library
from lotcast_duel.testing import Scenario, Scenarios, card, dummy, side
from lotcast_duel.testing.position import EMPTY_FIELD
from lotcast_duel.testing.staged import Step

RESOURCES = 10


class Recording(Struct):
    """Some scenarios' steps, with the made-up cards that they hold."""

    steps: list[Step]
    made_up: dict[str, Printed]
    host_data: bool


def recording_of(scenarios: Sequence[Scenario]) -> Recording:
    made_up = {
        code: printed
        for each in scenarios
        for code, printed in each.staging.library.printed.items()
        if printed.set == "KIT"
    }
    host_data = any(each.staging.library.data.cards for each in scenarios)
    return Recording([step for each in scenarios for step in each.steps], made_up, host_data)


def trial(library: Library, code: str) -> Recording:
    """The card is in A's hand, or in play if it starts there. Both sides have dice and damage to aim at."""
    printed = library.printed[code]
    starts_in_play = printed.type in ("character", "plot")
    played = not starts_in_play and printed.type != "battlefield"
    ally = dummy("Ally", color=printed.color, affiliation=printed.affiliation, pool="2RD -", damage=2)
    own = side(
        *[card(code, damage=2 * (printed.type == "character"))] * starts_in_play,
        ally,
        dummy("Friend", color=printed.color, unique=True),
        hand=[code] * played + ["Filler"],
        resources=RESOURCES,
    )
    other = side(dummy("Foe", pool="2MD 1R", damage=2, shields=1), dummy("Rival"), hand=2, resources=3)
    scenarios = Scenarios(library.with_printed(library.printed))
    return recording_of(
        [scenarios(own, other, battlefield=code if printed.type == "battlefield" else EMPTY_FIELD)]
    )
