"""Turns `simulate`'s options into a plan, and runs it on one or more cores."""

from __future__ import annotations

import gc
import os
import traceback
from collections.abc import Collection, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import typer
from rich.console import Console
from rich.progress import track

from lotcast.testing import watchdog
from lotcast_duel.commands.loading import open_library
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.files import deck_source
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.decks.random import NoLegalDeck
from lotcast_duel.decks.reading import UnreadableDeck, read
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.simulation import Outcome, Plan, play

REPORTED_ERRORS = 5
YOUNG_OBJECTS = 50_000
"""A finished game frees itself, so the cycle collector has little to find."""
BATCH = 20

_worker: list[DuelType] = []


@dataclass(frozen=True)
class Request:
    """The flags of `lotcast simulate`, in a form that another process can be given."""

    decks: list[str]
    sets: str | None
    format: str
    players: int
    bots: list[str]
    mirror: bool
    audit: int
    cards: Path | None
    disabled: list[str]


def run(request: Request, seeds: range, jobs: int) -> dict[str, Any]:
    _start_worker(request)
    plan = _plan(_worker[0], request)
    console, digest, wins = Console(stderr=True), sha256(), [0] * request.players
    totals: dict[str, Any] = dict.fromkeys(
        ("games", "finished", "errors", "actions", "decisions", "cpu_seconds"), 0
    )
    outcomes = _outcomes(request, plan, seeds, jobs or os.cpu_count() or 1)
    try:
        for outcome in track(
            outcomes, "Playing", len(seeds), console=console, disable=not console.is_terminal
        ):
            if outcome.errors and totals["errors"] < REPORTED_ERRORS:
                typer.echo(
                    f"Repeat this failure with --games 1 --seed {outcome.seed}:\n{outcome.errors[0]}",
                    err=True,
                )
            counts = (
                1,
                outcome.finished,
                len(outcome.errors),
                outcome.actions,
                outcome.decisions,
                outcome.cpu_seconds,
            )
            totals = {
                name: total + count for (name, total), count in zip(totals.items(), counts, strict=True)
            }
            digest.update(outcome.digest)
            for winner in outcome.winners:
                wins[winner] += 1
    except NoLegalDeck as error:
        raise typer.BadParameter(str(error), param_hint="--sets") from None
    return totals | {
        "cpu_seconds": round(totals["cpu_seconds"], 3),
        "digest": digest.hexdigest(),
        "wins": wins,
    }


def _start_worker(request: Request) -> None:
    _worker[:] = [DuelType(open_library(request.cards, request.disabled))]
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


def _play_batch(plan: Plan, seeds: range) -> list[Outcome]:
    with watchdog():
        outcomes = [play(_worker[0], plan, seed) for seed in seeds]
    for outcome in outcomes:
        outcome.errors = [Exception("".join(traceback.format_exception(error))) for error in outcome.errors]
    return outcomes


def _outcomes(request: Request, plan: Plan, seeds: range, jobs: int) -> Iterator[Outcome]:
    batches = [seeds[at : at + BATCH] for at in range(0, len(seeds), BATCH)]
    if jobs == 1:
        for batch in batches:
            yield from _play_batch(plan, batch)
        return
    with ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(request,)) as pool:
        for outcomes in pool.map(_play_batch, [plan] * len(batches), batches):
            yield from outcomes


def _plan(kind: DuelType, request: Request) -> Plan:
    library = kind.library
    bots = request.bots * request.players if len(request.bots) == 1 else request.bots
    if len(bots) != request.players:
        raise typer.BadParameter(
            f"Give one bot, or one for each of the {request.players} players.", param_hint="--bot"
        )
    for name in bots:
        _require_known(name, kind.bots, "--bot")
    _require_known(request.format, library.formats, "--format")
    plan = Plan(bots=bots, audit=request.audit, pairing="mirror" if request.mirror else "random")
    if request.sets and request.decks:
        raise typer.BadParameter("Give decks or sets, not both.", param_hint="--sets")
    if request.sets:
        sets = [_require_known(code.strip(), library.sets, "--sets") for code in request.sets.split(",")]
        return replace(plan, sets=frozenset(sets))
    decks = [
        _legal_deck(argument, library, request.format) for argument in request.decks
    ] or library.bundled_decks
    if not decks:
        raise typer.BadParameter("No plugin brings a ready deck, so name one.", param_hint="--deck")
    return replace(plan, decks=decks)


def _require_known(name: str, known: Collection[str], option: str) -> str:
    if name not in known:
        raise typer.BadParameter(f"There is no {name!r}. There are: {', '.join(known)}.", param_hint=option)
    return name


def _legal_deck(argument: str, library: Library, format_code: str) -> Deck:
    try:
        reading = read(deck_source(argument, library), library, library.formats[format_code])
    except UnreadableDeck as error:
        raise typer.BadParameter(f"{argument}: {error}", param_hint="--deck") from None
    for remark in reading.remarks():
        typer.echo(f"{argument}: {remark}", err=True)
    if (deck := reading.deck) is None:
        raise typer.BadParameter(f"{argument}: {' '.join(reading.problems)}", param_hint="--deck")
    if not (verdict := check_deck(deck, library.formats[format_code], library)).legal:
        raise typer.BadParameter(f"{argument}: {' '.join(verdict.problems)}", param_hint="--deck")
    return deck
