import pytest

from lotcast_duel.testing import YES, card, pick, side
from tests.swd.dummies import ally, event, foe, gun, power, red, rival, support, upgrade, vehicle


@pytest.mark.parametrize(("control", "damage"), [(0, 3), (1, 2)])
def test_e_web_emplacement(duel, control, damage):
    a, b = duel(side(card("E-Web Emplacement", pool="2RD")), side(foe()), control=control)
    a.resolve(f"{damage}RD", "Foe")
    assert b.damage == [damage]


def test_command_shuttle(duel):
    a, b = duel(side("Baze Malbus", card("Command Shuttle", pool="Sp")), side("02010"))
    a.resolve("Sp")
    assert (b.damage, b.to_act) == ([1], True)


def test_command_shuttle_lets_luminara_boost_her_own_die(duel):
    a, _ = duel(side(card("Luminara Unduli", pool="1R"), card("Command Shuttle", pool="Sp")))
    a.resolve("Sp")
    assert a.resources == 3


def test_interrogation_droid(duel):
    a, b = duel(side("Interrogation Droid"), side(hand=event()))
    a.activate("Interrogation Droid", "Event")
    assert (a.pool, b.discard) == ("", ["Event"])


def test_interrogation_droid_finds_no_event(duel):
    a, b = duel(side("Interrogation Droid"), side(hand=gun()))
    a.activate("Interrogation Droid")
    assert (a.pool, a.seen, b.hand, b.to_act) == ("-", ["Gun"], ["Gun"], True)


def test_slave_i(duel):
    a, b = duel(side(card("Slave I", pool="Sp")), side(foe(pool="- 1R"), rival(pool="-")))
    a.resolve("Sp")
    b.choose({"Foe": 1, "Rival": 2})
    assert b.damage == [1, 2]


def test_c3po(duel):
    a, _ = duel(side(card("C-3PO", pool="-"), pool="3RD 1F +2MD 4MD1"))
    a.use("C-3PO", pick("3RD", among="3RD 1F"), pick("3R", among="3MD 3ID 3Sh 3R 3Dr 3Dc 3F"))
    assert (a.resources, a.pool) == (3, "1F +2MD 4MD1")


def test_c3po_makes_a_special_of_a_blank(duel):
    a, b = duel(side(card("C-3PO", pool="1R"), card("Baze Malbus", pool="-")))
    a.use("C-3PO", "Sp")
    assert (a.pool, b.damage) == ("", [1])


@pytest.mark.parametrize(("mode", "shields", "damage"), [("damage", 0, 2), ("shields", 2, 0)])
def test_u_wing(duel, mode, shields, damage):
    a, b = duel(side(red(), ally(), card("U-Wing", pool="Sp")), side(foe(), rival()))
    a.resolve("Sp", mode)
    assert (a.shields, b.damage) == ([shields] * 2, [damage] * 2)


def test_delta7_interceptor(duel):
    a, b = duel(side(card("Delta-7 Interceptor", pool="Sp"), pool="1R"), side(pool="2RD 3RD 1F"))
    a.resolve("Sp", ["1R", "2RD", "3RD"])
    assert (a.pool, b.pool) == ("-", "- - 1F")


def test_r2d2(duel):
    a, _ = duel(side(card("R2-D2", pool="Sp"), pool="2R 1F -"), side(pool="1R"))
    a.resolve("Sp", pick("2R", among="2R 1F"))
    assert a.resources == 3


@pytest.mark.parametrize(("die", "first"), [("2R", "Smuggling Freighter"), ("1R", "Filler")])
def test_smuggling_freighter(duel, die, first):
    a, _ = duel(side(card("Smuggling Freighter", pool=die)))
    a.resolve(die)
    assert a.deck[0] == first


def test_supply_line(duel):
    a, _ = duel(side(card("Supply Line", pool="Sp"), pool="1R 1F"), side(pool="2RD"))
    a.resolve("Sp", pick(["1R", "1F"], among="Sp 1R 1F"))
    assert a.pool == "- -"


def test_astromech(duel):
    a, _ = duel(side(card("Astromech", pool="-"), vehicle(pool="1R"), pool="1F"), side(vehicle(pool="2RD")))
    a.use("Astromech", pick("1R", among="1R 2RD"), "3RD")
    assert a.pool == "3RD 1F"


def test_quadjumper(duel):
    a, _ = duel(side("Quadjumper", hand=[support(cost=4), gun()], resources=2))
    a.use("Quadjumper", pick("Support", among=["Support"]))
    assert (a.in_play, a.discard, a.resources) == (["Dummy", "Support"], ["Quadjumper"], 1)


def test_attrition(duel):
    a, b = duel(side("Attrition", ally(health=1), pool="1RD"), side(foe(), "Attrition"))
    a.resolve("1RD", "Ally", "Foe")
    assert (b.damage, b.to_act) == ([1], True)


def test_imperial_inspection(duel):
    a, b = duel(side("Imperial Inspection", ally(upgrade())), side(foe(gun(cost=2), power(cost=3))))
    a.activate("Ally", YES, pick("Gun", among=["Gun", "Upgrade"]), rolls="1Dr -")
    assert (a.aside, b.hand) == (["Imperial Inspection"], ["Gun"])


def test_dark_presence(duel):
    a, b = duel(side("Dark Presence"), side(pool="2RD 1F"))
    a.activate("Dummy", YES, rolls="1Dc")
    b.choose(pick("1F", among="2RD 1F"))
    assert (b.pool, a["Dark Presence"].exhausted) == ("2RD", True)


def test_salvage_stand_works_once_for_two_dice(duel):
    a, b = duel(side("Salvage Stand", ally(elite=True)), side(resources=3))
    a.activate("Ally", YES, rolls="1R 2R")
    assert (b.resources, b.to_act) == (2, True)


def test_spy_net_on_a_reroll(duel):
    a, b = duel(side("Spy Net", pool="-", hand=1))
    a.reroll("-", YES, rolls="1F")
    assert (len(b.discard), a["Spy Net"].exhausted) == (1, True)


def test_your_eyes_can_deceive_you(duel):
    a, b = duel(side("Your Eyes Can Deceive You"), side(pool="2RD 1F"))
    a.activate("Dummy", YES, pick("2RD", among="2RD 1F"), "-", rolls="1Sh")
    assert b.pool == "- 1F"


def test_double_dealing(duel):
    a, _ = duel(side("Double-Dealing", "Baze Malbus"))
    a.activate("Baze Malbus", YES, rolls="Sp")
    assert (a.resources, a["Double-Dealing"].exhausted) == (1, True)


@pytest.mark.parametrize(
    ("code", "roll"),
    [("02070", "1Dr"), ("02078", "1Dc"), ("02088", "1R"), ("02098", "1F"), ("02107", "1Sh"), ("02117", "Sp")],
)
def test_roll_triggers_need_your_die_and_their_symbol(duel, code, roll):
    a, b = duel(side(code), side(foe(sides=f"{roll} -")))
    a.activate("Dummy", rolls="2RD")
    b.activate("Foe", rolls=roll)
    assert a.to_act


def test_planetary_uprising(duel):
    a, b = duel(side("Planetary Uprising"), side("Planetary Uprising"))
    a.claim()
    assert (a.damage, b.damage) == ([0], [2])


def test_aftermath(duel):
    a, _ = duel(side("Aftermath", pool="1RD"), side(foe(health=1), rival()))
    a.resolve("1RD", "Foe", YES)
    assert (a.resources, a["Aftermath"].exhausted) == (1, True)


def test_air_superiority(duel):
    a, b = duel(side(ally(), hand="Air Superiority", resources=1), side(foe()))
    a.play("Air Superiority")
    b.passes()
    a.use("Air Superiority", pick("Ally", among=["Ally", "Foe"]))
    assert (a.shields, a["Air Superiority"].shields, a["Air Superiority"].exhausted) == ([1], 2, True)


def test_meditate(duel):
    a, _ = duel(side("Meditate", ally(pool="- 1F", sides="1F 1RD 1MD 1ID 2R -")))
    a.use("Meditate", pick("2R", among="1ID 2R -"))
    assert (a.pool, a["Meditate"].exhausted) == ("2R", True)


def test_resolve(duel):
    a, b = duel(side("Resolve", pool="1R", hand=1), side(pool="2RD 1F"))
    a.use("Resolve", pick("2RD", among="2RD 1F"))
    assert (a.hand, b.pool) == ([], "- 1F")


def test_improvisation(duel):
    a, _ = duel(side(pool="- 1F 1R", hand="Improvisation"), side(pool="2RD"))
    a.play("Improvisation")
    a.use("Improvisation", pick(["1F", "1R"], among="1F 1R"), rolls="2R 3RD")
    assert a.pool == "2R 3RD"


@pytest.mark.parametrize("name", ["Meditate", "Resolve", "Improvisation", "Astromech", "C-3PO"])
def test_actions_do_nothing_unpaid(duel, name):
    a, b = duel(side(name, vehicle(pool="1F")), side(pool="2RD"))
    a.use(name)
    assert (a.pool, b.pool, a[name].exhausted, b.to_act) == ("1F", "2RD", False, True)


def test_outmaneuver(duel):
    a, b = duel(side("Outmaneuver"), side("Outmaneuver"))
    a.claim()
    assert (a.resources, b.resources) == (1, 0)
