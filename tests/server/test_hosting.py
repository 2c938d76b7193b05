"""The server as an operator runs it, and as docs/hosting.md describes it."""

import asyncio
import json
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
from ipaddress import ip_network

import httpx
import pytest
from typer.testing import CliRunner
from websockets.asyncio.client import connect

from lotcast.cli import build
from lotcast.hosting import Limits, Settings
from lotcast_client import Client
from lotcast_ops import logs, plugin, serve
from lotcast_protocol.errors import Code
from tests.cluster.fleet import NO_NGINX
from tests.soak.rig import Rig
from tests.support.hosting import only
from tests.support.play import play_out, reach_interrupt, refusal, say
from tests.support.process import ROOT

PAGE = (ROOT / "docs" / "hosting.md").read_text()


def test_every_limit_is_documented_with_its_default_and_whether_it_can_be_lifted():
    rows = {
        name: (int(n), "†" in rest) for name, n, rest in re.findall(r"\| `([a-z_]+)` \| (\d+) \|(.*)", PAGE)
    }
    lifted = vars(Limits().without_rates())
    assert rows == {name: (value, lifted[name] != value) for name, value in vars(Limits()).items()}


def test_settings_come_from_flags_and_the_environment(monkeypatch):
    given = []
    monkeypatch.setattr(serve, "run", lambda plugins, settings, folder: given.append(settings))
    monkeypatch.setattr(logs, "configure", lambda as_json: None)
    environment = {"LOTCAST_LIMITS": "rooms_per_user=5 sessions_per_hour=6", "LOTCAST_PORT": "1"}
    flags = ["--port", "2", "--no-rate-limits", "--trust-proxy", "10.0.0.0/8"]
    assert CliRunner().invoke(build(only(ops=plugin)), ["serve", *flags], env=environment).exit_code == 0
    [settings] = given
    limits = settings.limits
    assert (settings.host, settings.port, settings.proxies) == ("127.0.0.1", 2, [ip_network("10.0.0.0/8")])
    assert (limits.rooms_per_user, limits.sessions_per_hour, limits.messages_per_second) == (5, 6, 10**9)
    for wrong in "--limit=rooms=1", "--limit=connections=0", "--public-url=cards.example", "--trust-proxy=x":
        assert CliRunner().invoke(build(only(ops=plugin)), ["serve", wrong]).exit_code == 2


async def test_metrics_count_and_are_documented(host):
    ann, bob = await host.match()
    await refusal(ann.command("whisper"))
    await play_out(ann, bob)
    async with httpx.AsyncClient() as http:
        page = (await http.get(f"{host.server.local_url}/metrics")).text
    counts = {
        "lotcast_finished_total 1.0",
        "lotcast_rooms 1.0",
        'lotcast_refusals_total{code="not_found"} 1.0',
    }
    assert counts <= set(page.splitlines())
    names = re.findall(r"# TYPE (lotcast_\w+)", page)
    assert [name for name in names if f"`{name}`" not in PAGE and not name.endswith("_created")] == []


async def test_json_logs_name_rooms_and_users_and_hold_no_secret(shell):
    shell.use_only_test_games()
    shell.environment |= {"LOTCAST_PASSWORD": "swordfish", "LOTCAST_LOG_FORMAT": "json"}
    server, url = await shell.serve(0, "--public-url", "https://cards.example")
    async with Client(url, password="swordfish") as one, Client(url, password="swordfish") as two:
        ann = await one.create("lots", options={"traps": ["Break"]}, private=True)
        bob = await two.join(ann.invitation)
        for room, answer in (ann, 9), (bob, 0), (ann, "Break"):
            await say(room, answer)
        secrets = ["swordfish", "secret0", one.welcome.token, ann.code, await one.pair()]
        server.send_signal(signal.SIGTERM)
        log = (await asyncio.wait_for(server.communicate(), 5))[1].decode()
    [fault] = [line for line in map(json.loads, log.splitlines()) if line["event"] == "fault"]
    assert (fault["room"], fault["user"], fault["card"]) == (ann.id, one.welcome.user, "Broken Card")
    assert [each for each in secrets if each in log] == []
    assert (one.welcome.public_url, server.returncode) == ("https://cards.example", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="It sets another process's file-size limit.")
async def test_a_full_disk_refuses_moves_whole_and_play_goes_on_when_there_is_space(shell):
    import resource

    rig = Rig(shell, ())
    await rig.start()

    def allow(size):
        resource.prlimit(rig.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    async with Client(rig.url) as one, Client(rig.url) as two:
        ann = await one.create("lots")
        bob = await two.join(ann.id)
        await reach_interrupt(ann, bob)
        seq = bob.seq
        allow(0)  # The log's writes fail too.
        assert [await refusal(say(bob, "Yes")) for _ in range(2)] == [Code.UNAVAILABLE] * 2
        assert await rig.metric("lotcast_failed_writes_total") == 2
        await rig.kill()
        await rig.start()
        await say(bob, "No")
        assert bob.seq == seq + 1
        allow(0)
        assert await refusal(ann.concede()) is Code.UNAVAILABLE
        allow(resource.RLIM_INFINITY)
        await play_out(ann, bob)
        assert ann.result.reason == "goal"


@pytest.mark.skipif(not shutil.which("nginx"), reason=NO_NGINX)
@pytest.mark.skipif(not shutil.which("openssl"), reason="This needs OpenSSL: `apt install openssl`.")
async def test_the_documented_proxy_carries_a_browser_over_tls(host, tmp_path):
    host.settings = Settings(public_url="https://cards.example", proxies=[ip_network("127.0.0.1")])
    await host.start()
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=cards.example"
    make += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    site = re.search(r"```nginx\n(.*?)```", PAGE, re.DOTALL)[1].replace("8765", str(host.port))
    site = site.replace("listen 443", f"listen {address}").replace("/etc/ssl/cards.example", str(tmp_path))
    scratch = "".join(f"{each}_temp_path t;" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch} {site} }}"
    )
    nginx = await asyncio.create_subprocess_exec("nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr")
    try:
        while not (tmp_path / "pid").exists():
            assert nginx.returncode is None
            await asyncio.sleep(0.02)
        tls = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        async with httpx.AsyncClient(base_url=f"https://{address}", verify=tls) as http:
            assert [(await http.get(path)).status_code for path in ("/healthz", "/metrics")] == [200, 404]
        forged = {"Origin": "https://cards.example", "X-Forwarded-For": "192.0.2.1"}
        async with connect(
            f"wss://{address}/ws", ssl=tls, additional_headers=forged, local_addr=("127.0.0.2", 0)
        ) as ws:
            await ws.send('{"type":"hello","protocol":1}')
            assert json.loads(await ws.recv())["type"] == "welcome"
            assert [each.address for each in host.server.listener.connections if each.account.user] == [
                "127.0.0.2"
            ]
    finally:
        nginx.kill()
        await nginx.wait()
