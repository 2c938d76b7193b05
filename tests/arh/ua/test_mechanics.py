"""The set's cards that lead a mechanic of their own."""

from lotcast_duel.testing import YES, card, dummy, pick, side

GUARD = "Gamorrean Guard"


def test_gamorrean_guard_takes_the_die_that_it_guards(duel):
    a, b = duel(side("25011"), side(pool="2RD 1R"))
    a.activate(GUARD, pick("2RD", among="2RD"))
    assert (a[GUARD].damage, b.pool) == (2, "1R")


def test_gamorrean_guard_is_a_target_and_is_discarded_at_three_damage(duel):
    a, b = duel(side(pool="3RD"), side("25011"))
    a.resolve("3RD", pick(GUARD, among=["A/Dummy", "B/Dummy", GUARD]))
    assert (b.discard, b.aside) == ([GUARD], [])


def test_gamorrean_guard_shares_indirect_damage_and_gets_no_shields(duel):
    a, b = duel(side(pool="2ID 1Sh"), side("25011"))
    a.resolve("2ID")
    b.choose({GUARD: 2})
    b.passes()
    a.resolve("1Sh", pick("A/Dummy", among=["A/Dummy", "B/Dummy"]))
    assert (b[GUARD].damage, b.damage) == (2, [0])


def test_dume_leaves_when_kanan_is_there(duel):
    a, _ = duel(side(dummy("Kanan Jarrus"), hand="25017", resources=2))
    a.play("Dume")
    assert a.discard == ["Dume"]


def test_dume_pays_for_the_action_that_follows(duel):
    a, _ = duel(side(card("25017", pool="1R"), hand=[dummy("Tank", type="support", cost=1)]))
    a.choose("1R")
    a.play("Tank")
    assert (a.in_play, a.pool) == (["Dume", "Dummy", "Tank"], "")


def test_omi_resolves_each_other_side_once(duel):
    a, b = duel(side(hand="Omi", pool="-", resources=1), side(pool="3RD"))
    a.play("Omi")
    a.activate("Omi", rolls="Sp")
    b.passes()
    a.resolve("Sp", pick("1F", among="1MD 1F 1Sh 1Re"), "-", "1R", "1Re", "3RD", rolls="-")
    a.choose(pick("1MD", among="1MD 1Sh"), "B/Dummy", "A/Dummy")
    assert (a.pool, a.shields, b.pool, b.damage) == ("1R", [1], "-", [1])


def test_bodhi_rook_joins_the_pool_of_whoever_activates(duel):
    a, b, c = duel(side("25031"), side(), side(), turn=2)
    c.activate("Dummy", rolls="2RD 0RD")
    assert (a.pool, b.pool, c.pool) == ("", "", "2RD 0RD")
    a.use("Bodhi Rook", pick("2RD", among="2RD"))
    assert c.pool == ""


def test_bodhi_rook_cannot_pay_from_your_own_pool(duel):
    a, b = duel(side(card("25031", pool="0RD")), side(pool="2RD"))
    a.use("Bodhi Rook")
    assert (a.pool, b.pool) == ("0RD", "2RD")


def test_tamed_is_renewed_on_a_creature_and_rerolls_a_die(duel):
    beast = dummy("Beast", type="support", subtypes="creature", pool="1R")
    a, b = duel(side(beast, dummy("Cart", type="support"), discard="Tamed"), side(pool="3RD"))
    a.play("Tamed", pick("Beast", among=["Beast"]))
    b.passes()
    a.resolve("1R", YES, rolls="-")
    assert (b.pool, a["Tamed"].exhausted) == ("-", True)
