"""The template's game, loaded in this process with changes to its rules."""

from string import Template
from types import ModuleType

from lotcast import Plugins
from lotcast_authoring.plugin import authoring_templates
from tests.support.hosting import all_but

FIELDS = {"name": "frost", "package": "lotcast_frost", "title": "Frost", "api": 1}


def source(name):
    return Template((authoring_templates()[0].folder / f"{name}.in").read_text()).substitute(FIELDS)


def changed_game(*changes):
    """Each pair of arguments is some text of the template, and what replaces it."""
    code = source("rules.py") + source("init.py").replace("from lotcast_frost.rules import Rules, State", "")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert code.count(old) == 1, old
        code = code.replace(old, new)
    module = ModuleType("frost")
    module.__file__ = __file__
    exec(code, vars(module))
    return module


def alone(plugin):
    return Plugins(disabled=all_but("authoring"), extra={"frost": plugin})


def teams_game(view=None):
    """With `view`, a folder, it has the template's browser view too."""
    names = "    def seat_names(self, n, options):\n        return ['Ice', 'Snow'] * (n // 2 * (n != 3))\n"
    module = changed_game("    def start(", f"{names}\n    def start(")
    module.Kind.browser_view = view
    for name in ("view.js", "view.css") if view else ():
        (view / name).write_text(source(name))
    return module
