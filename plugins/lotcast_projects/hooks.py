"""The chronicle's own hooks. Each returns an iterable, once, at start-up."""

from collections.abc import Iterable

from lotcast import hookspec
from lotcast_projects.house import AwardKind, HouseRule


class ProjectsHooks:
    """What a plugin may implement to change the rules of awards."""

    @hookspec
    def projects_award_kinds(self) -> Iterable[AwardKind]:
        """Further kinds of award. Each appears in the HG's form and the players' claims, beside AWARD-1 to
        AWARD-4. Its id is stored in ledgers, so keep it. A plugin that repeats an id is left out."""
        raise NotImplementedError

    @hookspec
    def projects_house_rules(self) -> Iterable[HouseRule]:
        """Rules that replace, change or follow an award as it passes through the queue. Each is a switch in
        every chronicle's settings. Rules with the same timing run in order of plugin name, then as listed.
        A plugin that repeats an id is left out."""
        raise NotImplementedError
