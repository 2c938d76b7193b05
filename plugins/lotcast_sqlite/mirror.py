"""A copy of the witness in the system's memory, where no rollback of a disk reaches it.

It outlives the server but not the machine's next boot. Only Linux has the place for it.
"""

import mmap
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

MEMORY = Path("/dev/shm")
PREFIX = "lotcast-witness-"
MOST = 64
"""Beyond so many data folders, the oldest lose theirs."""


def read(folder: Path) -> bytes | None:
    try:
        return _path(folder).read_bytes() if _path(folder).is_file() else None
    except OSError:
        return None


def create(folder: Path, size: int) -> mmap.mmap | None:
    """None if there can be none."""
    with suppress(OSError):
        for old in sorted(MEMORY.glob(f"{PREFIX}*"), key=lambda path: path.stat().st_mtime)[:-MOST]:
            old.unlink()
    with suppress(OSError):
        _path(folder).unlink(missing_ok=True)
        _path(folder).touch(mode=0o600, exist_ok=False)
        with _path(folder).open("r+b", buffering=0) as file:
            file.write(bytes(size))
            return mmap.mmap(file.fileno(), size)
    return None


def _path(folder: Path) -> Path:
    return MEMORY / f"{PREFIX}{sha256(bytes(folder.resolve())).hexdigest()[:32]}"
