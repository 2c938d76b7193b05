"""The `lotcast serve` command: flags and environment variables become `Settings`."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass, replace
from enum import StrEnum
from ipaddress import ip_network
from typing import Annotated, Any, TypeVar

import typer

from lotcast import Plugins
from lotcast_ops.options import CardsOption, DatabaseOption, DataDirOption, DisableOption

T = TypeVar("T")


class LogFormat(StrEnum):
    """What `--log-format` accepts."""

    CONSOLE = "console"
    JSON = "json"


def command(plugins: Plugins) -> typer.Typer:
    """`serve`, with a flag for each field of the plugins' dataclasses."""
    plugin_settings: list[Any] = [
        kind for _, kind in plugins.collect("lotcast_settings") if is_dataclass(kind)
    ]

    def serve(**flags: Any) -> None:
        """Run the server."""
        chosen = [
            kind(**{each.name: flags.pop(each.name) for each in fields(kind)}) for kind in plugin_settings
        ]
        _serve(chosen, **flags)

    signatures = [inspect.signature(each, eval_str=True) for each in (_serve, *plugin_settings)]
    flags = [parameter for each in signatures for parameter in each.parameters.values()][1:]
    vars(serve)["__signature__"] = inspect.Signature(flags)
    serve.__annotations__ = {each.name: each.annotation for each in flags}
    (commands := typer.Typer()).command()(serve)
    return commands


def _serve(
    plugin_settings: list[object],
    host: Annotated[str, typer.Option(envvar="LOTCAST_HOST", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="LOTCAST_PORT", min=0, max=65535, help="0 picks a free port.")
    ] = 8765,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
    cards: CardsOption = None,
    disabled: DisableOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="LOTCAST_PUBLIC_URL", metavar="URL", help="Where players reach the server."),
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(envvar="LOTCAST_ALLOW_ORIGINS", metavar="URL", help="Another site that may connect."),
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(envvar="LOTCAST_TRUST_PROXIES", metavar="NETWORK", help="Believe its X-Forwarded-For."),
    ] = None,
    password: Annotated[
        str | None, typer.Option(envvar="LOTCAST_PASSWORD", help="Newcomers must give it.")
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(envvar="LOTCAST_LIMITS", metavar="NAME=N", help="Change a limit.")
    ] = None,
    no_rate_limits: Annotated[
        bool,
        typer.Option(
            "--no-rate-limits", envvar="LOTCAST_NO_RATE_LIMITS", help="Lift the rate and per-address limits."
        ),
    ] = False,
    log_format: Annotated[
        LogFormat, typer.Option(envvar="LOTCAST_LOG_FORMAT", help="Log for a person or a program.")
    ] = LogFormat.CONSOLE,
) -> None:
    from lotcast.hosting import Limits, Settings, origin_of
    from lotcast_ops import logs
    from lotcast_ops.databases import find_database
    from lotcast_ops.serve import run

    limits = Limits().without_rates() if no_rate_limits else Limits()
    settings = Settings(
        host=host,
        port=port,
        public_url=_each("--public-url", origin_of, [public_url])[0] if public_url else None,
        origins=_each("--allow-origin", origin_of, allow_origin),
        proxies=_each("--trust-proxy", ip_network, trust_proxy),
        password=password or None,
        limits=replace(limits, **dict(_each("--limit", _read_limit, limit))),
    )
    logs.configure(as_json=log_format is LogFormat.JSON)
    plugins = Plugins(cards=cards, disabled=disabled or (), settings=plugin_settings)
    store = find_database(plugins, data_dir, database)
    if plugins.manager.has_plugin("ops"):  # Turned off, it specifies no hook.
        for _, prepare in plugins.collect("ops_preparations"):
            prepare(plugins)
    run(plugins, settings, store)


def _each(flag: str, read: Callable[[str], T], texts: Iterable[str] | None) -> list[T]:
    try:
        return [read(text) for text in texts or ()]
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None


def _read_limit(text: str) -> tuple[str, int]:
    from lotcast.hosting import Limits

    name, _, number = text.partition("=")
    if name not in vars(Limits()):
        raise ValueError(f"there is no limit {name!r}. There are: {', '.join(vars(Limits()))}")
    if not number.isdecimal() or int(number) < 1:
        raise ValueError(f"{name} must be a whole number above 0")
    return name, int(number)
