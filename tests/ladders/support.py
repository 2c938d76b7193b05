"""A season on a test's server, and ways to play in it."""

import asyncio

from lotcast_ladders import plugin as ladders
from lotcast_tables import plugin as tables
from tests.ladders import race
from tests.ladders.race import STEP, WIN
from tests.support.games import GAMES
from tests.support.hosting import only


def with_ladders(**more):
    return only(race=race, games=GAMES, tables=tables, ladders=ladders, **more)


async def take_turns(rooms, answer):
    """Until the game ends or `answer(room)` gives None."""
    for each in rooms:
        await each.until(lambda each=each: each.seq)
    while not rooms[0].result:
        [mover] = [each for each in rooms if each.seat in rooms[0].waiting]
        await mover.until(lambda mover=mover: mover.prompt)
        if (said := answer(mover)) is None:
            return
        await mover.answer(mover.prompt, said)
        for each in rooms:
            await each.until(lambda each=each, mover=mover: each.view == mover.view)


async def step(rooms, steps):
    await take_turns(rooms, lambda room: STEP if room.view["steps"] < steps else None)


async def finish(winner, loser, how=WIN):
    await take_turns([winner, loser], lambda room: how if room is winner else STEP)


async def play_a_round(*duel):
    """Both seats of a duel pass until it is no longer trivial, and then one concedes."""

    async def play(room):
        async for prompt in room.prompts():
            played = room.view["status"]["round"] > 1
            await (room.concede() if played else room.answer(prompt, prompt.default))

    await asyncio.gather(*map(play, duel))


class Ladder:
    @classmethod
    async def open(cls, host, organiser=None, **settings):
        self = cls()
        self.host, self.organiser = host, organiser or await host.client("Organiser Olga")
        opened = await self.organiser.call("ladder.open", **{"title": "Spring", "game": "race", **settings})
        self.id = opened["season"]
        return self

    async def players(self, *names):
        return [await self.host.client(name) for name in names]

    async def call(self, name, client=None, **arguments):
        return await (client or self.organiser).call(f"ladder.{name}", season=self.id, **arguments)

    async def seek(self, client, entry=None):
        return await self.call("seek", client, entry=entry)

    async def pair(self, *clients, entries=(None, None)):
        """Lets time pass until they are paired, and gives the room."""
        for _ in range(100):
            found = [(await self.seek(*each))["room"] for each in zip(clients, entries, strict=True)]
            if any(found):
                return found[0] or found[1]
            self.host.time.seconds += 5
        raise AssertionError("They were never paired.")

    async def begin(self, *clients, **options):
        room = await self.pair(*clients, **options)
        rooms = [await each.resume(room) for each in clients]
        await asyncio.gather(*(each.until(lambda each=each: each.seq) for each in rooms))
        return rooms

    async def play(self, winner, loser, how=WIN, **options):
        """Gives the counted match."""
        rooms = await self.begin(winner, loser, **options)
        await finish(*rooms, how)
        return await self.call("result", room=rooms[0].id)

    async def board(self, *fields):
        return [tuple(row[each] for each in fields) for row in (await self.call("board"))["items"]]
