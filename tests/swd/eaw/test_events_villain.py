import pytest

from lotcast_duel.testing import NO, YES, card, pick, side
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


def test_commandeer(duel):
    a, b = duel(
        side(vehicle(pool="1R"), hand="Commandeer", resources=2), side(vehicle(pool="4R2"), pool="2R")
    )
    a.play("Commandeer")
    assert (a.resources, b.pool) == (4, "2R")


@pytest.mark.parametrize(
    ("choices", "pool", "left"), [([YES], "1R", 0), ([NO, pick("3RD1", among="3RD1 2MD1")], "2MD1 1R", 1)]
)
def test_crossfire(duel, choices, pool, left):
    a, b = duel(side(hand="Crossfire", resources=2), side(pool="3RD1 2MD1 1R"))
    a.play("Crossfire", *choices)
    assert (b.pool, a.resources) == (pool, left)


@pytest.mark.parametrize(("reds", "lost"), [(2, ["Gun"]), (1, [])])
def test_drop_your_weapon(duel, reds, lost):
    a, b = duel(
        side(*[red()] * reds, hand="03063", resources=2),
        side(foe(gun(), upgrade()), rival(card("Scatterblaster"), exhausted=True)),
    )
    a.play("03063")
    assert b.discard == lost


def test_imperial_backing(duel):
    a, _ = duel(side(red(), ally(), hand=["Imperial Backing", support(cost=3), gun()], resources=4))
    a.play("Imperial Backing")
    assert (a.hand, a.resources, a.to_act) == (["Gun"], 1, True)


def test_prepare_for_war(duel):
    a, b = duel(side(hand="Prepare for War"), side(hand="Prepare for War"))
    a.passes()
    b.play("Prepare for War")
    assert (b.resources, a.can("play")) == (1, False)


def test_red_alert(duel):
    a, _ = duel(
        side(
            red(exhausted=True),
            card("Thrawn", exhausted=True),
            blue(exhausted=True),
            hand="Red Alert",
            resources=3,
        )
    )
    a.play("Red Alert", pick("Red", among=["Red"]))
    assert not a["Red"].exhausted


def test_ruthless_tactics(duel):
    a, b = duel(side(pool="5RD2", hand="Ruthless Tactics", resources=2), side(foe()))
    a.play("Ruthless Tactics", "Foe")
    assert (b.damage, a.resources) == ([7], 0)


@pytest.mark.parametrize("defeated", [0, 2])
def test_take_prisoner(duel, defeated):
    a, b = duel(
        side(hand="Take Prisoner", fallen=red(), resources=1), side(hand=5, fallen=[foe()] * defeated)
    )
    a.play("Take Prisoner")
    assert len(b.discard) == 2 * defeated


def test_as_you_command(duel):
    a, _ = duel(side(ally(gun(pool="-"), upgrade(pool="1R"), pool="2MD"), hand="As You Command"))
    a.play("As You Command", ["-", "1R"], "3RD", "2RD")
    assert a.pool == "3RD 2RD"


def test_cornered_prey(duel):
    a, b = duel(side(pool="-", hand="Cornered Prey", resources=2), side(foe(pool="- - 1R")))
    a.play("Cornered Prey", "Foe")
    assert b.damage == [2]


def test_indomitable(duel):
    a, b = duel(
        side(blue(), hand="Indomitable", resources=1), side(foe(), rival(), hand="Indomitable", resources=1)
    )
    a.play("Indomitable")
    assert (a.shields, b.can("play")) == ([3], False)


def test_it_will_all_be_mine(duel):
    a, b = duel(side(hand="03073", resources=3), side(foe(pool="- - 1F")))
    a.play("03073", "2R", "3RD", pick("3RD", among="2R 3RD"), "Foe", "2R")
    assert (a.resources, b.damage, b.pool) == (2, [3], "1F")


def test_kill_them_all(duel):
    a, b, c = duel(side(hand="Kill Them All", resources=1), side(foe(), rival(unique=True)), side())
    a.play("Kill Them All")
    assert (a.damage, b.damage, c.damage) == ([0], [1, 0], [1])


def test_unyielding(duel):
    a, b = duel(
        side(blue(pool="2MD 1RD 1ID"), pool="3RD", hand="Unyielding", resources=1), side(foe(shields=2))
    )
    a.play("Unyielding", pick("2MD", among="2MD 1RD"), "Foe", "1RD", "Foe")
    assert (b.damage, b.shields) == ([3], [2])


@pytest.mark.parametrize(("color", "damage"), [("yellow", 2), ("red", 0)])
def test_anarchy(duel, color, damage):
    a, b = duel(side(ally(pool="2R", color=color), hand="Anarchy", resources=3), side(foe(), rival()))
    a.play("Anarchy")
    assert b.damage == [damage] * 2


def test_bounty_postings(duel):
    a, _ = duel(side(hand="Bounty Postings", resources=1), side(foe(), rival(), fallen=red()))
    a.play("Bounty Postings")
    assert len(a.hand) == 2


def test_buy_out(duel):
    a, b = duel(side(hand="Buy Out", resources=4))
    a.play("Buy Out", 3)
    assert (a.resources, len(b.discard)) == (1, 3)


def test_coercion_outlasts_a_pass(duel):
    a, b = duel(side(yellow(), hand="Coercion", resources=1), side(hand=[event(), "Filler", gun()]))
    a.play("Coercion", pick("Event", among=["Event", "Filler"]))
    b.passes()
    a.activate("Yellow")
    assert b.options == ["Play Event", "Pass"]
    b.play("Event")
    a.passes()
    assert b.can("activate")


@pytest.mark.parametrize(("color", "cost"), [("yellow", 1), ("red", 0)])
def test_coercion_unaffordable_or_unspotted(duel, color, cost):
    a, b = duel(side(ally(color=color), hand="Coercion", resources=1), side(hand=event(cost=cost)))
    a.play("Coercion")
    assert b.can("activate")


def test_only_business_matters(duel):
    a, _ = duel(side(yellow(pool="- 3RD"), pool="1F", hand="03082", resources=1))
    a.play("03082", pick(["-", "3RD"], among="- 3RD"))
    assert (a.resources, a.pool) == (2, "1F")


def test_pilfered_goods(duel):
    a, b = duel(
        side(
            yellow(),
            ally(color="yellow"),
            red(),
            hand=["03083", gun(cost=4), upgrade(cost=4), power()],
            resources=5,
        )
    )
    a.play("03083", ["Ally", "Yellow"], "Gun", "Upgrade")
    assert (a["Gun"].host, a["Upgrade"].host, b.to_act) == (a["Ally"], a["Yellow"], True)


@pytest.mark.parametrize(
    ("second", "choices", "pool"), [(ally(), [["2RD", "1R"]], "-"), (red(), [], "2RD 1R -")]
)
def test_twin_shadows(duel, second, choices, pool):
    a, b = duel(side(ally(), second, hand="Twin Shadows", resources=2), side(ally(pool="2RD 1R -")))
    a.play("Twin Shadows", *choices)
    assert b.pool == pool


def test_no_survivors(duel):
    a, b = duel(side(ally(damage=1), hand="No Survivors", resources=1), side(foe(damage=1), rival()))
    a.play("No Survivors")
    assert (a.damage, b.damage) == ([1], [2, 0])
