"""Turns a command's flags into a plan, for a game with a `Simulator` of its own or without."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import typer

from lotcast import GameType, Plugins
from lotcast_authoring.hooks import Simulator
from lotcast_protocol.errors import Refused

if TYPE_CHECKING:
    from lotcast_authoring.simulation import Plan

OptionsFlag = Annotated[
    str | None, typer.Option("--options", metavar="JSON", help="The table's options, as an object.")
]
EntriesFlag = Annotated[
    list[str] | None,
    typer.Option("--entry", metavar="JSON", help="What a player brings. Repeat it to draw among several."),
]


@dataclass(frozen=True)
class UsualFlags:
    """For a game that has no flags of its own."""

    options: OptionsFlag = None
    entry: EntriesFlag = None


def simulators(plugins: Plugins) -> dict[str, Simulator]:
    return {each.game: each for _, each in plugins.collect("authoring_simulators")}


def simulator_for(plugins: Plugins, game: str) -> Simulator:
    return simulators(plugins).get(game) or Simulator(game, UsualFlags, _usual_plan)


def require_known(name: str, known: Collection[str], option: str) -> str:
    if name not in known:
        choices = ", ".join(known) or "none"
        raise typer.BadParameter(f"There is no {name!r}. There are: {choices}.", param_hint=option)
    return name


def _usual_plan(kind: GameType, flags: UsualFlags, plan: "Plan") -> "Plan":
    flag = "--options"
    try:
        options = msgspec.json.decode(flags.options or "{}", type=dict[str, Any])
        checked, flag = kind.check_options(options), "--entry"
        entries = [msgspec.json.decode(each) for each in flags.entry or ["null"]]
        for entry in entries:
            kind.check_entry(entry, checked)
    except (msgspec.DecodeError, Refused) as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None
    return replace(plan, options=options, entries=entries)
