"""`lotcast serve` processes on one database, behind the nginx configuration in the docs."""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager

from tests.cluster.postgres import free_port
from tests.soak.rig import Rig
from tests.support.process import ROOT

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
NO_NGINX = "This needs nginx: `apt install nginx-light`."


class Node(Rig):
    def __init__(self, number, shell, *rest):
        super().__init__(shell, *rest)
        self._log = shell.folder / f"node{number}.log"


async def start_nodes(shell, count, plugins, *flags):
    nodes = [Node(number, shell, plugins, "--no-rate-limits", *flags) for number in range(count)]
    await asyncio.gather(*(node.start() for node in nodes))
    return nodes


@asynccontextmanager
async def nginx(folder, nodes):
    """Gives its port."""
    assert NGINX, NO_NGINX
    port = free_port()
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/cluster.md").read_text(), re.DOTALL)[1]
    site = re.sub(r"10\.0\.0\.(\d):8765", lambda at: f"127.0.0.1:{nodes[int(at[1]) - 1].port}", site)
    site = site.replace("listen 80", f"listen 127.0.0.1:{port}")
    scratch = "".join(f"{each}_temp_path t;" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events { worker_connections 4096; }"
        f"http {{ access_log off; {scratch} {site} }}"
    )
    process = await asyncio.create_subprocess_exec(NGINX, "-p", folder, "-c", "nginx.conf", "-e", "nginx.log")
    try:
        while not (folder / "nginx.pid").exists():
            assert process.returncode is None, (folder / "nginx.log").read_text()
            await asyncio.sleep(0.02)
        yield port
    finally:
        process.kill()
        await process.wait()
