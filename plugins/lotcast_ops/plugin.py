"""The entry point. Each hook imports what it offers when it is asked, to keep `lotcast --help` quick."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lotcast import Plugins, hookimpl
from lotcast_ops.hooks import OpsHooks

if TYPE_CHECKING:
    from typer import Typer

    from lotcast.hosting import Server


@hookimpl
def lotcast_hookspecs() -> list[object]:
    return [OpsHooks]


@hookimpl
def lotcast_commands(plugins: Plugins) -> list[Typer]:
    from lotcast_ops import admin_cli, plugins_cli, serve_cli

    return [serve_cli.command(plugins), admin_cli.commands, plugins_cli.commands]


@hookimpl
def lotcast_services() -> list[Callable[[Server], None]]:
    return [_maintain]


def _maintain(server: Server) -> None:
    from lotcast_ops import expiry, jobs, retention
    from lotcast_ops.disk import Disk
    from lotcast_ops.quotas import Quotas

    server.every(jobs.POLL_SECONDS, jobs.carry_out)
    server.every(expiry.HOUR, expiry.expire)
    server.every(retention.POLL_SECONDS, retention.remove_old)
    Disk().watch(server)
    Quotas(server).watch()
