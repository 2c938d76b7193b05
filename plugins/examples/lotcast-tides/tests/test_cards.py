import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side


def tide(count):
    return {"tide": count}


@pytest.mark.parametrize(("before", "after"), [(0, 1), (2, 3), (3, 3)])
def test_swell_gathers_a_token_each_round_up_to_three(duel, before, after):
    a, _ = duel(
        side(
            card("Ysolde Brack", tokens=tide(before)), card("Sluice Gate", tokens=tide(before)), dummy("Dry")
        )
    )
    a.end_round()
    assert [a[title].count("tide") for title in ("Ysolde Brack", "Sluice Gate", "Dry")] == [after, after, 0]


@pytest.mark.parametrize(("answer", "damage", "tokens"), [(YES, 1, 1), (NO, 3, 2)])
def test_ysolde_may_trade_a_token_to_block_two(duel, answer, damage, tokens):
    a, b = duel(side(pool="3RD"), side(card("Ysolde Brack", tokens=tide(2))))
    a.resolve("3RD", "Ysolde Brack")
    b.choose(answer)
    assert (b.damage, b["Ysolde Brack"].count("tide")) == ([damage], tokens)


def test_ysolde_cannot_block_without_a_token(duel):
    a, b = duel(side(pool="3RD"), side("Ysolde Brack"))
    a.resolve("3RD", "Ysolde Brack")
    assert b.damage == [3]


def test_ysolde_does_not_block_for_others(duel):
    a, b = duel(side(pool="3RD"), side(card("Ysolde Brack", tokens=tide(1)), dummy("Mate")))
    a.resolve("3RD", "Mate")
    assert (b.damage, b["Ysolde Brack"].count("tide")) == ([0, 3], 1)


def test_harpoon_gives_swell_only_to_its_bearer(duel):
    a, _ = duel(side(dummy("Hero", "Coral Harpoon"), dummy("Dry")))
    a.end_round()
    assert [a[title].count("tide") for title in ("Hero", "Coral Harpoon", "Dry")] == [1, 0, 0]


def test_swell_does_not_stack(duel):
    a, _ = duel(side(card("Ysolde Brack", "Coral Harpoon")))
    a.end_round()
    assert a["Ysolde Brack"].count("tide") == 1


@pytest.mark.parametrize(("tokens", "damage"), [(0, 1), (3, 4)])
def test_harpoon_grows_with_the_tide(duel, tokens, damage):
    a, b = duel(
        side(dummy("Hero", card("Coral Harpoon", pool="XRD"), tokens=tide(tokens))), side(dummy("Foe"))
    )
    a.resolve("XRD", "Foe")
    assert b.damage == [damage]


def test_harpoon_special_feeds_only_your_cards_with_swell(duel):
    a, _ = duel(
        side(dummy("Hero", card("Coral Harpoon", pool="Sp")), dummy("Dry"), "Sluice Gate"),
        side("Ysolde Brack"),
    )
    a.resolve("Sp", pick("Sluice Gate", among=["Hero", "Sluice Gate"]))
    assert (a["Sluice Gate"].count("tide"), a["Hero"].count("tide")) == (1, 0)


def test_sluice_lets_the_opponent_give_up_a_damage_die(duel):
    a, b = duel(side(card("Sluice Gate", tokens=tide(1)), pool="1MD"), side(pool="2RD 3MD 1R"))
    a.use("Sluice Gate")
    b.choose(YES, pick("2RD", among="2RD 3MD"))
    assert (b.pool, a.resources) == ("3MD 1R", 0)
    assert (a["Sluice Gate"].exhausted, a["Sluice Gate"].count("tide")) == (True, 0)


def test_sluice_lets_the_opponent_keep_their_dice(duel):
    a, b = duel(side(card("Sluice Gate", tokens=tide(1))), side(pool="2RD"))
    a.use("Sluice Gate")
    b.choose(NO)
    assert (b.pool, a.resources, b.resources) == ("2RD", 2, 0)


def test_sluice_pays_when_there_is_no_die_to_give_up(duel):
    a, b = duel(side(card("Sluice Gate", tokens=tide(1))), side(pool="1R"))
    a.use("Sluice Gate")
    assert (b.pool, a.resources) == ("1R", 2)


@pytest.mark.parametrize(("tokens", "offered"), [(0, False), (1, True)])
def test_sluice_needs_a_token(duel, tokens, offered):
    a, _ = duel(side(card("Sluice Gate", tokens=tide(tokens))))
    assert a.can("use", "Sluice Gate") is offered


def test_wave_breaks_once_when_the_phase_ends(duel):
    a, b = duel(
        side(
            dummy("Hero", tokens=tide(3)),
            dummy("Dry"),
            card("Sluice Gate", tokens=tide(1)),
            hand="Gathering Wave",
            resources=1,
            deck=20,
        ),
        side(dummy("Foe"), dummy("Other", tokens=tide(1)), deck=20),
    )
    a.play("Gathering Wave", pick("Foe", among=["Foe", "Other"]))
    assert b.damage == [0, 0]
    a.end_round()
    assert b.damage == [2, 0]
    a.end_round()
    assert b.damage == [2, 0]


@pytest.mark.parametrize(("rounds", "shields"), [(0, [1, 1]), (1, [0, 1]), (2, [1, 1])])
def test_causeway_stops_shields_only_in_the_next_round(duel, rounds, shields):
    lamp = dummy("Other", card("Storm Lantern"))
    a, b = duel(
        side(dummy("Hero"), deck=20), side(dummy("Foe"), lamp, deck=20), battlefield="Drowned Causeway"
    )
    a.claim(YES, pick("Foe", among=["Foe", "Other"]))
    for _ in range(rounds):
        a.end_round()
    if rounds:
        a.claim(NO)
    b.activate("Other", rolls="- Sp")
    b.resolve("Sp")
    assert b.shields == shields


def test_undertow_drags_two_resources_as_the_conch_is_played(duel):
    a, b = duel(side(hand="Caller's Conch", resources=2), side(resources=3))
    a.play("Caller's Conch")
    assert b.resources == 1


def test_undertow_drags_again_as_the_conch_is_replaced(duel):
    a, b = duel(side(dummy("Hero", "Caller's Conch"), hand="Coral Harpoon"), side(resources=3))
    a.play("Coral Harpoon", "Caller's Conch")
    assert (a.discard, b.resources) == (["Caller's Conch"], 1)


def test_the_tide_symbol_places_its_value_in_tokens(duel):
    a, _ = duel(side(dummy("Hero", card("Caller's Conch", pool="2Td")), "Ysolde Brack"))
    a.resolve("2Td", pick("Ysolde Brack", among=["Hero", "Ysolde Brack"]))
    assert a["Ysolde Brack"].count("tide") == 2
