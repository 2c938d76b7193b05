"""A PostgreSQL server of a test's own, on loopback in a temporary folder."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

PROGRAMS = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)
MISSING = "This needs PostgreSQL: `apt install postgresql`, and `pip install '.[postgres]'`."
ACCOUNT = "nobody" if os.geteuid() == 0 else None
"""PostgreSQL refuses to run as root."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, folder, durable):
        self.port, self.process = free_port(), None
        self._folder, self._durable, self._names = folder, durable, itertools.count()
        if ACCOUNT:
            shutil.chown(folder, ACCOUNT)
        options = "--no-sync", "--auth=trust", "--username=lotcast", "--encoding=UTF8", "--no-locale"
        self._run("initdb", *options, "data").check_returncode()

    def start(self):
        settings = {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        flags = [f"--{name}={value}" for name, value in {**settings, "fsync": self._durable}.items()]
        with (self._folder / "log").open("ab") as log:
            command = [PROGRAMS / "postgres", "-D", "data", *flags]
            self.process = subprocess.Popen(command, cwd=self._folder, user=ACCOUNT, stderr=log)
        while self._run(
            "pg_isready", "-h", "127.0.0.1", "-p", str(self.port), "-d", "postgres", "-U", "lotcast"
        ).returncode:
            assert self.process.poll() is None, (self._folder / "log").read_text()
            time.sleep(0.03)

    def crash(self):
        """Its immediate shutdown, after which it starts by recovering from its log."""
        if self.process is not None:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()

    def new_database(self):
        name = f"lotcast{next(self._names)}"
        self.query(self._url("postgres"), f"CREATE DATABASE {name}")
        return self._url(name)

    def emptied_database(self):
        """Much quicker than a new one, whose hundreds of files must be copied and later deleted."""
        self.query(self._url("postgres"), "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self._url("postgres")

    def query(self, url, statement):
        done = self._run("psql", "-XAtc", statement, url)
        assert not done.returncode, done.stderr
        return done.stdout.strip()

    def dump(self, url):
        done = self._run("pg_dump", "--no-owner", "--no-acl", "--no-comments", "--inserts", url)
        done.check_returncode()
        return done.stdout

    def load(self, url, dump):
        self._run("psql", "-Xq1", "--set=ON_ERROR_STOP=1", "--file=-", url, input=dump).check_returncode()

    def _url(self, name):
        return f"postgresql://lotcast@127.0.0.1:{self.port}/{name}?sslmode=disable"

    def _run(self, program, *arguments, input=None):
        command = [PROGRAMS / program, *arguments]
        return subprocess.run(
            command, cwd=self._folder, user=ACCOUNT, input=input, capture_output=True, text=True
        )


@contextmanager
def running_postgres(*, durable=False):
    assert PROGRAMS, MISSING
    with TemporaryDirectory(prefix="lotcast-postgres-") as folder:
        postgres = Postgres(Path(folder), durable)
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.crash()
