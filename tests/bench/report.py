"""Turns figures into the Markdown tables of `docs/performance.md`."""

import os
import platform
import re
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import median, quantiles

from tests.bench.rows import COLYSEUS, CROWD_KIB, CROWD_P99_MS, CROWD_PAUSE_MS, EVERYONE, LOTCAST, Row
from tests.bench.servers import flush_milliseconds

Run = dict[tuple[str, str], dict[str, float]]
"""The figures of each load and server."""


def table(heading: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    return "\n".join(map(cells, (heading, ["---"] * len(heading), *lines)))


def cells(line: Sequence[str]) -> str:
    return f"| {' | '.join(line)} |"


def number(value: float) -> str:
    """To three significant digits."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def hardware() -> str:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or [platform.machine()]
    node = subprocess.check_output(["node", "--version"], text=True).strip()
    flushes = quantiles(flush_milliseconds(), n=100)
    return (
        f"{os.cpu_count()} cores of {models[0]}, Python {platform.python_version()}, Node {node}.\n"
        f"The disk flushes a write in {number(flushes[49])} ms, and {number(flushes[98])} ms at p99."
    )


def comparison(rows: Iterable[Row], runs: Sequence[Run]) -> str:
    heading = ["Measure", *EVERYONE, "Target", "Result", "Met", f"To {COLYSEUS}"]
    return table(heading, (_line(row, runs) for row in rows))


def crowd(figures: Mapping[str, float]) -> str:
    def bounded(title: str, figure: str, bound: int) -> list[str]:
        return [title, number(figures[figure]), f"under {bound}", _verdict(figures[figure] < bound)]

    return table(
        ["5,000 live duels", LOTCAST, "Target", "Met"],
        [
            bounded("p99 ms from answer to update", "p99", CROWD_P99_MS),
            bounded("KiB per match with its connections", "kib", CROWD_KIB),
            bounded("Longest pause, ms", "pause", CROWD_PAUSE_MS),
            ["Worst ms from answer to update", number(figures["worst"]), "", ""],
            ["Median ms", number(figures["p50"]), "", ""],
            ["Matches that ended and were replaced", number(figures["finished"]), "", ""],
            ["Decisions a second", number(figures["rate"]), "", ""],
            ["Share of the core in use", f"{figures['busy']:.0%}", "", ""],
        ],
    )


def _line(row: Row, runs: Sequence[Run]) -> list[str]:
    def samples(server: str) -> list[float]:
        load, figure = row.figure_of(server)
        return [run[load, server][figure] for run in runs]

    def ratios(peers: Sequence[str]) -> list[float]:
        """Each within one run, so that the machine's drift cancels."""
        best = min if row.less_is_better else max
        by_run = zip(*map(samples, (LOTCAST, *peers)), strict=True)
        return [ours / best(theirs, default=1) for ours, *theirs in by_run]

    results, unit = ratios(row.against), "x" if row.against else ""
    met = median(results) <= row.bound if row.less_is_better else median(results) >= row.bound
    peer = f"x {row.against[0]}" if row.against else ""
    return [
        row.title,
        *(number(median(samples(server))) if server in row.servers else "" for server in EVERYONE),
        f"{'at most' if row.less_is_better else 'at least'} {row.bound}{peer}",
        _spread(results, unit),
        _verdict(met),
        _spread(ratios([COLYSEUS]), "x") if COLYSEUS in row.servers else "",
    ]


def _spread(values: Sequence[float], unit: str) -> str:
    return f"{median(values):.2f}{unit} ({min(values):.2f} to {max(values):.2f})"


def _verdict(met: bool) -> str:
    return "yes" if met else "**no**"
