"""Seeking Answers: characters."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, mod, red, support, typed, upgrade, vehicle, yellow


def test_cultist_takes_a_siths_damage_and_falls(duel):
    a, b = duel(side(card("21001", damage=3), typed("sith", damage=3), dummy(damage=1)))
    a.use("21001", pick("Sith", among=["Sith"]), 2)
    assert (a.damage, b.damage) == ([1, 1], [2])


def test_emperors_royal_guard(duel):
    a, b = duel(side(pool="1ID 1ID 1R 2MD"), side("21002", hand=2))
    a.resolve("1ID")
    b.choose(YES, "Filler", pick("1R", among="1R"))
    a.resolve("1ID")
    assert (a.pool, b.hand, b.damage) == ("2MD", ["Filler"], [2])


def test_mother_talzin_heals(duel):
    a, _ = duel(side(card("21003", elite=True, damage=3), pool="1R"))
    a.activate("21003", rolls="3MD 2RD")
    assert a.damage == [2, 0]


def test_mother_talzin(duel):
    a, _ = duel(side("21003", support(pool="1F"), pool="1R 2R 3MD"))
    a.use("21003", pick("1R", among="1R 3MD"), rolls="2RD")
    assert (a.resources, a.pool) == (1, "1F 2RD 2R 3MD")


@pytest.mark.parametrize(("face", "choices", "damage"), [("1RD", ["Red"], [1, 1]), ("1R", [], [0, 0])])
def test_ochi_of_bestoon(duel, face, choices, damage):
    ability = upgrade(color="blue", subtypes="ability")
    a, b = duel(side("21004", hand=[ability]), side(red(), blue()), round=0)
    a.choose(pick("Blue", among=["Red", "Blue"]))
    assert not a.can("play")
    a.activate("21004", rolls=face)
    b.passes()
    a.resolve(face, *choices)
    assert b.damage == damage


def test_lorth_needa_resolves_what_he_can(duel):
    a, _ = duel(side(card("21014", elite=True), pool="2R"))
    a.activate("21014", rolls="1R -")
    assert (a.resources, a.pool) == (1, "2R")


@pytest.mark.parametrize("pile", ["deck", "discard"])
def test_lorth_needa(duel, pile):
    a, b = duel(side("21014", **{pile: [vehicle(), support(subtypes="capital-ship")]}))
    a.use("21014", pile, pick("Support", among=["Support"]))
    assert a.hand == ["Support"] and b.saw("Support")


def test_rukh_follows_a_removal(duel):
    a, b = duel(side(card("21015", elite=True)), side(pool="1RD"))
    a.activate("21015", "1RD", pick("1MD", among="1MD"), "Dummy", rolls="1MD 1R")
    assert (a.damage, b.damage, a.pool) == ([1], [2], "1R")


@pytest.mark.parametrize(("die", "choices", "damage"), [("B/1R", ["1MD", "Dummy"], 2), ("A/1F", [], 0)])
def test_rukh_follows_a_turn(duel, die, choices, damage):
    a, b = duel(holding("21090", card("21015", pool="1MD"), red(pool="1RD 1F")), side(pool="1R"))
    a.play("21090", die, "-", "Red", *choices)
    assert b.damage == [damage]


@pytest.mark.parametrize(("mode", "shields"), [("Give", 3), ("Remove", 0)])
def test_soontir_fel(duel, mode, shields):
    a, b = duel(side("21016", vehicle("Ship", mod())), side(dummy(shields=1)))
    a.activate("21016", "Ship", pick("2RD", among="2RD"), mode, "Dummy", rolls="- 2RD 3MD")
    assert b.shields == [shields]


def test_thrawn(duel):
    hand = [event("One", color="red"), event("Two", color="red"), event("Three")]
    a, b = duel(side("21017", hand=[event(color="red")]), side(red(), blue(), hand=hand), round=0)
    a.choose("Red")
    a.play("Event")
    b.activate("Red", rolls="2MD")
    a.passes()
    b.activate("Blue", rolls="1R")
    for turn in (lambda: b.play("Three"), lambda: b.play("One"), lambda: b.reroll([], "Two")):
        a.passes()
        turn()
    assert a["Thrawn"].count("resource") == 2
    a.use("21017", pick("2MD", among="2MD"), "-")
    assert (b.pool, a["Thrawn"].count("resource")) == ("- 1R", 0)


def test_black_krrsantan_hits_back(duel):
    a, _ = duel(side(dummy("Hero", upgrade(pool="3RD"), pool="1RD 2RD")), side("21029", red()))
    a.resolve("1RD", "Black Krrsantan")
    a.resolve("2RD", "Red")
    a.resolve("3RD", "Black Krrsantan")
    assert a.damage == [1]


@pytest.mark.parametrize(("health", "exhausted"), [(3, False), (4, True)])
def test_black_krrsantan(duel, health, exhausted):
    a, _ = duel(side(card("21029", exhausted=True)), side(red(health=health), blue()))
    a.use("21029", "Red", rolls="3MD")
    assert (a["Black Krrsantan"].exhausted, a.pool) == (exhausted, "")


def test_cornelius_evazan_pays_each_opponent(duel):
    a, _, c = duel(side(pool="1MD"), side(card("21030", damage=11), red()), side())
    a.resolve("1MD", "Cornelius Evazan")
    c.choose(NO)
    a.choose(YES)
    assert (a.resources, len(a.hand), c.resources, c.hand) == (2, 2, 0, [])


def test_cornelius_evazan(duel):
    a, b = duel(side("21030", pool="- 1F"), side(pool="1R 2R"))
    a.use("21030", pick("-", among="- 1F"), pick("2R", among="1R 2R"))
    assert (a.pool, b.pool) == ("1F", "1R")


@pytest.mark.parametrize(("turn", "hand"), [(0, 2), (1, 0)])
def test_ponda_baba_falls(duel, turn, hand):
    a, b = duel(side(card("21031", damage=11), pool="1MD", hand=2), side(pool="1MD"), turn=turn)
    (a, b)[turn].resolve("1MD", "Ponda Baba")
    assert len(a.hand) == hand


def test_ponda_baba(duel):
    kit = [upgrade("Gun", subtypes="weapon", cost=2), upgrade("Cannon", subtypes="weapon", cost=3), upgrade()]
    a, b = duel(side(card("21031", pool="-"), resources=1), side(red("Red", *kit)))
    a.use("21031", YES, pick("Gun", among=["Gun"]), rolls="2RD")
    assert (a.pool, a.resources, b.discard) == ("", 0, ["Gun"])


def test_sy_snootles(duel):
    a, b = duel(side("21032"), side(red(exhausted=True, tokens={"charm": 1}), blue(tokens={"charm": 2})))
    a.activate("21032", "Red", rolls="-")
    b.passes()
    a.use("21032", pick("Red", among=["Red"]), rolls="3MD")
    assert (a.pool, b["Red"].count("charm")) == ("- 3MD", 0)


@pytest.mark.parametrize(("name", "damage"), [("Rey", 1), ("Other", 3)])
def test_ben_solo(duel, name, damage):
    a, _ = duel(side("21043", dummy(name, damage=6)))
    a.use("21043", pick(name, among=[name]))
    assert a.damage == [damage]


def test_beru_lars(duel):
    a, _ = duel(side("21044", hand=[support(color="blue", cost=1), event(color="red")]))
    a.activate("21044", pick("Support", among=["Support"]))
    assert a.in_play == ["Beru Lars", "Support"]


@pytest.mark.parametrize(("ally", "choices", "damage"), [("Owen Lars", ["Beru Lars"], 1), ("Other", [], 2)])
def test_beru_lars_after_a_claim(duel, ally, choices, damage):
    a, _ = duel(side(card("21044", damage=2), dummy(ally)))
    a.claim(YES, *choices)
    assert (a.hand, a.damage) == (["Filler"], [damage, 0])


@pytest.mark.parametrize(("resources", "code", "pool"), [(2, "21045B", ""), (1, "21045A", "- - -")])
def test_rey_flips(duel, resources, code, pool):
    a, _ = duel(side("21045A", *(support(subtypes="jedi", pool="-") for _ in range(3)), resources=resources))
    a.use("Rey", "Flip")
    assert (a["Rey"].code, a.pool) == (code, pool)


def test_rey_rolls_a_jedi_die(duel):
    a, _ = duel(side("21045A", support(subtypes="jedi"), vehicle()), side(typed("jedi")))
    a.use("Rey", "Roll", pick("Support", among=["Support"]), rolls="2R")
    assert a.pool == "2R"


@pytest.mark.parametrize(("elite", "rolls"), [(False, "2F 3MD"), (True, "2F 2R 3MD 2Sh")])
def test_rey_calls_her_teachers(duel, elite, rolls):
    a, b = duel(side(card("21045B", elite=elite, damage=3)))
    a.activate("Rey", rolls=rolls)
    assert a.pool == rolls
    b.passes()
    a.use("Rey", "2F")
    assert (a.damage, "2F" in a.pool) == ([1], False)


@pytest.mark.parametrize("played", [True, False])
def test_yoda(duel, played):
    a, b = duel(side(card("21046", pool="Sp", damage=3), discard=[event(color="blue"), event("Gray")]))
    if played:
        a.use("Yoda", pick("Event", among=["Event"]))
        b.passes()
    a.resolve("Sp", "Dummy")
    assert (a.damage, b.damage, a.aside) == ([2 - played], [1 + played], ["Event"] * played)


def test_finn(duel):
    a, b = duel(side("21057", red(pool="1Re")), side(pool="3MD"))
    a.resolve("1Re", "3MD", "Dummy", rolls="-")
    assert (b.pool, b.damage) == ("-", [1])


def test_jannah(duel):
    gun = upgrade("Gun", color="red", affiliation="villain", subtypes="weapon", cost=3)
    a, _ = duel(
        side("21058", red(), face_down=[gun, upgrade(color="red", subtypes="weapon")], resources=2), round=0
    )
    a.choose(pick("Gun", among=["Gun"]))
    assert (a["Gun"].host.name, a.resources) == ("Jannah", 0)


@pytest.mark.parametrize(("choice", "mine", "left"), [("Support", True, 3), (NO, False, 1)])
def test_leia_organa(duel, choice, mine, left):
    a, b = duel(side("21060"), side(red(tokens={"charm": 2}), deck=[support(cost=2), *["Filler"] * 3]))
    a.use("21060", choice)
    assert ("Support" in a.in_play, len(b.deck)) == (mine, left)


@pytest.mark.parametrize(("elite", "rolls"), [(False, "2RD"), (True, "2RD 1F")])
def test_tallissan_lintra(duel, elite, rolls):
    a, b = duel(side(vehicle()), side(card("21061", elite=elite)))
    a.activate("Vehicle", rolls="-")
    b.choose(YES, rolls=rolls)
    assert b.pool == rolls


def test_cobb_vanth(duel):
    a, b = duel(side(card("21071", upgrade()), red(pool="3RD")))
    a.activate("21071", ["Resolve", "Guardian"], pick("1RD", among="2RD 1RD"), "Dummy", rolls="2RD 1RD")
    assert (b.damage, a.pool) == ([1], "3RD 2RD")


@pytest.mark.parametrize(("ally", "left"), [("Beru Lars", 1), ("Other", 0)])
def test_owen_lars(duel, ally, left):
    deck = [support(subtypes="droid", cost=2), support("Farm", subtypes="location"), vehicle()]
    a, b = duel(side("21072", dummy(ally), deck=deck, resources=2))
    a.use("21072", pick("Support", among=["Support", "Farm"]))
    b.passes()
    a.claim(ally)
    assert (a.resources, a.shields, a.saw("shuffles")) == (left, [0, 1], True)


def test_sabine_wren_detonates(duel):
    a, b = duel(side(card("21073", pool="2Dr"), pool="1Dr 1Dr"))
    a.use("21073", "Sabine Wren", "Dummy")
    assert (b.damage, a.pool) == ([3], "1Dr")


def test_sabine_wren(duel):
    a, b, c = duel(side(card("21073", pool="Sp")), side(red(), blue()), side())
    a.resolve("Sp", "B", rolls="1R")
    assert (b.damage, c.damage, a.pool) == ([1, 1], [0], "1R")


@pytest.mark.parametrize(("die", "choices", "damage"), [("Mine", ["3MD"], 3), ("Theirs", [], 1)])
def test_the_armorer(duel, die, choices, damage):
    mine, theirs = (upgrade(name, subtypes="weapon", pool="-") for name in ("Mine", "Theirs"))
    a, b = duel(side(card("21074", mine, pool="Sp")), side(red("Red", theirs, pool="1R")))
    a.resolve("Sp", pick(die, among=["Mine", "Theirs"]), "3MD", *choices, "Red")
    assert (a.shields, b.damage) == ([1], [damage])


@pytest.mark.parametrize(("piloted", "choices", "damage"), [("Vehicle", ["Dummy"], 2), (NO, [], 1)])
def test_zorii_bliss(duel, piloted, choices, damage):
    a, b = duel(side("21075", vehicle(pool="2R")))
    a.activate("21075", piloted, rolls="1R")
    b.passes()
    a.resolve("1R")
    a.resolve("2R", *choices)
    assert b.damage == [damage]


def test_boba_fett(duel):
    a, b = duel(side(card("21095", tokens={"resource": 1}), hand=[event(color="yellow"), "Filler"]))
    for title in ("Filler", "Event"):
        a.play(title)
        b.passes()
    a.use("21095", rolls="2MD")
    assert (a.pool, a["Boba Fett"].count("resource")) == ("2MD", 0)


def test_garsa_fwip(duel):
    a, b = duel(side("21096"), side(red("Red", upgrade(pool="1R"), pool="3MD", tokens={"charm": 1})))
    a.use("21096", pick("3MD", among="3MD"), "-")
    assert (b.pool, b["Red"].count("charm")) == ("- 1R", 0)


@pytest.mark.parametrize(("charms", "gained"), [(2, 2), (1, 0)])
def test_figrin_dan(duel, charms, gained):
    a, b = duel(side("21102"), side(red(pool="2R", tokens={"charm": charms})))
    a.use("21102")
    assert (a.resources, b.pool) == (gained, "2R")


def test_thrawn_sees_a_card_switched_out_of_a_hand(duel):
    a, b = duel(side("21017"), holding(["02143", event(color="red")], yellow(), discard=[support()]), round=0)
    a.choose("Red")
    a.passes()
    b.play("02143", "Event")
    assert (a["Thrawn"].count("resource"), b.hand) == (1, ["Support"])
