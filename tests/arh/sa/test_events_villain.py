"""Seeking Answers: villain events."""

import pytest

from lotcast_duel.testing import dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, yellow


def test_apology_accepted(duel):
    officers = red(subtypes="leader", unique=True), red("Common", subtypes="leader")
    a, _ = duel(holding("21007", *officers, typed("sith", exhausted=True), blue(exhausted=True)))
    a.play("21007", pick("Red", among=["Red"]), pick("Sith", among=["Sith"]))
    assert (a.aside, a["Sith"].exhausted) == (["Red"], False)


def test_desecration(duel):
    a, b = duel(holding("21008", blue(pool="1R")), side(red("Red", upgrade(pool="2R"), pool="3RD")))
    a.play("21008", pick("3RD", among="1R 3RD"))
    assert (a.damage, b.damage, b.pool) == ([0], [2], "- 2R")


def test_magical_ichor(duel):
    theirs = side(typed("musician"), discard=["21107", support()])
    a, b = duel(holding("21009", typed("witch"), resources=1), theirs)
    a.play("21009", pick("21107", among=["21107"]), "Witch")
    assert (a["Witch"].count("charm"), b.discard) == (1, ["Mad About Me", "Support"])


def test_espionage(duel):
    a, b = duel(holding("21018"), side(pool="1R 2R 3MD", hand=[event(cost=1), support(cost=3)]))
    a.play("21018", pick("3MD", among="1R 3MD"))
    assert (b.pool, a.seen) == ("1R 2R", ["Event", "Support"])


def test_only_stormtroopers_are_so_precise(duel):
    trooper = typed("trooper", upgrade(subtypes="weapon", pool="1RD"), upgrade(pool="3RD"), pool="2RD 1MD")
    a, b = duel(holding("21019", trooper), side(red(shields=1)))
    a.play("21019", pick("2RD", among="1RD 2RD"), "Red")
    assert (b.damage, b.shields) == ([2], [1])


def test_scanning_crew(duel):
    a, b = duel(holding("21020", discard="21083"), side(deck=["Filler", "21083", "21083"]))
    a.play("21020", "Blue Milk", "Blue Milk")
    assert (b.aside, sorted(b.deck), "Filler" in a.seen) == (["Blue Milk"], ["Blue Milk", "Filler"], True)


def test_shield_recharge(duel):
    a, _ = duel(holding("21021", red(shields=1), blue()))
    a.play("21021", pick("Red", among=["Red", "Blue"]))
    assert (a.damage, a.shields, a.to_act) == ([1, 0], [3, 0], True)


def test_youre_far_too_trusting(duel):
    a, b = duel(holding("21022", red(subtypes="leader", pool="1R"), resources=2), side(pool="2R 1F 3MD -"))
    a.play("21022", pick("2R", among="2R 1F"))
    assert (a.resources, b.pool) == (2, "1F 3MD -")


@pytest.mark.parametrize(("die", "playable"), [("A/1F", True), ("B/1Dc", False)])
def test_e_chu_ta(duel, die, playable):
    theirs = holding("21089", support(subtypes="capital-ship"), pool="2R 3MD 1Dc")
    a, b = duel(holding("21034", pool="1F"), theirs, turn=1)
    b.play("21089", die)
    assert a.can("play") == playable
    if playable:
        a.play("21034", pick("2R", among="2R 1Dc"))
        assert b.pool == "3MD 1Dc"


def test_prizefighter(duel):
    mine = yellow(pool="3MD 1R"), support(color="yellow", pool="2RD"), dummy(pool="1MD")
    a, b = duel(holding("21035", *mine), side(red(), blue()))
    a.play("21035", pick("3MD", among="3MD"), ["Red", "Blue"])
    assert b.damage == [3, 3]


def test_swindle(duel):
    a, b = duel(holding("21036", typed("scoundrel", pool="2R1 1R"), resources=2), side(pool="3Ri1"))
    a.play("21036", pick("3Ri1", among="2R1 3Ri1"))
    assert (a.resources, a.damage, b.damage, b.pool) == (3, [0], [0], "")
