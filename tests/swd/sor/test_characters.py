import pytest

from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import ally, blue, event, foe, gun, power, red, rival, support, upgrade


def test_fn2199(duel):
    a, b = duel(side("FN-2199", hand=gun()), side(foe()))
    a.play("Gun", "FN-2199", "2RD", "Foe", rolls="2RD")
    assert (b.damage, a.pool) == ([2], "")


@pytest.mark.parametrize(("played", "host"), [(gun(), "Ally"), (upgrade(), "FN-2199")])
def test_fn2199_needs_a_weapon_on_himself(duel, played, host):
    a, b = duel(side("FN-2199", ally(), hand=played))
    a.play(played.name.name, host)
    assert (a.pool, b.to_act) == ("", True)


@pytest.mark.parametrize(("control", "pool"), [(0, "- -"), (1, "-")])
def test_director_krennic(duel, control, pool):
    a, _ = duel(side("Director Krennic"), control=control)
    a.activate("Director Krennic")
    assert a.pool == pool


def test_director_krennic_sets_the_die_aside(duel):
    a, b = duel(side("Director Krennic"), side(foe()))
    a.activate("Director Krennic", rolls="1R 2RD")
    b.passes()
    a.resolve("Death Trooper:2RD", "Foe")
    assert (b.damage, a.pool, len(a["Director Krennic"].dice)) == ([2], "1R", 1)


@pytest.mark.parametrize(("pilot", "targets"), [("+1RD", "+1RD 1RD"), ("+1RD +2RD", "1RD")])
def test_tie_pilot(duel, pilot, targets):
    a, b = duel(side(pool="1RD", hand="Evade", resources=1), side(card("TIE Pilot", pool=pilot), pool="3RD"))
    a.play("Evade", pick("1RD", among=targets))
    assert (a.pool, b.pool) == ("", f"{pilot} 3RD")


def test_tie_pilot_needs_its_die_in_the_pool(duel):
    a, b = duel(side(hand="Evade", resources=1), side("TIE Pilot", pool="3RD"))
    a.play("Evade")
    assert b.pool == ""


def test_asajj_ventress(duel):
    a, b = duel(side(hand=["Filler", "Evade", "Parry"]), side("Asajj Ventress"))
    a.reroll([], "Filler")
    b.choose(YES)
    a.choose(pick("Evade", among=["Evade", "Parry"]))
    assert a.hand == ["Parry"]


def test_asajj_ventress_ignores_other_discards(duel):
    a, b = duel(side("Resolve", hand=2), side("Asajj Ventress"))
    a.use("Resolve", "Filler")
    assert (a.hand, b.to_act) == (["Filler"], True)


def test_darth_vader(duel):
    a, b = duel(side(card("02010", pool="Sp")), side(foe()))
    a.resolve("Sp", pick("Foe", among=["Foe", "Darth Vader"]))
    assert (a.damage, b.damage) == ([1], [3])


def test_palpatine(duel):
    a, b = duel(side(card("02011", pool="1R")), side(foe(), rival()))
    a.resolve("1R")
    b.choose({"Foe": 1, "Rival": 1})
    assert (a.resources, b.damage) == (1, [1, 1])


def test_palpatine_not_when_an_opponent_resolves_his_die(duel):
    a, b = duel(side(pool="- -", hand="Anger"), side(card("02011", pool="3RD")))
    a.play("Anger", "3RD", "Palpatine")
    assert (a.damage, b.damage) == ([0], [3])


@pytest.mark.parametrize("name", ["Royal Guard", "Chirrut Îmwe"])
def test_royal_guard_and_chirrut_take_no_blue_abilities(duel, name):
    a, b = duel(side(name, ally(), hand=[power(color="blue"), gun(color="blue")]))
    a.play("Power", pick("Ally", among=["Ally"]))
    b.passes()
    a.play("Gun", name)
    assert a["Gun"].host is a[name]


@pytest.mark.parametrize("code", ["02012", "02037"])
def test_royal_guard_and_obi_wan_kenobi_are_guardians(duel, code):
    a, b = duel(side(code), side(pool="2RD"))
    a.activate(code, "2RD")
    assert (a.damage, b.pool) == ([2], "")


def test_aurra_sing(duel):
    a, b = duel(side(card("Aurra Sing", pool="2RD"), hand=1), side(foe()))
    a.resolve("2RD", YES, "Foe")
    assert (b.damage, a.hand) == ([3], [])


def test_aurra_sing_with_no_hand(duel):
    a, b = duel(side(card("Aurra Sing", pool="2RD")), side(foe()))
    a.resolve("2RD", "Foe")
    assert b.damage == [2]


@pytest.mark.parametrize(("pool", "left"), [("-", 1), ("", 2)])
def test_guavian_enforcer(duel, pool, left):
    a, b = duel(side(card("Guavian Enforcer", pool=pool)), side(foe(shields=2)))
    a.use("Guavian Enforcer", *["Foe"] * len(pool))
    assert (a.pool, b.shields) == ("", [left])


def test_ig88(duel):
    pile = [
        gun(color="yellow", cost=3),
        upgrade(color="yellow", subtypes="equipment"),
        power(color="yellow"),
        "Vibroknife",
    ]
    a, _ = duel(side(card("IG-88", pool="Sp"), ally(), discard=pile, resources=2))
    a.resolve("Sp", pick("Gun", among=["Gun", "Upgrade"]))
    assert (a["Gun"].host, a.resources) == (a["IG-88"], 1)


def test_unkar_plutt(duel):
    a, b = duel(side("Unkar Plutt", pool="2RD 1R 1F"), side(hand=event(cost=4)))
    a.use("Unkar Plutt", ["2RD", "1R"])
    assert (a.resources, a.pool, b.discard) == (4, "1F", ["Event"])


def test_unkar_plutt_needs_a_value_of_3(duel):
    a, b = duel(side("Unkar Plutt", pool="2RD"), side(hand=1))
    a.use("Unkar Plutt")
    assert (a.pool, b.hand) == ("2RD", ["Filler"])


def test_baze_malbus(duel):
    a, b, c = duel(side(card("Baze Malbus", pool="Sp")), side(), side(foe(), rival()))
    a.resolve("Sp", "C")
    assert (a.damage, b.damage, c.damage) == ([0], [0], [1, 1])


def test_mon_mothma(duel):
    a, b = duel(
        side("Mon Mothma", red(pool="1R"), blue(pool="1F"), hand=event(color="red")), side(red(pool="3RD"))
    )
    a.play("Event", pick("3RD", among="1R 3RD"))
    assert b.pool == "-"


def test_rebel_commando(duel):
    a, b = duel(side(card("Rebel Commando", pool="Sp1"), pool="1R", resources=1), side(pool="2RD 1F"))
    a.resolve("Sp1", pick("2RD", among="2RD 1F"))
    assert (a.resources, b.pool) == (0, "1F")


@pytest.mark.parametrize(("pool", "left"), [("1R -", 1), ("", 2)])
def test_snap_wexley(duel, pool, left):
    a, _ = duel(side(resources=2), side(card("02029", pool=pool)))
    a.claim()
    assert a.resources == left


def test_snap_wexley_stops_a_penniless_claim(duel):
    a, _ = duel(side(), side(card("02029", pool="-")))
    assert not a.can("claim")


@pytest.mark.parametrize(("other", "gained"), [("2R", 2), ("1F", 1)])
def test_jedi_acolyte(duel, other, gained):
    a, _ = duel(side(card("Jedi Acolyte", pool="1R"), pool=other), side(pool="2R"))
    a.resolve("1R")
    assert a.resources == gained


@pytest.mark.parametrize(("answer", "rolls", "pool"), [(YES, "2R 1R", "2R 1F 1R"), (NO, "", "- 1F -")])
def test_chirrut_imwe(duel, answer, rolls, pool):
    a, b = duel(side("Chirrut Îmwe", pool="- 1F"), side(pool="-"))
    a.activate("Chirrut Îmwe", answer, rolls=f"- {rolls}")
    assert (a.pool, b.pool) == (pool, "-")


@pytest.mark.parametrize(("die", "gained"), [("Ally", 3), ("Dummy", 4)])
def test_luminara_unduli(duel, die, gained):
    a, _ = duel(
        side(card("Luminara Unduli", pool="Sp"), ally(gun(pool="2R"), pool="1R", unique=True), pool="1R")
    )
    a.resolve("Sp", pick(die, among=["Ally", "Dummy"]))
    assert a.resources == gained


def test_obi_wan_kenobi(duel):
    hand, pile = [event(color="blue"), "Evade"], support(color="blue", cost=5)
    a, b = duel(side(pool="1RD"), side(card("02037", damage=10), foe(), hand=hand, discard=pile))
    a.resolve("1RD", "Obi-Wan Kenobi")
    b.choose(pick("Support", among=["Support", "Event"]))
    assert b.in_play == ["Foe", "Support"]


def test_chewbacca(duel):
    a, b = duel(side(card("02043", pool="Sp")), side(foe(pool="1R", sides="1R 2MD 3RD 4ID -")))
    a.resolve("Sp", "1R", pick("3RD", among="2MD 3RD"), "Foe")
    assert (b.pool, b.damage) == ("3RD", [3])


def test_chewbacca_without_a_damage_side(duel):
    a, b = duel(side(card("02043", pool="Sp")), side(foe(pool="1R", sides="1R -")))
    a.resolve("Sp")
    assert (b.damage, b.to_act) == ([0], True)


def test_jyn_erso(duel):
    a, b = duel(side("Jyn Erso", hand=["Evade", *[event(color="yellow", cost=2)] * 2], resources=5))
    for name, left in [("Evade", 4), ("Event", 3), ("Event", 1)]:
        a.play(name)
        b.passes()
        assert a.resources == left


def test_maz_kanata(duel):
    a, b = duel(side("Maz Kanata", pool="2R 2RD"), side(foe()))
    a.activate("Maz Kanata", "2R", "2RD", "Foe", rolls="1R")
    assert (a.resources, b.damage, a.pool, b.to_act) == (2, [2], "1R", True)


def test_outer_rim_smuggler(duel):
    a, b = duel(side(card("Outer Rim Smuggler", card("Journals of Ben Kenobi", pool="-")), hand=2))
    for gained in (0, 1):
        a.play("Filler")
        b.passes()
        assert a.resources == gained
    a.use("Journals of Ben Kenobi")
    b.passes()
    a.play("Filler")
    assert a.resources == 1


def test_outer_rim_smuggler_counts_plays_before_it_arrived(duel):
    journals = card("Journals of Ben Kenobi", pool="-")
    a, b = duel(side(ally(journals), hand=1, deck=["Dark Ritual"], fallen="Outer Rim Smuggler", resources=5))
    a.play("Filler")
    b.passes()
    a.use("Journals of Ben Kenobi")
    b.passes()
    a.play("Dark Ritual")
    assert (a["Outer Rim Smuggler"].in_play, a.resources) == (True, 0)


def test_outer_rim_smuggler_when_the_last_card_plays_another(duel):
    a, _ = duel(side("Outer Rim Smuggler", hand="Our Only Hope", resources=2))
    a.play("Our Only Hope", "Filler")
    assert a.resources == 1
