"""Joins a folder's modules and stylesheets into one file, for `static/linker.js`."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from lotcast_web.modules import Converted, Unjoinable, convert

KIT = "/web/kit.js"
MODULES_KEPT = 1024
_NAMES_OTHER_FILES = re.compile(r"url\(|image-set\(|@import", re.IGNORECASE)
"""Such a stylesheet needs an address of its own, to find them by."""

_convert = lru_cache(MODULES_KEPT)(convert)


class Bundle(NamedTuple):
    """A module whose `modules` and `styles` are both by address."""

    script: bytes
    exports: Mapping[str, list[str]]
    """The names that each of its modules exports."""


def read_folder(prefix: str, folder: Path) -> dict[str, bytes]:
    """Its modules and stylesheets, by address."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".js", ".css") and path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def join(entry: str, files: Mapping[str, bytes]) -> Bundle:
    """All that the entry imports. Raises `Unjoinable` if the linker could not run it as a browser would."""
    modules: dict[str, Converted] = {}
    wanted = [entry]
    while wanted:
        address = wanted.pop()
        if address in modules or (address == KIT and KIT not in files):
            continue
        if address not in files:
            raise Unjoinable(f"{address} is neither in the folder nor the kit")
        module = modules[address] = _convert(address, files[address])
        if module.awaits and address != entry:
            raise Unjoinable(f"{address} awaits at its top level")
        # What it loaded later would import second copies of the joined modules.
        if module.imports_later and KIT not in files:
            raise Unjoinable(f"{address} calls import()")
        wanted += module.imports
    if modules[entry].awaits and any(entry in module.imports for module in modules.values()):
        raise Unjoinable(f"{entry} awaits at its top level, and is imported")
    listed = "".join(
        f"{json.dumps(address)}: [{json.dumps(module.imports)}, {module.function}],\n"
        for address, module in modules.items()
    )
    sheets = {
        name: text.decode("utf-8-sig", "replace") for name, text in files.items() if name.endswith(".css")
    }
    styles = {name: text for name, text in sheets.items() if not _NAMES_OTHER_FILES.search(text)}
    script = f"export const modules = {{\n{listed}}};\nexport const styles = {json.dumps(styles)};\n"
    return Bundle(script.encode(), {address: module.exports for address, module in modules.items()})
