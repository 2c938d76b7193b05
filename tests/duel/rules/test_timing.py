"""The queue, triggers and replacements."""

import pytest

from lotcast_duel.api import (
    FOCUS,
    activated,
    characters,
    dealt_damage,
    defeated,
    dice,
    gains_resources,
    gains_shields,
    gains_tokens,
    hand,
    host,
    one,
    opponent,
    readied,
    removed,
    rerolled,
    resolved,
    supports,
    takes_damage,
    this,
    turned,
    you,
)
from lotcast_duel.testing import YES, dummy, pick, side
from tests.duel.rules.made_up import marks, scripted, support, upgrade


def test_after_abilities_resolve_first_in_first_out(duel, cards):
    """QUEUE-1, QUEUE-2."""
    first, second = (cards.watcher(activated(characters), name) for name in ("First", "Second"))
    echo = cards.watcher(gains_tokens(supports.named("First")), "Echo")
    a, _ = duel(side(echo, second, first))
    a.activate("Dummy", ["First", "Second"])
    assert a.saw("First gains", "Second gains", "Echo gains")


def test_before_abilities_interrupt_one_another_and_after_abilities_wait(duel, cards):
    """QUEUE-3, QUEUE-4, QUEUE-5, TRIG-2."""

    async def two_steps(do):
        await do.gain(1)
        await do.shield(1, characters.yours)
        await do.gain(2)

    queued = cards.watcher(gains_resources(you).where(lambda gain: gain.amount == 1), "Queued")
    outer = cards.watcher(gains_shields(characters), "Outer", "before")
    inner = cards.watcher(gains_tokens(supports.named("Outer")), "Inner", "before")
    late = cards.watcher(gains_tokens(supports.named("Inner")), "Late")
    a, _ = duel(side(late, inner, outer, queued, hand=cards.trick(two_steps)))
    a.play("Trick")
    assert a.saw(
        "gains 1 resource",
        "Inner gains",
        "Outer gains",
        "gains 1 shield",
        "gains 2 resources",
        "Queued gains",
        "Late gains",
    )


def test_triggers_from_dice_that_an_effect_resolves_wait_for_all_of_it(duel, cards):
    """QUEUE-4, TRIG-1."""
    a, _ = duel(
        side(cards.watcher(resolved(dice)), pool="1R 2R", hand=cards.trick(lambda do: do.resolve(dice)))
    )
    a.play("Trick")
    assert a.saw("gains 1 resource", "gains 2 resources", "Watcher gains", "Watcher gains")
    assert marks(a) == 2


@pytest.mark.parametrize(
    ("verb", "pile"), [("discard", "discard"), ("to_hand", "hand"), ("set_aside", "aside")]
)
def test_a_triggered_ability_outlives_its_card_but_cannot_reach_it(duel, cards, verb, pile):
    """TRIG-3, ZONE-9."""

    @cards.after("Mine", gains_shields(characters))
    async def cash_in(do):
        await do.place_tokens(1, "mark", this)
        await do.discard(this)
        await do.gain(1)

    async def trigger_and_remove(do):
        await do.shield(1, characters.yours)
        await getattr(do, verb)(supports)

    a, _ = duel(side(support("Mine"), hand=cards.trick(trigger_and_remove)))
    mine = a["Mine"]
    a.play("Trick")
    assert (a.resources, mine.zone, mine.tokens) == (1, pile, {})


def test_a_card_that_arrives_later_does_not_look_back(duel, cards):
    """TRIG-4, ABIL-2."""

    async def gain_around_a_play(do):
        await do.gain(1)
        await do.play(one(hand))
        await do.gain(1)

    a, _ = duel(side(hand=[cards.trick(gain_around_a_play), cards.watcher(gains_resources(you))]))
    a.play("Trick")
    assert marks(a) == 1


def test_an_ability_is_its_controller_s_even_if_an_opponent_chooses(duel, cards):
    """TRIG-5, SIM-1."""
    cards.after("Hero", activated(this))(lambda do: do.deal(1, one(characters.opposing).by(opponent)))
    a, b = duel(
        side(scripted("Hero"), cards.watcher(activated(characters))), side(dummy("X"), dummy("Y")), control=1
    )
    a.activate("Hero", ["Hero", "Watcher"])
    b.choose("Y")
    assert b.damage == [0, 1]


def test_choices_are_made_when_the_ability_resolves(duel, cards):
    """TRIG-6, ABIL-7."""
    cards.after("Hero", gains_resources(you), may=True)(lambda do: do.remove(one(dice)))

    async def gain_then_roll(do):
        await do.gain(1)
        await do.activate(characters.yours)
        await do.turn(one(dice))

    a, _ = duel(side(scripted("Hero", elite=True), hand=cards.trick(gain_then_roll)))
    a.play("Trick", pick("1R", among="1R 2R"), "3MD", YES, pick("2R", among="3MD 2R"), rolls="1R 2R")
    assert a.pool == "3MD"


def test_the_first_time_is_an_after_ability(duel, cards):
    """TRIG-7."""
    watcher = cards.watcher(dealt_damage(characters).first_each_round)
    a, _ = duel(
        side(
            watcher,
            hand=cards.trick(lambda do: do.resolve(dice, against=characters.opposing)),
            pool="1MD 2MD",
        )
    )
    a.play("Trick")
    assert a.saw("is dealt 1", "is dealt 2", "Watcher gains")
    assert marks(a) == 1


@pytest.mark.parametrize("timing", ["before", "after"])
def test_the_battlefield_s_controller_orders_players_and_each_orders_their_own(duel, cards, timing):
    """SIM-1, SIM-2, BF-1."""
    p, q, x, y = (cards.watcher(activated(characters), name, timing) for name in "PQXY")
    a, b = duel(side(p, q), side(x, y), control=1)
    a.activate("Dummy")
    b.choose(["A", "B"])
    a.choose(["Q", "P"])
    b.choose(["Y", "X"])
    assert a.saw("Q gains", "P gains", "Y gains", "X gains")


def test_a_replaced_thing_triggers_nothing_but_its_replacement_does(duel, cards):
    """REPL-1."""

    @cards.would_be("Foe", dealt_damage(this))
    async def soak(do, hit):
        do.instead()
        await do.shield(hit.amount, this)

    watchers = cards.watcher(dealt_damage(characters)), cards.watcher(gains_shields(characters), "Gains")
    a, b = duel(side(*watchers, pool="2MD"), side(scripted("Foe")))
    a.resolve("2MD", "Foe")
    assert (b.damage, b.shields, marks(a), marks(a, "Gains")) == ([0], [2], 0, 1)


@pytest.mark.parametrize("pattern", [dealt_damage, takes_damage, defeated])
@pytest.mark.parametrize("replaces", [True, False])
def test_would_be_comes_ahead_of_other_before_abilities(duel, cards, pattern, replaces):
    """REPL-2."""

    @cards.would_be("Foe", pattern(this))
    async def dodge(do):
        await do.gain(1)
        if replaces:
            do.instead()
            await do.heal(1, this)

    a, b = duel(
        side(cards.watcher(pattern(characters), timing="before"), pool="2MD"),
        side(scripted("Foe", health=2), dummy()),
    )
    a.resolve("2MD", "Foe")
    assert a.saw("gains 1 resource", *["Watcher gains"] * (not replaces))
    assert (marks(a), b.to_act) == (int(not replaces), True)


def test_only_the_first_of_two_replacements_resolves(duel, cards):
    """REPL-3, DEFEAT-2."""

    async def rescue(do):
        do.instead()
        await do.heal(1, host)
        await do.discard(this)

    for name in "XY":
        cards.would_be(name, defeated(host))(rescue)
    a, b = duel(side(pool="2MD"), side(dummy("Foe", upgrade("X"), upgrade("Y"), health=2)))
    a.resolve("2MD", "Foe")
    b.choose(["Y", "X"])
    assert (b.damage, b.discard, b.in_play) == ([1], ["Y"], ["Foe", "X"])


@pytest.mark.parametrize(
    ("pattern", "effect"),
    [
        (gains_shields(characters), lambda do: do.shield(1, characters.named("Foe"))),
        (readied(characters), lambda do: do.ready(characters.named("Foe"))),
        (rerolled(dice), lambda do: do.reroll(dice)),
        (turned(dice), lambda do: do.turn(dice, FOCUS)),
        (removed(dice), lambda do: do.remove(dice)),
    ],
    ids=["shield", "ready", "reroll", "turn", "remove"],
)
def test_nothing_happens_to_what_an_interrupt_took_away(duel, cards, pattern, effect):
    """QUEUE-3, TRIG-3, DICE-2."""
    cards.before("Foe", pattern)(lambda do: do.defeat(this))
    a, b = duel(
        side(cards.watcher(pattern), hand=cards.trick(effect)), side(scripted("Foe", pool="1R"), dummy())
    )
    a.play("Trick")
    assert (b.aside, b["Foe"].shields, marks(a)) == (["Foe"], 0, 0)
