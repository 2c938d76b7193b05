"""A host's default format, and formats and ban lists from files."""

import json

import pytest
from msgspec.structs import replace

from lotcast import Plugins
from lotcast_duel.decks.format_files import with_format_files
from lotcast_duel.decks.formats import FormatError
from lotcast_duel.settings import DuelSettings
from lotcast_protocol.errors import Refused
from tests.support.hosting import bundled

HOUSE = 'code = "house"\nname = "House rules"\nbanned = ["Spark Pistol"]\n'


@pytest.fixture
def made(tmp_path, real_library):
    def make(*texts, encoding="utf-8"):
        paths = [tmp_path / f"{at}.toml" for at in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding)
        return with_format_files(paths, real_library)

    return make


def test_a_new_format_changes_only_what_it_names(made, real_library):
    text = """
        code = "league"
        name = "Thursday league"
        based_on = "inf"
        sets = ["aw", "Spirit of Rebellion"]
        banned = ["crime lord", 1059]
        restricted = ["Rey (AW #38)"]
        lifted = ["01110"]
        pairs = [["Rey, Force Prodigy", "01045"]]
        admitted = ["15101"]
        team_points = 25
        [points]
        "01010" = "15 / 20"
        "01002" = 6
    """
    infinite, league = real_library.formats["INF"], made(text, encoding="utf-8-sig")["league"]
    assert {"01023", "09049", "17073", "01059"} <= league.banned - infinite.banned
    assert ("01038" in league.restricted, "01110" in league.restricted) == (True, False)
    assert (league.balance["01010"], league.balance["01002"]) == ((15, 20), (6,))
    assert league == replace(
        infinite,
        **{name: getattr(league, name) for name in ("banned", "restricted", "balance")},
        code="league",
        name="Thursday league",
        sets=frozenset({"AW", "SoR"}),
        pairs=(("01038", "01045"),),
        admitted=frozenset({"15101"}),
        team_points=25,
    )


def test_a_ban_list_changes_a_format_in_place_and_a_later_file_builds_on_it(made, real_library):
    bans = 'code = "arhs"\nbanned = ["18002"]\nlifted = ["18093", "18092"]'
    formats, before = made(bans, 'code = "x"\nname = "X"\nbased_on = "ARHS"'), real_library.formats["ARHS"]
    assert list(formats) == [*real_library.formats, "x"]
    for each in formats["ARHS"], formats["x"]:
        assert (each.banned ^ before.banned, each.arh_rules) == ({"18002", "18093"}, True)
        assert set(before.pairs) - set(each.pairs) == {("18092", "22004")}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "missing required field `code`"),
        ('code = "my league"', "letters, digits"),
        ('code = "ARSH"', "A new format needs a `name`"),
        ('code = "all"', "is built in"),
        ('code = "INF"\nbased_on = "all"', "leave out `based_on`"),
        ('code = "x"\nname = "X"\nbased_on = "Modern"', "no format 'Modern'"),
        ('code = "INF"\nbaned = []', "Did you mean banned?"),
        ('code = "INF"\nbanned = [01059]', "line 2.*straight quotes"),
        ('code = "INF"\nbanned = "01059"', "Expected `array`.*banned"),
        ('code = "INF"\nbanned = ["Hedstrong"]', "Did you mean Headstrong?"),
        ('code = "INF"\nbanned = ["Rey"]', r"several cards.*Rey, Force Prodigy \(AW #38\)"),
        ('code = "INF"\nsets = ["Awakening"]', "no set 'Awakening'"),
        ('code = "INF"\ndeck_size = 0', "deck_size"),
        ('code = "INF"\n[points]\n01010 = "cheap"', "must look like"),
        ('code = "INF"\n[points]\n01010 = 12', 'as many values as its printed "16/21"'),
        ('code = "INF"\n[points]\n01059 = 2', "has no point value"),
        ('code = "INF"\n[points]\nbanned = ["01059"]', "Put `banned` above"),
    ],
)
def test_a_mistake_is_named_with_its_file(made, text, words):
    with pytest.raises(FormatError, match=rf"0\.toml cannot be used.*{words}"):
        made(text)


async def test_a_table_has_the_hosts_default_and_its_bans(host, tmp_path):
    (file := tmp_path / "house.toml").write_text(HOUSE)
    await host.start(Plugins(settings=[DuelSettings("House", [file])]))
    client = await host.client()
    catalogue = await client.catalogue("duel")
    assert (catalogue["default_format"], catalogue["formats"][-1]["name"]) == ("house", "House rules")
    with pytest.raises(Refused, match=r"Spark Pistol .* is banned in House rules"):
        await client.create("duel", {**next(it for it in catalogue["decks"] if it["name"] == "Kite Pirates")})
    room = await client.create("duel", "Moth Court")
    assert room.info.options == {"format": "house"}

    await host.start(bundled())
    with pytest.raises(Refused, match="no such format"):
        await (await host.client("Late")).join(room.invitation, "Moth Court")


async def test_the_commands_take_a_file_and_refuse_what_is_wrong(shell):
    (file := shell.folder / "house.toml").write_text(HOUSE)
    check = ("deck", "check", "Kite Pirates", "--format", "house", "--json")
    status, out, _ = await shell.run(*check, "--format-file", file)
    assert (status, "banned in House rules" in json.loads(out)["problems"][0]) == (1, True)
    serve = ("serve", "--port", 0, "--data-dir", shell.folder / "store")
    status, _, err = await shell.run(*serve, "--default-format", "house")
    assert (status, "cannot start: There is no format 'house'" in err) == (1, True)
    status, _, err = await shell.run(*serve, "--format-file", shell.folder / "gone.toml")
    assert (status, "gone.toml cannot be used. No such file" in err) == (1, True)
