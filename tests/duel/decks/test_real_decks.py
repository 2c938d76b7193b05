"""Real cards and decks. The pool carries its own rules, so these test deck code and not card scripts."""

import json
from collections import defaultdict
from functools import cache

import pytest
from msgspec.structs import replace

from lotcast_duel.data.faces import first_printing
from lotcast_duel.decks import rules
from lotcast_duel.decks.build import Build
from lotcast_duel.decks.files import deck_source
from lotcast_duel.decks.formats import ALL, STARTER
from lotcast_duel.decks.legality import check_deck, legal_formats
from lotcast_duel.decks.names import fold, full_name
from lotcast_duel.decks.reading import UnreadableDeck, read, read_deck
from lotcast_duel.decks.starters import starter_decks
from tests.duel.decks.made_up import Pool, deck

RULES = {
    "09114": [rules.may_bring(2, different=True, type="event", subtypes="move")],
    "01045": [rules.may_include(color="red", affiliation="villain", subtypes=("weapon", "vehicle"))],
    "13007A": [rules.team_up(1, "Chewbacca", "Lando Calrissian", "Leia Organa", "Luke Skywalker")],
}


@cache
def pool_of(library):
    pool = Pool(RULES, printed=library.printed, sets=library.sets, ready=library.ready_decks.values())
    pool.formats = library.formats
    return pool


@pytest.fixture
def pool(real_library):
    return pool_of(real_library)


def real_deck(pool, team, extra=None, size=30):
    fillers = [
        card.code
        for card in pool.printed.values()
        if (card.type, card.affiliation, card.color) == ("event", "neutral", "gray") and not card.reprint_of
    ]
    cards = dict(extra or {})
    for code in fillers:
        if missing := size - sum(cards.values()):
            cards[code] = min(2, missing)
    return replace(deck(team, printed=pool.printed), battlefields=("01174",), cards=cards)


def judge(pool, *arguments, format=ALL, **keywords):
    return check_deck(real_deck(pool, *arguments, **keywords), format, pool).problems


def test_r45_team_and_deck_legality(pool):
    """BUILD-1, BUILD-5, BUILD-6, BUILD-7"""
    team = "01028* 01046"
    assert judge(pool, team, {"01051": 2}) == []
    assert Build(real_deck(pool, team), ALL, pool).points == 30
    assert judge(pool, team, size=29) == ["The deck has 29 cards; it needs exactly 30."]
    assert judge(pool, team, size=31) == ["The deck has 31 cards; it needs exactly 30."]
    assert [each.split(" of ")[0] for each in judge(pool, team, {"01051": 3})] == ["The deck has 3 copies"]
    assert judge(pool, team, {"01145": 1}) == ["Deflect (01145) needs a Blue character on the team."]
    assert judge(pool, team, {"01072": 1}) == ["Probe (01072) needs a villain character on the team."]
    assert judge(pool, f"{team} 05168") == ["The team costs 31 points; the limit is 30."]


def test_r45a_two_vaders(pool):
    """BUILD-3, CARD-5"""
    assert judge(pool, "01010 02010") == ["The team has more than one Darth Vader, who is unique."]
    assert judge(pool, "01048 09075") == ["The team has more than one Padmé Amidala, who is unique."]


def test_r45b_team_up(pool):
    """KEY-12"""
    assert judge(pool, "01028* 03039 13007A") == []
    assert Build(real_deck(pool, "01028* 03039 13007A"), ALL, pool).points == 29


def test_r01b_finn_allows_red_villain_weapons_and_vehicles(pool):
    """BUILD-6, BUILD-9"""
    assert judge(pool, "01045 01030", {"01008": 1, "01006": 1}) == []
    assert judge(pool, "01045 01030", {"01072": 1}) == [
        "Probe (01072) needs a villain character on the team."
    ]


def test_real_formats(pool):
    """BUILD-10"""
    infinite = pool.formats["FFGInf"]
    assert judge(pool, "01028* 01046*", format=infinite) == []
    assert "restricted" in judge(pool, "01046 01028", {"01110": 1, "01129": 1}, format=infinite)[0]
    assert "(01028) is from Awakenings" in judge(pool, "01028", format=pool.formats["STD"])[0]
    arh = pool.formats["ARHS"]
    for reprint in "20290", "20291", "20294":
        changed = arh.balance[pool.printed[reprint].reprint_of]
        assert Build(real_deck(pool, reprint), arh, pool).points == changed[0]


def test_every_starter_passes(pool, real_library):
    starters = [each for pack in real_library.data.packs for each in starter_decks(pack, pool.printed)]
    assert len(starters) == 8
    for starter in starters:
        assert check_deck(starter, STARTER, pool).problems == []


def test_each_samples_text_and_json_are_one_deck(pool, shared):
    samples = sorted((shared / "decks/samples").glob("*.txt"))
    assert samples
    for text in samples:
        read = read_deck(deck_source(str(text), pool), pool)
        assert read == read_deck(deck_source(str(text.with_suffix(".json")), pool), pool)
        assert read == pool.ready_decks.get(read.name) or sum(read.cards.values()) == 30


def test_every_community_deck_reads(pool, shared):
    lines = (shared / "decks/community.jsonl").read_text().splitlines()
    assert len(lines) == 1058
    for line in lines:
        assert check_deck(read_deck(line, pool), ALL, pool).cards.keys() == json.loads(line)["slots"].keys()


def test_every_candidate_can_be_pasted_back(pool):
    for card in pool.printed.values():
        assert check_deck(read_deck(full_name(card), pool), ALL, pool).cards == {card.code: 1}


def test_typed_names(pool):
    assert read_deck("2 lightsaber", pool).cards == {"01059": 2}
    for line in "eRey", "Rey x2", "2 lightsabre", "1 Vader":
        with pytest.raises(UnreadableDeck, match=r"\(AW #(38|59|10)\)"):
            read_deck(line, pool)


def test_real_lists_as_people_post_them(real_library):
    text = (
        "Rey, Force Prodigy (2 dice)\nUpgrades (2 cards, 2 dice):\nWeapons:\nLightsaber (2)\n"
        "Events: Dodge x2, Block x2"
    )
    found = read_deck(f"Padawan (8 pts)\n{text}", real_library)
    assert [(each.code, each.dice) for each in found.characters] == [("01036", 1), ("01038", 2)]
    assert found.cards == {"01059": 2, "01153": 2, "01155": 2}
    for line, meant in ("Finn (13 points)", "01045"), ("Ray", "01038"):
        reading = read(f"{line}\n{text}", real_library)
        assert (reading.deck, reading.questions[0].options[0].id) == (None, meant)


def test_a_title_with_one_legal_card_is_never_ambiguous(real_library):
    infinite = real_library.formats["FFGInf"]
    assert [each.code for each in read_deck("2 Gamorrean Guard", real_library, infinite).characters] == [
        "03019"
    ] * 2
    titled = defaultdict(set)
    for card in real_library.printed.values():
        if card.set in infinite.sets:
            titled[fold(card.name)].add(first_printing(card))
    for name, codes in titled.items():
        if len(codes) == 1 and not codes & infinite.banned:
            assert (
                codes <= check_deck(read_deck(name, real_library, infinite), ALL, real_library).cards.keys()
            )


def test_the_formats_that_take_a_deck_are_those_that_judge_it_legal(real_library, shared):
    formats = real_library.formats.values()
    for line in (shared / "decks/community.jsonl").read_text().splitlines()[::10]:
        found = read_deck(line, real_library)
        judged = [each for each in formats if check_deck(found, each, real_library).legal]
        assert legal_formats(found, real_library) == judged
    for sample in (shared / "decks/samples").iterdir():
        codes = {
            each.code for each in legal_formats(read_deck(sample.read_text(), real_library), real_library)
        }
        assert ("starter" if "starter" in sample.name else "INF") in codes
