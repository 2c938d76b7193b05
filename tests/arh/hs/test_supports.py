"""High Stakes: supports."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, downgrade, holding, mod, red, support, typed, upgrade, vehicle


@pytest.mark.parametrize(("subtype", "choices", "pool"), [("sith", ["3MD"], "3MD"), ("jedi", [], "- 1R")])
def test_sith_eternal_cultist(duel, subtype, choices, pool):
    a, _ = duel(side("Sith Eternal Cultist", typed(subtype, pool="- 1R")), side(pool="-"))
    a.use("Sith Eternal Cultist", *choices)
    assert a.pool == pool


@pytest.mark.parametrize(("subtype", "sizes"), [("sith", [5, 5, 3]), ("jedi", [0, 7, 1])])
def test_fortress_vader_deals_new_hands(duel, subtype, sizes):
    seats = [*duel(holding("Fortress Vader 16009", typed(subtype)), side(hand=7), side(hand=1, deck=2))]
    seats[0].play("Fortress Vader")
    assert [len(each.hand) for each in seats] == sizes


@pytest.mark.parametrize(("pool", "deck", "gain"), [("-", 1, 1), ("1R", 1, 0), ("-", 0, 0)])
def test_fortress_vader(duel, pool, deck, gain):
    a, _ = duel(side("Fortress Vader 16009", pool="-", deck=deck), side(pool=pool))
    a.use("Fortress Vader")
    assert (len(a.hand), a.resources) == (deck, gain)


@pytest.mark.parametrize(("wing", "left"), [(0, 0), (1, 1), (2, 1)])
def test_outland_tie_fighter(duel, wing, left):
    tie = "Outland TIE Fighter"
    a, _ = duel(holding(tie, *[tie] * wing, resources=2), side(tie))
    a.play(tie)
    assert (a.resources, a.to_act) == (left, True)


@pytest.mark.parametrize("count", [0, 2])
def test_mse6_droid_costs_one_for_each(duel, count):
    a, _ = duel(holding("MSE-6 Droid", *["MSE-6 Droid"] * count, resources=2), side("MSE-6 Droid"))
    a.play("MSE-6 Droid")
    assert (a.resources, a["MSE-6 Droid"].cost) == (2 - count, count + 1)


def test_mse6_droid(duel):
    a, b = duel(
        side("MSE-6 Droid", card("MSE-6 Droid", exhausted=True), pool="1R"),
        side("MSE-6 Droid", pool="2RD 1F"),
    )
    a.use("MSE-6 Droid", pick(["1R", "2RD"], among="1R 2RD 1F"), "3MD", "-")
    assert (a.pool, b.pool) == ("3MD", "- 1F")
    a.end_round()
    assert [each.exhausted for each in a.cards("MSE-6 Droid")] == [True, True]


def test_hostage_situation(duel):
    a, b = duel(
        holding("Hostage Situation", pool="-", resources=1), side(red(pool="2RD"), support(pool="1R"))
    )
    a.play("Hostage Situation")
    assert (a.pool, b.pool) == ("", "1R")
    a.end_round()
    assert not a.can("use", "Hostage Situation")
    a.passes()
    b.activate("Red")
    assert b.pool == ""
    a.passes()
    b.use("Hostage Situation")
    assert (a.resources, a.discard, b["Red"].dice[0].held_by) == (3, ["Hostage Situation"], None)


def test_hostage_situation_needs_a_die_of_yours(duel):
    a, b = duel(holding("Hostage Situation"), side(pool="2RD"))
    a.play("Hostage Situation")
    assert b.pool == "2RD"


def test_xanadu_blood_has_a_pilot(duel):
    a, b = duel(side("Xanadu Blood", "Cad Bane", red()), side("Cad Bane"))
    assert ["Piloting" in each.keywords for each in (a["Cad Bane"], a["Red"], b["Cad Bane"])] == [
        True,
        False,
        False,
    ]


def test_xanadu_blood(duel):
    a, b = duel(
        side(card("Xanadu Blood", pool="-"), dummy("Alone", upgrade("Own"))),
        side(red("X", upgrade()), blue("Y"), blue("Z"), vehicle("V", mod())),
    )
    a.use("Xanadu Blood", pick("Upgrade", among=["Upgrade"]), pick("Y", among=["Y", "Z"]))
    assert (a.pool, b["Upgrade"].host.name) == ("", "Y")


@pytest.mark.parametrize(("pilot", "choices", "shields"), [("Rey", ["Rey"], 1), ("Rebel Pilot", [], 0)])
def test_millennium_falcon(duel, pilot, choices, shields):
    a, _ = duel(side("Millennium Falcon 16046", pilot), side())
    a.activate(pilot, "Millennium Falcon", *choices)
    assert (a.shields, a["Millennium Falcon"].exhausted) == ([shields], True)


def test_renewal(duel):
    a, b = duel(side("Renewal 16047", "Seeing Stone"), side("Renewal 16047"))
    a.use("Seeing Stone", YES)
    assert (a.resources, a["Renewal"].exhausted, b.resources) == (1, True, 0)


@pytest.mark.parametrize(
    ("deck", "choices", "pool"), [(1, [pick(["1R", "1F"], among="1R 1F")], "- -"), (0, [], "1R 1F")]
)
def test_seeing_stone(duel, deck, choices, pool):
    a, _ = duel(side("Seeing Stone", pool="1R 1F", deck=deck), side(pool="2RD"))
    a.use("Seeing Stone", *choices)
    assert (a.pool, a.deck, a["Seeing Stone"].exhausted) == (pool, [], True)


@pytest.mark.parametrize(("host", "size"), [("Red", 2), ("Blue", 1)])
def test_armory(duel, host, size):
    a, _ = duel(
        side(
            "Armory", red(), blue(), resources=1, hand=[upgrade("Gun", subtypes="weapon", cost=2), upgrade()]
        ),
        side(),
    )
    a.use("Armory", pick("Gun", among=["Gun"]), host)
    assert (a.resources, len(a.hand), a.discard) == (0, size, ["Armory"])


def test_r2d2(duel):
    a, _ = duel(side(card("R2-D2 16060", pool="Sp")), side())
    a.resolve("Sp", pick("1R", among="1MD 1F 1Dr 1Sh 1R"))
    assert (a.resources, a.pool) == (1, "")


@pytest.mark.parametrize(
    ("pilot", "choices", "shields"), [("Wedge Antilles 16053", [YES], 1), ("Rebel Pilot", [], 0)]
)
def test_wedges_x_wing_shields_him(duel, pilot, choices, shields):
    a, _ = duel(side("Wedge's X-Wing", pilot), side())
    a.activate(a.player.characters[0], "Wedge's X-Wing", *choices, rolls="1RD 1RD")
    assert a.shields == [shields]


def test_wedges_x_wing_damages_on_a_blank(duel):
    a, b = duel(side("Wedge's X-Wing"), side(support(), red("Host", upgrade())))
    a.activate("Wedge's X-Wing", pick("Upgrade", among=["Support", "Upgrade"]), rolls="-")
    assert b["Upgrade"].damage == 1


def test_wedges_x_wing(duel):
    foes = (
        support("X", cost=2, damage=2),
        support("Y", cost=3, damage=2),
        red("Host", upgrade(cost=1, damage=2), damage=1),
    )
    a, b = duel(side(card("Wedge's X-Wing", pool="1RD")), side(*foes))
    a.use("Wedge's X-Wing", pick("X", among=["X", "Upgrade"]))
    assert (a.pool, b.discard) == ("", ["X"])


@pytest.mark.parametrize(("damage", "discard"), [(0, []), (1, ["Razor Crest"])])
def test_razor_crest(duel, damage, discard):
    a, b = duel(holding("Uprising"), side(card("Razor Crest 16073", damage=damage), red(exhausted=True)))
    a.play("Uprising")
    assert b.discard == discard
    assert a.saw("Razor Crest gains 1 damage")


def test_razor_crest_yields_to_its_own_player(duel):
    a, _ = duel(holding("Uprising", "Razor Crest 16073"), side(red(exhausted=True)))
    a.play("Uprising")
    assert a.discard == ["Razor Crest", "Uprising"]


@pytest.mark.parametrize(
    ("friend", "answers", "resources"), [("R2-D2 16060", [], 6), (support(), [YES], 5), (support(), [NO], 4)]
)
def test_c3po(duel, friend, answers, resources):
    a, _ = duel(side(card("C-3PO 16076", pool="Sp"), friend, pool="1R 2R 1F", resources=1), side())
    a.resolve("Sp", *answers, pick("1R", among="1R 2R 1F"), "2R")
    assert (a.resources, a.pool) == (resources, "1F")


@pytest.mark.parametrize(("pool", "stock"), [("-", 1), ("", 0)])
def test_supply_team_stocks_up(duel, pool, stock):
    a, _ = duel(side("Supply Team", pool=pool), side(pool="1R"))
    a.use("Supply Team")
    assert (a.pool, a["Supply Team"].count("resource"), a["Supply Team"].exhausted) == ("", stock, True)


@pytest.mark.parametrize(("answer", "gain", "discard"), [(YES, 4, ["Supply Team"]), (NO, 2, [])])
def test_supply_team(duel, answer, gain, discard):
    a, _ = duel(side(card("Supply Team", tokens={"resource": 2}), pool="1R +1R"), side())
    a.resolve("1R +1R", answer)
    assert (a.resources, a.discard) == (gain, discard)


def test_ugly_comes_with_outdated_tech(duel):
    a, b, c = duel(holding("Ugly"), side(), side())
    a.play("Ugly", "Attach", "C")
    assert (c["Outdated Tech"].host, b.cards("Outdated Tech")) == (a["Ugly"], [])


def test_ugly_is_discarded_without_it(duel):
    a, _ = duel(holding("Ugly"), side())
    a.play("Ugly", "Discard")
    assert a.discard == ["Ugly"]


def test_ugly_is_mended(duel):
    a, b = duel(side(card("Ugly", "Outdated Tech", downgrade(), mod(), pool="-")), side())
    a.use("Ugly")
    assert (a.pool, a.discard, b.discard) == ("", [], ["Downgrade", "Outdated Tech"])
