"""The plugin that only a preview's server has: the calls of its page, and the page."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, cast

from msgspec import Meta

from lotcast import Fault, Plugins, Unavailable, hookimpl
from lotcast.features import Desk, Function
from lotcast_duel.authoring.lint import plugin_problems
from lotcast_duel.game_type import DuelType
from lotcast_duel.preview.playing import Move, Shown, from_deck, from_recording
from lotcast_duel.preview.positions import Recording, trial
from lotcast_duel.preview.runs import SUMMARY, Run, Tests
from lotcast_protocol.errors import Code, Refused

MAX_MOVES = 2_000


@dataclass
class Preview:
    """What does not change during a run."""

    run: Run
    cards: list[str]
    decks: list[str]
    mistakes: list[str]

    @classmethod
    def of(cls, run: Run, plugins: Plugins) -> "Preview":
        library = cast(DuelType, plugins.registry.games[DuelType.name]).library
        mistakes = [each for name in run.plugins for each in plugin_problems(library, name)]
        return cls(
            run,
            [
                code
                for code, name in library.providers.items()
                if name in run.plugins and code in library.printed
            ],
            [deck for deck, name in library.deck_providers.items() if name in run.plugins],
            [run.without_folder(each) for each in (run.problem, *mistakes) if each],
        )


async def status(desk: Desk) -> dict[str, Any]:
    preview = desk.service(Preview)
    run = preview.run
    return {
        "run": Path(run.results).name,
        "plugins": run.plugins,
        "cards": preview.cards,
        "decks": preview.decks,
        "mistakes": preview.mistakes,
        "tests": run.read(SUMMARY, Tests) or Tests(),
    }


async def position(
    desk: Desk,
    *,
    kind: Literal["card", "deck", "test"],
    name: Annotated[str, Meta(min_length=1)],
    step: Annotated[int, Meta(ge=1)] = 1,
    seed: str = "",
    seat: Annotated[int, Meta(ge=0)] | None = None,
    moves: Annotated[tuple[Move, ...], Meta(max_length=MAX_MOVES)] = (),
) -> Shown:
    preview, library = desk.service(Preview), cast(DuelType, desk.game(DuelType.name)).library
    try:
        if kind == "test":
            opened = from_recording(library, _recording(preview.run, name), step)
        elif name not in (preview.cards if kind == "card" else preview.decks):
            raise Refused(Code.NOT_FOUND, f"Your set has no such {kind} at the moment.")
        elif kind == "card":
            opened = from_recording(library, trial(library, name), 1)
        else:
            opened = from_deck(library, name, seed)
    except (Unavailable, Fault) as problem:
        why = str(problem) if isinstance(problem, Unavailable) else preview.run.explain(problem)
        raise Refused(Code.ILLEGAL, why) from None
    return opened.play(moves, seat, preview.run.explain)


def _recording(run: Run, test: str) -> Recording:
    if (recording := run.read(test, Recording)) is None:
        raise Refused(Code.NOT_FOUND, "This test has not run.")
    if not recording.steps:
        raise Refused(Code.NOT_FOUND, "This test reached no position.")
    return recording


@hookimpl
def lotcast_calls() -> Iterable[tuple[str, Function]]:
    return [("preview.status", status), ("preview.position", position)]


@hookimpl(optionalhook=True)
def web_extensions() -> Iterable[tuple[str, Path]]:
    return [("preview", Path(__file__).parents[1] / "browser" / "preview")]
