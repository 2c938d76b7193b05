"""The hook of `lotcast serve`."""

from collections.abc import Callable, Iterable

from lotcast import Plugins, hookspec


class OpsHooks:
    """What a plugin can add to the `serve` command."""

    @hookspec
    def ops_preparations(self) -> Iterable[Callable[[Plugins], None]]:
        """Functions that `lotcast serve` runs once, before any game is loaded. No worker runs them."""
        raise NotImplementedError
