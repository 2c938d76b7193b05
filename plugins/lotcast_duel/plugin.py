"""The duel's entry point."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lotcast import Bot, GameType, Plugins, Unavailable, hookimpl
from lotcast_duel.hooks import DuelHooks
from lotcast_duel.settings import DuelSettings

if TYPE_CHECKING:
    from typer import Typer

    from lotcast.features import Feature, Function
    from lotcast.hosting import Server
    from lotcast_authoring.api import Check, Plan
    from lotcast_authoring.hooks import Simulator, Template
    from lotcast_duel.library import Library
    from lotcast_protocol.pages import Page, Route
    from lotcast_protocol.replays import Faces, Replay

COMMANDS = ("cards", "deck", "fetch", "preview", "reports")


@hookimpl
def lotcast_hookspecs() -> Iterable[object]:
    return [DuelHooks]


@hookimpl
def lotcast_settings() -> Iterable[type]:
    return [DuelSettings]


@hookimpl(optionalhook=True)
def ops_preparations() -> Iterable[Callable[[Plugins], None]]:
    from lotcast_duel.commands.fetch import offer_download

    return [offer_download]


@hookimpl(optionalhook=True)
def web_image_addresses(plugins: Plugins) -> Iterable[tuple[str, str]]:
    from lotcast_duel.data.location import default_folder

    address = plugins.setting(DuelSettings).printed_cards
    has_data = plugins.cards or default_folder().is_dir()
    return [("printed_cards", address)] if has_data and address != "off" else []


@hookimpl
def lotcast_games(plugins: Plugins) -> Iterable[GameType]:
    from lotcast_duel.data.loader import DataError
    from lotcast_duel.decks.formats import FormatError
    from lotcast_duel.game_type import DuelType
    from lotcast_duel.library import Library

    try:
        return [DuelType(Library(plugins))]
    except FormatError as error:
        raise Unavailable(str(error)) from error
    except DataError as error:
        remedy = (
            "Put that right, or name another folder with --cards. `lotcast cards fetch` gets a fresh copy."
        )
        raise Unavailable(f"The card data cannot be read. {error}\n{remedy}") from error


@hookimpl
def lotcast_pages(plugins: Plugins) -> Iterable[Route]:
    from lotcast_duel.data.pictures import PREFIX
    from lotcast_duel.game_type import DuelType

    def picture(name: str) -> Page | None:
        kind = plugins.registry.games[DuelType.name]
        found = kind.library.pictures.get(name) if isinstance(kind, DuelType) else None
        return found.page() if found else None

    return [(PREFIX, picture)]


@hookimpl
def lotcast_features() -> Iterable[type[Feature]]:
    from lotcast_duel.mending.consent import Mending

    return [Mending]


@hookimpl
def lotcast_calls() -> Iterable[tuple[str, Function]]:
    from lotcast_duel.deck_tests import test
    from lotcast_duel.reports.calls import report

    return [("duel.report", report), ("duel.test", test)]


@hookimpl
def lotcast_services() -> Iterable[Callable[[Server], object]]:
    from lotcast_duel.deck_tests import DeckTests

    return [DeckTests]


@hookimpl(optionalhook=True)
def accounts_exports() -> Iterable[tuple[str, Function]]:
    from lotcast_duel.reports.calls import export

    return [("problem_reports", export)]


@hookimpl(optionalhook=True)
def accounts_merges() -> Iterable[Function]:
    from lotcast_duel.reports.calls import merge

    return [merge]


@hookimpl(optionalhook=True)
def accounts_deletions() -> Iterable[Function]:
    from lotcast_duel.reports.calls import erase

    return [erase]


@hookimpl(optionalhook=True)
def web_extensions() -> Iterable[tuple[str, Path]]:
    return [("mending", Path(__file__).parent / "browser" / "mending" / "extension")]


@hookimpl(optionalhook=True)
def duel_bots(library: Library) -> Iterable[tuple[str, Bot]]:
    from lotcast_duel.bots.levels import levels

    return levels(library).items()


@hookimpl(optionalhook=True)
def tables_face_checks() -> Iterable[tuple[str, Callable[[Replay], Faces]]]:
    from lotcast_duel.replay_faces import check_faces

    return [("duel", check_faces)]


@hookimpl(optionalhook=True)
def tables_chances() -> Iterable[tuple[str, Callable[..., list[float] | None]]]:
    from lotcast_duel.standing import chances_between_actions

    return [("duel", chances_between_actions)]


@hookimpl(optionalhook=True)
def watch_standings() -> Iterable[tuple[str, Callable[..., Mapping[str, object]]]]:
    from lotcast_duel.standing import standing

    return [("duel", standing)]


@hookimpl(optionalhook=True)
def authoring_simulators() -> Iterable[Simulator]:
    from lotcast_authoring.hooks import Simulator
    from lotcast_duel.authoring.flags import DuelFlags

    def plan(kind: Any, flags: DuelFlags, usual: Plan) -> Plan:
        from lotcast_duel.authoring.planning import plan_for

        return plan_for(kind, flags, usual)

    return [Simulator("duel", DuelFlags, plan)]


@hookimpl(optionalhook=True)
def authoring_templates() -> Iterable[Template]:
    from lotcast_duel.authoring.new_set import template

    return [template()]


@hookimpl(optionalhook=True)
def authoring_checks() -> Iterable[Callable[[Check], None]]:
    from lotcast_duel.authoring.check import check_cards

    return [check_cards]


@hookimpl
def lotcast_commands() -> Iterable[Typer]:
    return [import_module(f"lotcast_duel.commands.{name}").app for name in COMMANDS]
