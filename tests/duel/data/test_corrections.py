"""The duel_corrections hook."""

import json

import pytest

from lotcast import Plugins
from lotcast_duel.api import Correction
from lotcast_duel.library import Library
from tests.duel.data.test_loader import record
from tests.duel.rules.made_up import plugin


@pytest.fixture
def corrected_by(tmp_path):
    (tmp_path / "set").mkdir()
    records = [record("1", text="Hmu twice.\nA saying."), record("2"), record("3", reprint_of="2")]
    (tmp_path / "set/X.json").write_text(json.dumps(records))
    return lambda *each: Library(Plugins(cards=tmp_path, extra={"mender": plugin(corrections=each)}))


def test_a_plugin_mends_the_hosts_cards(corrected_by):
    cards = corrected_by(
        Correction("1", respell=("Hmu", "Hum"), keep_lines=1, unique=True),
        Correction("2", reprint_of="1"),
        Correction("not installed", cost=1),
    ).printed
    assert (cards["1"].text, cards["1"].unique, cards["3"].reprint_of) == ("Hum twice.", True, "1")


def test_a_misspelt_field_is_named():
    with pytest.raises(TypeError, match="no field 'uniqe'"):
        Correction("1", uniqe=True)


def test_the_real_cards_are_mended(real_library):
    cards = real_library.printed
    assert (cards["13006B"].type, cards["02033"].unique, cards["11027"].deck_limit) == ("downgrade", True, 2)
    assert (cards["15076"].health, len(cards["22016"].text.splitlines())) == (0, 2)
