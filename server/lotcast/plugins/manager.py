"""Finds plugins by entry point, calls their hooks, and leaves out the broken ones with their reasons."""

import inspect
import traceback
from collections.abc import Callable, Collection, Generator, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, wraps
from importlib.metadata import entry_points
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import pluggy

from lotcast.plugins.hooks import API_VERSION, ServerHooks

if TYPE_CHECKING:
    from lotcast.plugins.registry import Registry

ENTRY_POINT_GROUP = "lotcast"

T = TypeVar("T")


@dataclass
class PluginInfo:
    """One line of `lotcast plugins list`."""

    name: str
    version: str
    provides: list[str] = field(default_factory=list)
    error: str | None = None


class _WrapperFailed(Exception):
    """Unwinds a hook call, which is then made again without the wrapper's plugin."""


class Plugins:
    """The plugins of one process. They are always consulted in order of name, never of installation."""

    def __init__(
        self,
        *,
        cards: Path | None = None,
        disabled: Collection[str] = (),
        extra: Mapping[str, object] | None = None,
        settings: Iterable[object] = (),
    ) -> None:
        self.cards = cards
        """The `--cards` folder."""
        self.disabled, self.extra, self.settings = list(disabled), dict(extra or {}), list(settings)
        self.info: dict[str, PluginInfo] = {}
        """Every plugin by name, loaded or not."""
        self.failures: list[Exception] = []
        """What hooks have raised."""
        self.manager = pluggy.PluginManager("lotcast")
        """pluggy's own, for its tracing and monitoring."""
        self._givers: dict[int, list[tuple[str, object]]] = {}
        self.manager.add_hookspecs(ServerHooks)
        points = {point.name: point for point in entry_points(group=ENTRY_POINT_GROUP)}
        version_of = cache(attrgetter("version"))  # Each reading parses the whole of a package's metadata.
        for name in sorted({*points, *self.extra}):
            source = None if name in self.extra else points[name].dist
            self.info[name] = PluginInfo(name, version_of(source) if source else "0")
        for name in reversed(self.info):  # pluggy calls the latest registration first.
            try:
                if name in self.extra:
                    self._register(name, self.extra[name])
                elif name in disabled:
                    self.reject(name, "It is turned off.")
                else:
                    self._register(name, points[name].load())
            except Exception as error:
                self.reject(name, f"It failed to load: {located(error)}")
        self._add_hookspecs()

    @cached_property
    def registry(self) -> "Registry":
        """All that the plugins give the server, checked. Building it is what finds most of their errors."""
        from lotcast.plugins.registry import build

        while True:
            loaded = [each for each in self.info.values() if self.manager.has_plugin(each.name)]
            for each in loaded:
                each.provides, each.error = [], None
            registry = build(self)
            # One that fails late may have given something earlier, even to another plugin's game.
            if all(self.manager.has_plugin(each.name) for each in loaded):
                return registry

    def setting(self, kind: type[T]) -> T:
        """What the operator chose for a class from `lotcast_settings`, or else its defaults."""
        return next((each for each in self.settings if isinstance(each, kind)), None) or kind()

    def collect(self, hook: str, **arguments: Any) -> list[tuple[str, Any]]:
        """Call a hook. Gives each item that it returned with its plugin's name, for those still loaded."""
        outer, self._givers = self._givers, {}
        try:
            results = getattr(self.manager.hook, hook)(**arguments)
            given = [self._givers[id(item)].pop(0) for result in results for item in result]
        except _WrapperFailed:
            given = self.collect(hook, **arguments)
        finally:
            self._givers = outer
        return [(plugin, item) for plugin, item in given if self.info[plugin].error is None]

    def reject(self, name: str, reason: str) -> None:
        """Leave a plugin out, with all that it provides. The reason is a sentence for the operator."""
        if "registry" in vars(self):  # It is frozen, so it is too late.
            raise RuntimeError(f"The plugin {name} failed. {reason}")
        self.info[name].error = reason
        self.info[name].provides.clear()
        if self.manager.has_plugin(name):
            self.manager.unregister(name=name)

    def _register(self, name: str, plugin: object) -> None:
        if (wanted := getattr(plugin, "LOTCAST_API", API_VERSION)) != API_VERSION:
            self.reject(name, f"It targets plugin API {wanted}; this server has {API_VERSION}.")
            return
        hooks = {}
        for hook in dir(plugin):
            if (options := self.manager.parse_hookimpl_opts(plugin, hook)) is not None:
                stand_in = self._wrapper if options["wrapper"] or options["hookwrapper"] else self._plain
                hooks[hook] = stand_in(name, hook, getattr(plugin, hook))
        self.manager.register(type(name, (), hooks), name)

    def _plain(
        self, plugin: str, name: str, hook: Callable[..., Iterable[object]]
    ) -> Callable[..., list[object]]:
        """pluggy says neither who returned an item nor who raised, so it calls these stand-ins, which do."""

        @wraps(hook)
        def call(*arguments: Any) -> list[object]:
            try:
                return self._noted(plugin, hook(*arguments))
            except Exception as error:
                self.failures.append(error)
                self.reject(plugin, f"Its {name} hook failed: {located(error)}")
                return []

        return call

    def _wrapper(
        self, plugin: str, name: str, hook: Callable[..., Generator[None, Any, Any]]
    ) -> Callable[..., Any]:
        @wraps(hook)
        def call(*arguments: Any) -> Generator[None, Any, list[list[object]]]:
            try:
                return [self._noted(plugin, each) for each in (yield from hook(*arguments)) or ()]
            except _WrapperFailed:
                raise
            except Exception as error:
                self.reject(plugin, f"Its {name} wrapper failed: {located(error)}")
                raise _WrapperFailed from error

        return call

    def _noted(self, plugin: str, items: Iterable[object]) -> list[object]:
        listed = list(items)
        for item in listed:
            self._givers.setdefault(id(item), []).append((plugin, item))
        return listed

    def _add_hookspecs(self) -> None:
        for plugin, specs in self.collect("lotcast_hookspecs"):
            try:
                self.manager.add_hookspecs(specs)
            except ValueError as error:
                self.reject(plugin, f"Its hook specifications are unfit: {error}")
        for hook, caller in inspect.getmembers(self.manager.hook, lambda each: hasattr(each, "has_spec")):
            for each in caller.get_hookimpls():
                if not caller.has_spec() and not each.optionalhook:
                    self.reject(each.plugin_name, f"It implements {hook}, which no loaded plugin specifies.")


def located(error: Exception) -> str:
    """With the innermost line that ran as a module was imported, or else the innermost of all."""
    frames = sorted(traceback.extract_tb(error.__traceback__), key=lambda each: each.name == "<module>")
    place = "".join(f" at {each.filename}:{each.lineno}" for each in frames[-1:])
    return f"SyntaxError: {error}" if isinstance(error, SyntaxError) else repr(error) + place
