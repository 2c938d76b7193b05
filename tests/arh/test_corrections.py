"""The fan sets' records as the plugins mend them."""

import re

import pytest

from lotcast_duel.decks.names import fold


@pytest.mark.parametrize(("code", "namesake"), [("14021", "01019"), ("25023", "14052"), ("25013", "02022")])
def test_a_misspelt_title_matches_its_namesake(library, code, namesake):
    assert fold(library.printed[code].name) == fold(library.printed[namesake].name)


@pytest.mark.parametrize(
    "fault",
    [r"[?%]", r"(?m)^\"", r"[a-z]\.[A-Z]", r"\S ?\[special\] -", r"\([A-Z]+\d+\)", r"(?m)^Renew \d$"],
)
def test_no_text_has_a_stray_mark_a_quotation_or_two_abilities_on_a_line(library, fault):
    assert [code for code, card in library.printed.items() if re.search(fault, card.text)] == []


@pytest.mark.parametrize(("code", "lines"), [("18040", 1), ("22083", 1), ("24011", 2), ("24063", 1)])
def test_flavour_is_cut_and_rules_are_kept(library, code, lines):
    assert len(library.printed[code].text.splitlines()) == lines
