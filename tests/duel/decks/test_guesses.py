"""No line is dropped in silence, and no guess that changes a deck goes unsaid."""

import json
import re
from random import Random

import pytest
from msgspec.structs import replace

from lotcast_duel.decks.deck import Member
from lotcast_duel.decks.formats import ALL, OPEN, Format
from lotcast_duel.decks.legality import check_deck, legal_formats
from lotcast_duel.decks.reading import read
from lotcast_duel.decks.rules import may_bring, must_bring
from tests.duel.decks.made_up import CARDS, Pool, deck

POOL = Pool()
THIRTY = "".join(f"2 Filler {n}\n" for n in range(15))
REST = f"Mesa\n{THIRTY}"


def team(reading):
    return [(each.code, each.dice) for each in (*reading.deck.characters, *reading.deck.plots)]


def offered(reading):
    return {each.id: ([option.id for option in each.options], each.taken) for each in reading.questions}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Drifter (6 pts)", [("drifter", 1)]),
        ("Grim Baron (13 points)", [("baron", 2)]),
        ("Grim Baron - 10 points", [("baron", 1)]),
        ("Grim Baron (13)", [("baron", 2)]),
        ("Grim Baron [2]", [("baron", 2)]),
        ("Ace (16 pts)", [("ace", 2)]),
        ("Ace, Wing Leader (2 dice)", [("ace", 2)]),
        ("1x Ace, Wing Leader (elite, 2 dice, 16 pts)", [("ace", 2)]),
        ("Ace, Retired (1 die)", [("ace2", 1)]),
        ("Drifter (2 dice)", [("drifter", 1)] * 2),
        ("Drifter (2)", [("drifter", 1)] * 2),
        ("2 Cadet (17 points)", [("cadet", 2), ("cadet", 1)]),
        ("1 Cadet (2 dice)", [("cadet", 2)]),
        ("Debt (-1 pts)", [("debt", 1)]),
        ("Characters (30 points): eEloise, Drifter x2", [("drifter", 1), ("drifter", 1), ("eloise", 2)]),
    ],
)
def test_a_teammate_with_points_or_dice_is_read_even_on_the_first_line(line, expected):
    reading = read(f"{line}\n{REST}", POOL)
    assert (team(reading), reading.deck.name, reading.questions) == (expected, "", [])


@pytest.mark.parametrize(
    "line",
    [
        "Drifter (7 pts)",
        "Ice",
        "eAse",
        "Grim",
        "Driffy",
        "Drifter 6",
        "Baron the grim",
        "Zed (8 pts)",
        "Ase:",
    ],
)
def test_a_first_line_that_may_be_a_teammate_is_not_taken_as_the_name(line):
    reading = read(f"{line}\nEloise\n{REST}", POOL)
    assert (reading.deck, reading.problems[0].startswith(f"Line 1: {line!r}")) == (None, True)


@pytest.mark.parametrize("name", ["Friday night", "Eloise mill", "eEloise/Drifter", "Pilots", "Blue hero"])
def test_what_was_taken_as_the_name_is_said(name):
    reading = read(f"{name}\nby Ann\neEloise\nDrifter\n{REST}", POOL)
    assert (reading.deck.name, team(reading)) == (name, [("drifter", 1), ("eloise", 2)])
    assert reading.notes == [
        f"Line 1: {name!r} was taken as the deck's name.",
        "Line 2: 'by Ann' was not read: it is no card, and the deck has a name.",
    ]


def test_a_name_may_hint_at_a_character_for_whom_the_team_has_no_room():
    assert read(f"Baron hunters\neEloise\n2 Drifter\n{REST}", POOL).deck.name == "Baron hunters"


def test_a_member_of_the_team_line_who_is_not_listed_below_is_kept():
    assert team(read("eEloise/Drifter\neEloise", POOL)) == [("drifter", 1), ("eloise", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Upgrades (2 cards, 2 dice):\nWhip (2)\nEvents:\n2 Hex\nBribe",
        "Weapons:\nWhip x2\nEvents: Hex x2, Bribe x1",
        "**Blue weapon upgrades** (2)\nWhip [2]\n3 events\nHex - 2\nBribe (1 copy)\nPlot: none",
        "Cards: 2 Whip, 2x Hex; 1 Bribe",
    ],
)
def test_lists_as_people_post_them(text):
    reading = read(text, POOL)
    assert (reading.deck.cards, reading.notes) == ({"whip": 2, "hex": 2, "bribe": 1}, [])


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("Removal:", "Line 2: 'Removal:' was taken as a heading."),
        ("Pilots", "Line 2: 'Pilots' was taken as a heading."),
        ("# 2 Whip", "Line 2: '# 2 Whip' is a comment, and was not read."),
        ("0 Whip", "Line 2: '0 Whip' asks for no copies."),
        ("Whip, Bribe", "Line 2: 'Whip, Bribe' was read as 2 cards."),
        ("Bribe (ONE #14)", "Line 2: 'Bribe (ONE #14)' was taken by its number, as Whip (ONE #14)."),
    ],
)
def test_other_guesses_are_said(line, note):
    assert read(f"Hex\n{line}", POOL).notes == [note]


@pytest.mark.parametrize("line", ["2 Whip (3)", "Whip (3 points)", "Eloise (3 pts)", "2 Eloise (1 die)"])
def test_numbers_that_disagree_are_refused(line):
    assert re.match(r"Line 2: .* not fit the card", read(f"Hex\n{line}", POOL).problems[0])


def test_what_json_holds_besides_a_deck_is_said():
    own = {"characters": [{"code": "ace", "elite": True}], "sideboard": {"hex": 1}}
    assert read(f"2 Hex\n```json\n{json.dumps(own)}\n```", POOL).notes == [
        "The text above the JSON was not read: '2 Hex'.",
        "These fields were not read: 'elite', 'sideboard'.",
    ]


def test_the_format_or_the_rest_of_the_deck_settles_a_title():
    house = Format(code="house", name="House", banned=frozenset({"ace"}))
    banned = read(f"Ace\n{REST}", POOL, house)
    assert (team(banned), banned.questions) == ([("ace2", 1)], [])
    assert banned.notes == [
        "Line 1: 'Ace' was taken as ACE, Retired (ONE #2), which alone fits House and the rest of the deck."
    ]
    assert team(read(f"Ace\n{REST}", Pool(unscripted=["ace2"]))) == [("ace", 1)]
    assert team(read(f"eAce\neEloise\n{REST}", POOL)) == [("ace2", 2), ("eloise", 2)]
    assert team(read("Ace\n" + REST.replace("Filler 0", "Ace's Pistol"), POOL, OPEN)) == [("ace", 1)]


def test_where_several_cards_remain_the_player_picks():
    text = f"eAce\n{REST}"
    asked = read(text, POOL)
    assert (asked.deck, offered(asked)) == (None, {"line1": (["ace:2", "ace2:2"], None)})
    answered = read(text, POOL, answers={"line1": "ace2:2"})
    assert (team(answered), offered(answered)) == ([("ace2", 2)], {"line1": (["ace:2", "ace2:2"], "ace2:2")})
    assert [team(read(each.label, POOL)) for each in asked.questions[0].options] == [
        [("ace", 2)],
        [("ace2", 2)],
    ]


def test_with_no_format_every_format_has_a_say():
    pool = Pool()
    pool.formats["cheap"] = Format(code="cheap", name="Cheap", balance={"ace": (1, 2)})
    text = f"eAce\neEloise\nDrifter\n{REST}"
    assert (team(read(text, pool))[0], read(text, pool, ALL).deck) == (("ace", 2), None)
    text = f"eAce\neEloise\n{REST}"
    assert (offered(read(text, pool)), team(read(text, pool, ALL))[0]) == (
        {"line1": (["ace2:2", "ace:2"], None)},
        ("ace2", 2),
    )


def test_the_usual_meanings_of_two_doubts_are_legal_together():
    rookie = replace(CARDS["cadet"], code="rookie", name="Rookie", position=99, points=(9, 12))
    pool = Pool(printed=CARDS | {"rookie": rookie})
    reading = read(f"2x Cadet (ONE #4)\n2x Rookie (ONE #99)\n{REST}", pool)
    assert (len(reading.questions), check_deck(reading.deck, ALL, pool).problems) == (2, [])


@pytest.mark.parametrize(
    ("source", "asked", "usual", "other"),
    [
        (f"2x Cadet (ONE #4)\n{REST}", "line1", [("cadet", 1)] * 2, [("cadet", 2)]),
        ({"slots": {"cadet": 1}}, "cadet", [("cadet", 1)], [("cadet", 2)]),
        (f"Scheme (ONE #7)\n{REST}", "line1", [("scheme", 1)], [("scheme", 2)]),
        (
            {"ObjectStates": [{"Name": "Card", "Description": "ONE 7"}]},
            "scheme",
            [("scheme", 1)],
            [("scheme", 2)],
        ),
    ],
)
def test_an_export_that_can_mean_two_teams_says_so(source, asked, usual, other):
    reading = read(source, POOL)
    [first, second], taken = offered(reading)[asked]
    assert (team(reading), taken) == (usual, first)
    assert team(read(source, POOL, answers={asked: second})) == other


def test_an_export_that_can_mean_one_legal_team_says_which():
    reading = read(f"2x Cadet (ONE #4)\neEloise\n{REST}", POOL)
    assert (reading.questions, "was taken as elite Cadet" in reading.notes[0]) == ([], True)


def test_the_player_chooses_the_cards_outside_the_deck():
    pool = Pool({"scheme": [may_bring(2, different=True, type="event")], "debt": [must_bring("baron")]})
    text = f"Eloise\nScheme\nHex\nX-Ray\n{REST}"
    usual = read(text, pool)
    assert usual.notes == ["Hex (ONE #15) was put outside the deck, for Scheme."]
    assert (usual.deck.outside, len(offered(usual)["outside1"][0])) == ({"hex": 1, "f0": 1}, 16)
    chosen = read(text, pool, answers={"outside1": "xray"}).deck
    assert (chosen.outside, check_deck(chosen, ALL, pool).problems) == ({"hex": 1, "xray": 1}, [])
    assert read("Debt", pool).notes == ["Grim Baron (ONE #5) was added outside the deck, for Debt."]


def test_the_formats_that_take_a_deck():
    assert [each.code for each in legal_formats(deck(size=20), POOL)] == ["open", "starter"]
    assert legal_formats(deck(), Pool(unscripted=["ace"])) == []


TEAMMATES = ["Eloise", "Grim Baron", "Drifter", "Cadet", "Ace, Retired", "Scheme"]
OTHERS = ["Whip", "Hex", "Bribe", "X-Ray", "Ace's Pistol", "4-X Skiff 2", "Command", "Mesa", "Dock (Night)"]
WRITINGS = ["{}", "1 {}", "{} x1", "{} (1)", "- {}", "Events: {}", "Removal: {}", "{}:"]
DAMAGE = [
    "{} (9 pts)",
    "{} (my favourite)",
    "# {}",
    "{}\n---",
    "{} / Nobody",
    "Deck: {}",
    "{}, Zed",
    "the {}",
]
BETWEEN = [
    "Upgrades",
    "Weapons:",
    "Hero\nRogue",
    "Gear\n----",
    "My list",
    "Hero\nForce\nSets: First Light",
    "",
]


def written(name, rng):
    if rng.random() < 0.15:
        at = rng.randrange(len(name))
        name = name[:at] + rng.choice(["", "a", "zz"]) + name[at + 1 :]
    return rng.choice(DAMAGE if rng.random() < 0.15 else WRITINGS).format(name)


@pytest.mark.parametrize("seed", range(4))
def test_each_card_of_any_list_is_in_the_deck_or_its_line_is_named(seed):
    rng = Random(seed)
    decks = 0
    for _ in range(400):
        names = rng.sample(TEAMMATES, 2) + rng.sample(OTHERS, 2)
        text, lines = "", {}
        for name in names:
            text += rng.choice(BETWEEN) + "\n" if rng.random() < 0.3 else ""
            lines[name] = text.count("\n") + 1
            text += written(name, rng) + "\n"
        reading = read(text, POOL)
        said = " ".join([*reading.problems, *reading.remarks()])
        if reading.deck is None:
            assert reading.problems, text
            continue
        decks += 1
        found = check_deck(reading.deck, OPEN, POOL).cards
        for name, line in lines.items():
            [code] = check_deck(read(name, POOL).deck, OPEN, POOL).cards
            elite = Member(code, 2) in (*reading.deck.characters, *reading.deck.plots)
            assert (found.pop(code, 0), elite) == (1, False) or f"Line {line}:" in said, text
        assert not found, text
    assert decks > 100
