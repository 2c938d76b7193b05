import pytest

from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import ally, blue, foe, gun, red, rival, upgrade, yellow


@pytest.mark.parametrize(
    ("code", "host"), [("02118", "Yellow"), ("02125", "Red"), ("02126", "Red"), ("02150", "Yellow")]
)
def test_color_restrictions(duel, code, host):
    a, _ = duel(side(red(), blue(), yellow(), hand=code, resources=2))
    a.play(code, pick(host, among=[host]))
    assert len(a[host].upgrades) == 1


def test_now_i_am_the_master(duel):
    a, b = duel(side(ally(card("Now I Am The Master"), gun(pool="2RD")), pool="1RD"), side(foe(pool="3MD")))
    a.resolve("1RD", "Foe")
    a.resolve("2RD", "Foe", YES)
    assert (b.pool, a["Now I Am The Master"].exhausted) == ("-", True)


@pytest.mark.parametrize(("answer", "damage", "pile"), [(YES, 1, ["Armor Plating"]), (NO, 3, [])])
def test_armor_plating(duel, answer, damage, pile):
    a, b = duel(side(pool="3RD"), side(foe(card("Armor Plating"))))
    a.resolve("3RD", "Foe")
    b.choose(answer)
    assert (b.damage, b.discard) == ([damage], pile)


def test_tactical_aptitude(duel):
    a, _ = duel(side(ally(card("Tactical Aptitude")), hand="Evade", deck=["Parry", "Filler"]))
    a.activate("Ally", YES, pick("Evade", among=["Evade", "Parry"]))
    assert (a.hand, a.deck) == (["Parry"], ["Filler", "Evade"])


def test_tactical_aptitude_with_no_deck(duel):
    a, _ = duel(side(ally(card("Tactical Aptitude")), hand="Evade", deck=0))
    a.activate("Ally", YES)
    assert a.hand == ["Evade"]


def test_protective_mentor(duel):
    a, b = duel(side(pool="3RD"), side(foe(card("Protective Mentor"), shields=3), rival()))
    a.resolve("3RD", "Rival")
    b.choose(YES, 2)
    assert (b.damage, b.shields) == ([0, 1], [1, 0])


def test_protective_mentor_cannot_stop_unblockable_damage(duel):
    a, b = duel(
        side(ally(card("Vibroknife", pool="1MD"))), side(foe(card("Protective Mentor"), shields=3), rival())
    )
    a.resolve("1MD", "Rival")
    assert (b.damage, b.to_act) == ([0, 1], True)


def test_life_debt(duel):
    a, _ = duel(side(yellow(card("Life Debt"), damage=1, shields=1), ally(damage=2)), side(foe(damage=1)))
    a.activate("Yellow", pick("Ally", among=["Ally", "Foe"]))
    assert (a.damage, a.shields) == ([2, 1], [1, 0])


def test_training(duel):
    a, b = duel(side(red(), ally(color="red", unique=True), hand="Training", resources=2))
    a.play("Training", pick("Red", among=["Red"]))
    b.passes()
    a.activate("Red")
    assert (a.pool, a["Red"].elite) == ("- -", True)


def test_wingman(duel):
    a, b = duel(side(ally(card("Wingman"), color="red"), red(), blue()), side(foe(color="red")))
    a.activate("Blue")
    b.activate("Foe")
    a.activate("Red", "Ally")
    assert a.pool == "- - -"


@pytest.mark.parametrize(("deck", "damage", "discarded"), [(3, 0, 4), (2, 3, 0)])
def test_force_illusion(duel, deck, damage, discarded):
    a, b = duel(side(pool="3RD"), side(foe(card("Force Illusion")), deck=deck))
    a.resolve("3RD", "Foe")
    b.choose(YES)
    assert (b.damage, len(b.discard)) == ([damage], discarded)


def test_ammo_belt(duel):
    a, b = duel(side(hand="Rend"), side(foe(card("Ammo Belt"), gun())))
    a.play("Rend")
    b.choose(YES)
    assert b.discard == ["Ammo Belt"]


def test_ammo_belt_does_not_stop_replacing(duel):
    a, b = duel(side(ally(card("Ammo Belt"), gun()), hand=upgrade()))
    a.play("Upgrade", "Gun")
    assert (a.discard, b.to_act) == (["Gun"], True)


def test_ammo_belt_does_not_stop_a_special(duel):
    a, b = duel(side(ally(card("Ammo Belt"), card("EMP Grenades", pool="Sp"))))
    a.resolve("Sp")
    assert (a.discard, b.to_act) == (["EMP Grenades"], True)


def test_fast_hands(duel):
    a, _ = duel(side(yellow(card("Fast Hands"), gun()), pool="1Sh"))
    a.activate("Yellow", pick("2R", among="1F 2R"), rolls="1F 2R")
    assert a.resources == 2


def test_ammo_belt_names_the_weapon(duel):
    a, b = duel(side(hand="Rend"), side(foe(card("Ammo Belt"), gun())))
    a.play("Rend")
    assert "to save Gun?" in b.describe_prompt()
    b.choose(NO)
    assert b.discard == ["Gun"]
