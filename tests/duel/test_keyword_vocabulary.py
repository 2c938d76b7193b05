"""A keyword is written in the same words as a card."""

import pytest

from lotcast_duel.api import (
    CardSet,
    Keyword,
    activated,
    cannot,
    characters,
    dice,
    exhaust,
    has_keyword,
    marked,
    played,
    rolled,
    round_ends,
    this,
    you,
)
from lotcast_duel.testing import NO, YES, Scenarios, dummy, side
from tests.duel.rules.made_up import library_with, plugin, scripted, support


@pytest.fixture
def glow():
    return Keyword("Glow", "")


@pytest.fixture
def cards():
    return CardSet()


@pytest.fixture
def library_now(glow, cards):
    return lambda: library_with(extra=plugin(keywords=[glow], card_sets=[cards]))


@pytest.fixture
def duel(library_now):
    return lambda *sides: Scenarios(library_now())(*sides)


def test_a_trigger_takes_several_patterns_and_reads_the_printed_number(duel, glow, cards):
    @glow.after(played(this), activated(this))
    async def shine(do):
        await do.gain(do.this.number("Glow"))

    cards.keyword("Lamp", "Glow", 2)
    a, b = game = duel(side(hand=support("Lamp")))
    a.play("Lamp")
    b.passes()
    a.activate("Lamp")
    assert a.resources == 4
    own = [each for each in game.staging.library.abilities.values() if each.code == "Glow"]
    assert [(each.id, each.label, each.source[0]) for each in own] == [
        ("Glow:shine", "Glow", __file__),
        ("Glow:shine#2", "Glow", __file__),
    ]


def test_the_highest_of_a_printed_and_a_granted_number_counts(duel, glow, cards):
    glow.after(activated(this))(lambda do: do.gain(do.this.number("Glow")))
    cards.keyword("Bright", "Glow", 5)
    cards.ongoing("Aura", has_keyword(characters.yours, "Glow", number=3))
    a, b = duel(side(scripted("Bright"), dummy("Dim"), support("Aura")))
    a.activate("Dim")
    b.passes()
    a.activate("Bright")
    assert a.resources == 3 + 5


def test_a_trigger_takes_a_card_s_terms(duel, glow, cards):
    terms = {"may": True, "cost": exhaust(this), "when": dice.yours}
    glow.after(activated(characters.yours), **terms)(lambda do: do.gain(1))
    cards.keywords("Lamp", "Glow")
    a, b = duel(side(dummy("One"), dummy("Two"), support("Lamp")))
    a.activate("One", NO)
    b.passes()
    a.activate("Two", YES)
    assert (a.resources, a["Lamp"].exhausted) == (1, True)


def test_a_trigger_works_only_in_its_zone(duel, glow, cards):
    glow.after(activated(characters.yours), zone="discard")(lambda do: do.gain(do.this.number("Glow")))
    cards.keyword("Lamp", "Glow", 1)
    cards.keyword("Ember", "Glow", 2)
    a, _ = duel(side(support("Lamp"), discard=support("Ember")))
    a.activate("Dummy")
    assert a.resources == 2


def test_a_trigger_can_look_back_over_the_round(duel, glow, cards):
    glow.after(rolled(dice.yours).first_each_round)(lambda do: do.gain(1))
    cards.keywords("Lamp", "Glow")
    a, b = duel(side(dummy("One"), dummy("Two"), support("Lamp")))
    a.activate("One")
    b.passes()
    a.activate("Two")
    assert a.resources == 1


def test_delayed_and_lasting_effects_wait_to_be_started(duel, glow, cards):
    dazzled = glow.lasting("dazzled", cannot(activated(marked)), until="round")

    @glow.later(round_ends)
    async def fade(do):
        await do.place_tokens(1, "ash", marked)

    @glow.after(activated(this))
    async def flash(do):
        await do.start(dazzled, characters.opposing)
        await do.start(fade, characters.controlled_by(you))

    cards.keywords("Hero", "Glow")
    a, b = duel(side(scripted("Hero")))
    a.activate("Hero")
    assert not b.can("activate", "Dummy")
    a.end_round()
    a.end_round()
    assert a["Hero"].count("ash") == 1


@pytest.mark.parametrize("names", [("Glow", 2), (Keyword("Glow", ""),)])
def test_a_keyword_is_named_in_quotes(cards, names):
    with pytest.raises(TypeError, match="Lamp: name a keyword in quotes"):
        cards.keywords("Lamp", *names)
