"""Redemption: upgrades."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, holding, red, support, typed, upgrade


def test_electrohammer(duel):
    a, b = duel(
        side(dummy("Host", card("15025", pool="1MD"))),
        side(dummy("Foe", upgrade(pool="2R"), pool="1R", shields=1), pool="1F"),
    )
    a.resolve("1MD", "Foe", pick("2R", among="1R 2R"))
    assert b.pool == "1R 1F"


def test_force_heal(duel):
    a, _ = duel(side(blue("Host", card("15047", pool="Sp"), damage=3), red(damage=3)))
    a.resolve("Sp", pick("Host", among=["Host", "Red"]), pick("Red", among=["Red", "Dummy"]))
    assert a.damage == [4, 1]


@pytest.mark.parametrize(("host", "redeploys"), [("Leia Organa", True), ("Other", False)])
def test_leia_organas_lightsaber(duel, host, redeploys):
    a, b = duel(side(dummy(host, card("15048", pool="+0MD"), pool="1MD", shields=2)))
    a.resolve("1MD +0MD", "Dummy")
    assert (b.damage, "Redeploy" in a["Leia Organa's Lightsaber"].keywords) == ([3], redeploys)


def test_veteran_of_war_heals(duel):
    a, _ = duel(holding("15062", red("Star", unique=True, damage=3), red(), blue(unique=True)))
    a.play("15062", pick("Star", among=["Star"]), YES)
    assert (a["Star"].damage, a.resources) == (1, 3)


@pytest.mark.parametrize(("pool", "resources"), [("1R", 2), ("", 0)])
def test_veteran_of_war(duel, pool, resources):
    a, b = duel(side(red("Host", card("15062", pool="Sp"), pool=pool), pool="2R"), side(pool="3MD"))
    a.resolve("Sp")
    assert (a.resources, a.pool, b.pool) == (resources, "2R", "")


def test_force_valor_deals_and_heals(duel):
    a, b = duel(side(dummy("Host", card("15076", pool="Sp"), damage=2)))
    a.resolve("Sp", "Deal", "Dummy", "Heal", "Host")
    assert (a.damage, b.damage) == ([1], [1])


def test_force_valor_turns_a_die(duel):
    a, b = duel(side(dummy("Host", card("15076", pool="Sp"))), side(dummy("Foe", card("15094", pool="1Sh"))))
    a.resolve("Sp", "Turn", "1Sh", pick("-", among="1F -"), "Deal", "Foe")
    assert b.pool == "-"


@pytest.mark.parametrize(
    ("code", "team"), [("15047", [blue()]), ("15076", [red(), blue()]), ("15095", [typed("spy")])]
)
def test_play_restrictions(duel, code, team):
    a, b = duel(holding(code, *team), holding(code))
    a.play(code, team[0].name.name)
    assert not b.can("play", code)


def test_jarkai_raises_the_limit(duel):
    a, b = duel(
        side(
            blue("Host", *[upgrade()] * 3),
            red(),
            hand=["15077", upgrade("Fifth"), upgrade("Sixth")],
            resources=1,
        )
    )
    for name in ("15077", "Fifth"):
        a.play(name, "Host")
        b.passes()
    a.play("Sixth", "Host", "Fifth")
    assert (len(a["Host"].upgrades), a.discard) == (5, ["Fifth"])


def test_jarkai_allows_one_form(duel):
    a, _ = duel(holding("15077", blue("Host", upgrade("Form", subtypes="form"))))
    a.play("15077", "Host", pick("Form", among=["Form", "Jar'Kai"]))
    assert a.discard == ["Form"]


@pytest.mark.parametrize(("second", "gained"), [("weapon", 6), ("equipment", 4)])
def test_jarkai(duel, second, gained):
    a, _ = duel(
        side(
            blue(
                "Host",
                "15077",
                upgrade(subtypes="weapon", pool="1R"),
                upgrade(subtypes=second, pool="+1R"),
                pool="2R",
            )
        )
    )
    a.resolve("1R +1R")
    a.resolve("2R")
    assert a.resources == gained


@pytest.mark.parametrize(
    ("answer", "sides"), [(YES, "1MD 2MD +2MD 1Sh 2Sh -"), (NO, "0MD 1MD +1MD 0Sh 1Sh -")]
)
def test_lightsaber_tonfa(duel, answer, sides):
    a, _ = duel(holding("15078"))
    a.play("15078", answer)
    assert (" ".join(map(str, a["Lightsaber Tonfa"].dice[0].sides)), a.resources) == (sides, 5 - answer)


@pytest.mark.parametrize(
    ("affiliation", "after"), [("hero", ([1], [0])), ("villain", ([2], [1])), ("neutral", ([2], [0]))]
)
def test_quilloned_lightsaber(duel, affiliation, after):
    a, b = duel(holding("15079", dummy(affiliation=affiliation, damage=2)))
    a.play("15079")
    assert (a.damage, b.damage) == after


def test_quilloned_lightsaber_redeployed(duel):
    a, b = duel(
        side(pool="1MD"),
        side(dummy("Old", "15079", health=1, affiliation="hero"), dummy("Heir", affiliation="villain")),
    )
    a.resolve("1MD", "Old")
    b.choose("Heir")
    assert a.damage == [1]


def test_security_baton(duel):
    a, b = duel(side(dummy("Host", "15086", shields=1)), side(dummy("Foe", shields=1)))
    a.activate("Host", "Security Baton", rolls="- - 1R")
    b.passes()
    a.resolve("1R", pick("Foe", among=["Foe"]))
    assert (a.resources, b.shields) == (1, [0])


@pytest.mark.parametrize(("subtypes", "health"), [("spy", 21), ("pirate", 22), ("bounty-hunter pirate", 22)])
def test_black_market_arm(duel, subtypes, health):
    a, _ = duel(side(dummy("Host", "15093", subtypes=subtypes)))
    assert a["Host"].health == health


@pytest.mark.parametrize(("mode", "after"), [("Gain", (1, 2)), ("Remove", (0, 1))])
def test_hustling(duel, mode, after):
    stock = {"resource": 2}
    a, b = duel(
        side(dummy("Host", card("15094", pool="Sp"))),
        side(support(tokens=stock), dummy("Plot", type="plot", tokens=stock)),
    )
    a.resolve("Sp", mode)
    assert (a.resources, b["Support"].count("resource")) == after


def test_syndicate_electrostaff(duel):
    a, _ = duel(side(dummy("Host", "15095", upgrade(pool="3MD2"), pool="2RD1 1R"), pool="1RD1"))
    assert a.pool == "2RD 1R 3MD1 1RD1"


def test_mandalorian_executioner_vibro_ax(duel):
    a, b = duel(
        holding("15097", dummy("Big", health=13, damage=5), dummy(health=12)),
        side(dummy("Foe", card("15097", pool="Sp"))),
    )
    a.play("15097", pick("Big", among=["Big"]))
    b.resolve("Sp", "Big")
    assert a.damage == [7, 0]
