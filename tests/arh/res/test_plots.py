"""Resurgence: plots."""

import pytest

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import blue, event, holding, red, upgrade


@pytest.mark.parametrize(("affiliation", "choices", "damage"), [("hero", ["Blue"], 1), ("neutral", [], 0)])
@pytest.mark.parametrize("trigger", ["Cost Of War", "Effective Intelligence"])
def test_surveillance_and_seizure(duel, trigger, affiliation, choices, damage):
    a, b = duel(
        holding(trigger, "23022", pool="+1RD"),
        side(red(pool="1R"), blue(), hand=1, deck=[event(affiliation=affiliation)]),
    )
    a.play(trigger, YES, *choices)
    assert (b.damage, a["Surveillance And Seizure"].exhausted) == ([0, damage], True)


def test_aldhani_heist_waits_for_the_outpost_to_fall(duel):
    a, b = duel(side("23078"), side(), round=0)
    a.end_round()
    assert (b.in_play, a.resources) == (["Aldhani Outpost", "Dummy"], 2)


@pytest.mark.parametrize(("control", "resources", "aside"), [(0, 6, ["Aldhani Heist"]), (1, 2, [])])
def test_aldhani_heist_pays(duel, control, resources, aside):
    a, _ = duel(side("23078"), side(), control=control)
    a.end_round()
    assert (a.resources, a.aside) == (resources, aside)


def test_flexible_leadership(duel):
    title, ability = (upgrade(name, color="red", subtypes=name.lower()) for name in ("Title", "Ability"))
    doomed = red("Red", title, ability, upgrade(color="red", subtypes="title", unique=True), health=1)
    a, b = duel(side("23097", doomed, blue()), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Red")
    a.choose(YES, pick("Title", among=["Title", "Ability"]))
    assert a["Title"].host is a["Blue"]


def test_one_last_trick(duel):
    hand = [event(color="yellow", cost=3), event("Gray")]
    a, b = duel(holding(hand, "23106", red(health=1), blue()), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Red")
    a.choose(YES, pick("Event", among=["Event"]))
    assert (a.resources, a.aside) == (5, ["One Last Trick", "Red"])


def test_leverage(duel):
    a, _ = duel(side("23113"), side())
    a.use("Leverage")
    assert (a.hand, a["Leverage"].exhausted) == (["Filler"], True)
