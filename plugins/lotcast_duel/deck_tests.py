"""The workshop's test of a deck: a few games between bots for each call, so that the server keeps nothing."""

from functools import partial
from time import process_time
from typing import Annotated, Any

from msgspec import Meta, convert

from lotcast.features import Desk, rate_limited
from lotcast.hosting import Server
from lotcast_duel.decks.deck import Deck
from lotcast_duel.game_type import DuelType
from lotcast_duel.matchups import Tally, matchup
from lotcast_duel.simulation import play
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Count, Word
from lotcast_workers.api import SpareWorkers

BOT = "standard"
JOB_SECONDS = 0.1
"""Of CPU time, after which a job begins no more games."""
MOST_WAITING = 10


class DeckTests:
    """A user has one job at a time, and the queue is short, so that a hint never waits long behind it."""

    def __init__(self, server: Server) -> None:
        self._workers = SpareWorkers.of(server)
        self._users: set[str] = set()

    async def run(self, user: str, kind: DuelType, decks: list[Any], format: str, seeds: range) -> Tally:
        if user in self._users or len(self._users) >= MOST_WAITING:
            whose = "Another test of yours is" if user in self._users else "Too many tests are"
            raise Refused(Code.LIMITED, f"{whose} running. Try again in a moment.")
        self._users.add(user)
        try:
            return await self._workers.run(partial(_play, kind, decks, format, seeds))
        finally:
            self._users.remove(user)


@rate_limited(per_minute=600)
async def test(
    desk: Desk,
    *,
    deck: str | dict[str, Any],
    against: str | dict[str, Any],
    format: Word = "open",
    seed: Count = 1,
    games: Annotated[int, Meta(ge=1, le=100)] = 100,
) -> Tally:
    kind = desk.game(DuelType.name)
    assert isinstance(kind, DuelType)
    kind.check_options({"format": format})
    return await desk.service(DeckTests).run(
        desk.user, kind, [deck, against], format, range(seed, seed + games)
    )


def _play(kind: DuelType, decks: list[Any], format: str, seeds: range) -> Tally:
    until, entries, tally = process_time() + JOB_SECONDS, [], Tally()
    for deck, whose in zip(decks, ("Your deck", "The other deck"), strict=True):
        try:
            entries.append(convert(kind.check_entry(deck, {"format": format}), Deck))
        except Refused as refusal:
            raise Refused(refusal.code, f"{whose} cannot be played. {refusal.message}") from None
    plan = matchup(entries[0], entries[1], format, BOT)
    for seed in seeds:
        tally.add(play(kind, plan, seed))
        if process_time() > until:
            break
    return tally
