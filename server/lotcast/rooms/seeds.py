"""Ids that cannot be guessed, and seeds that neither the server nor a player can choose alone."""

from base64 import b32encode
from hashlib import sha256
from secrets import token_bytes

from lotcast.engine.chance import mix
from lotcast.engine.records import Setup
from lotcast.records import Member, RoomRecord


def new_id() -> str:
    return b32encode(token_bytes(10)).decode().lower()


def new_secret() -> bytes:
    return token_bytes(32)


def seed(secret: bytes, record: RoomRecord) -> bytes:
    return mix(secret, (each.randomness for each in record.members))


def seating_order(record: RoomRecord) -> list[Member]:
    """Wishes come first. Otherwise two sit as they came, and more by the dice's seed."""
    members, dice = record.members, seed(record.secrets[0], record)
    order, free = list(range(len(members))), list(range(len(members)))
    if len(members) > 2:
        order.sort(key=lambda at: sha256(dice + b"seat%d" % at).digest())
    seats = {}
    for at in sorted(order, key=lambda at: not members[at].wishes):
        seats[at] = next((each for each in members[at].wishes if each in free), free[0])
        free.remove(seats[at])
    return [members[at] for at in sorted(seats, key=seats.__getitem__)]


def setup_of(record: RoomRecord) -> Setup:
    """Audience 0 is the public, and audience n + 1 is seat n."""
    names = [each.name for each in record.members]
    randomness = [each.randomness for each in record.members if each.randomness]
    seeds = [mix(secret, randomness) for secret in record.secrets]
    seats = tuple(range(len(names)))
    full = [] if record.full_audience is None else [seats]
    return Setup(record.id, names, seeds, [(), *((seat,) for seat in seats), *full])
