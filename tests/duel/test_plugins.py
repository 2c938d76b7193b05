"""What a plugin can add to the duel, and how a bad one is left out."""

import json
from itertools import permutations
from typing import get_args

import pytest

from lotcast_duel.api import (
    CardSet,
    Die,
    DieCost,
    Format,
    Keyword,
    Pattern,
    Symbol,
    Target,
    activated,
    building,
    characters,
    events,
    hand,
    one,
    opponents,
    players,
    several,
    this,
)
from lotcast_duel.decks.deck import Deck, Member
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.game_type import DuelType
from lotcast_duel.simulation import Plan, play
from lotcast_duel.testing import Scenarios, dummy, side
from lotcast_protocol.errors import Refused
from tests.duel.rules.made_up import library_with, plugin, public_view, scripted

HERO = {
    "code": "hero",
    "name": "Hero",
    "set_code": "T",
    "type_code": "character",
    "affiliation_code": "neutral",
    "faction_code": "gray",
    "health": 5,
    "points": "10",
    "sides": ["1MD", "2MD", "1RD", "2RD", "1R", "-"],
}
FIELD = HERO | {"code": "field", "name": "Field", "type_code": "battlefield", "sides": None}
GUN = HERO | {"code": "gun", "name": "Gun", "type_code": "upgrade", "cost": 0}


@pytest.fixture
def card_file(tmp_path):
    def write(*records):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        path.write_text(json.dumps(records))
        return path

    return write


def test_a_plugin_adds_a_keyword_and_a_token_for_other_plugins_to_use():
    """duel_keywords."""
    glow, cards = Keyword("Glow", "It gains a spark as it is activated."), CardSet()
    glow.after(activated(this))(lambda do: do.place_tokens(1, "spark", this))
    cards.keywords("Hero", "Glow")
    library = library_with(a_user=plugin(card_sets=[cards]), provider=plugin(keywords=[glow]))
    a, _ = game = Scenarios(library)(side(scripted("Hero")))
    a.activate("Hero")
    shown = public_view(game)["cards"][a["Hero"].id]
    assert (shown["keywords"], shown["tokens"]) == (["Glow"], {"spark": 1})
    assert DuelType(library).catalogue()["keywords"]["Glow"] == glow.reminder


def test_a_plugin_adds_a_symbol_and_a_kind_of_die_cost():
    """duel_symbols, duel_die_costs."""
    mend = Symbol("He", "heal", lambda do, plan: do.heal(plan.amount, one(characters.yours)))
    toll = DieCost(
        "c",
        "cards",
        lambda do, size: do.count(hand) >= size,
        lambda do, size: do.discard(several(size, hand)),
    )
    library = library_with(extra=plugin(symbols=[mend], die_costs=[toll]))
    a, b = Scenarios(library)(side(dummy(damage=9, pool="2Hec1 +1He 3Hec1"), hand=1))
    a.resolve("2Hec1 +1He")
    assert (a.damage, a.discard, a.pool, b.to_act) == ([6], ["Filler"], "3Hec1", True)
    b.passes()
    assert not a.can("resolve")


def test_a_plugin_s_event_can_be_watched_and_replaced():
    """duel_card_sets."""

    class Cheered(events.PlayerEvent):
        def apply(self):
            self.tell("cheered", f"{self.subject.name} cheers.")

    cards = CardSet()
    cards.action("Hero")(lambda do: do.happen([Cheered(do, each) for each in do.find(players)]))
    cards.after("Hero", Pattern(Cheered, players))(lambda do: do.gain(1))

    @cards.would_be("Hero", Pattern(Cheered, opponents))
    async def hush(do):
        do.instead()

    a, _ = game = Scenarios(library_with(extra=plugin(card_sets=[cards])))(side(scripted("Hero")))
    a.use("Hero")
    assert ([line for line in game.log if "cheers" in line], a.resources) == (["A cheers."], 1)


def test_a_plugin_adds_a_format_and_a_deck_building_rule(card_file):
    """duel_formats, duel_build_rules, duel_card_files."""
    solo = Format(code="solo", name="Solo", deck_size=1, team_points=20)
    rule = building.deck_rule(lambda build: ["Bring a friend."] * (len(build.characters) < 2))
    library = library_with(
        extra=plugin(formats=[solo], build_rules=[rule], card_files=[card_file(HERO, FIELD, GUN)])
    )

    def problems(count):
        team = Deck(characters=(Member("hero"),) * count, battlefields=("field",), cards={"gun": 1})
        return check_deck(team, library.formats["solo"], library).problems

    assert (problems(1), problems(2)) == (["Bring a friend."], [])
    assert "20" in problems(3)[0]


def with_keyword(name):
    cards = CardSet()
    cards.keywords("other", name)
    return cards


def keyword_that_cannot_expand():
    keyword = Keyword("Brittle", "")
    keyword.printed(lambda cards, code, argument: 1 / 0)
    return keyword


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (lambda write: {"card_files": [write(HERO)]}, "card code hero clashes with one from the plugin good"),
        (lambda write: {"keywords": [Keyword("Ambush", "")]}, "keyword Ambush clashes"),
        (lambda write: {"symbols": [Symbol("MD", "mine", None)]}, "symbol MD clashes"),
        (lambda write: {"formats": [Format(code="open", name="Mine")]}, "format open clashes"),
        (lambda write: {"card_sets": [with_keyword("Haste")]}, "keyword Haste"),
        (lambda write: {"card_files": [write(HERO | {"code": "x", "health": "lots"})]}, "health"),
        (lambda write: {"card_files": [write(HERO | {"code": "x", "sides": ["1MD"]})]}, "6 sides"),
        (lambda write: {"card_files": [write().with_name("missing.json")]}, "missing.json"),
        (lambda write: {"card_sets": None}, "duel_card_sets"),
        (lambda write: {"keywords": ["Haste"]}, "keywords"),
        (
            lambda write: {
                "keywords": [keyword_that_cannot_expand()],
                "card_sets": [with_keyword("Brittle")],
            },
            "Brittle",
        ),
    ],
    ids=[
        "code",
        "keyword",
        "symbol",
        "format",
        "unknown-keyword",
        "field",
        "die",
        "no-file",
        "hook",
        "type",
        "expansion",
    ],
)
def test_an_unfit_plugin_is_left_out_whole_with_the_reason(card_file, fault, reason):
    unfit = plugin(die_costs=[DieCost("z", "zeal", None, None)], **fault(card_file))
    library = library_with(good=plugin(card_files=[card_file(HERO)]), unfit=unfit)
    info = library.plugins.info
    assert reason in info["unfit"].error
    assert (info["good"].error, list(library.printed), "z" in library.die_costs) == (None, ["hero"], False)


def test_a_plugin_goes_with_the_keyword_that_it_needs():
    provider = plugin(keywords=[Keyword("Haste", "")], formats=[Format(code="open", name="Mine")])
    library = library_with(provider=provider, user=plugin(card_sets=[with_keyword("Haste")]))
    assert "Haste" in library.plugins.info["user"].error


def test_a_card_with_text_and_no_script_is_refused_by_name(card_file):
    library = library_with(extra=plugin(card_files=[card_file(HERO | {"text": "Do wonders."})]))
    with pytest.raises(Refused, match="Hero"):
        DuelType(library).check_entry({"characters": [{"code": "hero"}]}, {"format": "open"})


def test_the_order_of_installation_changes_nothing(card_file):
    path = card_file(HERO, FIELD, GUN)
    team = Deck(characters=(Member("hero"),) * 2, battlefields=("field",), cards={"gun": 12})

    def keyword_plugin(name):
        keyword = Keyword(name, "")
        keyword.after(activated(this), ordered=False)(lambda do: do.place_tokens(1, name, this))
        return plugin(keywords=[keyword])

    def outcome(order):
        cards = CardSet()
        cards.keywords("hero", "Left", "Right")
        parts = {
            "cards": plugin(card_files=[path], card_sets=[cards]),
            "left": keyword_plugin("Left"),
            "right": keyword_plugin("Right"),
            "rival": keyword_plugin("Left"),
        }
        library = library_with(**{name: parts[name] for name in order})
        played_out = play(DuelType(library), Plan(decks=[team]), 1)
        assert played_out.finished and not played_out.errors
        return played_out.digest, library.plugins.info["rival"].error

    names = ["cards", "left", "right", "rival"]
    assert len({outcome(order) for order in list(permutations(names))[::7]}) == 1


def test_a_script_can_annotate_with_target():
    assert Die in get_args(Target[Die])
