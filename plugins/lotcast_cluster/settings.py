"""What an operator sets for a node."""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

import typer


def _place(text: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//{text}")
        if parts.hostname in (None, "0.0.0.0", "::"):
            raise ValueError("it must be one address of this machine, such as 10.0.0.5 or [fd00::5]:8766")
        return str(parts.hostname), parts.port or 0
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--node-address") from None


@dataclass(frozen=True)
class NodeSettings:
    """The cluster's flags of `lotcast serve`."""

    node_address: Annotated[
        str,
        typer.Option(
            envvar="LOTCAST_NODE_ADDRESS", metavar="HOST[:PORT]", help="Where other nodes reach this one."
        ),
    ] = "127.0.0.1"
    lease_seconds: Annotated[
        float,
        typer.Option(envvar="LOTCAST_LEASE_SECONDS", min=1, help="How long a silent node keeps its rooms."),
    ] = 4.0

    def __post_init__(self) -> None:
        _place(self.node_address)

    @property
    def place(self) -> tuple[str, int]:
        """The host and port of `node_address`."""
        return _place(self.node_address)
