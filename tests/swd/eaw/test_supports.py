import pytest

from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import ally, blue, event, foe, gun, red, rival, support, upgrade, vehicle, yellow


def test_at_dp(duel):
    a, b = duel(side(card("AT-DP", pool="Sp")), side(foe(gun()), support(cost=2), vehicle(cost=3)))
    a.resolve("Sp", pick("Support", among=["Support"]))
    assert b.discard == ["Support"]


def test_probe_droid(duel):
    a, b = duel(side(card("Probe Droid", pool="Sp")), side(hand=[event(), gun()]))
    a.resolve("Sp")
    assert (b.discard, a.seen) == (["Event"], ["Event", "Gun"])


def test_probe_droid_has_ambush(duel):
    a, _ = duel(side(hand="Probe Droid", resources=1))
    a.play("Probe Droid")
    assert a.to_act


@pytest.mark.parametrize(("resources", "choices", "damage"), [(3, ["Foe"], 8), (1, [], 4)])
def test_darth_vaders_tie_advanced(duel, resources, choices, damage):
    a, b = duel(side(card("03012", pool="Sp"), resources=resources), side(foe(damage=4)))
    a.resolve("Sp", *choices)
    assert (b.damage, a.resources) == ([damage], 1)


def test_hounds_tooth(duel):
    a, _ = duel(side("Hound's Tooth", yellow(pool="-"), pool="1F"))
    a.activate("Hound's Tooth", YES, rolls="1Dr")
    assert (a.resources, a.pool) == (1, "1F 1Dr")


def test_ghost(duel):
    a, _ = duel(side(card("03028", pool="Sp")))
    a.resolve("Sp", pick("2R", among="2RD 2Dr 2Sh 2R"))
    assert (a.resources, a.pool) == (2, "")


@pytest.mark.parametrize(("resources", "choices", "left", "damage"), [(5, [3], 2, 1), (0, [], 0, 4)])
def test_y_wing(duel, resources, choices, left, damage):
    a, b = duel(side(card("Y-Wing", pool="Sp")), side(resources=resources))
    a.resolve("Sp")
    b.choose(*choices)
    assert (b.resources, b.damage) == (left, [damage])


def test_training_remote(duel):
    a, _ = duel(
        side(card("Training Remote", pool="+1*"), blue(gun(color="blue", pool="3R"), pool="1R"), pool="2R")
    )
    a.resolve("3R")
    a.resolve("2R")
    assert a.pool == "+1* 1R"
    a.resolve("1R +1*")
    assert a.resources == 7


def test_chopper(duel):
    a, b = duel(side(card("Chopper", pool="Sp")), side(pool="2RD 3RD -"))
    a.resolve("Sp", pick("2RD", among="Sp 2RD -"))
    assert b.pool == "3RD -"


@pytest.mark.parametrize(("mode", "exhausted", "drawn"), [("Exhaust", True, 0), ("Draw", False, 2)])
def test_t47_airspeeder(duel, mode, exhausted, drawn):
    a, b = duel(side(card("T-47 Airspeeder", pool="Sp")), side(support()))
    a.resolve("Sp", mode)
    assert (b["Support"].exhausted, len(a.hand)) == (exhausted, drawn)


def test_lr1k_sonic_cannon(duel):
    a, b = duel(side(card("03046", pool="6RD3"), ally()), side(foe()))
    a.resolve("6RD3", "Foe")
    assert (b.damage, a["Ally"].exhausted) == ([6], True)


def test_lr1k_sonic_cannon_needs_a_ready_character(duel):
    a, _ = duel(side(card("03046", pool="6RD3"), ally(exhausted=True), resources=2))
    assert not a.can("resolve")


def test_weapons_cache(duel):
    a, _ = duel(side(card("Weapons Cache", pool="Sp"), hand=[gun(cost=3), upgrade()], resources=2))
    a.resolve("Sp")
    assert (a.hand, a.resources) == (["Upgrade"], 1)


def test_imperial_hq(duel):
    a, b = duel(side("Imperial HQ", pool="5RD2 3RD1", resources=1), side(foe()))
    a.resolve("5RD2", "Foe")
    assert (b.damage, a.resources, a["Imperial HQ"].exhausted) == ([5], 0, True)


def test_imperial_hq_and_tech_team_keep_to_their_own_costs(duel):
    a, b = duel(side("Imperial HQ", hand=support(cost=1)), side("Tech Team", vehicle(pool="3RD1")))
    assert not a.can("play")
    a.passes()
    assert not b.can("resolve")


@pytest.mark.parametrize(("pool", "gained"), [("-", 1), ("1R", 0)])
def test_insidious(duel, pool, gained):
    a, _ = duel(side("Insidious", pool="-"), side(foe(gun(pool="-"), pool=pool)))
    a.use("Insidious")
    assert (a.resources, a["Insidious"].exhausted) == (gained, True)


@pytest.mark.parametrize(("choices", "left", "pool"), [(["Lose"], 0, "2RD -"), (["Remove", "-"], 1, "2RD")])
def test_hutt_ties(duel, choices, left, pool):
    a, b = duel(side("Hutt Ties"), side(pool="2RD -", resources=1))
    a.use("Hutt Ties")
    b.choose(*choices)
    assert (b.resources, b.pool) == (left, pool)


@pytest.mark.parametrize(("answer", "pile", "pool"), [(YES, ["Detention Center"], "1R"), (NO, [], "- 1R")])
def test_detention_center(duel, answer, pile, pool):
    a, b = duel(side("Detention Center"), side(foe(gun(pool="1R"), pool="2RD -")))
    a.use("Detention Center", pick("2RD", among="2RD -"))
    b.choose(answer)
    assert (a.discard, b.pool) == (pile, pool)


@pytest.mark.parametrize(("held", "left"), [(support(cost=3), 1), (vehicle(cost=3), 2)])
def test_rally_aid(duel, held, left):
    a, b = duel(side("Rally Aid", hand=held, resources=3))
    a.use("Rally Aid", held.name.name)
    assert (a.resources, b.seen) == (left, [held.name.name])


@pytest.mark.parametrize("attack", [("play", "Rend"), ("resolve", "Sp", "Support")])
def test_shield_generator(duel, attack):
    a, b = duel(side(card("AT-DP", pool="Sp"), hand="Rend"), side("Shield Generator", support()))
    getattr(a, attack[0])(*attack[1:])
    b.choose(YES)
    assert b.discard == ["Shield Generator"]


def test_shield_generator_ignores_your_own_effects(duel):
    a, _ = duel(side("Shield Generator", support(), hand="Rend"))
    a.play("Rend")
    assert a.discard == ["Rend", "Support"]


@pytest.mark.parametrize(("color", "kept"), [("blue", ["Gun"]), ("red", [])])
def test_funeral_pyre(duel, color, kept):
    a, b = duel(side(pool="1RD"), side("Funeral Pyre", foe(gun(), color=color, health=1), rival()))
    a.resolve("1RD", "Foe")
    b.choose(*kept)
    assert [each.name for each in b["Rival"].upgrades] == kept


def test_yodas_quarters(duel):
    a, _ = duel(side("Yoda's Quarters", ally(gun(pool="1R"), pool="-", damage=3), red(damage=1)))
    a.use("Yoda's Quarters")
    assert (a.damage, a.pool, a["Yoda's Quarters"].exhausted) == ([1, 1], "1R", True)


def test_running_interference(duel):
    a, b = duel(side("Running Interference", hand=1), side(hand=1))
    a.activate("Dummy", YES)
    assert (a.aside, b.can("activate"), b.can("play")) == (["Running Interference"], False, True)
    b.passes()
    a.play("Filler")
    assert b.can("activate")


def test_drop_zone_gathers_damage(duel):
    a, _ = duel(side("Drop Zone"), side("Drop Zone"))
    a.claim(YES)
    assert a["Drop Zone"].damage == 1


def test_drop_zone(duel):
    a, b = duel(side(card("Drop Zone", damage=3)), side(foe(shields=1)))
    a.use("Drop Zone", "Foe", 2)
    assert (b.damage, b.shields, a["Drop Zone"].damage) == ([2], [1], 1)


def test_tech_team(duel):
    a, _ = duel(side("Tech Team", hand=[support(cost=1), gun(cost=1)]))
    assert not a.can("play", "Gun")
    a.play("Support")
    assert ("Support" in a.in_play, a["Tech Team"].exhausted) == (True, True)


def test_stolen_cache(duel):
    a, _ = duel(side(hand="Stolen Cache"))
    a.play("Stolen Cache")
    assert a["Stolen Cache"].exhausted
    a.end_round()
    a.use("Stolen Cache")
    assert (a.resources, a.discard) == (3, ["Stolen Cache"])


def test_shield_generator_names_the_support(duel):
    a, b = duel(side(hand="Rend"), side("Shield Generator", support()))
    a.play("Rend")
    assert "to save Support?" in b.describe_prompt()
    b.choose(NO)
    assert b.discard == ["Support"]


def test_running_interference_tells_everyone_whom_it_binds(duel):
    a, b, c = duel(side("Running Interference"), side(), side())
    a.activate("Dummy", YES, "C")
    assert a.saw("A chooses: C")
    assert b.can("activate")
    b.passes()
    assert not c.can("activate")
