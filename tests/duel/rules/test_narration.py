"""What the log says, and in which order."""

from random import Random

import orjson
import pytest

from lotcast_duel.api import ALL, activated, characters, one, remove_tokens, spend, supports, this
from lotcast_duel.game_type import DuelType
from lotcast_duel.testing import dummy, side
from tests.duel.random_games import decks_of, start
from tests.duel.rules.made_up import FOE, concede, public_view, support, upgrade

HEADLINES = ("played", "activated", "resolved", "rerolling", "claimed", "passed")


def letters(game):
    own = [card for card in public_view(game)["cards"].values() if card.get("controller") == 0]
    return [card.get("twin") for card in own if card["type"] != "battlefield"]


def test_twins_keep_their_letters_and_a_lone_card_has_none(duel):
    troopers = [dummy("Trooper", health=1) for _ in range(3)]
    a, b = game = duel(side(*troopers, dummy("Captain")), side(pool="1MD"))
    assert letters(game) == ["A", "B", "C", None]
    first, second, _, _ = a.player.characters
    a.passes()
    b.resolve("1MD", first)
    a.activate(second)
    assert letters(game) == ["B", "C", None]
    assert a.saw("Trooper A is dealt 1", "Trooper A is defeated", "A activates Trooper B.", "Trooper B rolls")
    assert (first.twin, first.label) == ("", "Trooper")


def test_a_second_copy_that_is_played_letters_both(duel):
    a, _ = game = duel(side(dummy("X", upgrade("Gun")), dummy("Y"), hand=upgrade("Gun")), FOE)
    assert not any(letters(game))
    a.play("Gun", "Y")
    assert [(card.lettered, card.host.name) for card in a.player.game.by_type["upgrade"]] == [
        ("Gun A", "X"),
        ("Gun B", "Y"),
    ]


def test_a_twin_that_changes_sides_takes_a_free_letter(duel, cards):
    steal = cards.trick(lambda do: do.take_control(one(supports.opposing)))
    pair = [support("Speeder")] * 2
    a, _ = duel(side(*pair, hand=steal), side(*pair))
    a.play("Trick", "Speeder")
    assert [card.label for card in a.player.game.by_type["support"]] == [
        "A's Speeder A",
        "A's Speeder B",
        "A's Speeder C",
        "B's Speeder B",
    ]


def test_a_die_s_cost_is_told_after_the_die(duel):
    a, _ = game = duel(side(pool="3MD1", resources=1), FOE)
    a.resolve("3MD1", "Foe")
    assert game.log[:2] == ["A resolves Dummy for 3 melee.", "A spends 1 resource."]


def test_an_action_that_cannot_be_paid_for_is_still_told(duel, cards):
    cards.action("Shop", cost=spend(3), label="Shop")(lambda do: do.place_tokens(1, "mark", this))
    a, _ = game = duel(side(support("Shop", sides="")), FOE)
    a.use("Shop")
    assert game.log[0] == "A uses Shop."


@pytest.mark.parametrize(
    ("token", "single", "several"),
    [
        ("honey", "honey token", "honey tokens"),
        ("shield", "shield", "shields"),
        ("resource", "resource", "resources"),
        ("damage", "damage", "damage"),
    ],
)
def test_tokens_of_any_name_are_counted_in_good_english(duel, cards, token, single, several):
    async def shuffle_tokens(do):
        await do.place_tokens(3, token, one(characters))
        await do.move_tokens(1, token, one(characters), one(characters))
        await do.remove_tokens(ALL, token, one(characters))

    a, _ = game = duel(side(dummy("X"), dummy("Y"), hand=cards.trick(shuffle_tokens)), FOE)
    a.play("Trick")
    for words, choice in (
        (f"place 3 {several} on", "X"),
        (f"move {several} from", "X"),
        (f"move {several} to", "Y"),
        (f"remove all {several} from", "X"),
    ):
        assert words in game.runner.prompts[0].text
        a.choose(choice)
    assert a.saw(f"X gains 3 {several}.", f"Y gains 1 {single}.", f"X loses 2 {several}.")
    assert remove_tokens(2, token, characters).label == f"Remove 2 {several}"


def test_the_question_of_order_names_the_abilities(duel, cards):
    mine, theirs = (cards.watcher(activated(characters), name) for name in ("Scout", "Spy"))
    a, _ = game = duel(side(dummy("X"), mine), side(theirs))
    a.activate("X")
    assert game.runner.prompts[0].text == "Whose abilities go first? A: Scout. B: Spy."
    a.choose(["A", "B"])


@pytest.mark.parametrize("players", [2, 3])
def test_whoever_concedes_or_runs_out_of_time_is_named(duel, players):
    a, b, *_ = game = duel(*[side()] * players)
    game.take(game.runner.forfeit(a.seat, "time"))
    if players == 3:
        concede(game, b)
    told = [line for line in game.log if "passes" not in line]
    assert told == (
        ["A runs out of time.", "B wins."]
        if players == 2
        else ["A runs out of time.", "B concedes.", "C wins."]
    )


def test_every_action_begins_with_a_line_that_opens_it(real_library):
    interrupts = 0
    for seed in range(12):
        rng, awaited = Random(seed), False
        runner, _ = start(DuelType(real_library), decks_of(real_library, rng, 2), seed)
        while runner.result is None:
            seat, prompt = next(iter(runner.prompts.items()))
            assert not (awaited and prompt.purpose == "action")
            awaited |= prompt.purpose == "action"
            frame = runner.answer(seat, prompt.id, prompt.random(rng)).frames[0]
            if awaited and frame and (events := orjson.loads(frame)["events"]):
                first, awaited = events[0], False
                interrupts += "ahead_of" in first
                assert (
                    first["type"] in HEADLINES
                    or first.get("timing") in ("action", "power")
                    or first["ahead_of"]
                )
    assert interrupts
