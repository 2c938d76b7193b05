import io

import msgspec
from rich.console import Console

from lotcast_client.terminal.views import View
from lotcast_duel.view.schema import DuelView

PILOT = {"name": "Pilot", "color": "red", "affiliation": "hero", "type": "character", "health": 9}
CATALOGUE = {
    "symbols": {"RD": "ranged", "-": "blank"},
    "die_costs": {},
    "keywords": {},
    "cards": {
        "p": PILOT | {"sides": ["3RD1", "+2RD", "-"], "text": "Fly [bold]low."},
        "g": {"name": "Gun", "cost": 2},
        "f": {"name": "Field"},
    },
}
IN_PLAY = {"zone": "play", "owner": 0, "controller": 0}
VIEW = {
    "status": {
        "round": 2,
        "phase": "action",
        "turn": 0,
        "battlefield": "3",
        "claimed": [1],
        "passes": 0,
        "extras": [],
    },
    "players": {
        "0": {"name": "[red]Ann\x1b", "resources": 1, "hand": 1, "deck": 20},
        "1": {"name": "Bob", "resources": 0, "hand": 5, "deck": 18},
    },
    "cards": {
        "1": {"code": "p", **IN_PLAY, "health": 9, "damage": 4, "shields": 2, "exhausted": True},
        "2": {"code": "g", **IN_PLAY, "host": "1", "tokens": {"charge": 3}},
        "3": {"code": "f", **IN_PLAY, "controller": 1},
        "4": {"code": "g", "zone": "discard", "owner": 1},
    },
    "dice": {
        "5": {"code": "g", "pool": 0, "symbol": "RD", "value": 2, "modifier": True, "cost": 1},
        "6": {"code": "p", "card": "1"},
    },
    "queue": {
        "resolving": [
            {"timing": "die", "label": "2 ranged", "seat": 0, "name": "Gun"},
            {"timing": "before", "label": "Pilot dodges", "seat": 0, "name": "Pilot"},
        ],
        "waiting": [{"timing": "after", "label": "Draw", "seat": 1}],
    },
    "lasting": [{"code": "g", "label": "Jammed", "seat": 0, "until": "round", "marked": []}],
    "revealed": [{"code": "g", "zone": "hand", "owner": 1}],
    "secrets": {"0": {"hand": {"7": {"code": "g"}}, "seen": []}},
}


def drawn(*things):
    console = Console(file=io.StringIO(), width=120, color_system=None)
    console.print(*things)
    return " ".join(console.file.getvalue().split())


def test_the_table_shows_each_part_of_the_duels_view_with_the_viewer_last():
    shown = drawn(View("duel", CATALOGUE).table(msgspec.convert(VIEW, DuelView), 0))
    parts = [
        "Round 2, action phase",
        "Bob: resources 0, hand 5, deck 18, discard 1, has claimed",
        "[red]Ann (you): resources 1",
        "Pilot 5/9 health, shields 2, exhausted, + Gun (charge 3)",
        "Pool [+2 ranged, pay 1] Gun │",
        "Hand Gun (2)",
        "Battlefield: Field (Bob) Revealed: Gun Lasting: Gun, Jammed",
        "Resolving: Gun's die Interrupted by: Pilot dodges Waiting: Draw",
    ]
    places = [shown.index(part) for part in parts]
    assert places == sorted(places)


def test_a_card_shows_its_text_and_sides():
    shown = drawn(*View("duel", CATALOGUE).cards_named("PI-L", VIEW))
    assert "Fly [bold]low." in shown
    assert "3 ranged, pay 1 | +2 ranged | blank" in shown
