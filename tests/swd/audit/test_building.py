"""A random sample of the cards that change deck building, tested from the printed text alone."""

import pytest

from tests.swd.building import points, problems


@pytest.mark.parametrize(("code", "allowed"), [("05026", True), ("05097", False), ("05008", False)])
def test_bo_katan_admits_only_yellow_villain_upgrades(library, code, allowed):
    assert bool(problems(library, "07089 02034", {code: 2}, about="villain")) != allowed


def test_kanan_is_cheaper_only_beside_another_spectre(library):
    other = next(
        each
        for each in library.printed.values()
        if each.name == "Ezra Bridger" and "spectre" in each.subtypes and each.code < "12"
    )
    full = 9 + other.points[0]
    assert points(library, f"12055 {other.code}") == full - 1
    assert points(library, "12055 02034") == 18


def test_coaxium_heist_needs_its_sentinel(library):
    assert problems(library, "07089 12139", {"01157": 2}, about="Pyke")
    assert not problems(library, "07089 12139", {"01157": 2}, {"12040": 1}, about="Pyke")
