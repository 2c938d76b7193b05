"""The entry point. Each hook imports what it offers when it is asked, to keep `lotcast --help` quick."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING

from lotcast import Plugins, hookimpl
from lotcast_accounts.hooks import AccountsHooks

if TYPE_CHECKING:
    from typer import Typer

    from lotcast.features import Feature, Function
    from lotcast.hosting import Server, Store


@hookimpl
def lotcast_hookspecs() -> list[object]:
    return [AccountsHooks]


@hookimpl
def lotcast_identity() -> list[Function]:
    from lotcast_accounts.identity import identify

    return [identify]


@hookimpl
def lotcast_services() -> list[Callable[[Server], object]]:
    from lotcast_accounts.service import Community

    return [Community]


@hookimpl
def lotcast_features() -> list[type[Feature]]:
    from lotcast_accounts.seats import Seats

    return [Seats]


@hookimpl
def lotcast_calls(plugins: Plugins) -> list[tuple[str, Function]]:
    from lotcast_accounts.calls import access, data, moderation, people

    held = data.Data(plugins)
    groups: dict[str, list[Function]] = {
        "accounts": [
            *(access.me, access.follow, access.claim, access.sign_in, access.recover, access.sign_out),
            *(access.change_password, access.new_code, access.sessions, access.end_session),
            *(held.export, held.merge, held.delete, data.holdings, people.find, people.block),
        ],
        "lobby": [people.follow, people.say, moderation.notice],
        "moderation": [
            *(
                moderation.report,
                moderation.reports,
                moderation.close_report,
                moderation.mute,
                moderation.ban,
            ),
            *(moderation.sanctions, moderation.lift, moderation.log, moderation.staff, moderation.grant),
        ],
    }
    return [(f"{group}.{call.__name__}", call) for group, calls in groups.items() for call in calls]


@hookimpl
def lotcast_settings() -> list[type]:
    from lotcast_accounts.settings import AccountSettings

    return [AccountSettings]


@hookimpl
def lotcast_commands() -> list[Typer]:
    from lotcast_accounts.cli import commands

    return [commands]


@hookimpl(optionalhook=True)
def web_extensions() -> list[tuple[str, Path]]:
    return [("accounts", Path(__file__).with_name("browser"))]


@hookimpl(optionalhook=True)
def history_finders() -> list[Callable[[Store, str], Awaitable[str | None]]]:
    from lotcast_accounts.directory import holder
    from lotcast_accounts.storage import Records

    return [lambda store, name: holder(Records(store), name)]
