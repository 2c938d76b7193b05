"""`lotcast simulate`."""

from __future__ import annotations

import inspect
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lotcast import GameType, Plugins
from lotcast_authoring.planning import UsualFlags, require_known, simulator_for, simulators
from lotcast_ops.options import CardsOption, DisableOption, JsonOption, print_json

if TYPE_CHECKING:
    from lotcast_authoring.simulation import Outcome, Plan

REPORTED_ERRORS = 5


def commands(plugins: Plugins) -> typer.Typer:
    """The command, with the flags of every game's `Simulator`."""
    kinds = [*(each.flags for each in simulators(plugins).values()), UsualFlags]
    extra = {name: it for kind in kinds for name, it in _parameters(kind).items()}

    def simulate(**flags: Any) -> None:
        """Play games between bots, without a server."""
        given = {name: value for name, it in extra.items() if (value := flags.pop(name)) != it.default}
        _simulate(given, **flags)

    flags = [*_parameters(_simulate).values(), *extra.values()][1:]
    vars(simulate)["__signature__"] = inspect.Signature(flags)
    simulate.__annotations__ = {each.name: each.annotation for each in flags}
    (app := typer.Typer()).command()(simulate)
    return app


def _simulate(
    given: dict[str, Any],
    game: Annotated[
        str | None, typer.Option(help="Which game to play.", show_default="the main game")
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[
        int, typer.Option(min=0, help="The first game's seed. Each next game's is one more.")
    ] = 1,
    players: Annotated[int | None, typer.Option(show_default="one for each --bot, or the fewest")] = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="One for each player, or one for all.")
    ] = None,
    audit: Annotated[
        bool, typer.Option(help="Check patches, secrecy, limits and restoring at every move.")
    ] = False,
    audit_every: Annotated[
        int, typer.Option(min=0, metavar="N", help="Audit only every Nth move, which is quicker.")
    ] = 0,
    jobs: Annotated[int, typer.Option(min=0, help="How many processes to use; 0 for every core.")] = 1,
    cards: CardsOption = None,
    disable_plugin: DisableOption = None,
    json: JsonOption = False,
) -> None:
    from lotcast_authoring.batches import Installation, play_many
    from lotcast_authoring.simulation import Plan

    plugins = (installation := Installation(cards, disable_plugin or ())).plugins()
    kind = _game(plugins, game)
    simulator = simulator_for(plugins, kind.name)
    for name in sorted(given.keys() - _parameters(simulator.flags)):
        raise typer.BadParameter(f"{kind.title} does not take it.", param_hint=f"--{name.replace('_', '-')}")
    usual = Plan(bots=_bots(kind, bot or ["random"], players), audit=audit_every or audit)
    plan = simulator.plan(kind, simulator.flags(**given), usual)
    outcomes = play_many(kind, [(plan, each) for each in range(seed, seed + games)], installation, jobs)
    summary, lines = _summarize(plan, outcomes)
    if json:
        print_json(summary)
    else:
        typer.echo("\n".join(lines))
    raise typer.Exit(1 if summary["errors"] else 0)


def _parameters(function: Any) -> dict[str, inspect.Parameter]:
    return dict(inspect.signature(function, eval_str=True).parameters)


def _game(plugins: Plugins, name: str | None) -> GameType:
    name, games = name or next(iter(simulators(plugins)), None), plugins.registry.games
    for each in plugins.info.values():
        if each.error and each.name not in plugins.disabled:
            typer.echo(f"The plugin {each.name} is left out. {each.error}", err=True)
    if name is None:
        raise typer.BadParameter(
            f"Name a game. There are: {', '.join(games) or 'none'}.", param_hint="--game"
        )
    return games[require_known(name, games, "--game")]


def _bots(kind: GameType, bots: list[str], players: int | None) -> list[str]:
    from lotcast_authoring.simulation import bots_of

    if players is None:
        players = len(bots) if bots[1:] else min(max(kind.min_seats, 2), kind.max_seats)
    if not kind.min_seats <= players <= kind.max_seats:
        seats = f"{kind.title} has from {kind.min_seats} to {kind.max_seats} seats."
        raise typer.BadParameter(seats, param_hint="--players")
    if len(bots) not in (1, players):
        raise typer.BadParameter(
            f"Give one bot, or one for each of the {players} players.", param_hint="--bot"
        )
    return [require_known(each, bots_of(kind), "--bot") for each in bots * (players // len(bots))]


def _summarize(plan: Plan, outcomes: Iterable[Outcome]) -> tuple[dict[str, Any], list[str]]:
    digest, wins, counts = sha256(), [0] * len(plan.bots), Counter[Any]()
    totals: dict[str, Any] = dict.fromkeys(
        ("games", "finished", "errors", "actions", "decisions", "cpu_seconds"), 0
    )
    for it in outcomes:
        if it.errors and totals["errors"] < REPORTED_ERRORS:
            typer.echo(f"Repeat this failure with --games 1 --seed {it.seed}:\n{it.errors[0]}", err=True)
        added = 1, it.finished, len(it.errors), it.actions, it.decisions, it.cpu_seconds
        totals = {name: total + more for (name, total), more in zip(totals.items(), added, strict=True)}
        digest.update(it.digest)
        counts.update(plan.tally(it))
        for winner in it.winners:
            wins[winner] += 1
    keys, more_lines = plan.report(counts)
    rate = totals["actions"] / max(totals["cpu_seconds"], 1e-9)
    names = [f"{name} #{at}" if plan.bots.count(name) > 1 else name for at, name in enumerate(plan.bots, 1)]
    by_bot = ", ".join(f"{name} won {count}" for name, count in zip(names, wins, strict=True))
    if sum(wins) > totals["finished"]:
        by_bot += ". A shared win counts for each winner"
    lines = [
        "{finished} of {games} games finished, with {errors} errors.".format(**totals),
        f"Wins by bot, whatever its seat and entry: {by_bot}." if any(wins) else "Nobody won a game.",
        *more_lines,
        f"{totals['actions']} actions: {rate:,.0f} actions a CPU-second.",
        f"Digest: {digest.hexdigest()}",
    ]
    totals |= {"cpu_seconds": round(totals["cpu_seconds"], 3), "digest": digest.hexdigest(), "wins": wins}
    return totals | keys, lines
