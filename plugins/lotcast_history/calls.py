"""What clients can ask: a page of a player's matches, and their record. Both list what the caller may see."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import aclosing
from typing import Annotated, Any

from msgspec import Meta, Struct

from lotcast.features import Desk, rate_limited
from lotcast_history import reading, records
from lotcast_history.hooks import Finder
from lotcast_history.records import Match, Outcome
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Word

MOST_GROUPS = 200

Text = Annotated[str, Meta(max_length=500)]
Tally = defaultdict[tuple[str, ...], Counter[Outcome]]


class Filters(Struct, frozen=True, forbid_unknown_fields=True):
    """A match must fit all that are given."""

    game: Word | None = None
    format: Word | None = None
    result: Outcome | None = None
    deck: Text | None = None
    team: Text | None = None
    against: Text | None = None
    search: Word | None = None
    bots: bool | None = None

    def select(self, matches: list[Match]) -> list[Match]:
        if self.game is not None:
            matches = [it for it in matches if it.game == self.game]
        if self.format is not None:
            matches = [it for it in matches if it.format == self.format]
        if self.result is not None:
            matches = [it for it in matches if it.outcome == self.result]
        if self.deck is not None:
            matches = [it for it in matches if it.deck == self.deck]
        if self.team is not None:
            matches = [it for it in matches if it.seats[it.seat].team == self.team]
        if self.against is not None:
            matches = [it for it in matches if any(each.team == self.against for each in it.opponents)]
        if self.bots is not None:
            matches = [it for it in matches if any(each.bot for each in it.seats) == self.bots]
        for word in set((self.search or "").casefold().split()):
            matches = [
                it
                for it in matches
                if any(word in f"{each.name} {each.team}".casefold() for each in it.opponents)
            ]
        return matches


NO_FILTERS = Filters()


class History:
    """`player` is a user's id, or a name that one of the `finders` knows. Without it, it is the caller."""

    def __init__(self, finders: Sequence[Finder]) -> None:
        self._finders = finders

    @rate_limited(per_minute=300)
    async def matches(
        self,
        desk: Desk,
        *,
        player: Word | None = None,
        where: Filters = NO_FILTERS,
        before: Word | None = None,
        limit: Annotated[int, Meta(ge=1, le=200)] = 25,
    ) -> dict[str, Any]:
        user, _ = await self._find(desk, player)
        found: list[Match] = []
        async with aclosing(reading.pages(desk.store, user, before, limit + 1)) as pages:
            async for page in pages:
                found += where.select(_visible(page, user == desk.user))
                if len(found) > limit:
                    break
        following = reading.cursor(found[limit - 1]) if len(found) > limit else None
        return {"matches": [described(each) for each in found[:limit]], "next": following}

    @rate_limited(per_minute=120)
    async def record(
        self, desk: Desk, *, player: Word | None = None, where: Filters = NO_FILTERS
    ) -> dict[str, Any]:
        user, name = await self._find(desk, player)
        formats, decks, against = Tally(Counter), Tally(Counter), Tally(Counter)
        async for page in reading.pages(desk.store, user):
            for match in where.select(_visible(page, user == desk.user)):
                outcome = match.outcome
                formats[match.game, match.format][outcome] += 1
                if (team := match.seats[match.seat].team) or match.deck:
                    decks[match.deck, team][outcome] += 1
                for team in {each.team for each in match.opponents if each.team}:
                    against[(team,)][outcome] += 1
        return {
            "player": {"user": user, "name": name},
            "total": _counts(sum(formats.values(), Counter())),
            "formats": _groups(formats, "game", "format"),
            "decks": _groups(decks, "deck", "team"),
            "against": _groups(against, "team"),
        }

    async def _find(self, desk: Desk, player: str | None) -> tuple[str, str]:
        """An id goes before a name, so that no name can take over another player's page."""
        if player in (None, desk.user):
            return desk.user, desk.follower.session.name
        assert player is not None
        if (name := await _name_of(desk, player)) is not None:
            return player, name
        for find in self._finders:
            if (user := await find(desk.store, player)) and (name := await _name_of(desk, user)) is not None:
                return user, name
        raise Refused(Code.NOT_FOUND, "There is no such player.")


async def _name_of(desk: Desk, user: str) -> str | None:
    for session in await desk.store.sessions(user):
        return session.name
    # A guest's matches outlast their sessions.
    for _, value in await desk.store.page(records.owner(user), None, None, 1, reverse=True):
        match = records.decode(value)
        return "A guest" if match.private else match.seats[match.seat].name
    return None


def _visible(matches: list[Match], own: bool) -> list[Match]:
    """The secrets go before any filter or tally, which could otherwise give them away."""
    if own:
        return matches
    public = [each for each in matches if not each.private]
    for match in public:
        match.deck = ""
    return public


def described(match: Match) -> dict[str, Any]:
    return {
        "room": match.room,
        "replay": f"{match.room}/{match.code}" if match.code else match.room,
        "game": match.game,
        "created": int(match.created),
        "options": match.options,
        "format": match.format,
        "private": match.private,
        "players": [
            {"name": it.name, "user": it.user, "badge": it.badge, "team": it.team, "bot": it.bot}
            for it in match.seats
        ],
        "seat": match.seat,
        "deck": match.deck,
        "result": match.outcome,
        "winners": match.winners,
        "reason": match.reason,
    }


def _counts(outcomes: Counter[Outcome]) -> dict[str, int]:
    return {"won": outcomes["won"], "lost": outcomes["lost"], "no_result": outcomes["no_result"]}


def _groups(tally: Tally, *fields: str) -> list[dict[str, Any]]:
    """The most played first, and of those the latest."""
    largest = sorted(tally.items(), key=lambda group: -group[1].total())[:MOST_GROUPS]
    return [dict(zip(fields, words, strict=True)) | _counts(outcomes) for words, outcomes in largest]
