"""Resurgence: supports."""

import pytest

from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import blue, curse, event, holding, mod, red, support, typed, upgrade, vehicle


def test_corruption(duel):
    a, b = duel(side("23009"), side(red("Red", upgrade()), blue(pool="1F")), turn=1)
    b.activate("Red", rolls="3MD 2RD")
    a.choose(YES)
    assert (b.pool, a.discard) == ("1F - 2RD", ["Corruption"])


def test_nightsister_fortress(duel):
    a, b = duel(side("23010", card("01012", damage=6)), side(red("Red", curse(), pool="1RD")), turn=1)
    b.resolve("1RD", "Nightsister")
    a.choose(YES)
    assert a.in_play == ["Curse", "Nightsister Zombie"]
    a.activate("Nightsister Zombie", rolls="2RD")
    assert a.pool == "2RD"


def test_nightsister_fortress_needs_a_curse(duel):
    _, b = duel(side("23010", card("01012", damage=6)), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Nightsister")
    assert b.won


def test_aldhani_outpost_falls_to_six_damage(duel):
    a, b = duel(side(pool="3RD 3MD 1ID"), side("23023", red()))
    a.resolve("3RD", "Aldhani Outpost")
    b.passes()
    a.resolve("1ID")
    assert (b["Aldhani Outpost"].damage, b.damage) == (3, [1])
    b.passes()
    a.resolve("3MD", "Aldhani Outpost")
    assert b.discard == ["Aldhani Outpost"]


def test_aldhani_outpost_cannot_be_discarded(duel):
    a, b = duel(holding("Tactical Sacrifice", support(color="red", cost=3)), side(card("23023", damage=5)))
    a.play("Tactical Sacrifice", "Support")
    assert (a.in_play, b.discard) == (["Dummy"], [])


def test_arrestor_cruiser_arrives(duel):
    a, b = duel(holding("23024"), side(support(), resources=2))
    a.play("Arrestor Cruiser", YES)
    assert (b["Support"].exhausted, b.resources) == (True, 1)


def test_arrestor_cruiser_launches_a_vehicle(duel):
    a, _ = duel(
        holding([vehicle("Held"), support()], card("23024", pool="Sp"), discard=vehicle(cost=3)), side()
    )
    a.resolve("Sp", "Launch", pick("Vehicle", among=["Held", "Vehicle"]), rolls="2RD")
    assert (a.resources, a.pool, a["Vehicle"].exhausted) == (4, "2RD", False)


def test_arrestor_cruiser_shields_a_leader(duel):
    a, _ = duel(side(card("23024", pool="Sp"), typed("leader"), red()), side())
    a.resolve("Sp", "Shield a leader")
    assert a.shields == [3, 0]


def test_isb_central_office(duel):
    a, b = duel(holding("Uncharted Tactics", "23025", red()), side())
    a.play("Uncharted Tactics", YES, rolls="1F")
    assert ([die.name for die in a.player.pool], b.damage) == (["ISB Agent"], [1])


@pytest.mark.parametrize(("tokens", "pool"), [(1, "1R 1RD"), (3, "1R 1RD +2RD")])
def test_pre_mor_enforcers_deploy(duel, tokens, pool):
    a, _ = duel(side(card("23026", tokens={"resource": tokens})), side())
    a.activate("Pre-Mor Enforcers", YES, rolls=pool)
    assert a.pool == pool


@pytest.mark.parametrize(("subtype", "tokens"), [("leader", 1), ("trooper", 0)])
def test_pre_mor_enforcers_recruit(duel, subtype, tokens):
    a, _ = duel(side("23026", typed(subtype)), side())
    a.use("Pre-Mor Enforcers")
    assert a["Pre-Mor Enforcers"].count("resource") == tokens


@pytest.mark.parametrize(("tokens", "damage"), [(0, 1), (3, 3)])
def test_annihilator_droid(duel, tokens, damage):
    a, b = duel(side(card("23038", damage=tokens)), side())
    a.use("Annihilator Droid", rolls="1R")
    b.passes()
    a.resolve("1R")
    assert (a["Annihilator Droid"].damage, b.damage) == (tokens + 1, [damage])


def test_c21_highsinger(duel):
    a, b = duel(
        side("23039", hand=1, resources=1, discard=[event(color="yellow", cost=1), event("Gray")]), side()
    )
    a.activate("C-21 Highsinger")
    b.passes()
    a.reroll("-", "Filler", rolls="Sp")
    b.passes()
    a.resolve("Sp", "Play", pick("Event", among=["Event"]))
    assert (b.damage, a.aside, a.resources) == ([1], ["Event"], 0)


def test_c21_highsinger_shields(duel):
    a, _ = duel(side(card("23039", pool="Sp"), red()), side())
    a.resolve("Sp", "shield", "Red")
    assert a.shields == [1]


@pytest.mark.parametrize(
    ("boss", "pool", "choices", "gain"),
    [("Red", "1R 2R", [YES, YES], 1), ("Jabba the Hutt", "- -", [YES, "Blue"], 1), ("Red", "1R 1F", [], 0)],
)
def test_salacious_b_crumb(duel, boss, pool, choices, gain):
    a, b = duel(side("23040", red(boss, pool=pool)), side(blue(pool="1R")))
    a.activate("Salacious B. Crumb", *choices)
    assert (a.resources, b.damage) == (gain, [gain])


def test_the_khetanna_rerolls_when_removed(duel):
    a, b = duel(holding("Cost Of War", card("23041", pool="+1R")), side(pool="2RD 3MD"))
    a.play("Cost Of War", "2RD", "3MD")
    assert b.pool == "-"


def test_the_khetanna_resolves_a_modifier(duel):
    a, _ = duel(side(card("23041", pool="+1R"), pool="2R"), side())
    a.use("The Khetanna")
    assert (a.resources, a.pool) == (1, "2R")


def test_dc0052_speeder(duel):
    a, _ = duel(side("23052", typed("jedi"), red()), side(typed("jedi")))
    a.activate("DC0052 Speeder", pick("Jedi", among=["Jedi"]))
    assert a["Jedi"].exhausted


def test_jedi_archives(duel):
    a, _ = duel(
        side("23053", red(pool="1Sh"), deck=[event(name) for name in ("One", "Two", "Three", "Four")]), side()
    )
    a.resolve("1Sh", "Red", YES, pick("Two", among=["One", "Two", "Three"]), ["Three", "One"])
    assert (a.hand, a.deck) == (["Two"], ["Four", "Three", "One"])


@pytest.mark.parametrize(("exhausted", "pool"), [(True, "2RD"), (False, "")])
def test_jetpack_trooper(duel, exhausted, pool):
    a, b = duel(
        side(card("23066", pool="2RD")), holding("Cost Of War", red(pool="+1RD", exhausted=exhausted)), turn=1
    )
    b.play("Cost Of War")
    assert a.pool == pool


@pytest.mark.parametrize("code", ["23066", "23107"])
def test_ambush(duel, code):
    a, _ = duel(holding(code), side())
    a.play(code)
    assert a.to_act


def test_luthens_haulcraft(duel):
    a, b = duel(side("23059", card("23067", tokens={"resource": 1})), side(pool="1F 2RD 3MD"))
    a.activate("Luthen Rael", "Luthen's Haulcraft", rolls="- 1R")
    b.passes()
    a.resolve("1R", pick("2RD", among="2RD"))
    assert b.pool == "1F 3MD"


@pytest.mark.parametrize(("choice", "hand", "deck"), [("Event", "Filler", "Event"), (NO, "Event", "Filler")])
def test_marauder(duel, choice, hand, deck):
    a, _ = duel(side(card("23068", pool="1R"), hand=event(), deck=1), side())
    a.resolve("1R", choice)
    assert (a.hand, a.deck) == ([hand], [deck])


@pytest.mark.parametrize(("tokens", "exhausted"), [(1, False), (0, True)])
def test_alliance_pathfinders(duel, tokens, exhausted):
    a, b = duel(side(card("23079", pool="1R", tokens={"resource": tokens})), side())
    a.resolve("1R")
    b.passes()
    a.use("Alliance Pathfinders")
    assert a["Alliance Pathfinders"].exhausted is exhausted


@pytest.mark.parametrize(
    ("friend", "choices", "shields"), [("Maarva Andor", [YES, "Maarva Andor"], 1), ("Red", [], 0)]
)
def test_b2emo(duel, friend, choices, shields):
    a, b = duel(side("23080", red(friend), card("23079", tokens={"resource": 2})), side())
    a.use("Alliance Pathfinders", YES, *choices)
    assert (b.damage, a.shields, b.to_act) == ([1], [shields], True)


@pytest.mark.parametrize(
    ("friend", "choices", "pool"),
    [(red(pool="1R"), ["1F"], ""), (red("Enfys Nest"), ["1F"], ""), (red(), [], "1F")],
)
def test_cloud_riders_raid(duel, friend, choices, pool):
    a, b = duel(side("23081", friend), side(pool="1F"))
    a.activate("Cloud-Riders", *choices)
    assert (b.pool, b.to_act) == (pool, True)


def test_cloud_riders_special(duel):
    a, _ = duel(side(card("23081", pool="Sp"), red("Red", upgrade()), blue(), support()), side())
    a.resolve("Sp", pick("Blue", among=["Red", "Blue"]))
    assert [die.name for die in a.player.pool] == ["Blue", "Upgrade"]


@pytest.mark.parametrize(("mods", "choices", "damage"), [([mod()], ["Red"], 1), ([], [], 0)])
def test_partisan_x_wing(duel, mods, choices, damage):
    a, b = duel(side(card("23082", *mods)), side(red()))
    a.activate("Partisan X-Wing", *choices)
    assert b.damage == [damage]


@pytest.mark.parametrize(
    ("choices", "outcome"),
    [(["ranged", "Red"], (2, 0, 10)), (["shield"], (0, 1, 10)), (["blank", "B"], (0, 0, 9))],
)
def test_daughters_of_ferrix(duel, choices, outcome):
    a, b = duel(side("23086", typed("partisan", pool="2Dc -")), side(red()))
    a.use("Daughters of Ferrix", *choices)
    assert (*b.damage, *a.shields, len(b.deck)) == outcome


def test_vergence_hosts_one_blue_ability(duel):
    a, b = duel(holding(["Pyrokinesis", upgrade(color="blue")], card("23090", "Morichro"), red()), side())
    a.play("Upgrade", pick("Red", among=["Red"]))
    b.passes()
    a.play("Pyrokinesis", "Vergence", "Morichro")
    assert [each.name for each in a["Vergence"].upgrades] == ["Pyrokinesis"]


def test_vergence_special(duel):
    a, _ = duel(side(card("23090", "Morichro", pool="Sp"), red("Red", "Pyrokinesis", upgrade())), side())
    a.resolve("Sp", "Morichro", rolls="3RD")
    assert a.pool == "Sp 3RD"
    a.choose(pick("Pyrokinesis", among=["Pyrokinesis"]), "Morichro")
    assert a["Pyrokinesis"].host is a["Vergence"]


def test_preemptive_defense(duel):
    a, b = duel(holding("23098", red(pool="1R")), side(pool="2RD", hand=2))
    a.play("Preemptive Defense", "Red")
    b.reroll([], "Filler")
    a.claim(YES)
    assert (a.shields, a.resources, a.discard, b.pool) == ([1], 5, ["Preemptive Defense"], "")


def test_preemptive_defense_on_taking_control(duel):
    a, b = duel(holding("Seizing Territory", "23098", typed("trooper")), side(pool="2RD"), control=1)
    a.play("Seizing Territory", YES)
    assert b.pool == ""


def test_skyblade_swoop_bike(duel):
    a, _ = duel(side(card("23107", mod()), red(), blue()), side())
    a.use("Skyblade Swoop Bike", pick("Blue", among=["Red", "Blue"]))
    assert (a["Blue"].upgrades, a.discard) == ([a["Skyblade Swoop Bike"]], ["Mod"])
    a.end_round()
    a.use("Skyblade Swoop Bike")
    assert a["Skyblade Swoop Bike"].host is a["Blue"]
