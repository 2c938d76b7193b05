"""The preview's tables: a test's steps, a card to try and a ready deck, with the author's own moves."""

from random import Random

import msgspec
import pytest

from lotcast_duel.api import CardSet
from lotcast_duel.preview.playing import Move, from_deck, from_recording
from lotcast_duel.preview.positions import Recording, recording_of, trial
from lotcast_duel.preview.runs import Run
from lotcast_duel.testing import Scenarios, dummy, side
from tests.duel.rules.made_up import library_with, plugin

RUN = Run(__file__.rpartition("test_")[0][:-1], 0, None, "", "")


def shown(position, *moves, seat=None):
    table = position.play(moves, seat, RUN.explain)
    return table, msgspec.json.decode(table.snapshot)


def stored(duel):
    return msgspec.json.decode(msgspec.json.encode(recording_of(duel.started)), type=Recording)


def action(snapshot, kind):
    return [[option["kind"] for option in snapshot["prompt"]["options"]].index(kind)]


def test_each_step_shows_what_the_test_saw(duel):
    scenario = duel(side(dummy("Hero"), pool="2RD"), side(dummy("Foe"), dummy("Rival")))
    a, b = scenario
    seen = [scenario.runner.snapshot((0,))]
    a.activate("Hero", rolls="3MD")
    seen.append(scenario.runner.snapshot((0,)))
    b.passes()
    a.resolve("2RD")
    in_mid_action = scenario.runner.snapshot((0,))
    a.choose("Rival")
    recording = stored(duel)
    tables = [
        shown(from_recording(duel.library, recording, number), seat=0)[0]
        for number in range(1, len(recording.steps) + 1)
    ]
    snapshots = [bytes(each.snapshot) for each in tables]
    assert snapshots[:2] == seen and in_mid_action in snapshots
    assert snapshots[-1] == scenario.runner.snapshot((0,))
    assert [event["text"] for event in tables[-1].log] == scenario.log
    assert {"Hero", "Rival"} <= {each["name"] for each in tables[0].printed["cards"].values()}


def test_a_second_position_in_one_test_has_its_own_seats_and_log(duel):
    next(iter(duel(side()))).passes()
    duel(side(), side(), side())
    table, snapshot = shown(from_recording(duel.library, stored(duel), 99))
    assert (table.step, table.steps, table.log, len(snapshot["view"]["players"])) == (3, 3, [], 3)


def test_the_author_can_land_a_die_on_every_side(duel):
    duel(side(dummy("Hero", sides="1MD 2MD 3MD 1R 2R -")))
    recording = stored(duel)
    activate = action(shown(from_recording(duel.library, recording, 1))[1], "activate")
    tables = [shown(from_recording(duel.library, recording, 1), Move(0, activate, n))[0] for n in range(6)]
    assert len({table.log[-1]["text"] for table in tables}) == 6
    assert {(table.rolled, table.seat) for table in tables} == {(True, 1)}


@pytest.mark.parametrize("wrong", [Move(0, [0]), Move(1, [99]), Move(1), Move(1, "pass"), Move(7, [0])])
def test_the_table_stops_at_a_move_that_is_not_legal(duel, wrong):
    duel(side())
    recording = stored(duel)
    passing = action(shown(from_recording(duel.library, recording, 1))[1], "pass")
    table, _ = shown(from_recording(duel.library, recording, 1), Move(0, passing), wrong, Move(1, passing))
    assert (table.played, table.seat) == (1, 1)


def test_a_failing_script_is_shown_by_its_own_line():
    cards = CardSet()

    @cards.event("x-1")
    async def broken(do):
        await do.gain(1 // 0)

    duel = Scenarios(library_with(x=plugin(card_sets=[cards])))
    duel(side(hand=dummy("Oops", type="event", code="x-1")))
    recording = stored(duel)
    play = action(shown(from_recording(duel.library, recording, 1))[1], "play")
    place, error = shown(from_recording(duel.library, recording, 1), Move(0, play))[0].fault.splitlines()
    assert place.startswith("test_preview_positions.py:") and place.endswith("await do.gain(1 // 0)")
    assert error.startswith("ZeroDivisionError")


def test_every_type_of_card_can_be_tried(library):
    before = dict(library.printed)
    for code in {each.type: code for code, each in before.items() if each.set != "KIT"}.values():
        table, _ = shown(from_recording(library, trial(library, code), 1))
        assert code in table.printed["cards"]
    assert library.printed == before


def test_a_ready_deck_is_played_to_the_end_again_from_its_moves(library):
    first, rng, moves = from_deck(library, "Moth Court", "1"), Random(1), []
    while first.runner.prompts:
        seat, prompt = next(iter(first.runner.prompts.items()))
        moves.append(Move(seat, answer := prompt.random(rng)))
        first.runner.answer(seat, prompt.id, answer)
    table, _ = shown(from_deck(library, "Moth Court", "1"), *moves)
    assert (table.played, bytes(table.snapshot)) == (len(moves), first.runner.snapshot((0,)))
