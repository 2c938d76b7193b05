"""The set's cards that lead a mechanic of their own."""

import pytest

from lotcast_duel.testing import card, dummy, pick, side


def test_baylan_skoll_loses_one_die_to_a_removal_of_two(duel):
    a, b = duel(
        side(dummy(color="red"), hand="The Best Defense...", resources=1), side(card("24001", pool="3MD 2F"))
    )
    a.play("The Best Defense...", ["3MD", "2F"], "3MD")
    assert b.pool == "2F"


def test_baylan_skoll_turns_a_character_die_after_damage(duel):
    a, b = duel(
        side(card("24001", pool="3MD")),
        side(dummy("Foe", dummy("Gun", type="upgrade", pool="2RD"), pool="3RD")),
    )
    a.resolve("3MD", "Foe", pick("3RD", among="3RD"), "-")
    assert b.pool == "- 2RD"


@pytest.mark.parametrize(("roll", "choices", "shields"), [("2Sh", ["Baylan Skoll"], 1), ("-", [], 0)])
def test_baylan_skoll_resolves_his_die_twice(duel, roll, choices, shields):
    a, _ = duel(side(card("24001", pool="1R -")))
    a.use("Baylan Skoll", *choices, rolls=roll)
    assert (a.resources, a.shields, a.pool) == (1, [shields], "-")


def test_4_lom_follows_the_same_opponent_for_zuckuss(duel):
    a, _, _ = duel(
        side(dummy("Zuckuss", pool="1MD")), side(), side(dummy("Prey", "24032", health=1), dummy("Next"))
    )
    a.resolve("1MD", "Prey", pick("Next", among=["Next"]))
    assert a["4-LOM"].host.name == "Next"


def test_4_lom_falls_with_its_host_otherwise(duel):
    a, _ = duel(side(pool="1MD"), side(dummy("Prey", "24032", health=1), dummy("Next")))
    a.resolve("1MD", "Prey")
    assert a.discard == ["4-LOM"]


def test_grogu_is_spotted_as_a_blue_character(duel):
    a, b = duel(side("24077", hand="Use the Force", resources=1), side(pool="3RD"))
    a.play("Use the Force", "3RD", "-")
    assert b.pool == "-"


@pytest.mark.parametrize("title", ["Force Meditation", "Force Focus", "Makashi Training", "Way of the Force"])
def test_grogu_meets_a_restriction_to_spot_but_hosts_nothing(duel, title):
    a, _ = duel(side("24077", hand=title, resources=9))
    a.play(title, pick("Dummy", among=["Dummy"]))
    assert a[title].host.name == "Dummy"


def test_grogu_removes_heals_and_shields_din_djarin(duel):
    a, b = duel(side(card("24077", pool="Sp"), card("16063", damage=2, pool="2RD")), side(pool="3RD"))
    a.resolve("Sp", pick("3RD", among="3RD"), pick("Din Djarin", among=["Din Djarin", "Dummy"]))
    assert (b.pool, a.damage, a.shields) == ("", [1], [1])
