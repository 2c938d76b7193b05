"""What `plugins check` must not complain of."""

from lotcast import Plugins
from lotcast_authoring.api import Check
from lotcast_duel.authoring.check import check_cards
from lotcast_duel.authoring.lint import plugin_problems, problems_with


def test_a_card_that_needs_one_of_another_set_is_still_played(real_cards):
    library = (plugins := Plugins(cards=real_cards)).registry.games["duel"].library
    codes = [
        code for code, plugin in library.providers.items() if plugin == "arh-rm" and library.playable(code)
    ]
    check_cards(check := Check(plugins, "arh-rm", codes.index("15071"), 1))
    report = check.report
    assert (report.games, [each for each in report.problems if "15071" in each]) == (1, [])


def test_a_change_to_a_card_s_own_cost_may_be_worded_as_a_trigger(real_library):
    assert list(problems_with(real_library.printed["16022"], real_library)) == []


def test_no_bundled_set_has_a_problem(real_library):
    plugins = set(real_library.providers.values())
    assert len(plugins) > 20
    assert [each for name in sorted(plugins) for each in plugin_problems(real_library, name)] == []
