"""Positions with one right answer, and whole games, for the three levels."""

from random import Random

import pytest
from msgspec.structs import replace

from lotcast_bots.api import FULL_EFFORT, Effort, Moment
from lotcast_duel.bots.expert.bot import Expert
from lotcast_duel.bots.handbook import Handbook
from lotcast_duel.game_type import DuelType
from lotcast_duel.simulation import Plan, play
from lotcast_duel.testing import Scenarios, card, dummy, side

LEVELS = ["beginner", "standard", "expert"]
LATE = Effort(deadline=0)


def soldier(name="Soldier", *attached, **state):
    return dummy(name, *attached, **{"sides": "1MD 2MD 3MD 1Dr 1R -", "health": 12} | state)


def idle(name="Idle", *attached, **state):
    return soldier(name, *attached, exhausted=True, **state)


def acts(seat, level="expert", effort=FULL_EFFORT, seed=0):
    """The bot answers for a seat until its action is over, or until someone else is asked."""
    scenario, rng = seat.scenario, Random(seed)
    runner, library = scenario.runner, scenario.staging.library
    while True:
        # The kit's own game would load the dice in imagination too.
        moment = replace(Moment.of(runner, seat.seat), kind=DuelType(library))
        answer = library.bots[level].consult(moment, lambda: runner.game.shown((seat.seat,)), rng, effort)
        scenario.answer(seat.seat, answer)
        if seat.seat not in runner.prompts or runner.prompts[seat.seat].purpose == "action":
            return


def test_takes_a_lethal_line_through_an_event(duel):
    mine = side(soldier(), hand=["Watch Halberd", "Headlong Charge", "Rolling Fog"], resources=3)
    a, _ = duel(mine, side(soldier("Rival", pool="3MD", damage=9)))
    acts(a)
    assert a.won


def test_takes_a_lethal_line_of_two_actions(duel):
    mine = side(
        soldier(pool="-", sides="3RD 1MD 1Dr 1Dr 1R -", damage=10), hand="Out of the Clouds", resources=1
    )
    a, _ = duel(mine, side(soldier("Rival", pool="3MD", damage=9)))
    acts(a)
    acts(a)
    assert a.won


def test_stops_a_lethal_die_before_using_its_own(duel):
    mine = side(soldier(pool="3MD", damage=9), hand=["Blinding Flare", "Gutting Knife"], resources=1)
    a, b = duel(mine, side(soldier("Rival", pool="3MD")))
    acts(a)
    assert b.pool == ""


def test_stops_a_lethal_die_by_defeating_its_character(duel):
    theirs = side(soldier("Threat", pool="3MD", damage=9), idle("Decoy", damage=11), idle("Other"))
    a, b = duel(side(soldier(pool="3MD", damage=9)), theirs)
    acts(a)
    assert b.aside == ["Threat"]


def test_heals_out_of_reach(duel):
    mine = side(soldier(damage=9), hand=["Hot Chowder", "Gutting Knife"], resources=1)
    a, _ = duel(mine, side(soldier("Rival", pool="3MD")))
    acts(a)
    assert a.damage == [7]


def test_removes_the_die_that_carries_the_modifiers(duel):
    blades = [dummy(name, type="upgrade", pool="+3MD") for name in ("Left", "Right")]
    theirs = side(soldier("Rival", *blades, pool="1MD"), soldier("Archer", pool="2RD", sides="2RD 1R -"))
    a, b = duel(side(idle(), hand="Rolling Fog", resources=2), theirs)
    acts(a)
    assert sorted(b.pool.split()) == ["+3MD", "+3MD", "2RD"]


def test_leaves_a_die_that_cannot_be_paid_for(duel):
    theirs = side(soldier("Rival", pool="4MD3 2MD", sides="4MD3 2MD -"))
    a, b = duel(side(idle(damage=10), hand="Blinding Flare", resources=1), theirs)
    acts(a)
    assert b.pool == "4MD3"


def test_claims_when_the_claim_wins(duel):
    a, _ = duel(
        side(soldier(), soldier("Second")), side(soldier("Rival", damage=11)), battlefield="Trampled Orchard"
    )
    acts(a)
    assert a.won


def test_claims_before_a_rival_whose_claim_would_win(duel):
    a, _ = game = duel(
        side(soldier(pool="1R", damage=11)), side(idle("Rival"), hand=1), battlefield="Trampled Orchard"
    )
    acts(a)
    assert game.game.claimers == (a.player,)


def test_claims_rather_than_passes_once_it_has_nothing_left(duel):
    a, _ = game = duel(side(idle()), side(soldier("Rival")), battlefield="Cloud Market", control=1)
    acts(a)
    assert (game.game.claimers, a.resources) == ((a.player,), 1)


def test_does_not_claim_with_dice_to_use(duel):
    a, _ = duel(
        side(soldier(pool="3MD"), soldier("Ready")), side(idle("Rival"), hand=1), battlefield="Cloud Market"
    )
    acts(a)
    assert not a.scenario.game.claimers


def test_keeps_its_last_card(duel):
    a, _ = duel(side(soldier(pool="-"), hand="Gutting Knife", deck=0, resources=3), side(idle("Rival")))
    acts(a)
    assert a.hand == ["Gutting Knife"]


def test_plays_a_card_that_it_cannot_read(duel, library, monkeypatch):
    foreign = {code: replace(it, text="Zzz.") for code, it in library.printed.items()}
    monkeypatch.setitem(library.bots, "expert", Expert(Handbook(foreign, library.symbols, library.die_costs)))
    a, b = duel(side(idle(), hand="Sip of Light", resources=2), side(idle("Rival"), idle("Dying", damage=10)))
    acts(a)
    assert b.aside == ["Dying"]


@pytest.mark.parametrize("effort", [FULL_EFFORT, LATE])
@pytest.mark.parametrize("level", LEVELS)
def test_no_level_pays_its_last_health(duel, level, effort):
    for seed in range(3):
        mine = side(idle(damage=11), hand=["Spring Sap", "The Walking Oak"], resources=2)
        a, _ = duel(mine, side(idle("Rival")))
        acts(a, level, effort, seed)
        assert a.damage == [11]


@pytest.mark.parametrize("rivals", [1, 3])
@pytest.mark.parametrize("level", LEVELS)
def test_no_level_defeats_its_last_character(real_library, level, rivals):
    for seed in range(3):
        mine = side(card("Darth Vader 01010", exhausted=True, elite=True), hand="The Price of Failure")
        a, *_ = Scenarios(real_library)(mine, *[side(idle("Rival"))] * rivals)
        acts(a, level, seed=seed)
        assert a.in_play == ["Darth Vader"]


def test_the_reading_alone_would_defeat_it(real_library):
    """So the test above proves the look-ahead."""
    mine = side(card("Darth Vader 01010", exhausted=True, elite=True), hand="The Price of Failure")
    runner = Scenarios(real_library)(mine, side(idle("Rival"))).runner
    [at] = real_library.bots["standard"](runner.prompts[0], lambda: runner.game.shown((0,)), Random(0))
    assert runner.prompts[0].options[at]["label"] == "Play The Price of Failure"


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr("lotcast_duel.bots.expert.search.STEPS", 100)


def test_every_level_plays_a_game_of_four(library, hurried):
    outcome = play(DuelType(library), Plan(decks=library.bundled_decks, bots=[*LEVELS, "standard"]), 1)
    assert (outcome.errors, len(outcome.winners)) == ([], 1)


def test_a_seeded_game_repeats(library, hurried):
    plan = Plan(decks=library.bundled_decks, bots=["expert", "beginner"])
    first, second = (play(DuelType(library), plan, 2) for _ in range(2))
    assert (first.errors, first.winners, first.digest) == ([], [0], second.digest)
