"""What the preview's processes tell each other: the settings of one run, and what its tests did."""

import os
import signal
import traceback
from hashlib import sha256
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

HOST = "127.0.0.1"
RUN_VARIABLE = "LOTCAST_PREVIEW_RUN"
SUMMARY = ""
"""The name under which `Tests` is kept. A test's `Recording` is kept under the test's id."""

T = TypeVar("T")


class Result(Struct):
    """How one test went, or a file of tests that could not be imported."""

    id: str
    outcome: Literal["passed", "failed", "skipped"]
    message: str = ""
    steps: int = 0


class Tests(Struct):
    """Those that have run so far."""

    results: list[Result] = []
    done: bool = False
    problem: str = ""


class Run(Struct):
    """It lasts until a file changes."""

    folder: str
    port: int
    cards: str | None
    store: str
    results: str
    disabled: list[str] = []
    plugins: list[str] = []
    problem: str = ""
    """Why there are no plugins."""

    def write(self, name: str, value: Struct) -> None:
        """The server may be reading, so the file appears whole."""
        (draft := Path(self.results, "draft")).write_bytes(msgspec.json.encode(value))
        draft.replace(self._path(name))

    def read(self, name: str, kind: type[T]) -> T | None:
        try:
            return msgspec.json.decode(self._path(name).read_bytes(), type=kind)
        except FileNotFoundError:
            return None

    def without_folder(self, text: str) -> str:
        """The author knows where their files are."""
        return text.replace(self.folder + os.sep, "")

    def explain(self, error: BaseException) -> str:
        """A traceback with only the author's own lines."""
        chain = [error]
        while chain[-1].__cause__:
            chain.append(chain[-1].__cause__)
        frames = [frame for each in chain for frame in traceback.extract_tb(each.__traceback__)]
        own = [
            f"{each.filename}:{each.lineno}: {each.line}\n"
            for each in frames
            if Path(each.filename).is_relative_to(self.folder) and "site-packages" not in each.filename
        ]
        lines = [*dict.fromkeys(own), *traceback.format_exception_only(chain[-1])]
        return self.without_folder("".join(lines)).strip()

    def _path(self, name: str) -> Path:
        return Path(self.results, sha256(name.encode()).hexdigest())


def join_run() -> Run:
    """For a process that the watcher has started, and will stop."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return msgspec.json.decode(os.environ[RUN_VARIABLE], type=Run)
