"""Exporting, merging and deleting all that a user has. Other plugins add theirs through `hooks.py`."""

import re
from typing import Annotated, Any

from msgspec import Meta, Raw

from lotcast import Plugins
from lotcast.features import Desk, Document, Session, rate_limited
from lotcast.hosting import Store
from lotcast.records import EndSession
from lotcast_accounts import directory, lobby, passwords, seats
from lotcast_accounts.calls import access
from lotcast_accounts.calls.people import MOST_BLOCKED
from lotcast_accounts.hooks import Deletion, Export, Merge, Page
from lotcast_accounts.passwords import Password
from lotcast_accounts.records import ACCOUNTS, ADDRESSES, BLOCKS, STAFF
from lotcast_accounts.service import Community
from lotcast_accounts.storage import Records, Transaction
from lotcast_documents import MAX_DOCUMENTS
from lotcast_protocol.accounts import Holdings
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import ListRooms, Word

DOCUMENTS_PER_PAGE = 25


class Data:
    """The calls that need what the hooks gave."""

    def __init__(self, plugins: Plugins) -> None:
        self._exports: dict[str, Export] = {"account": _account, "documents": _documents, "rooms": _rooms}
        self._exports.update(pair for _, pair in plugins.collect("accounts_exports"))
        self._merges: list[Merge] = [it for _, it in plugins.collect("accounts_merges")]
        self._deletions: list[Deletion] = [it for _, it in plugins.collect("accounts_deletions")]

    async def export(
        self, desk: Desk, *, part: Word = "account", after: Annotated[str, Meta(max_length=512)] | None = None
    ) -> dict[str, Any]:
        """One page. Its `next` holds the arguments for the page after it."""
        if part not in self._exports:
            raise Refused(Code.NOT_FOUND, f"An export has the parts {', '.join(self._exports)}.")
        items, after = await self._exports[part](desk, desk.user, after)
        parts = list(self._exports)
        following = parts[parts.index(part) + (after is None) :]
        return {
            "part": part,
            "items": items,
            "next": {"part": following[0], "after": after} if following else None,
        }

    @rate_limited(per_minute=20)
    async def merge(self, desk: Desk, *, token: Word) -> None:
        """Bring over what the guest with that token has. Their unfinished games stay theirs."""
        guest = (await _guest(desk, token)).user
        if guest == desk.user:
            raise Refused(Code.ILLEGAL, "That token is your own.")
        await desk.service(Community).commit(lambda transaction: _merge(transaction, guest, desk.user))
        for merge in self._merges:
            await merge(desk, guest, desk.user)

    @rate_limited(per_minute=20)
    async def delete(self, desk: Desk, *, password: Password) -> None:
        community, found, user = desk.service(Community), await access.confirmed(desk, password), desk.user
        # The account goes last, so that after a failure its owner can ask again.
        for delete in self._deletions:
            await delete(desk, user)

        async def work(transaction: Transaction) -> None:
            directory.hold_keys(transaction, await access.unchanged(transaction, found), [])
            transaction.put(ACCOUNTS, user, None)
            transaction.put(BLOCKS, user, None)
            transaction.put(STAFF, user, None)
            transaction.writes += [
                Document(user, key, None) for key in await _all_documents(desk.store, user)
            ]
            transaction.writes += [EndSession(each.token_hash) for each in await desk.store.sessions(user)]
            transaction.change.users.add(user)
            await lobby.remove_lines(transaction, user)
            await seats.give_up(transaction, user, community.server.plugins.registry.features)

        await community.commit(work, reply_first=True)


@rate_limited(per_minute=60)
async def holdings(desk: Desk, *, token: Word | None = None) -> Holdings:
    """What the caller has, or the guest with that token."""
    session, store = desk.follower.session if token is None else await _guest(desk, token), desk.store
    played = await store.rooms(ListRooms(mine=True, status="finished", limit=1), session.user)
    counts = await store.count(session.user), await store.open_seats(session.user)
    return Holdings(session.name, *counts, bool(played.rooms))


async def _guest(desk: Desk, token: str) -> Session:
    session = await desk.store.session(passwords.digest(token))
    if session and session.expires is None:
        account = await Records(desk.store).get(ACCOUNTS, session.user)
        if account is None:
            return session
    raise Refused(Code.NOT_FOUND, "No guest has that token.")


async def _merge(transaction: Transaction, guest: str, user: str) -> None:
    store = transaction.store
    theirs, own = await _all_documents(store, guest), await _all_documents(store, user)
    added = {}
    for key, value in theirs.items():
        free = (
            key if own.get(key, value) == value else f"{key[:121]}-{passwords.digest(value.hex()).hex()[:6]}"
        )
        if free not in own:
            added[free] = value
    if (excess := len(own) + len(added) - MAX_DOCUMENTS) > 0:
        problem = f"Together you would have more than {MAX_DOCUMENTS} saved documents, such as decks."
        raise Refused(Code.FULL, f"{problem} Delete {excess} first. Nothing has been lost.")
    transaction.writes += [Document(user, key, it, MAX_DOCUMENTS, expected=b"") for key, it in added.items()]
    # A guest who has another device still needs them there.
    if len(await store.sessions(guest)) == 1:
        transaction.writes += [Document(guest, key, None, expected=value) for key, value in theirs.items()]
    blocked = {it.user: it for each in (guest, user) for it in await transaction.get(BLOCKS, each) or ()}
    blocked.pop(user, None)
    if blocked:
        transaction.put(BLOCKS, user, list(blocked.values())[-MOST_BLOCKED:])
        transaction.change.users.add(user)


async def _all_documents(store: Store, user: str) -> dict[str, bytes]:
    return dict(await store.page(user, None, None, MAX_DOCUMENTS, reverse=False))


async def _account(desk: Desk, user: str, after: str | None) -> Page:
    records = Records(desk.store)
    about = {"profile": await access.me(desk), "last_address": await records.get(ADDRESSES, user)}
    if account := await records.get(ACCOUNTS, user):
        return [{**about, "created": account.created, "sessions": await access.sessions(desk)}], None
    return [about], None


async def _documents(desk: Desk, user: str, after: str | None) -> Page:
    found = await desk.store.page(user, after, None, DOCUMENTS_PER_PAGE, reverse=False)
    items = [{"key": key, "value": Raw(value)} for key, value in found]
    return items, found[-1][0] if len(found) == DOCUMENTS_PER_PAGE else None


async def _rooms(desk: Desk, user: str, after: str | None) -> Page:
    if after is not None and not re.fullmatch("[0-9]{1,15}", after):
        raise Refused(Code.MALFORMED, "That is not the `after` of a page of rooms.")
    page = await desk.store.rooms(ListRooms(mine=True, before=int(after) if after else None, limit=100), user)
    return page.rooms, None if page.next is None else str(page.next)
