"""A plugin with a game that ends when a player says so, and with roles that follow from a player's name."""

import msgspec
from msgspec.structs import replace

from lotcast import Game, GameType, hookimpl
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.prompts import Number
from lotcast_protocol.updates import Result

STEP, WIN, DRAW = range(3)
ROLES = {
    "Guest": (),
    "Organiser": ("account", "organiser"),
    "Admin": ("account", "organiser", "administrator"),
}


class Race(Game):
    def __init__(self, table, steps):
        super().__init__(table)
        self.steps = steps

    def save(self):
        return msgspec.json.encode(self.steps)

    def view(self, audience):
        return {"steps": self.steps}

    async def step(self):
        seat = self.steps % 2
        said = await self.table.ask(Number(seat=seat, text="Step, win or draw?", min=0, max=2, default=STEP))
        self.steps += 1
        if said != STEP:
            self.table.finish(Result([seat] if said == WIN else [0, 1], "said so"))


class RaceType(GameType):
    name, title = "race", "Race"

    def check_entry(self, entry, options):
        if entry == "bad":
            raise Refused(Code.ILLEGAL, "That team is not legal.")
        return entry or "Hares"

    def summary(self, entry):
        return {"team": entry, "name": "Secret tech"}

    def start(self, table, options, entries):
        return Race(table, 0)

    def load(self, table, state, version):
        return Race(table, msgspec.json.decode(state))


async def identify(desk, session, request):
    return replace(session, roles=ROLES.get(session.name.split()[0], ("account",)))


@hookimpl
def lotcast_games():
    return [RaceType()]


@hookimpl
def lotcast_identity():
    return [identify]


@hookimpl(optionalhook=True)
def watch_standings():
    return [("race", lambda game, view: {"stage": f"Step {view['steps']}", "tension": view["steps"] / 4})]
