"""Galactic Struggle: characters."""

from lotcast_duel.testing import NO, card, dummy, pick, side
from tests.swd.dummies import support, typed, upgrade, vehicle


def test_palpatine_deals_damage(duel):
    a, b = duel(
        side(card("19001", pool="Sp"), support(pool="-"), vehicle(pool="1R"), pool="1F"),
        side(dummy("Foe"), support(pool="1R")),
    )
    a.resolve("Sp", "Deal", "Foe")
    assert b.damage == [2]


def test_palpatine_plays_a_support(duel):
    a, _ = duel(
        side(
            card("19001", pool="Sp"), resources=1, hand=[support(cost=3), support("Dear", cost=4), upgrade()]
        )
    )
    a.resolve("Sp", "Play", pick("Support", among=["Support"]))
    assert (a.resources, a["Support"].in_play) == (0, True)


def test_imperial_navy_squad_leader_pilots(duel):
    a, _ = duel(side("19002", vehicle()))
    a.activate("19002", "Vehicle", rolls="1F 2RD")
    assert a.pool == "1F 2RD"


def test_lando_calrissian(duel):
    deck = ["19021", "Millennium Falcon", *["Filler"] * 8]
    a, b = duel.new_game(duel.deck("19019", dummy(sides="9R"), cards=deck), duel.deck(dummy(sides="-")))
    a.choose(pick("19021", among=["19021"]), NO)
    b.choose(NO)
    a.choose("A/Empty Field")
    assert (a["Millennium Falcon"].code, len(a.hand), len(a.deck), a.resources) == ("19021", 5, 4, 2)


def test_nien_nunb(duel):
    a, _ = duel(side("19020", vehicle(), typed("pilot", pool="1F")), side(typed("pilot", pool="2R")))
    a.activate("Nien Nunb", "Vehicle", pick("-", among="- 1F"), rolls="- 1R 2RD")
    assert a.pool == "1F 2RD 1R"
