"""What ladders store. Records are MessagePack maps, so a new field needs only a default."""

from typing import Any, Literal

from msgspec import Struct

from lotcast_ladders.ratings import Skill

DAY = 86_400
PLACING_GAMES, PLACING_OPPONENTS = 5, 3
"""What a player needs for a rank."""
MEETINGS = 3
"""How often two players may meet in a day, and in a season before they must play others too."""


class Season(Struct, kw_only=True):
    """Every change to a season's documents raises its `revision`, and fails if another has done so first."""

    id: str
    title: str
    game: str
    options: dict[str, Any]
    organiser: str
    opened: float
    closes: float | None = None
    players: int = 0
    matches: int = 0
    revision: int = 0

    def is_open(self, now: float) -> bool:
        return self.closes is None or now < self.closes


class Player(Struct, frozen=True):
    """One account in one season."""

    user: str
    skill: Skill = Skill()
    wins: int = 0
    losses: int = 0
    draws: int = 0
    games: int = 0
    """Those that were not trivial."""
    opponents: int = 0
    """How many different ones those were against."""
    matches: int = 0
    """The length of the player's history."""
    table: str | None = None
    """The rated match whose result has yet to be counted."""
    barred_until: float = 0
    removed: bool = False

    @property
    def listed(self) -> bool:
        return self.matches > 0 and not self.removed

    @property
    def ranked(self) -> bool:
        return self.listed and self.games >= PLACING_GAMES and self.opponents >= PLACING_OPPONENTS


class Ticket(Struct, frozen=True):
    """A place in the queue. Its `entry` is secret."""

    user: str
    rating: int
    entry: Any
    source: bytes
    """A digest of the entry as it was sent, so that a repeated request need not be checked again."""
    since: float
    renewed: float


class Rivalry(Struct, frozen=True):
    """How often two players have met."""

    games: int = 0
    """Those that were not trivial."""
    latest: tuple[float, ...] = ()
    """When their last few matches ended."""

    def allows(self, one: Player, other: Player, now: float) -> bool:
        """Whether they may meet again. In the long run, one opponent is at most a third of anyone's games."""
        elsewhere = min(one.games, other.games) - self.games
        today = sum(at > now - DAY for at in self.latest)
        return today < MEETINGS and self.games < MEETINGS + elsewhere // 2


class Outcome(Struct, frozen=True):
    """How a rated table ended. It is stored with that ending, and deleted by the commit that counts it."""

    season: str
    room: str
    ended: float
    teams: dict[str, str]
    """By user, in the order of the seats."""
    winners: tuple[str, ...] = ()
    trivial: bool = False
    no_shows: tuple[str, ...] = ()


class Side(Struct, frozen=True):
    """One player's part in a match, with their `rating` after it."""

    user: str
    team: str
    result: Literal["won", "lost", "drew"]
    rating: int
    change: int


class Match(Struct, frozen=True):
    """A result that has been counted."""

    room: str
    ended: float
    trivial: bool
    sides: list[Side]


class Team(Struct, frozen=True):
    """How a team has fared in a season."""

    team: str
    wins: int = 0
    losses: int = 0
    draws: int = 0
