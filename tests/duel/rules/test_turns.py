"""Rounds, passing, claiming, extra actions, upkeep and winning."""

import pytest

from lotcast_duel.api import (
    activated,
    any_card,
    characters,
    dealt_damage,
    defeated,
    dice,
    exhaust,
    played,
    round_ends,
    spend,
    takes_action,
    this,
    upkeep_begins,
    you,
)
from lotcast_duel.testing import NO, YES, dummy, side
from lotcast_protocol.errors import Refused
from tests.duel.rules.made_up import marks, public_view, scripted, support, upgrade


def phase(game):
    status = public_view(game)["status"]
    return status["round"], status["phase"]


def test_turns_alternate_until_two_passes_in_a_row(duel):
    """ROUND-1, ROUND-2, ROUND-4, PASS-1, TERM-16."""
    a, b = game = duel(side(hand=1), control=1)
    a.passes()
    b.activate("Dummy")
    a.activate("Dummy")
    b.passes()
    assert phase(game) == (2, "action")
    a.passes()
    assert phase(game) == (2, "upkeep")
    a.choose(NO)
    assert (phase(game), b.to_act, a.to_act) == ((3, "action"), True, False)


def test_there_are_six_actions_and_the_pass(duel, cards):
    """ROUND-3."""
    cards.action("Hero")(lambda do: do.gain(1))
    game = duel(side(scripted("Hero"), pool="1R", hand=1))
    kinds = sorted(option["kind"] for option in game.runner.prompts[0].options)
    assert kinds == ["activate", "claim", "pass", "play", "reroll", "resolve", "use"]


def test_an_effect_ends_the_phase_and_unused_extra_actions_are_lost(duel, cards):
    """ROUND-4, EXTRA-4."""

    async def call_time(do):
        await do.gain_actions()
        do.end_action_phase()

    a, b = game = duel(side(hand=cards.trick(call_time)))
    a.play("Trick")
    assert phase(game) == (3, "action")
    a.activate("Dummy")
    assert b.to_act


def test_the_turn_waits_for_all_that_the_action_triggered(duel, cards):
    """ROUND-5, QUEUE-6."""
    cards.after("Hero", activated(this), may=True)(lambda do: do.gain(1))
    a, b = game = duel(side(scripted("Hero")), side(hand=1))
    a.activate("Hero")
    assert (list(game.runner.prompts), a.options) == ([0], ["Yes", "No"])
    with pytest.raises(Refused):
        game.runner.answer(1, 1, [0])
    a.choose(YES)
    assert b.to_act


def test_an_effect_activates_without_taking_the_activate_action(duel, cards):
    """ROUND-6."""
    watchers = (
        cards.watcher(activated(characters)),
        cards.watcher(takes_action(you).because("activate"), "Actions"),
    )
    a, b = duel(
        side(
            dummy("X"), dummy("Y"), *watchers, hand=cards.trick(lambda do: do.activate(characters.named("X")))
        )
    )
    a.play("Trick")
    assert (marks(a), marks(a, "Actions")) == (1, 0)
    b.passes()
    a.activate("Y")
    assert (marks(a), marks(a, "Actions")) == (2, 1)


@pytest.mark.parametrize(("uses", "gained"), [(YES, 3), (NO, 0)])
def test_the_claimer_takes_control_and_may_use_the_claim_ability(duel, cards, uses, gained):
    """CLAIM-1, CLAIM-2, ABIL-4."""
    cards.claim("Field")(lambda do: do.gain(3))
    a, b = duel(side(hand=1), battlefield=scripted("Field", type="battlefield"), turn=1, control=0)
    b.passes()
    assert not a.can("use")
    a.activate("Dummy")
    b.claim(uses)
    assert (b.player.has_battlefield, a.resources, b.resources, a.can("claim")) == (True, 0, gained, False)
    a.end_round()
    assert b.can("claim")


def test_the_claimer_sits_out_but_still_triggers_and_chooses(duel, cards):
    """CLAIM-3, CLAIM-4."""
    cards.claim("Field")(lambda do: do.gain_actions())

    @cards.after("Hero", activated(characters.opposing), may=True)
    async def react(do):
        await do.gain(1)
        await do.gain_actions()

    a, b = game = duel(
        side(scripted("Hero")),
        side(dummy("X"), dummy("Y"), dummy("Z")),
        battlefield=scripted("Field", type="battlefield"),
        passes=1,
    )
    a.claim(YES)
    for name in "XY":
        b.activate(name)
        a.choose(YES)
    assert (a.resources, phase(game)) == (2, (2, "action"))
    b.passes()
    assert phase(game) == (3, "action")


def test_an_extra_action_already_gained_is_lost_by_claiming(duel, cards):
    """CLAIM-3, EXTRA-1."""
    a, b = duel(side(hand=cards.trick(lambda do: do.gain_actions(2))))
    a.play("Trick")
    a.claim()
    assert b.to_act


def test_an_illegal_answer_changes_and_reveals_nothing(duel, cards):
    """ILLEGAL-1, ILLEGAL-2."""
    dear = cards.trick(lambda do: do.draw(1), cost=1)
    a, _ = game = duel(side(hand=dear))
    before = game.runner.game.save(), [game.runner.snapshot(each) for each in game.runner.setup.audiences]
    assert not a.can("play", "Trick")
    with pytest.raises(Refused):
        game.answer(0, [len(a.options)])
    assert before == (
        game.runner.game.save(),
        [game.runner.snapshot(each) for each in game.runner.setup.audiences],
    )
    assert a.to_act


@pytest.mark.parametrize(
    ("move", "is_pass"),
    [
        (lambda a: a.use("Idle"), True),
        (lambda a: a.use("Dear"), True),
        (lambda a: a.use("Tiring"), False),
        (lambda a: a.use("Powerful"), False),
        (lambda a: a.use("Shaker", rolls="-"), False),
        (lambda a: a.play("Filler"), False),
    ],
    ids=["nothing", "unpaid", "exhaust", "power", "same-side", "play"],
)
def test_only_an_action_that_changes_nothing_is_a_pass(duel, cards, move, is_pass):
    """PASS-2, PASS-3, EFFECT-8."""

    def nothing(do):
        return do.heal(1, characters)

    cards.action("Idle")(nothing)
    cards.action("Dear", cost=[exhaust(this), spend(1)])(nothing)
    cards.action("Tiring", cost=exhaust(this))(nothing)
    cards.power_action("Powerful")(nothing)
    cards.action("Shaker")(lambda do: do.reroll(dice))
    a, b = duel(
        side(*map(support, ["Idle", "Dear", "Tiring", "Powerful", "Shaker"]), pool="-", hand=1), passes=1
    )
    move(a)
    assert b.to_act != is_pass
    a.end_round()


def test_extra_actions_follow_the_whole_action_one_at_a_time(duel, cards):
    """EXTRA-1, EXTRA-2."""
    hurry = cards.trick(lambda do: do.gain_actions(2))
    a, b = game = duel(side(cards.watcher(played(any_card)), hand=hurry))
    a.play("Trick")
    assert (marks(a), public_view(game)["queue"]) == (1, {"resolving": [], "waiting": []})
    a.activate("Dummy", rolls="2R")
    a.resolve("2R")
    assert (a.resources, b.to_act) == (2, True)


def test_a_declined_extra_action_is_neither_a_pass_nor_saved(duel, cards):
    """EXTRA-1, EXTRA-4."""
    a, b = game = duel(side(hand=cards.trick(lambda do: do.gain_actions())), passes=1)
    a.play("Trick")
    a.passes()
    b.passes()
    a.activate("Dummy")
    assert (phase(game), b.to_act) == ((2, "action"), True)


def test_an_out_of_turn_action_waits_for_the_current_one_and_costs_no_turn(duel, cards):
    """EXTRA-2, EXTRA-3."""
    cards.after("Foe", dealt_damage(this).first_each_round)(lambda do: do.gain_actions())
    a, b = duel(side(pool="1MD 2MD"), side(scripted("Foe")))
    a.resolve("1MD", "Foe")
    a.resolve("2MD", "Foe")
    b.activate("Foe", rolls="1R")
    b.resolve("1R")
    assert (b.damage, b.resources, a.to_act) == ([3], 1, True)


def test_an_idle_extra_action_does_not_make_the_turn_a_pass(duel, cards):
    """EXTRA-4."""
    cards.action("Idle")(lambda do: do.heal(1, characters))
    a, b = game = duel(side(support("Idle"), hand=cards.trick(lambda do: do.gain_actions())), passes=1)
    a.play("Trick")
    a.use("Idle")
    b.passes()
    assert (phase(game), a.to_act) == ((2, "action"), True)


def test_an_action_gained_in_upkeep_is_lost(duel, cards):
    """EXTRA-4."""
    cards.after("Hero", upkeep_begins)(lambda do: do.gain_actions())
    a, b = duel(side(scripted("Hero")))
    a.end_round()
    a.activate("Hero")
    assert b.to_act


def test_upkeep_readies_returns_pays_and_redraws(duel):
    """UPKEEP-1, UPKEEP-2, UPKEEP-3."""
    hero = dummy("Hero", upgrade("Gun", exhausted=True), pool="1R", damage=2, shields=1, tokens={"mark": 1})
    a, b = duel(
        side(hero, resources=1, hand=[dummy("Junk", type="event"), "Filler"]),
        side(deck=2),
        control=1,
        passes=1,
    )
    a.passes()
    assert (a["Hero"].exhausted, a["Gun"].exhausted, a.pool, a.resources, b.hand) == (False, False, "", 3, [])
    a.choose("Junk")
    assert a.saw("B gains 2", "A gains 2", "Junk is discarded", "B draws 2", "A draws 4")
    assert (a.damage, a.shields, marks(a, "Hero"), b.player.has_battlefield) == ([2], [1], 1, True)


@pytest.mark.parametrize(("cards_left", "survives"), [(0, False), (1, True)])
def test_running_out_is_checked_before_after_the_round_effects(duel, cards, cards_left, survives):
    """UPKEEP-4, WIN-2."""
    a, b = duel(side(cards.watcher(round_ends), deck=cards_left))
    a.activate("Dummy")
    assert not b.won
    a.end_round()
    assert (marks(a), b.won) == (int(survives), not survives)


@pytest.mark.parametrize("control", [0, 1])
def test_the_battlefield_s_controller_wins_when_both_run_out(duel, control):
    """WIN-2, BF-1."""
    game = duel(side(deck=0), side(deck=0), control=control)
    game.seats[0].end_round()
    assert game.runner.result.winners == [control]


def test_losing_the_last_character_ends_the_game_in_mid_effect(duel, cards):
    """WIN-1."""

    async def overkill(do):
        await do.defeat(characters.opposing)
        await do.defeat(characters.yours)

    a, _ = duel(side(hand=cards.trick(overkill)), control=1)
    a.play("Trick")
    assert (a.won, a.in_play) == (True, ["Dummy"])


def test_a_last_gasp_that_defeats_the_attacker_wins(duel, cards):
    """WIN-1, DEFEAT-1. The dying character is still in play when the other team is gone."""
    cards.before("Foe", defeated(this))(lambda do: do.defeat(characters.opposing))
    a, b = duel(side(pool="2MD"), side(scripted("Foe", health=2)))
    a.resolve("2MD", "Foe")
    assert (a.won, b.won) == (False, True)


@pytest.mark.parametrize(("verb", "winner"), [("win", 0), ("lose_game", 1)])
def test_a_card_can_end_the_game_at_once(duel, cards, verb, winner):
    """WIN-3."""

    async def finale(do):
        getattr(do, verb)()
        await do.gain(1)

    a, _ = game = duel(side(hand=cards.trick(finale)))
    a.play("Trick")
    assert (game.runner.result.winners, a.resources) == ([winner], 0)


@pytest.mark.parametrize("control", [0, 1])
def test_the_battlefield_s_controller_wins_a_double_knockout(duel, cards, control):
    """WIN-4, DMG-11."""
    a, _ = game = duel(side(hand=cards.trick(lambda do: do.deal(20, characters))), control=control)
    a.play("Trick")
    assert game.runner.result.winners == [control]
