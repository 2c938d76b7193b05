"""Random matches, as the journal would keep them."""

from random import Random

from msgspec import to_builtins

from lotcast.engine.records import Input
from lotcast.features import JournalEntry, Member, RoomRecord
from lotcast.testing import Runner, Setup, mix
from lotcast_duel.game_type import DuelType
from tests.duel.random_games import decks_of


def journal_of(library, seed):
    """A match's record and entries."""
    rng, kind = Random(seed), DuelType(library)
    decks = to_builtins(decks_of(library, rng, (2, 2, 3, 4)[seed % 4]))
    members = [Member(f"Player {seat}", deck, randomness=str(seed)) for seat, deck in enumerate(decks)]
    secrets = [rng.randbytes(32) for _ in range(len(decks) + 1)]
    fields = {"id": "room", "game": "duel", "created": 0, "options": {}, "seats": len(decks), "code": None}
    record = RoomRecord(**fields, members=members, secrets=secrets)
    seeds = [mix(secret, [each.randomness for each in members]) for secret in secrets]
    runner, output = Runner.start(
        kind, Setup("room", [each.name for each in members], seeds, [()]), {}, decks
    )
    entries = [JournalEntry(Input("ready", 0, 0), [], output.frames)]
    while runner.result is None:
        seat, prompt = next(iter(runner.prompts.items()))
        output = runner.answer(seat, prompt.id, answer := prompt.random(rng))
        entries.append(JournalEntry(Input("answer", seat, 0, (prompt.id, answer)), [], output.frames))
    return record, entries
