"""Where general rules meet."""

import pytest

from lotcast_duel.api import (
    activated,
    cannot,
    cannot_take,
    characters,
    defeated,
    dice,
    hand,
    modify,
    one,
    opponent,
    opponents,
    played,
    removed,
    resolved,
    resolves,
    stats,
    supports,
    takes_action,
    this,
    this_die,
    x_equals,
    you,
)
from lotcast_duel.testing import YES, dummy, pick, side
from tests.duel.rules.made_up import FOE, marks, scripted, support, upgrade


def test_a_replaced_defeat_is_checked_again(duel, cards):
    """DEFEAT-6."""
    cards.would_be("Foe", defeated(this))(replace_and_gain)
    a, b = duel(side(pool="2MD"), side(scripted("Foe", health=2), dummy()))
    a.resolve("2MD", "Foe")
    assert (b.aside, b.resources) == (["Foe"], 1)


async def replace_and_gain(do):
    do.instead()
    await do.gain(1)


def test_a_character_falls_once_its_defeat_is_no_longer_forbidden(duel, cards):
    """DEFEAT-6."""
    cards.ongoing("Foe", cannot(defeated(this)), when=dice.yours)
    a, b = duel(
        side(pool="2MD", hand=cards.trick(lambda do: do.remove(dice))),
        side(scripted("Foe", health=2), pool="1R"),
    )
    a.resolve("2MD", "Foe")
    assert b.damage == [2, 0]
    b.passes()
    a.play("Trick")
    assert b.aside == ["Foe"]


def test_an_effect_can_defeat_a_character_that_is_being_defeated(duel, cards):
    """DEFEAT-7."""

    @cards.before("Foe", defeated(this), limit="game")
    async def go_willingly(do):
        if await do.defeat(this):
            await do.gain(1)

    a, b = duel(
        side(cards.watcher(defeated(characters)), pool="2MD"), side(scripted("Foe", health=2), dummy())
    )
    a.resolve("2MD", "Foe")
    assert (b.aside, b.resources, marks(a)) == (["Foe"], 1, 1)


def test_a_card_that_a_limit_discards_has_been_played(duel, cards):
    """UPG-9."""
    cards.after("Fourth", played(this))(lambda do: do.gain(1))
    a, _ = duel(side(dummy("Hero", *[upgrade("Old")] * 3), hand=upgrade("Fourth")))
    a.play("Fourth", "Hero", "Fourth")
    assert (a.discard, a.resources) == (["Fourth"], 1)


@pytest.mark.parametrize(
    "force",
    [
        lambda do: do.remove(one(dice.theirs).by(opponent)),
        lambda do: do.as_player(do.you.opponents[0]).remove(dice.yours),
        lambda do: do.as_controllers().remove(dice),
    ],
    ids=["by", "as_player", "as_controllers"],
)
def test_a_player_who_is_made_to_do_something_does_it(duel, cards, force):
    """EFFECT-10."""
    act = cards.watcher(removed(dice).by(opponents), "Act")
    effect = cards.watcher(removed(dice).by_effect_of(opponents), "Effect")
    guard = cards.aura(cannot(removed(dice).by(opponents)))
    a, b = duel(side(hand=cards.trick(force)), side(act, effect, guard, pool="1R"))
    a.play("Trick")
    assert (b.pool, marks(b, "Act"), marks(b, "Effect")) == ("", 0, 1)


def test_a_borrowed_die_is_the_resolvers_in_every_way(duel, cards):
    """DICE-11."""
    cards.inherent("Foe", x_equals(hand))
    a, _ = duel(
        side(
            cards.watcher(resolved(dice.yours).by(you)),
            hand=[cards.trick(lambda do: do.resolve(dice.opposing)), "Filler"],
        ),
        side(scripted("Foe", pool="XR"), hand=5),
    )
    a.play("Trick")
    assert (a.resources, marks(a)) == (1, 1)


def test_a_modifier_lends_no_permission(duel, cards):
    """DICE-19."""
    reach = modify(stats.TARGETS, resolved(dice.upgrade), lambda do, plan, usual: [*usual, do.this])
    cards.inherent("Scope", resolves(this_die, unblockable=True, as_modifier=False))
    a, b = duel(
        side(dummy("Hero", upgrade("Scope", pool="+1RD"), pool="1RD"), cards.aura(reach)),
        side(dummy("Foe", shields=1)),
    )
    a.resolve("1RD +1RD", pick("Foe", among=["Hero", "Foe"]))
    assert b.damage == [1]


def test_nothing_comes_before_a_forbidden_action(duel, cards):
    """EXTRA-5."""
    ban = cards.aura(cannot_take(you, lambda do, action: do.in_extra_action))
    a, b = duel(
        side(
            ban,
            cards.watcher(takes_action(you), timing="before"),
            hand=cards.trick(lambda do: do.gain_actions()),
        )
    )
    a.play("Trick")
    assert (marks(a), b.to_act) == (1, True)


def test_a_proviso_is_checked_as_the_ability_resolves(duel, cards):
    """TRIG-6."""
    cards.after("Hero", activated(this))(lambda do: do.ready(supports))
    cards.after("Mill", activated(characters), provided=this.ready, may=True)(lambda do: do.gain(1))
    a, _ = duel(side(scripted("Hero"), support("Mill", exhausted=True)))
    a.activate("Hero", ["Hero", "Mill"], YES)
    assert a.resources == 1


def test_an_ambush_comes_ahead_of_a_last_action(duel, cards):
    """EXTRA-2."""
    cards.keywords("Trick", "Ambush")
    a, b = duel(side(hand=cards.trick(lambda do: do.gain_last_action(do.you.opponents[0]))), FOE)
    a.play("Trick")
    a.passes()
    b.activate("Foe")
    assert a.saw("Foe", "upkeep")
