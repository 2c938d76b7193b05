import pytest

from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import ally, blue, foe, gun, red, rival, support, upgrade, vehicle, yellow


@pytest.mark.parametrize(
    ("code", "host"),
    [
        ("02006", "Red"),
        ("02014", "Blue"),
        ("02040", "Blue"),
        ("02054", "Blue"),
        ("02055", "Blue"),
        ("02060", "Yellow"),
    ],
)
def test_color_restrictions(duel, code, host):
    a, _ = duel(side(red(), blue(), yellow(), hand=code, resources=4))
    a.play(code, pick(host, among=[host]))
    assert len(a[host].upgrades) == 1


@pytest.mark.parametrize(("code", "color"), [("02050", "yellow"), ("02056", "blue")])
def test_spotting_restrictions(duel, code, color):
    a, b = duel(side(hand=code, resources=2), side(foe(color=color), rival(), hand=code, resources=2))
    assert not a.can("play")
    a.passes()
    b.play(code, pick("Rival", among=["Foe", "Rival"]))
    assert len(b["Rival"].upgrades) == 1


@pytest.mark.parametrize("name", ["Vibroknucklers", "Vibroknife"])
def test_ambush(duel, name):
    a, _ = duel(side(hand=name, resources=3))
    a.play(name)
    assert a.to_act


@pytest.mark.parametrize("name", ["Z6 Riot Control Baton", "Bowcaster"])
def test_redeploy(duel, name):
    a, b = duel(side(pool="1RD"), side(foe(card(name), health=1), rival()))
    a.resolve("1RD", "Foe")
    b.choose("Rival")
    assert b[name].host is b["Rival"]


def test_imperial_discipline(duel):
    trooper = red(card("Imperial Discipline", pool="1Sh"), gun(pool="1F"), pool="-", sides="1MD 2RD 1R -")
    a, _ = duel(side(trooper, pool="1Dr"))
    a.use("Imperial Discipline", pick("-", among="- 1F"), pick("2RD", among="2RD 1R"))
    assert a.pool == "2RD 1F 1Dr"


def test_dt29_heavy_blaster_pistol(duel):
    a, b = duel(side(ally(card("02007", pool="Sp"), pool="2RD1")), side(pool="3RD1 2MD"))
    a.resolve("Sp", pick("3RD1", among="3RD1"))
    assert b.pool == "2MD"


def test_z6_riot_control_baton_rerolls_once(duel):
    a, b = duel(side(ally(card("Z6 Riot Control Baton"))))
    a.activate("Ally", "Z6 Riot Control Baton", rolls="1R - 2MD")
    assert (a.pool, b.to_act) == ("1R 2MD", True)


@pytest.mark.parametrize(("blank", "rolls", "theirs"), [("-", "2RD", "1R"), (NO, "", "- 1R")])
def test_force_lightning(duel, blank, rolls, theirs):
    a, b = duel(side(blue(card("Force Lightning", pool="Sp"))), side(foe(pool="- 1R")))
    a.resolve("Sp", "Foe", pick(blank, among="-"), rolls=rolls)
    assert (b.damage, a.pool, b.pool) == ([1], rolls, theirs)


def test_lightsaber_pike(duel):
    a, _ = duel(side(blue(card("Lightsaber Pike", pool="-")), ally()), side(foe()))
    a.use("Lightsaber Pike", pick("Ally", among=["Ally", "Foe"]))
    assert (a.shields, a.pool) == ([0, 1], "")


def test_lure_of_power(duel):
    a, _ = duel(side(ally(card("Lure of Power", pool="+2*"), pool="1R")))
    assert not a.can("resolve", "Lure of Power")
    a.resolve("1R +2*")
    assert a.resources == 3


def test_blackmail(duel):
    a, b, c = duel(side(ally(card("Blackmail"))), side(resources=1), side(resources=1))
    a.activate("Ally", rolls="1R 3Dc")
    b.choose(NO)
    c.choose(YES)
    assert (a.pool, a.resources, b.resources, c.resources) == ("1R", 1, 1, 0)


def test_blackmail_against_no_resources(duel):
    a, b = duel(side(ally(card("Blackmail"))))
    a.activate("Ally", rolls="1R 3Dc")
    assert (a.pool, b.to_act) == ("1R 3Dc", True)


@pytest.mark.parametrize(("die", "answers", "damage"), [("2RD", [YES], 1), ("1RD", [], 1), ("2MD", [], 2)])
def test_personal_shield(duel, die, answers, damage):
    a, b = duel(side(pool=die), side(foe(card("Personal Shield"))))
    a.resolve(die, "Foe")
    b.choose(*answers)
    assert (b.damage, b["Personal Shield"].exhausted) == ([damage], bool(answers))


@pytest.mark.parametrize(("resources", "damage"), [(1, 3), (0, 2)])
def test_vibroknucklers(duel, resources, damage):
    a, b = duel(side(ally(card("Vibroknucklers", pool="2MD")), resources=resources), side(foe()))
    a.resolve("2MD", *[YES] * resources, "Foe")
    assert (b.damage, a.resources) == ([damage], 0)


@pytest.mark.parametrize(
    ("choices", "shields", "damage"),
    [(["1 shield", "Rival"], 1, [0, 1]), (["team"], 0, [0, 1]), (["unblockable", "Foe"], 0, [2, 0])],
)
def test_a180_blaster(duel, choices, shields, damage):
    a, b = duel(side(ally(card("A180 Blaster", pool="Sp"))), side(foe(shields=1), rival()))
    a.resolve("Sp", *choices)
    assert (a.shields, b.damage, b.shields) == ([shields], damage, [int("team" not in choices), 0])


@pytest.mark.parametrize(
    ("mode", "shields", "damage"), [("3 damage", 2, 1), ("Strip", 3, 2), ("Strip", 0, 2)]
)
def test_handcrafted_light_bow(duel, mode, shields, damage):
    a, b = duel(side(ally(card("Handcrafted Light Bow", pool="Sp"))), side(foe(shields=shields)))
    a.resolve("Sp", mode, "Foe")
    assert (b.damage, b.shields) == ([damage], [0])


@pytest.mark.parametrize(("pay", "damage", "left"), [(YES, 1, 0), (NO, 2, 1)])
def test_force_heal(duel, pay, damage, left):
    a, _ = duel(side(blue(card("Force Heal", pool="Sp"), damage=3), resources=1))
    a.resolve("Sp", pay, "Blue")
    assert (a.damage, a.resources) == ([damage], left)


def test_journals_of_ben_kenobi(duel):
    a, _ = duel(side(ally(card("Journals of Ben Kenobi", pool="-"))))
    a.use("Journals of Ben Kenobi")
    assert (a.hand, a.pool) == (["Filler"], "")


def test_bowcaster(duel):
    a, b = duel(side(ally(card("Bowcaster", pool="Sp"))), side(foe(shields=1), rival()))
    a.resolve("Sp", pick(["Foe", "Rival"], among=["Ally", "Foe", "Rival"]))
    assert (b.damage, b.shields) == ([1, 1], [1, 0])


@pytest.mark.parametrize(("others", "damage"), [([], 2), ([red()], 3)])
def test_lone_operative(duel, others, damage):
    a, _ = duel(side(ally(card("Lone Operative", pool="Sp"), damage=5), *others))
    a.resolve("Sp")
    assert a["Ally"].damage == damage


def test_mazs_goggles(duel):
    a, b = duel(side(ally(card("Maz's Goggles", pool="Sp"))), side(hand=["Evade", "Parry", gun()]))
    a.resolve("Sp", pick("Evade", among=["Evade", "Parry"]))
    assert (b.discard, a.seen) == (["Evade"], ["Evade", "Gun", "Parry"])


def test_rocket_launcher_vehicle(duel):
    a, b = duel(
        side(ally(card("Rocket Launcher", pool="Sp1")), resources=1),
        side(foe(upgrade(subtypes="vehicle")), vehicle(), support()),
    )
    a.resolve("Sp1", "vehicle", pick("Vehicle", among=["Vehicle", "Upgrade"]))
    assert b.discard == ["Vehicle"]


def test_rocket_launcher_damage(duel):
    a, b = duel(side(ally(card("Rocket Launcher", pool="Sp1")), resources=1), side(foe(), rival()))
    a.resolve("Sp1", "damage", ["Foe", "Rival"])
    assert b.damage == [2, 2]


def test_force_push(duel):
    a, b = duel(side(blue(card("Force Push", pool="Sp"), pool="1R")), side(pool="2RD 3RD 1F"))
    a.resolve("Sp", pick(["2RD", "3RD"], among="2RD 3RD 1F"), "-", "1R")
    assert b.pool == "- 1R 1F"


def test_force_speed(duel):
    a, b = duel(side(blue(card("Force Speed", pool="Sp")), hand=3))
    a.resolve("Sp")
    a.play("Filler")
    a.play("Filler")
    assert b.to_act


def test_makashi_training(duel):
    a, b = duel(side(ally(card("Makashi Training"), pool="1MD 1R")), side(pool="3MD 2RD"))
    a.use("Makashi Training")
    assert (a.pool, b.pool, a["Makashi Training"].exhausted) == ("1R", "2RD", True)


def test_makashi_training_needs_your_melee(duel):
    a, b = duel(side(ally(card("Makashi Training"), pool="1R")), side(pool="3MD"))
    a.use("Makashi Training")
    assert (b.pool, a["Makashi Training"].exhausted) == ("3MD", False)


@pytest.mark.parametrize(("dice", "damage", "shields"), [("1MD +2MD", 3, 2), ("1MD", 0, 1)])
def test_vibroknife(duel, dice, damage, shields):
    a, b = duel(side(ally(card("Vibroknife", pool="+2MD"), pool="1MD")), side(foe(shields=2)))
    a.resolve(dice, "Foe")
    assert (b.damage, b.shields) == ([damage], [shields])


def test_ascension_gun(duel):
    a, b = duel(
        side(ally(card("Ascension Gun", pool="Sp"))), side(aside="Moisture Farm"), battlefield="Otoh Gunga"
    )
    a.resolve("Sp")
    assert (a.resources, b.aside, a.player.has_claimed) == (1, ["Moisture Farm"], False)


def test_ascension_gun_stores_damage_on_main_plaza(duel):
    a, _ = duel(side(ally(card("Ascension Gun", pool="Sp"), damage=2), aside="Main Plaza"))
    a.resolve("Sp", "Store")
    assert (a.damage, a["Main Plaza"].damage) == ([1], 1)


def test_con_artist(duel):
    a, b = duel(side(yellow(card("Con Artist", pool="Sp", damage=2))))
    a.resolve("Sp")
    assert (a["Con Artist"].damage, len(b.discard)) == (3, 3)


def test_blackmail_after_a_reroll(duel):
    a, b = duel(side(ally(card("Blackmail", pool="-")), hand=1), side(resources=1))
    a.reroll("-", rolls="3Dc")
    b.choose(YES)
    assert (a.pool, a.resources) == ("", 1)


def test_blackmail_ignores_an_opponents_reroll(duel):
    a, b = duel(side(hand="Unpredictable", resources=1), side(ally(card("Blackmail", pool="-"))))
    a.play("Unpredictable", rolls="3Dc")
    assert (b.pool, a.to_act) == ("3Dc", True)
