"""Limits on wrong passwords. They are in the store, so they hold across nodes and restarts."""

from math import ceil
from typing import NamedTuple

from lotcast_accounts.records import GUESSES
from lotcast_accounts.storage import Transaction
from lotcast_protocol.errors import Code, Refused


class Allowance(NamedTuple):
    """So many wrong passwords at once, and then one more every so many seconds."""

    id: str
    tries: int
    seconds: int


class Guesser(NamedTuple):
    """Who gives a password for an account. `trust` names the proof, if any, that they are its owner."""

    account: str
    user: str
    address: str
    trust: str | None = None


async def spend(transaction: Transaction, guesser: Guesser) -> list[Allowance]:
    """Count a wrong password, or refuse to look at one. Gives what `refund` takes if it is right."""
    account, user, address, trust = guesser
    shared = [Allowance(f"user {user}", 5, 60), Allowance(f"address {address}", 30, 120)]
    ways = [
        [*shared, Allowance(f"name {account}", 15, 240)],
        # Strangers can use up the name's allowance, but not this one, unless they are at the owner's address.
        [*shared, Allowance(f"name {account} at {address}", 3, 1200)],
    ]
    if trust is not None:
        ways.insert(0, [Allowance(f"trusted {account} {trust}", 10, 360)])
    await transaction.load(*{GUESSES.key(each.id) for way in ways for each in way})
    waits = []
    for way in ways:
        owed = {each: await _owed(transaction, each) for each in way}
        waits.append(max(owed[each] - (each.tries - 1) * each.seconds for each in way))
        if waits[-1] <= 0:
            for each in way:
                transaction.put(GUESSES, each.id, transaction.now + owed[each] + each.seconds)
            return way
    minutes = ceil(min(waits) / 60)
    raise Refused(
        Code.LIMITED,
        f"There have been too many wrong passwords. Try again in {minutes} minute{'s' * (minutes > 1)}, "
        "or use your recovery code or a code from a device that is signed in.",
    )


async def refund(transaction: Transaction, spent: list[Allowance]) -> None:
    await transaction.load(*(GUESSES.key(each.id) for each in spent))
    for each in spent:
        owed = await _owed(transaction, each) - each.seconds
        transaction.put(GUESSES, each.id, transaction.now + owed if owed > 0 else None)


async def _owed(transaction: Transaction, allowance: Allowance) -> float:
    return max(0, (await transaction.get(GUESSES, allowance.id) or 0) - transaction.now)
