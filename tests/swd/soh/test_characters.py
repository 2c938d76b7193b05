"""Spark of Hope: characters."""

import pytest

from lotcast_duel.api import stats
from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.building import problems
from tests.swd.dummies import bounty, curse, event, support, typed, upgrade, vehicle
from tests.swd.games import started


def test_dark_mystic(duel):
    pile = [upgrade("Saber", color="blue", cost=2), upgrade("Dear", color="blue", cost=3), upgrade()]
    a, _ = duel(
        side(card("Dark Mystic", pool="Sp"), resources=2, discard=pile, hand=upgrade("Cheap", color="blue"))
    )
    a.resolve("Sp", pick("Saber", among=["Saber", "Cheap"]), rolls="2MD")
    assert (a.pool, a.resources) == ("2MD", 0)


@pytest.mark.parametrize(
    ("receiver", "choices", "damage"), [("Hero", ["Dummy"], [0, 1]), ("Dummy", [], [0, 0])]
)
def test_kylo_ren_moves_a_shield(duel, receiver, choices, damage):
    a, b = duel(side(card("Kylo Ren 11002", shields=1)), side(dummy("Hero", affiliation="hero"), dummy()))
    a.use("Kylo Ren", pick(receiver, among=["Hero", "Dummy"]), *choices)
    assert (a.shields, b[receiver].shields, b.damage) == ([0], 1, damage)


@pytest.mark.parametrize(("shields", "health", "pool"), [(1, 20, "-"), (0, 20, ""), (0, 1, "")])
def test_kylo_ren_special(duel, shields, health, pool):
    a, _ = duel(
        side(card("Kylo Ren 11002", pool="Sp")), side(dummy("Foe", shields=shields, health=health), dummy())
    )
    a.resolve("Sp", "Foe")
    assert a.pool == pool
    assert a.saw("Foe is dealt 2")


def test_maul(duel):
    a, b = duel(
        side(card("Maul 11003", upgrade(pool="1R"), pool="-"), pool="2R", hand=1),
        side(dummy("X"), dummy("Y")),
    )
    a.use("Maul", pick("-", among="- 1R"), YES, "3MD", ["X", "Y"], rolls="1R 3MD")
    assert (a.pool, a.hand, b.damage) == ("1R 2R", [], [3, 3])


def test_maul_needs_melee(duel):
    a, _ = duel(side(card("Maul 11003", pool="-")))
    a.use("Maul", rolls="1R")
    assert a.pool == "1R"


def test_nightsister_zombie(duel):
    a, b = duel(side("Nightsister Zombie", typed("witch")), side(dummy("Cursed", curse()), dummy()))
    a.activate("Nightsister Zombie", pick("Cursed", among=["Cursed"]))
    assert b.damage == [1, 0]


def test_nightsister_zombie_needs_another_witch(duel):
    a, b = duel(side("Nightsister Zombie"), side(dummy("Cursed", curse())))
    a.activate("Nightsister Zombie")
    assert b.damage == [0]


def test_nightsister_zombie_takes_indirect_damage_last(duel):
    a, b = duel(side(pool="3ID"), side("Nightsister Zombie", dummy(health=2)))
    a.resolve("3ID")
    assert (b.damage, b.aside) == ([1], ["Dummy"])


@pytest.mark.parametrize(("elite", "resources", "zombies"), [(False, 1, 1), (True, 1, 2), (True, 0, 0)])
def test_old_daka(duel, elite, resources, zombies):
    a, _ = duel(side(card("Old Daka", elite=elite), resources=resources))
    a.use("Old Daka")
    assert ([each.exhausted for each in a.cards("Nightsister Zombie")], a.resources) == ([True] * zombies, 0)


def test_old_daka_takes_her_zombies_along(duel):
    a, b = duel(
        side("Nightsister Zombie", pool="1MD"),
        side(card("Old Daka", damage=8), "Nightsister Zombie", dummy()),
    )
    a.resolve("1MD", "Old Daka")
    assert (b.in_play, b["Nightsister Zombie"].defeated, len(a.damage)) == (["Dummy"], False, 2)


@pytest.mark.parametrize(("face", "choices", "pool"), [("1Dc", [YES], ""), ("1R", [], "2RD")])
def test_conan_motti(duel, face, choices, pool):
    a, b = duel(side(card("Conan Motti", pool=face), hand=1), side(pool="2RD"))
    a.resolve(face, *choices)
    assert (b.pool, len(a.hand)) == (pool, 1 - len(choices))


def test_gideon_hask(duel):
    a, _ = duel(side("Gideon Hask", typed("trooper", exhausted=True), dummy()), side(typed("trooper")))
    a.use("Gideon Hask", pick("Trooper", among=["Gideon Hask", "Trooper"]), rolls="2RD")
    assert a.pool == "2RD"


def test_gideon_hask_needs_the_battlefield(duel):
    a, _ = duel(side("Gideon Hask"), control=1)
    a.use("Gideon Hask")
    assert a.pool == ""


@pytest.mark.parametrize(
    ("who", "choices", "pool"), [("Mudtrooper", ["-"], "1R"), ("Leader", ["-"], "1R"), ("Dummy", [], "-")]
)
def test_mudtrooper(duel, who, choices, pool):
    a, _ = duel(side("Mudtrooper", typed("leader"), dummy()), side(pool="-"))
    a.activate(who, *(pick(each, among="-") for each in choices), rolls="- " + "1R" * len(choices))
    assert a.pool == pool


def test_thrawn_looks_at_a_deck(duel):
    a, b = duel(side("Thrawn 11023"), side(deck=[event(name) for name in "VWXYZ"]))
    a.activate("Thrawn", YES, pick("B", among="A B"))
    assert (a.seen, b.seen) == (list("VWXY"), [])


def test_thrawn_plays_an_opponents_event(duel):
    a, b = duel(
        side("Thrawn 11023", resources=1), side(pool="2RD", deck=["Harmless Trick", support(), "Alter Fate"])
    )
    a.use("Thrawn", pick("Harmless Trick", among=["Harmless Trick"]))
    assert (a.resources, b.pool, b.discard, b.deck) == (0, "", ["Harmless Trick"], ["Support", "Alter Fate"])


def test_four_lom(duel):
    a, _ = duel(side("4-LOM", pool="1MD"), side(dummy("Foe", bounty(), curse(), health=1), dummy()))
    a.resolve("1MD", "Foe", pick("Bounty", among=["Bounty"]))
    assert (a.hand, a.discard) == (["Bounty"], ["Curse"])


def test_ig88(duel):
    a, b = duel(
        side(card("IG-88 11039", pool="2RD 2Dr"), pool="3RD"),
        side(dummy("X", bounty()), dummy("Y", bounty()), dummy()),
    )
    a.use("IG-88", pick("2RD", among="2RD"), pick(["X", "Y"], among="X Y"))
    assert (b.damage, a.pool) == ([2, 2, 0], "2Dr 3RD")


def test_jango_fett(duel):
    jango = card("Jango Fett 11040", upgrade(), upgrade(), upgrade())
    a, b = duel(side(jango, hand=[upgrade("Gear", subtypes="equipment")] * 2))
    a.play("Gear", "Jango Fett", YES)
    b.passes()
    a.play("Gear", "Jango Fett")
    assert (len(a["Jango Fett"].upgrades), a.resources) == (5, 1)


def test_zuckuss_gains(duel):
    a, _ = duel(side(card("Zuckuss", pool="Sp")))
    a.resolve("Sp", "Gain")
    assert a.resources == 1


def test_zuckuss_collects(duel):
    a, b = duel(side(card("Zuckuss", pool="Sp")), side(dummy("Foe", "Chancellor's Edict", curse())))
    a.resolve("Sp", "Collect", pick("Chancellor's Edict", among=["Chancellor's Edict"]), "Zuckuss")
    assert (a.shields, a.discard, b.damage) == ([2], ["Chancellor's Edict"], [0])


def test_r2d2_turns_to_the_first_side(duel):
    a, _ = duel(side("R2-D2 11056", dummy(sides="3RD 1R", pool="3RD 1R")), side(pool="2R"))
    a.activate("R2-D2", pick("-", among="1R -"))
    assert a.pool == "3RD 1R 1MD"


def test_r2d2_with_c3po(duel):
    a, _ = duel(side("R2-D2 11056", dummy("C-3PO")))
    a.activate("R2-D2", "-", "1Sh")
    assert a.pool == "1Sh"


def test_r2d2_learns_no_blue_abilities(duel):
    hand = [upgrade("Force", color="blue", subtypes="ability"), upgrade("Skill", subtypes="ability")]
    a, _ = duel(side("R2-D2 11056", hand=hand))
    assert (a.can("play", "Force"), a.can("play", "Skill")) == (False, True)


def test_rey_rerolls(duel):
    a, b = duel(side("Rey 11057"), side(support(pool="1R"), pool="3RD"))
    a.use("Rey", "Reroll", pick("3RD", among="3RD"))
    assert b.pool == "1R -"


def test_rey_turns_a_villain_die(duel):
    a, b = duel(side("Rey 11057"), side(card("Kylo Ren 11002", pool="2MD"), pool="3RD"))
    a.use("Rey", "Turn", pick("2MD", among="2MD"), pick("-", among="Sp -"))
    assert b.pool == "- 3RD"


@pytest.mark.parametrize(("shields", "pool"), [(0, ""), (1, "-"), (3, "-")])
def test_rey_special(duel, shields, pool):
    a, _ = duel(side(card("Rey 11057", pool="Sp", shields=shields)))
    a.resolve("Sp", "Rey")
    assert (a.shields, a.pool) == ([min(3, shields + 2)], pool)


def test_yoda_holds_six_shields(duel):
    a, _ = duel(side(card("Yoda 11058", shields=4), pool="3Sh"))
    a.resolve("3Sh", "Yoda")
    assert a.shields == [6, 0]


@pytest.mark.parametrize(
    ("victim", "choices", "damage"), [("Apprentice", [2], 1), ("Apprentice", [0], 3), ("Dummy", [], 3)]
)
def test_yoda_shields_apprentices(duel, victim, choices, damage):
    a, b = duel(side(pool="3MD"), side(card("Yoda 11058", shields=4), typed("apprentice"), dummy()))
    a.resolve("3MD", f"B/{victim}")
    b.choose(*choices)
    assert (b[victim].damage, b["Yoda"].shields) == (damage, 1 + damage)


def test_youngling(duel):
    a, _ = duel(side("Youngling", dummy(), hand=[upgrade("Saber", color="blue", cost=1), upgrade()]))
    a.use("Youngling", pick("Saber", among=["Saber"]))
    assert a["Saber"].host is a["Youngling"]


def test_youngling_needs_a_jedi(library):
    assert problems(library, "11059 11057", about="Youngling")
    assert not problems(library, "11059 11058", about="Youngling")


def test_amilyn_holdo_readies_a_vehicle(duel):
    a, b = duel(
        side(pool="1MD"), side(card("Amilyn Holdo", damage=8), dummy(exhausted=True), vehicle(exhausted=True))
    )
    a.resolve("1MD", "Amilyn Holdo")
    b.choose(pick("Vehicle", among=["Vehicle"]))
    assert not b["Vehicle"].exhausted


@pytest.mark.parametrize(
    ("mode", "resources", "hand"), [("Gain", 2, ["Support", "Vehicle"]), ("Play", 0, ["Support"])]
)
def test_amilyn_holdo_special(duel, mode, resources, hand):
    a, _ = duel(side(card("Amilyn Holdo", pool="Sp"), resources=1, hand=[vehicle(cost=3), support()]))
    a.resolve("Sp", mode)
    assert (a.resources, a.hand) == (resources, hand)


def test_bail_organa_discounts_one_title(duel):
    a, b = duel(side("Bail Organa", resources=3, hand=[upgrade("Title", subtypes="title", cost=2)] * 2))
    a.play("Title")
    b.passes()
    assert a.resources == 2
    a.play("Title", "Bail Organa")
    assert a.resources == 0


def test_bail_organa_special(duel):
    a, b = duel(
        side(card("Bail Organa", pool="Sp"), vehicle(pool="1R")), side(vehicle(pool="2RD"), pool="3RD")
    )
    a.resolve(
        "Sp", "Vehicle", pick(["1R", "2RD"], among="1R 2RD"), pick("1F", among="1F -"), "3MD", rolls="1F -"
    )
    assert (a.pool, b.pool) == ("3MD", "- 3RD")


@pytest.mark.parametrize(
    ("friend", "choices", "resources"), [("R2-D2", [], 3), ("Other", [YES], 2), ("Other", [NO], 2)]
)
def test_c3po(duel, friend, choices, resources):
    a, _ = duel(side("C-3PO 11077", dummy(friend, pool="1R"), resources=1), side(pool="2R"))
    a.activate("C-3PO", pick("1R", among="1R"), *choices)
    assert a.resources == resources
    assert a.saw("for 1 resource" if choices == [NO] else "for 2 resource")


def test_hoth_trooper(duel):
    a, b = duel(side("Hoth Trooper"), side(dummy("Ready"), dummy(exhausted=True)))
    a.activate("Hoth Trooper", pick("Ready", among=["Ready"]))
    assert b.damage == [1, 0]


def test_chief_chirpa_brings_a_warrior(duel):
    a, _ = started(duel, "Chief Chirpa")
    assert not a["Ewok Warrior"].exhausted


@pytest.mark.parametrize(("others", "damage"), [(2, 2), (3, 3)])
def test_chief_chirpa_special(duel, others, damage):
    a, b = duel(side(card("Chief Chirpa", pool="Sp"), *["Ewok Warrior"] * others))
    a.resolve("Sp")
    assert b.damage == [damage]


def test_chopper(duel):
    a, _ = duel(
        side("Chopper 11094", typed("droid"), hand=["Salvaged Arm", upgrade()], discard="Grappling Arm")
    )
    a.use("Chopper", pick("Grappling Arm", among=["Grappling Arm", "Salvaged Arm"]))
    assert a["Grappling Arm"].host is a["Chopper"]


@pytest.mark.parametrize(("answer", "damage"), [(YES, 1), (NO, 0)])
def test_ewok_warrior(duel, answer, damage):
    a, b = duel(side("Ewok Warrior"))
    a.activate("Ewok Warrior", answer)
    assert b.damage == [damage]


def test_ewok_warrior_needs_a_unique_ewok(library):
    assert problems(library, "11095 11095 11096", about="Ewok Warrior")
    assert not problems(library, "11095 11097", about="Ewok Warrior")


def test_han_solo(duel):
    a, _ = duel(side(card("Han Solo 11096", pool="1R 1Dc"), pool="2R"))
    a.use("Han Solo", pick("1R", among="1R"), "2RD")
    assert a.pool == "2RD 1Dc 2R"


def test_han_solo_resolves_a_wookiee_die_for_free(duel):
    a, b = duel(
        side("Han Solo 11096", dummy("Chewie", subtypes="scoundrel wookiee", sides="1R 3MD1", pool="1R"))
    )
    a.use("Han Solo", "Chewie:3MD1", "3MD1", "B/Dummy")
    assert b.damage == [3]


def test_wicket(duel):
    a, b = duel(side("Wicket", resources=1, hand=["Rolling Logs", "Hex"], discard="Net Trap"))
    a.activate("Wicket", pick("Net Trap", among=["Net Trap", "Rolling Logs"]))
    assert (a["Net Trap"].host, a.resources) == (b["Dummy"], 0)


@pytest.mark.parametrize("order", [list, reversed])
def test_nightsister_zombie_yields_to_target_acquired(duel, order):
    team = [card("Nightsister Zombie", "Target Acquired"), dummy("Other", "Target Acquired")]
    _, b = duel(side(), side(*team))
    game = b["Other"].game
    game.state.in_play = tuple(order(game.state.in_play))
    game.rules.reindex()
    zombie, other = (game.stat(stats.ASSIGNMENT_RANK, b[name], 0) for name in ("Nightsister Zombie", "Other"))
    assert zombie == other > 0


def test_kylo_ren_ignores_a_block_of_redirected_damage(duel):
    a, b = duel(
        side(card("Kylo Ren 11002", pool="Sp")), side(dummy("Foe"), dummy("Bait", "Decoy", shields=1))
    )
    a.resolve("Sp", "Foe")
    b.choose(YES)
    assert (a.pool, b.damage) == ("", [0, 1])


def test_c3po_offers_no_boost_for_a_special(duel):
    a, b = duel(side("C-3PO 11077", card("Chief Chirpa", pool="Sp"), resources=1))
    a.activate("C-3PO", "Sp")
    assert (b.to_act, b.damage, a.resources) == (True, [2], 1)
