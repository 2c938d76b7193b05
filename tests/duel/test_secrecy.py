"""Games that differ only in what an audience may not see send that audience the same bytes."""

from collections import Counter
from random import Random

import pytest

from lotcast.testing import Runner
from lotcast_duel.api import (
    at_random,
    detected,
    discarded,
    face_down,
    hand,
    may_play,
    maybe,
    one,
    opponents,
    takes_action,
    their_hand,
    this,
)
from lotcast_duel.game_type import DuelType
from lotcast_duel.rules.hand_triggers import HandCheck
from lotcast_duel.state import board
from lotcast_duel.state.objects import DECK, HAND
from lotcast_duel.testing import Scenarios
from lotcast_duel.view import render
from lotcast_protocol.errors import Refused
from lotcast_protocol.prompts import Pick
from tests.duel.random_games import decks_of, start
from tests.duel.rules.made_up import MadeUp, library_with, plugin, scripted


def twin_of(runner, keeper, rng):
    """The same game, but the keeper's deck and hand hold other cards of that player's, in another order."""
    game = runner.kind.load(runner.table, runner.state, runner.kind.version).game_state
    player = game.state.players[keeper]
    hidden = [card for card in (*player.hand, *player.deck) if card.hidden]
    codes = [card.code for card in hidden]
    for card, code in zip(hidden, rng.sample(codes, len(codes)), strict=True):
        card.code = code
        board.bind(game, card)
        card.type = card.printed.type
    player.hand = tuple(sorted(player.hand, key=lambda card: (card.hidden, card.code)))
    return game.store.save()


def heard_by(runner, output, audiences):
    """The update, a fresh snapshot, and the refusal of a wrong answer."""
    heard = []
    for at in audiences:
        audience = runner.setup.audiences[at]
        heard += [output.frames[at], runner.snapshot(audience)]
        for seat in audience:
            with pytest.raises(Refused) as refusal:
                runner.answer(seat, runner.prompts[seat].id if seat in runner.prompts else 10**6, [999])
            heard.append(str(refusal.value))
    return heard


def same_answer(prompt, answer, other):
    """The twin's answer that makes the same public move, or None if the move concerns a hidden card."""
    if not hasattr(prompt, "options") or not isinstance(answer, list):
        return answer
    if getattr(other, "options", None) == prompt.options:
        return answer
    picked = [prompt.options[at] for at in answer if at < len(prompt.options)]
    if not isinstance(prompt, Pick) or not all(option in other.options for option in picked):
        return None
    return [other.options.index(option) for option in picked] if len(picked) >= other.min else None


def known_of(runner, keeper):
    """The keeper's cards that the others have been shown, and those in public zones."""
    game = runner.game.game_state
    player = game.state.players[keeper]
    shown = [
        entry for turn in game.flow.turns for entry in turn.seen if entry[3] == keeper and entry[0] != keeper
    ]
    public = Counter(
        card.code
        for card in game.store.objects.values()
        if getattr(card, "owner", None) is player and getattr(card, "zone", DECK) not in (DECK, HAND, "under")
    )
    return shown, public


def compare_twins(library, seed, decks=None):
    """Split a game now and then, and follow both until a hidden card shows. Gives the moves compared."""
    rng, kind = Random(seed), DuelType(library)
    runner, output = start(kind, decks or decks_of(library, rng, 2), seed)
    compared = 0
    while runner.result is None:
        if output.state is not None and rng.random() < 0.25:
            compared += follow(runner, rng.randrange(2), rng)
        seat, prompt = next(iter(runner.prompts.items()))
        output = runner.answer(seat, prompt.id, prompt.random(rng))
    return compared


def follow(runner, keeper, rng):
    outsiders, twins, outputs = (0, 2 - keeper), [], []
    for state in (runner.state, twin_of(runner, keeper, rng)):
        twins.append(Runner.resume(runner.kind, runner.setup, runner.state, runner.progress())[0])
        outputs.append(twins[-1].rewind(state, {"type": "split", "text": ""}))
    first, second = twins
    for moves in range(30):
        if known_of(first, keeper) != known_of(second, keeper):
            return moves
        assert heard_by(first, outputs[0], outsiders) == heard_by(second, outputs[1], outsiders)
        if first.result is not None:
            return moves
        seat, prompt = next(iter(first.prompts.items()))
        answer = prompt.random(rng)
        mirrored = same_answer(prompt, answer, second.prompts[seat])
        if mirrored is None:
            return moves
        outputs = [
            first.answer(seat, prompt.id, answer),
            second.answer(seat, second.prompts[seat].id, mirrored),
        ]
    return 30


def test_bundled_games_keep_their_secrets(library):
    assert sum(compare_twins(library, seed) for seed in range(4)) > 200


def test_real_games_keep_their_secrets(real_library):
    assert sum(compare_twins(real_library, seed) for seed in range(6)) > 300


@pytest.fixture
def spies():
    """A library, and two decks of cards that are detected, renewed, kept face down or used from a hand."""
    cards = MadeUp()
    cards.keywords("Spy", "Detect")
    cards.keyword("Echo", "Renew", 0)
    cards.ongoing("Spy", may_play(face_down, as_in_hand=True))
    for name, timing, pattern in (
        ("Reflex", cards.after, takes_action(opponents)),
        ("Flinch", cards.before, discarded(this).by_effect_of(opponents)),
    ):
        timing(name, pattern, zone="hand", may=True)(lambda do: do.play(this, free=True))
    effects = {
        "Reflex": lambda do: do.gain(1),
        "Flinch": lambda do: do.draw(1),
        "Echo": lambda do: do.undetect(one(detected)),
        "Seize": lambda do: do.play(maybe(detected.opposing)),
        "Bury": lambda do: do.to_deck(at_random(2, their_hand), "bottom", in_order=False),
        "Stash": lambda do: do.put_under(one(hand), do.this),
    }
    tricks = [cards.trick(effect, name) for name, effect in effects.items()]
    kit = Scenarios(library_with(spies=plugin(card_sets=[cards])))
    team = [scripted("Spy", health=6, sides="2MD 1Dc 1Dc 1R")] * 2
    return kit.library, [kit.deck(*team, cards=tricks * 3)] * 2


def test_detected_cards_and_triggers_from_a_hand_keep_the_other_secrets(spies):
    library, decks = spies
    assert sum(compare_twins(library, seed, decks) for seed in range(6)) > 200


def test_the_comparison_notices_a_trigger_that_is_offered_only_when_held(spies, monkeypatch):
    honest = HandCheck.run

    async def only_if_held(check):
        if check.triggered:
            await honest(check)

    monkeypatch.setattr(HandCheck, "run", only_if_held)
    library, decks = spies
    with pytest.raises(AssertionError):
        for seed in range(6):
            compare_twins(library, seed, decks)


def test_the_comparison_notices_a_leak(library, monkeypatch):
    honest = render._player
    monkeypatch.setattr(
        render,
        "_player",
        lambda player: honest(player) | {"top_cost": [card.cost for card in player.deck[:1]]},
    )
    with pytest.raises(AssertionError):
        compare_twins(library, 0)
