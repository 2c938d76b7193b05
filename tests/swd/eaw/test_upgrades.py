import pytest

from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import ally, blue, event, foe, gun, red, rival, support, upgrade, vehicle, yellow


@pytest.mark.parametrize(
    ("code", "host"),
    [
        ("03015", "Blue"),
        ("03021", "Yellow"),
        ("03036", "Blue"),
        ("03050", "Blue"),
        ("03054", "Yellow"),
        ("03135", "Blue"),
    ],
)
def test_color_restrictions(duel, code, host):
    a, _ = duel(side(red(), blue(), yellow(), hand=code, resources=4))
    a.play(code, pick(host, among=[host]))
    assert len(a[host].upgrades) == 1


@pytest.mark.parametrize("code", ["03022", "03055"])
def test_ambush(duel, code):
    a, _ = duel(side(hand=code, resources=2))
    a.play(code)
    assert a.to_act


@pytest.mark.parametrize("code", ["03022", "03030", "03077"])
def test_redeploy(duel, code):
    a, b = duel(side(pool="1RD"), side(foe(card(code), health=1), rival()))
    a.resolve("1RD", "Foe")
    b.choose("Rival")
    assert len(b["Rival"].upgrades) == 1


@pytest.mark.parametrize("color", ["red", "blue"])
def test_t7_ion_disruptor_rifle_needs_a_red_character(duel, color):
    a, _ = duel(side(ally(color=color), hand="03007", resources=5), side(red()))
    assert a.can("play") is (color == "red")


@pytest.mark.parametrize(("before", "after"), [("-", "1RD"), ("3RD", "4RD1"), ("5RD1", "5RD1")])
def test_t7_ion_disruptor_rifle(duel, before, after):
    a, _ = duel(side(ally(card("03007", pool=before)), hand=1))
    a.use("03007")
    assert (a.pool, a.hand) == (after, [])


def test_id9_seeker_droid(duel):
    droid = card("03013", pool="XMD")
    a, b = duel(side(ally(droid, droid)), side(foe(droid)))
    a.resolve("2MD", "Foe")
    assert (b.damage, a.pool) == ([2], "1MD")


@pytest.mark.parametrize(("answer", "gained", "yours", "theirs"), [(YES, 2, 0, 2), (NO, 0, 2, 0)])
def test_temptation(duel, answer, gained, yours, theirs):
    a, b = duel(side(ally(card("Temptation", pool="Sp"))))
    a.resolve("Sp")
    b.choose(answer)
    assert (a.resources, len(a.hand), len(b.hand)) == (gained, yours, theirs)


@pytest.mark.parametrize(("before", "after"), [("3RD", "- 1R"), ("", "1R")])
def test_grand_inquisitors_lightsaber(duel, before, after):
    a, b = duel(side(blue(card("03015", pool="Sp"))), side(foe(gun(pool="1R"), pool=before)))
    a.resolve("Sp", rolls="3MD")
    assert (a.pool, b.pool) == ("3MD", after)


@pytest.mark.parametrize(
    ("choices", "pool", "left"), [([YES], "1R", 0), ([NO, pick("2RD", among="2RD 1F")], "1F 1R", 1)]
)
def test_cable_launcher(duel, choices, pool, left):
    a, b = duel(
        side(yellow(card("Cable Launcher", pool="Sp")), resources=1), side(foe(gun(pool="1R"), pool="2RD 1F"))
    )
    a.resolve("Sp", "Foe", *choices)
    assert (b.pool, a.resources) == (pool, left)


def test_ll30_blaster_pistol(duel):
    a, _ = duel(side(ally(card("03022", pool="Sp"), pool="-")), side(pool="1R"))
    a.resolve("Sp", pick("3RD", among="1RD 2RD 3RD"))
    assert a.pool == "3RD"


@pytest.mark.parametrize(("die", "damage", "left"), [("+3RD", 3, 0), ("2Dr", 0, 2)])
def test_relby_v10_mortar_gun(duel, die, damage, left):
    a, b = duel(side(ally(card("03023", pool=die)), resources=2), side(foe(), rival()))
    a.use("03023")
    assert (b.damage, a.resources) == ([damage] * 2, left)


def test_a280_blaster_rifle(duel):
    a, _ = duel(side(ally(card("03030", pool="Sp")), red()))
    a.resolve("Sp", {"Ally": 1, "Red": 1})
    assert a.shields == [1, 1]


@pytest.mark.parametrize(("resources", "readied"), [(3, True), (1, False)])
def test_master_of_the_council(duel, resources, readied):
    a, _ = duel(side(blue(card("03036", pool="Sp"), exhausted=True), resources=resources))
    a.resolve("Sp")
    assert (not a["Blue"].exhausted, a["Master of the Council"].exhausted, a.resources) == (
        readied,
        readied,
        1,
    )


def test_coordination(duel):
    a, b = duel(side(ally(card("Coordination", pool="Sp")), red()))
    a.resolve("Sp")
    assert (a.shields, b.shields) == ([1, 1], [0])


@pytest.mark.parametrize(("answer", "rolls", "left"), [(YES, "1Dr", 0), (NO, "", 1)])
def test_energy_slingshot(duel, answer, rolls, left):
    a, b = duel(side(ally(card("Energy Slingshot", pool="1RD")), resources=1), side(foe()))
    a.resolve("1RD", "Foe", answer, rolls=rolls)
    assert (b.damage, a.pool, a.resources) == ([1], rolls, left)


@pytest.mark.parametrize(("answer", "lost", "left"), [(YES, [], 0), (NO, ["Gun", "Vehicle"], 2)])
def test_tough_haggler(duel, answer, lost, left):
    a, b = duel(
        side(ally(card("Tough Haggler", pool="Sp"))), side(hand=[gun(), vehicle(), event()], resources=2)
    )
    a.resolve("Sp", ["Gun", "Vehicle"])
    b.choose(answer)
    assert (b.discard, b.resources) == (lost, left)


@pytest.mark.parametrize(("resources", "dice"), [(0, "4MD1"), (1, "4MD1 +2MD")])
def test_electrostaff(duel, resources, dice):
    a, b = duel(side(ally(card("Electrostaff", pool="+2MD"), pool="4MD1"), resources=resources), side(foe()))
    a.resolve(dice, "Foe")
    assert (b.damage, a.resources) == ([6], resources)


def test_electrostaff_helps_no_other_character(duel):
    a, b = duel(side(ally(card("Electrostaff", pool="+2MD")), pool="4MD1", resources=1), side(foe()))
    a.resolve("4MD1 +2MD", "Foe")
    assert (b.damage, a.resources) == ([6], 0)


def test_natural_pilot(duel):
    a, _ = duel(side(ally(card("Natural Pilot")), vehicle(exhausted=True), support(exhausted=True)))
    a.activate("Ally", pick("Vehicle", among=["Vehicle"]))
    assert not a["Vehicle"].exhausted


def test_ancient_lightsaber(duel):
    a, _ = duel(side(ally(card("Ancient Lightsaber"), damage=3), deck=1))
    a.use("Ancient Lightsaber")
    assert (a.damage, a.deck) == ([1], ["Filler", "Ancient Lightsaber"])


@pytest.mark.parametrize(("choice", "pool"), [("3RD", "2R 1F"), (NO, "2R 3RD 1F")])
def test_psychometry(duel, choice, pool):
    a, b = duel(
        side(blue(card("Psychometry", pool="Sp"))),
        side(foe(gun(pool="3RD"), upgrade(subtypes="equipment", pool="1F"), pool="2R")),
    )
    a.resolve("Sp", pick("3RD", among="3RD 1F"), choice)
    assert (len(a.hand), b.pool) == (3, pool)


@pytest.mark.parametrize(
    ("color", "choices", "yours", "theirs"),
    [
        ("blue", ["Gain"], 1, 1),
        ("blue", ["Remove", "Foe"], 0, 0),
        ("blue", ["Neither"], 0, 1),
        ("red", [], 0, 1),
    ],
)
def test_shoto_lightsaber(duel, color, choices, yours, theirs):
    a, b = duel(side(ally(card("Shoto Lightsaber"), gun(color=color))), side(foe(shields=1)))
    a.activate("Ally", *choices)
    assert (a.shields, b.shields) == ([yours], [theirs])


def test_bd1_cutter_vibro_ax(duel):
    a, b = duel(side(ally(card("03053", pool="2MD"), pool="1MD")), side(foe(shields=3)))
    a.resolve("1MD", "Foe")
    a.resolve("2MD", "Foe", "Foe")
    assert (b.damage, b.shields) == ([2], [0])


@pytest.mark.parametrize(("theirs", "taken"), [("3MD", 1), ("1RD", 0)])
def test_extortion(duel, theirs, taken):
    a, b = duel(side(yellow(card("Extortion", pool="Sp"), pool="2RD")), side(pool=theirs, resources=1))
    a.resolve("Sp")
    assert (a.resources, b.resources) == (taken, 1 - taken)


def test_x8_night_sniper(duel):
    a, _ = duel(side(ally(card("03055", pool="-")), resources=1))
    a.use("03055", "3RD1")
    assert (a.pool, a.resources) == ("3RD1", 0)


@pytest.mark.parametrize(
    ("answer", "pool", "hand", "left"), [(YES, "- -", [], 0), (NO, "-", ["Chance Cube"], 1)]
)
def test_chance_cube(duel, answer, pool, hand, left):
    a, _ = duel(side(ally(card("Chance Cube")), resources=1))
    a.activate("Ally", answer)
    assert (a.pool, a.hand, a.resources) == (pool, hand, left)


def test_emp_grenades(duel):
    a, b = duel(side(ally(card("EMP Grenades", pool="Sp"))), side("K-2SO", "Chopper", vehicle(), support()))
    a.resolve("Sp", pick("Chopper", among=["Chopper", "Vehicle"]))
    assert (a.discard, b.discard) == (["EMP Grenades"], ["Chopper"])


def test_lead_by_example(duel):
    a, _ = duel(side(ally(card("Lead by Example")), vehicle(), "Tech Team"), side(support()))
    a.activate("Ally", pick("Vehicle", among=["Vehicle"]))
    assert a.pool == "- - -"


def test_scatterblaster(duel):
    a, b = duel(side(ally(card("Scatterblaster", pool="Sp"))), side(foe(), rival(), red(), blue()))
    a.resolve("Sp", ["Foe", "Rival", "Red", "Blue"])
    assert b.damage == [1, 1, 1, 1]


def test_scatterblaster_action(duel):
    a, _ = duel(side(ally(card("Scatterblaster", pool="-"), pool="1R"), pool="1F"))
    a.use("Scatterblaster", "Sp")
    assert a.pool == "Sp 1F"


def test_hate(duel):
    a, b = duel(side(ally(card("Hate"), shields=1), red()), side(foe()))
    a.activate("Ally", YES, pick("Foe", among=["Red", "Foe"]))
    assert (a.shields, b.damage) == ([0, 0], [1])


def test_deadly(duel):
    a, b = duel(side(ally(card("Deadly"), gun(pool="-"), pool="1R"), pool="1F"), side(foe(shields=1)))
    a.use("Deadly", pick("-", among="1R -"), "Foe")
    assert (b.damage, b.shields, a["Deadly"].exhausted) == ([2], [1], True)


@pytest.mark.parametrize(("answer", "gained"), [(YES, 1), (NO, 0)])
def test_fearless(duel, answer, gained):
    a, _ = duel(side(ally(card("Fearless"))))
    a.activate("Ally", answer)
    assert (a.shields, len(a.hand)) == ([gained], gained)


@pytest.mark.parametrize(("answer", "damage", "pile"), [(YES, 2, ["Thermal Paint"]), (NO, 1, [])])
def test_thermal_paint(duel, answer, damage, pile):
    a, b = duel(side(ally(card("Thermal Paint"))), side(foe(), rival()))
    a.activate("Ally")
    b.choose(pick("Rival", among=["Foe", "Rival"]))
    a.choose(answer)
    assert (b.damage, a.discard) == ([0, damage], pile)


@pytest.mark.parametrize(("pool", "shields"), [("-", 1), ("", 0)])
def test_keen_instincts(duel, pool, shields):
    a, _ = duel(side(blue(card("Keen Instincts"), gun(pool="1R"), pool=pool)))
    a.use("Keen Instincts")
    assert (a.shields, a.pool) == ([shields], "1R")


def test_hidden_agenda(duel):
    a, _ = duel(side(ally(card("Hidden Agenda")), hand=[event(cost=3), support()], resources=2))
    a.use("Hidden Agenda")
    assert (a.discard, a.resources) == (["Event", "Hidden Agenda"], 1)


def test_mandalorian_armor(duel):
    a, _ = duel(side(ally(shields=3), hand="Mandalorian Armor", resources=1))
    a.play("Mandalorian Armor")
    assert a.shields == [4]


def test_plastoid_armor(duel):
    a, b = duel(side(pool="3RD", hand="Rend"), side(foe(card("Plastoid Armor"), health=3), rival()))
    a.resolve("3RD", "Foe")
    b.passes()
    assert b.damage == [3, 0]
    a.play("Rend")
    assert b.aside == ["Foe"]


def test_tough_haggler_needs_two_cards_to_choose(duel):
    a, b = duel(side(ally(card("Tough Haggler", pool="Sp"))), side(hand=gun()))
    a.resolve("Sp")
    assert (a.seen, b.hand, b.to_act) == (["Gun"], ["Gun"], True)
