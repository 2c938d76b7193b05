from lotcast_client import history
from lotcast_history import plugin
from lotcast_history.indexing import Indexer
from lotcast_tables import plugin as tables
from tests.support.board import BoardType
from tests.support.hosting import Offer, only
from tests.support.lots import LotsType


class Teams(LotsType):
    """An entry such as "Aggro: Rey" is a deck's name and its team."""

    def check_options(self, options):
        return super().check_options({}) | {"format": options.get("format", "all")}

    def summary(self, entry):
        name, _, team = entry.partition(": ")
        return {"name": name, "team": team}


def with_history(**more):
    return only(games=Offer(Teams(), BoardType()), tables=tables, history=plugin, **more)


async def play(host, winner, loser, decks=("Aggro: Rey", "Mill: Jabba"), **create):
    """Gives the winner's room."""
    host.time.seconds += 1
    room = await winner.create("lots", decks[0], **create)
    await (await loser.join(room.invitation, decks[1])).concede()
    await room.finished()
    return room


async def rooms(client, player=None, **where):
    return [each["room"] async for each in history.matches(client, player, **where)]


async def catch_up(host):
    await host.server.services[Indexer].catch_up()


async def remove(host, room):
    await host.server.rooms.run(room, lambda it: it.close("closed"))
    await host.store.compact()
