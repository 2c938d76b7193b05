"""Crowded positions from seeded games of the fan sets, shown on a real table as the server's snapshots."""

import json
import re
from random import Random

import msgspec

from lotcast_duel.decks.random import random_deck
from lotcast_duel.game_type import DuelType
from lotcast_protocol.requests import BotSeat
from tests.duel.random_games import start

FAN_SETS = ("FA", "RM", "HS", "UH", "GS", "EoD", "SA", "RES", "DoP", "AF", "UA")
KEEP_SOCKET = """
const Socket = WebSocket;
window.WebSocket = class extends Socket {
  constructor(url) {
    super(url);
    window.socket = this;
  }
};
"""
SHOW = """async (messages) => {
  for (const data of messages) socket.dispatchEvent(new MessageEvent("message", { data }));
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}"""


def crowding(position):
    view = position["view"]
    in_play = sum(card["zone"] == "play" for card in view["cards"].values())
    return in_play + sum("pool" in die for die in view["dice"].values()) / 2


def positions(library, players, seed):
    """Seat 0's snapshot at each of its prompts, with the latest of the log. All build up their boards."""
    rng, log = Random(seed), []
    decks = [random_deck(rng, library, FAN_SETS) for _ in range(players)]
    runner, _ = start(DuelType(library), decks, seed)
    while runner.result is None:
        seat, prompt = next(iter(runner.prompts.items()))
        if seat == 0:
            yield json.loads(runner.snapshot((0,))) | {"log": log[-40:]}
        options = enumerate(prompt.options if prompt.purpose == "action" else ())
        building = [at for at, option in options if option["kind"] in ("play", "activate")]
        answer = [rng.choice(building)] if building and rng.random() < 0.9 else prompt.random(rng)
        if frame := runner.answer(seat, prompt.id, answer).frames[1]:
            log += json.loads(frame)["events"]


async def sit_at_table(visitor, site, players):
    """Gives the id of a room that stays still, since it waits for this player's first answer."""
    client = await site.client("Ann")
    bots = [BotSeat("random", "Kite Pirates")] * (players - 1)
    room = await client.create(
        "duel", "Moth Court", seats=players, bots=bots, table={"undo": True, "clock": {}}
    )
    await room.until(lambda: room.waiting == [room.seat])
    async with await visitor.page.add_init_script(KEEP_SOCKET):
        await visitor.page.goto("about:blank")
        await visitor.open(site.port, f"#/table/{room.id}", token=client.welcome.token)
    await visitor.page.locator(".log p").first.wait_for(state="attached")
    return room


def as_messages(room, position, number):
    """With no updates before it, a snapshot asks the server for no history."""
    info = msgspec.to_builtins(room.info)
    info["players"] = [{"name": f"P{seat}", "badge": "guest"} for seat in range(info["seats"])]
    told = {"type": "update", "room": room.id, "seq": 1, "ops": [], "events": position["log"]}
    prompt = {"waiting": position["waiting"], "prompt": position["prompt"] | {"id": 1000 + number}}
    snapshot = {"type": "snapshot", "room": room.id, "seq": 0, "view": position["view"], "waiting": []}
    messages = {"type": "room", "seat": 0, "info": info}, snapshot, told | prompt
    return [re.sub(r"\bP(\d)\b", r"Guest 10\1", json.dumps(each)) for each in messages]
