"""Resurgence: characters."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import (
    blue,
    bounty,
    curse,
    downgrade,
    event,
    holding,
    mod,
    red,
    support,
    typed,
    upgrade,
    vehicle,
    yellow,
)


def ability(name="Ability", **traits):
    return upgrade(name, subtypes="ability", color="blue", **traits)


@pytest.mark.parametrize(
    ("code", "shown"), [("23001", "1R"), ("23031", "1R"), ("23072", "2R"), ("23088", "1R")]
)
def test_resilient_characters_lose_one_die_an_action(duel, code, shown):
    a, _ = duel(holding("In The Crosshairs", card(code, pool=f"{shown} {shown}")), side())
    a.play("In The Crosshairs", "Resource", [shown, shown], shown)
    assert a.pool == shown


def test_allya_rolls_a_nightsister_die(duel):
    a, b = duel(holding([curse(), support()], "23001"), side())
    a.play("Support")
    b.passes()
    a.play("Curse", YES, rolls="2RD")
    assert [(die.name, str(die.side)) for die in a.player.pool] == [("Nightsister", "2RD")]


@pytest.mark.parametrize(("supports", "damage"), [(0, 2), (4, 5)])
def test_allya_counts_your_curses_and_blue_abilities(duel, supports, damage):
    more = [support(subtypes="ability", color="blue")] * supports
    a, b = duel(
        side(card("23001", ability(), upgrade(subtypes="ability"), curse(), pool="Sp"), *more),
        side(dummy("Foe", curse(), ability())),
    )
    a.resolve("Sp")
    assert b.damage == [damage]


@pytest.mark.parametrize(
    ("affiliation", "choices", "damage", "pool"),
    [("hero", ["B/Dummy"], 1, "2RD"), ("villain", [], 0, "-"), ("neutral", [], 0, "2RD")],
)
def test_barriss_offee(duel, affiliation, choices, damage, pool):
    a, b = duel(holding(event(affiliation=affiliation, cost=1), "23002"), side(pool="2RD"))
    a.use("Barriss Offee", "Event", *choices)
    assert (a.resources, b.damage, b.pool) == (5, [damage], pool)


@pytest.mark.parametrize(("theirs", "pool"), [("-", "3MD 3ID -"), ("1R", "3MD1 3IDi1 -")])
def test_the_hunter(duel, theirs, pool):
    a, _ = duel(side(card("23003", pool="3MD1 3IDi1"), pool="-"), side(pool=theirs))
    assert a.pool == pool


def test_the_hunter_faces_himself(duel):
    a, b = duel(side(card("23003", pool="3MD1")), side(card("23003", pool="3MD1 -")))
    assert (a.pool, b.pool) == ("3MD", "3MD1 -")


def test_sith_acolyte_takes_an_ability(duel):
    doomed = blue("Doomed", ability(), ability("Second"), upgrade(color="blue"), health=1)
    a, b = duel(side("23004", doomed), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Doomed")
    a.choose(pick("Ability", among=["Ability", "Second"]))
    assert a["Ability"].host is a["Sith Acolyte"]


def test_sith_acolyte_passes_on_an_ability(duel):
    a, b = duel(
        side(card("23004", ability(), damage=8), blue(), blue("Heir"), red()), side(pool="1RD"), turn=1
    )
    b.resolve("1RD", "Sith Acolyte")
    a.choose("Ability", pick("Heir", among=["Blue", "Heir"]))
    assert a["Ability"].host is a["Heir"]


@pytest.mark.parametrize(
    ("choices", "discards", "damage"), [(["A", "Dummy"], (["Two"], []), 1), (["B"], ([], ["Four"]), 0)]
)
def test_dedra_meero(duel, choices, discards, damage):
    a, b = duel(side("23015", deck=[event("One"), event("Two")]), side(deck=[event("Three"), event("Four")]))
    a.activate("Dedra Meero", ["Four", "Three"], ["Two", "One"], *choices)
    assert ((a.discard, b.discard), b.damage, b.seen) == (discards, [damage], ["Four", "Three"])


def test_linus_mosk(duel):
    a, b = duel.new_game(duel.deck("23016"), duel.deck(dummy(sides="-")))
    a.choose(2, 0, 1)
    added = [title for title in sorted([*a.hand, *a.deck]) if title != "Filler"]
    assert added == ["Measure for Measure", "Measure for Measure", "Seizing Territory"]
    a.choose(NO)
    b.choose(NO, rolls="1R -")
    a.choose("A/Empty Field")
    assert a.saw("for the battlefield: 3")


def test_major_partagaz_draws_once_for_card_effects(duel):
    a, b = duel(side("23017", card("23086"), pool="1Dc - -", hand="Uncharted Tactics"), side(hand=1))
    a.resolve("1Dc")
    b.passes()
    a.use("Daughters of Ferrix", "Remove a blank", "-", "B", YES)
    b.passes()
    a.play("Uncharted Tactics", "-")
    assert (a.hand, a.discard, b.to_act) == (["Filler"], ["Filler", "Uncharted Tactics"], True)


def test_major_partagaz_turns_a_die(duel):
    a, b = duel(side("23017"), side(pool="1R", deck=[event(cost=3)]))
    a.use("Major Partagaz", "B", "1R", pick("3MD", among="3MD 3RD"))
    assert (b.pool, b.deck) == ("3MD", ["Event"])


@pytest.mark.parametrize(
    ("code", "colors"),
    [("23018", {"red", "blue"}), ("23047", {"blue", "red"}), ("23087", {"blue", "yellow"})],
)
def test_second_colors(duel, code, colors):
    a, _ = duel(side(code), side(), round=0)
    assert a.player.characters[0].colors == colors


def test_palpatine(duel):
    a, b = duel(holding(event(cost=3), "23018", support(pool="1F")), side(pool="1R"))
    a.use("Palpatine", "Event", pick("1R", among="1R"), pick("3RD", among="3MD 3RD"))
    assert (a.resources, b.pool) == (3, "3RD")


def test_bib_fortuna_draws_when_you_remove_his_die(duel):
    a, _ = duel(side(card("23029", pool="-"), hand="Unlucky For Some"), side())
    a.play("Unlucky For Some", YES)
    assert a.hand == ["Filler"]


@pytest.mark.parametrize(("choices", "resources"), [(["1F", "2R", "2R"], 2), (["3MD", "2R"], 0)])
def test_bib_fortuna_resolves_only_your_die(duel, choices, resources):
    a, b = duel(
        side(card("23029", pool="Sp"), typed("scoundrel", pool="1F")),
        side(typed("bounty-hunter", pool="3MD"), pool="1RD"),
    )
    a.resolve("Sp", pick(choices[0], among="Sp 1F 3MD"), *choices[1:])
    assert (a.resources, b.to_act) == (resources, True)


@pytest.mark.parametrize(("fallen", "choices", "damage"), [([red()], [YES], 3), ([], [], 2)])
def test_dryden_vos_hits_harder(duel, fallen, choices, damage):
    a, b = duel(side(card("23030", pool="2MD"), fallen=blue()), side(fallen=fallen))
    a.resolve("2MD", *choices, "Dummy")
    assert b.damage == [damage]


def test_dryden_vos_lashes_out_once(duel):
    a, b = duel(side(card("23030", shields=1), pool="1RD 2RD"), side(red()))
    a.resolve("1RD", "Dryden Vos", "Red")
    a.resolve("2RD", "Dryden Vos")
    assert (b.damage, b.to_act) == ([1], True)


def test_jango_fett_rerolls(duel):
    a, b = duel(side("23031", support(pool="1R")), side(), turn=1)
    b.activate("Dummy", rolls="3MD")
    a.choose(pick("3MD", among="3MD"), rolls="1F")
    assert b.pool == "1F"


@pytest.mark.parametrize(("mode", "damage", "shields"), [("damage", [0, 1], [0]), ("shield", [0, 0], [1])])
def test_jango_fett_posts_a_bounty(duel, mode, damage, shields):
    a, b = duel(side("23031", hand=[bounty("Held"), curse()], discard=bounty()), side(red(), blue()))
    a.use("Jango Fett", pick("Bounty", among=["Held", "Bounty"]), "Blue", mode)
    assert (b.damage, a.shields) == (damage, shields)


def test_moralo_eval_starts_with_a_resource(duel):
    a, _ = duel(side("23032"), side(), round=0)
    assert a["Moralo Eval"].count("resource") == 1


@pytest.mark.parametrize(("shown", "choices"), [("2RD1", ["Dummy"]), ("2Dci1", [YES])])
def test_moralo_eval_lowers_either_cost(duel, shown, choices):
    a, _ = duel(side(card("23032", pool=shown, tokens={"resource": 1})), side())
    a.resolve(shown, *choices)
    assert (a.pool, a.damage, a["Moralo Eval"].count("resource")) == ("", [0], 0)


def test_moralo_eval_lowers_a_modifiers_cost_too(duel):
    a, b = duel(side(card("23032", upgrade(pool="+3RD1"), pool="2RD1", tokens={"resource": 2})), side())
    a.resolve("2RD1 +3RD1", "Dummy")
    assert (b.damage, a["Moralo Eval"].count("resource")) == ([5], 0)


def test_moralo_eval_special(duel):
    a, b = duel(side(card("23032", pool="Sp")), side())
    a.resolve("Sp")
    assert (b.damage, a["Moralo Eval"].count("resource")) == ([2], 1)


def test_zam_wesell_keeps_her_new_subtype(duel):
    a, _ = duel(side("23033"), side(), round=0)
    a.choose("Jedi")
    a.end_round()
    assert a["Zam Wesell"].subtypes == {"bounty-hunter", "shapeshifter", "jedi"}


def test_zam_wesell_copies_a_symbol(duel):
    a, b = duel(
        side(card("23033", pool="2RD"), support(pool="3RD")), side(dummy(pool="1F 2R 3MD", shields=2))
    )
    a.use("Zam Wesell", pick("Melee", among=["Melee", "Resource"]), "Dummy")
    assert (b.damage, b.shields) == ([2], [2])


def test_anakin_skywalker_must_activate(duel):
    a, b = duel(side("23045", red(), hand=1), side(), turn=1)
    b.activate("Dummy")
    assert [a.can("activate", "Anakin Skywalker"), a.can("activate", "Red"), a.can("play")] == [
        True,
        False,
        False,
    ]


def test_anakin_skywalker_follows_a_guardian(duel):
    anakin = card("23045", upgrade(pool="2RD"), pool="1MD 1R")
    a, b = duel(side(anakin, "23048", red(pool="3MD")), side(pool="3RD"))
    a.activate("Yaddle", "3RD", pick("2RD", among="1MD 2RD"), "Dummy")
    assert (a.damage, b.damage, b.pool) == ([0, 3, 0], [3], "")


def test_anakin_skywalker_ignores_a_guardian_that_is_a_support(duel):
    a, b = duel(side(card("23045", pool="1MD"), "25011"), side(pool="2RD"))
    a.activate("Gamorrean Guard", "2RD")
    assert (b.pool, b.to_act) == ("", True)


def test_gungi(duel):
    a, b = duel(side(card("23046", pool="Sp")), side(dummy(shields=1, pool="2RD")))
    a.resolve("Sp", "damage", "Dummy", pick("Reroll", among=["shield", "Reroll"]), "2RD")
    assert (b.damage, b.shields, b.pool) == ([1], [1], "-")


def test_shaak_ti(duel):
    a, b = duel(side(card("23047", upgrade(pool="3MD"), pool="2MD 1R"), typed("trooper", pool="1RD")), side())
    a.resolve("1RD", "Dummy", pick("2MD", among="2MD"), "Dummy")
    assert b.damage == [4]


def test_yaddle_resolves_another_side(duel):
    a, _ = duel(side(card("23048", pool="Sp")), side())
    a.resolve("Sp", "another side", pick("1R", among="2MD 2F 2Sh 1R"))
    assert a.resources == 1


def test_yaddle_uses_an_ability(duel):
    a, b = duel(side(card("23048", "Morichro", "23043", pool="Sp")), side())
    a.resolve("Sp", "special", "Dummy", "Dummy", YES)
    assert (b.damage, a.hand) == ([2], ["Filler"])


def test_hunter_draws_once_a_round(duel):
    a, b = duel(holding([support(), support("First", color="red"), upgrade(color="red")], "23058"), side())
    for play in (["Support"], ["First", YES], ["Upgrade"]):
        a.play(*play)
        b.passes()
    assert a.hand == ["Filler"]


def test_hunter_finishes_a_character(duel):
    a, b = duel(
        side(card("23058", pool="-")), side(red(damage=18, shields=3), blue(damage=17), yellow(damage=19))
    )
    a.use("Hunter", pick("Red", among=["Red", "Yellow"]))
    assert (a.pool, b.in_play) == ("", ["Blue", "Yellow"])


@pytest.mark.parametrize(("shown", "tokens"), [("1Ri1", 1), ("3ID1", 1), ("1Dc", 0)])
def test_luthen_rael_saves(duel, shown, tokens):
    a, _ = duel(side(card("23059", pool=shown), resources=1), side())
    a.resolve(shown)
    assert a["Luthen Rael"].count("resource") == tokens


def test_luthen_rael_resolves_and_rerolls(duel):
    luthen = card("23059", upgrade(subtypes="weapon", pool="2R"), pool="1Dc", tokens={"resource": 2})
    a, _ = duel(side(luthen, pool="1R"), side())
    a.use("Luthen Rael", pick("2R", among="1Dc 2R"), rolls="3MD")
    assert (a.resources, a.pool, a["Luthen Rael"].count("resource")) == (2, "1Dc 3MD 1R", 0)


def test_luthen_rael_rerolls_a_die_once_though_its_special_does_too(duel):
    """DICE-20."""
    a, _ = duel(side(card("23059", card("11037", pool="Sp"), tokens={"resource": 2})), side())
    a.use("Luthen Rael", rolls="2RD")
    assert a.pool == "2RD"


def test_mon_mothma(duel):
    hand = [
        support("Squad", subtypes="trooper"),
        "Partisan X-Wing",
        "Partisan Rifle",
        support(subtypes="partisan"),
    ]
    a, b = duel(holding(hand, "23060"), side())
    a.use("Mon Mothma", pick("Partisan X-Wing", among=["Squad", "Partisan X-Wing"]))
    b.passes()
    a.activate("Mon Mothma", "Dummy")
    assert (a.resources, b["Dummy"].count("charm")) == (5, 1)


def test_wrecker_strikes_after_a_red_card(duel):
    a, b = duel(holding(support(color="red"), card("23061", pool="2ID 2Dr"), pool="1RD"), side())
    a.play("Support", pick("2ID", among="2ID"))
    assert b.damage == [3]


def test_wrecker_resolves_as_indirect(duel):
    a, b = duel(side(card("23061", pool="2Dr"), pool="1R +2RD"), side(pool="3MD"))
    a.use("Wrecker", pick("2Dr", among="2Dr 1R"))
    assert b.damage == [2]


def test_bix_caleen(duel):
    a, _ = duel(holding([mod("Held"), upgrade()], "23070", discard=mod(cost=2)), side())
    a.use("Bix Caleen", pick("Mod", among=["Held", "Mod"]))
    assert (a.resources, a.in_play) == (5, ["Bix Caleen", "Mod"])


def test_cassian_andor(duel):
    hand = [event(color="yellow", cost=2), event("Gray")]
    a, b = duel(holding(hand, card("23071", pool="2Dci1")), side(hand=3))
    a.resolve("2Dci1")
    b.passes()
    a.use("Cassian Andor", pick("Event", among=["Event"]))
    assert (a.resources, a["Cassian Andor"].tokens.get("resource", 0)) == (5, 0)


def test_cassian_andor_ignores_upkeep_and_your_own_discards(duel):
    a, b = duel(side("23071", hand=1), side(hand=1))
    a.reroll([])
    b.passes()
    a.passes()
    b.choose("Filler")
    assert (b.discard, a["Cassian Andor"].count("resource")) == (["Filler"], 0)


def test_cassian_andor_pilots(duel):
    a, _ = duel(side("23071", vehicle()), side())
    a.activate("Cassian Andor", "Vehicle")
    assert a["Vehicle"].exhausted


def test_enfys_nest_retaliates(duel):
    a, b = duel(side("23072", pool="1R"), side(pool="+1RD 2MD", hand="Cost Of War"), turn=1)
    b.play("Cost Of War")
    a.choose(pick("2MD", among="2MD"))
    assert b.pool == ""


@pytest.mark.parametrize(("target", "damage"), [("Red", [2, 0]), ("Blue", [0, 3])])
def test_enfys_nest_special(duel, target, damage):
    a, b = duel(
        side(card("23072", pool="Sp")), side(red(pool="1R", shields=1), blue("Blue", upgrade(pool="1R")))
    )
    a.resolve("Sp", target)
    assert b.damage == damage


@pytest.mark.parametrize(("mode", "left"), [("Add", 2), ("Remove", 0)])
def test_karis_nemik(duel, mode, left):
    a, b = duel(side("23073", "23113"), side(blue(), support(tokens={"resource": 1})))
    a.activate("Karis Nemik", pick("Support", among=["Karis Nemik", "Support", "Empty Field"]), mode)
    assert b["Support"].count("resource") == left


@pytest.mark.parametrize(("friend", "choices", "rolls"), [("B2EMO", ["1R"], "1R 2RD"), (red(), [], "2RD")])
def test_maarva_andor(duel, friend, choices, rolls):
    a, _ = duel(side("23074", friend, typed("partisan"), typed("scoundrel")), side(typed("partisan")))
    a.activate("Maarva Andor", pick("Scoundrel", among=["Partisan", "Scoundrel"]), *choices, rolls=rolls)
    assert a.pool == "2RD"


@pytest.mark.parametrize(("rolls", "damage"), [("1MD 1RD", [1, 0]), ("1MD 2MD", [0, 0])])
def test_asajj_ventress(duel, rolls, damage):
    a, b = duel(side("23087"), side(red("Red", downgrade(), shields=1), pool="1R 2R"))
    a.use("Asajj Ventress", rolls=rolls)
    assert b.damage == damage


@pytest.mark.parametrize(
    ("affiliation", "choice", "held", "damage"), [("villain", "B", 1, 0), ("hero", "Dummy", 3, 2)]
)
def test_count_dooku(duel, affiliation, choice, held, damage):
    a, b = duel(side(card("23088", pool="Sp")), side(dummy(pool="2RD", affiliation=affiliation), hand=3))
    a.resolve("Sp", "2RD", "-", choice)
    assert (b.pool, len(b.hand), b.damage) == ("-", held, [damage])


@pytest.mark.parametrize(
    ("target", "pools", "resources"), [("Red", ("-", "2RD"), 1), ("Blue", ("1R", "-"), 0)]
)
def test_droopy_mccool(duel, target, pools, resources):
    a, b = duel(
        side(card("23102", tokens={"charm": 1}), red(pool="1R", tokens={"charm": 2})),
        side(blue(pool="2RD", tokens={"charm": 2})),
    )
    a.use("Droopy McCool", pick(target, among=["Red", "Blue"]))
    assert ((a.pool, b.pool), a.resources) == (pools, resources)


def test_droopy_mccool_charms(duel):
    a, b = duel(side("23102"), side())
    a.activate("Droopy McCool", "Dummy")
    assert b["Dummy"].count("charm") == 1
