"""Display of Power: villain events."""

import pytest

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, vehicle, yellow


def test_display_of_power(duel):
    a, _ = duel(holding("22006", blue("Blue", upgrade(), upgrade("Spent", exhausted=True))))
    a.play("22006", pick("Upgrade", among=["Upgrade"]), rolls="2R")
    assert (a.pool, a["Upgrade"].exhausted) == ("2R", True)


def test_force_destruction(duel):
    a, b = duel(
        holding("22007", blue(pool="2MD 1R"), red(pool="3MD")), side(support(cost=2), vehicle(cost=3))
    )
    a.play("22007", pick("2MD", among="2MD"), pick("Support", among=["Support"]))
    assert b.discard == ["Support"]


def test_hate_grows_in_you(duel):
    a, b = duel(holding("22008", pool="1MD 1Dc"), side(pool="3MD 2MD", hand=["22008", "Filler"]))
    a.play("22008", "3MD")
    b.choose("Filler")
    assert (b.pool, b.discard, b.can("play")) == ("- 2MD", ["Filler"], False)


def test_mercy_doesnt_defeat_the_enemy(duel):
    a, b = duel(holding("22009", blue(pool="1MD")), side(pool="1R 2RD 4MD"))
    a.play("22009", pick(["1R", "2RD"], among="1R 2RD"))
    assert (a.pool, b.pool) == ("", "4MD")


def test_sanction(duel):
    a, b = duel(
        holding("22010", blue(pool="1F"), red(pool="1R")), side(red(pool="2R 3MD"), support(pool="-"))
    )
    a.play("22010", pick("2R", among="1F 1R 2R 3MD"))
    assert (a.pool, b.pool) == ("1F", "-")


def test_fire_across_the_galaxy(duel):
    a, b = duel(holding("22019", pool="1F"), side(pool="1R 2R -"))
    a.play("22019", pick("1R", among="1R"))
    b.choose(YES)
    assert (b.pool, b.hand) == ("2R -", ["Filler"])


@pytest.mark.parametrize(("symbol", "damage"), [("Resource", 4), ("Focus", 1)])
def test_imperial_justice(duel, symbol, damage):
    a, b, c = duel(holding("22020", red(pool="1R 1R")), side(pool="2R 2R"), side(pool="1R 1F"))
    a.play("22020", symbol)
    assert (a.damage, b.damage, c.damage) == ([0], [damage], [damage])


@pytest.mark.parametrize(
    ("ally", "choice", "left"),
    [("sith", ["1R", "2R"], "3MD"), ("leader sith", pick("3MD", among="3MD"), "1R 2R")],
)
def test_sinister_motives(duel, ally, choice, left):
    a, b = duel(holding(["22021", event(cost=3)], typed("leader"), typed(ally)), side(pool="1R 2R 3MD"))
    a.play("22021", "Event", choice)
    assert b.pool == left


def test_await_the_dawn(duel):
    a, b = duel(holding("22036", yellow(shields=1)), side(pool="1R 2R 3MD"))
    a.play("22036", pick("3MD", among="2R 3MD"))
    assert (a.damage, b.pool) == ([2], "1R 2R")


def test_infamy(duel):
    a, b = duel(holding("22037", red(pool="-"), support(pool="-")), holding("22037", pool="- - -"))
    a.play("22037")
    assert (b.damage, b.can("play")) == ([3], False)


@pytest.mark.parametrize(("theirs", "playable"), [(1, True), (2, False)])
def test_the_upper_hand(duel, theirs, playable):
    a, b = duel(holding(["22038", "Filler"]), side(red(shields=1), hand=theirs))
    assert a.can("play", "22038") == playable
    if playable:
        a.play("22038", "Red", "Filler")
        assert (b.damage, b.hand) == ([1], [])
