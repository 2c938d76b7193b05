"""What `plugins check` must not complain of."""

from lotcast import Plugins
from lotcast_duel.authoring.check import check
from lotcast_duel.authoring.lint import problems_with
from lotcast_duel.library import Library


def test_a_card_that_needs_one_of_another_set_is_still_played(real_cards):
    library = Library(Plugins(cards=real_cards))
    codes = [
        code for code, plugin in library.providers.items() if plugin == "arh-rm" and library.playable(code)
    ]
    report = check(library, "arh-rm", codes.index("15071"), 1, lambda: None)
    assert (report.games, [each for each in report.problems if "15071" in each]) == (1, [])


def test_a_change_to_a_card_s_own_cost_may_be_worded_as_a_trigger(real_library):
    assert list(problems_with(real_library.printed["16022"], real_library)) == []
