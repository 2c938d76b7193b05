"""Playing, activating, resolving, rerolling and card actions."""

import pytest

from lotcast_duel.api import (
    activated,
    any_card,
    cannot,
    characters,
    costs_less,
    costs_more,
    dealt_damage,
    dice,
    discard_pile,
    exhaust,
    exhausted,
    hand,
    host,
    one,
    played,
    players,
    rerolled,
    rolled,
    supports,
    this,
    upgrades,
    you,
)
from lotcast_duel.testing import NO, dummy, pick, side
from tests.duel.rules.made_up import FOE, marks, scripted, support, upgrade


def test_the_steps_of_playing_come_in_order(duel, cards):
    """PLAY-1, PLAY-6."""
    cards.after("Gun", played(this))(lambda do: do.shield(1, host))
    early = cards.watcher(played(upgrades), timing="before")
    a, _ = duel(side(dummy("X"), dummy("Y"), early, resources=2, hand=upgrade("Gun", cost=2)))
    a.play("Gun", "Y")
    assert a.saw("plays Gun on Y", "Watcher gains 1 mark", "spends 2", "Y gains 1 shield")


def test_after_you_play_waits_until_the_event_is_discarded(duel, cards):
    """PLAY-6."""
    cards.after("Hero", played(any_card))(lambda do: do.gain(do.count(discard_pile)))
    a, _ = duel(side(scripted("Hero"), hand=cards.trick(lambda do: do.shield(1, characters.yours))))
    a.play("Trick")
    assert a.saw("gains 1 shield", "gains 1 resource")


def test_restrictions_bind_only_as_the_card_is_played(duel, cards):
    """PLAY-1, PLAY-2."""
    cards.only_on("Blade", characters.ready)
    cards.only_if("Rite", lambda do: do.spot(characters.blue))
    team = side(
        dummy("Up"), dummy("Down", exhausted=True), hand=[upgrade("Blade"), scripted("Rite", type="event")]
    )
    a, b = duel(team, side(dummy(color="blue")))
    assert not a.can("play", "Rite")
    a.play("Blade", pick("Up", among=["Up"]))
    b.passes()
    a.activate("Up")
    assert a["Blade"].host is a["Up"]


def test_a_discount_makes_a_card_affordable_for_that_play_only(duel, cards):
    """PLAY-1, PLAY-3."""
    cards.after("Hero", played(supports))(lambda do, play: do.shield(play.cost, this))
    sale = cards.aura(costs_less(played(supports), 2))
    a, _ = duel(side(scripted("Hero"), sale, resources=1, hand=support("Ship", cost=3)))
    a.play("Ship")
    assert (a.resources, a.shields, a["Ship"].cost) == (0, [1], 3)


def test_an_optional_discount_counts_toward_legality(duel, cards):
    """PLAY-1."""
    cards.discount("Coupon", played(supports).by(you), 1, exhaust(this))
    a, b = duel(side(support("Coupon"), hand=[support("Ship", cost=1)] * 2))
    a.play("Ship")
    b.passes()
    assert (a["Coupon"].exhausted, a["Ship"].in_play, a.can("play", "Ship")) == (True, True, False)


@pytest.mark.parametrize(("discount", "paid"), [(2, 1), (9, 0)])
def test_increases_come_before_decreases(duel, cards, discount, paid):
    """PLAY-4."""
    sale = cards.aura(costs_less(played(supports), discount))
    tax = cards.aura(costs_more(played(supports), 2), name="Tax")
    a, _ = duel(side(sale, tax, resources=5, hand=support("Ship", cost=1)))
    a.play("Ship")
    assert a.resources == 5 - paid


def test_for_free_ignores_even_increases(duel, cards):
    """PLAY-3."""
    gift = cards.trick(lambda do: do.play(one(hand), free=True))
    a, _ = duel(
        side(cards.aura(costs_more(played(supports), 2)), resources=1, hand=[gift, support("Ship", cost=4)])
    )
    a.play("Trick")
    assert (a.resources, a["Ship"].in_play) == (1, True)


def test_an_effect_plays_a_card_by_the_usual_rules_there_and_then(duel, cards):
    """PLAY-5, ROUND-6."""
    cards.only_on("Barred", characters.red)

    async def salvage(do):
        await do.play(one(discard_pile))
        await do.gain(do.count(upgrades.named("Fine")))

    pile = [upgrade("Barred"), upgrade("Dear", cost=9), upgrade("Fine", cost=2)]
    hero = dummy("Hero", upgrade("Old", cost=1))
    a, _ = duel(
        side(hero, cards.watcher(played(upgrades)), resources=1, hand=cards.trick(salvage), discard=pile)
    )
    a.play("Trick", pick("Fine", among=["Fine"]), pick("Old", among=["Old"]))
    assert a.saw("spends 1", "Old is discarded", "gains 1 resource", "Watcher gains")


def test_activating_rolls_all_that_is_not_yet_in_the_pool(duel, cards):
    """ACTIV-1, ACTIV-2."""
    rouse = cards.trick(lambda do: do.ready(characters))
    a, b = duel(side(dummy("Hero", upgrade("Gun"), elite=True, pool="1R"), hand=rouse))
    a.play("Trick")
    assert a.pool == "1R"
    b.passes()
    a.activate("Hero", rolls="2MD 1RD")
    assert (a.pool, a["Hero"].exhausted) == ("1R 2MD 1RD", True)


def test_what_can_be_activated(duel, cards):
    """ACTIV-1, ACTIV-3."""
    team = [
        dummy("Diceless", sides=""),
        support("Ship"),
        dummy("Tired", exhausted=True),
        support("Wall", sides=""),
    ]
    a, _ = duel(side(*team, hand=cards.trick(lambda do: do.activate(one(any_card.yours)))), FOE)
    assert [each for each in a.options if each.startswith("Activate")] == [
        "Activate Diceless",
        "Activate Ship",
    ]
    a.play("Trick", pick("Diceless", among=["Diceless", "Ship"]))
    assert a["Diceless"].exhausted


def test_a_card_that_leaves_before_it_is_activated_rolls_nothing(duel, cards):
    """ACTIV-4."""

    @cards.before("Hero", activated(this))
    async def collapse(do):
        await do.gain(do.count(characters.yours.ready))
        await do.defeat(this)

    a, b = duel(side(scripted("Hero"), dummy(), cards.watcher(activated(characters))))
    a.activate("Hero")
    assert (a.resources, a.pool, marks(a), b.to_act) == (2, "", 0, True)


@pytest.mark.parametrize("order", [["Rolls", "Activations"], ["Activations", "Rolls"]])
def test_activation_and_roll_triggers_are_simultaneous(duel, cards, order):
    """ACTIV-5, SIM-1."""
    a, _ = duel(
        side(cards.watcher(activated(characters), "Activations"), cards.watcher(rolled(dice), "Rolls"))
    )
    a.activate("Dummy", order)
    assert a.saw(*(f"{name} gains" for name in order))


def two_that_announce_themselves(duel, cards, in_order):
    for name in "XY":
        cards.before(name, activated(this), label="Early")(lambda do: do.place_tokens(1, "early", this))
        cards.after(name, activated(this), label="Late")(lambda do: do.place_tokens(1, "late", this))
    rally = cards.trick(lambda do: do.activate(characters.yours, in_order=in_order))
    return duel(side(scripted("X"), scripted("Y"), hand=rally)).seats[0]


def test_cards_activated_at_once_share_their_timing(duel, cards):
    """ACTIV-6."""
    a = two_that_announce_themselves(duel, cards, False)
    a.play("Trick", ["X", "Y"], ["Y", "X"])
    assert a.saw(
        "X gains 1 early", "Y gains 1 early", "activates X", "activates Y", "Y gains 1 late", "X gains 1 late"
    )


def test_cards_activated_in_order_keep_their_after_abilities_waiting(duel, cards):
    """ACTIV-6."""
    a = two_that_announce_themselves(duel, cards, True)
    a.play("Trick", ["Y", "X"])
    assert a.saw(
        "Y gains 1 early", "activates Y", "X gains 1 early", "activates X", "Y gains 1 late", "X gains 1 late"
    )


def test_one_symbol_is_resolved_die_by_die_with_triggers_in_between(duel, cards):
    """RESOLVE-1, RESOLVE-2, DMG-6."""
    watcher = cards.watcher(dealt_damage(characters))
    a, b = duel(side(watcher, pool="1MD 2MD1 3MD 1RD", resources=1), side(dummy("X"), dummy("Y"), pool="1MD"))
    a.resolve("1MD", "X")
    assert (marks(a), a.options) == (1, ["Dummy:2MD1", "Dummy:3MD"])
    a.resolve("2MD1", "Y")
    a.choose(NO)
    assert (b.damage, a.resources, a.pool, marks(a), b.to_act) == ([1, 2, 0], 0, "3MD 1RD", 2, True)


def test_a_die_turned_to_the_symbol_joins_the_action(duel):
    """RESOLVE-3."""
    a, _ = duel(side(pool="1F - 1R"))
    a.resolve("1F", "-", "1F")
    a.resolve("1F", "1R", "3MD")
    assert a.pool == "3MD"


def test_specials_share_an_action_and_no_die_resolves_twice(duel, cards):
    """RESOLVE-3, RESOLVE-4."""

    @cards.special("Hero")
    async def again(do):
        await do.gain(1)
        do.reroll_instead()

    cards.special("Gadget")(lambda do: do.gain(10))
    a, b = game = duel(side(scripted("Hero", upgrade("Gadget", pool="Sp"), pool="Sp")))
    a.resolve("Hero", rolls="Sp")
    a.choose(pick("Gadget", among=["Gadget"]))
    assert (a.resources, a.pool, list(game.runner.prompts)) == (11, "Sp", [b.seat])


def test_a_die_that_cannot_be_rerolled_instead_leaves_the_pool(duel, cards):
    """DICE-20."""

    @cards.special("Hero")
    async def again(do):
        await do.gain(1)
        do.reroll_instead()

    cards.ongoing("Hero", cannot(rerolled(dice)))
    a, _ = duel(side(scripted("Hero", pool="Sp")))
    a.resolve("Sp")
    assert (a.resources, a.pool) == (1, "")


def test_rerolling_costs_a_chosen_card(duel):
    """REROLL-1."""
    a, b = duel(side(pool="- 1R 1F", hand=["Filler", dummy("Junk", type="event")]), side(pool="2MD"))
    a.reroll(pick(["-", "1F"], among="- 1R 1F"), "Junk", rolls="3MD 3RD")
    assert (a.pool, a.hand, a.discard, b.can("reroll")) == ("3MD 1R 3RD", ["Filler"], ["Junk"], False)


@pytest.mark.parametrize("pool", ["", "1R"])
def test_rerolling_no_dice_is_allowed(duel, pool):
    """REROLL-2, TERM-4."""
    a, b = duel(side(pool=pool, hand=1), passes=1)
    a.reroll([])
    assert (a.pool, a.discard, b.to_act) == (pool, ["Filler"], True)


def test_a_plain_action_is_its_controller_s_to_use_without_limit(duel, cards):
    """CARDACT-1, ABIL-4."""
    cards.action("Mine")(lambda do: do.gain(1))
    cards.action("Market", users=players)(lambda do: do.gain(5))
    a, b = duel(side(support("Market"), hand=support("Mine")))
    a.play("Mine")
    assert (a.resources, b.can("use", "Mine")) == (0, False)
    for _ in range(2):
        b.use("Market")
        a.use("Mine")
    assert (a.resources, b.resources, a["Mine"].exhausted) == (2, 10, False)


def test_a_power_action_is_once_a_round_for_each_copy_whoever_holds_it(duel, cards):
    """CARDACT-2."""
    cards.power_action("Mine")(lambda do: do.gain(1))
    steal = cards.trick(lambda do: do.take_control(supports))
    a, b = duel(side(support("Mine"), support("Mine")), side(hand=steal))
    used, fresh = a.cards("Mine")
    a.use(used)
    b.play("Trick")
    a.passes()
    assert (b.can("use", used), b.can("use", fresh)) == (False, True)
    a.end_round()
    a.passes()
    assert b.can("use", used)


def test_activating_a_card_exhausts_it_for_triggers_too(duel, cards):
    """ACTIV-1, TRIG-1."""
    a, _ = duel(side(cards.watcher(exhausted(characters))))
    a.activate("Dummy")
    assert marks(a) == 1
