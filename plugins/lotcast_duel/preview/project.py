"""An author's folder: the plugins that it declares, and the files that matter to them."""

import os
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from lotcast_duel.data.pictures import TYPES

_WATCHED = (".py", ".json", ".txt", ".toml", *TYPES)
_SKIPPED = ("__pycache__", "build", "dist", "node_modules")


class ProjectError(ValueError):
    """The folder declares no plugin. The message is written for its author."""


@dataclass(frozen=True)
class Project:
    """It need not be installed."""

    folder: Path

    @property
    def import_paths(self) -> list[Path]:
        return [self.folder, self.folder / "src"]

    def entry_points(self) -> dict[str, str]:
        """Modules by plugin name."""
        path = self.folder / "pyproject.toml"
        try:
            declared = tomllib.loads(path.read_text("utf-8"))["project"]["entry-points"]["lotcast"]
            return msgspec.convert(declared, dict[str, str])
        except OSError as error:
            raise ProjectError(f"{path}: {error.strerror}. `lotcast plugins new` starts a set.") from None
        except (KeyError, TypeError):
            raise ProjectError(f"{path} names no plugin under [project.entry-points.lotcast].") from None
        except (ValueError, msgspec.ValidationError) as error:
            raise ProjectError(f"{path}: {error}.") from None

    def declare(self, site: Path) -> list[str]:
        """Make the plugins look installed to a process with `site` on its path, and give their names."""
        points = self.entry_points()
        (metadata := site / "lotcast_previewed-0.dist-info").mkdir(exist_ok=True)
        (metadata / "METADATA").write_text("Name: lotcast-previewed\nVersion: 0\n")
        lines = "".join(f"{name} = {module}\n" for name, module in points.items())
        (metadata / "entry_points.txt").write_text(f"[lotcast]\n{lines}", "utf-8")
        return list(points)

    def stamps(self) -> dict[Path, tuple[int, int]]:
        """Each source file's time and size. Hidden files and virtual environments are passed over."""
        found = {}
        for parent, folders, names in os.walk(self.folder):
            folders[:] = [each for each in folders if _holds_sources(Path(parent, each))]
            for name in names:
                if name.lower().endswith(_WATCHED) and not name.startswith("."):
                    with suppress(OSError):  # An editor may be replacing it.
                        status = (path := Path(parent, name)).stat()
                        found[path] = status.st_mtime_ns, status.st_size
        return found


def _holds_sources(folder: Path) -> bool:
    return not (folder.name.startswith(".") or folder.name in _SKIPPED or (folder / "pyvenv.cfg").exists())
