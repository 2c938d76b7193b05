"""A saved match names abilities by id, so one that a release had must not be renamed or renumbered."""

from pathlib import Path

RELEASED = Path(__file__).with_name("released_ids.txt")


def test_every_released_ability_keeps_its_id(library):
    released = RELEASED.read_text().split()
    assert "01137:second_chance" in released
    assert [each for each in released if each not in library.abilities] == []
