"""What a host sets for accounts."""

from dataclasses import dataclass
from typing import Annotated, get_args

import typer

from lotcast_protocol.accounts import Requirement

REQUIREMENTS: tuple[Requirement, ...] = get_args(Requirement)


@dataclass(frozen=True)
class AccountSettings:
    """The plugin's flags of `lotcast serve`."""

    require_account: Annotated[
        list[str] | None,
        typer.Option(
            envvar="LOTCAST_REQUIRE_ACCOUNT",
            metavar="chat,public,events",
            help="What guests may not do: chat, play in public, enter events.",
        ),
    ] = None

    def __post_init__(self) -> None:
        if unknown := sorted(self._words() - set(REQUIREMENTS)):
            problem = f"{unknown[0]!r} is not one of {', '.join(REQUIREMENTS)}"
            raise typer.BadParameter(problem, param_hint="--require-account")

    @property
    def requires(self) -> list[Requirement]:
        return [each for each in REQUIREMENTS if each in self._words()]

    def _words(self) -> set[str]:
        return set(" ".join(self.require_account or ()).replace(",", " ").split())
