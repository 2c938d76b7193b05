"""The fan sets' keywords."""

import pytest

from lotcast.testing import Runner, Setup, derive_seeds
from lotcast_duel.api import (
    Format,
    activated,
    any_card,
    any_number,
    cannot,
    characters,
    costs_less,
    dealt_damage,
    detected,
    dice,
    discard_pile,
    exactly,
    has_keyword,
    one,
    opponent,
    played,
    remove,
    removed,
    revealed,
    several,
    their_hand,
    this,
    upgrades,
)
from lotcast_duel.game_type import DuelType
from lotcast_duel.testing import NO, Scenarios, dummy, pick, side
from tests.duel.rules.made_up import FOE, library_with, marks, plugin, public_view, scripted, support, upgrade

ACE, TWO = dummy("Ace", type="event"), dummy("Two", type="event")


@pytest.mark.parametrize(("number", "found"), [(None, 2), (2, 3), (9, 4)])
def test_detect_finds_cards_that_are_not_yet_detected(duel, cards, number, found):
    """FKEY-1, FCARD-1."""
    cards.keyword("Spy", "Detect", number)
    a, b = game = duel(side(scripted("Spy")), side(hand=3, detected=[ACE]))
    a.activate("Spy")
    shown = public_view(game)["players"]["1"]
    assert (len(shown["detected"]), shown["hand"], len(b.detected)) == (found, 4, found)
    a.end_round()
    assert (b.detected, "detected" in public_view(game)["players"]["1"]) == ([], False)


def test_a_card_that_leaves_the_hand_is_no_longer_detected(duel, cards):
    """FKEY-1."""

    async def recycle(do):
        await do.to_deck(detected)
        await do.draw(1, opponent)

    a, b = duel(side(hand=[cards.trick(recycle)]), side(detected=[ACE]))
    a.play("Trick")
    assert (b.hand, b.detected, a.saw("Ace goes to the top")) == (["Ace"], [], True)


def test_detect_is_ordered_and_reveals_but_revealing_does_not_detect(duel, cards):
    """FKEY-2."""
    cards.keywords("Spy", "Detect")
    cards.after("Spy", activated(this), label="Profit")(lambda do: do.gain(do.count(detected)))
    peek, watcher = cards.trick(lambda do: do.reveal(their_hand)), cards.watcher(revealed(any_card))
    a, b = duel(side(scripted("Spy"), watcher, hand=[peek]), side(hand=2))
    a.activate("Spy", ["Detect", "Profit"])
    b.passes()
    a.play("Trick")
    assert (a.resources, marks(a), len(b.detected)) == (1, 3, 1)


def renewable(cards, **traits):
    cards.keyword("Trick", "Renew", 2)
    return cards.trick(lambda do: do.shield(1, characters.yours), **traits)


def test_renew_plays_an_event_once_more_at_its_own_cost(duel, cards):
    """FKEY-3."""
    a, b = game = duel(side(hand=[renewable(cards, cost=1)], resources=3), side(resources=3))
    a.play("Trick")
    assert public_view(game)["cards"][a["Trick"].id]["playable_for"] == 2
    assert not b.can("play")
    b.passes()
    a.play("Trick")
    assert (a.resources, a.shields, a.discard, a.aside) == (0, [2], [], ["Trick"])
    assert "playable_for" not in public_view(game)["cards"][a["Trick"].id]


@pytest.mark.parametrize(
    ("resources", "color", "legal"), [(1, "red", True), (0, "red", False), (9, "blue", False)]
)
def test_renewing_keeps_restrictions_and_cost_changes(duel, cards, resources, color, legal):
    """FKEY-4."""
    cards.only_if("Trick", characters.yours.red)
    sale = cards.aura(costs_less(played(any_card), 1))
    a, _ = duel(side(dummy(color=color), sale, discard=[renewable(cards)], resources=resources))
    assert a.can("play", "Trick") == legal


def test_another_effect_plays_it_from_the_pile_as_printed(duel, cards):
    """FKEY-4."""
    recall = cards.trick(lambda do: do.play(one(discard_pile)), "Recall")
    a, _ = duel(side(hand=[recall], discard=[renewable(cards, cost=1)], resources=3))
    a.play("Recall")
    assert (a.resources, a.discard) == (2, ["Recall", "Trick"])


@pytest.mark.parametrize(("pile", "fate"), [("discard", "aside"), ("hand", "discard")])
def test_a_renewed_upgrade_is_set_aside_when_it_would_leave(duel, cards, pile, fate):
    """FKEY-4."""
    cards.keyword("Collar", "Renew", 0)
    smash = cards.trick(lambda do: do.discard(upgrades))
    a, b = duel(side(**{pile: [upgrade("Collar")]}), side(hand=[smash]))
    a.play("Collar")
    b.play("Trick")
    assert a["Collar"].zone == fate


@pytest.mark.parametrize(("choice", "charms"), [("Foe", 1), (NO, 0)])
def test_charm_may_mark_any_character_for_good(duel, cards, choice, charms):
    """FKEY-5."""
    cards.keywords("Rogue", "Charm")
    a, b = duel(side(scripted("Rogue"), support("Cart")), FOE)
    a.activate("Rogue", pick(choice, among=["Rogue", "Foe"]))
    a.end_round()
    assert b["Foe"].count("charm") == charms


def resilient(cards):
    cards.keywords("Rock", "Resilience")
    return scripted("Rock", upgrade("Gun", pool="1R"), pool="2MD 3RD")


@pytest.mark.parametrize("seat", [0, 1])
def test_the_remover_picks_the_one_resilient_die_that_goes(duel, cards, seat):
    """FKEY-6, FKEY-7. It binds its own controller, and does not cover upgrade dice."""
    sweep = cards.trick(lambda do: do.remove(dice))
    game = duel(side(resilient(cards), hand=[sweep]), side(hand=[sweep]), turn=seat)
    game.seats[seat].play("Trick", pick("3RD", among="2MD 3RD"))
    assert game.seats[0].pool == "2MD"


def _paying(cards, dice_to_pay):
    async def script(do):
        if await do.pay(remove(dice_to_pay)):
            await do.gain(5)

    return cards.trick(script)


@pytest.mark.parametrize(
    "cost",
    [
        exactly(2, dice.yours.character),
        dice.yours.character,
        any_number(dice.yours.character).totalling(lambda die: die.value, at_least=4),
    ],
)
def test_two_resilient_dice_pay_nothing_of_a_cost_that_needs_both(duel, cards, cost):
    """FKEY-6, EFFECT-8."""
    a, _ = duel(side(resilient(cards), hand=[_paying(cards, cost)], resources=0), FOE)
    a.play("Trick")
    assert (a.pool, a.resources) == ("2MD 3RD 1R", 0)


def test_one_resilient_die_counts_toward_a_cost(duel, cards):
    a, _ = duel(side(resilient(cards), hand=[_paying(cards, exactly(2, dice.yours))], resources=0), FOE)
    a.play("Trick", pick("3RD", among="2MD 3RD"))
    assert (a.pool, a.resources) == ("2MD", 5)


def test_only_a_resilient_die_that_can_pay_is_counted(duel, cards):
    cards.keywords("Rock", "Resilience")
    pair = _paying(cards, exactly(2, dice.yours).same(lambda die: die.symbol))
    rock = scripted("Rock", upgrade("Gun", pool="1RD"), pool="2MD 3RD")
    a, _ = duel(side(rock, hand=[pair], resources=0), FOE)
    a.play("Trick")
    assert (a.pool, a.resources) == ("2MD", 5)


def test_resilience_is_no_way_out_of_removing_two_dice(duel, cards):
    force = cards.trick(lambda do: do.remove(several(2, dice.theirs).by(opponent)))
    a, b = duel(side(hand=[force]), side(resilient(cards)))
    a.play("Trick")
    b.choose(pick("2MD", among="2MD 3RD"))
    assert b.pool == "3RD"


def test_resilience_covers_what_an_action_triggers_but_not_an_extra_action(duel, cards):
    """FKEY-7."""
    cards.keywords("Trick", "Ambush")
    snipe = cards.trick(lambda do: do.remove(one(dice.opposing.character)))
    cards.after("Echo", played(any_card), limit="round")(lambda do: do.remove(one(dice.opposing)))
    a, b = duel(side(support("Echo"), hand=[snipe, snipe]), side(resilient(cards)))
    a.play("Trick", "3RD", pick("1R", among="1R"))
    a.play("Trick", "2MD")
    assert b.pool == ""


def test_resolving_and_upkeep_take_every_resilient_die(duel, cards):
    """FKEY-7."""
    cards.keywords("Rock", "Resilience")
    a, b = duel(side(scripted("Rock", pool="1R 2R")), side(scripted("Rock", pool="1R 2R")))
    a.resolve("1R")
    a.resolve("2R")
    assert a.pool == ""
    a.end_round()
    assert b.pool == ""


def test_guardian_with_a_number_takes_that_many_dice_after_activating(duel, cards):
    """FKEY-8, FKEY-9. The damage is one instance."""
    cards.keyword("Guard", "Guardian", 2)
    watcher = cards.watcher(dealt_damage(characters))
    a, b = duel(side(scripted("Guard", shields=1), watcher), side(pool="1RD +2MD 3MD1 1R"))
    a.activate("Guard", rolls="1F")
    assert (a.pool, a.scenario.runner.prompts[0].max) == ("1F", 2)
    a.choose(pick(["+2MD", "3MD1"], among="1RD +2MD 3MD1"))
    assert (a.damage, marks(a), b.pool) == ([4], 1, "1RD 1R")


@pytest.mark.parametrize(("protected", "left"), [(False, ""), (True, "3RD")])
def test_the_guard_is_dealt_the_damage_whatever_becomes_of_it_or_the_die(duel, cards, protected, left):
    """FKEY-9."""
    cards.keyword("Guard", "Guardian", 1)
    wall = [cards.aura(cannot(removed(dice)))] * protected
    a, b = duel(side(scripted("Guard", health=3), dummy()), side(*wall, pool="3RD"))
    a.activate("Guard", "3RD")
    assert (a.aside, b.pool) == (["Guard"], left)


@pytest.mark.parametrize(
    ("arh", "granted", "afterwards"), [(False, False, False), (True, False, True), (False, True, True)]
)
def test_the_format_or_a_fan_card_makes_guardian_come_afterwards(cards, arh, granted, afterwards):
    """FKEY-10. The kit restores the game at every answer, so the rule is saved."""
    cards.keywords("Guard", "Guardian")
    aura = [cards.aura(has_keyword(characters, "Guardian", number=1))] * granted
    rules = Format(code="club", name="Club", arh_rules=arh)
    duel = Scenarios(library_with(club=plugin(card_sets=[cards], formats=[rules])))
    a, b = duel(side(scripted("Guard"), *aura), side(pool="1RD 2RD"), format="club")
    a.activate("Guard")
    assert a["Guard"].exhausted == afterwards
    a.choose("1RD")
    assert (a.damage, b.pool, b.to_act) == ([1], "2RD", True)


@pytest.mark.parametrize("code", ["ARHS", "INF", "all"])
def test_a_match_takes_the_rule_from_its_format(real_library, code):
    """FKEY-10."""
    kind, decks = DuelType(real_library), real_library.bundled_decks[:2]
    setup = Setup("room", ["A", "B"], derive_seeds("0", 2), [()])
    runner, _ = Runner.start(kind, setup, {"format": code}, decks)
    assert kind.load(runner.table, runner.state, kind.version).game_state.state.arh_rules == (code != "all")


def test_a_downgrade_redeploys_within_its_victim_s_team(duel, cards):
    """FKEY-11."""
    cards.keywords("Curse", "Redeploy")
    victim = dummy("Victim", scripted("Curse", type="downgrade"), health=1)
    a, _, _ = duel(side(pool="1MD"), FOE, side(victim, dummy("Next")))
    a.resolve("1MD", "Victim", pick("Next", among=["Next"]))
    assert a["Curse"].host.name == "Next"


def test_a_support_guards_with_itself(duel, cards):
    """FKEY-11."""
    cards.keyword("Wall", "Guardian", 1)
    a, _ = duel(side(support("Wall")), side(pool="3RD"))
    a.activate("Wall", "3RD")
    assert (a["Wall"].damage, a.damage) == (3, [0])
