"""Compares `relay` moves with those of another checkout or a peer, in short alternating turns."""

from pathlib import Path
from statistics import median, quantiles
from typing import Annotated

import typer

from tests.bench import servers


def main(
    rival: Annotated[str, typer.Argument(help="A checkout that has its .venv, or a peer's name.")],
    turns: Annotated[int, typer.Option(min=2, help="Each is 10,400 moves on either server.")] = 20,
) -> None:
    with servers.scratch() as ours, servers.scratch() as theirs:
        other = (
            servers.started(rival, theirs) if rival in servers.PEERS else servers.lotcast(theirs, Path(rival))
        )
        with servers.lotcast(ours) as running, other as beside:
            own, others = servers.generate(running, "alternating", rival=vars(beside), turns=turns)
    low, middle, high = quantiles(one / other for one, other in zip(own, others, strict=True))
    print(f"Moves per CPU-second: {median(own):,.0f} here, and {median(others):,.0f} on {rival}.")
    print(f"Ratio: {middle:.2f}, with the middle half of {turns} turns from {low:.2f} to {high:.2f}.")


typer.run(main)
