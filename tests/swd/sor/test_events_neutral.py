import pytest

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import ally, blue, event, foe, gun, red, rival, support, vehicle, yellow


@pytest.mark.parametrize(
    "code",
    ["02119", "02120", "02121", "02122", "02127", "02130", "02132", "02133", "02142", "02145", "02146"],
)
def test_nothing_happens_without_the_dice_or_characters(duel, code):
    a, b = duel(
        side(pool="1Dr", hand=code, resources=3), side(foe(pool="2RD", damage=1), resources=5, hand=1)
    )
    a.play(code)
    assert (a.pool, a.shields, a.hand, b.pool, b.damage) == ("1Dr", [0], [], "2RD", [1])
    assert (b.resources, b.hand, b.to_act) == (5, ["Filler"], True)


def test_bombing_run(duel):
    a, b = duel(side(red(pool="1Dr 1R"), hand="Bombing Run"), side(foe(), rival(), resources=2))
    a.play("Bombing Run")
    assert (b.resources, b.damage) == (1, [1, 1])


def test_collateral_damage(duel):
    a, b = duel(side(pool="1RD 2RD 3MD", hand="Collateral Damage"), side(foe(), resources=2))
    a.play("Collateral Damage", "1RD", "Foe", pick("2RD", among="2RD"), "Foe")
    assert (b.damage, b.resources, a.pool) == ([3], 1, "3MD")


def test_salvo(duel):
    a, b = duel(side(pool="3RD1 2MD", hand="Salvo", resources=4), side(foe(), rival()))
    a.play("Salvo")
    assert (b.damage, a.resources) == ([3, 3], 1)


def test_suppression(duel):
    a, b = duel(side(red(pool="1RD 1R"), pool="2RD", hand="Suppression"), side(pool="3MD -"))
    a.play("Suppression", pick("3MD", among="3MD -"))
    assert (a.pool, b.pool) == ("1R 2RD", "-")


def test_decisive_blow(duel):
    a, b = duel(
        side(pool="2MD 1RD", hand="Decisive Blow", resources=3),
        side(foe(gun(pool="1R"), pool="2RD", shields=2), pool="1F"),
    )
    a.play("Decisive Blow", "Foe")
    assert (b.shields, b.pool) == ([0, 0], "1F")


@pytest.mark.parametrize(("die", "damage"), [("2RD", 1), ("3MD", 0)])
def test_high_ground(duel, die, damage):
    a, b = duel(side(pool="1RD", hand="High Ground", resources=1), side(foe(gun(pool="3MD"), pool="2RD 1ID")))
    a.play("High Ground", pick(die, among="2RD 3MD"))
    assert (b.damage, die in b.pool) == ([damage], False)


def test_high_ground_needs_the_battlefield(duel):
    a, _ = duel(side(hand="High Ground", resources=1), control=1)
    assert not a.can("play")


def test_momentum_shift(duel):
    a, b = duel(
        side(ally(shields=1), red(), hand="Momentum Shift", resources=1), side(foe(shields=2), rival())
    )
    a.play("Momentum Shift", pick("Red", among=["Ally", "Red"]))
    assert (a.shields, b.shields) == ([1, 1], [1, 0])


@pytest.mark.parametrize(
    ("rolls", "tie", "theirs"), [("3RD 1R", [], "-"), ("1RD 1R", [pick("1R", among="1RD 1R")], "-")]
)
def test_overconfidence(duel, rolls, tie, theirs):
    a, b = duel(side(blue(pool="1F"), hand="Overconfidence", resources=1), side(pool="2RD -"))
    a.play("Overconfidence", ["1F", "2RD"], *tie, rolls=rolls)
    assert (a.pool, b.pool) == (rolls.split()[0], theirs)


def test_premonitions(duel):
    a, b = duel(side(hand=["Premonitions", "Premonitions", support(cost=5)]))
    a.play("Premonitions", "Store", "Support")
    assert (a.aside, a.hand, b.seen) == (["Premonitions"], ["Premonitions"], [])
    b.passes()
    a.play("Premonitions", "Play a stored")
    assert (a.in_play, a.aside, a.discard) == (["Dummy", "Support"], [], ["Premonitions"] * 2)


@pytest.mark.parametrize(("stored", "shields"), [("02096", 1), ("Anger", 0)])
def test_premonitions_uses_an_opponents_copy(duel, stored, shields):
    a, b = duel(side(hand=["Premonitions", stored]), side(foe(), hand="Premonitions"))
    a.play("Premonitions", "Store")
    b.play("Premonitions", "Play a stored", *["Foe"] * shields)
    assert (b.shields, len(a.discard), b.discard) == ([shields], 2, ["Premonitions"])


def test_rejuvenate(duel):
    a, _ = duel(side(blue(), ally(damage=2), hand="Rejuvenate"))
    a.play("Rejuvenate", "Ally")
    assert a.damage == [0, 1]


def test_trust_your_instincts(duel):
    a, _ = duel(side(blue(gun(pool="1F"), pool="1R"), pool="2R", hand="02133"))
    a.play("02133", pick(["1R", "1F"], among="1R 1F"), YES)
    assert (a.pool, a.hand) == ("- - 2R", ["Filler"])


@pytest.mark.parametrize(
    ("name", "targets", "left"), [("Evade", "2RD 1RD", "2MD"), ("Parry", "2MD 1MD", "2RD")]
)
def test_evade_and_parry(duel, name, targets, left):
    a, b = duel(side(pool="1RD 1MD", hand=name, resources=1), side(pool="2RD 2MD"))
    a.play(name, pick(targets.split()[0], among=targets))
    assert b.pool == left


def test_new_orders(duel):
    a, b = duel(
        side(hand="New Orders", aside="Moisture Farm", resources=2), battlefield="Otoh Gunga", control=1
    )
    a.play("New Orders")
    assert (a.resources, b.aside, b.player.has_battlefield, b.can("claim")) == (1, ["Otoh Gunga"], True, True)


def test_swiftness_covers_one_card(duel):
    a, b = duel(side(hand=["Swiftness", support(), "Filler"], resources=1))
    a.play("Swiftness")
    a.play("Support")
    a.play("Filler")
    assert b.to_act


def test_swiftness_ends_with_the_turn(duel):
    a, b = duel(side(hand=["Swiftness", "Filler"], resources=1))
    a.play("Swiftness")
    a.passes()
    b.passes()
    a.play("Filler")
    assert b.to_act


def test_bolt_hole(duel):
    a, _ = duel(side(yellow(gun(pool="1R", color="yellow"), pool="-"), ally(), hand="Bolt Hole"))
    a.play("Bolt Hole")
    assert (a.shields, a.pool) == ([2, 0], "1R")


@pytest.mark.parametrize(
    ("held", "hand", "pile"), [([gun()], ["Support"], ["Cheat", "Gun"]), ([], [], ["Cheat", "Support"])]
)
def test_cheat(duel, held, hand, pile):
    a, _ = duel(side(hand=["Cheat", *held], discard=support(), resources=1))
    a.play("Cheat")
    assert (a.hand, a.discard) == (hand, pile)


@pytest.mark.parametrize(("pile", "left"), [("Filler", 3), ("Diversion", 1)])
def test_diversion(duel, pile, left):
    a, b = duel(side(hand="Diversion", discard=pile, resources=1), side(resources=4))
    a.play("Diversion")
    assert b.resources == left


@pytest.mark.parametrize("theirs", [0, 2, 5])
def test_fair_trade(duel, theirs):
    a, b = duel(side(pool="2R", hand="02145"), side(resources=theirs))
    a.play("02145")
    assert (a.resources, b.resources) == (theirs, 2)


def test_friends_in_low_places(duel):
    a, b = duel(side(yellow(), hand="02146"), side(hand=["Evade", "Filler", event(cost=2), gun()]))
    a.play("02146", pick("Evade", among=["Evade", "Filler"]))
    assert (b.discard, len(a.seen)) == (["Evade"], 4)


def test_sabotage(duel):
    a, b = duel(
        side(hand=["Sabotage", "Filler", "Filler"], resources=1),
        side(support(cost=2), vehicle(cost=3), "Meditate"),
    )
    a.play("Sabotage", pick("Support", among=["Support", "Meditate"]))
    assert (a.hand, b.discard) == ([], ["Support"])
