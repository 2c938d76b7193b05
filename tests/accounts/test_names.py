import string
from itertools import combinations

import pytest

from lotcast_accounts import names
from lotcast_protocol.errors import Refused


def same(one, other):
    return not set(names.keys(one)).isdisjoint(names.keys(other))


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("Bill", ["BILL", "BiII", "Bi11", "B i l l", "\u0412ill", "B\u0456ll", "Bi\u200bll", "Bíll", "Bi||"]),
        ("Bill", ["\uff22\uff49\uff4c\uff4c", "\U0001d401\U0001d422\U0001d425\U0001d425", "Bill\u3164"]),
        ("Tom", ["T0m", "Torn", "TOM", "\u03a4\u03bfm", "\u0422\u041e\u041c"]),
        ("Nov", ["\u039do\u03bd"]),
        ("coco", ["\u03f2o\u0441o"]),
        ("Straße", ["STRASSE"]),
        ("Иван", ["иван", "ИВАН"]),
        ("ΟΔΥΣΣΕΑΣ", ["οδυσσέας"]),
    ],
)
def test_these_are_one_name(name, spellings):
    assert [each for each in spellings if not same(name, each)] == []


def test_these_are_different_names():
    different = ["Nan", "Van", "Ali", "All", "Yu", "Uu", "Ann", "Ann2", "Иван", "李明", "李朋", "कमल", "कमला"]
    letters = [f"x{each}" for each in string.ascii_lowercase + string.digits[2:]]
    assert [pair for pair in combinations(different + letters, 2) if same(*pair)] == []


def test_every_look_alike_of_a_latin_letter_is_taken_for_it():
    from confusable_homoglyphs.confusables import confusables_data

    pairs = [
        (each, it["c"].strip("\u200e"))
        for each in string.ascii_letters
        for it in confusables_data.get(each, [])
    ]
    assert len(pairs) > 1000
    assert [pair for pair in pairs if not same(f"x{pair[0]}x", f"x{pair[1]}x")] == []


def test_case_never_makes_another_name():
    cased = [it for it in map(chr, range(0x1F000)) if it.upper() != it or it.lower() != it]
    assert len(cased) > 2000
    assert [it for it in cased if not (same(it, it.upper()) and same(it, it.lower()))] == []


@pytest.mark.parametrize("name", ["Guest", "guest 101", "Ann (GUEST)", " ", "\u0301", "a\u202eb", "x" * 41])
def test_these_cannot_be_claimed(name):
    with pytest.raises(Refused):
        names.claimable(name)
