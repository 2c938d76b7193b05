"""An event on a test server, driven through the SDK."""

import asyncio
from fractions import Fraction

from lotcast_events import plugin as events
from lotcast_tables import plugin as tables
from tests.support.games import GAMES, STICKS
from tests.support.hosting import only
from tests.support.play import say

NAMES = "Ann", "Bob", "Cy", "Di", "Ed", "Flo"


def with_events(**more):
    return only(games=GAMES, sticks=STICKS, tables=tables, events=events, **more)


async def ring(host):
    """Have every alarm that is due by the test's clock go off, without waiting for its real timer."""
    alarms = host.server.alarms
    for room, (_, timer) in list(alarms._timers.items()):
        timer.cancel()
        alarms._fire(room)
    await asyncio.sleep(0)
    for room in list(host.server.rooms.rooms):
        await host.server.rooms.wake(room)


async def delivered(host):
    while await host.store.letters(0, 1):
        await asyncio.sleep(0.005)


class Evening:
    """`room` is the organiser's. `players` has each entrant's client by name, and `pages` their rooms."""

    def __init__(self, host, organiser):
        self.host, self.organiser, self.players, self.pages = host, organiser, {}, {}

    @classmethod
    async def open(cls, host, players=0, private=True, entry=None, **settings):
        self = cls(host, await host.client("Org"))
        settings = {"game": "sticks", "break_minutes": 1} | settings
        self.room = await self.organiser.create("tournament", options=settings, private=private)
        for name in NAMES[:players]:
            await self.enter(await host.client(name), entry)
        return self

    @classmethod
    async def start(cls, host, players, **settings):
        self = await cls.open(host, players, **settings)
        await self.begin()
        return self

    async def enter(self, client, entry=None):
        name = client.welcome.name
        self.players[name] = client
        page = self.pages[name] = await client.watch(self.room.watch_invitation)
        await page.call("entry.register", entry=entry)
        await page.call("entry.check_in")

    async def begin(self):
        await self.room.call("staff.start")
        await self.until(lambda: self.state["round"])
        await delivered(self.host)

    @property
    def state(self):
        return self.room.features["tournament"]

    def until(self, condition):
        return self.room.until(condition)

    def user(self, name):
        return self.players[name].welcome.user

    def name(self, user):
        return user and self.state["entrants"][user]["name"]

    def match(self, table=1):
        return self.state["round"]["matches"][str(table)]

    def names(self, table=1):
        return [self.name(each) for each in self.match(table)["players"]]

    def invitation(self, table=1):
        game = self.match(table)["games"][-1]
        return f"{game['room']}/{game.get('code', '')}"

    async def come(self, name, table=1):
        return await self.players[name].resume(self.match(table)["games"][-1]["room"])

    async def sit(self, table=1):
        """The rooms of the table's players, by seat."""
        rooms = [await self.come(name, table) for name in self.names(table)]
        await rooms[0].until(lambda: rooms[0].seq)
        return sorted(rooms, key=lambda room: room.seat)

    async def win(self, table, name):
        """By the other's concession."""
        rooms, game = await self.sit(table), len(self.match(table)["games"]) - 1
        await next(each for each in rooms if each.info.players[each.seat].name != name).concede()
        await self.until(lambda: "reason" in self.match(table)["games"][game])

    async def finish_round(self):
        """The first player named wins each match."""
        for table in self.state["round"]["matches"]:
            while not self.match(table).get("over"):
                await self.win(table, self.names(table)[0])

    async def go_on(self):
        before = self.state["round"]["name"]
        await self.room.call("staff.go_on")
        await self.until(lambda: self.state["round"]["name"] != before or self.state["phase"] == "finished")
        await delivered(self.host)

    async def wait(self, seconds):
        self.host.time.seconds += seconds
        await ring(self.host)
        await delivered(self.host)
        await self.log()

    async def judge(self, client):
        page = await client.watch(self.room.watch_invitation)
        await page.call("staff.accept", code=await self.room.call("staff.invitation"))
        await delivered(self.host)
        return page

    async def log(self):
        """Oldest first. By its reply, the organiser has been sent all that has been stored."""
        await self.host.server.rooms.wake(self.room.id)
        return [each["text"] for each in reversed(await self.organiser.call("events.log", room=self.room.id))]


async def play_sticks(first, second):
    """The second seat wins."""
    await say(first, 1)
    await say(second, 2)


async def play_until(rooms, condition):
    """With each prompt's default, which passes."""
    while not condition():
        for room in rooms:
            if room.prompt and not condition():
                await room.answer(room.prompt, room.prompt.default)
        await rooms[0].call("chat.mute", user="nobody", muted=False)  # Its reply follows every update so far.


def recount(rounds, lots):
    """The standings by the letter of the rules, sharing no code with the server's."""
    matches = [match for each in rounds for match in each]

    def points(player):
        return sum(match["winner"] == player for match in matches)

    def mean(of, player):
        met = [
            it for match in matches if player in match["players"] for it in match["players"] if it != player
        ]
        return sum(of[each] for each in met) / len(met) if met else Fraction(0)

    rate = {it: Fraction(points(it), sum(it in match["players"] for match in matches) or 1) for it in lots}
    sos = {each: mean(rate, each) for each in lots}
    return sorted(lots, key=lambda each: (-points(each), -sos[each], -mean(sos, each), lots.index(each)))
