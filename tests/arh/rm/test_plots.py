"""Redemption: plots."""

import pytest

from lotcast_duel.testing import card, dummy, side
from tests.swd.dummies import event, holding, typed
from tests.swd.games import started


def test_relentless_advance_gathers_damage(duel):
    a, _ = duel(side("15021"), control=1)
    a.claim()
    assert a["Relentless Advance"].damage == 1
    a.end_round()
    a.claim()
    assert a["Relentless Advance"].damage == 2


def test_relentless_advance(duel):
    a, b = duel(side(card("15021", damage=3)))
    a.use("Relentless Advance", 2)
    assert (a["Relentless Advance"].damage, b.damage) == (1, [2])


@pytest.mark.parametrize(("pool", "after"), [("1Sh 1MD", ("1R", True)), ("1MD", ("3MD 1R", False))])
def test_the_jedi_code(duel, pool, after):
    a, b = duel(side("15046", pool=pool), side(pool="3MD 1R"))
    a.use("The Jedi Code")
    assert (a.pool, b.pool, a["The Jedi Code"].exhausted) == ("1MD", *after)


def test_sound_the_horn(duel):
    a, b = duel(holding(event(subtypes="trap"), card("15071", tokens={"resource": 2}), resources=3))
    assert not a.can("use", "Sound the Horn")
    a.play("Event")
    b.passes()
    a.use("Sound the Horn")
    assert (a.damage, a.resources, a.aside) == ([0, 3, 3, 3, 3], 0, ["Sound the Horn"])


def test_extra_firepower(duel):
    a, b = duel(side("15083", pool="1R 1ID 2R"))
    a.use("Extra Firepower", "1ID", "1R")
    assert (a.resources, b.damage, a.pool, a.aside) == (2, [2], "2R", ["Extra Firepower"])


@pytest.mark.parametrize(
    ("subtype", "theirs", "flips"), [("pirate", 2, True), ("pirate", 1, False), ("spy", 2, False)]
)
def test_the_ultimate_heist(duel, subtype, theirs, flips):
    a, _ = duel(
        side(card("15092A", tokens={"resource": 2}), typed(subtype), pool="3Dr"),
        side(typed("pirate"), resources=theirs),
    )
    heist = a["The Ultimate Heist"]
    a.resolve("3Dr")
    assert (heist.count("resource"), heist.host is a[subtype], len(heist.dice)) == (2 + theirs, flips, flips)


def test_the_ultimate_heist_ignores_an_opponents_own_effect(duel):
    a, b = duel(holding("15030"), side("15092A"))
    a.play("15030")
    assert b["The Ultimate Heist"].count("resource") == 0


def test_master_of_pirates_plunders(duel):
    a, b = duel(side(dummy("Host", "15092B")), side(resources=2))
    a.use("Master of Pirates")
    assert (a.resources, b.resources) == (1, 1)


@pytest.mark.parametrize(("resources", "after"), [(1, (2, 1, True)), (0, (0, 0, False))])
def test_master_of_pirates(duel, resources, after):
    a, b = duel(side(dummy("Host", card("15092B", pool="Sp")), resources=resources), side(pool="2R"))
    a.resolve("Sp")
    assert (a.resources, b.resources, a.to_act) == after


def test_death_of_ct4040_is_set_aside(duel):
    a, _ = started(duel, "15101")
    assert [each.strip() for each in a.aside] == ["Death of CT-4040"]
