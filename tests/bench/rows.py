"""The rows of the benchmark's table, and the target of each."""

from dataclasses import dataclass

LOTCAST, BOARDGAME, PATCHES, COLYSEUS = "Lotcast", "boardgame.io", "boardgame.io, patches", "Colyseus"
EVERYONE = (LOTCAST, BOARDGAME, PATCHES, COLYSEUS)

Figure = tuple[str, str]
"""A load, and one of the figures that it gives."""


@dataclass(frozen=True)
class Row:
    title: str
    figure: Figure
    bound: float
    """On the ratio to the best of `against`, or with none on the figure itself."""
    against: tuple[str, ...] = ()
    less_is_better: bool = False
    servers: tuple[str, ...] = (LOTCAST, BOARDGAME, COLYSEUS)
    peers_figure: Figure | None = None
    """What the peers are measured on, if they have no such game."""

    def figure_of(self, server: str) -> Figure:
        return self.figure if server == LOTCAST else self.peers_figure or self.figure


MOVES = ("play", "moves")
EITHER_MODE = (BOARDGAME, PATCHES)

ROWS = {
    "moves": Row("`relay`, moves per CPU-second, 200 matches", MOVES, 3, EITHER_MODE, servers=EVERYONE),
    "colyseus": Row("The same moves, beside Colyseus", MOVES, 1.1, (COLYSEUS,), servers=(LOTCAST, COLYSEUS)),
    "spectators": Row(
        "`relay`, deliveries per CPU-second, 1,000 spectators", ("spectators", "deliveries"), 4, (BOARDGAME,)
    ),
    "latency": Row(
        "`relay`, p99 ms from answer to update, 500 moves a second",
        ("play", "p99"),
        0.5,
        EITHER_MODE,
        less_is_better=True,
        servers=EVERYONE,
    ),
    "memory": Row(
        "`relay`, KiB per idle match with its connections",
        ("idle", "kib"),
        0.6,
        (COLYSEUS,),
        less_is_better=True,
    ),
    "bytes": Row(
        "`relay`, bytes per move to the opponent",
        ("play", "bytes"),
        0.25,
        (BOARDGAME,),
        less_is_better=True,
        servers=EVERYONE,
    ),
    "duels": Row(
        "Duels over sockets, decisions per CPU-second (peer: `relay` moves)",
        ("duels", "decisions"),
        1.2,
        (BOARDGAME,),
        servers=(LOTCAST, BOARDGAME),
        peers_figure=MOVES,
    ),
    "simulate": Row(
        "`simulate` over all sets, actions per CPU-second (peer: `relay` moves)",
        ("simulate", "actions"),
        2,
        (BOARDGAME,),
        servers=(LOTCAST, BOARDGAME),
        peers_figure=MOVES,
    ),
    "imagine": Row(
        "Imagined duels under random answers, decisions per CPU-second (peer: `relay` moves)",
        ("imagine", "decisions"),
        5,
        (BOARDGAME,),
        servers=(LOTCAST, BOARDGAME),
        peers_figure=MOVES,
    ),
    "clone": Row(
        "Cloning a mid-game duel, in actions",
        ("clone", "actions"),
        3,
        less_is_better=True,
        servers=(LOTCAST,),
    ),
}
CROWD = "crowd"
"""The run of 5,000 live duels, which is made once and has a table of its own."""
CROWD_P99_MS = 50
CROWD_PAUSE_MS = 100
CROWD_KIB = 250
