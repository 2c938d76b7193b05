import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import ally, blue, event, foe, gun, red, rival, support, upgrade, vehicle


def test_ciena_ree(duel):
    a, b = duel(side("Ciena Ree", vehicle(exhausted=True), support(exhausted=True), resources=4))
    a.use("Ciena Ree")
    b.passes()
    assert (a["Vehicle"].exhausted, a["Support"].exhausted, a.resources, a.can("use")) == (
        False,
        True,
        2,
        False,
    )


def test_general_hux(duel):
    hand = [event(color="red", cost=3), support(color="red"), "Filler"]
    a, _ = duel(side(card("General Hux", pool="Sp"), ally(), hand=hand, fallen=red(), resources=2))
    a.resolve("Sp", pick("Event", among=["Event"]))
    assert (a.discard, a.resources) == (["Event"], 1)


def test_magnaguard_falls_after_the_round_even_if_healed(duel):
    a, b = duel(side(pool="3RD"), side(card("MagnaGuard", damage=7), blue(), hand="Rejuvenate"))
    a.resolve("3RD", "MagnaGuard")
    b.play("Rejuvenate", "MagnaGuard")
    assert b.damage == [7, 0]
    a.end_round()
    assert b.aside == ["MagnaGuard"]


def test_magnaguard_falls_at_once_to_an_effect(duel):
    a, b = duel(side(card("Mace Windu", pool="-")), side(card("MagnaGuard", damage=7), foe()))
    a.use("Mace Windu")
    assert b.aside == ["MagnaGuard"]


@pytest.mark.parametrize(("number", "lost"), [(2, ["Gun"]), (1, [])])
def test_thrawn(duel, number, lost):
    a, b = duel(side("Thrawn"), side(hand=[gun(cost=2), event()]))
    a.activate("Thrawn", YES, number)
    assert (b.discard, a.seen) == (lost, ["Event", "Gun"])


@pytest.mark.parametrize(("theirs", "damage"), [(1, 3), (5, 0)])
def test_quinlan_vos(duel, theirs, damage):
    a, b = duel(side(card("Quinlan Vos", pool="Sp"), hand=4), side(hand=theirs))
    a.resolve("Sp")
    assert b.damage == [damage]


@pytest.mark.parametrize(("color", "kept"), [("blue", ["Gun"]), ("red", [])])
def test_servant_of_the_dark_side(duel, color, kept):
    a, b = duel(side(pool="1RD"), side("03009", foe(gun(pool="1R"), color=color, health=1)))
    a.resolve("1RD", "Foe")
    b.choose(*kept)
    assert (b.in_play, b.pool) == ([*kept, "Servant of the Dark Side"], "")


@pytest.mark.parametrize(("answer", "rolls", "pool"), [(YES, "- XMD", "- 1MD"), (NO, "-", "-")])
def test_seventh_sister(duel, answer, rolls, pool):
    a, _ = duel(side("Seventh Sister"))
    a.activate("Seventh Sister", answer, rolls=rolls)
    assert a.pool == pool


@pytest.mark.parametrize(("pool", "left", "damage"), [("-", "-", 2), ("1R", "1R -", 0)])
def test_grand_inquisitor(duel, pool, left, damage):
    a, b = duel(side(card("Grand Inquisitor", pool="Sp")), side(foe(gun(pool="-"), pool=pool)))
    a.resolve("Sp")
    assert (b.pool, b.damage) == (left, [damage])


@pytest.mark.parametrize(("before", "after"), [(0, 3), (1, 2)])
def test_bazine_netal(duel, before, after):
    a, b = duel(side(card("Bazine Netal", pool="Sp")), side(foe(damage=before)))
    a.resolve("Sp", "Foe")
    assert b.damage == [after]


def test_bossk(duel):
    a, b = duel(side(card("Bossk", damage=1)), side(foe(damage=2), rival(shields=1)))
    a.activate("Bossk", pick("Foe", among=["Foe"]), pick("Rival", among=["Bossk", "Rival"]))
    assert (b.damage, b.shields) == ([1, 1], [0, 1])


def test_cad_bane(duel):
    a, _ = duel(side("Cad Bane", ally(), hand=[gun(cost=2), support()], resources=2))
    a.use("Cad Bane", "Cad Bane", "Cad Bane")
    assert (a.pool, a.resources) == ("- -", 0)


def test_cad_bane_must_play_to_activate(duel):
    a, b = duel(side("Cad Bane", hand=gun(cost=2)))
    a.use("Cad Bane")
    assert (a.pool, b.to_act) == ("", True)


def test_gamorrean_guard(duel):
    a, b = duel(side("Gamorrean Guard"), side(pool="2RD"))
    a.activate("Gamorrean Guard", "2RD")
    assert (a.damage, b.pool) == ([2], "")


def test_general_rieekan(duel):
    a, b = duel(
        side(card("General Rieekan", shields=1), red(shields=3), blue(shields=1), ally()),
        side(foe(shields=1)),
    )
    a.activate("General Rieekan", YES)
    assert len(b.discard) == 2


def test_hera_syndulla(duel):
    a, _ = duel(side(card("Hera Syndulla", pool="Sp"), hand=[vehicle(cost=5), support()]))
    a.resolve("Sp")
    assert a.in_play == ["Hera Syndulla", "Vehicle"]
    a.end_round()
    assert (a.in_play, "Vehicle" in a.hand) == (["Hera Syndulla"], True)


def test_hera_syndulla_leaves_a_discarded_vehicle(duel):
    a, b = duel(side(card("Hera Syndulla", pool="Sp"), hand=vehicle()), side(hand="Rend"))
    a.resolve("Sp")
    b.play("Rend")
    a.end_round()
    assert a.discard == ["Vehicle"]


def test_k2so_readies_once_a_game(duel):
    a, b = duel(side(card("K-2SO", exhausted=True), blue(gun()), hand=[gun(), "Bestow"], resources=3))
    a.play("Gun", "K-2SO")
    b.passes()
    assert a.resources == 1
    a.activate("K-2SO")
    b.passes()
    a.play("Bestow", "K-2SO")
    assert (len(a["K-2SO"].upgrades), a["K-2SO"].exhausted) == (2, True)


@pytest.mark.parametrize(("moved", "exhausted"), [(gun(), False), (upgrade(), True)])
def test_k2so_after_a_move(duel, moved, exhausted):
    a, _ = duel(side(card("K-2SO", exhausted=True), blue(moved), hand="Bestow", resources=1))
    a.play("Bestow", "K-2SO")
    assert a["K-2SO"].exhausted is exhausted


def test_rookie_pilot(duel):
    a, _ = duel(side("Rookie Pilot", vehicle(pool="1F")), side(vehicle(pool="2RD")))
    a.activate("Rookie Pilot", pick("1F", among="1F"), rolls="1R 3RD")
    assert a.pool == "3RD 1R"


def test_ahsoka_tano(duel):
    a, b = duel(side(card("Ahsoka Tano", gun(), elite=True), resources=4))
    a.activate("Ahsoka Tano", YES)
    b.passes()
    assert a.resources == 1
    a.activate("Ahsoka Tano")
    assert (a["Ahsoka Tano"].exhausted, b.to_act) == (True, True)


def test_jedi_instructor(duel):
    a, _ = duel(side("Jedi Instructor", ally(gun(pool="1F"), pool="-")), side(pool="1Sh"))
    a.activate("Jedi Instructor", pick("-", among="-"), pick("2R", among="1R 2R"), rolls="1R")
    assert a.pool == "2R 1F 1R"


def test_kanan_jarrus(duel):
    a, b = duel(side(card("Kanan Jarrus", pool="1R 1F"), pool="2R", hand=support(cost=1)))
    a.choose(pick("1R", among="1R 1F"))
    a.play("Support")
    assert (a.pool, b.to_act) == ("1F 2R", True)


def test_mace_windu(duel):
    a, b = duel(side(card("Mace Windu", pool="-")), side(foe(damage=18, shields=3), rival(damage=17)))
    a.use("Mace Windu", pick("Foe", among=["Foe"]))
    assert (b.aside, a.pool) == (["Foe"], "")


def test_ezra_bridger_ignores_blue_restrictions(duel):
    a, _ = duel(side("Ezra Bridger", ally(), hand=["Keen Instincts", "Wingman"]))
    assert not a.can("play", "Wingman")
    a.play("Keen Instincts", pick("Ezra Bridger", among=["Ezra Bridger"]))
    assert len(a["Ezra Bridger"].upgrades) == 1


@pytest.mark.parametrize(("theirs", "taken"), [(2, 1), (0, 0)])
def test_ezra_bridger(duel, theirs, taken):
    a, b = duel(side(card("Ezra Bridger", pool="Sp")), side(resources=theirs))
    a.resolve("Sp")
    assert (a.resources, b.resources) == (taken, theirs - taken)


def test_lando_calrissian(duel):
    a, b = duel.new_game(duel.deck("03039"), duel.deck(foe()))
    a.choose(NO, rolls="1R -")
    b.choose(NO)
    a.choose("A/Empty Field")
    assert (a.resources, b.resources) == (3, 2)


@pytest.mark.parametrize(("weapon", "left"), [("Gun", 0), ("Thermal Gun", 1)])
def test_sabine_wren(duel, weapon, left):
    pile = [dummy(weapon, type="upgrade", subtypes="weapon", cost=2), upgrade()]
    a, _ = duel(side("Sabine Wren", ally(), discard=pile, resources=2))
    a.activate("Sabine Wren", pick(weapon, among=[weapon]))
    assert (a.resources, a.pool) == (left, "- -")


def test_ahsoka_tano_pays_for_a_die_whose_upgrade_has_gone(duel):
    a, _ = duel(side(card("Ahsoka Tano", "Fast Hands", "Infantry Grenades"), resources=2))
    a.activate("Ahsoka Tano", ["Fast Hands", "Ahsoka Tano"], "Sp", YES, rolls="1R Sp")
    assert (a.discard, a.resources, a["Ahsoka Tano"].exhausted) == (["Infantry Grenades"], 0, False)
