"""A bot that looks ahead learns no secret, and the public chances use none."""

from random import Random

import pytest
from msgspec.structs import replace

from lotcast import Table
from lotcast.testing import Runner, Setup, derive_seeds
from lotcast_bots.api import Effort, Imagination, Moment
from lotcast_duel.bots.chances import chances
from lotcast_duel.bots.expert.evaluation import fitted
from lotcast_duel.bots.expert.teams import teams_in_game
from lotcast_duel.decks.random import random_deck
from lotcast_duel.game_type import DuelType
from lotcast_duel.state import board
from lotcast_duel.testing import dummy, side

OTHER_SEEDS = derive_seeds("other", 4)


def soldier(name="Soldier", **state):
    return dummy(name, **{"sides": "1MD 2MD 3MD 1Dr 1R -", "health": 12} | state)


def thoughts(moment, view):
    """What the expert decides, and every prompt of some random play."""
    asked, rng = [], Random(1)
    with Imagination(moment, rng).deal(0) as imagined:
        while imagined.result is None and imagined.actions < 25:
            imagined.act(lambda prompt: asked.append(prompt) or prompt.random(rng))
    return moment.kind.bots["expert"].consult(moment, lambda: view, rng, Effort(0.2)), asked


def moments(library, seed, seats):
    """The prompts that open the actions of a random game."""
    rng, audiences = Random(seed), [(), *((seat,) for seat in range(seats))]
    decks = [random_deck(rng, library, None) for _ in range(seats)]
    setup = Setup("room", list("ABCD"[:seats]), derive_seeds(str(seed), seats), audiences)
    runner, _ = Runner.start(DuelType(library), setup, {}, decks)
    while runner.result is None:
        seat, prompt = next(iter(runner.prompts.items()))
        if prompt.purpose == "action":
            yield runner, seat
        runner.answer(seat, prompt.id, prompt.random(rng))


def with_other_secrets(moment):
    """Other seeds, every deck upside down, and the others' hidden cards all copies of one card."""
    table, seat = Table(moment.setup.names, moment.setup.seeds), moment.prompt.seat
    duel = moment.kind.load(table, moment.state, moment.kind.version)
    game = duel.game_state
    model = next(card for card in game.state.players[seat].discard if not card.script.roams)
    for player in game.state.players:
        player.deck = player.deck[::-1]
        for card in () if player.seat == seat else (*player.hand, *player.deck):
            if card not in player.detected:
                card.code, card.type = model.code, model.type
                board.bind(game, card)
    return replace(moment, state=duel.save(), setup=replace(moment.setup, seeds=OTHER_SEEDS))


@pytest.mark.parametrize(("seed", "seats"), [(1, 2), (2, 2), (3, 3)])
def test_no_secret_changes_a_thought_in_real_games(real_library, seed, seats):
    compared = 0
    for number, (runner, seat) in enumerate(moments(real_library, seed, seats)):
        if number % 9 == 8 and runner.game.game_state.state.players[seat].discard and compared < 6:
            moment, view = Moment.of(runner, seat), runner.game.view((seat,))
            twin = with_other_secrets(moment)
            assert twin.state != moment.state
            assert thoughts(twin, view) == thoughts(moment, view)
            compared += 1
    assert compared > 3


def aiming(duel, library, my_deck, their_hand, their_deck, seeds=None):
    """In mid-action, with a die to aim."""
    mine = side(soldier(pool="3MD"), soldier("Second"), hand="Gutting Knife", deck=my_deck, resources=2)
    theirs = side(soldier("Left"), soldier("Right", damage=1), hand=their_hand, deck=their_deck, resources=3)
    a, _ = game = duel(mine, theirs)
    a.resolve("3MD")
    moment, view = replace(Moment.of(game.runner, 0), kind=DuelType(library)), game.runner.game.view((0,))
    assert moment.prompt.purpose == "damage"
    a.choose("Left")
    return thoughts(replace(moment, setup=replace(moment.setup, seeds=seeds or moment.setup.seeds)), view)


def test_no_secret_changes_a_thought_in_mid_action(duel, library):
    mine = ["Watch Halberd", "Hot Chowder", "Tailwind", "Rolling Fog", "Lock Shields"]
    usual = mine, ["Rolling Fog", "Watch Halberd"], ["Tailwind"] * 4
    first = aiming(duel, library, *usual)
    assert aiming(duel, library, mine[::-1], *usual[1:]) == first
    assert aiming(duel, library, mine, ["Hot Chowder", "Thistle Boar"], usual[2]) == first
    assert aiming(duel, library, *usual[:2], ["Dawnsteel Blade", "Slow Fuse"] * 2) == first
    assert aiming(duel, library, *usual, seeds=OTHER_SEEDS) == first
    assert aiming(duel, library, ["Thistle Boar"] * 5, *usual[1:]) != first


def test_a_detected_card_stays_in_the_imagined_hand(duel):
    game = duel(side(soldier()), side(soldier("Rival"), hand=["Tailwind"] * 4, detected="Rolling Fog"))
    imagination = Imagination(Moment.of(game.runner, 0), Random(1))
    with imagination.deal(0) as imagined:
        hand = [card.name for card in imagined.game.game_state.state.players[1].hand]
    assert (len(hand), hand[0], hand.count("Tailwind") < 4) == (5, "Rolling Fog", True)


@pytest.mark.parametrize(("seed", "seats"), [(4, 2), (5, 4)])
def test_a_spectators_view_gives_the_chances_that_the_expert_sees(real_library, seed, seats):
    for runner, seat in moments(real_library, seed, seats):
        public = chances(real_library, runner.game.view(()))
        assert (sum(public), public) == (pytest.approx(1), chances(real_library, runner.game.view((seat,))))
        game = runner.game.game_state
        if not game.turn.acted:
            assert public == pytest.approx(fitted().chances(teams_in_game(game)), abs=0.02)


def test_the_chances_favor_the_side_that_is_ahead(duel, library):
    def chance(mine, theirs):
        return chances(library, duel(mine, theirs).runner.game.view(()))[0]

    even = chance(side(soldier()), side(soldier()))
    assert even == pytest.approx(0.5, abs=0.1)
    for better in (
        side(soldier(shields=2)),
        side(soldier(), resources=3),
        side(soldier(), soldier("Second")),
    ):
        assert chance(better, side(soldier())) > even
    assert chance(side(soldier(damage=9)), side(soldier())) < 0.2
    assert chance(side(soldier(pool="3MD", damage=9)), side(soldier(damage=9))) > 0.9
