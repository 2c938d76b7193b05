"""All that the plugins give the server, checked once at start-up and never changed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from inspect import getmembers, iscoroutinefunction, isfunction, ismethod
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol, TypeVar

import msgspec

from lotcast.engine.game import GameType
from lotcast.plugins.calls import Function, Method
from lotcast.plugins.feature import Feature
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import GameInfo
from lotcast_protocol.pages import Route

T = TypeVar("T")


class Source(Protocol):
    """What building needs of `Plugins`."""

    info: dict[str, Any]

    def collect(self, hook: str, **arguments: Any) -> list[tuple[str, Any]]: ...

    def reject(self, name: str, reason: str) -> None: ...


class NoSuchGame(Refused):
    """Its plugin is not loaded, though it may be after the next start."""


class FeatureCall(NamedTuple):
    """One of a feature's `calls`."""

    feature: type[Feature]
    method: Method


@dataclass(frozen=True)
class Registry:
    """It holds nothing from a plugin that was left out."""

    games: Mapping[str, GameType]
    features: Mapping[str, type[Feature]]
    """In order of name, which is the order in which they are called."""
    feature_calls: Mapping[str, FeatureCall]
    calls: Mapping[str, Method]
    pages: tuple[Route, ...]
    services: tuple[Callable[[Any], object], ...]
    identity: tuple[Function, ...]
    descriptions: Mapping[str, GameInfo]
    """What clients are told of each game."""
    plugins: Mapping[str, Any]
    """Each plugin's `PluginInfo`."""

    def game(self, name: str) -> GameType:
        """That game, or `Refused`."""
        if name not in self.games:
            raise NoSuchGame(Code.NOT_FOUND, "This server has no such game.")
        return self.games[name]

    def suits(self, feature: str, game: str) -> bool:
        """Whether that game's rooms may have that feature."""
        return game in self.games and feature in self.descriptions[game].features


def build(source: Source) -> Registry:
    games = _named(source, "game", checked(source, "lotcast_games", _game))
    found = _named(source, "feature", checked(source, "lotcast_features", lambda it: _feature(it, games)))
    features = [found[name] for name in sorted(found)]
    calls = _named(source, "call", checked(source, "lotcast_calls", _call))
    for plugin, group in checked(source, "lotcast_commands", command_group):
        source.info[plugin].provides += _command_names(group)
    for plugin, (scheme, _) in checked(source, "lotcast_databases", _named_function):
        source.info[plugin].provides.append(f"database {scheme}://")
    checked(source, "lotcast_settings", _settings)
    return Registry(
        games=MappingProxyType(games),
        features=MappingProxyType({each.name: each.kind for each in features}),
        feature_calls=MappingProxyType({it.method.name: it for each in features for it in each.calls}),
        calls=MappingProxyType(calls),
        pages=tuple(route for _, route in checked(source, "lotcast_pages", _named_function)),
        services=tuple(start for _, start in checked(source, "lotcast_services", _service)),
        identity=tuple(identify for _, identify in checked(source, "lotcast_identity", _identity)),
        descriptions=MappingProxyType({name: _describe(game, features) for name, game in games.items()}),
        plugins=MappingProxyType(source.info),
    )


def checked(source: Source, hook: str, check: Callable[[Any], T]) -> list[tuple[str, T]]:
    """`check` raises for an item that is unfit, and its plugin is then left out."""
    found = []
    for plugin, item in source.collect(hook, plugins=source):
        try:
            found.append((plugin, check(item)))
        except Exception as error:
            source.reject(plugin, f"What its {hook} hook gave is unfit. {type(error).__name__}: {error}")
    return [each for each in found if source.info[each[0]].error is None]


def _named(source: Source, what: str, found: list[tuple[str, Any]]) -> dict[str, Any]:
    named: dict[str, Any] = {}
    for plugin, each in found:
        if each.name in named:
            source.reject(plugin, f"Another plugin already provides the {what} {each.name!r}.")
        elif source.info[plugin].error is None:
            named[each.name] = each
            source.info[plugin].provides.append(f"{what} {each.name}")
    return named


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise TypeError(problem)


def _game(game: GameType) -> GameType:
    _require(isinstance(game, GameType), f"{game!r} is not an instance of GameType.")
    msgspec.convert(msgspec.to_builtins(_describe(game, [])), GameInfo)
    for shapes in game.commands, game.letters, game.queries, game.room_queries:
        for shape in shapes.values():
            msgspec.json.Decoder(shape)
    _require(all(map(callable, game.bots.values())), f"A bot of {game.name} is not a function.")
    return game


class _Feature(NamedTuple):
    name: str
    kind: type[Feature]
    calls: list[FeatureCall]
    games: set[str]


def _feature(kind: Any, games: Mapping[str, GameType]) -> _Feature:
    _require(isinstance(kind, type) and issubclass(kind, Feature), f"{kind!r} is not a subclass of Feature.")
    for each in msgspec.structs.fields(kind):
        reserved = each.name in Feature.__annotations__
        _require(
            not reserved, f"{kind.__name__}.{each.name} must have no annotation, which makes it a field."
        )
        _require(not (kind.on_demand and each.required), f"{kind.__name__}.{each.name} needs a default.")
    _require(isinstance(getattr(kind, "name", None), str), f"{kind.__name__} needs a name.")
    for name, model in getmembers(Feature, lambda it: isfunction(it) or ismethod(it)):
        must = f"{'a classmethod' if ismethod(model) else 'a method'} that is {_sort(model)}"
        own = getattr(kind, name)
        _require((ismethod(own), _sort(own)) == (ismethod(model), _sort(model)), f"{name} must be {must}.")
    msgspec.msgpack.Decoder(kind)
    msgspec.json.schema(kind.setting)
    methods = [Method(f"{kind.name}.{it.__name__}", it, ["self", "room", "caller"]) for it in kind.calls]
    suited = {name for name, game in games.items() if kind.suits(game)}
    return _Feature(kind.name, kind, [FeatureCall(kind, each) for each in methods], suited)


def _sort(function: object) -> str:
    return "async" if iscoroutinefunction(function) else "not async"


def _call(pair: Any) -> Method:
    name, function = _named_function(pair)
    return Method(name, function, ["desk"])


def _named_function(pair: Any) -> tuple[str, Any]:
    name, function = pair
    _require(isinstance(name, str) and callable(function), f"{pair!r} is not a string and a function.")
    return name, function


def _service(start: Any) -> Any:
    _require(callable(start) and not iscoroutinefunction(start), f"{start!r} is not a plain function.")
    return start


def _identity(identify: Any) -> Any:
    Method("of lotcast_identity", identify, ["desk", "session", "request"])
    return identify


def command_group(group: Any) -> Any:
    _require(hasattr(group, "registered_commands"), f"{group!r} is not a Typer.")
    return group


def _command_names(group: Any) -> list[str]:
    prefix = f"command {group.info.name} " if isinstance(group.info.name, str) else "command "
    return [prefix + (it.name or it.callback.__name__.replace("_", "-")) for it in group.registered_commands]


def _settings(kind: Any) -> Any:
    _require(hasattr(kind, "__dataclass_fields__"), f"{kind!r} is not a dataclass.")
    kind()  # Every field needs a default.
    return kind


def _describe(game: GameType, features: list[_Feature]) -> GameInfo:
    return GameInfo(
        *(game.name, game.title, game.min_seats, game.max_seats, game.drop_in, list(game.bots)),
        view=f"/games/{game.name}/view/view.js" if game.browser_view else None,
        queries=list(game.queries),
        features=[each.name for each in features if game.name in each.games],
    )
