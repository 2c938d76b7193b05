import pytest

from lotcast_duel.api import Context
from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import ally, blue, event, foe, gun, power, red, support, upgrade, vehicle, yellow


def test_covering_fire(duel):
    a, b = duel(side(pool="3RD +1RD 1R", hand="Covering Fire"), side(pool="2RD 1F 2R"))
    a.play("Covering Fire", pick(["2RD", "1F"], among="2RD 1F 2R"))
    assert b.pool == "- - 2R"


def test_deploy_squadron(duel):
    a, _ = duel(side(vehicle(), support(), "Tech Team", hand="Deploy Squadron"), side(vehicle()))
    a.play(
        "Deploy Squadron", pick(["Vehicle", "Support"], among=["Vehicle", "Support"]), ["Support", "Vehicle"]
    )
    assert a.saw("activates Support", "activates Vehicle")


def test_fall_back(duel):
    a, b = duel(side(ally(gun(), upgrade()), hand="Fall Back", resources=4), side(foe(power(), "Hate")))
    a.play("Fall Back", "Gun")
    b.choose("Power")
    assert (a.in_play, b.in_play) == (["Ally", "Gun"], ["Foe", "Power"])


@pytest.mark.parametrize(("answer", "pool"), [(YES, "1R"), (NO, "1R - -")])
def test_feint(duel, answer, pool):
    a, _ = duel(side(ally(gun()), pool="1R", hand="Feint", resources=1))
    a.play("Feint", answer)
    assert (a.pool, a["Ally"].exhausted) == (pool, not answer)


def test_flanking_maneuver(duel):
    a, b = duel(
        side(vehicle(pool="-"), support(pool="3RD"), pool="1R", hand="03122", resources=2),
        side(foe(), vehicle(pool="-")),
    )
    a.play("03122", "Foe")
    assert b.damage == [2]


def test_heat_of_battle(duel):
    a, b = duel(side(pool="- 1F", hand="Heat Of Battle", resources=2), side(pool="1R"))
    a.play("Heat Of Battle")
    b.choose(pick("1R", among="1R"), "1MD")
    a.choose(pick(["-", "1F"], among="- 1F"), "3RD", "3MD")
    assert (a.pool, b.pool) == ("3RD 3MD", "1MD")


@pytest.mark.parametrize(("own", "pool"), [(vehicle(), ""), (support(), "2RD")])
def test_pinned_down(duel, own, pool):
    a, b = duel(side(own, hand="Pinned Down", resources=1), side(vehicle(pool="2RD")))
    a.play("Pinned Down")
    assert b.pool == pool


def test_the_day_is_ours(duel):
    a, b = duel(side(), side("Drop Zone", hand="03125", resources=2), battlefield="Moisture Farm")
    a.claim(NO)
    b.play("03125", YES, YES)
    assert (b.player.has_battlefield, b["Drop Zone"].damage) == (True, 1)


@pytest.mark.parametrize("spare", [0, 1])
def test_the_day_is_ours_pays_snap_wexley(duel, spare):
    a, _ = duel(side(hand="03125", resources=2 + spare), side(card("02029", pool="-"), hand=1), control=1)
    a.play("03125")
    assert (a.player.has_battlefield, a.resources) == (bool(spare), 0)


@pytest.mark.parametrize(
    ("rolls", "yours", "theirs"),
    [("2RD - 1R", "2RD -", ""), ("1R 3RD 2R", "3RD", "2R"), ("1R - 1F", "-", "")],
)
def test_battle_of_wills(duel, rolls, yours, theirs):
    a, b = duel(side(ally(gun()), hand="Battle of Wills", resources=1))
    a.play("Battle of Wills", rolls=rolls)
    assert (a.pool, b.pool) == (yours, theirs)


def test_force_vision(duel):
    a, b = duel(side(hand="Force Vision"), side(deck=[gun(), *["Filler"] * 4, vehicle()]))
    a.play("Force Vision", pick("B", among=["A", "B"]))
    assert (a.seen, b.seen, b.deck[0], a.to_act) == ([*["Filler"] * 4, "Gun"], [], "Gun", True)


@pytest.mark.parametrize(("color", "found"), [("blue", ["Gun"]), ("red", [])])
def test_lightsaber_pull(duel, color, found):
    a, b = duel(
        side(
            ally(color=color), hand="03130", deck=[upgrade(color="blue"), gun(color="blue"), "Scatterblaster"]
        )
    )
    a.play("03130", *[pick(each, among=found) for each in found])
    assert (a.hand, b.seen) == (found, found)
    assert a.saw("shuffles")


def test_lightsaber_training(duel):
    saber = gun(color="blue", pool="-")
    a, _ = duel(side(blue(saber, saber, gun(pool="1F"), pool="1R"), hand="03131", resources=1))
    a.play("03131", pick(["-", "-"], among="- -"), "3MD", "2MD")
    assert a.pool == "1R 3MD 2MD 1F"


def test_no_surrender(duel):
    a, _ = duel(side(blue(gun(color="blue", pool="-"), pool="- 1F"), pool="-", hand="No Surrender"))
    a.play("No Surrender", "2R", rolls="2R")
    assert (a.resources, a.pool) == (2, "1F - -")


@pytest.mark.parametrize(
    ("blues", "choices", "pool"), [(2, [["2RD", "1R"], "-", "-"], "- - 1F"), (1, [], "2RD 1R 1F")]
)
def test_something_familiar(duel, blues, choices, pool):
    a, b = duel(
        side(*[blue()] * blues, hand="03133", resources=1), side(pool="2RD 1R 1F", hand=event(cost=2))
    )
    a.play("03133", *choices)
    assert b.pool == pool


def test_voices_cry_out(duel):
    a, b = duel(side(pool="2R 1F", hand="Voices Cry Out"), side(pool="3RD Sp"))
    a.play("Voices Cry Out")
    assert (a.pool, b.pool) == ("- 1F", "- Sp")


def test_battle_rage(duel):
    a, b = duel(
        side(
            ally(gun(pool="1RD"), pool="2MD 1ID", damage=6),
            red(pool="3RD", damage=5),
            hand="Battle Rage",
            resources=1,
        ),
        side(foe(pool="1MD", damage=6)),
    )
    a.play("Battle Rage", pick("2MD", among="2MD"), "Foe")
    assert b.damage == [10]


def test_disable(duel):
    a, b = duel(side(support(), hand="Disable"), side(vehicle()))
    a.play("Disable", pick("Vehicle", among=["Support", "Vehicle"]))
    assert (b["Vehicle"].exhausted, b.pool) == (True, "")


def test_persuade(duel):
    a, b, _ = duel(
        side(pool="1R", hand="Persuade", resources=1), side(pool="2RD"), side(pool="3RD", resources=1)
    )
    a.play("Persuade", pick("2RD", among="2RD"), "-")
    assert b.pool == "-"


def test_pickpocket(duel):
    a, b, c, _ = duel(side(hand="Pickpocket", resources=1), side(hand=2), side(hand=1), side())
    a.play("Pickpocket")
    assert (len(a.hand), len(b.hand), c.hand) == (2, 1, [])


@pytest.mark.parametrize(("answer", "damage", "pool"), [(YES, 3, "3RD 1R"), (NO, 0, "1R")])
def test_threaten(duel, answer, damage, pool):
    a, b = duel(side(yellow(pool="1F"), hand="Threaten", resources=1), side(foe(gun(pool="1R"), pool="3RD")))
    a.play("Threaten")
    b.choose(answer)
    assert (b.damage, b.pool) == ([damage], pool)


def test_threaten_needs_a_yellow_character(duel):
    a, b = duel(side(hand="Threaten", resources=1), side(yellow(pool="3RD")))
    a.play("Threaten")
    assert (b.pool, b.to_act) == ("3RD", True)


def test_trickery(duel):
    a, b = duel(side(hand=["Trickery", gun(cost=2), event(cost=5)], resources=1), side(pool="2RD 2R 1F"))
    a.play("Trickery", pick("2RD", among="2RD 2R"))
    assert (a.hand, b.pool) == ([], "2R 1F")


def test_truce(duel):
    a, b = duel(side(hand="Truce"))
    a.play("Truce")
    assert (a.resources, b.resources, a.to_act) == (1, 1, True)


def test_dangerous_mission(duel):
    a, b = duel(side(pool="1R", hand="Dangerous Mission", resources=1), side(card("Mace Windu", pool="2MD")))
    a.play("Dangerous Mission")
    assert (a.pool, b.pool) == ("1R", "4MD1")


def test_endurance(duel):
    a, b = duel(side(hand="Evade", resources=1), side(foe(gun(), pool="2RD"), hand="Endurance", resources=1))
    a.play("Evade")
    b.play("Endurance", rolls="3RD")
    assert b.pool == "3RD"


def test_endurance_looks_back_one_turn(duel):
    a, b = duel(side(hand=["Evade", "Filler"], resources=1), side(pool="2RD", hand="Endurance", resources=1))
    a.play("Evade")
    b.passes()
    a.play("Filler")
    assert not b.can("play")


def test_partnership(duel):
    a, _ = duel(side(vehicle(), hand="Partnership", resources=1))
    a.play("Partnership", YES)
    assert (a.pool, a.resources, a.to_act) == ("- -", 0, True)


def test_partnership_without_a_support(duel):
    a, b = duel(side(hand="Partnership", resources=1))
    a.play("Partnership")
    assert (a.pool, b.to_act) == ("-", True)


def test_recycle(duel):
    a, _ = duel(side(vehicle(cost=4), hand="Recycle", resources=1), side(support(cost=1)))
    a.play("Recycle")
    assert (a.resources, a.discard) == (4, ["Recycle", "Vehicle"])


def test_rend(duel):
    a, b = duel(side(hand="Rend"), side(foe(gun(), upgrade(cost=1)), support(), vehicle(cost=1)))
    a.play("Rend", pick("Gun", among=["Gun", "Support"]))
    assert b.discard == ["Gun"]


@pytest.mark.parametrize(
    ("choices", "rolls"), [([NO], "1F"), (["1F", NO], "1F 2R"), (["1F", "2R"], "1F 2R 3RD")]
)
def test_roll_on(duel, choices, rolls):
    a, b = duel(side(pool="-", hand="Roll On"), side(pool="1R"))
    a.play("Roll On", *choices, rolls=rolls)
    assert (a.pool, b.to_act) == (rolls.split()[-1], True)


def test_feint_removes_no_dice_unless_it_can_remove_all(duel, monkeypatch):
    # No printed card protects a die from its own player.
    monkeypatch.setattr(Context, "can_remove", lambda do, die: die.type == "character")
    a, b = duel(side(ally(gun()), hand="Feint", resources=1))
    a.play("Feint", rolls="1R 2RD")
    assert (a.pool, b.to_act) == ("1R 2RD", True)


def test_battle_of_wills_has_the_loser_remove_their_dice(duel):
    a, b = duel(side("DJ", hand="Battle of Wills", resources=1))
    a.play("Battle of Wills", rolls="2RD 1R")
    assert (b.pool, b.damage, b.to_act) == ("", [0], True)


@pytest.mark.parametrize(("pilot", "gunner"), [("+2RD", "1RD"), ("+1RD", "2RD")])
def test_trickery_removes_in_any_order(duel, pilot, gunner):
    a, b = duel(
        side(hand=["Trickery", gun(cost=2), event(cost=1)], resources=1),
        side(card("TIE Pilot", pool=pilot), pool=gunner),
    )
    a.play("Trickery", pilot, gunner)
    assert b.pool == ""
