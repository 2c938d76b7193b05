"""What anyone who can follow an event may take from it: its log, and its results as CSV and JSON."""

import asyncio
import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, Literal

import msgspec

from lotcast.features import Caller, Desk, RoomContext, rate_limited
from lotcast_events.entries import Entries, are_public
from lotcast_events.tournament import Tournament, TournamentPart, log_key, log_owner
from lotcast_protocol.requests import Count, Word

LINES_PER_PAGE = 100
FORMAT = 1


class Export(TournamentPart):
    """It has no fields."""

    name = "export"

    @rate_limited(per_minute=20)
    async def csv(
        self, room: RoomContext, caller: Caller, *, sheet: Literal["standings", "pairings", "teams"]
    ) -> str:
        event = Tournament.of(room)
        if sheet == "standings":
            columns = "place rank player team points losses sos extended dropped"
            return _csv(columns, _standings(event))
        if sheet == "teams":
            return _csv("team players wins losses best", msgspec.to_builtins(event.teams))
        rows = [
            {
                "round": each["name"],
                **match,
                **dict(zip(("player", "opponent"), match["players"], strict=False)),
            }
            for each in _rounds(event)
            for match in each["matches"]
        ]
        return _csv("round table player opponent winner result corrected", rows)

    @rate_limited(per_minute=20)
    async def json(self, room: RoomContext, caller: Caller) -> dict[str, Any]:
        event, lists = Tournament.of(room), {}
        for user, entrant in event.entrants.items() if are_public(event) else ():
            lists[entrant.name] = Entries.of(room).described(room, user)
            await asyncio.sleep(0)  # Other rooms go on meanwhile.
        return {
            "format": FORMAT,
            "settings": event.settings,
            "phase": event.phase,
            "plan": event.plan,
            "seed": event.seed if event.ended else None,
            "players": [{"id": user, "name": each.name} for user, each in event.entrants.items()],
            "rounds": _rounds(event),
            "standings": _standings(event),
            "teams": event.teams,
            "lists": lists,
        }

    calls = (csv, json)


async def read_log(desk: Desk, *, room: Word, code: Word | None = None, before: Count | None = None) -> Any:
    """A page of lines, latest first."""
    await desk.find(room, code)
    bound = None if before is None else log_key(before)
    found = await desk.store.page(log_owner(room), None, bound, LINES_PER_PAGE, True)
    return [msgspec.Raw(line) for _, line in found]


def _standings(event: Tournament) -> list[dict[str, Any]]:
    """In order of place. `rank` is before the cut."""
    lines = {
        each.player: {"rank": rank, **msgspec.structs.asdict(each)}
        for rank, each in enumerate(event.standings, 1)
    }
    entrants = ((lines[user], event.entrants[user]) for user in event.places)
    return [
        {"place": place, **line, "player": entrant.name, "team": entrant.team, "dropped": entrant.dropped}
        for place, (line, entrant) in enumerate(entrants, 1)
    ]


def _rounds(event: Tournament) -> list[dict[str, Any]]:
    names: dict[str | None, str] = {user: each.name for user, each in event.entrants.items()}
    return [
        {
            "name": each.name,
            "elimination": each.elimination,
            "matches": [
                {
                    "table": table,
                    "players": [names[player] for player in match.players],
                    "winner": names.get(match.winner),
                    "result": (match.games[-1].reason if match.games else "bye") if match.over else None,
                    "corrected": match.corrected,
                    "games": [
                        {"room": it.room, "winner": names.get(it.winner), "reason": it.reason}
                        for it in match.games
                    ],
                }
                for table, match in enumerate(each.matches, 1)
                if match.players
            ],
        }
        for each in event.rounds
    ]


def _csv(heading: str, rows: Iterable[dict[str, Any]]) -> str:
    """It begins with a byte-order mark, without which Excel does not read UTF-8."""
    columns: Sequence[str] = heading.split()
    writer = csv.writer(text := io.StringIO())
    writer.writerow(columns)
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return "\ufeff" + text.getvalue()


def _cell(value: Any) -> Any:
    """An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date."""
    if not isinstance(value, str) or not value:
        return value
    formula = unicodedata.normalize("NFKC", value).lstrip().startswith(tuple("=+-@"))
    return f"'{value}" if formula or value[0].isdigit() or value.lower() in ("true", "false") else value
