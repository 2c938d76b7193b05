import json

import pytest
from typer.testing import CliRunner

from lotcast_duel.commands.deck import app


@pytest.fixture(autouse=True)
def no_card_data(monkeypatch, tmp_path):
    monkeypatch.delenv("LOTCAST_CARDS", raising=False)
    monkeypatch.setattr("lotcast_duel.data.location.user_data_path", lambda *_, **__: tmp_path)


@pytest.fixture
def listed(tmp_path):
    """The arguments for a legal list of textless cards."""
    plain = {
        "set_code": "X",
        "affiliation_code": "neutral",
        "faction_code": "gray",
        "points": "9/12",
        "health": 9,
    }
    types = {"Walker": "character", "Mesa": "battlefield"} | {f"Gust {n}": "event" for n in range(15)}
    records = [
        {"code": f"x-{name}", "name": name, "type_code": type, **plain} for name, type in types.items()
    ]
    (tmp_path / "data/set").mkdir(parents=True)
    (tmp_path / "data/set/X.json").write_text(json.dumps(records))
    (tmp_path / "deck.txt").write_text("eWalker\nMesa\n" + "".join(f"2 Gust {n}\n" for n in range(15)))
    return [str(tmp_path / "deck.txt"), "--cards", str(tmp_path / "data")]


def check(*arguments):
    result = CliRunner().invoke(app, ["check", *map(str, arguments), "--json"], catch_exceptions=False)
    return result.exit_code, json.loads(result.stdout)


def test_a_legal_deck_exits_with_0(listed):
    cards = {"x-Walker": 1, "x-Mesa": 1} | {f"x-Gust {n}": 2 for n in range(15)}
    status, report = check(*listed)
    assert (status, [report[key] for key in ("legal", "problems", "unscripted", "cards")]) == (
        0,
        [True, [], [], cards],
    )
    shown = CliRunner().invoke(app, ["check", *listed, "--format", "all"]).stdout
    assert shown == "Deck: elite Walker; 30 cards.\nLegal in All sets.\n"


def test_the_name_the_guesses_and_the_other_formats_are_shown(listed, tmp_path):
    cards = "".join(f"2 Gust {n}\n" for n in range(10))
    (tmp_path / "deck.txt").write_text(f"Breezy\n2x Walker (X #1)\nMesa\n{cards}")
    result = CliRunner().invoke(app, ["check", *listed])
    assert (result.exit_code, result.stdout.splitlines()) == (
        1,
        [
            "Breezy: Walker, Walker; 20 cards.",
            "Line 1: 'Breezy' was taken as the deck's name.",
            "Line 2: '2x Walker (X #1)' can mean more than one team.",
            "  --choose line2=x-Walker:1+1  2 Walker (X #1) (taken)",
            "  --choose line2=x-Walker:2  elite Walker (X #1)",
            "Not legal in All sets:",
            "- The deck has 20 cards; it needs exactly 30.",
            "It is legal in: Open (--format open), Starter (--format starter).",
        ],
    )
    status, report = check(*listed, "--format=starter", "--choose", "line2=x-Walker:2")
    assert (status, report["deck"]["characters"]) == (0, [{"code": "x-Walker", "dice": 2}])
    status, report = check(*listed, "--choose", "line3=x-Walker:2")
    assert (status, report["problems"]) == (
        2,
        ["This deck has no question 'line3' with the option 'x-Walker:2'."],
    )


def test_a_misspelt_character_on_the_first_line_is_refused(listed, tmp_path):
    (tmp_path / "deck.txt").write_text("Wolker\n" + (tmp_path / "deck.txt").read_text())
    result = CliRunner().invoke(app, ["check", *listed])
    assert (result.exit_code, "--choose line1=name  the deck's name" in result.stderr) == (2, True)
    assert check(*listed, "--choose", "line1=x-Walker")[1]["cards"]["x-Walker"] == 2
    assert check(*listed, "--choose", "line1=name")[1]["deck"]["name"] == "Wolker"


def test_an_illegal_deck_exits_with_1(listed):
    status, verdict = check(*listed, "--format", "STARTER")
    assert (status, verdict["problems"]) == (1, ["The deck has 30 cards; it needs exactly 20."])


def test_an_unreadable_deck_exits_with_2_and_says_how_to_get_cards(tmp_path):
    (tmp_path / "deck.json").write_text('{"slots": {"01038": {"quantity": 1}}}')
    status, verdict = check(tmp_path / "deck.json")
    assert (status, verdict["legal"]) == (2, False)
    assert "01038" in verdict["problems"][0]
    assert "lotcast cards fetch" in verdict["problems"][1]


def test_a_wrong_format_or_folder_exits_with_2(tmp_path):
    status, verdict = check("deck.txt", "--format", "modern")
    assert status == 2
    assert "open, starter, all" in verdict["problems"][0]
    status, verdict = check("deck.txt", "--cards", tmp_path)
    assert status == 2
    assert "holds no card data" in verdict["problems"][0]


async def test_a_name_that_the_console_cannot_show(listed, tmp_path, shell):
    (tmp_path / "deck.txt").write_text("Name: Żółć\n" + (tmp_path / "deck.txt").read_text(), "utf-8")
    shell.environment["PYTHONIOENCODING"] = "cp1252"
    shown = await shell.start("deck", "check", *listed)
    status, report, _ = await shell.run("deck", "check", *listed, "--json")
    assert (status, json.loads(report)["deck"]["name"]) == (0, "Żółć")
    assert (await shown.communicate())[0].decode("cp1252").startswith("\\u017bó\\u0142\\u0107: elite Walker")
    assert shown.returncode == 0


@pytest.mark.parametrize("form", ["text", "json", "tts", "link"])
def test_an_export_is_read_back(listed, tmp_path, form):
    export = ["export", *listed, "--as", form]
    printed = CliRunner().invoke(app, export, catch_exceptions=False)
    saved = CliRunner().invoke(app, [*export, "-o", str(tmp_path / "out")])
    assert (printed.exit_code, saved.stdout, (tmp_path / "out").read_bytes()) == (0, "", printed.stdout_bytes)
    source = printed.stdout.strip() if form == "link" else tmp_path / "out"
    assert check(source, *listed[1:]) == check(*listed)
    assert CliRunner().invoke(app, [*export, "-o", str(tmp_path)]).exit_code == 2
