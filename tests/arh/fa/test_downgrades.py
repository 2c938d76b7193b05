"""Faltering Allegiances: downgrades."""

import pytest

from lotcast_duel.testing import NO, YES, dummy, pick, side
from tests.swd.dummies import holding, support, typed, upgrade


@pytest.mark.parametrize(("exhausted", "choices", "kept"), [(True, ["Spot"], True), (False, [], False)])
def test_tailed(duel, exhausted, choices, kept):
    a, b = duel(side(dummy("Mark", "14077", upgrade(), elite=True)), side(dummy(exhausted=exhausted)))
    a.activate("Mark", pick("1R", among="1R 3MD"), rolls="1R 3MD 1F")
    b.choose(YES, *choices, "-")
    assert (a.pool, b["Tailed"].in_play) == ("- 3MD 1F", kept)


def test_restraining_bolt(duel):
    foes = typed("droid", upgrade(pool="1R"), pool="1F -"), support(subtypes="droid"), dummy(pool="2R")
    a, b = duel(holding("14087", dummy("Mine", subtypes="droid")), side(*foes))
    a.play("14087", pick("Droid", among=["Droid", "Support"]))
    b.resolve("1F", pick(NO, among="1R 2R"))
    assert b.pool == "- 1R 2R"


def test_burned(duel):
    title = upgrade("Title", subtypes="title")
    a, b = duel(holding("14076", resources=1), side(dummy("Foe", title, upgrade()), hand=title))
    a.play("14076")
    b.play("Title", "Foe")
    assert (b.discard, b.in_play) == (["Title", "Title"], ["Foe", "Upgrade"])


def test_burned_is_bought_off_by_any_player(duel):
    a, b, c = duel(
        holding("14076", resources=1),
        side(dummy("Foe", upgrade(subtypes="title")), resources=2),
        side(resources=2),
    )
    a.play("14076", "Foe")
    b.choose(NO)
    c.choose(YES)
    assert (a.discard, b.discard, c.resources) == (["Burned"], [], 0)
