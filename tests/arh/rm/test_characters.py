"""Redemption: characters."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, downgrade, event, holding, red, support, typed, upgrade
from tests.swd.games import started


def test_kylo_ren_brings_his_anger(duel):
    a, _ = started(duel, "15002", first=[YES])
    assert sorted(a.hand + a.deck) == ["Anger"] * 2 + ["Feel Your Anger"] * 2 + ["Filler"] * 10


def test_kylo_ren(duel):
    a, b, c = duel(side(card("15002", upgrade(), elite=True)), side(), side())
    a.activate("Kylo Ren", "C", rolls="1R - 3MD")
    c.choose(pick("-", among="2MD +3MD -"), "+3MD")
    assert (a.pool, b.damage, c.damage) == ("- +3MD 3MD", [0], [2])


@pytest.mark.parametrize(("stock", "choices", "after"), [(5, [], ("15003A", 2)), (6, [YES], ("15003B", 0))])
def test_maul_recovers(duel, stock, choices, after):
    a, b = duel(side(card("15003A", tokens={"resource": stock}), hand=1, resources=2), side(hand=1))
    a.play("Filler", *choices)
    b.play("Filler")
    assert (a["Maul"].code, a.resources, a["Maul"].count("resource")) == (*after, stock + 1)


def test_maul_plays_an_event(duel):
    hand = [
        *(event(f"Costs {cost}", color="blue", cost=cost) for cost in range(3)),
        event(),
        support(color="blue"),
    ]
    a, _ = duel(side("15003B", hand=hand, resources=1))
    a.use("Maul", pick("Costs 2", among=["Costs 0", "Costs 2"]))
    assert (a.resources, a["Maul"].count("resource")) == (0, 1)


@pytest.mark.parametrize(
    ("stock", "choices", "after"),
    [(6, ["Gain"], (2, "3R")), (7, ["Resolve", YES], (5, "")), (7, ["Resolve", NO], (3, ""))],
)
def test_maul(duel, stock, choices, after):
    a, b = duel(side(card("15003B", pool="Sp1", tokens={"resource": stock}), resources=1), side(pool="3R"))
    a.resolve("Sp1", *choices)
    assert (a.resources, b.pool) == after


def test_tenth_brother(duel):
    a, b = duel(side(card("15005", "15094", pool="Sp")), side(dummy("Foe", "15097", shields=1)))
    a.resolve("Sp", pick("15097", among=["15094", "15097"]), "Foe")
    assert b.damage == [2]


def test_general_veers_deploys_once(duel):
    a, _ = started(duel, "15013")
    a.choose(YES)
    assert (a.resources, a["Snowtrooper"].in_play) == (0, True)
    a.end_round()
    assert a.to_act


def test_general_veers(duel):
    a, _ = duel(side("15013"), control=1)
    a.use("General Veers")
    assert (a.player.has_battlefield, a.player.has_claimed) == (True, False)


@pytest.mark.parametrize(("field", "health"), [("Echo Base", 9), ("15073", 9), ("15098", 8)])
def test_snowtrooper(duel, field, health):
    a, _ = duel(side("15015"), battlefield=field, control=1)
    assert a["Snowtrooper"].health == health


@pytest.mark.parametrize(("roll", "choices", "after"), [("2RD", [YES], (0, "1F")), ("1R", [], (1, "3MD 1F"))])
def test_skreek(duel, roll, choices, after):
    a, b = duel(side("15028", pool="1MD", resources=1), side(pool="3MD 1F"))
    a.activate("Skreek", ["Spend", "Piloting"], *choices, rolls=roll)
    assert (a.resources, b.pool) == after


def test_ziro_the_hutt(duel):
    deck = [downgrade(cost=1), downgrade("Dear", cost=2), event(), support(), downgrade("Deep")]
    a, b = duel(side("15029", deck=deck, resources=1), side(dummy("Foe"), dummy()))
    a.use("Ziro The Hutt", pick("Downgrade", among=["Downgrade"]), "Foe", ["Support", "Dear", "Event"])
    assert (a.deck, a.resources, b.damage) == (["Deep", "Support", "Dear", "Event"], 0, [1, 0])


def test_burryaga_agaburry(duel):
    a, _ = duel(side(card("15036", upgrade(pool="3MD"), pool="+2MD 1R"), hand=[event(cost=1), support()]))
    a.use("Burryaga Agaburry", pick("+2MD", among="+2MD"), pick("Event", among=["Event"]))
    assert (a.pool, a.discard) == ("1R 3MD", ["Event"])


def test_jedi_apprentice(duel):
    gun = upgrade("Gun", subtypes="weapon")
    a, b = duel(side(pool="1MD"), side(card("15038", gun, upgrade(), damage=6), dummy("Heir")))
    a.resolve("1MD", "Jedi Apprentice")
    b.choose("Heir")
    assert (b.in_play, "Redeploy" in b["Gun"].keywords) == (["Gun", "Heir"], False)


def test_luminara_unduli_strengthens_apprentices(duel):
    a, b = duel(side("15040", typed("apprentice"), dummy()), side(typed("apprentice")))
    assert [each.health for each in a.player.characters + b.player.characters] == [11, 21, 20, 20]


def test_luminara_unduli(duel):
    a, b = duel(
        side(card("15040", pool="Sp Sp"), typed("apprentice"), dummy()), side(typed("apprentice"), hand=2)
    )
    a.resolve("Sp", "Roll", pick("Discard", among=["Discard", "Give"]), rolls="2MD")
    a.resolve("Sp", "Give", "Dummy", "Roll")
    assert (a.pool, a.shields, len(b.hand)) == ("2MD", [0, 0, 1], 1)


def test_qui_gon_jinn_has_higher_limits(duel):
    a, b = duel(side(card("15041", *[upgrade("Old")] * 3, shields=3, pool="2Sh"), hand=upgrade()))
    a.resolve("2Sh", "Qui-Gon Jinn")
    b.passes()
    a.play("Upgrade", "Qui-Gon Jinn")
    assert (a.shields, len(a["Qui-Gon Jinn"].upgrades)) == ([4], 4)


@pytest.mark.parametrize(("shields", "resources"), [(3, 1), (2, 0)])
def test_qui_gon_jinn(duel, shields, resources):
    a, _ = duel(side("15041", dummy(shields=shields)), side(dummy(shields=3)))
    a.use("Qui-Gon Jinn")
    assert (a.shields, a.resources) == ([0, 2], resources)


@pytest.mark.parametrize("elite", [True, False])
def test_admiral_ackbar(duel, elite):
    a, _ = started(duel, card("15049", elite=elite))
    a.choose(*[YES] * elite)
    assert (len(a.cards("X-Wing")), a.resources) == (elite, 2)
    a.end_round(YES)
    assert len(a.cards("X-Wing")) == elite + 1


def test_dak_ralter_moves_a_shield(duel):
    a, _ = duel(side("15052", support(shields=1)), side(dummy(shields=1)))
    a.activate(
        "Dak Ralter", ["Move or", "Piloting"], "Move", pick("Dak Ralter", among=["Dak Ralter", "Empty Field"])
    )
    assert (a.shields, a["Support"].shields) == ([1], 0)


def test_dak_ralter_gives_a_shield(duel):
    a, b = duel(side("15052"))
    a.activate("Dak Ralter", ["Move or", "Piloting"], "Give")
    assert (a.shields, b.shields) == ([1], [0])


@pytest.mark.parametrize(("pool", "drawn"), [("1Sh 2Sh", 2), ("2Sh 1R", 1)])
def test_general_rieekan(duel, pool, drawn):
    a, _ = duel(side(card("15053", upgrade(pool="1Sh"), pool=pool)))
    a.use("General Rieekan")
    assert len(a.hand) == drawn


def test_rebel_sniper(duel):
    a, b = duel(side(card("15054", upgrade(pool="1R"), pool="1Dc +2RD"), hand=1), side(hand=3))
    a.use("Rebel Sniper", "Filler", pick("1Dc", among="1Dc"))
    assert (a.hand, len(b.hand)) == ([], 1)


def test_benthic_answers_a_claim(duel):
    a, b = duel(side(), side("15063"))
    a.claim()
    b.choose(pick("Dummy", among=["Dummy", "Benthic"]))
    assert a.damage == [2]


def test_benthic(duel):
    a, b = duel(side(card("15063", shields=1)), side(pool="3MD 1R"))
    a.use("Benthic")
    assert (a.shields, a.damage, b.pool) == ([0], [0], "1R")


def test_dash_rendar(duel):
    a, _ = duel(side("15064", hand=[support(color="yellow", cost=1), event()], resources=1))
    a.use("Dash Rendar", pick("Support", among=["Support"]))
    assert (a.resources, a.to_act) == (0, True)


def test_doctor_aphra_brings_droids(duel):
    outside = [*[support("Bot", subtypes="droid")] * 7, typed("droid"), support()]
    a, _ = started(duel, "15087", outside=outside)
    with pytest.raises(Exception, match="6"):
        a.choose(["Bot"] * 7)
    a.choose(pick(["Bot"] * 6, among=["Bot"] * 7))
    assert a.deck.count("Bot") == 6


def test_doctor_aphra(duel):
    bot = support("Bot", subtypes="droid")
    a, b = duel(side("15087", hand=[bot, support()]), side(hand=bot))
    a.play("Bot", YES)
    b.play("Bot")
    a.play("Support")
    assert b.damage == [1]


@pytest.mark.parametrize(("resources", "after"), [(3, ("15004B", 0, [])), (2, ("15004A", 2, ["Filler"]))])
def test_savage_opress_transforms(duel, resources, after):
    a, _ = duel(side("15004A", hand=1, resources=resources))
    a.use("Savage Opress", *["Filler"] * (resources == 3))
    assert (a["Savage Opress"].code, a.resources, a.hand) == after


@pytest.mark.parametrize(("damage", "choices", "dealt"), [(5, [], 0), (6, [YES, "Foe"], 2)])
def test_savage_opress(duel, damage, choices, dealt):
    a, b = duel(
        side(card("15004B", pool="Sp", damage=damage)), side(dummy("Foe", pool="3MD", sides="3MD 0RD 1R -"))
    )
    a.resolve("Sp", "Turn", "3MD", pick("-", among="0RD -"), *choices)
    assert (b.pool, b.damage) == ("-", [dealt])


@pytest.mark.parametrize("code", ["15004A", "15004B", "15037"])
def test_guardians_act_after_rolling(duel, code):
    a, b = duel(side(code), side(pool="1MD"))
    a.activate(code, rolls="-")
    assert a.pool == "-"
    a.choose("1MD")
    assert (a.damage, b.pool) == ([1], "")


@pytest.mark.parametrize(("answer", "winner", "shields"), [(YES, 0, 2), (NO, 1, 0)])
def test_kendal_ozzel(duel, answer, winner, shields):
    seats = a, b = tuple(duel.new_game(duel.deck("15014"), duel.deck(dummy(sides="9R"))))
    a.choose(NO)
    b.choose(NO, answer)
    seats[winner].choose("B/Empty Field")
    assert b.shields == [shields]


@pytest.mark.parametrize(("affiliation", "shields"), [("hero", 2), ("neutral", 0)])
def test_tseebo(duel, affiliation, shields):
    a, b = duel(side("15016"), side(hand=event(affiliation=affiliation)))
    a.activate("Tseebo")
    assert (b.shields, b.detected) == ([shields], ["Event"])


def test_tseebo_ignores_another_spys_find(duel):
    a, b = duel(side("15016", "15026"), side(hand=event(affiliation="hero")))
    a.activate("Garindan")
    assert (b.shields, b.detected) == ([0], ["Event"])


def test_garindan_draws(duel):
    a, b = duel(side("15026", detected=event()), side(detected=event(), hand=1))
    a.play("Event", YES)
    b.reroll([], "Event")
    a.choose(YES)
    a.passes()
    b.play("Filler")
    assert a.hand == ["Filler"] * 2


def test_garindan(duel):
    a, b = duel(side(card("15026", pool="Sp"), discard=1), side(discard="15094"))
    a.resolve("Sp", pick("Hustling", among=["Filler", "Hustling"]), rolls="Sp")
    a.resolve("Sp", "Gain")
    assert (a.pool, a.resources, b.discard) == ("", 1, ["Hustling"])


def test_jaro_tapal(duel):
    a, b = duel(
        side(pool="1ID"),
        side(
            card("15037", upgrade(pool="1MD"), pool="2MD 1R", damage=12),
            dummy("Heir", health=1, exhausted=True),
        ),
    )
    a.resolve("1ID")
    b.choose({"Jaro Tapal": 1}, pick("2MD", among="2MD"), "Dummy")
    assert (a.damage, b.aside) == ([2], ["Jaro Tapal"])


@pytest.mark.parametrize(("cost", "choices"), [(2, ["Dummy"]), (0, [])])
def test_leia_organa(duel, cost, choices):
    a, b = duel(side("15039", deck=event(cost=cost)))
    a.activate("Leia Organa", ["Reveal", "Guardian"], *choices)
    assert (b.shields, b.seen, a.deck) == ([cost], ["Event"], ["Event"])


@pytest.mark.parametrize(("found", "answers"), [(support, [YES]), (upgrade, [YES]), (event, [])])
def test_bothan_spy(duel, found, answers):
    a, _ = duel(side("15050", dummy()), side(hand=found()))
    a.activate("Bothan Spy", *answers)
    assert [each.name for each in a["Bothan Spy"].upgrades] == ["Death Star Plans"] * len(answers)


@pytest.mark.parametrize(
    ("guard", "die", "damage"), [("Chewbacca", "2MD", 1), ("Royal Guard", "2MD", 1), ("Chewbacca", "1MD", 0)]
)
def test_chewbacca_hits_back(duel, guard, die, damage):
    a, b = duel(side("15051", "Royal Guard"), side(dummy("Foe", upgrade(pool="1MD"), pool="2MD")))
    a.activate(guard, die)
    assert b.damage == [damage]


def test_chewbacca(duel):
    a, _ = duel(side(card("15051", damage=3), red(shields=1), blue()), side(dummy(damage=1)))
    a.use(
        "Chewbacca", pick("Red", among=["Red", "Blue"]), pick("Chewbacca", among=["Chewbacca", "Red"]), "Blue"
    )
    assert a.damage == [1, 1, 1]


@pytest.mark.parametrize(("pool", "choices", "damage"), [("3ID", ["Dummy"], 1), ("1ID", [], 0)])
def test_lumpawaroo_lashes_out(duel, pool, choices, damage):
    a, b = duel(side(pool=pool), side(card("15065", shields=3)))
    a.resolve(pool)
    b.choose(*choices)
    assert a.damage == [damage]


@pytest.mark.parametrize(("damage", "dealt"), [(6, 3), (5, 2)])
def test_lumpawaroo(duel, damage, dealt):
    a, b = duel(side(card("15065", pool="2MD1", damage=damage), resources=1))
    a.resolve("2MD1", "Dummy")
    assert b.damage == [dealt]


def test_obi_wan_kenobi_ignores_blue_restrictions(duel):
    a, _ = duel(holding(["15047", "15062"], "15066", dummy()))
    assert not a.can("play", "15062")
    a.play("15047", pick("Obi-Wan Kenobi", among=["Obi-Wan Kenobi"]))
    assert a["Force Heal"].in_play


@pytest.mark.parametrize(("second", "resources"), [(event, 1), (upgrade, 0)])
def test_obi_wan_kenobi(duel, second, resources):
    a, b = duel(side("15066"), side(hand=[support(), second()]))
    a.activate("Obi-Wan Kenobi", ["Detect", "Gain"])
    assert (a.resources, len(b.detected)) == (resources, 2)


def test_hondo_ohnaka_calls_his_crew(duel):
    a, _ = duel(side("15088"))
    a.activate("Hondo Ohnaka", YES, rolls="1F 2MD 2RD")
    assert a.pool == "1F 2MD 2RD"
    a.end_round()
    assert len(a["Hondo Ohnaka"].dice) == 1


@pytest.mark.parametrize(("theirs", "damage"), [(1, 3), (0, 2)])
def test_hondo_ohnaka(duel, theirs, damage):
    a, b = duel(side(card("15088", pool="2Dr Sp")), side(resources=theirs))
    a.resolve("2Dr")
    b.passes()
    a.resolve("Sp")
    assert b.damage == [damage]


def test_garindan_draws_when_a_detected_card_goes_to_a_deck(duel):
    a, _ = duel(holding("14088", "15026"), side(detected=event()))
    a.play("14088", YES)
    assert a.hand == ["Filler"]
