"""A tournament's state, the changes to it that touch no other room, and its public view."""

from hashlib import sha256
from random import Random
from secrets import token_hex
from typing import Any, Literal, Self

import msgspec
from msgspec import Struct, field

from lotcast import GameType, offload
from lotcast.features import Document, Feature, RoomContext, RoomRecord
from lotcast_events import pairing, standings
from lotcast_events.records import Entrant, Match, Round, Standing, TeamRecord
from lotcast_events.settings import Plan, Settings
from lotcast_protocol.errors import Code, Refused

GAME = "tournament"
LINES_SHOWN = 5
CUT_ROUNDS = {1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}
"""By the number of matches."""


class Line(Struct):
    """One line of the log. The organiser's announcements and judges' corrections are `notable`."""

    number: int
    at: float
    text: str
    notable: bool = False


class TournamentPart(Feature):
    """One of the features of a tournament's room. Each is there from the start, and stored by itself."""

    setting = bool

    @classmethod
    def suits(cls, game: GameType) -> bool:
        return game.name == GAME

    @classmethod
    def of(cls, room: RoomContext) -> Self:
        if (found := room.feature(cls)) is None:
            raise Refused(Code.UNAVAILABLE, "This event has failed. The server's log says why.")
        return found


class Tournament(TournamentPart):
    """Entrants follow the room as spectators, so one view is drawn and patched for all of them."""

    name = "tournament"

    settings: Settings
    organiser: str
    judges: dict[str, str]
    """Their names. The organiser is one."""
    seed: str
    """Secret until the end."""
    phase: Literal["registration", "rounds", "finished", "cancelled"] = "registration"
    entrants: dict[str, Entrant] = field(default_factory=dict)
    """From the start, in the random order that breaks the last tie."""
    plan: Plan | None = None
    rounds: list[Round] = field(default_factory=list)
    standings: list[Standing] = field(default_factory=list)
    """As of the latest whole round before the cut."""
    places: list[str] = field(default_factory=list)
    teams: list[TeamRecord] = field(default_factory=list)
    logged: int = 0
    notable: list[Line] = field(default_factory=list)

    @classmethod
    def open(cls, setting: bool, record: RoomRecord) -> Self:
        host = record.members[0]
        assert host.user is not None
        return cls(
            msgspec.convert(record.options, Settings), host.user, {host.user: host.name}, token_hex(16)
        )

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        shown = msgspec.structs.asdict(self)
        # Only the latest round changes. Keyed by table, a result in it is a small patch.
        latest = self.rounds and msgspec.structs.asdict(self.rounds[-1])
        return shown | {
            "seed": self.seed if self.ended else None,
            "commitment": sha256(self.seed.encode()).hexdigest(),
            "plan": self.plan or self.settings.plan(max(2, len(self.entrants))),
            "capacity": self.settings.capacity,
            "rounds": self.rounds[:-1],
            "round": latest | {"matches": dict(enumerate(latest["matches"], 1))} if latest else None,
        }

    @property
    def ended(self) -> bool:
        return self.phase in ("finished", "cancelled")

    @property
    def playing(self) -> bool:
        """Whether a round awaits a result."""
        return self.phase == "rounds" and bool(self.rounds) and not self.rounds[-1].over

    def require(self, *phases: str) -> None:
        if self.phase not in phases:
            now = {"registration": "has not begun", "rounds": "has begun"}.get(self.phase, "is over")
            raise Refused(Code.FINISHED if self.ended else Code.OUT_OF_TURN, f"The event {now}.")

    def entrant(self, user: str) -> Entrant:
        if user not in self.entrants:
            raise Refused(Code.NOT_FOUND, "That player is not in this event.")
        return self.entrants[user]

    def match_of(self, user: str) -> Match | None:
        """In the latest round."""
        return (
            next((each for each in self.rounds[-1].matches if user in each.players), None)
            if self.rounds
            else None
        )

    def log(self, room: RoomContext, text: str, *, notable: bool = False) -> None:
        self.logged += 1
        line = Line(self.logged, room.now, text, notable)
        room.write(Document(log_owner(room.record.id), log_key(line.number), msgspec.json.encode(line)))
        self.notable = [*self.notable, *[line] * notable][-LINES_SHOWN:]

    def start(self) -> None:
        """With those who have checked in."""
        present = [user for user, each in self.entrants.items() if each.checked_in]
        drawn = Random(f"{self.seed} order").sample(sorted(present), len(present))
        self.entrants = {user: self.entrants[user] for user in drawn}
        self.phase, self.plan = "rounds", self.settings.plan(len(drawn))
        self.count()

    def count(self) -> None:
        """Bring the standings up to date with the rounds that are whole."""
        whole = [each for each in self.rounds if each.over]
        self.standings = standings.standings(list(self.entrants), [it for it in whole if not it.elimination])
        cut = [each for each in self.rounds if each.elimination]
        self.places = standings.places([each.player for each in self.standings], cut)
        self.teams = standings.teams(self.places, self.entrants, whole)

    async def next_round(self) -> Round | None:
        """It changes nothing. There is none once the plan has run out, or too few are left to play."""
        assert self.plan is not None
        staying = {user for user, each in self.entrants.items() if not (each.dropped or each.missed)}
        points = {each.player: each.points for each in self.standings if each.player in staying}
        if self.rounds and self.rounds[-1].elimination:
            winners = [each.winner for each in self.rounds[-1].matches]
            slots = [winners[at : at + 2] for at in range(0, len(winners) - 1, 2)]
            return self._elimination([[it for it in pair if it and it in staying] for pair in slots])
        if len(points) < 2:
            return None
        if len(self.rounds) >= self.plan.rounds:
            return self._elimination(pairing.bracket(list(points)[: self.plan.cut]))
        matches = [_match(pair) for pair in await self._pairs(points)]
        return Round(
            f"Round {len(self.rounds) + 1}", matches, self.settings.best_of, self.settings.round_minutes
        )

    async def _pairs(self, points: dict[str, int]) -> pairing.Pairs:
        assert self.plan is not None
        seed = f"{self.seed} round {len(self.rounds) + 1}"
        if self.plan.pairing == "round_robin":
            rank = list(points).index
            planned = pairing.round_robin(list(self.entrants), len(self.rounds))
            pairs = [sorted((each for each in pair if each in points), key=rank) for pair in planned]
            return sorted(filter(None, pairs), key=lambda pair: (-len(pair), rank(pair[0])))
        if not self.rounds:
            return pairing.at_random(list(points), seed)
        earlier = [match.players for each in self.rounds for match in each.matches]
        return await offload(pairing.swiss, points, earlier, seed)

    def _elimination(self, pairs: pairing.Pairs) -> Round | None:
        if not any(pairs):
            return None
        best_of, minutes = self.settings.cut_terms(final=len(pairs) == 1)
        name = CUT_ROUNDS.get(len(pairs), f"Top {2 * len(pairs)}")
        return Round(name, [_match(pair) for pair in pairs], best_of, minutes, elimination=True)


def _match(players: list[str]) -> Match:
    return (
        Match(players) if len(players) == 2 else Match(players, over=True, winner=next(iter(players), None))
    )


def log_owner(room: str) -> str:
    return f"{room}/log"


def log_key(number: int) -> str:
    return f"{number:09}"
