"""Totals, the cards that fit, and suggested decks."""

from collections import Counter
from functools import partial

import pytest
from msgspec.structs import replace

from lotcast_duel.decks import rules
from lotcast_duel.decks.build import Build
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.fitting import Totals, fit, totals
from lotcast_duel.decks.formats import ALL, OPEN
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.game_type import DuelType
from lotcast_duel.suggestions import suggest
from lotcast_protocol.errors import Refused
from tests.duel.decks.made_up import Pool, deck
from tests.support.hosting import bundled

POOL = Pool(
    {
        "ace": [rules.may_include(affiliation="villain", type="event"), rules.cannot_include(type="support")],
        "debt": [rules.must_bring("baron"), rules.discount(2, subtypes="pilot"), rules.extra_cards(4)],
        "xray": [rules.needs_character(color="blue")],
    }
)


def test_totals_follow_the_format_and_the_cards_own_rules():
    dearer = replace(ALL, balance={"ace": (13, 18)})
    assert totals(deck("ace* cadet debt"), dearer, POOL) == Totals(
        18 + 7 - 1 - 2, 2, 34, 1, ["Debt (debt) allows up to 1 (card with code baron)."], ["baron"]
    )


def test_what_fits_a_team():
    found = fit(deck("ace* debt"), ALL, POOL)
    named = {code for code in found.team if not code.startswith("f")}
    assert named == {
        *("eloise", "cadet", "drifter", "egg1B"),
        *("dock", "mesa", "pistol", "pistol2", "bribe", "command"),
    }
    assert (found.outside, "egg1C" in found.format) == (["baron"], False)
    assert "eloise" not in fit(deck("ace* cadet"), ALL, POOL).team
    assert fit(Deck(), ALL, POOL).team == fit(deck("ace"), OPEN, POOL).team == found.format


def test_every_format_gets_sound_decks_with_other_teams(real_library):
    for format in real_library.formats.values():
        [mine] = suggest(real_library, format, 1, 1, None)
        [theirs] = suggest(real_library, format, 1, 1, mine)
        assert {it.code for it in mine.characters} != {it.code for it in theirs.characters}
        for built in mine, theirs:
            assert check_deck(built, format, real_library).problems == []
            if built.name not in real_library.ready_decks:
                cards = [real_library.printed[code] for code in Counter(built.cards).elements()]
                assert Build(built, format, real_library).points >= 25
                assert sum(bool(card.sides) for card in cards) >= 12
                assert sum(card.cost for card in cards) <= 2 * len(cards)
                assert not {card.set for card in cards} & real_library.bundled_sets


def test_a_seat_with_no_deck_gets_one_where_no_ready_deck_is_legal(real_library):
    assert sum(DuelType(real_library).check_entry(None, {"format": "ARHS"})["cards"].values()) == 30


async def test_the_queries_answer_and_refuse_over_a_socket(host):
    await host.start(bundled())
    ask = partial((await host.client()).query, "duel")
    [short] = await ask("suggest", format="starter")
    assert await ask("formats", decks=[short, {"cards": "none"}]) == [["open", "starter"], []]
    assert short["cards"].keys() <= set((await ask("fit", format="starter", deck=short))["team"])
    for name, arguments, why in (
        ("export", {"deck": {"cards": {}}, "form": "text"}, "The deck is empty"),
        ("export", {"deck": short, "form": "pdf"}, "form"),
        ("fit", {"format": "all", "deck": {}}, "not a deck"),
        ("suggest", {"format": "none"}, "no such format"),
    ):
        with pytest.raises(Refused, match=why):
            await ask(name, **arguments)
