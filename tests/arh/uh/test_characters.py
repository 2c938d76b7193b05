"""Unlikely Heroes: characters."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, mod, red, support, typed, upgrade, vehicle, yellow
from tests.swd.games import started


def weapon(name, **traits):
    return upgrade(name, subtypes="weapon", **traits)


@pytest.mark.parametrize(
    ("friend", "resources", "pool"), [("witch", 0, "2MD"), ("sith", 1, "2MD"), ("sith", 0, "")]
)
def test_asajj_ventress(duel, friend, resources, pool):
    a, _ = duel(
        side(
            card("Asajj Ventress 18001", weapon("Saber"), upgrade()),
            typed(friend, weapon("Bow")),
            resources=resources,
        ),
        side(),
    )
    a.use("Asajj Ventress", rolls=pool)
    assert (a.pool, a.resources) == (pool, 0)


def test_count_dooku_hits_each_character_once(duel):
    a, b = duel(
        holding("Military Prowess", "Count Dooku 18002", *[typed("trooper")] * 4),
        side(red(pool="1R 2R"), blue(pool="1F"), yellow("Host", upgrade(pool="2RD"))),
    )
    a.play("Military Prowess", 4)
    assert b.damage == [1, 1, 0]


def test_count_dooku_turns(duel):
    a, b = duel(side("Count Dooku 18002", "MSE-6 Droid", "MSE-6 Droid", pool="1F"), side(pool="1R"))
    a.use("MSE-6 Droid", ["1F", "1R"], "-", "-")
    assert (a.damage, b.damage) == ([0, 0], [1])


def test_count_dooku_resolves(duel):
    a, b = duel(
        side(card("Count Dooku 18002", card("Makashi Mastery", pool="Sp")), hand=1),
        side(red(pool="2RD"), blue()),
    )
    a.resolve("Sp", "Blue")
    assert b.damage == [1, 2]


def test_count_dooku_ignores_forced_removals(duel):
    a, b = duel(side("Count Dooku 18002", yellow(), hand=["Trick", event(cost=1)]), side(pool="1R"))
    a.play("Trick")
    assert (b.pool, b.damage) == ("", [0])


def test_nightsister_acolyte(duel):
    a, b = duel(
        side(
            "Nightsister Acolyte",
            resources=3,
            hand=[event("Zero"), event("One", cost=1), event("Two", cost=2), support(cost=3)],
        ),
        side(pool="2RD"),
    )
    a.use("Nightsister Acolyte", pick("One", among=["One", "Support"]))
    assert (a.resources, b.pool) == (2, "-")


def test_ren_answers_the_first_damage_taken(duel):
    a, b = duel(side(pool="1RD 2RD 3RD"), side(card("Ren", shields=1), hand=2))
    a.resolve("1RD", "Ren")
    a.resolve("2RD", "Ren")
    b.choose(YES, "Filler", rolls="3MD1")
    a.resolve("3RD", "Ren")
    assert (b.pool, b.hand, b.to_act) == ("3MD1", ["Filler"], True)


def test_droideka_starts_shielded(duel):
    a, _ = started(duel, "Droideka 18016")
    assert a.shields == [1, 0]


def test_droideka(duel):
    a, b = duel(
        side(pool="1RD 2RD"), side(card("Droideka 18016", upgrade(pool="1R"), shields=1, pool="1RD -"))
    )
    assert b.pool == "2RD - 1R"
    a.resolve("2RD", "Droideka")
    assert (b.damage, b.pool) == ([1], "1RD - 1R")
    a.resolve("1RD", "Droideka")
    assert b.damage == [3]


@pytest.mark.parametrize(
    ("choices", "pool"),
    [
        ([YES, pick(["1R", "2R"], among="1R 2R"), "-", "-"], "- - 1MD"),
        ([NO, pick("1MD", among="1R 2R 1MD"), "-"], "1R 2R -"),
    ],
)
def test_general_grievous_focuses(duel, choices, pool):
    a, _ = duel(
        side(card("General Grievous 18017", pool="1F"), typed("droid", pool="1R 2R"), pool="1MD"), side()
    )
    a.resolve("1F", *choices)
    assert a.pool == pool


def test_general_grievous(duel):
    a, _ = duel(
        side(
            card("General Grievous 18017", upgrade("Buzz", subtypes="droid")),
            support(subtypes="droid"),
            support("Plain"),
        ),
        side(typed("droid")),
    )
    a.use("General Grievous", pick("Buzz", among=["Buzz", "Support"]), rolls="2RD")
    assert (a.damage, a.pool) == ([1], "2RD")


@pytest.mark.parametrize(
    ("elite", "rolls", "pool"), [(False, "1R 2RD", "1MD 1R 3RD"), (True, "1R 1R 2RD", "1MD 1R 1R 4RD")]
)
def test_iden_versio(duel, elite, rolls, pool):
    a, b = duel(side(card("Iden Versio 18018", elite=elite), vehicle(), vehicle("Idle", pool="1MD")), side())
    a.activate("Iden Versio", "Vehicle", rolls=rolls)
    assert a.pool == pool
    b.passes()
    for _ in range(1 + elite):
        a.resolve("1R")
    assert a.pool == "1MD 2RD"


def test_tarkin(duel):
    a, b = duel(
        side("Tarkin 18019", hand=event(cost=2)),
        side(hand=[event("X", cost=2), support("Y", cost=2), event("Z", cost=1)]),
    )
    a.use("Tarkin", "Event", pick("Y", among=["X", "Y"]))
    assert (a.seen, a.hand, b.discard) == (["X", "Y", "Z"], [], ["Y"])


def test_aurra_sing(duel):
    a, _ = duel(side(card("Aurra Sing 18030", upgrade(pool="2R"), pool="1R"), pool="-"), side(pool="1F"))
    a.use("Aurra Sing", pick("-", among="1R 2R -"))
    assert (a.resources, a.pool) == (2, "2R")


def test_bossk(duel):
    a, b = duel(side(card("Bossk 18031", damage=1)), side(red(damage=3), blue()))
    a.use("Bossk", pick("Red", among=["Red"]), pick("Blue", among=["Bossk", "Blue"]), 2)
    assert b.damage == [1, 2]


@pytest.mark.parametrize(("friend", "choices", "pool"), [("leader", ["2RD"], ""), ("spy", [], "2RD")])
def test_death_watch_mandalorian_guards(duel, friend, choices, pool):
    a, b = duel(side("Death Watch Mandalorian", typed(friend)), side(typed("leader", pool="2RD")))
    a.activate("Death Watch Mandalorian", *choices)
    assert b.pool == pool


@pytest.mark.parametrize(("turn", "damage"), [(0, 1), (1, 0)])
def test_death_watch_mandalorian(duel, turn, damage):
    spy = "Boring Conversation Anyway", typed("spy")
    seats = [*duel(holding(*spy, card("Death Watch Mandalorian", pool="-")), holding(*spy), turn=turn)]
    seats[turn].play(spy[0])
    assert (seats[0].pool, seats[1].damage) == ("", [damage])


def test_pre_vizsla_starts_with_the_darksaber(duel):
    a, _ = started(duel, "Pre Vizsla 18033")
    assert (a["Darksaber"].code, a["Darksaber"].host.name, a.resources) == ("16103", "Pre Vizsla", 2)


@pytest.mark.parametrize(("pool", "shields"), [("-", 1), ("", 0)])
def test_pre_vizsla(duel, pool, shields):
    a, _ = duel(side(card("Pre Vizsla 18033", pool=pool)), side(pool="1R"))
    a.use("Pre Vizsla")
    assert (a.pool, a.shields) == ("", [shields])


def test_chirrut_imwe_learns_no_blue_ability(duel):
    a, _ = duel(side("Chirrut Îmwe 18046", hand=upgrade(color="blue", subtypes="ability")), side())
    assert not a.can("play")


@pytest.mark.parametrize(("friend", "sides"), [("Rey", "1MD 1R"), ("Baze Malbus", "1MD 1R 3RD")])
def test_chirrut_imwe(duel, friend, sides):
    a, _ = duel(
        side(
            card("Chirrut Îmwe 18046", upgrade(pool="-"), pool="1RD"),
            friend,
            red(pool="-", sides="1MD 1R 3RD -"),
        ),
        side(pool="-"),
    )
    a.use("Chirrut Îmwe", pick("Red", among=["Red"]), pick("1MD", among=sides))
    assert a.pool == "1RD - 1MD"


def test_mace_windu_is_unblockable(duel):
    a, b = duel(side(card("Mace Windu 18047", pool="2MD")), side(dummy(shields=2)))
    a.resolve("2MD", "Dummy")
    assert b.damage == [2]


@pytest.mark.parametrize(
    ("choices", "damage"),
    [(["Z"], [0, 0, 4]), (["X", NO], [0, 0]), (["X", YES, "Z"], [0, 4]), (["X", YES, "Y"], [0])],
)
def test_mace_windu(duel, choices, damage):
    a, b = duel(
        side(card("Mace Windu 18047", pool="4MD1"), resources=1),
        side(dummy("X", health=4), dummy("Y", health=4), dummy("Z")),
    )
    a.use("Mace Windu", *choices)
    assert (b.damage, a.pool, a.resources, b.to_act) == (damage, "", 0, True)


def test_mace_windu_counts_a_character_that_falls_in_anothers_place(duel):
    a, b = duel(
        side(card("Mace Windu 18047", pool="2MD")),
        side("Protect The Child", "Grogu 16039A", dummy("X", health=2), dummy("Z")),
    )
    a.use("Mace Windu", "Grogu")
    b.choose(YES, "X")
    a.choose(YES, "Z")
    assert (b.aside, b.damage, a.pool) == (["X"], [0, 2], "")


@pytest.mark.parametrize(
    ("shown", "choices", "discard"), [("1Sh", ["Dummy", YES, "B"], ["Filler"]), ("1R", [], [])]
)
def test_patient_padawan(duel, shown, choices, discard):
    a, b = duel(side(card("Patient Padawan", pool=shown)), side())
    a.resolve(shown, *choices)
    assert b.discard == discard


def test_plo_koon(duel):
    a, _ = duel(
        side(
            "Plo Koon 18049",
            typed("pilot", shields=2),
            red(shields=1),
            resources=1,
            hand=[vehicle(cost=2), support()],
        ),
        side(typed("pilot", shields=1)),
    )
    a.use("Plo Koon", pick("Vehicle", among=["Vehicle"]))
    assert (a.shields, a.resources, a["Vehicle"].in_play) == ([0, 1, 1], 0, True)


@pytest.mark.parametrize(
    ("friend", "resources", "gain"), [("Chirrut Îmwe", 0, 2), ("Rey", 1, 2), ("Rey", 0, 0)]
)
def test_baze_malbus(duel, friend, resources, gain):
    a, _ = duel(side("Baze Malbus 18060", friend, pool="+2R 1R", resources=resources), side())
    a.use("Baze Malbus")
    assert a.resources == gain


@pytest.mark.parametrize(("control", "size"), [(0, 6), (1, 5)])
def test_clone_commander_cody_draws_each_round(duel, control, size):
    a, _ = duel(side("Clone Commander Cody 18061"), side(), control=control)
    a.end_round()
    assert len(a.hand) == size


@pytest.mark.parametrize(("control", "turn", "size"), [(1, 0, 1), (0, 0, 0), (0, 1, 0)])
def test_clone_commander_cody_draws_on_taking_the_battlefield(duel, control, turn, size):
    seats = [*duel(side("Clone Commander Cody 18061"), side(), control=control, turn=turn)]
    seats[turn].claim()
    assert len(seats[0].hand) == size


def test_clone_commander_cody(duel):
    a, b = duel(
        side(card("Clone Commander Cody 18061", pool="1R"), pool="1F", hand=1),
        side(typed("trooper", pool="2RD")),
    )
    a.use("Clone Commander Cody", "Filler", pick("2RD", among="1R 2RD"), "-")
    assert (a.hand, b.pool) == ([], "-")


@pytest.mark.parametrize(("held", "left"), [(event(), 1), (support(), 2)])
def test_republic_senator(duel, held, left):
    a, b = duel(side("Republic Senator", hand=held), side(hand=2))
    a.use("Republic Senator")
    assert len(b.hand) == left


def test_rex_answers_only_the_first_red_gear(duel):
    held = [vehicle("Gray"), vehicle("First", color="red"), vehicle("Second", color="red")]
    a, b = duel(side("Rex 18063", hand=held), side(), control=1, turn=0)
    for name, *answers in (["Gray"], ["First", NO], ["Second"]):
        a.play(name, *answers)
        b.passes()
    assert not a.player.has_battlefield


def test_rex(duel):
    a, _ = duel(side("Rex 18063", hand=weapon("Gun", color="red")), side(), control=1, turn=0)
    a.play("Gun", YES)
    assert a.player.has_battlefield


def test_bo_katan_kryze_trades_blows(duel):
    a, b = duel(side(card("Bo-Katan Kryze 18072", pool="3RD 1R")), side(pool="1MD 2RD 1F"))
    a.use("Bo-Katan Kryze", pick("1MD", among="1MD 2RD"))
    b.choose("Bo-Katan Kryze")
    a.choose(pick("3RD", among="3RD"), "Dummy")
    assert (a.damage, b.damage) == ([1], [4])


def test_bo_katan_kryze_needs_their_die_resolved(duel):
    a, b = duel(side(card("Bo-Katan Kryze 18072", pool="3RD")), side(pool="+2RD"))
    a.use("Bo-Katan Kryze")
    assert (a.pool, b.pool) == ("3RD", "+2RD")


def test_bo_katan_kryze(duel):
    a, b = duel(side(card("Bo-Katan Kryze 18072", pool="Sp")), side(dummy(shields=2)))
    a.resolve("Sp")
    assert (b.damage, b.shields) == ([3], [2])


@pytest.mark.parametrize(("tokens", "played"), [(3, 1), (2, 0)])
def test_padme_amidala_claims_immunity(duel, tokens, played):
    a, _ = duel(side(card("Padmé Amidala 18073", tokens={"resource": tokens})), side())
    a.use("Padmé Amidala")
    assert (len(a.cards("Diplomatic Immunity")), a["Padmé Amidala"].count("resource")) == (
        played,
        tokens - 3 * played,
    )


def test_padme_amidala(duel):
    a, b = duel(side(card("Padmé Amidala 18073", pool="Sp")), side(deck=1))
    a.resolve("Sp", pick("B", among=["A", "B"]))
    assert (b.discard, a["Padmé Amidala"].count("resource")) == (["Filler"], 1)


def test_rebel_smuggler(duel):
    a, b = duel(side("Rebel Smuggler", vehicle("Ship", mod()), vehicle("Idle", pool="1Dr")), side())
    a.activate("Rebel Smuggler", "Ship", rolls="- 1Dr 1Dr")
    b.passes()
    a.resolve("Idle")
    a.resolve("Mod")
    assert a.resources == 0
    a.resolve("Ship")
    assert a.resources == 1


@pytest.mark.parametrize(
    ("shown", "resolved", "choices", "size"), [("+2RD", "1RD +2RD", ["Foe", YES], 1), ("1R", "1R", [], 0)]
)
def test_zeb_orrelios(duel, shown, resolved, choices, size):
    a, _ = duel(side(card("Zeb Orrelios 18075", pool=shown), pool="1RD"), side(dummy("Foe")))
    a.resolve(resolved, *choices)
    assert len(a.hand) == size


@pytest.mark.parametrize(
    ("color", "choices", "pool"), [("yellow", [pick("1R", among="1R")], "-"), ("red", [], "1R")]
)
def test_fennec_shand_rerolls(duel, color, choices, pool):
    a, _ = duel(side(card("Fennec Shand 18103", pool="1R"), hand=event(color=color)), side(pool="2RD"))
    a.play("Event", *choices)
    assert a.pool == pool


@pytest.mark.parametrize(("roll", "choices", "damage", "shields"), [("1ID", ["Foe"], 1, 0), ("1R", [], 0, 1)])
def test_fennec_shand(duel, roll, choices, damage, shields):
    a, b = duel(side(card("Fennec Shand 18103", pool="1R")), side(red("Foe", weapon("Gun", pool="3RD"))))
    a.use("Fennec Shand", *choices, rolls=roll)
    assert (b.pool, b.damage, a.shields) == (roll, [damage], [shields])
