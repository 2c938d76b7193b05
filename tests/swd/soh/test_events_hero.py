"""Spark of Hope: hero events."""

import pytest

from lotcast_duel.api import CardSet, characters, dealt_damage
from lotcast_duel.state.abilities import Script
from lotcast_duel.testing import NO, YES, dummy, pick, side
from tests.swd.dummies import blue, event, red, support, typed, vehicle


def test_destiny_fulfilled(duel):
    a, _ = duel(side(*map(dummy, "XYZ"), hand="Destiny Fulfilled"))
    a.play("Destiny Fulfilled", pick("X", among="X Y Z"), {"Y": 2, "Z": 1})
    assert a.shields == [2, 1]


def test_exchange_of_information(duel):
    a, b, c = duel(
        side(hand=["Exchange Of Information", event("X")]), side(hand=event("Y")), side(hand=event("Z"))
    )
    a.play("Exchange Of Information")
    b.choose(YES)
    c.choose(NO)
    assert (c.seen, a.resources, b.resources, c.resources) == (["X", "Y"], 1, 1, 0)


def test_heroic_stand(duel):
    a, _ = duel(side(dummy(exhausted=True), resources=2, hand="Heroic Stand"), side(pool="1RD 1MD 1ID"))
    a.play("Heroic Stand", "A/Dummy")
    assert not a["Dummy"].exhausted


@pytest.mark.parametrize(("team", "pool"), [(2, "1RD 1MD 1ID"), (1, "1RD 1MD 1R")])
def test_heroic_stand_restriction(duel, team, pool):
    a, _, _ = duel(
        side(*[dummy()] * team, resources=2, hand="Heroic Stand"), side(pool=pool), side(pool="1RD")
    )
    assert not a.can("play", "Heroic Stand")


def test_humble_service(duel):
    a, _ = duel(side(dummy(sides="1R 2R 3R 4R 5R -", pool="- - - - -"), resources=3, hand="Humble Service"))
    a.play("Humble Service", ["-"] * 4, "5R", pick("4R", among="1R 2R 3R 4R"), "3R")
    assert a.pool == "- - - - -"
    a.choose(pick("1R", among="1R 2R"))
    assert a.pool == "5R 4R 3R 1R -"


@pytest.mark.parametrize(
    ("choices", "pool"),
    [(["first", "Remove"], "1R"), (["rest", "Turn", pick("1R", among="1R"), "-"], "3RD 2RD -")],
)
def test_jedi_mind_trick(duel, choices, pool):
    a, b = duel(
        side(typed("jedi", pool="1F"), resources=2, hand="Jedi Mind Trick 11065"), side(pool="3RD 2RD 1R")
    )
    a.play("Jedi Mind Trick", "B")
    b.choose(pick(["3RD", "2RD"], among="3RD 2RD 1R"))
    a.choose(*choices)
    assert b.pool == pool


def test_moving_rocks(duel):
    a, b = duel(
        side(typed("jedi", shields=3), dummy("Own"), resources=3, hand="Moving Rocks"),
        side(dummy("Foe", shields=3)),
    )
    a.play("Moving Rocks", ["Jedi", "Foe"], {"Jedi": 1, "Own": 2}, {"Jedi": 2, "Own": 1})
    assert (a.shields, b.shields) == ([3, 3], [0])


@pytest.mark.parametrize("name", ["Jedi Mind Trick 11065", "Moving Rocks"])
def test_jedi_events_need_their_spot(duel, name):
    a, b = duel(side(resources=3, hand=name), side(typed("jedi", shields=1, pool="3RD")))
    a.play(a.hand[0])
    assert (b.to_act, b.shields, b.pool) == (True, [1], "3RD")


def test_yodas_protection(duel):
    a, b = duel(side(blue(), blue(), red(), resources=1, hand="Yoda's Protection"), side(blue()))
    a.play("Yoda's Protection")
    assert (a.shields, b.shields) == ([1, 1, 0], [0])


@pytest.mark.parametrize(("count", "hand"), [(3, ["Filler"]), (2, [])])
def test_droids_day_out(duel, count, hand):
    a, _ = duel(
        side(typed("droid"), typed("droid"), typed("droid", type="support"), dummy(), hand="Droids' Day Out")
    )
    a.play("Droids' Day Out", pick(["Droid"] * count, among=["Droid"] * 3))
    assert (len(a.player.pool), a.hand) == (count, hand)


def test_happy_beeps(duel):
    a, _ = duel(
        side(typed("droid", pool="-"), support(pool="1F"), pool="1R", resources=1, hand="Happy Beeps")
    )
    a.play("Happy Beeps", pick("1R", among="1R"), "3RD", pick("-", among="-"))
    assert a.pool == "3RD 1F 3RD"


def test_lightspeed_assault(duel):
    a, b = duel(
        side(typed("leader"), dummy(), vehicle(cost=2), hand="Lightspeed Assault"),
        side(vehicle(cost=3), support()),
    )
    a.play("Lightspeed Assault")
    assert (a.in_play, b.discard, b.damage) == (["Dummy"], ["Vehicle"], [5])


def test_lightspeed_assault_needs_a_leader(duel):
    a, b = duel(side(vehicle(cost=2), hand="Lightspeed Assault"), side(vehicle(cost=3)))
    a.play("Lightspeed Assault")
    assert (b.discard, b.damage) == ([], [0])


@pytest.mark.parametrize(("damage", "pool"), [(17, ""), (16, "2RD")])
def test_our_situation_is_desperate(duel, damage, pool):
    a, b = duel(
        side(dummy(damage=19), dummy(damage=damage), resources=1, hand="Our Situation is Desperate"),
        side(pool="3RD 2RD"),
    )
    a.play("Our Situation is Desperate")
    a.choose(["3RD", "2RD"][: a._prompt().max])
    assert b.pool == pool


def test_spark_of_hope(duel):
    a, b = duel(
        side(pool="- 2RD", resources=1, hand="Spark of Hope", fallen=[dummy()] * 2), side(fallen=dummy())
    )
    a.play("Spark of Hope", "-", "2R", "2RD", "B/Dummy", rolls="2R")
    assert (a.resources, b.damage) == (2, [2])


def test_take_control(duel):
    a, b = duel(
        side(resources=1, hand="Take Control", discard=vehicle("Own")),
        side(discard=[vehicle(cost=5), support()]),
    )
    a.play("Take Control", pick("Vehicle", among=["Vehicle"]))
    assert "Vehicle" in a.in_play
    a.end_round()
    assert b.discard == ["Support", "Vehicle"]


@pytest.mark.parametrize(
    ("mode", "choice", "pool"),
    [
        ("non-elite", pick("Plain", among=["Plain", "Ewok"]), "-"),
        ("Ewoks", pick(["Ewok"] * 2, among=["Ewok"] * 2), "- - -"),
    ],
)
def test_ewok_ambush(duel, mode, choice, pool):
    a, _ = duel(side(dummy("Plain"), typed("ewok"), typed("ewok", elite=True), hand="Ewok Ambush"))
    a.play("Ewok Ambush", mode, choice)
    assert (a.pool, a.to_act) == (pool, True)


@pytest.mark.parametrize("paid", [0, 2, 3])
def test_glider_attack(duel, paid):
    a, b = duel(side(typed("ewok"), hand="Glider Attack"), side(resources=5))
    a.play("Glider Attack")
    b.choose(paid)
    assert (b.damage, b.resources, a["Ewok"].exhausted) == ([3 - paid], 5 - paid, True)
    assert a.saw("is dealt 3")


def test_glider_attack_needs_a_ready_ewok(duel):
    a, b = duel(side(typed("ewok", exhausted=True), hand="Glider Attack"))
    a.play("Glider Attack")
    assert b.damage == [0]


@pytest.mark.parametrize(("ship", "resources"), [(vehicle(), 2), (support(), 0)])
def test_jump_to_lightspeed(duel, ship, resources):
    a, _ = duel(side(ship, resources=3, hand="Jump To Lightspeed"))
    a.play("Jump To Lightspeed")
    assert (a.resources, a.aside) == (resources, ["Jump To Lightspeed"])


def test_reassemble(duel):
    pile = [
        support("Probe", subtypes="droid vehicle", cost=1),
        "Salvaged Arm",
        "Grappling Arm",
        "Experimental Booster",
    ]
    a, _ = duel(side(typed("droid"), resources=2, hand="Reassemble", discard=pile))
    a.play(
        "Reassemble",
        pick("Salvaged Arm", among=["Salvaged Arm", "Grappling Arm"]),
        "Grappling Arm",
        "Probe",
        "Probe",
        "Probe",
    )
    assert (len(a["Probe"].upgrades), a.resources) == (2, 0)


def test_support_of_the_tribe(duel):
    a, _ = duel(
        side(
            dummy(damage=5),
            typed("ewok"),
            typed("ewok"),
            typed("jedi"),
            resources=2,
            hand="Support of the Tribe",
        )
    )
    a.play("Support of the Tribe")
    a.choose(a._prompt().max, "A/Dummy")
    assert a.damage[0] == 3


def test_glider_attack_blocks_three_in_all(duel, library, monkeypatch):
    cards = CardSet()

    @cards.before("kit-amplifier", dealt_damage(characters), ordered=False)
    async def amplify(do, damage):
        damage.amount += 2

    monkeypatch.setitem(library.scripts, "kit-amplifier", Script(cards.abilities))
    a, b = duel(
        side(typed("ewok"), support("Amplifier", code="kit-amplifier"), hand="Glider Attack"),
        side(dummy("X"), dummy("Y"), resources=9),
    )
    a.play("Glider Attack")
    b.choose({"X": 2, "Y": 1}, 3)
    assert (b.to_act, b.damage, b.resources) == (True, [1, 3], 6)


def test_glider_attack_can_be_blocked_on_each_character(duel):
    a, b = duel(side(typed("ewok"), hand="Glider Attack"), side(dummy("X"), dummy("Y"), resources=9))
    a.play("Glider Attack")
    b.choose({"X": 2, "Y": 1}, 2, 1)
    assert (b.damage, b.resources) == ([0, 0], 6)


def test_moving_rocks_gives_no_shields(duel):
    a, _ = duel(
        side(typed("jedi", shields=2), dummy("Own"), resources=3, hand="Moving Rocks"),
        side("Galactic Deception"),
    )
    a.play("Moving Rocks", ["Jedi"], {"Own": 2})
    assert a.shields == [0, 2]
