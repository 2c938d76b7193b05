"""BUILD-9: card text changes deck building."""

import pytest

from lotcast_duel.decks import rules
from lotcast_duel.decks.build import Build
from lotcast_duel.decks.formats import ALL, Format
from lotcast_duel.decks.legality import check_deck
from tests.duel.decks.made_up import Pool, deck, problems


def test_a_permission_lifts_only_what_it_names():
    """BUILD-9"""
    both = {"ace": [rules.may_include(color="blue", affiliation="villain", subtypes=("weapon", "vehicle"))]}
    assert problems(deck(whip=2), both) == []
    assert problems(deck(whip=3), both) == ["The deck has 3 copies of Whip; the limit is 2."]
    assert len(problems(deck(hex=1), both)) == 1
    villains = {"ace": [rules.may_include(affiliation="villain")]}
    assert problems(deck(bribe=1), villains) == []
    assert len(problems(deck(hex=1), villains)) == 1
    assert (
        problems(deck(hex=1), {"ace": [rules.may_include(type="event", ignoring=("color", "affiliation"))]})
        == []
    )


def test_caps_add_up_over_copies_of_a_character():
    one_each = {"drifter": [rules.may_include(up_to=1, affiliation="villain")]}
    assert problems(deck("drifter drifter", bribe=2), one_each) == []
    assert problems(deck("drifter", bribe=2), one_each) == [
        "There is no room for Bribe (bribe): Drifter (drifter) allows up to 1 (villain card)."
    ]


def test_overlapping_caps_are_shared_out_in_the_players_favor():
    wide = rules.may_include(up_to=1, affiliation="villain")
    narrow = rules.may_include(up_to=1, affiliation="villain", type="event")
    assert problems(deck("ace2", hex=1, whip=1), {"ace2": [wide, narrow]}) == []
    assert len(problems(deck("ace2", hex=1, whip=2), {"ace2": [wide, narrow]})) == 1


def test_different_means_one_copy_of_each():
    rule = {"ace2": [rules.may_include(up_to=4, different=True, affiliation="villain")]}
    assert problems(deck("ace2", hex=1, whip=1), rule) == []
    assert len(problems(deck("ace2", hex=2), rule)) == 1


@pytest.mark.parametrize(
    ("card", "rule", "legal", "illegal", "words"),
    [
        ("xray", rules.copy_limit(4), deck(xray=4), deck(xray=5), "the limit is 4"),
        ("xray", rules.copy_limit(4), deck(xray=4), deck(xray=4, skiff=3), "the limit is 2"),
        ("ace", rules.max_copies(1), deck(xray=1), deck(xray=2), "Ace (ace) allows 1"),
        ("ace", rules.extra_copies(2), deck(xray=3, skiff=3), deck(xray=3, skiff=3, pistol=3), "3 copies"),
        ("ace", rules.extra_copies(2), deck(xray=3), deck(xray=4), "4 copies"),
        ("ace", rules.extra_cards(4), deck(size=34), deck(), "exactly 34"),
        ("debt", rules.extra_plots(1), deck("ace debt scheme"), deck("ace debt scheme egg1A"), "3 plots"),
        ("ace", rules.cannot_include(color="red"), deck(), deck(pistol=1), "allows no Red card"),
        ("ace", rules.choose_sets(1), deck(), deck(skiff=1), "allows 1 set, not ONE, TWO"),
        ("ace", rules.needs_character(subtypes="pilot"), deck("ace cadet"), deck(), "one pilot character"),
        ("debt", rules.needs_character(min_points=16), deck("ace* debt"), deck("ace debt"), "16 or more"),
        (
            "ace",
            rules.each_character(unique=True),
            deck("ace eloise"),
            deck("ace cadet"),
            "unique characters",
        ),
        ("ace", rules.no_character(name="cadet"), deck("ace eloise"), deck("ace cadet"), "named cadet"),
        (
            "ace",
            rules.characters_share_color(),
            deck("ace cadet"),
            deck("ace cadet drifter"),
            "all characters",
        ),
        ("ace", rules.characters_share_color(2), deck("ace cadet drifter"), deck("ace drifter"), "2 or more"),
        ("debt", rules.mixed_team(), deck("ace baron debt", hex=1, pistol=1), deck("ace baron"), "mixes"),
        ("baron", rules.may_join(subtypes="pilot"), deck("baron cadet"), deck("baron ace"), "mixes"),
    ],
)
def test_rule(card, rule, legal, illegal, words):
    """FBUILD-1, FBUILD-2"""
    assert problems(legal, {card: [rule]}) == []
    (problem,) = problems(illegal, {card: [rule]})
    assert words in problem


@pytest.mark.parametrize(
    ("rule", "team", "saved"),
    [
        (rules.discount(1, code="cadet"), "cadet cadet drifter", 0),
        (rules.discount(1, code="cadet"), "drifter cadet cadet ace", 2),
        (rules.costs_less_with(2, color="red"), "ace drifter", 0),
        (rules.costs_less_with(2, color="red"), "ace cadet cadet", 2),
        (rules.team_up(2, "Éloïse", subtypes="pilot"), "ace eloise cadet baron", 4),
        (rules.team_up(1, color="red"), "ace cadet", 2),
        (rules.team_up(1, color="red", other=True), "ace cadet", 1),
    ],
)
def test_discounts(rule, team, saved):
    """KEY-12, FBUILD-3"""
    assert (
        Build(deck(team), ALL, Pool()).points - Build(deck(team), ALL, Pool({"ace": [rule]})).points == saved
    )


def test_two_battlefields():
    rule = {"ace": [rules.bring_battlefields(2)]}
    assert problems(deck(), rule, battlefields=("mesa", "dock")) == []
    assert problems(deck(), rule) == ["The deck must come with 2 battlefields, not 1."]


def test_cards_outside_the_deck():
    """FBUILD-4"""
    may = {"ace": [rules.may_bring(2, different=True, type="event")]}
    assert problems(deck(), may) == problems(deck(), may, outside={"hex": 1, "calm": 1}) == []
    for outside in {"hex": 2}, {"whip": 1}, {"hex": 1, "calm": 1, "bribe": 1}:
        assert len(problems(deck(), may, outside=outside)) == 1
    assert problems(deck(), outside={"hex": 1}) == [
        "Hex (hex) cannot be brought outside the deck: no card allows it."
    ]
    must = {"ace": [rules.must_bring("baron")]}
    assert problems(deck(), must, outside={"baron": 1}) == []
    assert problems(deck(), must) == ["Ace (ace) needs Grim Baron (baron) outside the deck."]


def test_only_in_format():
    rule = {"ace": [rules.only_in_format("Infinite")]}
    sets = frozenset({"ONE"})
    assert (
        problems(deck(), rule)
        == problems(deck(), rule, Format(code="I", name="Big Infinite", sets=sets))
        == []
    )
    assert problems(deck(), rule, Format(code="S", name="Small", sets=sets)) == [
        "Ace (ace) is for the Infinite format only."
    ]


def test_a_variant_s_card_needs_a_format_that_admits_it():
    """FBUILD-1"""
    rule = {"ace": [rules.only_if_admitted("ace")]}
    assert len(problems(deck(), rule)) == 1
    assert problems(deck(), rule, Format(code="V", name="Variant", admitted=frozenset({"ace"}))) == []


def test_a_plugins_rule_applies_to_every_deck():
    pool = Pool(general=[rules.deck_rule(lambda build: ["Bring a friend."] * (len(build.characters) < 2))])
    assert check_deck(deck(), ALL, pool).problems == ["Bring a friend."]
    assert check_deck(deck("ace cadet"), ALL, pool).legal


def test_a_mistyped_trait_fails_when_the_rule_is_made():
    with pytest.raises(TypeError, match="colour"):
        rules.may_include(colour="red")
    with pytest.raises(ValueError, match="Red"):
        rules.may_include(color="Red")
