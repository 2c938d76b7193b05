"""Unlikely Heroes: supports."""

import pytest

from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import blue, event, holding, mod, red, support, typed, upgrade, vehicle, yellow


@pytest.mark.parametrize(("pilot", "pool"), [("Asajj Ventress 18001", "-"), ("Rey", "")])
def test_asajjs_starfighter(duel, pilot, pool):
    a, _ = duel(side("Asajj's Ginivex-Class Starfighter", card(pilot, upgrade())), side("Asajj Ventress"))
    a.use("Asajj's Ginivex-Class Starfighter")
    assert a.pool == pool


def test_force_concealment_grows(duel):
    a, b = duel(
        holding("Deserted", "Force Concealment", "MSE-6 Droid", "MSE-6 Droid", pool="1F"), side(pool="1R 2R")
    )
    a.use("MSE-6 Droid", ["1F", "1R"], "-", "-")
    b.passes()
    a.play("Deserted")
    b.choose("dice")
    assert a["Force Concealment"].count("resource") == 3


@pytest.mark.parametrize(("tokens", "left"), [(2, 0), (4, 1)])
def test_force_concealment(duel, tokens, left):
    held = [
        event(color="blue", cost=4),
        upgrade("Push", color="blue", subtypes="ability"),
        upgrade(color="blue"),
        event("Gray"),
    ]
    a, _ = duel(side(card("Force Concealment", tokens={"resource": tokens}), resources=2, hand=held), side())
    a.use("Force Concealment", pick("Event", among=["Event", "Push"]))
    assert (a.resources, a.discard) == (left, ["Event", "Force Concealment"])


@pytest.mark.parametrize(("subtype", "pool"), [("leader", "1R"), ("spy", "")])
def test_armored_assault_tank(duel, subtype, pool):
    a, _ = duel(side("Armored Assault Tank 18026", typed(subtype)), side())
    a.use("Armored Assault Tank")
    assert (a.pool, a["Armored Assault Tank"].exhausted) == (pool, False)


def test_separatist_supply_ship(duel):
    pile = [
        support("Tank", color="red", cost=2),
        support("Base", color="red", sides=""),
        support(),
        upgrade(color="red"),
    ]
    a, _ = duel(side("Separatist Supply Ship", resources=1, discard=pile), side())
    a.use("Separatist Supply Ship", pick("Tank", among=["Tank"]))
    assert (a.resources, a["Tank"].in_play) == (0, True)


def test_tactical_droid(duel):
    a, _ = duel(side("Tactical Droid 18028", red(pool="2Ri1 -", sides="2Ri1 1R 2RD 1F -")), side())
    a.use("Tactical Droid", pick("2RD", among="2RD 1F"))
    assert (a.resources, a.damage, a.pool) == (2, [1], "2RD")


@pytest.mark.parametrize(
    ("own", "dice", "answers", "damage"),
    [(yellow, ["1R", "1F"], [YES], 1), (red, ["1R", "1F"], [], 0), (yellow, ["2RD", "2MD"], [], 0)],
)
def test_black_stall_station(duel, own, dice, answers, damage):
    a, b = duel(
        holding(
            "Military Prowess", "Black Stall Station", own(pool="1R 1F"), typed("trooper"), typed("trooper")
        ),
        side(pool="2RD 2MD"),
    )
    a.play("Military Prowess", 2, dice, *answers)
    assert b.damage == [damage]


@pytest.mark.parametrize(("answer", "pool", "gain"), [("-", "", 1), (NO, "- 1R", 0)])
def test_gauntlet_fighter(duel, answer, pool, gain):
    a, _ = duel(side("Gauntlet Fighter 18041", pool="-"), side(pool="1F"))
    a.activate("Gauntlet Fighter", pick(answer, among="-"), rolls="1R")
    assert (a.pool, a.resources) == (pool, gain)


def test_an_elite_gauntlet_fighter_removes_one_of_its_dice_to_resolve_the_other(duel):
    a, _ = duel(side(card("Gauntlet Fighter 18041", elite=True)))
    a.activate("18041", pick("-", among=["1R", "-"]), rolls="1R -")
    assert (a.resources, a.pool) == (1, "")


@pytest.mark.parametrize(("resources", "pool"), [(0, "0RD"), (2, "2RD"), (5, "3RD")])
def test_elite_mercenary(duel, resources, pool):
    a, _ = duel(side(card("Elite Mercenary", pool="XRD"), resources=resources), side(resources=1))
    assert a.pool == pool


@pytest.mark.parametrize(
    ("first", "second", "among"),
    [
        ("Plo Koon", "Rebel Pilot", ["Plo Koon", "Rebel Pilot", "Dummy"]),
        ("Rebel Pilot", "Plo Koon", ["Rebel Pilot"]),
    ],
)
def test_plo_koons_starfighter(duel, first, second, among):
    ship = "Plo Koon's Starfighter"
    a, b = duel(side(f"{ship} 18057", "Plo Koon 18049", "Rebel Pilot"), side())
    a.activate(first, ship, pick("Rebel Pilot", among=among))
    b.passes()
    a.activate(second, ship)
    assert (a.shields, b.to_act) == ([0, 1], True)


@pytest.mark.parametrize(("shown", "pool", "gain"), [("1R", "2RD", 1), ("-", "-", 0)])
def test_at_te_advances(duel, shown, pool, gain):
    a, _ = duel(side(card("AT-TE 18067", pool=shown)), side())
    a.use("AT-TE", rolls="2RD" * gain)
    assert (a.pool, a.resources) == (pool, gain)


def test_at_te(duel):
    a, b, c = duel(side(card("AT-TE 18067", pool="Sp")), side(), side(red(), blue()))
    a.resolve("Sp", "C")
    assert (b.damage, c.damage) == ([0], [1, 1])


@pytest.mark.parametrize(
    ("subtype", "choices", "rolled"),
    [
        ("spy", ["Engineer"], ["Rebel Engineer"]),
        ("leader", ["Clone", NO], ["Clone Trooper"]),
        ("leader", ["Clone", YES, "Clone"], ["Clone Trooper"] * 2),
    ],
)
def test_the_bad_batch(duel, subtype, choices, rolled):
    a, _ = duel(side("The Bad Batch", typed(subtype)), side())
    a.activate("The Bad Batch", *choices)
    assert [die.name for die in a.player.pool] == ["The Bad Batch", *rolled]


@pytest.mark.parametrize(("own", "answers"), [(blue, [YES]), (red, [YES]), (yellow, [])])
def test_defiant_uprising(duel, own, answers):
    a, b = duel(side("Defiant Uprising", own("Own")), side("Defiant Uprising"))
    a.activate("Own", *answers)
    assert (a["Defiant Uprising"].exhausted, b.pool) == (bool(answers), "")


@pytest.mark.parametrize(
    ("own", "damage", "pool", "discard"),
    [(blue, 0, "1R", []), (blue, 1, "1R", ["Mandalorian Vault"]), (red, 1, "1R 2RD", [])],
)
def test_mandalorian_vault(duel, own, damage, pool, discard):
    a, b = duel(side(card("Mandalorian Vault", damage=damage), own()), side(support(pool="1R"), pool="2RD"))
    a.use("Mandalorian Vault")
    assert (b.pool, a.discard) == (pool, discard)


def test_new_base(duel):
    a, _ = duel(side("New Base", red(pool="-", sides="1MD 2RD 3RD -")), side(pool="+2RD"))
    a.use("New Base", pick("-", among="-"), pick("3RD", among="2RD 3RD"))
    assert (a.pool, a["New Base"].exhausted) == ("3RD", True)


@pytest.mark.parametrize(("share", "discard"), [(2, []), (3, ["Partisan Recruit"])])
def test_partisan_recruit(duel, share, discard):
    a, b = duel(side(pool="4ID"), side("Partisan Recruit", red()))
    a.resolve("4ID")
    b.choose({"Partisan Recruit": share, "Red": 4 - share})
    assert (b.damage, b.discard) == ([4 - share], discard)


def test_xs_freighter_refits(duel):
    a, _ = duel(
        side("XS Freighter", "Rebel Pilot", resources=1, deck=["Smuggling Compartment", upgrade()]), side()
    )
    a.activate(
        "Rebel Pilot",
        "XS Freighter",
        YES,
        pick("Smuggling Compartment", among=["Smuggling Compartment"]),
        rolls="1RD 2ID 2R",
    )
    assert (a.pool, a.resources) == ("1RD 2ID 2R", 0)
    assert a.saw("A shuffles")


def test_xs_freighter(duel):
    a, b = duel(
        side(
            card("XS Freighter", mod(pool="1F"), mod("Idle"), upgrade("Plain", sides="")),
            vehicle("Other", mod("Far")),
        ),
        side(),
    )
    a.activate("XS Freighter", rolls="Sp 1R")
    b.passes()
    a.resolve("1R")
    b.passes()
    a.resolve("Sp", pick("Idle", among=["Idle"]), rolls="2RD")
    assert a.pool == "1F 2RD"


@pytest.mark.parametrize(("answer", "dice", "left"), [(YES, 2, 0), (NO, 1, 1)])
def test_bb8_becomes_elite(duel, answer, dice, left):
    a, _ = duel(holding("BB-8 18086", resources=2), side())
    a.play("BB-8", answer)
    assert (len(a["BB-8"].dice), a.resources, a.pool) == (dice, left, "")


def test_bb8(duel):
    a, _ = duel(side(card("BB-8 18086", pool="Sp")), side())
    a.resolve("Sp")
    assert a.hand == ["Filler"]


@pytest.mark.parametrize(
    ("shown", "choices", "pool", "left"), [("2MD", ["Foe", YES], "1F", 0), ("1Dr", [], "2RD 1F", 1)]
)
def test_security_droid(duel, shown, choices, pool, left):
    a, b = duel(side(card("Security Droid 18099", pool=shown), resources=1), side(red("Foe", pool="2RD 1F")))
    a.resolve(shown, *choices)
    assert (b.pool, a.resources) == (pool, left)


@pytest.mark.parametrize(("pool", "left"), [("1Sh 1R", 1), ("1R", 2)])
def test_gozanti_cruiser(duel, pool, left):
    a, b = duel(side("Gozanti Cruiser", pool=pool), side(hand=2, pool="1Sh"))
    a.use("Gozanti Cruiser")
    assert (a.pool, len(b.hand)) == ("1R", left)


def test_z95(duel):
    a, _ = duel(side("Z-95 18113"), side())
    a.activate("Z-95")
    assert a.saw("is dealt 1", "activates Z-95")
    assert a.damage == [1]


@pytest.mark.parametrize(
    ("hand", "choices", "left", "taken"), [(3, [["Filler", "Filler"]], 1, 1), (1, [], 1, 0)]
)
def test_z95_changes_hands(duel, hand, choices, left, taken):
    a, _ = duel(side(hand=hand), side("Z-95 18113"))
    a.use("Z-95", *choices)
    assert (len(a.hand), len(a.cards("Z-95"))) == (left, taken)
