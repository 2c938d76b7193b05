"""Awaiting Fate: hero characters."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, red, support, typed, upgrade, vehicle


def test_ahsoka_tano_discounts_one_lightsaber_a_game(duel):
    held = [upgrade(f"{each} Lightsaber", cost=2) for each in ("Lent", "First", "Next")]
    a, b = duel(side("24044", red(), hand=[upgrade(cost=1), *held], resources=9))
    for title, host, left in [
        ("Upgrade", "Ahsoka Tano", 8),
        ("Lent Lightsaber", "Red", 6),
        ("First Lightsaber", "Ahsoka Tano", 5),
        ("Next Lightsaber", "Ahsoka Tano", 3),
    ]:
        a.play(title, host)
        assert a.resources == left
        b.passes()


@pytest.mark.parametrize(
    ("die", "choices", "damage"),
    [("2MD", ["Add 1", "Red"], [3, 0]), ("2MD", ["two", ["Red", "Blue"]], [2, 2])],
)
def test_ahsoka_tano_swings_a_weapon(duel, die, choices, damage):
    ahsoka = card("24044", upgrade(subtypes="weapon", pool=die), pool="3MD")
    a, b = duel(side(ahsoka), side(red(), blue()))
    a.use("Ahsoka Tano", pick(die, among=die), *choices)
    assert (b.damage, a.pool) == (damage, "3MD")


def test_ahsoka_tano_can_only_add_to_indirect_damage(duel):
    a, b = duel(side(card("24044", upgrade(subtypes="weapon", pool="1ID"))))
    a.use("Ahsoka Tano")
    assert b.damage == [2]


def test_bokken_jedi_matches_and_strikes(duel):
    a, b = duel(side(card("24045", upgrade(subtypes="ability weapon"))))
    a.activate("Bokken Jedi", pick("-", among="-"), pick("3RD", among="1RD 2RD 3RD"), rolls="2RD -")
    a.choose(pick("2RD", among="2RD"), "Dummy")
    assert (a.pool, b.damage) == ("3RD", [3])


def test_bokken_jedi_with_only_a_weapon(duel):
    a, b = duel(side(card("24045", upgrade(subtypes="weapon"))))
    a.activate("Bokken Jedi", "2RD", "Dummy", rolls="2RD 2MD")
    assert b.damage == [2]


def test_bokken_jedi_with_neither(duel):
    a, b = duel(side(card("24045", upgrade())))
    a.activate("Bokken Jedi", rolls="2RD -")
    assert b.to_act


def test_professor_huyang_learns_no_blue_ability(duel):
    a, _ = duel(side("24046", red(), hand=upgrade(color="blue", subtypes="ability")))
    a.play("Upgrade", pick("Red", among=["Red"]))
    assert a["Upgrade"].host.name == "Red"


def test_professor_huyang_studies_lightsabers(duel):
    a, b = duel(side(card("24046", upgrade("Old Lightsaber", pool="2R"), pool="1R")))
    a.resolve("2R", YES)
    a.resolve("1R")
    assert (a["Professor Huyang"].count("resource"), b.to_act) == (1, True)


def test_professor_huyang_makes_one_elite(duel):
    gear = upgrade("Old Lightsaber", unique=True), upgrade("Any Lightsaber"), upgrade(unique=True)
    a, _ = duel(side(card("24046", *gear, tokens={"resource": 3})))
    a.use("Professor Huyang", pick("Old Lightsaber", among=["Old Lightsaber"]))
    assert (len(a["Old Lightsaber"].dice), a["Professor Huyang"].count("resource")) == (2, 0)


def test_cal_kestis(duel):
    held = [event("Gold", color="yellow"), event("Sky", color="blue"), event()]
    a, b = duel(side(card("24047", pool="Sp", damage=2), hand=held))
    a.resolve("Sp", "Dummy", pick("Gold", among=["Gold"]), "Dummy", pick("Sky", among=["Sky"]), "Cal Kestis")
    assert (a.damage, b.damage, len(a.hand)) == ([1], [2], 3)


def test_cal_kestis_reveals_nothing(duel):
    a, b = duel(side(card("24047", pool="Sp", damage=2), hand=event(color="yellow")))
    a.resolve("Sp", "Dummy", NO)
    assert (a.damage, b.damage) == ([2], [1])


def test_cere_junda_brings_the_archives(duel):
    a, _ = duel(side("24048"), round=0)
    assert a["Jedi Archives"].code == "23053"


@pytest.mark.parametrize(
    ("face", "choices", "outcome"),
    [("-", [], (1, [2], [0])), ("1R", ["Cere Junda"], (0, [1], [0])), ("3MD", ["Cere Junda"], (0, [2], [1]))],
)
def test_cere_junda(duel, face, choices, outcome):
    a, _ = duel(side(card("24048", pool="Sp", damage=2), deck=2), side(pool="2RD"))
    a.resolve("Sp", "2RD", face, *choices)
    assert (len(a.hand), a.damage, a.shields) == outcome


@pytest.mark.parametrize(
    ("choices", "outcome"), [(["damage", "Support"], (1, [0])), (["shield", "Carson Teva"], (0, [1]))]
)
def test_carson_teva_answers_a_removal(duel, choices, outcome):
    a, b = duel(side(card("24056", pool="2RD"), support()), side(hand="24093", resources=2), turn=1)
    b.play("Stand Down!", "2RD")
    a.choose(YES, *choices)
    assert (a["Support"].damage, a.shields) == outcome


def test_carson_teva_ignores_an_opposing_pilot(duel):
    a, b = duel(side("24056", hand="24093", resources=2), side(typed("pilot", pool="2RD")))
    a.play("Stand Down!", "2RD")
    assert b.to_act


@pytest.mark.parametrize(
    ("choices", "outcome"),
    [
        (["a support", "Support", "Dummy"], (1, [3], [2])),
        (["a character", "Carson Teva", "Support"], (5, [1], [0])),
    ],
)
def test_carson_teva_moves_damage(duel, choices, outcome):
    a, b = duel(side(card("24056", pool="Sp", damage=3), support(damage=3)), side(dummy(shields=1)))
    a.resolve("Sp", *choices)
    assert (a["Support"].damage, a.damage, b.damage) == outcome


def test_greef_karga_forces_a_draw_and_profits_once(duel):
    a, b = duel(
        side("24057", pool="1R 2R", resources=0),
        side(dummy(tokens={"charm": 1}), hand="24035", deck=3),
    )
    a.use("Greef Karga", pick("1R", among="1R 2R"))
    assert (a.resources, len(b.hand), b["Dummy"].count("charm")) == (2, 2, 0)
    b.play("Influenced", "Draw")
    assert a.to_act


def test_greef_karga_counts_each_opponent_apart(duel):
    a, b, c = duel(
        side("24057", pool="1R 2R", resources=0), side("23113", deck=1), side("23113", deck=1), turn=1
    )
    b.use("Leverage")
    a.choose("1R")
    c.use("Leverage")
    a.choose("2R")
    assert a.resources == 5


def test_greef_karga_does_not_count_the_starting_hand(duel):
    a, b = duel.new_game(duel.deck("24057"), duel.deck(dummy(sides="-"), "23113"))
    a.choose(NO)
    b.choose(NO, rolls="1R -")
    a.choose("A/Empty Field")
    a.activate("Greef Karga", NO, rolls="1R")
    b.use("Leverage")
    a.choose("1R")
    assert a.resources == 4


def test_greef_karga_ignores_your_own_draw(duel):
    a, b = duel(side(card("24057", tokens={"charm": 1}, pool="1R"), deck=2))
    a.use("Greef Karga")
    assert (len(a.hand), b.to_act) == (1, True)


@pytest.mark.parametrize(("elite", "count"), [(False, 1), (True, 2)])
def test_jan_dodonna(duel, elite, count):
    a, _ = duel(side(card("24058", elite=elite)), round=0)
    assert [each.code for each in a.cards("Rebel Trooper")] == ["01030"] * count


def test_tech_sifts(duel):
    a, _ = duel(side("24059", hand=event("Old"), deck=[event("New"), event()]))
    a.use("Tech", pick("Old", among=["Old", "New"]))
    assert (a.hand, a.deck) == (["New"], ["Event", "Old"])


def test_tech_keeps_his_hand_without_a_draw(duel):
    a, _ = duel(side("24059", hand=event("Old"), deck=0))
    a.use("Tech")
    assert a.hand == ["Old"]


@pytest.mark.parametrize("pile", ["deck", "discard"])
def test_tech_searches(duel, pile):
    found = [vehicle("Tank", color="red", cost=2), upgrade("Gun", color="red", subtypes="weapon"), vehicle()]
    a, _ = duel(side(card("24059", pool="Sp"), resources=1, **{pile: [*found, support(color="red")]}))
    a.resolve("Sp", pile, pick("Tank", among=["Tank", "Gun"]))
    assert (a["Tank"].in_play, a.resources) == (True, 0)
    assert any("shuffles" in line for line in a.scenario.log) == (pile == "deck")


def test_bo_katan_kryze(duel):
    plot = dummy("Plot", type="plot", shields=1)
    a, b = duel(side(card("24068", pool="2RD 1R", shields=1), support(shields=1), plot), side(red(shields=1)))
    a.use("Bo-Katan Kryze", pick("Support", among=["Support", "Bo-Katan Kryze"]), pick("2RD", among="2RD"))
    a.choose("Red", "Bo-Katan Kryze")
    assert (b.damage, a.shields, a["Support"].shields) == ([2], [2], 0)


def test_bo_katan_kryze_gives_no_shield_for_a_resource(duel):
    a, b = duel(side(card("24068", pool="1R")))
    a.resolve("1R")
    assert b.to_act


@pytest.mark.parametrize(("rolls", "choices"), [("1R 2R", ["Support"]), ("- 1R", ["Support"]), ("- 1F", [])])
def test_chewbacca_charms_a_card(duel, rolls, choices):
    a, b = duel(side("24069", typed("scoundrel", upgrade()), support()))
    a.activate("Scoundrel", *choices, rolls=rolls)
    assert (a["Support"].count("charm"), b.to_act) == (len(choices), True)


def test_chewbacca_shoots_with_a_resource(duel):
    a, b = duel(side("24069", pool="2R 1RD", resources=0), side(red(pool="1R")))
    a.use("Chewbacca", pick("2R", among="2R"), "Red")
    assert (b.damage, a.resources) == ([3], 0)


def test_din_djarin_rerolls_after_shields(duel):
    a, b = duel(side(card("24070", upgrade(), pool="1Sh")), side(pool="3RD"))
    a.resolve("1Sh", "Din Djarin", "Upgrade", "3RD", rolls="-")
    assert (b.pool, a["Upgrade"].exhausted) == ("-", True)


def test_din_djarin_gains_none_at_his_limit(duel):
    a, b = duel(side(card("24070", upgrade(), pool="1Sh", shields=3)))
    a.resolve("1Sh", "Din Djarin")
    assert b.to_act


@pytest.mark.parametrize(("exhausted", "damage"), [(False, 2), (True, 3)])
def test_din_djarin_special(duel, exhausted, damage):
    a, b = duel(side(card("24070", upgrade(exhausted=exhausted), pool="Sp")))
    a.resolve("Sp", "Dummy")
    assert b.damage == [damage]


def test_paz_vizsla_lasts_the_round(duel):
    a, b = duel(side(pool="3RD 2RD", deck=9), side(card("24071", damage=10), red(), deck=9))
    a.resolve("3RD", "Paz Vizsla")
    a.resolve("2RD", "Paz Vizsla")
    assert b["Paz Vizsla"].in_play
    a.end_round()
    assert b.aside == ["Paz Vizsla"]


@pytest.mark.parametrize(("roll", "choices"), [("1ID", ["Dummy"]), ("1R", [])])
def test_sabine_wren(duel, roll, choices):
    a, b = duel(side("24072"), side(dummy(pool="3RD", shields=1)))
    a.activate("Sabine Wren", pick("3RD", among="1R 3RD"), *choices, rolls=f"1R {roll}")
    assert (b.damage, b.shields) == ([len(choices)], [1])
