"""Faltering Allegiances: characters."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, curse, event, support, typed, upgrade, vehicle
from tests.swd.games import started


@pytest.mark.parametrize(
    ("shields", "hand", "answers", "left", "damage"),
    [
        (1, 2, [YES, "Filler"], 1, 0),
        (0, 2, [YES], 0, 0),
        (0, 2, [NO], 2, 3),
        (0, 1, [], 1, 3),
        (1, 0, [], 0, 2),
    ],
)
def test_ninth_sister(duel, shields, hand, answers, left, damage):
    a, _, c = duel(
        side(card("Ninth Sister 14001", pool="Sp")),
        side(hand=2),
        side(dummy("Foe", shields=shields), hand=hand),
    )
    a.resolve("Sp", pick("Foe", among=["Dummy", "Foe"]))
    c.choose(*answers)
    assert (len(c.hand), c.damage) == (left, [damage])


def test_purge_trooper_cannot_learn_blue_abilities(duel):
    a, _ = duel(
        side("14002", hand=[upgrade("Power", color="blue", subtypes="ability"), upgrade(color="blue")])
    )
    assert (a.can("play", "Power"), a.can("play", "Upgrade")) == (False, True)


@pytest.mark.parametrize(
    ("gear", "choices", "shields"), [([upgrade()], [pick("Foe", among=["Foe"])], 1), ([], [], 2)]
)
def test_purge_trooper(duel, gear, choices, shields):
    a, b = duel(side(card("14002", *gear, pool="1R")), side(dummy("Foe", shields=2)))
    a.resolve("1R", *choices)
    assert (a.resources, b.shields) == (1, [shields])


def test_second_sister_turns_a_die(duel):
    a, b = duel(
        side(card("14003", upgrade(), elite=True), pool="2RD"),
        side(dummy(pool="3RD"), dummy("Plain", pool="1R", sides="1R 1Dc")),
    )
    a.activate("Second Sister", pick("3RD", among="3RD"), pick("1F", among="1F 1Sh"), rolls="1F 1Sh 1Dc")
    assert b.pool == "1F 1R"


@pytest.mark.parametrize(("theirs", "gained"), [("1R", 4), ("1F", 3)])
def test_second_sister(duel, theirs, gained):
    a, _ = duel(side(card("14003", upgrade(pool="1F"), pool="Sp"), pool="-"), side(pool=theirs))
    a.resolve("Sp", pick("-", among="-"), "2R")
    assert (a.resources, a.pool) == (gained, "1F")


@pytest.mark.parametrize(
    ("theirs", "choices", "after"), [("1R", [YES, "Dummy"], (0, [2])), ("1Sh", [], (1, [0]))]
)
def test_taron_malicos_strikes(duel, theirs, choices, after):
    a, b = duel(side("14004", resources=1), side(pool=theirs))
    a.activate("Taron Malicos", *choices)
    assert (a.resources, b.damage) == after


@pytest.mark.parametrize(("allies", "most"), [(1, 1), (3, 2)])
def test_taron_malicos(duel, allies, most):
    game = a, b = duel(side("14004", *[blue()] * allies, pool="1F"), side(blue(), pool="1R 2R 3MD"))
    a.use("Taron Malicos")
    assert game.runner.prompts[0].max == most
    a.choose(pick("3MD", among="1R 2R 3MD"), "-")
    assert b.pool == "1R 2R -"


def test_fn2199_finds_a_weapon(duel):
    gun = upgrade("Gun", subtypes="weapon")
    a, b = duel.new_game(duel.deck("14015", dummy(sides="9R"), cards=[gun] * 10), duel.deck(dummy(sides="-")))
    a.choose(NO)
    b.choose(NO)
    a.choose("A/Empty Field", YES, pick("Gun", among=["Gun"] * 4))
    assert (len(a.hand), len(a.deck), b.seen) == (6, 4, ["Gun"])


@pytest.mark.parametrize(("roll", "resources", "told"), [("2R", 2, "resolves Gun"), ("-", 0, "is removed")])
def test_fn2199(duel, roll, resources, told):
    gun = upgrade("Gun", subtypes="weapon")
    a, _ = duel(side(card("14015", gun, upgrade()), dummy("Ally", upgrade("Far", subtypes="weapon"))))
    a.use("FN-2199", pick("Gun", among=["Gun"]), rolls=roll)
    assert (a.resources, a.pool) == (resources, "")
    assert a.saw(told)


def test_haxion_brood_droid(duel):
    a, b = duel(side(card("14024", pool="3MD1"), "14024"), side("14024", dummy()))
    first, second = a.cards("Haxion Brood Droid")
    a.use(first, pick(second, among=[second, b["Haxion Brood Droid"]]), "Dummy")
    assert (a.damage, b.damage) == ([0, 1], [0, 3])


def test_haxion_brood_droid_needs_another(duel):
    a, _ = duel(side(card("14024", pool="3MD1")))
    a.use("Haxion Brood Droid")
    assert (a.pool, a.damage) == ("3MD1", [0])


def test_cal_kestis_takes_only_blue_upgrades(duel):
    a, _ = duel(side("14031", hand=[upgrade("Gray"), upgrade("Azure", color="blue")]))
    assert (a.can("play", "Gray"), a.can("play", "Azure")) == (False, True)


@pytest.mark.parametrize(("kinds", "gained"), [("equipment weapon ability", 2), ("weapon weapon ability", 1)])
def test_cal_kestis(duel, kinds, gained):
    a, _ = duel(side(card("14031", *(upgrade(subtypes=each) for each in kinds.split()), pool="1R")))
    a.resolve("1R")
    assert a.resources == gained


@pytest.mark.parametrize(
    ("color", "choices", "piles"),
    [("blue", [YES], (["Top"], [], [])), ("blue", [NO], ([], ["Top"], [])), ("red", [], ([], [], ["Top"]))],
)
def test_sifo_dyas(duel, color, choices, piles):
    a, b = duel(side("14032", deck=event("Top", color=color)))
    a.activate("Sifo-Dyas", YES, *choices)
    assert ((a.hand, a.deck, a.discard), b.seen) == (piles, ["Top"])


@pytest.mark.parametrize(("attacker", "targets"), [(vehicle, []), (support, ["Babu Frik"])])
def test_babu_frik_is_safe_from_vehicles(duel, attacker, targets):
    a, b = duel(side(attacker(pool="2RD")), side("14049", dummy("Foe")))
    a.resolve("2RD", pick("Foe", among=["Dummy", "Foe", *targets]))
    assert b.damage == [0, 2]


def test_babu_frik_is_not_safe_from_indirect_damage(duel):
    a, b = duel(side(vehicle(pool="1ID")), side("14049"))
    a.resolve("1ID")
    assert b.damage == [1]


def test_babu_frik_turns_a_droid_die(duel):
    a, b = duel(side("14049", pool="1R", hand=1), side(typed("droid", pool="3MD")))
    a.use("Babu Frik", "Filler", "Turn", pick("3MD", among="3MD"), "-")
    assert (a.hand, b.pool) == ([], "-")


def test_babu_frik_plays_a_droid(duel):
    mine, theirs = (support(name, subtypes="droid", cost=2) for name in ("Mine", "Theirs"))
    a, _ = duel(side("14049", hand=mine, resources=1), side(discard=[theirs, support()]))
    a.use("Babu Frik", "Mine", "Play", pick("Theirs", among=["Mine", "Theirs"]))
    assert (a.in_play, a.resources) == (["Babu Frik", "Theirs"], 0)


def test_greez_dritus_guesses_right(duel):
    a, _ = duel(side("14050", pool="1F", deck=event(cost=2)), side(pool="1R"))
    a.activate("Greez Dritus", ["Guess", "Piloting"], 2, pick(["-", "1F"], among="- 1F"), "1R", "2R")
    assert sorted(a.pool.split()) == ["1R", "2R"]


@pytest.mark.parametrize("deck", [[event(cost=2)], []])
def test_greez_dritus_guesses_wrong(duel, deck):
    a, b = duel(side("14050", pool="1F", deck=deck), side(pool="1R"))
    a.activate("Greez Dritus", ["Guess", "Piloting"], 0)
    b.choose(pick("1F", among="- 1F"))
    assert a.pool == "-"


@pytest.mark.parametrize(("hand", "deck", "damage"), [(1, 3, 1), (2, 3, 0), (1, 0, 0)])
def test_rebel_partisan(duel, hand, deck, damage):
    a, b = duel(side("14051", hand=hand, deck=deck))
    a.reroll([], "Filler")
    assert (b.damage, len(a.deck)) == ([damage], deck - damage)


def test_rebel_partisan_triggers_once_for_a_whole_hand(duel):
    a, b = duel(side(pool="2Dc", hand=1), side("14051", hand=2))
    a.resolve("2Dc")
    assert (a.damage, len(b.deck)) == ([1], 9)


def test_merrin_raises_a_zombie(duel):
    a, _ = started(duel, "14063")
    assert a.in_play == ["High Roller", "Merrin", "Nightsister Zombie"]


def test_merrin(duel):
    cursed = dummy("Cursed", upgrade(), curse(sides="1R"))
    a, b = duel(side(card("14063", curse())), side(cursed, dummy("Spent", curse(), exhausted=True), dummy()))
    a.use("Merrin", pick("Cursed", among=["Cursed"]), rolls="1F 2MD")
    assert (a.pool, b.pool, b["Cursed"].exhausted) == ("", "1F 2MD", True)


@pytest.mark.parametrize("code", ["14021", "14022", "14040", "14041", "14042"])
def test_spies_detect(duel, code):
    a, b = duel(side(code), side(hand=3))
    a.activate(code)
    assert b.detected == ["Filler"]


@pytest.mark.parametrize("turn", [0, 1])
def test_bala_tik(duel, turn):
    seats = a, *_ = tuple(
        duel(side("14021", detected=3), side(detected=1), side(detected=2, hand=1), turn=turn)
    )
    seats[turn].claim()
    a.choose(YES, "C")
    assert a.shields == [2]


def test_bazine_netal_strikes(duel):
    a, b = duel(side(detected=event(), hand=support()), side("14022", detected=1))
    a.play("Event")
    b.choose("Dummy")
    b.play("Filler")
    a.play("Support")
    assert a.damage == [1]


@pytest.mark.parametrize(("mode", "number", "stock"), [("Place", 2, 5), ("Remove", 1, 2)])
def test_bazine_netal(duel, mode, number, stock):
    a, b = duel(side(card("14022", pool="+2R 1F")), side(support(tokens={"resource": 3})))
    a.use("Bazine Netal", mode, number, pick("Support", among=["Support", "Empty Field"]))
    assert (a.pool, a.resources, b["Support"].count("resource")) == ("1F", 0, stock)


def test_bing(duel):
    a, b = duel(side(card("14023", pool="1ID"), detected=1), side(detected=2, hand=1))
    a.resolve("1ID", YES)
    assert b.damage == [3]


@pytest.mark.parametrize(("order", "again"), [(["Detect", "Gain"], True), (["Gain", "Detect"], False)])
def test_bing_hurries(duel, order, again):
    a, _ = duel(side("14023"), side(detected=1, hand=1))
    a.activate("Bing", order)
    assert a.to_act is again


@pytest.mark.parametrize(
    ("subtype", "color", "choices"),
    [
        ("leader", "yellow", [pick("Support", among=["Support"])]),
        ("spy", "yellow", []),
        ("leader", "red", []),
    ],
)
def test_cassian_andor(duel, subtype, color, choices):
    a, _ = duel(
        side("14040", typed(subtype, exhausted=True), support(exhausted=True), hand=event(color=color))
    )
    a.use("Cassian Andor", *choices)
    assert (a["Support"].exhausted, bool(a.discard)) == (not choices, color == "yellow")


@pytest.mark.parametrize(("gone", "answers"), [("Event", [YES]), ("Filler", [])])
def test_galen_erso_profits(duel, gone, answers):
    a, b = duel(side(detected=event(), hand=1), side("14041"))
    a.reroll([], gone)
    b.choose(*answers)
    assert b.resources == len(answers)


def test_galen_erso_ignores_a_random_discard(duel):
    a, b = duel(side("14041", pool="1Dc"), side(detected=1))
    a.resolve("1Dc")
    assert (a.resources, b.discard) == (0, ["Filler"])


def test_galen_erso(duel):
    a, b = duel(side("14041", dummy("Ally", upgrade())), side(support()))
    a.use("Galen Erso", pick("Support", among=["Ally", "Support", "Dummy"]))
    assert (a.aside, b["Support"].exhausted) == (["Galen Erso"], True)


def test_jyn_erso_bars_detected_cards(duel):
    a, b = duel(side("14042", detected=event()), side(detected=event(), hand=1))
    a.play("Event")
    assert (b.can("play", "Event"), b.can("play", "Filler")) == (False, True)


def test_jyn_erso(duel):
    a, b = duel(
        side("14042", hand=1, detected=support()), side(detected=[event("One"), event("Two")], hand=1)
    )
    a.use("Jyn Erso", "Filler", pick("Two", among=["One", "Two"]))
    assert (a.hand, b.hand) == (["Support"], ["Filler", "One"])


@pytest.mark.parametrize(("elite", "damage"), [(True, 3), (False, 0)])
def test_saw_gerrera(duel, elite, damage):
    a, b = duel(side(card("14052", elite=elite), support(pool="1F")))
    a.activate("Saw Gerrera")
    b.passes()
    a.resolve("1F", "-", "3ID")
    assert a.damage == [damage]
