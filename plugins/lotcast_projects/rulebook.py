"""The kinds of award and the house rules that this server knows."""

from typing import TypeVar

from lotcast import Plugins
from lotcast_projects.house import AwardKind, HouseRule

UNSOLVED = AwardKind("SELF-4", "Struggled, with no solution yet", 3, scope="trouble", automatic=True)
PRINTED_KINDS = (
    AwardKind("AWARD-1", "A revelation", 10, max_mp=5),
    AwardKind("AWARD-2", "Struggled and failed", 5, max_mp=3),
    AwardKind("AWARD-3", "Struggled and won", 3, max_mp=1),
    AwardKind("AWARD-4", "A trivial victory or failure", 2),
    AwardKind("SELF-1", "A transformation", 10, max_mp=5, scope="character", questions=True),
    AwardKind("SELF-3", "Struggled, and found some solution", 5, max_mp=3, scope="trouble"),
    UNSOLVED,
    AwardKind("SELF-5", "Acknowledged and shelved", 2, scope="trouble"),
    AwardKind("SELF-6", "Not a problem after all", 0, scope="trouble"),
)

T = TypeVar("T", AwardKind, HouseRule)


class Rulebook:
    """The printed kinds of award, and what plugins add."""

    def __init__(self, plugins: Plugins) -> None:
        printed = {kind.id: kind for kind in PRINTED_KINDS}
        kinds = _collect(plugins, "projects_award_kinds", AwardKind, set(printed))
        rules = _collect(plugins, "projects_house_rules", HouseRule, set())
        # A plugin that one hook has rejected contributes nothing through the other.
        self.kinds = printed | {kind.id: kind for plugin, kind in kinds if not plugins.info[plugin].error}
        self.rules = [(plugin, rule) for plugin, rule in rules if not plugins.info[plugin].error]


def _collect(plugins: Plugins, hook: str, wanted: type[T], taken: set[str]) -> list[tuple[str, T]]:
    found: list[tuple[str, T]] = []
    for plugin, item in plugins.collect(hook):
        if not isinstance(item, wanted):
            plugins.reject(plugin, f"Its {hook} hook gave {item!r}, which is no {wanted.__name__}.")
        elif item.id in taken:
            plugins.reject(plugin, f"Its {hook} hook repeats the id {item.id!r}.")
        else:
            taken.add(item.id)
            found.append((plugin, item))
            plugins.info[plugin].provides.append(f"chronicle rule {item.id}")
    return found
