"""Takes the README's picture of the table: `python -m tests.web.picture`."""

import asyncio
from pathlib import Path

from tests.web.staging import staged

PICTURE = Path(__file__).parents[2] / "docs/images/table.jpg"


def is_lively(room):
    if room.prompt is None or room.prompt.purpose != "action":
        return False
    pools = [die.get("pool") for die in room.view["dice"].values()]
    cards = room.view["cards"].values()
    return (
        room.view["status"]["round"] <= 3
        and min(pools.count(0), pools.count(1)) >= 2
        and pools.count(room.seat) >= 3
        and sum("health" in card for card in cards) >= 4
        and sum("health" in card and "exhausted" not in card for card in cards) >= 2
        and sum("host" in card for card in cards) >= 3
        and room.view["players"][str(room.seat)]["hand"] >= 3
    )


async def main():
    async with staged() as stage:
        await stage.deal(2, undo=True, clock={"reserve": 1500})
        while not is_lively(stage.room):
            if not await stage.step():
                await stage.deal(2, undo=True, clock={"reserve": 1500})
        visitor = await stage.sit_down()
        await visitor.page.screenshot(path=PICTURE, quality=80)


if __name__ == "__main__":
    asyncio.run(main())
