"""Checks a plugin: plays each of its games under audit, and runs the checks that other plugins bring."""

import os
import shlex
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import orjson

from lotcast import GameType
from lotcast.testing import Runner, watchdog
from lotcast_authoring.audit import Auditor, Broken
from lotcast_authoring.planning import UsualFlags, simulator_for
from lotcast_authoring.report import Check, Report
from lotcast_authoring.secrecy import Evidence, SecrecyAuditor
from lotcast_authoring.simulation import Plan, play

GAMES = 30
MOST_SEATS = 8
CONCEDED_SHARE = 5
"""In one game of this many, somebody concedes."""
HASH_SEEDS = "1", "2", "3"
HASHED_GAMES = 5
UNREPEATABLE = (
    "The same seed and moves gave two different games. "
    "Take chance and time from the table, and keep nothing in a module or a class from one game to the next."
)


def check_plugin(check: Check, flags: UsualFlags) -> Report:
    """A plugin with nothing to play, such as a feature, passes if it loads and provides something."""
    games, info, report = check.plugins.registry.games, check.plugins.info[check.plugin], check.report
    if info.error:
        report.problems.append(info.error)
    with watchdog():
        for kind in games.values():
            if f"game {kind.name}" in info.provides:
                plan = _plan(check, kind, flags)
                check_game(check, kind, plan)
                if not report.failures:
                    _check_hash_seeds(check, kind, flags)
        for _, extension in check.plugins.collect("authoring_checks"):
            extension(check)
    if not (report.games or report.counts or report.problems):
        if info.provides:
            report.notes.append("It loads. Nothing more was checked, as it has no game or card to play.")
        else:
            report.problems.append("Nothing was checked, as it provides nothing.")
    return report


def check_game(check: Check, kind: GameType, plan: Plan) -> None:
    """Each game's seed settles its number of players, its bots, and whether somebody concedes."""
    report, auditors, commands, moves = check.report, list[Auditor](), Counter[str](), 0
    sizes = range(kind.min_seats, max(kind.min_seats, min(kind.max_seats, MOST_SEATS)) + 1)

    def auditor(runner: Runner) -> Auditor:
        auditors.append(plan.auditor(runner))
        return auditors[-1]

    for seed in range(check.seed, check.seed + (check.games or GAMES)):
        bots = ["random"] * sizes[seed % len(sizes)]
        concede_after = seed // CONCEDED_SHARE % 12 if seed % CONCEDED_SHARE == CONCEDED_SHARE - 1 else None
        outcome = play(kind, plan := replace(plan, bots=bots, concede_after=concede_after), seed, auditor)
        if not outcome.errors and play(kind, replace(plan, audit=0), seed).digest != outcome.digest:
            outcome.errors.append(Broken(UNREPEATABLE))
        check.record(outcome)
        commands += outcome.commands
        moves += outcome.decisions + outcome.commands.total()
        if outcome.errors:  # One mistake would fail most games alike.
            return
    options = kind.check_options(plan.options)
    for size in sizes:
        if len(names := kind.seat_names(size, options)) not in (0, size):
            report.problems.append(f"`seat_names` gives {len(names)} names for {size} seats.")
    report.counts["moves"] = report.counts.get("moves", 0) + moves
    if not moves:
        report.problems.append(f"Nothing of {kind.title} was checked: it asked nothing, and took no command.")
    if unused := sorted(kind.commands.keys() - commands):
        report.notes.append(
            f"These commands were always refused, so test them yourself: {', '.join(unused)}."
        )
    if evidence := [each.evidence for each in auditors if isinstance(each, SecrecyAuditor)]:
        _judge_secrecy(report, kind, evidence)


def flags_of(flags: UsualFlags) -> list[str]:
    """As they are typed."""
    options = [f"--options={flags.options}"] if flags.options else []
    return [*options, *(f"--entry={each}" for each in flags.entry or ())]


def _plan(check: Check, kind: GameType, flags: UsualFlags) -> Plan:
    simulator = simulator_for(check.plugins, kind.name)
    own = flags if simulator.flags is UsualFlags else simulator.flags()
    return simulator.plan(kind, own, Plan(audit=1, caster=True))


def _judge_secrecy(report: Report, kind: GameType, evidence: list[Evidence]) -> None:
    draws, private = any(each.draws for each in evidence), any(each.private_views for each in evidence)
    unchecked = f"The secrets of {kind.title} were not checked"
    if (draws or private) and not any(each.can_redeal for each in evidence):
        report.problems.append(f"{unchecked}. Write `Game.redeal`, which says what a seat has not seen.")
    elif draws and not any(each.redeals for each in evidence):
        report.problems.append(
            f"{unchecked}: it calls `table.sample`, but `redeal` never changed anything. "
            "For chance that everyone sees, call `table.roll`."
        )
    elif private and not any(each.changed_views for each in evidence):
        report.notes.append(
            "Seats see things that spectators do not, but `redeal` never replaced any of them."
        )
    elif not draws and not private:
        report.notes.append(f"No secret of {kind.title} was checked: it draws none, and all see one view.")


def _check_hash_seeds(check: Check, kind: GameType, flags: UsualFlags) -> None:
    """A process's hash seed is fixed as it starts, so each of these needs its own."""
    plugins, players = check.plugins, max(kind.min_seats, min(kind.max_seats, MOST_SEATS))
    arguments = ["simulate", f"--game={kind.name}", f"--players={players}", f"--seed={check.seed}"]
    arguments += [f"--games={min(check.games or HASHED_GAMES, HASHED_GAMES)}", *flags_of(flags)]
    arguments += [f"--disable-plugin={each}" for each in plugins.disabled]
    arguments += [f"--cards={plugins.cards}"] if plugins.cards else []
    command = [sys.executable, "-c", "from lotcast.cli import main; main()", *arguments, "--json"]
    digests = set()
    for seed in HASH_SEEDS:
        run = subprocess.run(
            command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, text=True
        )
        repeat = f"PYTHONHASHSEED={seed} {shlex.join(['lotcast', *arguments])}"
        if run.returncode:
            check.report.problems.append(f"{run.stderr}This failed: {repeat}")
            return
        digests.add(orjson.loads(run.stdout)["digest"])
        if len(digests) > 1:
            check.report.problems.append(
                f"The output of {kind.title} depends on the hash seed. Sort a set before you loop over it. "
                f"Compare the digest under PYTHONHASHSEED={HASH_SEEDS[0]} with: {repeat}"
            )
            return
