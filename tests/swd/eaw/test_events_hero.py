import pytest

from lotcast_duel.testing import YES, card, pick, side
from lotcast_protocol.errors import Refused
from tests.swd.dummies import (
    ally,
    blue,
    event,
    foe,
    gun,
    power,
    red,
    rival,
    support,
    upgrade,
    vehicle,
    yellow,
)


@pytest.mark.parametrize("code", ["03091", "03108", "03109", "03110"])
def test_unpaid_costs(duel, code):
    a, b = duel(side(hand=[code, support()], resources=2), side(red(pool="2R")))
    a.play(code)
    assert (a.hand, b.pool, b.to_act) == (["Support"], "2R", True)


def test_all_quiet_on_the_front(duel):
    a, b = duel(side(red(shields=3), ally(shields=1), hand="03089", resources=1), side(foe(shields=1)))
    a.play("03089", 2, 1)
    assert (a.shields, len(b.discard)) == ([1, 0], 3)


def test_entrenched(duel):
    a, _ = duel(side(red(), ally(), hand="Entrenched", resources=3))
    a.play("Entrenched", {"Red": 3, "Ally": 2})
    assert a.shields == [3, 2]


def test_fortuitous_strike(duel):
    a, b = duel(side(red(pool="- 1R 1F 2RD"), hand="03091", resources=1), side(foe()))
    a.play("03091", ["-", "1R", "1F"], "Foe", rolls="3RD 1RD 1MD")
    assert b.damage == [2]


def test_rearguard(duel):
    a, b = duel(side(red(pool="1Sh 1R"), pool="1Sh", hand="Rearguard", resources=1), side(pool="2RD 3RD"))
    a.play("Rearguard")
    with pytest.raises(Refused):
        a.choose(["2RD", "3RD"])
    a.choose("3RD")
    assert b.pool == "2RD"


@pytest.mark.parametrize(("roll", "pool", "lost"), [("3RD", "3RD", False), ("-", "", True)])
def test_reckless_reentry(duel, roll, pool, lost):
    a, _ = duel(side(vehicle(exhausted=True), support(), hand="03093", resources=1), side(vehicle()))
    a.play("03093", rolls=roll)
    assert (a.pool, "Vehicle" in a.discard) == (pool, lost)


def test_strike_briefing(duel):
    a, b = duel(side(hand="Strike Briefing"), side(deck=[gun(), vehicle(), event(), support()]))
    a.play("Strike Briefing", ["Vehicle", "Event", "Gun"], YES)
    assert (b.discard, b.deck, b.seen) == (["Vehicle"], ["Event", "Gun", "Support"], [])


def test_swift_strike(duel):
    a, b = duel(side(pool="+1R", hand="Swift Strike", resources=1), side(pool="+2RD 1RD"))
    a.play("Swift Strike", pick("+2RD", among="+1R +2RD"))
    assert b.pool == "1RD"


def test_at_peace(duel):
    a, b = duel(side(pool="1R -", hand="At Peace", resources=2), side(card("03028", pool="2RD"), pool="3MD"))
    a.play("At Peace")
    assert (a.pool, b.pool) == ("- -", "2RD -")


def test_bestow(duel):
    a, _ = duel(
        side(blue(gun(pool="2RD"), power()), ally(upgrade()), hand="Bestow", resources=1), side(foe())
    )
    a.play("Bestow", pick("Gun", among=["Gun"]), pick("Ally", among=["Ally", "Foe"]))
    assert (a["Gun"].host, a.pool) == (a["Ally"], "")


@pytest.mark.parametrize(("theirs", "held"), [(6, 6), (0, 1)])
def test_bring_balance(duel, theirs, held):
    a, _ = duel(side(hand=["Bring Balance", "Filler"], resources=1), side(hand=theirs))
    a.play("Bring Balance")
    assert len(a.hand) == held


def test_reaping_the_crystal(duel):
    a, _ = duel(
        side(
            hand=["03101", support(color="blue", cost=3), event(color="blue", cost=2), vehicle(cost=3)],
            resources=2,
        )
    )
    a.play("03101")
    assert (a.hand, a.resources) == (["Event", "Vehicle"], 0)


@pytest.mark.parametrize(("color", "gained"), [("Gray", 1), ("Red", 0)])
def test_secret_mission(duel, color, gained):
    a, b = duel(side(hand="Secret Mission"))
    a.play("Secret Mission", color)
    assert (a.resources, b.discard) == (gained, ["Filler"])


def test_trust_the_force(duel):
    a, b = duel(side(blue(pool="1R"), pool="1F", hand="03103"), side(blue(pool="2RD")))
    a.play("03103", pick(["1R", "2RD"], among="1R 2RD"))
    assert (a.pool, b.pool) == ("- 1F", "-")


@pytest.mark.parametrize(("roll", "choices", "gained"), [("2R", ["2R"], 4), ("2RD", [], 0)])
def test_against_the_odds(duel, roll, choices, gained):
    a, _ = duel(side(pool="1R", hand="03107"), side(pool="1F"))
    a.play("03107", *choices, rolls=roll)
    assert a.resources == gained


def test_appraise(duel):
    a, _ = duel(side(pool="1R 1F", hand=["Appraise", support(cost=3), gun()], resources=2))
    a.play("Appraise")
    assert (a.hand, a.pool, a.resources) == (["Gun"], "1F", 1)


def test_bad_feeling(duel):
    a, b = duel(side(pool="1R 1F", hand="Bad Feeling"), side(pool="2RD"))
    a.play("Bad Feeling", pick("1F", among="1R 1F"), ["1R", "2RD"])
    assert (a.pool, b.pool) == ("-", "-")


def test_double_cross(duel):
    a, b = duel(side(yellow(pool="-"), pool="1F", hand="Double-Cross", resources=2), side(pool="2R"))
    a.play("Double-Cross")
    assert (a.pool, a.resources, b.pool) == ("1F", 2, "")


def test_impersonate(duel):
    a, _ = duel(side(ally(health=3, shields=1), red(damage=5), blue(), hand="Impersonate", resources=2))
    a.play("Impersonate")
    with pytest.raises(Refused):
        a.choose({"Ally": 4, "Blue": 1})
    a.choose({"Ally": 3, "Blue": 2})
    assert (a.aside, a.damage) == (["Ally"], [0, 2])


@pytest.mark.parametrize(("choice", "left", "lost"), [("Lose", 0, 0), ("Discard", 1, 2)])
def test_local_patrol(duel, choice, left, lost):
    a, b = duel(side(hand="Local Patrol"), side(resources=1))
    a.play("Local Patrol")
    b.choose(choice)
    assert (b.resources, len(b.discard)) == (left, lost)


def test_quick_escape(duel):
    a, b = duel(side(hand="Quick Escape", resources=1), side(pool="2RD 2MD 1ID", hand=1))
    a.play("Quick Escape", pick(["2RD", "2MD"], among="2RD 2MD"))
    b.play("Filler")
    assert (b.pool, b.to_act) == ("1ID", True)


def test_tenacity(duel):
    a, b, _ = duel(
        side(hand="Tenacity", resources=3), side(foe(), rival(), hand="Tenacity", resources=3), side()
    )
    a.play("Tenacity", pick("Foe", among=["Foe", "Rival"]))
    assert (b["Foe"].exhausted, b.can("play")) == (True, False)


def test_defiance(duel):
    a, _ = duel(side(ally(gun(pool="1R"), pool="-", damage=4), hand="Defiance", resources=1))
    a.play("Defiance", rolls="3RD")
    assert a.damage == [1]


def test_strike_briefing_discards_nothing_from_a_short_deck(duel):
    a, b = duel(side(hand="Strike Briefing"), side(deck=[gun(), vehicle()]))
    a.play("Strike Briefing", ["Vehicle", "Gun"])
    assert (b.deck, b.to_act) == (["Vehicle", "Gun"], True)
