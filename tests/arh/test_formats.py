"""A Renewed Hope's formats, and the decks that its players have published."""

import gzip
import json
import re
from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from lotcast_duel.decks.build import Build
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.decks.random import random_deck
from lotcast_duel.decks.reading import read, read_deck
from lotcast_duel.decks.tournament import format_problems
from lotcast_duel.game_type import DuelType

REASONS = {
    "copies": r"The deck has 2 copies of .*; Solidarity \(\d+\) allows 1",
    "affiliation": r".* needs a villain character",
    "allowance": r"There is no room for",
    "team": r".* needs all characters on the team to share a color",
    "40/40": r".* is only for a format that admits it",
}


def reasons(deck, library):
    def within_points(code):
        return Build(deck, library.formats[code], library).points <= 30

    for problem in check_deck(deck, library.formats["INF"], library).problems:
        if problem.startswith("The team costs"):
            fits = next((code for code in ("ARHS", "all") if within_points(code)), "no list")
            yield f"points, which fit {fits}"
        else:
            yield next((kind for kind, words in REASONS.items() if re.match(words, problem)), problem)


def test_each_published_deck_that_infinite_refuses_has_a_known_reason(library, shared):
    rows = map(json.loads, (shared / "decks/community.jsonl").read_text().splitlines())
    found = [set(reasons(read_deck(row, library, library.formats["INF"]), library)) for row in rows]
    assert (len(found), found.count(set())) == (1058, 945)
    assert Counter(kind for kinds in found for kind in kinds) == {
        "points, which fit ARHS": 92,
        "points, which fit all": 8,
        "points, which fit no list": 6,
        "affiliation": 2,
        "allowance": 2,
        "copies": 1,
        "team": 1,
        "40/40": 1,
    }


@pytest.mark.parametrize(
    ("format", "cards", "words"),
    [
        ("ARHS", "18002 20159 12149", None),
        ("ARHS", "14001", "is from Faltering Allegiances"),
        ("ARHS", "18093", "is banned"),
        ("ARHS", "21053 21099", "only one of these restricted cards"),
        ("ARHS", "18092 22004", "together with"),
        ("INF", "01001 14001 17010 18093 15090 21053 20159", None),
        ("INF", "01110 05022", "only one of these restricted cards"),
    ],
)
def test_sets_bans_restrictions_and_pairs(library, format, cards, words):
    found = list(
        format_problems([library.printed[code] for code in cards.split()], library.formats[format], library)
    )
    assert any(words in each for each in found) if words else found == []


def test_only_these_two_follow_the_fan_rules(library):
    assert [code for code, each in library.formats.items() if each.arh_rules] == ["ARHS", "INF"]


def test_a_reworded_card_plays_as_the_formats_own_printing(library, monkeypatch):
    kind, standard = DuelType(library), library.formats["ARHS"]
    monkeypatch.setitem(library.formats, "loose", replace(standard, code="loose", checks_building=False))
    entry = msgspec.to_builtins(
        replace(read_deck("18002\n18095", library), cards={"12149": 1, "20159": 1, "18106": 2})
    )
    assert kind.check_entry(entry, {"format": "loose"})["cards"] == {"20159": 2, "18106": 2}
    assert kind.check_entry(entry, {"format": "open"})["cards"] == entry["cards"]


@pytest.mark.parametrize(
    "source",
    [
        "3x Din Djarin (High Stakes #{position})",
        "16063 x3",
        "16063 (3)",
        "16063 (3 dice)",
        "16063 (22 points)",
        '{{"slots": {{"16063": {{"quantity": 3}}}}}}',
        '{{"slots": {{"16063": {{"quantity": 1, "dice": 3}}}}}}',
        '{{"characters": [{{"code": "16063", "dice": 3}}]}}',
    ],
)
def test_every_form_of_deck_can_ask_for_three_dice(library, source):
    deck = read_deck(source.format(position=library.printed["16063"].position), library)
    assert [(each.code, each.dice) for each in deck.characters] == [("16063", 3)]


def test_a_tabletop_export_leaves_the_third_die_open(library):
    din = {
        "Name": "Card",
        "Nickname": "Din Djarin",
        "Description": f"elite HS {library.printed['16063'].position}",
    }
    [question] = read({"ObjectStates": [din]}, library).questions
    assert ([each.id for each in question.options], question.taken) == (["16063:2", "16063:3"], "16063:2")


@pytest.mark.parametrize(
    ("line", "dice"), [("14052 (15)", 2), ("14052 (17)", 1), ("elite 24028", 2), ("e24028", 2)]
)
def test_a_price_that_falls_with_the_second_die(library, line, dice):
    assert [each.dice for each in read_deck(line, library).characters] == [dice]


def test_random_decks_use_every_number_of_dice(library):
    decks = [random_deck(Random(seed), library, None, including=["16063"]) for seed in range(12)]
    assert {each.dice for deck in decks for each in deck.characters if each.code == "16063"} == {1, 2, 3}


def test_a_fourth_die_is_refused(library):
    deck = msgspec.convert({"characters": [{"code": "16063", "dice": 4}]}, Deck)
    assert (
        "Din Djarin (16063) has no point value for 4 dice."
        in check_deck(deck, library.formats["open"], library).problems
    )


def test_a_list_is_told_when_its_card_has_nothing_to_fetch(library):
    assert "none is listed" in read("15087\n2 01059", library).notes[-1]
    reading = read("15087\n2 01059\nOutside\n3 15024", library)
    assert (reading.notes, reading.deck.outside) == ([], {"15024": 3})


def test_the_catalogue_is_small_enough_for_a_phone(real_library):
    assert len(gzip.compress(msgspec.json.encode(DuelType(real_library).catalogue()), 5)) < 250_000
