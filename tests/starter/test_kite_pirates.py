import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side

FOES = side(dummy("Foe"), dummy("Other Foe"))
THIRD = side(dummy("Third"))


def test_juniper_gale_shoots_after_her_sides_ambush_cards(duel):
    a, b, _ = duel(
        side("Juniper Gale", hand=["Tailwind", "Light Fingers"]), side(dummy("Foe"), hand="Tailwind"), THIRD
    )
    a.play("Tailwind", pick("Foe", among=["Foe", "Third"]))
    a.play("Light Fingers", "B")
    b.play("Tailwind")
    assert (a.damage, b.damage) == ([0], [1])


@pytest.mark.parametrize(
    "flier",
    [
        card("Juniper Gale", pool="2RD"),
        card("Kite Scamp", pool="2RD"),
        card("The Merry Gannet", pool="2RD"),
        dummy("Bearer", card("Thieving Magpie", pool="2RD")),
        dummy("Bearer", "Silk Wings", pool="2RD"),
    ],
)
def test_fliers_are_out_of_a_guardians_reach(duel, flier):
    a, b = duel(side("Old Tallow"), side(flier, pool="1MD"))
    a.activate("Old Tallow", pick("1MD", among="1MD"))
    assert b.pool == "2RD"


def test_cloud_market(duel):
    a, b = duel(side(), battlefield="Cloud Market")
    a.claim(YES)
    assert (a.resources, b.resources) == (1, 0)


def test_spark_pistol_can_be_rolled_at_once(duel):
    a, _ = duel(side(dummy("Bearer"), hand="Spark Pistol", resources=3))
    a.play("Spark Pistol")
    a.activate("Bearer", rolls="1RD +2RD")
    assert a.pool == "1RD +2RD"


def test_thunder_musket_passes_shields(duel):
    a, b = duel(
        side(dummy("Bearer", card("Thunder Musket", pool="2RD"), pool="1RD")), side(dummy("Foe", shields=2))
    )
    a.resolve("2RD", "Foe")
    a.resolve("1RD", "Foe")
    assert (b.damage, b.shields) == ([2], [1])


def test_thunder_musket_does_not_make_a_die_that_it_modifies_unblockable(duel):
    a, b = duel(
        side(dummy("Bearer", card("Thunder Musket", pool="+2RD"), pool="1RD")), side(dummy("Foe", shields=2))
    )
    a.resolve("1RD +2RD", "Foe")
    assert (b.damage, b.shields) == ([1], [0])


def test_silk_wings_rerolls_a_die(duel):
    a, _ = duel(side(dummy("Bearer", "Silk Wings"), pool="1R"), side(pool="1F"))
    a.activate("Bearer", pick("-", among="1R -"), rolls="- 3RD")
    assert a.pool == "1R 3RD"


def test_thieving_magpie(duel):
    a, b, c = duel(
        side(dummy("Bearer", card("Thieving Magpie", pool="Sp"))), side(resources=2), side(resources=2)
    )
    a.resolve("Sp", pick("C", among=["B", "C"]))
    assert (a.resources, b.resources, c.resources, a.hand) == (1, 2, 1, ["Filler"])


def test_the_merry_gannet(duel):
    a, b, c = duel(side(card("The Merry Gannet", pool="Sp")), FOES, THIRD)
    a.resolve("Sp")
    assert (a.damage, b.damage, c.damage) == ([0], [1, 1], [1])


def test_lookout_balloon(duel):
    a, _ = duel(side("Lookout Balloon", pool="1R -"), side(pool="1F"))
    a.use("Lookout Balloon", pick("-", among="1R -"), rolls="2RD")
    assert (a.pool, a["Lookout Balloon"].exhausted) == ("1R 2RD", True)


def test_tailwind(duel):
    a, _ = duel(side(hand="Tailwind"))
    a.play("Tailwind")
    assert (a.hand, a.to_act) == (["Filler"], True)


def test_out_of_the_clouds(duel):
    a, _ = duel(side(pool="1R -", hand="Out of the Clouds", resources=3), side(pool="1F"))
    a.play("Out of the Clouds", pick("-", among="1R -"), pick("3RD", among="1RD 2RD 3RD"))
    assert (a.pool, a.to_act) == ("1R 3RD", True)


def test_cut_the_rigging(duel):
    a, b, _ = duel(
        side(pool="1R", hand="Cut the Rigging", resources=3), side(pool="2MD 3MD"), side(pool="1F")
    )
    a.play("Cut the Rigging", pick("2MD", among="2MD 1F"))
    assert (b.pool, a.to_act) == ("3MD", True)


@pytest.mark.parametrize(("purse", "taken"), [(0, 0), (2, 1)])
def test_light_fingers(duel, purse, taken):
    a, b = duel(side(hand="Light Fingers"), side(resources=purse))
    a.play("Light Fingers")
    assert (a.resources, b.resources) == (taken, purse - taken)


def test_full_volley_lasts_for_the_round(duel):
    a, b = duel(side(dummy("Gunner", pool="1RD 1MD"), hand="Full Volley", resources=3), side(pool="1RD"))
    a.play("Full Volley")
    assert (a.pool, b.pool) == ("2RD 1MD", "1RD")
    a.end_round()
    a.activate("Gunner", rolls="1RD 1MD")
    assert a.pool == "1RD 1MD"


def test_slow_fuse_explodes_once_after_the_action_phase(duel):
    a, b, c = duel(side(hand="Slow Fuse", resources=3), FOES, THIRD)
    a.play("Slow Fuse")
    assert b.damage == [0, 0]
    a.end_round(pick("B", among=["B", "C"]))
    b.choose({"Foe": 2, "Other Foe": 1})
    a.end_round()
    assert (b.damage, c.damage) == ([2, 1], [0])
