"""Accounts for any test, and clients that come from addresses of the test's choosing."""

import asyncio
from contextlib import contextmanager
from contextvars import ContextVar
from ipaddress import ip_network

import pytest
from argon2 import PasswordHasher, profiles
from websockets.asyncio.client import connect

from lotcast import Plugins
from lotcast.hosting import Settings
from lotcast_accounts import acts, directory, passwords, plugin, service
from lotcast_accounts.settings import AccountSettings
from lotcast_client import link
from lotcast_protocol.errors import Refused
from lotcast_tables import plugin as tables
from tests.support.games import GAMES
from tests.support.hosting import INSTALLED

PASSWORD = "correct horse"
BEHIND_A_PROXY = Settings(proxies=[ip_network("127.0.0.1")])

_address = ContextVar("address", default="192.0.2.1")


async def account(host, name, *roles):
    """A connected client whose account has those roles, and no password that works."""
    client = await host.client(name)

    async def make(transaction):
        directory.save(transaction, await directory.create(transaction, client.welcome.user, name, ""))
        for role in roles:
            await acts.set_role(transaction, None, name, role, granted=True)

    await host.server.services[service.Community].commit(make)
    await client.account.me()
    return client


async def claimed(host, name):
    client = await host.client()
    client.code = await client.account.claim(name, PASSWORD)
    return client


async def signed_in(host, name, password=PASSWORD):
    client = await host.client()
    await client.account.sign_in(name, password)
    return client


def with_accounts(requires=None, **others):
    extra = {"accounts": plugin, "games": GAMES, "tables": tables, **others}
    return Plugins(disabled=INSTALLED, extra=extra, settings=[AccountSettings(requires)])


def hash_cheaply(monkeypatch):
    monkeypatch.setattr(passwords, "_hasher", lambda: PasswordHasher.from_parameters(profiles.CHEAPEST))


def hurry(monkeypatch):
    """Also has clients say where they are, to a server that is `BEHIND_A_PROXY`."""
    hash_cheaply(monkeypatch)
    monkeypatch.setattr(service, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(service, "COUNT_SECONDS", 0.05)

    def forwarded(url, **options):
        return connect(url, additional_headers={"X-Forwarded-For": _address.get()}, **options)

    monkeypatch.setattr(link, "connect", forwarded)


@contextmanager
def at(number):
    """Clients that connect within it come from that address. It is only ever the text of a header."""
    token = _address.set(f"192.0.2.{number}")
    try:
        yield
    finally:
        _address.reset(token)


async def refusal(work):
    with pytest.raises(Refused) as raised:
        await work
    return raised.value


async def ended(client):
    """Wait for the server to turn the client away, and give its reason."""
    try:
        while True:
            client._link.check()
            await asyncio.sleep(0.01)
    except Refused as error:
        return error


async def eventually(condition):
    while not condition():
        await asyncio.sleep(0.01)
