"""What the fan sets' cards change about building a team and a deck."""

from random import Random

import pytest
from msgspec.structs import replace

from lotcast_duel.data.printed import DECK_TYPES
from lotcast_duel.decks.build import Build
from lotcast_duel.decks.building import deck_problems, team_problems
from lotcast_duel.decks.deck import Deck, Member
from lotcast_duel.decks.formats import ALL
from lotcast_duel.decks.legality import may_start
from lotcast_duel.decks.random import random_deck
from tests.swd.building import points, problems

REY, FINN, HAN, LEIA, LUKE, PADAWAN, REBEL = "01038", "01045", "01046", "01028", "01035", "01036", "01030"
VADER, KYLO, VEERS, TROOPER, JANGO, TUSKEN = "01010", "01011", "01004", "01002", "01021", "01022"
SEVENTH_SISTER, NIGHTSISTER, ROSE, CHIRPA, PARTISAN, SPY = (
    "03010",
    "01012",
    "05040",
    "11093",
    "14051",
    "14014",
)


def some(library, words, count=1):
    """Different cards for a deck, each with all these words for a color, affiliation, type or subtype."""
    found = {
        card.name: card.code
        for card in library.printed.values()
        if card.type in DECK_TYPES
        and may_start(card)
        and {card.color, card.affiliation, card.type, *card.subtypes}.issuperset(words.split())
    }
    assert len(found) >= count
    return list(found.values())[:count]


def one_problem(found, words):
    return len(found) == 1 and words in found[0]


@pytest.mark.parametrize(
    ("card", "fit", "unfit"),
    [
        ("14009", SEVENTH_SISTER, f"{SEVENTH_SISTER} {KYLO}"),
        ("14062", f"{SPY} {SPY}", f"{SPY} {TROOPER}"),
        ("14083", f"{JANGO} {TUSKEN}", f"{JANGO} {TROOPER}"),
        ("15038", LUKE, PADAWAN),
        ("15046", f"{LUKE} {PADAWAN}", f"{LUKE} {REBEL}"),
        ("15071", f"{CHIRPA} {REBEL}", HAN),
        ("16045", "16039A", LUKE),
        ("18039", JANGO, f"{JANGO} {TUSKEN}"),
        ("18085", f"{REBEL} {PADAWAN}", f"{REBEL} {REY}"),
        ("21001", VADER, KYLO),
        ("21082", PARTISAN, f"{PARTISAN} {REBEL}"),
        ("22082", f"{LUKE} {REBEL}", PADAWAN),
        ("22087", "e22004 e22046", f"22046 {PADAWAN}"),
        ("23078", f"{PARTISAN} {REBEL}", HAN),
    ],
)
def test_a_condition_on_the_team(library, card, fit, unfit):
    assert problems(library, f"{card} {fit}") == []
    assert one_problem(problems(library, f"{card} {unfit}"), card)


@pytest.mark.parametrize(
    ("team", "saving"),
    [
        ("15004A 15003A", 1),
        (f"15004A {KYLO}", 0),
        (f"15021 {VEERS} {TROOPER} {TROOPER} {KYLO}", 3),
        ("15037 14031", 1),
        (f"15092A 05065 12039 {JANGO}", 2),
        (f"16003 {SEVENTH_SISTER} {KYLO}", 1),
        (f"18025 {VEERS} {TROOPER}", 1),
        ("18097 01029 02004", 1),
        (f"18098 {TROOPER} {TROOPER} {KYLO}", 2),
        (f"22016 03003 03003 {TROOPER}", 2),
        (f"23001 {NIGHTSISTER} {KYLO}", 1),
        ("24072 24044", 1),
        ("25015 03025", 1),
        (f"25015 {REBEL}", 0),
        (f"15021 18098 {TROOPER}", 2),
    ],
)
def test_a_team_costs_less(library, team, saving):
    assert points(library, team) == sum(library.printed[code].points[0] for code in team.split()) - saving


@pytest.mark.parametrize(
    ("villain", "hero", "other_hero"),
    [("16027", ROSE, REBEL), ("18018", LEIA, REBEL), ("18018", LEIA, CHIRPA)],
)
def test_a_villain_joins_only_the_hero_that_it_names(library, villain, hero, other_hero):
    both_sides = some(library, "gray hero") + some(library, "gray villain")
    assert problems(library, f"{villain} {hero}", both_sides) == []
    assert problems(library, f"{villain} {other_hero}") == ["The team mixes heroes and villains."]
    assert "The team mixes heroes and villains." in problems(library, f"{villain} {hero} {TROOPER}")


@pytest.mark.parametrize(
    ("team", "most", "let_in", "kept_out"),
    [
        ("14040", 4, "intel villain", "event villain red"),
        ("14063", None, "curse villain blue", "event villain blue"),
        (f"21082 {PARTISAN}", 4, "villain blue", None),
        ("21095", 4, "villain yellow", "villain gray"),
        ("21095", 4, "hero yellow", "neutral red"),
        ("23002", 4, "event hero blue", "event hero red"),
        ("23060", 4, "support hero yellow", "support villain yellow"),
        ("23070", None, "mod neutral red", "event neutral red"),
        ("23087", 4, "downgrade villain yellow", "event neutral yellow"),
        ("23088", 4, "upgrade hero blue", "upgrade neutral red"),
        ("24018", None, "villain blue", "neutral blue"),
        ("24047", None, "upgrade hero yellow", "upgrade villain yellow"),
    ],
)
def test_cards_from_outside_the_teams_affiliation_or_colors(library, team, most, let_in, kept_out):
    assert problems(library, team, some(library, let_in, most or 3) * (1 if most else 2)) == []
    if most:
        assert one_problem(problems(library, team, some(library, let_in, most + 1)), "no room")
    if kept_out:
        assert one_problem(problems(library, team, some(library, kept_out)), "needs a")


@pytest.mark.parametrize(
    ("team", "traits"),
    [
        ("14040", "villain intel"),
        ("23002", "blue hero event"),
    ],
)
def test_different_means_one_copy_of_each(library, team, traits):
    assert one_problem(problems(library, team, some(library, traits) * 2), "each different")


@pytest.mark.parametrize(("card", "limit"), [("16022", 4), ("25014", 3)])
def test_extra_copies(library, card, limit):
    assert problems(library, TROOPER, {card: limit}) == []
    assert one_problem(problems(library, TROOPER, {card: limit + 1}), f"the limit is {limit}")


@pytest.mark.parametrize(
    ("team", "cards", "fetched", "other"),
    [
        (LUKE, ["14065"], "09107", "01059"),
        (REBEL, ["14072"], REBEL, "01001"),
        (TROOPER, ["15024"], "01165", TROOPER),
        ("15067", [], "02043", HAN),
        ("15087", [], "15024", "03003"),
        ("16096", [], "21033", "15006"),
        (f"18092 {LUKE}", [], "02125", "14087"),
        ("21058", [], "01008", "01063"),
    ],
)
def test_a_card_that_fetches_any_of_a_kind_lets_them_be_brought(library, team, cards, fetched, other):
    assert problems(library, team, cards, {fetched: 7}) == []
    assert one_problem(problems(library, team, cards, [other]), "cannot be brought")


def build(library, team, battlefield=None, format=ALL):
    members = [Member(code) for code in team.split()]
    deck = Deck(
        characters=tuple(each for each in members if library.printed[each.code].type == "character"),
        plots=tuple(each for each in members if library.printed[each.code].type == "plot"),
        battlefields=(battlefield,) if battlefield else (),
    )
    return Build(deck, format, library)


@pytest.mark.parametrize(
    ("battlefield", "fit", "unfit", "words"),
    [
        ("18095", LUKE, HAN, "needs a Blue character"),
        ("19018", TROOPER, REBEL, "needs a villain character"),
        ("15100", f"{REBEL} {REBEL}", f"{REBEL} {HAN}", "at least 2 Red characters"),
    ],
)
def test_a_battlefield_may_need_characters(library, battlefield, fit, unfit, words):
    assert list(team_problems(build(library, fit, battlefield))) == []
    assert one_problem(list(team_problems(build(library, unfit, battlefield))), words)


def test_a_larger_deck_must_be_exactly_that_large(library):
    larger = build(library, f"21091 {REBEL}")
    assert [size for size in range(29, 37) if not any(deck_problems(larger, size, 1))] == [34]


def test_the_plot_for_forty_points_and_cards_needs_a_format_that_admits_it(library):
    team = f"15101 18025 {VADER} {VEERS} {JANGO}"
    assert one_problem(list(team_problems(build(library, team))), "a format that admits it")
    forty = build(library, team, format=replace(ALL, admitted=frozenset({"15101"})))
    assert (list(team_problems(forty)), forty.points, forty.deck_size) == ([], 30, 40)


def test_only_the_backs_with_a_price_may_start(library):
    backs = [code for code in library.data.cards if code > "14" and code.endswith("B")]
    assert [code for code in backs if may_start(library.printed[code]) and code < "17"] == [
        *("15003B", "15004B", "15010B")
    ]
    assert may_start(library.printed["21045B"]) and not may_start(library.printed["21005B"])


@pytest.mark.parametrize(
    ("code", "prices"), [("16063", [14, 18, 22]), ("14052", [17, 15]), ("24028", [12, 11])]
)
def test_point_values_buy_dice_in_the_order_written(library, code, prices):
    decks = [Deck(characters=(Member(code, dice + 1),)) for dice in range(len(prices))]
    assert [Build(deck, ALL, library).points for deck in decks] == prices


def test_a_random_deck_can_be_built_round_each_card_with_a_building_rule(library):
    codes = [code for code in library.data.cards if code > "14" and library.build_rules(code)]
    assert len(codes) >= 50
    for code in codes:
        assert f"'{code}'" in repr(random_deck(Random(1), library, None, including=[code]))
