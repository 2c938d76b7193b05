import json
from itertools import islice

import pytest
from msgspec.structs import replace

from lotcast_duel.decks import rules
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.exporting import Unexportable, export
from lotcast_duel.decks.reading import read, read_deck
from tests.duel.decks import round_trips
from tests.duel.decks.made_up import Pool, deck
from tests.duel.decks.round_trips import NAMES, differences

POOL = Pool({"scheme": [rules.may_bring(2, type="event")]})
DECK = replace(deck("ace* cadet* scheme*", size=3, calm=1, pistol=2), name="Sortie", outside={"hex": 1})


def written(form, built=DECK):
    return export(built, form, None, POOL).text


def test_the_text_is_the_sites_with_what_they_leave_out():
    assert written("text") == (
        "Sortie\n\nHero\nCommand / Force\n\nSets: From First Light to Second Wind 2021\n\n"
        "BATTLEFIELD\n-----------\nMesa (First Light #11)\n\n"
        "PLOT\n----\n2x Scheme (First Light #7)\n\n"
        "CHARACTER\n---------\n2x Ace, Wing Leader (First Light #1)\nelite Cadet (First Light #4)\n\n"
        "UPGRADE\n-------\n2x Ace's Pistol (First Light #12)\n\n"
        "EVENT\n-----\n1x Calm (Second Wind 2021 #17)\n\n"
        "OUTSIDE\n-------\n1x Hex (First Light #15)\n"
    )


def test_the_simulator_has_a_picture_for_each_card():
    [bag] = json.loads(written("tts"))["ObjectStates"]
    *singles, pile, outside = bag["ContainedObjects"]
    assert [each["Description"] for each in singles] == [
        "ONE 11",
        "elite ONE 7",
        "elite ONE 1",
        "elite ONE 4",
    ]
    assert pile["DeckIDs"] == [each["CardID"] for each in pile["ContainedObjects"]]
    assert {str(each // 100) for each in pile["DeckIDs"]} == pile["CustomDeck"].keys()
    assert (len(pile["DeckIDs"]), outside["ContainedObjects"][0]["Nickname"]) == (3, "Hex")


@pytest.mark.parametrize(
    "team", ["ace* cadet* scheme*", "cadet cadet scheme", "cadet* cadet", "drifter drifter"]
)
def test_a_team_comes_back_with_its_dice_and_a_surplus_stays_in_the_deck(team):
    built = deck(team, size=32)
    assert list(differences(built, POOL)) == []


def test_any_name_comes_back():
    for name in NAMES:
        assert list(differences(replace(DECK, name=name), POOL)) == []


def test_a_link_holds_any_code_and_is_not_read_in_part():
    odd = replace(DECK, cards={"a,b:2&c%20 d": 2})
    link = f"http://host/{written('link', odd)}"
    assert read_deck(f" {link}. ", POOL) == odd
    assert read_deck(link.replace(",", "%2C").replace("e:2", "e%3A2"), POOL) == odd
    for end in range(link.index("?") + 1, len(link)):
        assert "cut short" in read(link[:end], POOL).problems[0]
    assert "damaged at 'ace:x'" in read(link.replace("ace:2", "ace:x"), POOL).problems[0]


@pytest.mark.parametrize(
    ("built", "why"),
    [
        (Deck(), "empty"),
        (Deck(cards={"gone": 1}), "codes: gone"),
        (Deck(cards={"hex": 10**9}), "more than 100"),
    ],
)
def test_what_cannot_be_written_is_refused(built, why):
    with pytest.raises(Unexportable, match=why):
        written("tts", built)


def test_real_decks_come_back_the_same(real_library, shared):
    decks = [
        *round_trips.community_decks(real_library, shared)[::20],
        *round_trips.legal_decks(real_library, range(40)),
        *round_trips.unfinished_decks(real_library, range(40)),
        *islice(round_trips.every_card(real_library), 0, None, 25),
    ]
    assert [each for built in decks for each in differences(built, real_library)] == []


def test_the_sites_own_exports_are_written_again(real_library, shared):
    for sample in (shared / f"decks/samples/{name}-starter.txt" for name in ("boba", "kylo", "rey")):
        built = read_deck(sample.read_text(), real_library)
        text, document = (export(built, form, None, real_library).text for form in ("text", "json"))
        assert sorted(filter(None, text.splitlines())) == sorted(
            filter(None, sample.read_text().splitlines())
        )
        assert json.loads(document)["slots"] == json.loads(sample.with_suffix(".json").read_text())["slots"]
