"""Writes a new plugin from a template, ready to install."""

import re
import string
from importlib.util import find_spec
from pathlib import Path

from lotcast import API_VERSION, Plugins
from lotcast_authoring.hooks import Template


class CannotScaffold(Exception):
    """Why a new plugin cannot be written there, or under that name."""


def scaffold(folder: Path, template: Template, plugins: Plugins) -> str:
    """Gives the plugin's name, which comes from the folder's."""
    words = re.findall(r"[a-z0-9]+", folder.resolve().name.lower().removeprefix("lotcast"))
    name, package, title = "-".join(words), "_".join(("lotcast", *words)), " ".join(words).title()
    if not name[:1].isalpha():
        raise CannotScaffold(
            "The folder's name must start with a letter from a to z, as it names the plugin."
        )
    if name in plugins.info or find_spec(package) or name in plugins.registry.games:
        raise CannotScaffold(f"The name {name} is taken by an installed plugin. Use another folder name.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise CannotScaffold(f"{folder} exists and is not an empty folder.")
    fields = {"name": name, "package": package, "title": title, "api": API_VERSION, **template.fields(name)}
    for source, target in template.files.items():
        path = folder / string.Template(target).substitute(fields)
        path.parent.mkdir(parents=True, exist_ok=True)
        text = (template.folder / f"{source}.in").read_text("utf-8")
        path.write_text(string.Template(text).substitute(fields), "utf-8")
    return name
