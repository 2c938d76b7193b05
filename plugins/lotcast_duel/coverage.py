"""Finds the abilities that never did anything, by playing with copies of them that report it."""

from collections.abc import Awaitable
from dataclasses import replace
from typing import Any

from lotcast_duel.library import Library
from lotcast_duel.state.abilities import Ability, Modifier


class Coverage:
    """The abilities that have worked in the games of the libraries that it watches."""

    def __init__(self) -> None:
        self.libraries: list[Library] = []
        self.worked: set[str] = set()

    def watch(self, library: Library) -> None:
        if library not in self.libraries:
            self.libraries.append(library)
            library.rewrite_abilities(self._reporting)

    def idle(self, library: Library, plugin: str) -> list[str]:
        """The ids of the plugin's abilities, for installed cards, that have yet to do anything."""
        return [
            each.id
            for each in library.abilities.values()
            if each.plugin == plugin and each.id not in self.worked and not each.implied
            if each.kind not in ("keyword", "building", "memory", "blank")
            if each.code in library.printed or each.code in library.keywords
        ]

    def _reporting(self, ability: Ability) -> Ability:
        def body(*arguments: Any) -> Awaitable[object]:
            assert ability.body is not None
            self.worked.add(ability.id)
            return ability.body(*arguments)

        def restriction(do: Any) -> bool:
            self.worked.add(ability.id)
            return ability.holds(do)

        def reporting(modifier: Modifier) -> Modifier:
            def change(do: Any, subject: Any, value: Any) -> Any:
                self.worked.add(ability.id)
                return modifier.change(do, subject, value)

            return replace(modifier, change=change)

        return replace(
            ability,
            body=body if ability.body else None,
            when=restriction if ability.kind == "restriction" else ability.when,
            modifiers=tuple(map(reporting, ability.modifiers)),
        )
