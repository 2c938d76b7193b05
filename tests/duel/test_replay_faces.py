"""Through `tables_face_checks`, `lotcast verify` finds a roll that is shown as another face."""

import json
import tarfile
from copy import deepcopy
from pathlib import Path
from random import Random

import msgspec
import pytest
from typer.testing import CliRunner

from lotcast import Plugins
from lotcast_duel.replay_faces import check_faces
from lotcast_protocol.replays import Replay
from lotcast_protocol.updates import Update
from lotcast_tables import verify
from tests.duel.random_games import decks_of, start
from tests.support.hosting import Host, bundled
from tests.support.play import play_out


def simulated(kind, seed):
    """The parts of a replay that `check_faces` reads."""
    rng = Random(seed)
    runner, output = start(kind, decks_of(kind.library, rng, 2 + seed % 3), seed)
    frames = [output.frames[0]]
    while runner.result is None:
        seat, prompt = next(iter(runner.prompts.items()))
        frames.append(runner.answer(seat, prompt.id, prompt.random(rng)).frames[0])
    frames = list(filter(None, frames))
    updates = [msgspec.json.decode(frame, type=Update) for frame in frames]
    return Replay(1, None, None, [], kind.printed(b"\n".join(frames)), [], [], [], "", updates)


def test_real_cards_that_change_dice_raise_no_alarm(real_cards):
    kind = Plugins(cards=real_cards).registry.games["duel"]
    found = [check_faces(simulated(kind, seed)) for seed in range(40)]
    assert [problem for faces in found for problem in faces.problems] == []
    assert any(faces.changed for faces in found)


def first(replay, kind):
    return next(
        (update, event) for update in replay.updates for event in update.events if event["type"] == kind
    )


def rolled_die(replay):
    update, event = first(replay, "rolled")
    return next(op["value"] for op in update.ops if op["path"] == f"/dice/{event['die']}")


def another_side(shown):
    shown["up"] = (shown["up"] + 1) % 6


def turn_in_silence(replay):
    update, event = first(replay, "rolled")
    another_side(die := deepcopy(rolled_die(replay)))
    op = {"op": "replace", "path": f"/dice/{event['die']}", "value": die}
    replay.updates.insert(update.seq, Update(update.room, update.seq + 1, [op], [], []))


def load_the_die(replay):
    """A roll among another number of sides can still follow from the seed."""
    update, _ = first(replay, "rolled")
    update.rolls[0] = (update.rolls[0][0], 7, update.rolls[0][2])


@pytest.fixture(scope="module")
def honest():
    """It has cards that change dice, but none is in play at its first rolls."""
    kind = Plugins().registry.games["duel"]
    replay = next(it for seed in range(0, 60, 3) if not check_faces(it := simulated(kind, seed)).changed)
    assert replay.printed["change_dice"]
    return replay


@pytest.mark.parametrize(
    ("tamper", "problem"),
    [
        (lambda it: another_side(first(it, "rolled")[1]), "is told as side"),
        (
            lambda it: first(it, "rolled")[1].update(text="It rolls 9 melee damage."),
            "shown as something else",
        ),
        (lambda it: another_side(rolled_die(it)), "not rolled or turned to"),
        (lambda it: rolled_die(it).update(value=9), "shown as something else"),
        (lambda it: rolled_die(it).update(symbol="*"), "shown as something else"),
        (lambda it: first(it, "roll_off")[1]["sides"].insert(0, "9MD"), "shown as something else"),
        (lambda it: first(it, "rolled")[1].update(type="hidden"), "rolls and tells of"),
        (turn_in_silence, "not rolled or turned to"),
        (load_the_die, "which its die does not have"),
    ],
)
def test_a_wrong_face_is_found(honest, tamper, problem):
    faces = check_faces(forged := deepcopy(honest))
    assert (faces.problems, faces.checked) == ([], sum(len(update.rolls) for update in honest.updates))
    tamper(forged)
    assert problem in " ".join(check_faces(forged).problems)


def test_where_a_card_may_be_the_reason_the_roll_is_listed(honest):
    forged = deepcopy(honest)
    rolled_die(forged)["value"] = 9
    for listed in None, [rolled_die(forged)["code"], *honest.printed["change_dice"]]:
        forged.printed["change_dice"] = listed
        faces = check_faces(forged)
        assert (faces.problems, len(faces.changed)) == ([], 1)


def test_the_untold_rolls_of_an_action_that_failed_are_no_problem(honest):
    update, _ = first(forged := deepcopy(honest), "rolled")
    update.events = [{"type": "fault", "text": "It failed."}]
    assert check_faces(forged).problems == []


def run_verify(replay, file, *flags):
    file.write_text(json.dumps(json.loads(msgspec.json.encode(replay)), sort_keys=True))
    outcome = CliRunner().invoke(verify.command(Plugins()), [str(file), "--json", *flags])
    return outcome.exit_code, json.loads(outcome.stdout)


async def test_the_command_checks_faces_and_the_commitment(host, tmp_path):
    await host.start(bundled())
    ann, bob = await host.match("duel")
    await play_out(ann, bob)
    replay, file = await (await host.client()).replay(ann.id), tmp_path / "replay.json"
    status, verdict = run_verify(replay, file, "--commitment", ann.info.commitments[0])
    assert (status, verdict["faces"]) == (0, verdict["rolls"])
    assert run_verify(replay, file, "--commitment", ann.info.commitments[1])[0] == 1
    for tamper in another_side, dict.clear:
        tamper(rolled_die(replay))
        replay.digest = replay.fingerprint()
        assert run_verify(replay, file)[0] == 1


async def test_a_match_that_the_release_played_verifies(tmp_path):
    with tarfile.open(Path(__file__).parents[1] / "stored" / "format-1.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    seat, host = json.loads((tmp_path / "expected.json").read_text())["seats"][-1], Host(tmp_path / "store")
    await host.start(bundled())
    try:
        replay = await (await host.client()).replay(seat["room"])
    finally:
        await host.close()
    status, verdict = run_verify(replay, tmp_path / "replay.json")
    assert (status, verdict["faces"]) == (0, verdict["rolls"]) and verdict["rolls"]
