"""What the view shows, and that it fits its published schema."""

from random import Random

import orjson
import pytest
from jsonschema import Draft202012Validator

from lotcast_duel.api import (
    characters,
    dealt_damage,
    gains_resources,
    marked_dice,
    supports,
    this,
    values_increased,
    you,
)
from lotcast_duel.game_type import DuelType
from lotcast_duel.testing import YES, side
from tests.duel.random_games import decks_of, start
from tests.duel.rules.made_up import cards, duel, public_view, scripted, support

__all__ = ["cards", "duel"]


def test_the_queue_shows_what_resolves_what_it_interrupted_and_what_waits(duel, cards):
    async def gain_and_strike(do):
        await do.gain(1)
        await do.deal(1, characters.opposing)

    cards.before("Foe", dealt_damage(this), may=True, label="Duck")(lambda do: do.shield(1, this))
    a, b = game = duel(
        side(cards.watcher(gains_resources(you)), hand=cards.trick(gain_and_strike)), side(scripted("Foe"))
    )
    a.play("Trick")
    view = public_view(game)
    shown = {
        part: [(each["timing"], each["name"], each["seat"]) for each in entries]
        for part, entries in view["queue"].items()
    }
    assert shown == {
        "resolving": [("play", "Trick", 0), ("before", "Foe", 1)],
        "waiting": [("after", "Watcher", 0)],
    }
    assert view["cards"][view["queue"]["resolving"][0]["object"]]["zone"] == "queue"
    b.choose(YES)
    assert public_view(game)["queue"] == {"resolving": [], "waiting": []}


@pytest.mark.parametrize("verb", ["to_hand", "to_deck"])
def test_a_card_that_leaves_sight_never_shows_its_id_again(duel, cards, verb):
    async def hide_and_return(do):
        hidden = await getattr(do, verb)(supports)
        await do.put_into_play(list(hidden))

    a, _ = game = duel(side(support("Ship"), hand=cards.trick(hide_and_return)))
    old_ids = {a["Ship"].id, a["Ship"].dice[0].id}
    a.play("Trick")
    view = public_view(game)
    assert a["Ship"].id in view["cards"] and old_ids.isdisjoint({*view["cards"], *view["dice"]})


def test_a_lasting_effect_lets_go_of_a_die_that_is_set_aside(duel, cards):
    boost = cards.lasting("Trick", "boost", values_increased(marked_dice, 1), until="round")

    async def roll_a_boosted_spare(do):
        await do.start(boost, list(await do.roll(do.spare_dice(do.you.characters[0]))))

    a, b = game = duel(side(hand=cards.trick(roll_a_boosted_spare)))
    a.play("Trick", rolls="1R")
    assert public_view(game)["lasting"][0]["marked"] == [a.player.pool[0].id]
    b.passes()
    a.resolve("2R")
    assert public_view(game)["lasting"][0]["marked"] == []


def check_a_random_game(library, seed, players):
    rng, kind = Random(seed), DuelType(library)
    schemas = {name: Draft202012Validator(schema) for name, schema in kind.schemas().items()}
    runner, output = start(kind, decks_of(library, rng, players), seed)
    checked = set()
    while True:
        assert not output.faults
        for frame in filter(None, output.frames):
            for event in orjson.loads(frame)["events"]:
                if (
                    shape := (
                        event["type"],
                        *sorted((key, type(value).__name__) for key, value in event.items()),
                    )
                ) not in checked:
                    schemas["event"].validate(event)
                    checked.add(shape)
        if runner.result or rng.random() < 0.08:
            schemas["view"].validate(orjson.loads(runner.snapshot((0,)))["view"])
        if runner.result:
            return
        seat, prompt = next(iter(runner.prompts.items()))
        output = runner.answer(seat, prompt.id, prompt.random(rng))


@pytest.mark.parametrize("players", [2, 3])
def test_bundled_games_fit_the_schemas(library, players):
    check_a_random_game(library, 1, players)


@pytest.mark.parametrize("seed", range(3))
def test_real_games_fit_the_schemas(real_library, seed):
    check_a_random_game(real_library, seed, 2)


def test_a_team_is_named_as_players_write_it(library):
    kind = DuelType(library)
    entry = kind.check_entry("Kite Pirates", {})
    assert kind.summary(entry) == {"name": "Kite Pirates", "team": "eJuniper Gale, 2x Kite Scamp"}
