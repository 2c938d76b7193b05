import io
import json
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from typer.testing import CliRunner

from lotcast_duel.commands.fetch import app
from lotcast_duel.data import download
from lotcast_duel.data.loader import load_folder

CARD = {
    "code": "new",
    "name": "Gust",
    "set_code": "X",
    "type_code": "event",
    "affiliation_code": "neutral",
    "faction_code": "gray",
}


def archive(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as zipped:
        for name, value in files.items():
            zipped.writestr(name, json.dumps(value))
    return content.getvalue()


GOOD = archive(
    {"repo/dbJSON/set/X.json": [CARD], "repo/dbJSON/translations/es/set/X.json": [{}], "repo/a": 1}
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cards/set").mkdir(parents=True)
    (tmp_path / "cards/set/Old.json").write_text(json.dumps([CARD | {"code": "old"}]))
    return tmp_path / "cards"


@contextmanager
def repository(body, status=200, length=None):
    """Serves `body` behind a redirect, as the repository's host does."""

    class Host(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(302 if self.path == "/" else status)
            self.send_header("Location", "/archive")
            if length and self.path != "/":
                self.send_header("Content-Length", str(length))
            self.end_headers()
            self.wfile.write(b"" if self.path == "/" else body)

    with HTTPServer(("127.0.0.1", 0), Host) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def fetch(folder, *reply):
    with repository(*reply) as url:
        arguments = ["--url", url, "--cards", str(folder), "--json"]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)


@pytest.mark.parametrize(
    "body", [GOOD, archive({"repo/set/X.json": [CARD]}), archive({"set/X.json": [CARD]})], ids=len
)
def test_a_download_replaces_the_old_copy(folder, body):
    assert json.loads(fetch(folder, body).stdout) == {"folder": str(folder), "cards": 1, "sets": 1}
    assert sorted(path.name for path in folder.parent.rglob("*")) == ["X.json", "cards", "set"]


def test_a_new_set_that_cannot_be_read_is_left_out_and_an_old_one_is_not(folder):
    later = [CARD | {"code": "later", "type_code": "sector"}]
    result = fetch(folder, archive({"set/X.json": [CARD], "set/Old.json": later}))
    assert (result.exit_code, list(load_folder(folder).cards)) == (1, ["old"])
    result = fetch(folder, archive({"set/X.json": [CARD], "set/Later.json": later}))
    assert (result.exit_code, list(load_folder(folder).cards)) == (0, ["new"])
    assert "left out" in result.stderr and "Later.json:1: card later" in result.stderr


def test_the_first_download_makes_its_folder(tmp_path):
    assert fetch(tmp_path / "a/b", GOOD).exit_code == 0
    assert list(load_folder(tmp_path / "a/b").cards) == ["new"]


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("status 404", (b"", 404)),
        ("zip archive", (b"",)),
        ("Could not download", (GOOD, 200, len(GOOD) + 1)),
        ("larger than", (GOOD, 200, download.MAX_DOWNLOAD + 1)),
        ("no card data", (archive({"repo/readme": 1}),)),
        ("no cards", (archive({"set/X.json": []}),)),
        ("cost", (archive({"set/X.json": [CARD | {"cost": "x"}]}),)),
    ],
)
def test_a_failure_keeps_the_old_copy(folder, words, reply):
    result = fetch(folder, *reply)
    assert result.exit_code == 1
    assert words in result.stderr
    assert list(load_folder(folder).cards) == ["old"]
    assert list(folder.parent.iterdir()) == [folder]


@pytest.mark.parametrize(("limit", "words"), [("MAX_DOWNLOAD", "larger than"), ("MAX_DATA", "unpacks")])
def test_size_limits_hold_with_no_stated_length(folder, monkeypatch, limit, words):
    monkeypatch.setattr(download, limit, 10)
    assert words in fetch(folder, GOOD).stderr


def test_a_folder_with_other_files_is_left_alone(folder):
    (folder / "notes.txt").touch()
    assert "notes.txt" in fetch(folder, GOOD).stderr
    assert list(load_folder(folder).cards) == ["old"]
