"""A pause for a card in a hand must not show what a deck holds (HAND-1)."""

from random import Random

import pytest

from lotcast import Unavailable
from lotcast.testing import Runner, Setup, derive_seeds
from lotcast_duel.decks.deck import Deck, Member
from lotcast_duel.game_type import DuelType
from lotcast_duel.testing import side

ANTICIPATION, RESURGENCE = "21103", "23063"
LEIA, VADER, FIELD_MEDIC = "01028", "01010", "01105"


def deck_of(character, *cards):
    return Deck(characters=[Member(character, 1)], battlefields=["01165"], cards=dict.fromkeys(cards, 30))


def start(library, decks, format="all"):
    setup = Setup("room", ["Ann", "Bob"], derive_seeds("hands", 2), [(), (0,), (1,)])
    return Runner.start(DuelType(library), setup, {"format": format}, decks)[0]


@pytest.mark.parametrize(
    ("format", "suspected"),
    [("all", [{ANTICIPATION, RESURGENCE}, {ANTICIPATION}]), ("TRI", [set(), set()])],
)
def test_the_format_and_the_team_decide_who_is_asked(library, format, suspected):
    runner = start(library, [deck_of(LEIA, FIELD_MEDIC), deck_of(VADER, FIELD_MEDIC)], format)
    assert [set(each.suspected) for each in runner.game.game_state.state.players] == suspected


def test_a_deck_without_the_card_pauses_after_healing_too(library):
    runner, rng = start(library, [deck_of(LEIA, FIELD_MEDIC), deck_of(VADER, "01081")]), Random(1)
    asked = set()
    while runner.result is None:
        seat, prompt = next(iter(runner.prompts.items()))
        asked |= {seat} if prompt.purpose == "hand_trigger" else set()
        assert not runner.answer(seat, prompt.id, prompt.random(rng)).faults
    assert asked == {0}


def test_a_discard_pauses_only_for_the_card_that_is_about_to_be_seen(duel):
    a, b = duel(side("01028", pool="1Dc"), side(hand=["Filler"], deck=[ANTICIPATION]))
    a.resolve("1Dc")
    assert (b.discard, a.scenario.forced, b.to_act) == (["Filler"], [], True)


def test_a_table_whose_format_has_been_removed_says_so(library):
    with pytest.raises(Unavailable, match="no longer has the format club"):
        start(library, [deck_of(LEIA, FIELD_MEDIC)] * 2, "club")
