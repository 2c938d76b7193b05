"""High Stakes: characters."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, red, support, typed, upgrade, vehicle, yellow
from tests.swd.games import started


def ability(name, **traits):
    return upgrade(name, color="blue", subtypes="ability", **traits)


def weapon(name, **traits):
    return upgrade(name, subtypes="weapon", **traits)


def test_alazmec_colonist(duel):
    a, b, c = duel(side("Alazmec Colonist"), side(discard=event(cost=1)), side(discard=event(cost=3)))
    a.activate("Alazmec Colonist", "C")
    assert (b.damage, c.damage, c.aside, b.discard) == ([0], [3], ["Event"], ["Event"])


def test_alazmec_colonist_with_an_empty_pile(duel):
    a, b = duel(side("Alazmec Colonist", discard=event(cost=2)), side())
    a.activate("Alazmec Colonist")
    assert (b.damage, a.discard) == ([0], ["Event"])


def test_darth_momin_returns_as_his_mask(duel):
    a, b = duel(
        side(pool="1RD"), side(card("Darth Momin", upgrade(), damage=10, exhausted=True), red(), blue())
    )
    a.resolve("1RD", "Darth Momin")
    b.choose(pick("Blue", among=["Red", "Blue"]))
    mask = b["Mask Of Momin"]
    assert (mask.host.name, mask.exhausted, b.aside, b.discard) == ("Blue", False, [], ["Upgrade"])


@pytest.mark.parametrize(("own", "theirs", "left"), [("1R", "- -", 1), ("-", "1R", 0)])
def test_darth_momin(duel, own, theirs, left):
    held = [
        ability("Push", cost=2),
        ability("Pull"),
        upgrade(color="blue"),
        upgrade("Red", color="red", subtypes="ability"),
    ]
    a, _ = duel(side(card("Darth Momin", pool="1R"), pool=own, resources=2, hand=held), side(pool=theirs))
    a.use("Darth Momin", pick("Push", among=["Push", "Pull"]), "Dummy")
    assert (a.resources, a["Push"].host.name) == (left, "Dummy")


def test_mask_of_momin(duel):
    a, _ = duel(
        side(dummy("Host", "16002B"), resources=1, discard=[ability("Push", cost=2), upgrade(color="blue")]),
        side(pool="-"),
    )
    a.use("Mask Of Momin", pick("Push", among=["Push"]))
    assert (a.damage, a.resources, a["Push"].in_play) == ([1], 0, True)


def test_mask_of_momin_cannot_be_replaced(duel):
    a, _ = duel(side(dummy("Host", "16002B", upgrade("Old")), hand=upgrade("New")), side())
    a.play("New", pick("Old", among=["Host", "Old"]))
    assert a.discard == ["Old"]


@pytest.mark.parametrize(("pool", "damage"), [("-", 5), ("1R", 3)])
def test_grand_inquisitor(duel, pool, damage):
    a, b = duel(
        side(card("Grand Inquisitor 16003", upgrade(pool="1RD"), pool="Sp 2MD"), support(pool="3RD")),
        side(pool=pool),
    )
    a.resolve("Sp", "Dummy", pick("2MD", among="2MD 1RD"), "Dummy")
    assert b.damage == [damage]


def test_dr_pershing_gathers_resources(duel):
    a, _ = duel(side("Dr. Pershing"), side())
    a.activate("Dr. Pershing")
    assert a["Dr. Pershing"].count("resource") == 1


def test_dr_pershing(duel):
    a, _ = duel(
        side(card("Dr. Pershing", tokens={"resource": 5}), fallen=[red(), blue()]), side(fallen=yellow())
    )
    a.use("Dr. Pershing", pick("Red", among=["Red", "Blue"]))
    doctor = a["Dr. Pershing"]
    assert (a.damage, a["Red"].exhausted, doctor.exhausted, doctor.count("resource")) == (
        [0, 5],
        False,
        True,
        1,
    )


@pytest.mark.parametrize(("tokens", "exhausted"), [(3, False), (4, True)])
def test_dr_pershing_must_pay_in_full(duel, tokens, exhausted):
    a, _ = duel(
        side(card("Dr. Pershing", tokens={"resource": tokens}, exhausted=exhausted), fallen=red()), side()
    )
    a.use("Dr. Pershing")
    assert (a.aside, a["Dr. Pershing"].count("resource")) == (["Red"], tokens)


def test_incinerator_trooper(duel):
    a, b = duel(side(pool="1RD"), side(card("Incinerator Trooper", damage=6), red(), blue()))
    a.resolve("1RD", "Incinerator Trooper")
    assert (a.damage, b.damage) == ([0], [1, 1])


def test_cad_bane(duel):
    gear = weapon("Gun"), upgrade("Belt", subtypes="equipment"), ability("Push")
    a, b = duel(
        side(card("Cad Bane 16025", pool="2RD")),
        side(dummy("Prey", *gear, health=1), dummy("Other", weapon("Knife"))),
    )
    a.resolve("2RD", "Prey", pick("Gun", among=["Gun", "Belt"]))
    assert (a["Gun"].host.name, b.discard) == ("Cad Bane", ["Belt", "Push"])


@pytest.mark.parametrize(
    ("rolls", "choices", "damage", "pool", "gain"),
    [
        ("1MD 2RD", [], [2, 0], "", 1),
        ("+2MD 1R", [], [0, 2], "+2MD", 0),
        ("1MD 1R", [pick("Dummy", among=["Gamorrean Fighter", "Dummy"])], [0, 2], "1MD", 0),
    ],
)
def test_gamorrean_fighter(duel, rolls, choices, damage, pool, gain):
    a, b = duel(side(card("Gamorrean Fighter", pool="-")), side(support(pool="1F"), pool="-"))
    a.use("Gamorrean Fighter", *choices, rolls=rolls)
    assert (a.damage + b.damage, a.pool, a.resources) == (damage, pool, gain)


def test_gamorrean_fighter_needs_a_rival(duel):
    a, _ = duel(side(card("Gamorrean Fighter", pool="-")), side())
    a.use("Gamorrean Fighter", rolls="1MD")
    assert (a.damage, a.pool) == ([0], "1MD")


def test_ahsoka_tano(duel):
    a, _ = duel(
        side(card("Ahsoka Tano 16038", weapon("X"), weapon("Y"), weapon("Z")), dummy("Other", weapon("W"))),
        side(),
    )
    a.use("Ahsoka Tano", pick(["X", "Y"], among=["X", "Y", "Z"]), rolls="1MD 2MD")
    assert (a.pool, [a[each].exhausted for each in "XYZ"]) == ("1MD 2MD", [True, True, False])


def test_ahsoka_tano_needs_two_weapons(duel):
    a, _ = duel(side(card("Ahsoka Tano 16038", weapon("X"), upgrade())), side())
    a.use("Ahsoka Tano")
    assert (a.pool, a["X"].exhausted) == ("", False)


def test_guardian_of_the_whills(duel):
    a, b = duel(
        side("Guardian Of The Whills 16040", hand=[ability("Push"), upgrade(color="blue")]), side(pool="2RD")
    )
    assert (a.can("play", "Push"), a.can("play", "Upgrade")) == (False, True)
    a.activate("Guardian Of The Whills", "2RD")
    assert (a.damage, b.pool) == ([2], "")


def test_ki_adi_mundi(duel):
    pile = [
        weapon("Saber", color="blue"),
        upgrade("Robe", color="blue", subtypes="equipment"),
        weapon("Gun"),
        ability("Push"),
    ]
    a, b = duel(side("Ki-Adi-Mundi", discard=pile), side())
    a.use(
        "Ki-Adi-Mundi", pick("Saber", among=["Saber", "Robe"]), pick("Dummy", among=["Ki-Adi-Mundi", "Dummy"])
    )
    assert (a["Saber"].in_play, b.shields) == (True, [1])


def test_ki_adi_mundi_ignores_plays_from_hand(duel):
    a, b = duel(side("Ki-Adi-Mundi", hand=event()), side())
    a.play("Event")
    assert b.to_act


@pytest.mark.parametrize(("gear", "ranged"), [(weapon("Gun"), True), (upgrade(), False)])
def test_cara_dune_shoots_with_a_weapon(duel, gear, ranged):
    a, _ = duel(side(card("Cara Dune 16051", gear, pool="2MD 1R")), side())
    assert (a.can("resolve", "2RD"), a.can("resolve", "1RD")) == (ranged, False)


@pytest.mark.parametrize(
    ("choices", "damage", "shields"),
    [
        (["villain for", pick("Villain", among=["Villain"])], [3, 0, 0], [0]),
        (["2MD", "any character", "Hero", "Cara Dune"], [0, 2, 0], [1]),
        (["any character", "Dummy"], [0, 0, 2], [0]),
    ],
)
def test_cara_dune(duel, choices, damage, shields):
    foes = dummy("Villain", affiliation="villain"), dummy("Hero", affiliation="hero"), dummy()
    a, b = duel(side(card("Cara Dune 16051", upgrade(pool="1RD"), pool="2MD 1R")), side(*foes))
    a.use("Cara Dune", *choices)
    assert (b.damage, a.shields) == (damage, shields)


def test_rebel_pilot(duel):
    a, _ = duel(side("Rebel Pilot 16052", vehicle()), side())
    a.activate("Rebel Pilot", "Vehicle", rolls="1RD 2RD")
    assert a.pool == "1RD 2RD"


def test_wedge_antilles_counts_character_blanks(duel):
    a, _ = duel(side("Wedge Antilles 16053", typed("pilot", upgrade(), elite=True)), side())
    a.activate("Pilot", YES, rolls="- - -")
    assert a.shields == [0, 2]


def test_wedge_antilles_ignores_others(duel):
    a, b = duel(side("Wedge Antilles 16053", dummy()), side(typed("pilot")))
    a.activate("Dummy", rolls="-")
    b.activate("Pilot", rolls="-")
    assert (a.shields, b.shields) == ([0, 0], [0])


@pytest.mark.parametrize(("elite", "pool"), [(True, "- -"), (False, "")])
def test_han_solo(duel, elite, pool):
    a, _ = duel(side(card("Han Solo 16064", elite=elite), hand=event()), side())
    a.activate("Han Solo", ["Detect", "Han Solo"], "Event")
    assert (a.pool, a.hand, a.discard) == (pool, ["Filler"], ["Event"])
    assert all(die.name == "Veteran Stormtrooper" for die in a.player.pool)


@pytest.mark.parametrize(("mode", "tokens"), [("Remove 1 resource", (1, 0)), ("Add 1 damage", (2, 1))])
def test_kuiil(duel, mode, tokens):
    a, b = duel(side(card("Kuiil", upgrade(), pool="1F")), side(support(tokens={"resource": 2})))
    modes = ["Add 1 resource", "Add 1 damage", "Add 1 shield", "Remove 1 resource"]
    a.use("Kuiil", pick("Support", among=["Support", "Upgrade"]), pick(mode, among=modes))
    assert (a.pool, (b["Support"].count("resource"), b["Support"].damage)) == ("", tokens)


def test_greef_karga(duel):
    posters = ["Wanted", "Wanted", "Dead Or Alive", "Enticing Reward"]
    a, _ = started(
        duel, "Greef Karga 16096", outside=posters, first=[pick(["Wanted", "Dead Or Alive"], among=posters)]
    )
    a.choose(YES)
    assert sorted(name for name in a.hand + a.deck if name in posters) == ["Dead Or Alive", "Wanted"]
    assert (a["Bounty Board"].in_play, a.resources) == (True, 2)
