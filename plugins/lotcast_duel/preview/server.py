"""The process that serves a preview: a whole server on the loopback address, with a store of its own."""

import asyncio
import sys
from pathlib import Path

from lotcast import Plugins
from lotcast.hosting import Limits, Server, Settings
from lotcast.testing import watchdog
from lotcast_duel.game_type import DuelType
from lotcast_duel.preview import calls
from lotcast_duel.preview.runs import HOST, Run, join_run
from lotcast_ops import logs
from lotcast_ops.databases import find_database


def serve(run: Run) -> None:
    logs.configure(as_json=False)
    cards = Path(run.cards) if run.cards else None
    plugins = Plugins(cards=cards, disabled=run.disabled, extra={"duel-preview": calls})
    if DuelType.name not in plugins.registry.games:
        sys.exit(plugins.info["duel"].error)
    preview = calls.Preview.of(run, plugins)

    def started(server: Server) -> None:
        server.services[calls.Preview] = preview
        counts = f"Cards: {len(preview.cards)}. Mistakes: {len(preview.mistakes)}."
        print(
            *preview.mistakes, f"Serving {', '.join(run.plugins) or 'no set'}. {counts}", sep="\n", flush=True
        )

    settings = Settings(host=HOST, port=run.port, limits=Limits().without_rates())
    with watchdog():
        asyncio.run(
            find_database(plugins, Path(run.store), None).serve(plugins, settings, asyncio.Event(), started)
        )


if __name__ == "__main__":
    serve(join_run())
