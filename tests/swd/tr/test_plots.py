"""Transformations: plots, with their other faces."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.building import problems
from tests.swd.dummies import blue, bounty, curse, event, red, support, vehicle
from tests.swd.games import started


@pytest.mark.parametrize(("elite", "copies"), [(True, 2), (False, 1)])
def test_sweeper_droid_infiltration_doubles(duel, elite, copies):
    a, _ = started(duel, card("13004A", elite=elite))
    assert len(a.cards("Sweeper Droid Infiltration")) == copies


@pytest.mark.parametrize(("held", "plot", "pool"), [(event(), "13004B", "-"), (support(), "13004A", "3RD")])
def test_sweeper_droid_infiltration(duel, held, plot, pool):
    a, b = duel(side("13004A", hand=held), side(pool="3RD"))
    sweeper = a["Sweeper Droid Infiltration"]
    a.use(sweeper)
    assert (sweeper.code, b.pool) == (plot, pool)


@pytest.mark.parametrize(
    ("other", "choices", "damage", "aside"),
    [("13004B", [YES], 5, 2), ("13004B", [NO], 1, 0), ("13004A", [], 1, 0)],
)
def test_demolition_droid(duel, other, choices, damage, aside):
    a, b = duel(side("13004B", other, hand=[support(), event()]))
    bomb = a["Demolition Droid"]
    a.use(bomb, pick("Support", among=["Support"]), *choices)
    assert (b.damage, len(a.aside), bomb.code) == ([damage], aside, "13004B" if aside else "13004A")


@pytest.mark.parametrize(("guess", "elite"), [("Arc Trooper Fives", False), ("Arc Trooper Echo", True)])
def test_send_in_the_troopers(duel, guess, elite):
    squad = [dummy(name, sides="1RD", elite=True) for name in "XYZ"]
    a, b = started(duel, "13005A", *squad, first=["Fives"])
    assert not any("Fives" in line for line in a.scenario.log)
    for name in "XYZ":
        a.activate(name)
        b.passes()
    a.use("Send in the Troopers")
    b.choose(guess)
    assert a["Arc Trooper Fives"].elite == elite


@pytest.mark.parametrize(("control", "pool"), [(1, "1RD 1RD 1RD 1MD 1ID"), (0, "1RD 1RD 1RD 1MD 1R")])
def test_send_in_the_troopers_too_soon(duel, control, pool):
    a, _ = duel(side("13005A", pool=pool), control=control)
    assert not a.can("use", "Send in the Troopers")


@pytest.mark.parametrize(
    ("elite", "control", "choices", "pools"),
    [
        (True, 0, ["Own", "Foe"], ("-", "-")),
        (True, 1, ["Own"], ("-", "")),
        (False, 0, ["Own"], ("-", "")),
        (False, 1, [], ("", "")),
    ],
)
def test_arc_trooper_echo(duel, elite, control, choices, pools):
    a, b = duel(side(card("13005B", elite=elite), dummy("Own")), side(dummy("Foe")), control=control)
    a.activate("Arc Trooper Echo", *choices)
    assert (a.pool, b.pool) == pools


@pytest.mark.parametrize(("control", "choices", "rolls"), [(0, ["-", "-"], "- - 1R"), (1, ["-"], "- 1R")])
def test_arc_trooper_fives(duel, control, choices, rolls):
    a, _ = duel(side("13005C"), control=control)
    a.activate("Arc Trooper Fives", *choices, rolls=rolls)
    assert (a.pool, a.player.pool[0].name) == ("1R", "Clone Trooper")


def test_arc_trooper_fives_elite(duel):
    a, _ = duel(side(card("13005C", elite=True)))
    a.activate("Arc Trooper Fives", NO, NO)
    assert a.pool == "- -"


@pytest.mark.parametrize(("elite", "control", "choices"), [(True, 0, [2]), (True, 1, []), (False, 0, [])])
def test_clone_commander_wolffe(duel, elite, control, choices):
    a, b = duel(side(card("13005D", elite=elite), red(unique=True), blue()), control=control)
    a.activate("Clone Commander Wolffe", YES, *choices)
    assert ([die.name for die in a.player.pool], b.damage) == (["Clone Trooper", "Red"], [sum(choices)])


def test_closing_in_and_captured(duel):
    a, b = duel(side("13006A", pool="1MD"), side(dummy("Foe", bounty()), resources=1))
    a.resolve("1MD", "Foe", YES)
    assert (a["Captured"].host, b.can("activate", "Foe")) == (b["Foe"], False)
    b.use("Captured")
    a.passes()
    assert (a.resources, b.resources, a["Closing In"].exhausted, b.can("activate", "Foe")) == (
        1,
        0,
        True,
        True,
    )


@pytest.mark.parametrize(("die", "choices", "burden"), [("1ID", [], bounty()), ("1MD", ["Foe"], curse())])
def test_closing_in_needs_a_direct_hit_on_a_bounty(duel, die, choices, burden):
    a, b = duel(side("13006A", pool=die), side(dummy("Foe", burden)))
    a.resolve(die, *choices)
    assert b.can("activate", "Foe")


def test_captured_is_set_aside(duel):
    a, _ = duel(side(pool="1MD"), side(dummy("Foe", "13006B", health=1), dummy()))
    a.resolve("1MD", "Foe")
    assert (a.aside, a.discard) == (["Captured"], [])


def test_captured_never_goes_to_hand(duel, recall):
    a, _ = duel(side(hand=recall), side(dummy("Foe", "13006B")))
    a.play("Recall")
    assert (a.aside, a.hand) == (["Captured"], [])


def test_closing_in_and_rescue_han_solo_team_up(library):
    assert not problems(library, "e11038 e11041 13006A", about="points")
    assert problems(library, "e11039 e12042 13006A", about="31 points")
    assert not problems(library, "e12056 e12091 13007A", about="points")


@pytest.mark.parametrize(
    ("stored", "name", "exhausted"), [(3, "Rescue Han Solo", False), (4, "Han Solo", True)]
)
def test_rescue_han_solo(duel, stored, name, exhausted):
    hand = [event("Exact", cost=stored), event("Cheap", cost=2)]
    a, _ = duel(side(card("13007A", tokens={"resource": stored}, elite=True), resources=4, hand=hand))
    a.use("Rescue Han Solo", pick("Exact", among=["Exact"]))
    assert (a[name].count("resource"), a[name].exhausted, len(a[name].dice)) == (
        stored + 1,
        exhausted,
        2 * exhausted,
    )


def test_rescue_han_solo_allows_no_discount(duel):
    a, _ = duel(
        side(card("13007A", tokens={"resource": 3}), resources=3, hand="Spark of Hope", fallen=dummy())
    )
    a.use("Rescue Han Solo")
    assert (a.discard, a.resources) == (["Spark of Hope"], 0)


def test_han_solo_cashes_in(duel):
    a, _ = duel(side(card("13007B", tokens={"resource": 5}), vehicle()))
    a.activate("Han Solo", ["Take 1", "Piloting"], "Vehicle")
    assert (a.resources, a["Han Solo"].count("resource"), a.pool) == (1, 4, "- -")


def test_han_solo_falls(duel):
    a, b, c = duel(side(pool="1MD"), side(card("13007B", damage=11), dummy(), resources=3), side())
    a.resolve("1MD", "Han Solo")
    assert (a.resources, b.resources, c.resources) == (3, 0, 3)


THREE_SETS = ["Kinship", "Deadlock", "Filler"]


def test_choose_your_destiny(duel):
    a, b = duel(side("13008A", hand=["Kinship", *THREE_SETS]))
    for name in ["Kinship", *THREE_SETS]:
        assert "Choose Your Destiny" in a.in_play
        a.play(name)
        b.passes()
    assert "I Will Not Turn" in a.in_play


def test_choose_your_destiny_limits_the_deck(library):
    assert not problems(library, "11057 13008A", cards=["12152", "01155"], about="sets")
    assert problems(library, "11057 13008A", cards=["12152", "01155", "03130"], about="3 sets")


def test_i_will_not_turn(duel):
    a, b = duel(side("Rey 11057"), side("13008B", dummy(affiliation="villain", pool="3RD")))
    a.use("Rey", "Turn")
    assert b.pool == "3RD"
    a.end_round()
    assert (a.resources, b.resources) == (2, 3)


def test_i_will_not_turn_falters(duel):
    a, b = duel(side(hand=THREE_SETS), side("13008B"))
    for name in THREE_SETS:
        assert "I Will Not Turn" in b.in_play
        a.play(name)
        b.passes()
    assert "Choose Your Destiny" in b.in_play


@pytest.mark.parametrize(
    ("elite", "choice", "outcome"),
    [
        (False, "Dummy", ("-", ["Dummy"])),
        (True, "Dummy", ("-", ["Dummy", "We Stand"])),
        (True, NO, ("", ["Dummy", "United"])),
    ],
)
def test_united(duel, elite, choice, outcome):
    a, b = duel(side(resources=2, hand="Bad Credit"), side(card("13009A", elite=elite), pool="1R"))
    a.play("Bad Credit")
    b.choose(choice)
    assert (b.pool, b.in_play) == outcome


def test_united_needs_one_color(library):
    assert not problems(library, "11057 11058 13009A", about="United")
    assert problems(library, "11057 11096 13009A", about="United")


@pytest.mark.parametrize(("cards", "choices"), [(2, [YES]), (1, [])])
def test_we_stand(duel, cards, choices):
    a, b = duel(
        side(resources=2, hand="Bad Credit"),
        side("13009B", support(pool="2R"), pool="1R", resources=2, hand=cards),
    )
    a.play("Bad Credit")
    b.choose(*choices)
    assert (b["Dummy"].exhausted, b.aside, b.resources) == (
        (False, ["We Stand"], 0) if choices else (True, [], 2)
    )


@pytest.mark.parametrize(
    ("own", "name"),
    [
        ("Black One 01032", "I Will Not Turn"),
        ("Truce", "Choose Your Destiny"),
        ("Kinship", "I Will Not Turn"),
    ],
    ids=["a-chosen-set", "another-set", "only-two-sets-used"],
)
def test_choose_your_destiny_counts_an_opponents_card_of_a_chosen_set(duel, own, name):
    held = {"resources": 1, "hand": ["Deadlock", "Take Control"], "deck": own}
    a, b = duel(side("13008A", "Rey 11057", **held), side(discard="01006"))
    a.play("Deadlock")
    b.passes()
    a.play("Take Control")
    assert {name, "First Order TIE Fighter"} <= set(a.in_play)
