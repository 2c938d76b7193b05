"""Checking and simulating a whole game that a plugin brings."""

from pathlib import Path

from lotcast_duel.preview.project import Project
from tests.bench import servers
from tests.bench.wide.features.costs import CLI, Rows, command

GAMES = 5
PIG = servers.HERE.parents[1] / "plugins/examples/lotcast-pig"


async def measure(folder: Path, scale: int) -> Rows:
    [name], games = Project(PIG).declare(folder), GAMES * scale
    found, size = {"PYTHONPATH": f"{folder}:{PIG}"}, f"{games} games"
    checked = await command("plugins", "check", name, "--games", games, **found)
    yield "`plugins check` of the example game", CLI, size, checked
    yield (
        "`simulate --game` of it",
        CLI,
        size,
        await command("simulate", "--game", name, "--games", games, **found),
    )
