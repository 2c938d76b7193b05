"""Unlikely Heroes: hero events."""

import pytest

from lotcast_duel.testing import NO, YES, pick, side
from tests.swd.dummies import blue, event, holding, red, support, upgrade, yellow


@pytest.mark.parametrize("title", ["As The Force Wills It", "Restore"])
def test_renew(duel, title):
    a, _ = duel(side(discard=title, resources=1), side())
    a.play(title)
    assert (a.resources, a.aside) == (0, [title])


@pytest.mark.parametrize(
    ("own", "choices", "free"), [(blue(), [pick("-", among="-")], "1R"), (red(), [], "- 1R")]
)
def test_as_the_force_wills_it(duel, own, choices, free):
    a, b = duel(holding("As The Force Wills It", own), side(pool="- 1R", hand=1))
    a.play("As The Force Wills It", *choices)
    b.reroll(pick("1R", among=free), "Filler", rolls="2R")
    assert b.pool == "- 2R"


def test_deep_meditation(duel):
    a, b = duel(holding("Deep Meditation", pool="1F"), side(pool="3RD"))
    a.play("Deep Meditation", "2R", pick("B", among=["A", "B"]))
    assert (b.pool, len(b.discard)) == ("2R", 2)


@pytest.mark.parametrize(("color", "choices", "shields"), [(yellow, ["3RD", "Own"], 1), (red, [], 0)])
def test_echo_three_to_echo_seven(duel, color, choices, shields):
    a, _ = duel(
        holding("Echo Three To Echo Seven", color("Own", upgrade(pool="1F"), pool="-")), side(pool="3RD 1R")
    )
    a.play("Echo Three To Echo Seven", pick("3RD", among="- 3RD 1R"), pick("-", among="- 1R"), *choices)
    assert (a.pool, a.shields) == ("3RD 1F", [shields])


@pytest.mark.parametrize(("zone", "hand", "resources"), [("hand", [], 1), ("discard", ["Filler"], 0)])
def test_fear_nothing(duel, zone, hand, resources):
    a, _ = duel(side(blue(), red(), resources=1, **{zone: "Fear Nothing"}), side(blue("Foe")))
    a.play("Fear Nothing", pick("Blue", among=["Blue", "Foe"]))
    assert (a.shields, a.hand, a.resources) == ([1, 0], hand, resources)


@pytest.mark.parametrize(
    ("before", "choices", "after"), [("- 1R -", ["3MD", "2RD"], "3MD 1R 2RD"), ("- 1R", [], "- 1R")]
)
def test_i_dont_need_luck(duel, before, choices, after):
    a, _ = duel(holding("I Don't Need Luck", pool=before), side(pool="-"))
    a.play("I Don't Need Luck", *choices)
    assert a.pool == after


def test_i_have_you(duel):
    a, _ = duel(
        holding("I Have You", blue("X"), blue("Y"), red(), yellow(), yellow("Tired", exhausted=True)), side()
    )
    a.play(
        "I Have You",
        pick("X", among=["X", "Y", "Red", "Yellow"]),
        pick("Red", among=["Red", "Yellow"]),
        pick("Red", among=["X", "Red"]),
    )
    assert (a.pool, a.shields) == ("- -", [0, 0, 2, 0, 0])


def test_i_have_you_needs_two_colors(duel):
    a, _ = duel(holding("I Have You", blue(), blue(), red(exhausted=True)), side())
    a.play("I Have You")
    assert (a.pool, a.shields) == ("", [0, 0, 0])


def test_restore(duel):
    a, _ = duel(
        holding(
            "Restore",
            blue("Hurt", upgrade(color="blue", pool="1F"), pool="-", damage=3),
            red(pool="1R", damage=3),
        ),
        side(blue(pool="2R")),
    )
    a.play("Restore")
    assert (a.damage, a.pool) == ([1, 3], "1F 1R")


def test_hold_the_line(duel):
    a, b = duel(holding("Hold The Line 18064", pool="1R"), side(pool="2RD 1F"))
    a.play("Hold The Line", pick("2RD", among="2RD 1F"))
    assert b.pool == "1F"


def test_hold_the_line_needs_fewer_dice(duel):
    a, *_ = duel(holding("Hold The Line 18064", pool="1R"), side(pool="2RD"), side(pool="2RD"))
    assert not a.can("play")


@pytest.mark.parametrize(
    ("pile", "control", "choices", "shields"),
    [
        ("Hold The Line 18064", 0, [YES, ["Blue", "Yellow"]], [1, 2, 1]),
        ("Hold The Line 18064", 0, [NO], [1, 1, 0]),
        ("Hold The Line 18064", 1, [], [1, 1, 0]),
        (event("Hold The Line"), 0, [], [1, 1, 0]),
    ],
)
def test_maintain_position(duel, pile, control, choices, shields):
    a, b = duel(
        holding("Maintain Position", red(), blue(), yellow(), discard=pile), side(), control=control, turn=0
    )
    a.play("Maintain Position", pick(["Red", "Blue"], among=["Red", "Blue", "Yellow"]), *choices)
    assert (a.shields, b.player.has_battlefield) == (shields, bool(control) or YES in choices)


def test_this_is_war(duel):
    a, b = duel(holding("This Is War!", blue(), red()), side(pool="1R 2R 1RD -"))
    a.play("This Is War!", pick("1R", among="1R -"), rolls="2MD")
    assert (a.pool, b.pool) == ("2MD", "2R 1RD -")


@pytest.mark.parametrize("team", [[red()], [blue(), red(exhausted=True)]])
def test_this_is_war_needs_both_colors(duel, team):
    a, b = duel(holding("This Is War!", *team), side(pool="1R"))
    a.play("This Is War!")
    assert (a.pool, b.pool) == ("", "1R")


def test_a_gift(duel):
    a, b, c = duel(
        side(resources=1, hand=["A Gift", support(cost=3), support("Base", sides="")]), side(), side()
    )
    a.play("A Gift", pick("Support", among=["Support"]), "C")
    c.choose("Support", rolls="2RD")
    assert (a.resources, a.pool, b.pool, c.pool) == (0, "", "", "2RD")


def test_strike_a_deal(duel):
    a, b, c = duel(side(hand="Strike A Deal"), side(pool="3RD 1R -"), side())
    a.play("Strike A Deal", pick("3RD", among="3RD 1R"))
    assert (a.resources, b.resources, c.resources, b.pool) == (0, 2, 2, "1R -")


def test_swift(duel):
    a, b = duel(side(red(), blue(), pool="1R", hand="Swift"), side())
    a.play("Swift")
    for name in ("Red", "Blue"):
        assert not a.can("resolve")
        a.activate(name)
    b.passes()
    assert a.can("resolve")
