import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

from lotcast import Plugins, hookimpl
from lotcast_duel import api
from lotcast_duel.authoring.lint import plugin_problems
from lotcast_duel.library import Library
from lotcast_duel.testing import NO, YES, dummy, side
from tests.duel.rules.made_up import library_with, plugin, public_view

TUTORIAL = Path(__file__).parents[2] / "docs" / "sets.md"
REFERENCE = TUTORIAL.with_name("cards.md")
PICTURED = '"image": "art/pick.svg", "cost": 2, "sides": ["1MD", "2MD", "+2MD"'


def test_the_tutorial_works_as_written(author):
    del author.environment["LOTCAST_DISABLE_PLUGINS"]
    steps = re.findall(r"<!-- (\S+) -->\n```\w+\n(.*?)```", TUTORIAL.read_text(), re.DOTALL)
    assert len(steps) == 7
    for name, code in steps:
        path = author.folder / name
        if name.endswith(".json"):
            path.write_text(json.dumps([*json.loads(path.read_text()), json.loads(code)]))
        elif name.endswith(".svg"):
            path.parent.mkdir(exist_ok=True)
            path.write_text(code)
        else:
            path.write_text(f"{path.read_text()}\n\n{code}")
    author.edit("lotcast_frost/cards.json", '"cost": 2, "sides": ["1MD", "2MD", "+2MD"', PICTURED)
    author.edit("lotcast_frost/decks/first.txt", "2 Frost Feint", "2 Ice Pick")

    tested = author.run("pytest", "-q", "--every-ability", "frost")
    assert tested.returncode == 0 and "9 passed" in tested.stdout, tested.stdout
    assert tested.stderr == ""
    checked = json.loads(author.run("lotcast", "plugins", "check", "frost", "--json").stdout)
    assert (checked["cards"], checked["problems"], checked["failures"], checked["never_resolved"]) == (
        6,
        [],
        {},
        [],
    )
    deck = json.loads(author.run("lotcast", "deck", "check", "Frost Patrol", "--json").stdout)
    assert (deck["legal"], deck["cards"]["frost-6"]) == (True, 2)


def test_a_new_set_takes_every_file_of_its_icons_folder(author):
    (icons := author.folder / "lotcast_frost/icons").mkdir()
    (icons / ".DS_Store").write_bytes(b"")
    (icons / "ice.PNG").write_bytes(b"GIF89a")
    checked = author.run("lotcast", "plugins", "check", "frost")
    assert checked.returncode == 1 and "ice.PNG does not hold a PNG" in checked.stdout


def example(page, heading):
    """The Python under a heading."""
    section = page.read_text().partition(heading)[2].partition("\n## ")[0]
    return "\n".join(re.findall(r"```python\n(.*?)```", section, re.DOTALL))


def test_the_test_kit_s_example_passes(duel):
    exec(example(TUTORIAL.with_name("testing.md"), "# The test kit"), names := {})
    names["test_a_shield_blocks_one_damage"](duel)


def test_the_keyword_examples_work_as_written(duel):
    cards = api.CardSet()
    exec(example(REFERENCE, "## Keywords"), names := vars(api) | {"cards": cards})
    cards.keyword("frost-12", "Tough", 4)
    duel.library = library_with(x=plugin(card_sets=[cards], keywords=[names["THORNS"], names["TOUGH"]]))
    a, b = game = duel(side(dummy("Hero", dummy("Briar", type="upgrade", code="frost-13"), code="frost-12")))
    a.activate("Hero")
    assert (b.damage, a["Hero"].health) == ([3], 24)
    assert public_view(game)["cards"][a["Hero"].id]["numbers"] == {"Thorns": 3, "Tough": 4}


def test_a_format_that_names_what_is_not_installed_is_a_problem():
    hooks = {"hookimpl": hookimpl}
    exec(example(TUTORIAL, "## 7. Add a format"), hooks)
    library = library_with(x=SimpleNamespace(duel_formats=hooks["duel_formats"]))
    assert [each.partition(". ")[0].rstrip(".") for each in plugin_problems(library, "x")] == [
        "The format winter: no installed card has the code frost-4",
        "The format winter: no installed set has the code DUSK",
        "The format winter: no installed set has the code FROST",
    ]


def test_the_recipes_work_as_written(duel):
    cards = api.CardSet()
    exec(example(REFERENCE, "## Recipes"), vars(api) | {"cards": cards})
    recipes = SimpleNamespace(duel_card_sets=hookimpl(lambda: [cards]))
    duel.library = Library(Plugins(extra={"recipes": recipes}), host_data=False)
    hand = [
        dummy(name, type="event", code=f"frost-{n}") for name, n in (("Thaw", 8), ("Freeze", 9), ("Toll", 11))
    ]
    hero = dummy("Hero", dummy("Armor", type="upgrade", code="frost-10"), damage=3)
    a, b = duel(side(hero, hand=hand), side(dummy("Foe"), pool="2RD 1R"))
    a.play("Thaw", "Hero")
    b.resolve("2RD", "Hero")
    a.choose(YES)
    a.play("Freeze")
    assert not b.can("activate", "Foe")
    b.passes()
    a.play("Toll")
    b.choose(NO)
    assert (a.damage, a.resources) == ([4], 2)
    a.end_round()
    assert a.damage == [2]


def test_an_effect_can_last_through_the_next_round(duel):
    cards = api.CardSet()
    tough = cards.lasting(
        "x", "tough", api.increase(api.stats.HEALTH, api.characters.yours, 1), until="through_next_round"
    )

    @cards.event("x")
    async def toughen(do):
        await do.start(tough)

    duel.library = Library(
        Plugins(extra={"x": SimpleNamespace(duel_card_sets=hookimpl(lambda: [cards]))}), host_data=False
    )
    a, _ = duel(side(hand=dummy("Toughen", type="event", code="x"), deck=20), side(deck=20))
    a.play("Toughen")
    healths = []
    for _ in range(3):
        healths.append(a["Dummy"].health)
        a.end_round()
    assert healths == [21, 21, 20]


async def test_the_feature_tutorial_works_as_written(shell):
    page, site = TUTORIAL.with_name("features.md").read_text(), shell.folder / "site"
    for name, code in re.findall(r"<!-- (\S+) -->\n```\w+\n(.*?)```", page, re.DOTALL):
        (site / name).write_text(code)
    [point] = tomllib.loads((site / "pyproject.toml").read_text())["project"]["entry-points"][
        "lotcast"
    ].items()
    next(site.glob("*/entry_points.txt")).write_text(f"[lotcast]\n{' = '.join(point)}\n")
    _, url = await shell.serve()
    tried = subprocess.run([sys.executable, site / "try_it.py", url], capture_output=True, text=True)
    assert tried.stdout == "{'claps': 3}\n", tried.stderr
