"""Unlikely Heroes: downgrades."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import event, holding, red, support, typed, upgrade


@pytest.mark.parametrize(
    ("choices", "pool", "gain"),
    [(["Remove", pick("1R", among="1R 2RD")], "2RD 1F", 0), (["gain"], "1R 2RD 1F", 1)],
)
def test_influence(duel, choices, pool, gain):
    a, b = duel(side(typed("witch")), side(red("Host", "Influence 18005", upgrade(pool="1F"), pool="1R 2RD")))
    a.use("Influence")
    b.choose(*choices)
    assert (b.pool, a.resources, a["Influence"].exhausted) == (pool, gain, True)


def test_influence_needs_a_witch(duel):
    a, _ = duel(side(), side(typed("witch", "Influence 18005")))
    a.use("Influence")
    assert not a["Influence"].exhausted


def test_inhibitor_chip_needs_two_resources(duel):
    a, b = duel(side(), side(red("Host", "Inhibitor Chip", pool="1R")))
    a.use("Inhibitor Chip")
    assert (a["Inhibitor Chip"].count("resource"), b.pool) == (1, "1R")


def test_inhibitor_chip(duel):
    a, b = duel(
        side(),
        side(red("Host", card("Inhibitor Chip", tokens={"resource": 1}), upgrade(pool="1F"), pool="1R 2RD")),
    )
    a.use("Inhibitor Chip")
    b.choose(pick("1R", among="1R 2RD"), rolls="2R")
    b.passes()
    a.resolve("2R")
    assert (a.resources, a.pool, b.pool, len(b["Host"].dice)) == (2, "", "2RD 1F", 2)


@pytest.mark.parametrize(
    ("title", "subtype", "playable"),
    [
        ("Data Heist", "spy", True),
        ("Data Heist", "bounty-hunter", True),
        ("Data Heist", "leader", False),
        ("Tracked Target", "bounty-hunter", True),
        ("Tracked Target", "spy", False),
    ],
)
def test_restrictions(duel, title, subtype, playable):
    a, _ = duel(holding(title, typed(subtype)), side(typed("bounty-hunter")))
    assert a.can("play") is playable


def test_data_heist(duel):
    library = ["Boring Conversation Anyway", support(cost=5), event("X"), event("Y"), event("Z")]
    a, b = duel(
        side(pool="1RD"), side(dummy("Prey", "Data Heist", health=1), typed("spy", pool="2RD"), deck=library)
    )
    a.resolve("1RD", "Prey", pick(library[0], among=[library[0], "Support", "X", "Y"]))
    assert (b.pool, b.discard, b.deck) == ("", [library[0]], ["Support", "X", "Y", "Z"])


def test_tracked_target(duel):
    a, b = duel(side(pool="1RD"), side(dummy("Prey", "Tracked Target", health=1), red()), turn=1)
    b.activate("Prey")
    a.choose(YES)
    a.resolve("1RD", "Prey", YES)
    assert len(a.hand) == 2
