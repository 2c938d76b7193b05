import asyncio
import io
import json
import re

import pytest
from rich.console import Console

from lotcast_client.terminal.asking import draw_prompt, read_answer
from lotcast_protocol.errors import Refused
from lotcast_protocol.prompts import Distribute, Number, Order, Pick, Text
from tests.support.hosting import Time, with_tables

OPTIONS = [{"label": label, "min": 0, "max": 2} for label in "abc"]
ASKED = {"seat": 0, "text": "?"}
PICK = Pick(**ASKED, options=OPTIONS, min=0, max=2, default=[1])


@pytest.mark.parametrize(
    ("prompt", "line", "answer"),
    [
        (PICK, "3, 1", [2, 0]),
        (PICK, "0", []),
        (PICK, "", [1]),
        (Order(**ASKED, options=OPTIONS, default=[0, 1, 2]), "2 3 1", [1, 2, 0]),
        (Distribute(**ASKED, options=OPTIONS, total=2, default=[1, 1, 0]), "0 0 2", [0, 0, 2]),
        (Number(**ASKED, min=0, max=5, default=1), "0", 0),
        (Text(**ASKED, max_length=9, default=""), "a name", "a name"),
    ],
)
def test_typed_lines_become_answers(prompt, line, answer):
    assert read_answer(prompt, line) == answer


@pytest.mark.parametrize("line", ["4", "-1", "0 1", "1 1", "1 2 3", "first"])
def test_a_wrong_line_is_refused(line):
    with pytest.raises(Refused):
        read_answer(PICK, line)


def test_text_from_the_server_is_neither_markup_nor_control_codes():
    text = "[bold]x[/] \x1b]0;title\x07 \x9b2J \u202e"
    options = [{"label": text}]
    console = Console(file=io.StringIO(), width=200, color_system=None)
    console.print(draw_prompt(Pick(seat=0, text=text, options=options, min=1, max=1, default=[0])))
    shown = console.file.getvalue()
    assert (shown.count("[bold]x[/]"), shown.replace("\n", "").isprintable()) == (3, True)


async def test_a_player_can_quit_and_return_to_finish_against_the_bot(host, shell):
    playing = ("play", "--url", host.url)
    _, out, _ = await shell.run(*playing, "--game", "lots", typed="2\nnine\n9\n/quit\n")
    assert "Type a number from 0 to 9. /help" in out
    ticket = re.search(r"To return: .* (\S+)", out)[1]
    assert (await host.store.read(ticket.partition("@")[0])).record.members[0].entry == "Blue"
    status, out, err = await shell.run(*playing, ticket, typed="\n" * 200)
    assert (status, err, '"hand"' in out, "won (goal)." in out) == (0, "", True, True)


async def test_a_host_a_guest_and_a_spectator(host, shell):
    deck = shell.folder / "deck.txt"
    deck.write_text("2x Something")
    hosting = await shell.start("play", "--url", host.url, "--game", "lots", "--host", "--deck", deck)
    invitation = (await hosting.stdout.readline()).decode().split()[-1]
    (hosted, _), (_, joined, _), (_, watched, _) = await asyncio.gather(
        hosting.communicate(b"\n" * 200),
        shell.run("play", "--url", host.url, invitation, "--name", "Bob", typed="\n" * 200),
        shell.run("watch", "--url", host.url, invitation),
    )
    assert sorted("You won" in each for each in (hosted.decode(), joined)) == [False, True]
    assert ("won (goal)." in watched, "secret" in watched) == (True, False)
    members = (await host.store.read(invitation.partition("/")[0])).record.members
    assert [each.entry for each in members] == ["2x Something", "Red"]


async def test_a_missing_server_is_one_line(host, shell):
    await host.stop()
    status, _, err = await shell.run("play", "--url", host.url)
    assert (status, err.count("\n"), "There is no Lotcast server" in err) == (1, 1, True)


async def test_chat_undo_a_rematch_and_a_saved_replay_that_verifies(host, shell, tmp_path):
    host.time = Time()
    await host.start(with_tables())
    typed = "1\n/say Good luck\n9\n2\n/undo\n/concede\n"
    playing = await shell.start("play", "--url", host.url, "--game", "lots", "--undo", "--clock", 5)
    playing.stdin.write(typed.encode())
    out = (await playing.stdout.readuntil(b"press Enter to leave.")).decode()
    assert [
        each for each in ("Guest: Good luck", "Guest 5:00", "takes an action back") if each not in out
    ] == []
    playing.stdin.write(b"/again\n")
    await playing.stdout.readuntil(b"Bid.")
    ticket, file = re.search(r"lotcast replay --url \S+ (\S+)", out)[1], tmp_path / "replay.json"
    assert (await shell.run("replay", "--url", host.url, ticket, "--save", file))[0] == 0
    (_, shown, _), (status, verdict, _) = await asyncio.gather(
        shell.run("replay", file), shell.run("verify", file)
    )
    assert ("You drew" in shown, status, "none is missing" in verdict) == (True, 0, True)


async def test_a_caster_sees_both_hands_and_a_quick_match_is_found(host, shell):
    await host.start(with_tables())
    ann, bob = await host.match(table={"caster": {}})
    casting = await shell.start("watch", "--url", host.url, ann.id, "--cast")
    await shell.start("play", "--url", host.url, "--game", "lots", "--deck", "Red", "--quick", "--name", "Cy")
    await ann.until(lambda: ann.features["caster"]["casters"])
    for player in ann, bob:
        await player.call("caster.approve", user=ann.features["caster"]["casters"][0]["user"])
    await bob.concede()
    out, _ = await casting.communicate()
    assert (casting.returncode, b"secret0" in out, b"secret1" in out) == (0, True, True)
    quick = await (await host.client("Di")).quick_match("lots")
    await quick.until(lambda: quick.prompt)
    assert {each.name for each in quick.info.players} == {"Cy", "Di"}


async def test_a_host_frees_a_seat_and_claims_the_win_and_a_stranger_is_told_the_way_back(host, shell):
    host.time = Time()
    await host.start(with_tables())
    playing = await shell.start("play", "--url", host.url, "--game", "lots", "--deck", "Red", "--host")
    invitation = (await playing.stdout.readline()).decode().split()[-1]
    await (await host.client("Cy")).join(invitation, ready=False)
    await playing.stdout.readuntil(b"2. Cy: not ready")
    playing.stdin.write(b"/free 2\n")
    await playing.stdout.readuntil(b"1 of 2 seats")
    bob = await (await host.client("Bob")).join(invitation)
    await bob.until(lambda: bob.prompt)
    await bob.leave()
    await playing.stdout.readuntil(b"Unless they are back within 180 seconds")
    status, _, err = await shell.run("play", "--url", host.url, invitation)
    assert (status, "three ways back" in err) == (1, True)
    host.time.seconds += 180
    playing.stdin.write(b"/claim\n")
    await playing.stdout.readuntil(b"You won (away).")


async def test_the_commitment_is_shown_before_ready_and_the_replay_is_held_to_it(host, shell, tmp_path):
    await host.start(with_tables())
    playing = await shell.start("play", "--url", host.url, "--game", "lots", "--deck", "Red", "--host")
    room = (await playing.stdout.readline()).decode().split()[-1]
    await playing.stdout.readuntil(b"Dice commitment: ")
    shown = (await playing.stdout.readline()).decode().strip()
    bob = await (await host.client()).join(room)
    await bob.until(lambda: bob.seq)
    await bob.concede()
    assert shown == bob.info.commitments[0]
    file = tmp_path / "replay.json"
    status, out, _ = await shell.run("replay", "--url", host.url, room, "--save", file)
    assert (status, f"--commitment {shown}" in out, "is the one that you were shown" in out) == (
        0,
        True,
        True,
    )
    honest = file.read_text()
    for swapped, saying in (
        (shown, "is not the one"),
        (json.loads(honest)["randomness"][0], "lacks the randomness"),
    ):
        file.write_text(honest.replace(swapped, "0" * 64))
        status, _, err = await shell.run("replay", file)
        assert (status, saying in err) == (1, True)


async def test_a_choice_that_came_second_is_said_not_to_be_taken(host, shell):
    client = await host.client()
    first = await client.create("lots")
    await (await host.client()).join(first.invitation)
    playing = await shell.start("play", first.id, "--url", host.url, "--code", client.welcome.token)
    await playing.stdout.readuntil(b"Bid.")
    room = host.server.rooms.rooms[first.id]
    async with room.turn:
        answering = asyncio.create_task(first.answer(first.prompt, 1))
        while room.queued < 1:
            await asyncio.sleep(0.01)
        playing.stdin.write(b"2\n")
        while room.queued < 2:
            await asyncio.sleep(0.01)
    assert await answering
    assert b"Your choice was not taken" in (await playing.communicate(b"/quit\n"))[0]
