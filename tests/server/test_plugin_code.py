"""Plugin code outside a move is as contained as the rules are."""

import asyncio

import msgspec
import pytest
from structlog.testing import capture_logs

from lotcast import hookimpl
from lotcast.engine.watchdog import watchdog
from lotcast.features import Feature
from lotcast_protocol.errors import Code
from tests.support.hosting import Offer, only
from tests.support.ledger import Ledger, LedgerType
from tests.support.lots import LotsType
from tests.support.play import refusal, say


class Ask(msgspec.Struct):
    loop: bool = False


def spin(*anything):
    while True:
        pass


async def wait_then_spin(*anything):
    await asyncio.create_task(asyncio.sleep(0))
    spin()


class Asked(LotsType):
    queries = {"ask": Ask}  # noqa: RUF012

    async def query(self, query):
        return await wait_then_spin() if query.loop else "fine"


class Spinner(Feature):
    name, on_demand = "spinner", True

    armed: bool = False

    async def call(self, room, caller):
        await wait_then_spin()

    async def arm(self, room, caller):
        self.armed = True

    def moved(self, room, move):
        if move.entry.input.kind == "forfeit":
            spin()

    calls = (call, arm)


class Spinners(Offer):
    @hookimpl
    def lotcast_features(self):
        return [Spinner]

    @hookimpl
    def lotcast_calls(self):
        return [("spin", wait_then_spin)]


async def test_a_query_call_or_feature_that_loops_costs_one_request(host, monkeypatch):
    monkeypatch.setattr(Ledger, "query", wait_then_spin)
    await host.start(only(games=Spinners(Asked(), LedgerType())))
    (ann, _), client = await host.match(), await host.client()
    ledger = await client.create("ledger")
    await ann.call("spinner.arm")
    attempts = [client.query("lots", "ask", loop=True), client.call("spin"), ledger.query("read")]
    with watchdog(tick=0.05), capture_logs():
        codes = [await refusal(each) for each in (*attempts, ann.call("spinner.call"))]
        await say(ann, 9)
        await ann.concede()
    assert (codes, ann.info.failed) == ([Code.FAULT] * 4, ["spinner"])


@pytest.mark.parametrize(("limit", "other"), [("queries_per_minute", 1), ("address_queries_per_minute", 0)])
async def test_queries_are_limited_by_user_and_by_address(host, limit, other):
    await host.limit(only(games=Offer(Asked())), **{limit: 1})
    ann, bob = await host.wire("Ann"), await host.wire("Bob")
    replies = [await wire.ask("query", game="lots", name="ask") for wire in (ann, ann, bob)]
    assert [each.get("code") for each in replies] == [None, "limited", None if other else "limited"]
