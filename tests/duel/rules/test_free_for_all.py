"""Games of three and four players."""

import pytest

from lotcast_duel.api import activated, characters, dice, increase, one, stats, supports
from lotcast_duel.testing import NO, dummy, pick, side
from tests.duel.rules.made_up import concede, public_view, scripted, support
from tests.support.hosting import bundled

FRAIL = side(dummy("Frail", health=1))
STRIKER = side(pool="2MD")


def round_of(game):
    return public_view(game)["status"]["round"]


async def test_seats_are_assigned_at_random(host):
    """FFA-1. Twenty fair draws all agree once in a billion runs."""
    await host.start(bundled())
    first, *others = [await host.client(name) for name in "ABC"]
    seats = set()
    for _ in range(20):
        room = await first.create("duel", seats=3)
        rooms = [room, *[await each.join(room.invitation) for each in others]]
        await room.until(lambda room=room: room.seq)
        seats.add(room.seat)
        if len(seats) > 1:
            break
        for each in rooms[1:]:
            await each.concede()
    assert len(seats) > 1


def test_only_those_tied_for_the_highest_roll_again(duel):
    """FFA-2."""
    decks = [
        ([dummy("X"), dummy("Y", sides="")], {"battlefield": dummy(f"Field {name}", type="battlefield")})
        for name in "ABCD"
    ]
    a, b, c, d = game = duel.new_game(*decks)
    for seat in (a, b, c):
        seat.choose(NO)
    d.choose(NO, rolls="3MD 1MD 3MD 1MD  - 1MD")
    c.choose(pick("Field B", among=[f"Field {name}" for name in "ABCD"]))
    for seat in (c, d, a):
        seat.choose({"Y": 1})
    assert [seat.shields for seat in game] == [[0, 1], [0, 0], [0, 1], [0, 1]]
    assert ([seat.aside for seat in game], b.to_act) == ([["Field A"], [], ["Field C"], ["Field D"]], True)


@pytest.mark.parametrize("count", [3, 4])
def test_turns_go_clockwise_until_all_pass_in_succession(duel, count):
    """FFA-3."""
    game = duel(*[side()] * count, control=2)
    *first, last = game.seats
    for seat in first:
        seat.passes()
    last.activate("Dummy")
    for seat in first:
        seat.passes()
    assert round_of(game) == 2
    last.passes()
    assert (round_of(game), list(game.runner.prompts)) == (3, [2])


def test_only_one_player_claims(duel):
    """FFA-3."""
    a, b, c = game = duel(side(), side(hand=1), side(), control=2)
    a.claim()
    assert not b.can("claim")
    b.activate("Dummy")
    assert not c.can("claim")
    c.passes()
    b.passes()
    b.choose(NO)
    assert (round_of(game), a.to_act) == (3, True)


@pytest.mark.parametrize("shown", ["1Dr", "1Dc", "1ID"])
def test_the_resolver_picks_the_opponent(duel, shown):
    """FFA-4."""
    a, *others = duel(side(pool=shown), *[side(resources=1, hand=1)] * 3)
    a.resolve(shown, pick("C", among=["B", "C", "D"]))
    assert [(each.resources, each.hand, each.damage) != (1, ["Filler"], [0]) for each in others] == [
        False,
        True,
        False,
    ]


def test_an_eliminated_player_s_cards_leave_unless_another_controls_them(duel, cards):
    """FFA-5."""

    async def plunder(do):
        await do.take_control(supports.named("Loot"))
        await do.defeat(characters.named("Frail"))

    loser = side(
        dummy("Frail", scripted("Mine", type="downgrade")),
        support("Loot"),
        support("Ship", pool="1R"),
        hand=2,
        discard=1,
    )
    cursed = side(dummy("Hero", scripted("Curse", type="downgrade", pool="1MD")), hand=cards.trick(plunder))
    a, b, c = game = duel(cursed, loser, side(), control=1)
    a.play("Trick")
    view = public_view(game)
    left = sorted(
        game.game.library.printed[each["code"]].name for each in view["cards"].values() if each["owner"] == 1
    )
    assert (left, a.in_play, c.discard) == (["Empty Field", "Loot"], ["Hero", "Loot"], ["Mine"])
    assert (b.pool, b.hand, b.deck, view["players"]["1"]["out"], c.to_act) == ("", [], [], True, True)


@pytest.mark.parametrize(
    "then",
    [
        lambda do, them: do.turn(dice.yours, by=them),
        lambda do, them: do.resolve(dice.yours, by=them),
        lambda do, them: do.resolve_many(dice.yours, least=1, by=them),
        lambda do, them: do.either({"Gain": lambda: do.gain(1), "Gain more": lambda: do.gain(2)}, by=them),
        lambda do, them: do.reroll(one(dice).by(them)),
        lambda do, them: do.as_player(them).remove(dice),
    ],
    ids=["turn", "resolve", "resolve many", "either", "pick", "as them"],
)
def test_a_player_eliminated_by_an_effect_does_no_more_of_it(duel, cards, then):
    """FFA-5."""

    @cards.event("Trick")
    async def trick(do):
        them = await do.opponent()
        await do.deal_indirect(1)
        await then(do, them)

    a, b, c = duel(side(hand=[scripted("Trick", type="event")], pool="1R", resources=0), FRAIL, side())
    a.play("Trick", "B")
    assert (b.player.out, a.pool, a.resources, c.to_act) == (True, "1R", 0, True)


def test_a_player_out_of_cards_is_eliminated_and_the_rest_play_on(duel):
    """FFA-5."""
    a, b, c = duel(side(), side(deck=0), side())
    a.end_round()
    a.activate("Dummy")
    assert (b.player.out, c.to_act) == (True, True)


def test_with_the_controller_gone_the_next_player_decides_and_leads(duel, cards):
    """FFA-6, FFA-7."""
    cards.action("Field")(lambda do: do.gain(1))
    cards.ongoing("Field", increase(stats.HEALTH, characters, 1))
    watcher = cards.watcher(activated(characters))
    a, _, c = game = duel(
        side(watcher, pool="2MD"),
        FRAIL,
        side(watcher),
        control=1,
        battlefield=scripted("Field", type="battlefield"),
    )
    a.resolve("2MD", "Frail")
    assert (a.player.has_battlefield, c.player.has_battlefield, c.can("use"), c.can("claim")) == (
        False,
        False,
        False,
        True,
    )
    c.activate("Dummy", ["A", "C"])
    a.end_round()
    assert (round_of(game), c.to_act) == (3, True)


def test_a_battlefield_claimed_by_an_eliminated_player_waits_for_the_next_round(duel):
    """FFA-6."""
    a, b, c = duel(STRIKER, side(), FRAIL, turn=2)
    c.claim()
    a.resolve("2MD", "Frail")
    assert not b.can("claim")
    a.end_round()
    a.claim()
    assert a.player.has_battlefield


def test_if_all_run_out_together_the_player_after_the_lost_controller_wins(duel):
    """FFA-7."""
    a, _, c, _ = game = duel(side(pool="2MD", deck=0), FRAIL, side(deck=0), side(deck=0), control=1)
    a.resolve("2MD", "Frail")
    a.end_round()
    assert game.runner.result.winners == [c.seat]


def test_the_last_player_left_wins(duel):
    """FFA-8."""
    a, _, _ = game = duel(side(pool="1MD 2MD"), FRAIL, FRAIL)
    a.resolve("1MD", "B/Frail")
    assert game.runner.result is None
    a.resolve("2MD", "C/Frail")
    assert game.runner.result.winners == [0]


def test_an_eliminated_player_s_pass_is_not_another_s(duel):
    """FFA-3."""
    a, b, c = game = duel(side(), side(), side())
    concede(game, a)
    b.passes()
    assert (round_of(game), c.to_act) == (2, True)


def test_an_action_that_eliminates_its_player_still_breaks_the_passes(duel):
    """FFA-3, PASS-2."""
    a, b, _ = game = duel(side(dummy("Frail", health=1, pool="2MD")), side(), side(), passes=2)
    a.resolve("2MD", "Frail")
    assert (round_of(game), b.to_act) == (2, True)
