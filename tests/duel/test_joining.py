"""A client that missed the reply to `join` repeats it, perhaps to a server that has restarted."""

import pytest

from lotcast import Plugins
from lotcast_protocol.errors import Refused
from tests.support.hosting import INSTALLED


async def test_only_the_same_deck_may_be_brought_again_after_a_restart(host):
    await host.start(plugins := Plugins(disabled=set(INSTALLED) - {"duel", "keywords", "starter"}))
    first, second, *_ = plugins.registry.games["duel"].library.ready_decks
    ann, bob = await host.client("Ann"), await host.client("Bob")
    room = await ann.create("duel", first)
    await bob.join(room.invitation, second, ready=False)
    await host.start(plugins)
    assert (await bob.join(room.invitation, second, ready=False)).seat == 1
    with pytest.raises(Refused, match="brought something else"):
        await bob.join(room.invitation, first)


async def test_asking_quick_match_again_with_the_same_deck_keeps_the_table(host):
    await host.start(plugins := Plugins(disabled=set(INSTALLED) - {"duel", "keywords", "starter", "tables"}))
    deck, ann = next(iter(plugins.registry.games["duel"].library.ready_decks)), await host.client("Ann")
    room = await ann.quick_match("duel", deck)
    assert (await ann.quick_match("duel", deck)).id == room.id
