"""The command line, beside a running server."""

import asyncio
import json

import pytest
import typer
from typer.testing import CliRunner

from lotcast.cli import build
from lotcast_accounts.settings import AccountSettings
from lotcast_client import plugin as client_plugin
from tests.accounts.support import PASSWORD, ended, signed_in, with_accounts


@pytest.fixture
def lotcast(here, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("LOTCAST_URL", here.url)
    monkeypatch.setenv("LOTCAST_DATA_DIR", str(here.folder))
    app = build(with_accounts(client=client_plugin))

    async def run(*arguments, typed=(), fails=False):
        lines = "".join(f"{each}\n" for each in typed)
        result = await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)), input=lines)
        assert bool(result.exit_code) == fails, result.output
        return result.output

    return run


async def test_the_first_administrator_is_made_and_moderates_from_the_command_line(here, lotcast):
    bob = await here.client("Bob")
    assert "--create" in await lotcast("admin", "grant", "Boss", "administrator", fails=True)
    await lotcast("admin", "grant", "Boss", "administrator", "--create", typed=[PASSWORD] * 2)
    await lotcast("admin", "notice", "Welcome")
    await bob.lobby.until(lambda: bob.lobby.notice == "Welcome")
    await bob.lobby.say("rude")
    await bob.moderation.report("boss", "Bossy.")

    assert "not signed in" in await lotcast("moderate", "reports", fails=True)
    await lotcast("account", "sign-in", "boss", typed=[PASSWORD])
    assert "Bob reports Boss" in await lotcast("moderate", "reports")
    await lotcast("moderate", "ban", bob.welcome.user, 90, "--reason", "Rude.")
    assert "Rude." in (await ended(bob)).message
    await lotcast("moderate", "lift", (await lotcast("moderate", "sanctions")).split()[0])
    assert "Boss: ban Bob  for 90 minutes: Rude." in await lotcast("moderate", "log")

    code = (await lotcast("admin", "recover", "Boss")).strip()
    await lotcast("account", "recover", "Boss", typed=[code, "another one"])
    boss = await signed_in(here, "Boss", "another one")
    await lotcast("admin", "revoke", "Boss", "administrator")
    await boss.account.until(lambda: "administrator" not in boss.welcome.roles)


async def test_an_account_is_kept_from_the_terminal(here, lotcast, tmp_path):
    assert "Your recovery code" in await lotcast("account", "claim", "Ann", typed=[PASSWORD])
    phone = await signed_in(here, "Ann")
    await phone.save("deck", "mine")
    await lotcast("account", "rename", "Anna")
    assert "You are Anna" in await lotcast("lobby", typed=["hello"])
    await phone.lobby.until(lambda: [(it.name, it.text) for it in phone.lobby.lines] == [("Anna", "hello")])
    await lotcast("account", "export", file := tmp_path / "export.json")
    assert json.loads(file.read_text())["documents"] == [{"key": "deck", "value": "mine"}]
    assert "this one" in await lotcast("account", "show")
    await phone.account.change_password(PASSWORD, "another one")
    assert "session has ended" in await lotcast("account", "show", fails=True)
    await lotcast("account", "sign-in", "Anna", typed=["another one"])
    await lotcast("account", "delete", typed=["another one"])
    await ended(phone)


def test_requirements_come_as_people_type_them():
    assert AccountSettings(["events, chat", "public"]).requires == ["chat", "public", "events"]
    with pytest.raises(typer.BadParameter, match="'chats' is not one of"):
        AccountSettings(["chats"])
