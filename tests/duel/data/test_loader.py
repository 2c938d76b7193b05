import json
import re

import pytest

from lotcast_duel.data.faces import is_back
from lotcast_duel.data.loader import DataError, load_folder, load_records
from lotcast_duel.data.text import plain_text


def record(code="x-1", **fields):
    plain = {"name": "Gust", "set_code": "X", "type_code": "event"}
    return {"code": code, **plain, "affiliation_code": "neutral", "faction_code": "gray", **fields}


def write(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value), "utf-8-sig")
    return path


def test_a_plugins_records_need_few_fields(tmp_path):
    first, second = load_records(
        write(tmp_path / "x.json", [record(), record("x-2", name=" Gale", cost=None)])
    )
    assert (first.position, first.deck_limit, first.unique, first.text) == (1, 2, False, "")
    assert (second.position, second.name, second.cost) == (2, "Gale", 0)


@pytest.mark.parametrize(
    ("points", "prices"),
    [("7", (7,)), (7, (7,)), ("1/2/3", (1, 2, 3)), ("0", (0,)), ("-2.0", (-2,)), ("", ())],
)
def test_points(tmp_path, points, prices):
    assert load_records(write(tmp_path / "x.json", [record(points=points)]))[0].points == prices


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"cost": "two"}, "cost"),
        ({"faction_code": "green"}, "faction_code"),
        ({"points": "9 or 12"}, "points"),
        ({"sides": ["-"]}, "sides"),
        ({"type_code": "character"}, "health"),
        ({"reprint_of": "x-2"}, "reprint_of"),
    ],
)
def test_errors_name_the_file_card_and_field(tmp_path, fields, named):
    with pytest.raises(DataError, match=rf"x\.json:1: card x-2 \(Gust\): .*{named}"):
        load_records(write(tmp_path / "x.json", [record(), record("x-2", **fields)]))


def test_unusable_files(tmp_path):
    for value, words in ([record(), record()], "same `code`"), ([{}], "card number 1"), ({}, "array"):
        with pytest.raises(DataError, match=words):
            load_records(write(tmp_path / "x.json", value))
    with pytest.raises(DataError, match=r"missing\.json"):
        load_records(tmp_path / "missing.json")
    with pytest.raises(DataError, match="no card data"):
        load_folder(tmp_path)


@pytest.mark.parametrize(
    ("markup", "plain"),
    [
        ("<b>Action</b> \u2013 Hum.  Twice.", "Action - Hum. Twice."),
        ("Shy.<b>Power Action</b>: Hum.", "Shy.\nPower Action - Hum."),
        ("Pick:\n<ul><li>Hum.</li><li>Sing.</li></ul>", "Pick:\n• Hum.\n• Sing."),
        ("â€¢ A <i>kite</i.> <em>(see [AWK]3) [melee]", "• A kite (see [AW]3) [melee]"),
        ('<span class="x">If 1 < 2 > 0</span>\n \n', "If 1 < 2 > 0"),
    ],
)
def test_text_becomes_plain(markup, plain):
    assert plain_text(markup) == plain


@pytest.mark.parametrize("inside", ["", "dbJSON"])
def test_a_folder_links_reprints_and_faces_across_files(tmp_path, inside):
    write(tmp_path / inside / "set/X.json", [record("1A"), record("1B")])
    write(tmp_path / inside / "set/Y.json", [record("3", reprint_of="2"), record("2", reprint_of="1B")])
    write(
        tmp_path / inside / "formats.json",
        [{"code": "F", "name": "F", "data": {"sets": ["X"], "balance": []}}],
    )
    data = load_folder(tmp_path)
    assert (data.cards["3"].reprint_of, data.cards["3"].other_faces) == ("1B", ("1A",))
    assert [code for code, card in data.cards.items() if not is_back(card)] == ["1A"]
    assert (data.sets, data.formats[0].sets, data.packs) == ({"X": "X"}, {"X"}, [])


def test_real_data(real_cards):
    data = load_folder(real_cards)
    cards = data.cards
    assert len(cards) == sum(len(json.loads(path.read_bytes())) for path in real_cards.glob("**/set/*.json"))
    assert [code for code, card in cards.items() if re.search(r"[<>€]|^ ", card.text + card.name)] == []
    assert not any(cards[card.reprint_of].reprint_of for card in cards.values() if card.reprint_of)
    assert cards["13005A"].other_faces == ("13005B", "13005C", "13005D")
    assert data.sets["SoR"] == "Spirit of Rebellion"


def test_a_box_of_two_decks_gives_two_ready_decks(real_library):
    boxed = [deck for name, deck in real_library.ready_decks.items() if name.startswith("Two-Player")]
    assert [sum(deck.cards.values()) for deck in boxed] == [20, 20]


def test_each_real_card_has_an_image_and_a_fan_reprint_has_its_originals(real_library):
    cards = real_library.data.cards
    images = [cards[code].image for code in ("01001", "14001", "25001", "09049", "20159", "17010")]
    assert images == [
        *(("01", "01001"), ("101", "14001"), ("111", "25001"), ("09", "09049"), ("12", "12149")),
        cards[cards["17010"].reprint_of].image,
    ]
    assert len({card.image for card in cards.values() if card.image}) == 2560
    assert all(card.image for card in cards.values())
