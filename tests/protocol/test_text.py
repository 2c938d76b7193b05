"""Every place that takes a person's text holds it to the same rule."""

import json
import unicodedata

import pytest

from lotcast import Plugins
from lotcast_client.terminal.text import printable
from lotcast_duel.decks.reading import read_deck
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.prompts import Text
from lotcast_protocol.text import shows, unfit
from tests.projects.campaign import Campaign, Party, refused
from tests.support.hosting import bundled, with_tables
from tests.support.play import refusal

TYPED = {
    "joined emoji": "\U0001f468\u200d\U0001f469\u200d\U0001f467",
    "an emoji of Unicode 16": "\U0001fae9",
    "a flag made of tags": "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "a heart in color": "\u2764\ufe0f",
    "no-break spaces": "Jean\u00a0Luc\u202f!",
    "the Japanese space": "山田\u3000太郎",
    "the Persian half-space": "\u0645\u06cc\u200c\u0631\u0648\u0645",
    "a soft hyphen": "Kar\u00adten",
}
UNFIT = ["a\x1b[2J", "a\x00", "a\x7f", "a\x9b", "a\u2028b", "a\u202eb", "a\u2066b", "a\u200fb"]
DIRECTING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
BLANK = [" ", "\u3000\u00a0", "\u200d", "\u3164", "\u2800", "\ufe0f \u200b"]


def test_no_letter_mark_number_sign_or_space_is_unfit_and_every_control_code_is():
    for character in map(chr, range(0x20000)):
        category = unicodedata.category(character)
        if category[0] in "LMNPS" or category == "Zs":
            assert unfit(character) is None
        elif category in ("Cc", "Cs", "Zl", "Zp"):
            assert unfit(character)
        if unicodedata.bidirectional(character) in DIRECTING:
            assert unfit(character)
        if category[0] in "NP" or category in ("Lu", "Ll"):
            assert shows(character)


async def test_names_and_chat(host):
    await host.start(with_tables())
    for typed in TYPED.values():
        client = await host.client(typed)
        await client.rename(f" {typed}\u3000")
        room = await client.create("lots")
        await room.call("chat.say", text=typed)
        assert (room.info.players[0].name, room.features["chat"]["lines"][0]["text"]) == (typed, typed)
    for typed in *UNFIT, *BLANK, "a\nb":
        for request in host.client(typed), client.rename(typed), room.call("chat.say", text=typed):
            assert await refusal(request) is Code.ILLEGAL


def test_a_prompts_text_and_the_terminal():
    prompt = Text(seat=0, text="?", max_length=20, default="")
    for typed in TYPED.values():
        assert (prompt.check(typed), printable(typed)) == (typed, typed)
    for typed in UNFIT:
        assert unfit(printable(typed)) is None
        with pytest.raises(Refused, match="U\\+"):
            prompt.check(typed)


def test_a_decks_name():
    duel = Plugins().registry.games["duel"]
    deck = duel.check_entry(None, {"format": "open"})

    def read(name):
        return read_deck(deck | {"name": name}, duel.library).name

    assert [read(typed) for typed in TYPED.values()] == list(TYPED.values())
    assert [read("a\u202eb\x1b \n c"), *map(read, BLANK)] == ["ab c", *[""] * len(BLANK)]


def test_a_chronicles_texts():
    party = Party()
    for typed in TYPED.values():
        party.hg.configure(title=typed)
        assert party.view["title"] == typed
    for typed in UNFIT + BLANK:
        with refused("malformed"):
            party.hg.configure(title=typed)
        with refused("malformed"):
            party.hg.add_character(name=typed)


async def test_a_new_chronicles_title(host):
    await host.start(bundled())
    client = await host.client()
    for typed in "a\u202eb", "\u3164":
        assert await refusal(client.create("chronicle", options={"title": typed})) is Code.ILLEGAL


def test_an_export_from_before_the_rule_is_imported_without_what_is_unfit():
    exported = json.loads(Party().hg.export())
    exported["title"], exported["characters"][0]["name"] = "Night\u202efall", "Ir\u200fis"
    (campaign := Campaign()).hg.load(json.dumps(exported))
    names = [each["name"] for each in campaign.view["characters"].values()]
    assert (campaign.view["title"], names[0]) == ("Nightfall", "Iris")
