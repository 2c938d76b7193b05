"""Redemption: supports."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, curse, event, holding, red, support, typed, vehicle, yellow


@pytest.mark.parametrize(
    ("pool", "choices", "after"), [("1R", ["1R"], (1, [0])), ("1R", [NO], (0, [2])), ("-", [], (0, [2]))]
)
def test_interrogation_chair(duel, pool, choices, after):
    a, b = duel(side("15011", typed("inquisitor", pool="1F")), side(support(pool="2R"), pool=pool))
    a.use("Interrogation Chair", pick(pool, among=pool))
    b.choose(*choices)
    assert (b.resources, b.damage, a["Interrogation Chair"].exhausted) == (*after, True)


def test_nightsister_assassins(duel):
    a, b = duel(holding("15012", typed("witch")), holding("15012", dummy("Cursed", curse()), dummy()))
    a.play("15012", pick("Cursed", among=["Cursed"]))
    assert (b.damage, b.can("play", "15012")) == ([1, 0], False)


@pytest.mark.parametrize(("control", "answer", "holds"), [(0, YES, False), (1, YES, True), (1, NO, False)])
def test_assault_team(duel, control, answer, holds):
    a, _ = duel(side("15022"), control=control)
    a.activate("15022", answer, answer)
    assert (len(a.cards("E-Web Emplacement")), a.player.has_battlefield) == (answer, holds)


def test_xj9_cs14(duel):
    mine, theirs = (dummy(name, type="battlefield") for name in ("Mine", "Theirs"))
    a, b = duel(side(card("15024", pool="Sp"), face_down=[mine, event()]), side(aside=theirs))
    a.resolve("Sp", pick("Mine", among=["Mine", "Theirs"]))
    assert (b["Mine"].in_play, a.aside) == (True, ["Empty Field"])


@pytest.mark.parametrize(("pool", "after"), [("2MD", (2, [])), ("5MD", (0, ["Den of Thieves"]))])
def test_den_of_thieves(duel, pool, after):
    a, b = duel(side(pool=f"{pool} 1MD"), side("15033", yellow(shields=1), red()))
    a.resolve(pool, "Yellow")
    b.choose(YES)
    a.resolve("1MD", "Red")
    assert (b["Den of Thieves"].damage, b.discard, b.damage, b.shields) == (*after, [0, 1], [1, 0])


def test_den_of_thieves_takes_nothing_once_discarded(duel):
    a, b = duel(side(card("Y-Wing 19023", pool="Sp")), side(card("15033", damage=2), yellow(), yellow()))
    a.resolve("Sp")
    b.choose(YES)
    assert b.damage == [0, 1]


@pytest.mark.parametrize(("theirs", "damage"), [(2, 1), (0, 2)])
def test_den_of_thieves_recovers(duel, theirs, damage):
    a, _ = duel(side(card("15033", damage=2), pool="2Dr"), side(resources=theirs))
    a.resolve("2Dr")
    assert a["Den of Thieves"].damage == damage


def test_painful_losses(duel):
    a, b = duel(
        side("15034", typed("pirate scavenger", pool="1Dr"), typed("scavenger"), support(subtypes="pirate")),
        side(typed("pirate"), resources=1),
    )
    a.resolve("1Dr", YES)
    assert (b.damage, a["Painful Losses"].exhausted) == ([1], True)


@pytest.mark.parametrize(("ally", "choices", "damage"), [(red, [YES], 2), (blue, [], 1)])
def test_pirate_crew_member(duel, ally, choices, damage):
    a, b = duel(side(card("15035", pool="1RD"), red(), ally()))
    a.resolve("1RD", *choices, "Dummy")
    assert b.damage == [damage]


def test_k3po_returns(duel):
    a, b = duel(side(discard="15056", resources=1), side(discard="15056", resources=1))
    a.claim()
    b.choose("K-3PO")
    assert (a.discard, b.in_play, b.resources) == (["K-3PO"], ["Dummy", "K-3PO"], 0)


def test_k3po(duel):
    a, b = duel(
        side("15056", dummy("Hero"), support(pool="-")),
        side(pool="-"),
        battlefield="15073",
        control=1,
        turn=1,
    )
    b.use("Defensive Perimeter", "B/Dummy", "B/Dummy")
    a.use("K-3PO", "Hero")
    assert (a.shields, a.pool, a.discard) == ([2], "", ["K-3PO"])


def test_redemption(duel):
    a, b = duel(side("15057", dummy("Hurt", damage=2)))
    a.activate("Redemption", rolls="2R Sp 1Sh")
    b.passes()
    a.resolve("Sp", "Hurt")
    assert (a.pool, a.damage) == ("2R 1Sh", [1])


def test_rogue_one_removes_a_shield(duel):
    a, b = duel(side("15058"), side(dummy("Foe", shields=2, pool="-"), support(shields=1)))
    a.activate("Rogue One", pick("Foe", among=["Foe", "Support"]))
    assert b.shields == [1]


def test_rogue_one_removes_a_die_for_its_crew(duel):
    a, b = duel(side("15058", "15052"), side(pool="- 1R"))
    a.activate(
        "Dak Ralter",
        ["Piloting", "Move or"],
        "Rogue One",
        "Give",
        "Remove a die",
        pick("-", among="-"),
        rolls="1R 1R",
    )
    assert b.pool == "1R"


@pytest.mark.parametrize(("unique", "rolls"), [(True, "- 2RD"), (False, "-")])
def test_rogue_two(duel, unique, rolls):
    a, _ = duel(side("15059", red(unique=unique)))
    a.activate("Rogue Two", rolls=rolls)
    assert a.pool == rolls.split()[-1]


def test_wasaka_berry_plant(duel):
    a, b = duel(side("15060", typed("wookiee", damage=3), typed("wookiee pilot")), side("15060"))
    a.use("Wasaka Berry Plant", "Wookiee")
    assert (a.damage, a["Wasaka Berry Plant"].exhausted, b.can("use")) == ([1, 0], True, False)


@pytest.mark.parametrize(
    ("damage", "choices", "left"), [(0, [pick("Royal Guard", among=["Royal Guard"])], 1), (1, [], 2)]
)
def test_wookiee_fluttercraft(duel, damage, choices, left):
    a, _ = duel(side(card("15061", damage=damage), card("Royal Guard", damage=2), dummy(damage=2)))
    a.activate("Wookiee Fluttercraft", *choices)
    assert (a.damage, a["Wookiee Fluttercraft"].damage) == ([left, 2], 1)


def test_outrider_scouts(duel):
    a, b = duel(side("15072", deck=[event("One"), event("Two"), event("Three")]))
    a.activate("Outrider", pick("One", among=["One", "Two"]))
    assert (a.hand, a.deck, b.seen) == (["Two"], ["Three", "One"], [])


@pytest.mark.parametrize(
    ("mode", "after"), [("Play", (["Filler"], 0)), ("Resolve", (["Filler", "Support"], 1))]
)
def test_outrider(duel, mode, after):
    a, _ = duel(side(card("15072", pool="Sp"), pool="1R", deck=["Filler", support(cost=9)]))
    a.resolve("Sp", mode)
    assert (a.deck, a.resources, a.pool) == (*after, "1R")


def test_tactical_superiority(duel):
    a, _ = duel(
        holding("Trash to Treasure", "15084", resources=2),
        side(discard=[vehicle(cost=2), vehicle("Dear", cost=3)]),
    )
    a.play("Trash to Treasure", pick("Vehicle", among=["Vehicle"]))
    assert (a.resources, a["Vehicle"].in_play, a["Tactical Superiority"].exhausted) == (0, True, True)


@pytest.mark.parametrize(("resources", "played"), [(8, True), (7, False)])
def test_blizzard_1_has_no_discount(duel, resources, played):
    a, _ = duel(side(card("19001", pool="Sp"), hand="15023", resources=resources))
    a.resolve("Sp", "Play")
    assert (a.resources, not a.hand) == (0 if played else resources, played)


def test_blizzard_1(duel):
    a, _ = duel(side("15023"))
    a.activate("Blizzard 1", YES, rolls="4ID 5ID")
    assert a.pool == "4ID 5ID"
