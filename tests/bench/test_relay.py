"""The benchmark is fair only if relay does all that its rules say."""

import json
from random import Random

import jsonpatch

from lotcast.testing import Runner, Setup, derive_seeds
from tests.bench.relay import RelayType

SETUP = Setup("room", ["Ann", "Bob"], derive_seeds("relay", 2), [(), (0,), (1,)])
TWO_REFILLS_EACH = 110


def moves():
    """The runner, the place played, and each audience's patched view before and after the move."""
    runner, output = Runner.start(RelayType(), SETUP, {}, [None, None])
    views, rng = patched([{}, {}, {}], output), Random(1)
    for _ in range(TWO_REFILLS_EACH):
        [(seat, prompt)] = runner.prompts.items()
        place = prompt.random(rng)
        before, views = views, patched(views, runner.answer(seat, prompt.id, place))
        yield runner, place, before, views


def patched(views, output):
    updates = map(json.loads, output.frames)
    return [jsonpatch.apply_patch(view, update["ops"]) for view, update in zip(views, updates, strict=True)]


def test_patches_keep_each_view_true_and_only_its_owner_sees_a_hand():
    for runner, _, _, views in moves():
        assert views == [json.loads(runner.snapshot(audience))["view"] for audience in SETUP.audiences]
        for seat, player in enumerate(runner.game.state.players):
            for card in player.hand + player.deck:
                sees = [f'"id": {card}, "code"' in json.dumps(view) for view in views]
                assert sees == [card in player.hand and at == seat + 1 for at in range(3)]


def test_a_move_follows_the_rules():
    refills = 0
    for number, (_, place, before, after) in enumerate(moves()):
        seat = number % 2
        old, new = before[seat + 1], after[seat + 1]
        was, now, card = old["players"][seat], new["players"][seat], old["hand"][place]
        refills += was["deck"] == 0
        assert new["moves"] == number + 1
        assert new["hand"][:4] == [each for each in old["hand"] if each != card]
        assert now["discard"] == ([*was["discard"], card] if was["deck"] else [])
        assert len(new["hand"]) + now["deck"] + len(now["discard"]) == 30
        assert now["resources"] == (was["resources"] + card["cost"] + 1) % 10
        assert {at for at in range(6) if was["dice"][at] != now["dice"][at]} <= {place, place + 1}
        damage = [view["players"][1 - seat]["characters"][place % 3]["damage"] for view in (old, new)]
        assert damage[1] == damage[0] + 1
    assert refills == 4


def test_a_match_resumes_from_what_is_stored():
    *_, (runner, _, _, _) = moves()
    resumed, output = Runner.resume(RelayType(), SETUP, runner.state, runner.progress())
    assert output is None
    assert resumed.snapshot((0,)) == runner.snapshot((0,))
