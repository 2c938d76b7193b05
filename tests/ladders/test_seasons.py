import pytest

from lotcast_ladders import plugin as ladders
from lotcast_ladders import reports
from lotcast_ladders.records import DAY
from lotcast_protocol.errors import Code
from tests.ladders.race import DRAW
from tests.ladders.support import Ladder, finish
from tests.support.games import GAMES
from tests.support.hosting import only
from tests.support.play import refusal


async def test_only_its_organiser_or_an_administrator_runs_a_season(ladder):
    ann, rival, admin = await ladder.players("Ann", "Organiser Rex", "Admin Ada")
    assert await refusal(ann.call("ladder.open", title="Mine", game="race")) is Code.FORBIDDEN
    assert [await refusal(ladder.call("close", each)) for each in (ann, rival)] == [Code.FORBIDDEN] * 2
    assert await refusal(ladder.call("remove", rival, user=ann.welcome.user)) is Code.FORBIDDEN
    managing = [(await ladder.call("season", each))["manages"] for each in (None, ann, rival, admin)]
    assert managing == [True, False, False, True]
    for _ in range(2):
        await ladder.call("close", admin)
    assert await refusal(ladder.seek(ann)) is Code.FINISHED


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"title": " spring "}, Code.ILLEGAL),
        ({"title": "\u202eevil"}, Code.ILLEGAL),
        ({"title": "x" * 61}, Code.MALFORMED),
        ({"game": "board"}, Code.ILLEGAL),
        ({"game": "chess"}, Code.NOT_FOUND),
        ({"options": {"format": "odd"}}, Code.ILLEGAL),
        ({"days": 0}, Code.MALFORMED),
    ],
)
async def test_an_unfit_season_is_refused(ladder, wish, code):
    assert (
        await refusal(ladder.organiser.call("ladder.open", **{"title": "B", "game": "race", **wish})) is code
    )
    assert len(await ladder.organiser.call("ladder.seasons")) == 1


async def test_a_season_closes_on_its_day_and_a_match_under_way_still_counts(host, ladder):
    host.time.seconds += 1
    short = await Ladder.open(host, title="Weekend", days=2)
    ann, bob = await short.players("Ann", "Bob")
    rooms = await short.begin(ann, bob)
    assert [each["title"] for each in await ann.call("ladder.seasons")] == ["Weekend", "Spring"]
    host.time.seconds += 2 * DAY
    listed = [(each["title"], each["open"]) for each in await ann.call("ladder.seasons")]
    assert listed == [("Spring", True), ("Weekend", False)]
    assert (await short.call("season", ann))["table"] == rooms[0].id
    await finish(*rooms)
    assert await refusal(short.seek(ann)) is Code.FINISHED
    assert (await short.board("name", "wins"), await ladder.board()) == ([("Ann", 1), ("Bob", 0)], [])


async def test_the_board_the_histories_and_the_teams_agree_with_the_matches(ladder, monkeypatch):
    monkeypatch.setattr(reports, "ROWS", 2)

    async def everything(name, **arguments):
        page = await ladder.call(name, **arguments)
        return page["items"] + (
            await everything(name, **arguments | {"after": page["next"]}) if page["next"] else []
        )

    ann, bob, cat, dan, eve = await ladder.players("Ann", "Bob", "Cat", "Dan", "Eve")
    for loser in bob, cat, dan, bob:
        await ladder.play(ann, loser, entries=("Foxes", "Hares"))
    assert (await ladder.call("season", ann))["you"]["needs"] == {"games": 1, "opponents": 0}
    await ladder.play(ann, cat, DRAW, entries=("Foxes", "Owls"))
    for winner, loser in (bob, cat), (bob, dan), (bob, eve):
        await ladder.play(winner, loser)
    await bob.rename("Robert")
    board = await everything("board")
    assert [
        (each["name"], each["rank"], each["wins"], each["losses"], each["draws"]) for each in board[:2]
    ] == [
        ("Ann", 1, 4, 0, 1),
        ("Robert", 2, 3, 2, 0),
    ]
    assert [each["rank"] for each in board[2:]] == [None] * 3
    for row in board:
        sides = [each["sides"][0] for each in await everything("matches", user=row["user"])]
        assert len(sides) == row["wins"] + row["losses"] + row["draws"]
        assert sides[0]["rating"] == row["rating"] == 1000 + sum(each["change"] for each in sides)
    assert [tuple(each.values()) for each in await everything("teams")] == [
        ("Hares", 3, 7, 0),
        ("Foxes", 4, 0, 1),
        ("Owls", 0, 0, 1),
    ]
    foreign = await ladder.call("matches", user=ann.welcome.user, after="!")
    assert {each["sides"][0]["name"] for each in foreign["items"]} == {"Ann"}

    await ladder.call("remove", user=ann.welcome.user)
    assert (await ladder.board("name", "rank"))[0] == ("Robert", 1)
    assert await refusal(ladder.seek(ann)) is Code.FORBIDDEN
    assert [(await ladder.call("season"))[each] for each in ("players", "matches")] == [4, 8]
    await ladder.call("remove", user=ann.welcome.user, removed=False)
    assert await everything("board") == board


async def test_without_accounts_there_are_no_ladders_and_there_is_a_watch_page(host):
    await host.start(only(games=GAMES, ladders=ladders))
    ann, _ = await host.match()
    eve = await host.client("Eve")
    assert await refusal(eve.call("ladder.open", title="Spring", game="lots")) is Code.FORBIDDEN
    assert await refusal(eve.call("ladder.board", season="none")) is Code.NOT_FOUND
    assert [each["room"] for each in (await eve.call("watch.live"))["matches"]] == [ann.id]
