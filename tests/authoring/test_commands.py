import json
import re

import pytest

SCRIPTS, CARDS = "lotcast_frost/scripts.py", "lotcast_frost/cards.json"


def test_new_leaves_a_used_folder_alone(author):
    before = (author.folder / SCRIPTS).read_text()
    (author.folder.parent / "other").mkdir()
    (author.folder.parent / "other" / "notes.txt").write_text("mine")
    assert "not an empty folder" in author.run("lotcast", "plugins", "new", "../other").stderr
    assert "taken" in author.run("lotcast", "plugins", "new", author.folder).stderr
    assert "letter" in author.run("lotcast", "plugins", "new", "../123").stderr
    assert (author.folder / SCRIPTS).read_text() == before


@pytest.mark.parametrize(
    ("who", "test_it"), [("author", "pytest --every-ability frost"), ("game_author", "pytest")]
)
def test_new_suggests_the_commands_of_the_readme(request, who, test_it):
    author = request.getfixturevalue(who)
    listed = re.findall(r"^    (.+)", (author.folder / "README.md").read_text(), re.M)
    assert test_it in author.suggested
    assert author.suggested == [each for each in listed if each in author.suggested]


def test_check_lists_every_mismatch_of_text_and_script(author):
    author.edit(SCRIPTS, '@cards.special("frost-2")', '@cards.action("frost-2")')
    author.edit(SCRIPTS, '@cards.action("frost-3"', '@cards.power_action("frost-3"')
    author.edit(SCRIPTS, '@cards.claim("frost-5")', '@cards.action("frost-5")')
    author.edit(CARDS, "Remove a die of yours", "Ambush.\\nFrenzy.\\nRemove a die of yours")
    author.edit(CARDS, '"frost-1"', '"ranger"')
    result = author.run("lotcast", "plugins", "check", "frost", "--games", 1)
    assert result.returncode == 1
    for expected in (
        "No card has the code frost-1",
        "(ranger): it has text and no script",
        "(ranger): start its code with frost",
        "(frost-2): its text has a special with nothing behind it",
        "(frost-3): its text has an Action with nothing behind it",
        "(frost-4): its text has the keyword Ambush with nothing behind it",
        "(frost-4): it uses the keyword Frenzy, which no plugin provides",
        "(frost-5): its text has a Claim with nothing behind it",
        "The deck Frost Patrol:",
    ):
        assert expected in result.stdout


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        (CARDS, '"frost-2"', '"frost-1"', "frost-1"),
        (SCRIPTS, '"Frost Vigor"', '"Frost Vigour"', "keyword Frost Vigour, which no plugin provides"),
        (SCRIPTS, "cards = CardSet()", "cards = CardSet(", "SyntaxError"),
        (SCRIPTS, "await do.gain(1)", "do.gain(1)", "scripts.py:28: do.gain(...) needs `await`"),
        (SCRIPTS, "await do.gain(1)", "await do.shuffle()", "do.shuffle(...) takes no `await`"),
        (SCRIPTS, "CardSet()\n", "CardSet()\ncards.lasting('x', 'y', until='soon')", "scripts.py:6"),
        (SCRIPTS, "one(characters)", "one(characters.keyword('Ambsh'))", "Did you mean Ambush?"),
        (CARDS, '"cost": 2', '"cots": 2', "no field `cots`. Did you mean cost?"),
        (CARDS, '"blue"', '"green"', "one of red, blue, yellow, gray"),
        (CARDS, '"2RD"', '"2RG"', "cards.json:11: card frost-1 (Frost Ranger): the side 2RG"),
        (CARDS, '"cost": 2,', '"cost": 2', "cards.json:23: card frost-2"),
    ],
)
def test_check_says_why_a_plugin_is_left_out(author, name, old, new, reason):
    author.edit(name, old, new)
    result = author.run("lotcast", "plugins", "check", "frost", "--games", 1)
    assert result.returncode == 1 and reason in result.stdout


def test_tests_say_why_their_plugin_is_missing(author):
    author.edit(CARDS, '"cost": 2', '"cots": 2')
    output = author.run("pytest", "-qx", "--every-ability", "frost").stdout
    assert output.count("no field `cots`") >= 2 and "never worked" not in output


def test_a_failure_prints_a_command_that_repeats_it(author):
    author.edit(SCRIPTS, "await do.reroll(one(dice.yours))", "raise ValueError('thin ice')")
    first = author.run("lotcast", "plugins", "check", "frost")
    command = re.search(r"Repeat it with: (.*)", first.stdout)[1].split()
    again = author.run(*command)
    assert (first.returncode, again.returncode) == (1, 1)
    assert "thin ice" in again.stdout and "1 failed game, 0 other problems. It fails." in again.stdout


def test_check_lists_abilities_that_never_resolve(author):
    author.edit(SCRIPTS, "cost=exhaust(this))", "when=lambda do: False)")
    report = json.loads(author.run("lotcast", "plugins", "check", "frost", "--json").stdout)
    assert report["never_resolved"] == ["frost-3:lookout"]
