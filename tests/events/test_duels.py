"""What is the duel's own in an event: its decks, and who wins at time."""

import pytest

from lotcast import Plugins
from lotcast_client.entries import ready_decks
from lotcast_duel.testing import Scenarios, card, dummy, side
from lotcast_protocol.errors import Code
from tests.events.support import Evening, play_until
from tests.support.hosting import INSTALLED
from tests.support.play import refusal

DUEL = {"game": "duel", "options": {"format": "all"}}


@pytest.fixture(scope="module")
def plugins():
    needed = "duel", "duel-competition", "events", "keywords", "starter", "tables"
    return Plugins(disabled=[name for name in INSTALLED if name not in needed])


def call_time(seat, called=True):
    seat.scenario.take(seat.scenario.runner.command(None, "call_time", {"called": called}))


@pytest.mark.parametrize(
    ("own", "other", "why"),
    [
        ({"damage": 3, "shields": 3}, {"damage": 2}, "with less damage, 2 to 3"),
        ({"fallen": [dummy("Lost", health=7)]}, {"damage": 6}, "with less damage, 6 to 7"),
        ({"deck": 8, "hand": 0}, {"deck": 4, "hand": 5}, "with more cards left, 9 to 8"),
        ({"deck": 9}, {"deck": 9}, "by controlling the battlefield"),
    ],
)
def test_at_time_the_round_is_finished_and_the_tiebreakers_decide(duel, own, other, why):
    """TOUR-18, TOUR-19, TOUR-20."""

    def team(damage=0, shields=0, **rest):
        return side(dummy("Hero", health=10, damage=damage, shields=shields), **{"deck": 10} | rest)

    a, b = duel(team(**own), team(**other), control=int("battlefield" in why))
    call_time(a)
    assert not b.won
    a.end_round()
    assert b.won
    assert b.saw("upkeep phase begins", f"B wins at time, {why}.")


def test_running_out_of_cards_comes_before_the_tiebreakers(duel):
    """TOUR-18."""
    a, b = duel(side(deck=0, hand=0), side(dummy("Hero", damage=5), deck=9))
    call_time(a)
    a.end_round()
    assert (b.won, a.scenario.runner.result.reason) == (True, "out_of_cards")


def test_nothing_of_the_next_round_happens_at_time(real_library):
    """TOUR-18: Fenn Rau would deal 1 damage as it began."""
    a, b = Scenarios(real_library)(
        side(card("Fenn Rau 22058", damage=1), deck=9), side(dummy("Hero"), deck=5)
    )
    call_time(a)
    a.end_round()
    assert (b.won, b.damage) == (True, [0])


async def test_a_game_at_time_ends_with_its_round_even_after_a_rewind(host, plugins):
    """TOUR-18."""
    await host.start(plugins)
    evening = await Evening.start(host, 2, clock_minutes=60, **DUEL)
    first, _ = rooms = await evening.sit()
    table = await evening.organiser.watch(evening.invitation())
    await evening.wait(35 * 60)
    await table.call("judge.add_time", minutes=1)
    await evening.wait(0)
    await play_until(rooms, lambda: first.result or first.view["status"]["round"] == 2)
    assert not first.result
    await evening.wait(60)
    await table.call("judge.mend", changes=[{"kind": "resources", "seat": 0, "amount": 1}])
    actions = await table.call("judge.actions")
    await table.call("judge.rewind", entry=actions[1]["entry"])
    assert table.view["status"]["round"] == 1
    await evening.wait(0)
    await play_until(rooms, lambda: first.result or first.view["status"]["round"] == 2)
    assert (first.result.reason, first.view["status"]["round"]) == ("at_time", 1)
    await evening.until(lambda: evening.match().get("over"))
    assert evening.name(evening.match()["winner"]) == first.info.players[first.result.winners[0]].name


@pytest.mark.parametrize("open_lists", [False, True])
async def test_a_deck_is_checked_frozen_and_secret_until_it_is_published(host, plugins, open_lists):
    """TOUR-1, TOUR-2."""
    await host.start(plugins)
    duel = plugins.registry.games["duel"]
    one, other, *_ = ready_decks(duel.catalogue(), "all")
    evening = await Evening.open(host, 2, entry=one, open_lists=open_lists, **DUEL)
    ann, bob = evening.pages.values()

    def read():
        return bob.call("entry.read", player=evening.user("Ann"))

    assert await refusal(ann.call("entry.register", entry=5)) is Code.ILLEGAL
    await ann.call("entry.register", entry=other)
    assert await refusal(read()) is Code.FORBIDDEN
    assert await refusal(evening.room.call("entry.read", player=evening.user("Ann"))) is Code.FORBIDDEN
    assert not any("team" in each for each in evening.state["entrants"].values())
    for change in {"options": {"format": "open"}}, *[{"open_lists": True}] * (not open_lists):
        assert await refusal(evening.room.call("staff.configure", settings=change)) is Code.ILLEGAL
    await evening.begin()
    assert await refusal(ann.call("entry.register", entry=one)) is Code.OUT_OF_TURN
    assert await refusal(evening.players["Ann"].join(evening.invitation(), one)) is Code.ILLEGAL
    assert await read() if open_lists else await refusal(read()) is Code.FORBIDDEN
    await evening.win(1, "Ann")
    await evening.go_on()
    published, deck = await read(), duel.check_entry(other, DUEL["options"])
    played = await host.store.read(evening.match()["games"][0]["room"])
    assert played.record.members[played.record.seat_of(evening.user("Ann"))].entry == published["entry"]
    assert duel.check_entry("\n".join(published["lines"]), DUEL["options"]) | {"name": other} == deck
    assert (await bob.call("export.json"))["lists"]["Ann"] == published
    assert evening.state["teams"][0] == {
        "team": published["team"],
        "players": 1,
        "best": 1,
        "wins": 1,
        "losses": 0,
    }
