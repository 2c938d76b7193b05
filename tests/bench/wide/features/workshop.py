"""Saved decks, the deck editor, and testing a deck."""

from functools import partial
from itertools import cycle
from pathlib import Path

from lotcast_client import Client
from tests.bench import duels
from tests.bench.wide.features.costs import BROWSER, CLI, SDK, Rows, command, cost
from tests.bench.wide.features.hosting import served
from tests.bench.wide.features.tab import LOBBY, tab

DECKS, GAMES = 10, 5
RIVALS = "Moth Court", "Kite Pirates"
SEARCH = ".browser input[type=search]"


async def decks(folder: Path, scale: int) -> Rows:
    async with served(folder) as server:
        ann, size = await server.client("Ann"), f"{DECKS * scale} saved"
        for at, source in enumerate(duels.community_decks()[: DECKS * scale]):
            deck = (await ann.query("duel", "deck", source=source))["deck"]
            await ann.save(key := f"deck-{at}", stored := {"deck": deck, "format": "INF"})
        yield "Saving a deck", SDK, size, await cost(partial(ann.save, key, stored))
        yield "Reading the saved decks", SDK, size, await cost(partial(ann.documents, "deck-"))
        async with tab(server.port, ann.welcome.token) as own:
            tiles = "a.deck-tile[href*=deck-]"
            yield "The Decks page", BROWSER, size, await own.opening("#/decks", tiles, DECKS * scale)
            yield (
                "Opening a deck's editor",
                BROWSER,
                size,
                await own.opening("#/decks/deck-0", ".browser .held"),
            )
            typed = cycle(["l", "li", "lig", "ligh", "light"])
            yield (
                "A letter in its card search",
                BROWSER,
                size,
                await cost(lambda: own.enter(SEARCH, next(typed))),
            )
            await own.go("#/", LOBBY)

            async def choose() -> None:
                await own.click(LOBBY)
                await own.painted("label.deck-tile", DECKS * scale)

            yield "Choosing a deck for a table", BROWSER, size, await cost(choose, 1)


async def _test(client: Client, games: int) -> None:
    played = 0
    while played < games:
        asked = {"deck": RIVALS[0], "against": RIVALS[1], "seed": played + 1, "games": games - played}
        tally = await client.call("duel.test", **asked)
        assert not tally["errors"]
        played += tally["wins"] + tally["losses"] + tally["draws"]


async def testing(folder: Path, scale: int) -> Rows:
    size = f"{GAMES * scale} games"
    yield "`deck test`", CLI, size, await command("deck", "test", *RIVALS, "--games", GAMES * scale)
    async with served(folder) as server:
        ann = await server.client("Ann")
        await _test(ann, 1)  # It starts a worker.
        yield "The workshop's test of a deck", SDK, size, await cost(partial(_test, ann, GAMES * scale), 1)
