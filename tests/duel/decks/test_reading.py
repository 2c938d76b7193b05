import json
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from lotcast_duel.decks.deck import Deck, Member
from lotcast_duel.decks.files import deck_source
from lotcast_duel.decks.formats import ALL
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.decks.reading import MAX_SIZE, UnreadableDeck, read_deck
from lotcast_duel.decks.rules import may_bring, must_bring
from tests.duel.decks.made_up import Pool

EXPECTED = Deck(
    name="Ace",
    characters=(Member("ace", 2), Member("eloise")),
    battlefields=("dock",),
    cards={"pistol": 2, "skiff": 1, "xray": 2},
)
POOL = Pool(ready=[replace(EXPECTED, name="Sky Patrol")])
EXPORT = """Ace

Hero
Command / Rogue

Sets: From First Light to Second Wind 2021

BATTLEFIELD
-----------
Dock (Night) (First Light #10)

CHARACTER
---------
2x Ace, Wing Leader (First Light #1)
1x Éloïse (First Light #3)

UPGRADE
-------
2x Ace's Pistol (First Light #12)

SUPPORT
-------
1x 4-X Skiff 2 (Second Wind 2021 #18)

EVENT
-----
2x X-Ray (First Light #19)
"""
QUANTITIES = {"ace": 2, "eloise": 1, "dock": 1, "pistol": 2, "skiff": 1, "xray": 2}
API = json.dumps(
    {"name": "Ace", "slots": {code: {"quantity": n} for code, n in QUANTITIES.items()}}, indent=1
)
RETYPINGS = {
    "as it is": str,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "upper": str.upper,
    "lower": str.lower,
    "spaces": lambda text: text.replace(" ", "  ").replace("\n", " \n "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "curly": lambda text: text.replace("'", "\u2019").replace('"', "\u201d"),
    "no accents": lambda text: text.replace("Éloïse", "Eloise"),
    "blank rows": lambda text: text.replace("\n", "\n\n"),
    "fenced": lambda text: f"```\n{text}\n```\n",
    "title": lambda text: "My list for Friday\n\n" + text,
}


def team(text):
    return [(each.code, each.dice) for each in read_deck(text, POOL).characters]


@pytest.mark.parametrize("retype", RETYPINGS)
@pytest.mark.parametrize("text", [EXPORT, API], ids=["export", "api"])
def test_retyping_makes_no_difference(text, retype):
    read = read_deck(RETYPINGS[retype](text), POOL)
    assert replace(read, name=read.name.title()) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_editors_save_them(tmp_path, encoding):
    (tmp_path / "deck").write_text(EXPORT, encoding)
    assert read_deck(deck_source(str(tmp_path / "deck"), POOL), POOL) == EXPECTED


def test_an_export_in_another_language():
    text = EXPORT.replace("Hero", "Héroe").replace("UPGRADE", "MEJORA").replace("Ace's Pistol", "Pistola")
    assert read_deck(text, POOL) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        "eAce, Wing Leader\neloise\ndock night\n2 aces pistol\n4-x skiff 2\n2 x ray",
        "Friday night\nAce (ONE 1) x2\nÉloïse\nDock (Night)\nAce's Pistol x2\n1 4-X Skiff 2\nX-Ray\nX-Ray",
        "Name: Ace\nTeam: elite Ace Wing Leader / Eloise\nBattlefield: dock (night)\nUpgrades (2):\n"
        "- 2xAce's Pistol\n# spare\nSupports - 1\n* skiff\nEvents: 2\n2\tX-Ray",
        '"Count","Card"\n"2","Ace, Wing Leader"\n"1","Eloise"\n"1","dock"\n"2","pistol"\n,skiff\n2;xray',
        "eAce Wing Leader/Eloise\n2 ace wing leader\n1 eloise\ndock\n2x pistol\nskiff\nxray (x2)\n0 Hex",
    ],
)
def test_lists_typed_by_hand(text):
    assert replace(read_deck(text, POOL), name="Ace") == EXPECTED


def test_an_ambiguous_or_misspelt_name_gets_candidates():
    with pytest.raises(UnreadableDeck) as refusal:
        read_deck("Eloisse\neAce\n2 pistl aces\nqqq", POOL)
    assert str(refusal.value).splitlines() == [
        "Line 1: 'Eloisse' matches no card. Did you mean: Éloïse (ONE #3)? "
        "If it is the deck's name, start it with 'Name:'.",
        "Line 2: 'eAce' could be several cards. Write one of: "
        "elite Ace, Wing Leader (ONE #1); elite ACE, Retired (ONE #2).",
        "Line 3: '2 pistl aces' matches no card.",
        "Line 4: 'qqq' matches no card.",
    ]
    assert team("eAce, Wing Leader (ONE #1)") == [("ace", 2)]


def test_a_card_above_an_exports_first_line_is_not_lost():
    for top in "Cadet", "Cadet\nHero", "Hero\nCadet":
        assert team(f"{top}\n1x Éloïse (First Light #3)") == [("cadet", 1), ("eloise", 1)]
    with pytest.raises(UnreadableDeck, match=r"Line 2: .* Grim Baron"):
        team("Friday night\neBaron\nCadet")
    with pytest.raises(UnreadableDeck, match=r"Line 1: .* Grim Baron"):
        team("eBaron/Drifter\nHex")


def test_a_set_and_number_settle_the_card_but_never_hide_a_count_or_an_elite():
    assert team("eGrim (ONE #5)") == team("ebaron (one 5)") == team("> 2x Barón (ONE #5)") == [("baron", 2)]
    assert team("Barón (ONE #5)") == [("baron", 1)]
    for line in "1) 2x Hex (ONE #15)", "\x1b[1m2x Hex (ONE #15)", "=2 Hex (ONE #15)":
        with pytest.raises(UnreadableDeck, match="Line 1"):
            read_deck(line, POOL)


def test_an_exports_header_is_not_read_as_cards():
    assert read_deck(EXPORT.replace("Command / Rogue", "Command"), POOL) == EXPECTED


def test_dice_of_non_unique_characters():
    cadet = "Cadet (First Light #4)"
    assert team("2 Cadet") == team(f"2x {cadet}") == [("cadet", 1), ("cadet", 1)]
    assert team("eCadet\nCadet") == team(f"2x {cadet}\n1x {cadet}") == [("cadet", 2), ("cadet", 1)]
    assert team(f"2x {cadet}\neEloise") == [("cadet", 2), ("eloise", 2)]
    assert team({"slots": {"cadet": {"quantity": 2, "dice": 3}}}) == [("cadet", 2), ("cadet", 1)]
    assert team({"slots": {"cadet": {"quantity": 2, "dice": 4, "dices": "2,2"}}}) == [("cadet", 2)] * 2


def test_an_elite_plot():
    for source in "eScheme", {"slots": {"scheme": {"quantity": 2, "dice": 0}}}:
        assert read_deck(source, POOL).plots == (Member("scheme", 2),)


def test_tabletop_simulator():
    def cards(*descriptions):
        return [{"Name": "Card", "Nickname": "?", "Description": each, "CardID": 1} for each in descriptions]

    pile = {"Name": "Deck", "ContainedObjects": cards("ONE 12", "ONE 12", "TWO 18", "ONE 19", "ONE 19")}
    bag = {
        "Name": "Bag",
        "Nickname": "Ace",
        "ContainedObjects": [*cards("ONE 10", "elite ONE 1", "ONE 3"), pile],
    }
    assert read_deck(json.dumps({"ObjectStates": [bag]}), POOL) == EXPECTED
    for odd in {"Name": " CARD"}, {"Name": "Karte", "CardID": 5}:
        assert read_deck({"ObjectStates": [odd | {"Description": "ONE 15"}]}, POOL).cards == {"hex": 1}
    with pytest.raises(UnreadableDeck, match="ONE 999"):
        read_deck({"ObjectStates": cards("ONE 999")}, POOL)


def test_own_json_and_ready_decks():
    assert read_deck(msgspec.to_builtins(EXPECTED), POOL) == EXPECTED
    assert (
        read_deck("sky-patrol", POOL)
        == read_deck(deck_source("Sky Patrol", POOL), POOL)
        == POOL.ready_decks["Sky Patrol"]
    )
    with pytest.raises(UnreadableDeck, match="Ready decks: Sky Patrol"):
        deck_source("missing.txt", POOL)


def test_cards_outside_the_deck():
    read = read_deck("Scheme\nOutside\nHex", Pool({"scheme": [must_bring("baron")]}))
    assert (read.cards, read.outside) == ({}, {"baron": 1, "hex": 1})


def test_the_surplus_of_a_list_goes_outside_where_a_card_has_room():
    pool = Pool({"scheme": [may_bring(2, different=True, type="event")]})
    thirty = {f"f{n}": 2 for n in range(15)}
    read = read_deck({"slots": {"ace": 1, "scheme": 1, "hex": 1, "xray": 0, **thirty}}, pool)
    assert (read.cards, read.outside) == (thirty, {"hex": 1})
    assert read_deck({"slots": {"ace": 1, "scheme": 1, **thirty}}, pool).outside == {}


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (" \n", "empty"),
        ("x" * (MAX_SIZE + 1), "256 KB"),
        ("Hex\n" * 201, "200 lines"),
        ("x" * 401, "400 characters"),
        (("Hex, " * 70 + "\n") * 3, "200 cards"),
        ("Ace\n" * 31, "More than 30 names"),
        ('{"slots": {"hex": 1, "hex": 2}}', "'hex' twice"),
        ("100 Hex", "99 copies"),
        ("1 zzz\n" * 50, "Later lines were not read"),
        ("Sky Petrol", "Sky Patrol"),
        ("<html>", "web page"),
        ('{"slots": {', "cannot be read"),
        ('{"a":' + "[" * 250_000, "nested too deeply"),
        ('[{"slots": {}}, {}]', "2 decks"),
        ({"id": 1}, "not a deck"),
        ({"slots": {"nope": {"quantity": 1}}}, "'nope'"),
        ({"slots": {"hex": {"quantity": -1}}}, "'hex'"),
        ({"slots": {str(n): 1 for n in range(201)}}, "200"),
        ({"characters": ["ace"]}, "characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(source, words):
    with pytest.raises(UnreadableDeck, match=words):
        read_deck(source, POOL)


PIECES = [
    *'\n\n ()#/:,-ex0129{}["',
    "Ace",
    "Cadet",
    "ONE",
    "Hero",
    "Deck",
    "Outside",
    "Scheme",
    "²",
    "\ud800",
]


@settings(derandomize=True, max_examples=300, database=None, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_is_refused_or_judged(text):
    with suppress(UnreadableDeck):
        assert not check_deck(read_deck(text, POOL), ALL, POOL).legal
