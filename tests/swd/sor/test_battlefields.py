from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import ally, event, foe, gun, red, rival, support, upgrade, vehicle


def test_carbon_freezing_chamber_lasts_for_the_next_round(duel):
    a, b = duel(side(), side(foe(gun())), battlefield="02151")
    a.claim(YES, pick("Foe", among=["Foe", "Dummy"]))
    for pool in ("1R -", "1R", "1R -"):
        b.activate("Foe", rolls=pool)
        assert b.pool == pool
        a.end_round()
        a.passes()


def test_cargo_hold(duel):
    a, b = duel(side(ally(upgrade())), side(foe(gun()), rival(), red()), battlefield="Cargo Hold")
    a.claim(YES, pick("Gun", among=["Gun"]), pick("Rival", among=["Rival", "Red"]))
    assert b["Gun"].host is b["Rival"]


def test_docking_bay(duel):
    a, _ = duel(
        side(hand=[support(), gun()], discard=vehicle(cost=2), resources=1), battlefield="Docking Bay"
    )
    a.claim(YES, pick("Vehicle", among=["Vehicle", "Support"]))
    assert (a.in_play, a.resources) == (["Dummy", "Vehicle"], 0)


def test_ewok_village(duel):
    a, b = duel(side(), side(foe(shields=3), rival(shields=1)), battlefield="Ewok Village")
    a.claim(YES, "Foe")
    assert b.shields == [0, 1]


def test_mazs_castle(duel):
    a, _ = duel(side(hand=gun(), deck=[support(), vehicle(), event()]), battlefield="Maz's Castle")
    a.claim(YES, ["Gun", "Vehicle"], ["Vehicle", "Gun"])
    assert (a.hand, a.deck) == (["Support"], ["Event", "Vehicle", "Gun"])


def test_moisture_farm(duel):
    a, _ = duel(side(), battlefield="Moisture Farm")
    a.claim(YES)
    assert a.resources == 1


def test_otoh_gunga(duel):
    a, _ = duel(side(ally(damage=2)), battlefield="Otoh Gunga")
    a.claim(YES, "Ally")
    assert a.damage == [1]


def test_secluded_beach(duel):
    a, b = duel(side(pool="1RD"), side(pool="2RD 2MD"), battlefield="Secluded Beach")
    a.claim(YES, pick("2RD", among="2RD"))
    assert b.pool == "2MD"


def test_secret_facility(duel):
    a, b = duel(side(pool="1RD +2RD 3MD 1MD 1ID"), side(foe()), battlefield="Secret Facility")
    a.claim(YES, pick("1RD", among="1RD 3MD 1MD"), ["+2RD"], "Foe", "3MD", "Foe")
    assert (b.damage, a.pool) == ([6], "1MD 1ID")


def test_war_torn_streets(duel):
    a, b = duel(side(), side(hand=2), battlefield="War-Torn Streets")
    a.claim(YES)
    assert b.discard == ["Filler"]


def test_carbon_freezing_chamber_can_pick_a_held_die(duel):
    a, b = duel(
        side(ally(), hand="Prized Possession", resources=4), side(foe(pool="2RD")), battlefield="02151"
    )
    a.play("Prized Possession", "2RD")
    b.passes()
    a.claim(YES, pick("Foe", among=["Ally", "Foe"]))
    assert a.saw("chooses: B's Foe")
