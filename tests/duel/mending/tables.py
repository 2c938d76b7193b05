"""Duels between SDK players."""

import asyncio

from lotcast_protocol.requests import BotSeat


async def in_action(host, players=2, bots=0, clients=None, **table):
    """The players' rooms in the order of their seats, once a person is to take an action."""
    first, *others = [await host.client(name) for name in ("Ann", "Bob", "Cy", "Dee")[:players]]
    if clients is not None:
        clients += [first, *others]
    room = await first.create("duel", seats=players + bots, bots=[BotSeat("random")] * bots, table=table)
    rooms = [room, *[await client.join(room.invitation) for client in others]]
    await to_action(rooms)
    return sorted(rooms, key=lambda each: each.seat)


async def to_action(rooms):
    """Gives default answers until someone is offered an action. Gives their room, once all have caught up."""
    while True:
        waits = [asyncio.create_task(room.until(lambda room=room: room.prompt)) for room in rooms]
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        for wait in waits:
            wait.cancel()
        room = next(each for each in rooms if each.prompt)
        if room.prompt.purpose == "action":
            await caught_up(rooms)
            return room
        await room.answer(room.prompt, room.prompt.default)


async def caught_up(rooms):
    """A reply comes after all that was sent before it."""
    for room in rooms:
        await anext(room.history())


async def act(room, kind):
    at = next(at for at, option in enumerate(room.prompt.options) if option["kind"] == kind)
    await room.answer(room.prompt, [at])
