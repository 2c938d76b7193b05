"""The standard bot with cards that it was not written for."""

from random import Random

import pytest

from lotcast import Plugins
from lotcast_duel.api import CardSet, characters, dice, one
from lotcast_duel.library import Library
from lotcast_duel.state.abilities import Script
from lotcast_duel.testing import dummy, side


@pytest.fixture
def library():
    """A fresh one, since these tests add to it."""
    return Library(Plugins(), host_data=False)


def novelty(library, kind, text, body):
    cards = CardSet()
    (cards.event if kind == "event" else cards.action)("novelty")(body)
    library.scripts["novelty"] = Script(cards.abilities)
    return dummy("Novelty", type=kind, code="novelty", text=text, sides="")


@pytest.mark.parametrize(
    ("text", "theirs", "is_played"),
    [
        ("Remove a die showing [melee].", "3MD", True),
        ("Remove a die showing [melee].", "3RD", False),
        ("Remove a die that is not showing [melee].", "3RD", True),
        ("Remove a die worth 2 or less.", "2RD", True),
        ("Remove a die worth 2 or less.", "3RD", False),
        ("Spot a Red character to remove a die.", "3RD", True),
        ("Spot a Blue character to remove a die.", "3RD", False),
        ("Remove any die of yours to remove a die.", "3RD", False),
        ("Remove an upgrade die.", "3RD", False),
    ],
)
def test_judges_an_event_by_its_text(duel, library, bot_plays, text, theirs, is_played):
    async def remove_a_die(do):
        await do.remove(one(dice))

    event = novelty(library, "event", text, remove_a_die)
    a, b = duel(side(dummy(color="red", exhausted=True), hand=event), side(pool=theirs))
    bot_plays(a)
    assert b.pool == ("" if is_played else theirs)


@pytest.mark.parametrize(
    ("to", "chosen"), [("heal at leisure", "Friend"), ("deal a blow", "Foe"), ("vex", "Foe")]
)
def test_reads_a_prompt_whose_purpose_is_new(duel, library, bot_plays, to, chosen):
    async def mark_a_character(do):
        await do.place_tokens(1, "mark", await do.choose(one(characters), to, purpose="novel"))

    event = novelty(library, "event", "Something new happens.", mark_a_character)
    a, b = duel(side(dummy("Friend", exhausted=True), hand=event), side(dummy("Foe")))
    bot_plays(a)
    assert [each.name for each in (a["Friend"], b["Foe"]) if each.count("mark")] == [chosen]


def test_leaves_an_endless_combo(duel, library):
    async def gain_a_resource(do):
        await do.gain(1)

    fountain = novelty(library, "support", "Action - Gain 1 resource.", gain_a_resource)
    a, b = game = duel(side(), side(dummy(exhausted=True), fountain))
    a.claim()
    bot, rng = library.bots["standard"], Random(1)
    for _ in range(300):
        if game.game.flow.round == 2:
            game.answer(1, bot(game.runner.prompts[1], lambda: game.runner.game.shown((1,)), rng))
    assert game.game.flow.round == 3
    assert b.resources > 2
