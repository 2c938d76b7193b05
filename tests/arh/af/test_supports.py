"""Awaiting Fate: supports."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import blue, bounty, curse, event, holding, red, support, typed, upgrade, vehicle


def test_great_mothers(duel):
    held = [event("Odd", cost=1), event("Even", cost=2), curse(cost=0)]
    a, b = duel(side("24011", red(damage=2), hand=held, resources=3))
    a.play("Even")
    b.passes()
    a.play("Odd", YES, "Red")
    assert (a.damage, a["Great Mothers"].exhausted) == ([1], True)
    b.passes()
    a.play("Curse", YES)
    assert not a["Great Mothers"].exhausted


def test_power_grows_with_each_melee_die(duel):
    a, b = duel(side("24012", pool="1MD +2MD 1RD"), side(red(pool="1MD")))
    a.resolve("1MD +2MD", "Red")
    b.resolve("1MD", "Dummy")
    a.resolve("1RD", "Red")
    assert a["Power"].count("resource") == 2


@pytest.mark.parametrize(("tokens", "choices", "left"), [(2, [pick("1R", among="1R -")], 2), (0, [], 3)])
def test_power_removes_a_lower_die(duel, tokens, choices, left):
    a, b = duel(side(card("24012", tokens={"resource": tokens})), side(pool="2RD 1R -"))
    a.use("Power", *choices)
    assert (len(b.player.pool), a.discard) == (left, ["Power"])


def test_rp82_fiend_fighter_piloted_by_shin_hati(duel):
    a, b = duel(side("24005", "24013"), side(pool="3RD"))
    a.activate("Shin Hati", "RP82 Fiend Fighter", pick("3RD", among="1R 3RD"), rolls="1R 1RD")
    assert b.pool == "-"


def test_rp82_fiend_fighter_with_another_pilot(duel):
    a, b = duel(side("24059", "24013"), side(pool="3RD"))
    a.activate("Tech", "RP82 Fiend Fighter")
    assert b.to_act


@pytest.mark.parametrize(("theirs", "damage"), [("-", 3), ("1R", 2)])
def test_rp82_fiend_fighter_special(duel, theirs, damage):
    a, b = duel(side(card("24013", pool="Sp")), side(red(pool=theirs)))
    a.resolve("Sp", "Red")
    assert b.damage == [damage]


@pytest.mark.parametrize(("roll", "left"), [("3ID", 2), ("2R", 1)])
def test_chimaera_discards_unless_it_rolls_damage(duel, roll, left):
    a, b = duel(side("24024"), side(hand=2))
    a.activate("Chimaera", rolls=roll)
    assert len(b.hand) == left


@pytest.mark.parametrize(("leader", "choices", "played"), [("24019", ["B"], "Theirs"), (red(), [], "Own")])
def test_chimaera_plays_a_top_card(duel, leader, choices, played):
    a, _ = duel(
        side("24024", leader, deck=support("Own", cost=2), resources=2), side(deck=support("Theirs", cost=2))
    )
    a.use("Chimaera", *choices, played)
    assert (played in a.in_play, a.resources) == (True, 0)


@pytest.mark.parametrize(("victim", "dice"), [("Trooper", 2), ("Red", 1), ("B/Trooper", 1)])
def test_night_troopers(duel, victim, dice):
    trooper = typed("trooper", health=1, elite=True)
    a, _ = duel(side("24025", trooper, red(health=1), pool="1RD"), side(trooper, blue()))
    a.resolve("1RD", victim)
    assert len(a["Night Troopers"].dice) == dice


def test_cumulus_class_corsair_activates_another(duel):
    a, _ = duel(side("24037", typed("pirate"), typed("scoundrel"), vehicle(), red()), side(vehicle("Foe")))
    a.activate("Cumulus-Class Corsair", pick("Pirate", among=["Pirate", "Scoundrel", "Vehicle"]))
    assert a["Pirate"].exhausted


def test_cumulus_class_corsair_launches_a_fighter(duel):
    a, _ = duel(side("24037"))
    a.use("Cumulus-Class Corsair")
    assert [die.name for die in a.player.pool] == ["Pirate Snub Fighter"]


def test_pirate_snub_fighter(duel):
    a, b = duel(side("24038", pool="1Dr 1R"), side(red(pool="3RD 1Dr"), resources=2))
    a.use("Pirate Snub Fighter", pick("Dummy:1Dr", among="1Dr"), "3RD", "-")
    assert (b.resources, b.pool) == (1, "- 1Dr")


@pytest.mark.parametrize(("attached", "exhausted"), [(["24032"], False), ([], True)])
def test_zuckuss_readies_for_4_lom(duel, attached, exhausted):
    a, _ = duel(side(card("24039", exhausted=True)), side(red("Red", *attached)))
    a.use("Zuckuss")
    assert a["Zuckuss"].exhausted == exhausted


@pytest.mark.parametrize(("choices", "outcome"), [(["Gain"], (1, [0])), (["Deal", "Red"], (0, [2]))])
def test_zuckuss_special(duel, choices, outcome):
    a, b = duel(side(card("24039", pool="Sp"), resources=0), side(red("Red", curse(), bounty(), upgrade())))
    a.resolve("Sp", *choices)
    assert (a.resources, b.damage) == outcome


def test_t6_jedi_shuttle_teaches_piloting(duel):
    a, b = duel(side("24053", "24044", "24046", red()), side("24044"))
    pilots = ["Piloting" in each.keywords for each in (*a.player.characters, *b.player.characters)]
    assert pilots == [True, True, False, False]


def test_t6_jedi_shuttle_plays_a_lightsaber(duel):
    piles = {"hand": [upgrade("New Lightsaber"), upgrade()], "discard": upgrade("Old Lightsaber", cost=2)}
    a, _ = duel(side(card("24053", pool="Sp"), resources=1, **piles))
    a.resolve("Sp", "Play", pick("Old Lightsaber", among=["Old Lightsaber", "New Lightsaber"]))
    assert (a.resources, a["Old Lightsaber"].in_play) == (0, True)


def test_t6_jedi_shuttle_heals(duel):
    a, _ = duel(side(card("24053", pool="Sp"), red(damage=2)))
    a.resolve("Sp", "Heal", "Red")
    assert a.damage == [1]


@pytest.mark.parametrize(("own", "pool"), [(2, "1Sh"), (1, "")])
def test_a_wing(duel, own, pool):
    a, _ = duel(side(*["24064"] * own), side("24064"))
    a.use("A-Wing", rolls=pool)
    assert a.pool == pool


@pytest.mark.parametrize(
    ("choices", "outcome"),
    [(["Discard", "Support"], ("3RD 2RD 1R", False)), (["Remove", ["3RD", "2RD"]], ("1R", True))],
)
def test_hammerhead_corvette(duel, choices, outcome):
    a, b = duel(side("24065", deck=2), side(support(), pool="3RD 2RD 1R"))
    a.use("Hammerhead Corvette", *choices)
    assert ((b.pool, b["Support"].in_play), a.discard, len(a.hand)) == (outcome, ["Hammerhead Corvette"], 1)


def test_komrk_class_fighter(duel):
    a, b = duel(holding("24078", red(), dummy("Plot", type="plot")))
    a.play("Kom'rk-Class Fighter")
    b.passes()
    a.use("Kom'rk-Class Fighter", pick("Red", among=["Red", "Dummy", "Empty Field"]))
    assert (a.shields, a["Kom'rk-Class Fighter"].shields) == ([1], 2)


def test_noti_villager(duel):
    a, b = duel(side("24082", "24084", blue()), side(red(sides="3RD 3MD 2R -", pool="2R")))
    a.use("The Force", YES, pick("-", among="2R -"), rolls="3RD")
    assert (b.pool, a["Noti Villager"].exhausted) == ("-", True)


def test_noti_villager_ignores_the_reroll_action(duel):
    a, b = duel(side("24082", pool="-", hand=1))
    a.reroll("-", "Filler")
    assert b.to_act


@pytest.mark.parametrize(
    ("name", "stays"), [("Anakin Skywalker", False), ("Darth Vader", False), ("Rex", True)]
)
def test_anakin_skywalkers_spirit_leaves_the_living(duel, name, stays):
    a, _ = duel(holding("24085", dummy(name)), side(dummy("Darth Vader")))
    a.play("Anakin Skywalker's Spirit")
    assert a["Anakin Skywalker's Spirit"].in_play == stays


def test_anakin_skywalkers_spirit_rolls_vaders_die(duel):
    a, _ = duel(side(card("24085", pool="Sp")))
    a.resolve("Sp", rolls="4MD1")
    assert (a.pool, a["Anakin Skywalker's Spirit"].in_play) == ("4MD1", True)


def test_unconventional_form(duel):
    a, b = duel(holding("24086", red(), pool="-"), side(pool="1R"))
    a.play("Unconventional Form")
    b.passes()
    a.activate("Red", YES, pick("-", among="-"), pick("3RD", among="1RD 2RD 3RD"), rolls="1MD")
    form = a["Unconventional Form"]
    assert (a.pool, form.shields, form.exhausted) == ("3RD 1MD", 1, True)


def test_gnk_droid(duel):
    a, b = duel(side(card("24111", pool="1R")), side(red(sides="1F 3RD -", pool="3RD 1F")))
    a.resolve("1R", pick("3RD", among="3RD"))
    assert b.pool == "1F 1F"
