"""Counts each rated table's outcome. The commit that does so deletes it, so it counts once."""

from functools import partial
from typing import Literal, TypeVar

from msgspec.structs import replace

from lotcast.hosting import Server, Store
from lotcast_ladders import leaderboard
from lotcast_ladders.ratings import after_game
from lotcast_ladders.records import MEETINGS, Match, Outcome, Player, Rivalry, Side, Team
from lotcast_ladders.storage import OUTCOMES, Change, Seasons, descending, history_key, rivalry_key

SWEEP_SECONDS = 2
OUTCOMES_PER_READ = 100
NO_SHOW_SECONDS = 120
"""How long a player who did not come to their table stays out of the queue."""

Tally = TypeVar("Tally", Player, Team)


def start(server: Server) -> None:
    server.every(SWEEP_SECONDS, sweep)


async def sweep(server: Server) -> None:
    """Count all that wait, whichever node's they are."""
    after = None
    while outcomes := await OUTCOMES.page(server.store, OUTCOMES_PER_READ, after):
        after = max(outcomes)
        for room in outcomes:
            await settle(server.services[Seasons], server.store, room)


async def settle(seasons: Seasons, store: Store, room: str) -> None:
    """Count that table's outcome now, if it has one that waits."""
    if outcome := await OUTCOMES.get(store, room):
        await seasons.change(outcome.season, partial(_count, room))


async def _count(room: str, change: Change) -> None:
    if (outcome := await OUTCOMES.get(change.store, room)) is None:
        return
    change.writes.append(OUTCOMES.put(room, None))
    players = await change.shelves.players.get_all(change.store, list(outcome.teams))
    # One who has deleted their account since is missing, and must not come back.
    known = [each for each in players if each]
    freed = [replace(each, table=None) if each.table == room else each for each in known]
    if outcome.winners and len(known) == len(players):
        freed = await _rate(change, outcome, freed)
    until = outcome.ended + NO_SHOW_SECONDS
    freed = [replace(each, barred_until=until) if each.user in outcome.no_shows else each for each in freed]
    await leaderboard.update(change, *zip(known, freed, strict=True))


async def _rate(change: Change, outcome: Outcome, players: list[Player]) -> list[Player]:
    kept, full = change.shelves, not outcome.trivial
    key = rivalry_key(*outcome.teams)
    rivalry = await kept.rivalries.get(change.store, key) or Rivalry()
    won = [each.user in outcome.winners for each in players]
    skills = after_game([each.skill for each in players], won, outcome.trivial)
    rated, sides = [], []
    for player, skill, is_winner in zip(players, skills, won, strict=True):
        result: Literal["won", "lost", "drew"] = "drew" if all(won) else "won" if is_winner else "lost"
        gain = skill.rating - player.skill.rating
        sides.append(Side(player.user, outcome.teams[player.user], result, skill.rating, gain))
        rated.append(
            replace(
                _tallied(player, result) if full or not is_winner else player,
                skill=skill,
                games=player.games + full,
                opponents=player.opponents + (full and not rivalry.games),
                matches=player.matches + 1,
            )
        )
        change.writes.append(kept.histories.put(history_key(player.user, player.matches), outcome.room))
    change.season.matches += 1
    change.writes += [
        kept.rivalries.put(key, Rivalry(rivalry.games + full, (*rivalry.latest, outcome.ended)[-MEETINGS:])),
        kept.matches.put(outcome.room, Match(outcome.room, outcome.ended, outcome.trivial, sides)),
    ]
    if full:
        await _count_teams(change, sides)
    return rated


async def _count_teams(change: Change, sides: list[Side]) -> None:
    kept = change.shelves
    for name in {side.team for side in sides if side.team}:
        old = new = await kept.teams.get(change.store, name) or Team(name)
        for side in sides:
            new = _tallied(new, side.result) if side.team == name else new
        change.writes += [
            kept.teams.put(name, new),
            kept.popular.put(_popularity(old), None),
            kept.popular.put(_popularity(new), new),
        ]


def _tallied(tally: Tally, result: str) -> Tally:
    name = {"won": "wins", "lost": "losses", "drew": "draws"}[result]
    return replace(tally, **{name: getattr(tally, name) + 1})


def _popularity(team: Team) -> str:
    return f"{descending(team.wins + team.losses + team.draws)}/{descending(team.wins)}/{team.team}"
