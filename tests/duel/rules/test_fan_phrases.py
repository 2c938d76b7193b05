"""Phrases that recur in the fan sets."""

import pytest

from lotcast_arh.common import team_shares_color
from lotcast_duel.api import (
    SHIELD,
    any_card,
    at_random,
    attached,
    cannot,
    characters,
    dice,
    discarded,
    exactly,
    gains_resources,
    hand,
    has_color,
    loses_resources,
    one,
    players,
    resolved,
    revealed,
    rolled,
    rolled_in,
    supports,
    their_deck,
    their_hand,
    this,
    this_die,
    top,
    upgrades,
    values_increased,
    you,
)
from lotcast_duel.testing import dummy, pick, side
from tests.duel.rules.made_up import FOE, marks, scripted, support, upgrade


def test_resolving_as_another_symbol_keeps_the_value_and_the_cost(duel, cards):
    """FTEXT-1."""
    trick = cards.trick(lambda do: do.resolve(one(dice.yours), symbol=SHIELD))
    a, _ = duel(side(dummy("Hero", pool="3MD1 +2MD"), hand=[trick], resources=1), FOE)
    a.play("Trick", pick("3MD1", among="3MD1"), "Hero")
    assert (a.shields, a.resources) == ([3], 0)


def test_an_increase_before_resolving_does_not_change_what_a_die_shows(duel, cards):
    """FTEXT-2."""

    @cards.before("Hero", resolved(this_die))
    async def boost(do, resolution):
        resolution.amount += 1
        resolution.keep = True

    a, _ = duel(side(scripted("Hero", pool="1R"), cards.aura(values_increased(dice, 1))))
    a.resolve("2R")
    assert (a.resources, a.pool) == (3, "2R")


@pytest.mark.parametrize(
    ("shown", "resources", "left"), [("2R1", 1, 2), ("2R1", 0, 0), ("-", 1, 1), ("+2R", 1, 1)]
)
def test_an_opponent_who_is_forced_to_resolve_a_die_pays_and_benefits(duel, cards, shown, resources, left):
    """FTEXT-3."""

    async def force(do):
        if not await do.resolve(one(dice), by=await do.opponent()):
            await do.remove(dice)

    a, b = duel(side(pool=shown, hand=[cards.trick(force)], resources=5), side(resources=resources))
    a.play("Trick")
    assert (a.resources, b.resources, a.pool) == (5, left, "")


def test_last_turn_is_the_one_just_before_whoever_took_it(duel, cards):
    """FTEXT-4."""

    async def headstrong(do):
        await do.remove([each.subject for each in do.history(rolled_in(dice), "previous_turn")])

    cards.remembers("Trick", rolled(dice))
    cards.keywords("Quick", "Ambush")
    quick = cards.trick(lambda do: do.reroll(dice.yours), "Quick")
    a, b, c = duel(
        side(hand=[cards.trick(headstrong)]), side(), side(dummy("Late"), pool="1R", hand=[quick]), turn=1
    )
    b.activate("Dummy", rolls="1MD")
    c.play("Quick", rolls="2R")
    c.activate("Late", rolls="3RD")
    a.play("Trick")
    assert (b.pool, c.pool) == ("1MD", "2R")


def test_the_first_time_counts_from_before_the_card_arrived(duel, cards):
    """FTEXT-5. The history keeps no such event unless a card asks."""
    watcher = cards.watcher(gains_resources(you).because("").first_each_round)
    a, b = duel(side(dummy("Hero", pool="1R 2R"), hand=[watcher]))
    for act in (lambda: a.resolve("1R"), lambda: a.play("Watcher"), lambda: a.resolve("2R")):
        act()
        b.passes()
    assert marks(a) == 0
    a.end_round()
    a.activate("Hero", rolls="1R 1R")
    b.passes()
    a.resolve("1R")
    a.resolve("1R")
    assert marks(a) == 1


def test_indirect_damage_to_yourself_is_paid_even_when_blocked(duel, cards):
    """FTEXT-6."""

    async def bargain(do):
        if await do.deal_indirect(1, you):
            await do.gain(1)

    a, _ = duel(side(dummy(shields=1), hand=[cards.trick(bargain)]))
    a.play("Trick")
    assert (a.shields, a.damage, a.resources) == ([0], [0], 1)


def test_a_player_s_effects_are_their_cards_and_dice_but_not_the_rules(duel, cards):
    """FTEXT-7."""
    any_effect = cards.watcher(discarded(any_card).by_effect_of(you).cause("card", "die"), "Any")
    card_effect = cards.watcher(discarded(any_card).cause("card"), "Card")
    trick = cards.trick(lambda do: do.discard(at_random(1, their_hand)))
    a, b = duel(side(any_effect, card_effect, pool="1Dc", hand=[trick, "Filler"]), side(hand=2))
    for act in (
        lambda: a.resolve("1Dc"),
        lambda: a.reroll([], "Filler"),
        lambda: a.play("Trick", ["Any", "Card"]),
    ):
        act()
        b.passes()
    assert (marks(a, "Any"), marks(a, "Card")) == (2, 1)


@pytest.mark.parametrize(("colors", "shared"), [(["red"], 1), (["red", "blue"], 1), (["red", "yellow"], 0)])
def test_a_team_shares_a_color_that_all_now_have(duel, cards, colors, shared):
    """FTEXT-8."""
    aura = cards.aura(has_color(characters.named("Red"), "blue"))
    trick = cards.trick(lambda do: do.gain(int(team_shares_color(do))))
    team = (dummy(color.capitalize(), color=color) for color in colors)
    a, _ = duel(side(*team, aura, hand=[trick], fallen=[dummy("Gone")]))
    a.play("Trick")
    assert a.resources == shared


def test_the_same_symbol_and_value_needs_both_to_match(duel, cards):
    """FTEXT-9."""
    trick = cards.trick(lambda do: do.remove(exactly(2, dice).same(lambda die: (die.symbol, die.value))))
    a, _ = duel(side(pool="2MD 2RD 2ID 3MD 2MD", hand=[trick]))
    a.play("Trick", pick(["2MD", "2MD"], among="2MD 2MD"))
    assert a.pool == "2RD 2ID 3MD"


def test_two_modes_differ_and_an_event_that_leaves_is_not_discarded(duel, cards):
    """FTEXT-10."""

    async def modal(do):
        await do.either(
            {"Gain": lambda: do.gain(1), "Draw": lambda: do.draw(1), "Hide": lambda: do.set_aside(this)}, 2
        )

    a, _ = duel(side(hand=[cards.trick(modal)]))
    a.play("Trick", "Hide", pick("Gain", among=["Gain", "Draw"]))
    assert (a.resources, a.aside, a.discard) == (1, ["Trick"], [])


def test_a_word_in_a_title_matches_in_any_case(duel, cards):
    """FTEXT-11."""
    trick = cards.trick(lambda do: do.discard(supports.titled("Lightsaber")))
    a, _ = duel(side(support("Old lightsaber"), support("LIGHTSABER Rack"), support("Saber"), hand=[trick]))
    a.play("Trick")
    assert a.in_play == ["Dummy", "Saber"]


def bound(cards):
    cards.ongoing("Bound", cannot(discarded(this).from_zone("play")))
    return upgrade("Bound")


def test_a_card_that_cannot_be_discarded_is_neither_replaced_nor_given_up(duel, cards):
    """FTEXT-12."""
    a, _ = duel(side(dummy("Hero", bound(cards), upgrade("X"), upgrade("Y")), hand=[upgrade("Z")]))
    a.play("Z", pick("Hero", among=["Hero", "X", "Y"]), pick("X", among=["X", "Y", "Z"]))
    assert a.discard == ["X"]


def test_it_is_discarded_all_the_same_when_it_cannot_stay(duel, cards):
    """FTEXT-12."""
    relic = bound(cards)
    a, b = duel(side(dummy("Hero", relic, relic, relic, health=1), dummy(), hand=[relic]), side(pool="1MD"))
    a.play("Bound", "Hero", "Bound")
    assert a.discard == ["Bound"]
    b.resolve("1MD", "Hero")
    assert a.discard == ["Bound"] * 4


def test_redeploy_moves_and_only_what_was_there_is_lost(duel, cards):
    """FTEXT-13."""
    cards.keywords("Gun", "Redeploy")
    moves, losses = (
        cards.watcher(attached(upgrades), "Moves"),
        cards.watcher(loses_resources(players), "Losses"),
    )
    frail = dummy("Frail", upgrade("Gun"), health=1)
    a, b = duel(side(frail, moves, losses, pool="1MD1 1Dr", resources=1), FOE)
    a.resolve("1MD1", "Frail", "Dummy")
    b.passes()
    a.resolve("1Dr")
    assert (marks(a, "Moves"), marks(a, "Losses")) == (1, 0)


@pytest.mark.parametrize(("cards_seen", "reveals"), [(their_hand, 1), (top(1, their_deck), 0), (hand, 0)])
def test_looking_is_revealing_where_the_owner_sees_the_cards_too(duel, cards, cards_seen, reveals):
    """FTEXT-14."""
    trick = cards.trick(lambda do: do.look(cards_seen))
    a, _ = duel(side(cards.watcher(revealed(any_card)), hand=[trick, "Filler"]), side(hand=1))
    a.play("Trick")
    assert (marks(a), a.seen) == (reveals, ["Filler"])
