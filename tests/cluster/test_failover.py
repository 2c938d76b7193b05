import json
from unittest.mock import AsyncMock

import pytest

from tests.cluster import failover, takeover
from tests.cluster.fleet import NGINX, NO_NGINX
from tests.cluster.tap import Tap


@pytest.mark.skipif(NGINX is None, reason=NO_NGINX)
async def test_faults_lose_no_answer_and_show_one_history(postgres, shell):
    kinds = "kill", "freeze", "database_restart"
    figures = await failover.soak(postgres, shell, 1, game="lots", matches=4, pace=0.08, lease=2, kinds=kinds)
    assert figures["passed"], figures


async def test_the_tap_notices_a_second_history():
    def update(seq, value):
        ops = [{"op": "replace", "path": "", "value": value}]
        return json.dumps({"type": "update", "seq": seq, "ops": ops}).encode()

    def snapshot(view):
        return json.dumps({"type": "snapshot", "seq": 1, "view": view}).encode()

    tap, store = Tap(None), AsyncMock()
    store.updates.return_value = [update(1, {"a": 1})]
    tap.shown["r", 0] = {update(1, {"a": 1}), snapshot({"a": 1})}
    assert await tap.contradictions(store) == []
    tap.shown["r", 0] |= {update(1, {"a": 2}), update(2, {}), snapshot({"a": 2})}
    assert len(await tap.contradictions(store)) == 3


async def test_the_survivor_takes_over_every_clocked_room_without_fencing_itself(postgres, shell):
    figures = await takeover.soak(postgres, shell, 100, lease=1.5)
    assert figures["passed"], figures
