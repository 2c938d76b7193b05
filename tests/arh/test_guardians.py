"""A fan card's Guardian is told from FFG's by its number, which a script could forget."""

import re

from lotcast_duel.api import stats


def test_every_guardian_that_a_fan_card_prints_or_grants_has_a_number(library):
    scripts = {
        code: each for code, each in library.scripts.items() if library.providers[code].startswith("arh-")
    }
    printed = [code for code, each in scripts.items() if "Guardian" in each.keywords]
    granted = [
        code
        for code in scripts
        if re.search(r"\b(has|have|gains?) (the )?Guardian", library.printed[code].text)
    ]
    assert printed and granted
    assert [code for code in printed if "Guardian" not in scripts[code].numbers] == []
    for code in granted:
        modified = {each.stat for ability in scripts[code].abilities for each in ability.modifiers}
        assert (stats.KEYWORD_NUMBERS in modified) == (stats.KEYWORDS in modified), code
