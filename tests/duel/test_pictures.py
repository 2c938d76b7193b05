"""A set's own art and icons (duel_icons): what is refused, and how the rest is served."""

import json
from pathlib import Path

import httpx
import pytest

from lotcast import Plugins
from lotcast_duel.api import Icon, Symbol
from lotcast_duel.authoring.lint import plugin_problems
from lotcast_duel.data.pictures import MAX_BYTES
from tests.duel.rules.made_up import library_with, plugin
from tests.support.hosting import INSTALLED, Host

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>'
PNG = b"\x89PNG\r\n\x1a\n"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "set"
    (folder / "art").mkdir(parents=True)
    (tmp_path / "outside.svg").write_bytes(SVG)
    (folder / "art/link.svg").symlink_to(tmp_path / "outside.svg")
    files = {
        "good.svg": SVG,
        "largest.PNG": PNG.ljust(MAX_BYTES),
        "large.png": PNG.ljust(MAX_BYTES + 1),
        "words.png": b"version 1 of a pointer to the real file",
        "cut.svg": SVG[:-3],
        "bare.svg": b"<svg></svg>",
    }
    for name, content in files.items():
        (folder / "art" / name).write_bytes(content)
    return folder


def with_image(folder, image, **more):
    record = {"code": "x-1", "name": "Gust", "set_code": "X", "type_code": "battlefield", "image": image}
    record |= {"affiliation_code": "neutral", "faction_code": "gray"}
    (folder / "cards.json").write_text(json.dumps([record], indent=1))
    return plugin(card_files=[folder / "cards.json"], **more)


@pytest.mark.parametrize(
    ("image", "reason"),
    [
        ("art/gone.png", "there is no file"),
        ("art/large.png", "large.png has 1,000,001 bytes, and a picture may have 1,000,000."),
        ("art/words.png", "does not hold a PNG, JPEG or WebP picture"),
        ("art/cut.svg", "is not an SVG picture"),
        ("art/bare.svg", "must begin with <svg xmlns="),
        ("cards.json", "must end in one of .png"),
        ("../outside.svg", "outside the card file's folder"),
        ("art/link.svg", "outside the card file's folder"),
        *(
            (each, "give a path")
            for each in ("/x.png", "C:x.png", "art\\good.svg", "https://x.test/x.png", "", 3)
        ),
    ],
)
def test_an_unfit_image_is_refused_by_line_and_card(folder, image, reason):
    error = library_with(x=with_image(folder, image)).plugins.info["x"].error
    assert "cards.json:7: card x-1 (Gust): `image`: " in error and reason in error


@pytest.mark.parametrize(
    ("name", "file", "reason"),
    [("ice", "gone.svg", "there is no file"), ("shield", "good.svg", "one of the duel's own")],
)
def test_an_unfit_icon_is_refused(folder, name, file, reason):
    error = library_with(x=plugin(icons=[Icon(name, folder / "art" / file)])).plugins.info["x"].error
    assert f"Its icon {name}" in error and reason in error


@pytest.mark.parametrize(
    ("name", "misnamed"), [("Hl", True), ("Heal", True), ("heal", False), ("ice", False)]
)
def test_an_icon_that_just_misses_a_symbol_s_name_is_a_problem(folder, name, misnamed):
    own = plugin(icons=[Icon(name, folder / "art/good.svg")], symbols=[Symbol("Hl", "heal", None)])
    expected = [f"Nothing shows the icon {name}. Name it heal."] * misnamed
    assert list(plugin_problems(library_with(x=own), "x")) == expected


def test_two_sets_may_have_a_token_of_one_name(folder):
    first, second = (plugin(icons=[Icon("ice", folder / "art" / it)]) for it in ("good.svg", "largest.PNG"))
    library = library_with(b=second, a=first)
    assert (library.icons["ice"].path.name, library.left_out()) == ("good.svg", [])


async def test_pictures_are_served_for_good_and_can_run_nothing(folder, tmp_path):
    own = with_image(folder, "art/good.svg", icons=[Icon("ice", folder / "art/largest.PNG")])
    host = Host(tmp_path / "store")
    await host.start(Plugins(extra={"x": own}, disabled=set(INSTALLED) - {"duel"}))
    try:
        async with httpx.AsyncClient(base_url=host.server.local_url, trust_env=False) as web:
            catalogue = (await web.get("/games/duel/catalogue.json")).json()
            address = catalogue["art"]["x-1"]
            art, icon = await web.get(address), await web.get(catalogue["icons"]["ice"])
            assert (art.content, art.headers["Content-Type"]) == (SVG, "image/svg+xml")
            assert (len(icon.content), icon.headers["Content-Type"]) == (MAX_BYTES, "image/png")
            assert art.headers["Content-Security-Policy"].startswith("sandbox; default-src 'none'")
            assert "immutable" in art.headers["Cache-Control"]
            assert (await web.get(address, headers={"If-None-Match": art.headers["ETag"]})).status_code == 304
            for name in ("good.svg", "art/good.svg", "..%2Fcards.json", "%2E%2E/outside.svg"):
                assert (await web.get(f"{Path(address).parent}/{name}")).status_code == 404
            (folder / "art/good.svg").write_bytes(SVG + b" ")
            assert (await web.get(address)).status_code == 404
    finally:
        await host.close()


def test_the_check_judges_the_icons_that_were_loaded(folder):
    once = iter([Icon("Hl", folder / "art/good.svg")])
    own = plugin(icons=once, symbols=[Symbol("Hl", "heal", None)])
    assert list(plugin_problems(library_with(x=own), "x")) == ["Nothing shows the icon Hl. Name it heal."]
