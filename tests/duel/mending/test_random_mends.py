"""Random mends keep every invariant of `audit.py`, and every secret."""

from collections import Counter
from random import Random

from msgspec import json

from lotcast.testing import Runner
from lotcast_duel.game_type import DuelType
from lotcast_duel.replay_faces import check_faces
from lotcast_protocol.errors import Refused
from lotcast_protocol.replays import Replay
from lotcast_protocol.updates import Update
from tests.duel.mending.random_mends import play_with_mends, random_mend
from tests.duel.test_secrecy import heard_by, known_of, twin_of


def test_random_mends_of_real_games_pass_the_audit(real_library):
    made = Counter()
    for seed in range(6):
        frames = []
        for _, output, mend in play_with_mends(real_library, seed, inputs=150):
            assert output.faults == []
            frames += filter(None, output.frames[:1])
            made.update(change["kind"] for change in (mend["changes"] if mend else ()))
            made.update(word for word in (b"mend_waits", b"mended") if word in (output.frames[0] or b""))
        printed = DuelType(real_library).printed(b"\n".join(frames))
        updates = [json.decode(frame, type=Update) for frame in frames]
        assert check_faces(Replay(1, None, None, [], printed, [], [], [], "", updates)).problems == []
    assert len(made) == 12 and made.total() > 300


def test_a_mend_tells_others_the_same_whatever_the_hidden_cards_are(real_library):
    rng, compared = Random(0), Counter()
    for seed in 0, 3:
        for runner, output, _ in play_with_mends(real_library, seed, inputs=100, audit=100):
            if output.state is not None and runner.result is None:
                compared[compare_twins(runner, rng)] += 1
    assert compared["made"] > 15 and compared["refused"] > 15


def compare_twins(runner, rng):
    """Seat 1 asks for a mend in two games that differ only in the hidden cards of seat 0."""
    mend = random_mend(runner, rng, seat=1)
    heard, known = [], []
    for state in runner.state, twin_of(runner, 0, rng):
        twin = Runner.resume(runner.kind, runner.setup, runner.state, runner.progress())[0]
        twin.rewind(state, {"type": "split", "text": ""})
        try:
            heard.append(heard_by(twin, twin.command(None, "mend", mend), (0, 2)))
        except Refused as refusal:
            heard.append(refusal.message)
        known.append(known_of(twin, 0))
    if known[0] != known[1]:
        return "shown"
    assert heard[0] == heard[1]
    return "refused" if isinstance(heard[0], str) else "made"
