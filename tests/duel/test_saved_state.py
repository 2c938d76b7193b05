"""The saved state holds all of a game, and play leaves nothing for the cycle collector."""

import gc
from random import Random

from lotcast_duel.game_type import DuelType
from lotcast_duel.simulation import Plan, play
from lotcast_duel.state import saving
from lotcast_duel.state.store import Store, saved_fields
from tests.duel.random_games import decks_of, start


def test_no_change_is_missed_by_a_save(library, monkeypatch):
    save, same = Store.save, []

    def save_twice(store):
        saved = save(store)
        store.unsaved = dict.fromkeys(store.objects.values())
        same.append(save(store) == saved)
        return saved

    monkeypatch.setattr(Store, "save", save_twice)
    for seed in range(6):
        plan = Plan(sets=frozenset(library.sets), bots=["random"] * (2 + seed % 3))
        assert play(DuelType(library), plan, seed).finished
    assert same and all(same)


STORED_ORDER = {
    "State": "players in_play battlefield claimers lasting outside arh_rules mends",
    "Flow": "phase round passers time_called",
    "Turn": "player facts acted eventful earlier_facts prepared committed ended extras excused seen",
    "Lasting": "ability card code you until begun marked notes",
    "Player": "seat resources deck hand discard pool aside suspected has_replaced detected under "
    "forced_passes out",
    "Card": "code type owner controller zone life id dice host exhausted paid damage shields attachments "
    "used twin defeated tokens spent granted promoted notes links",
    "Die": "card owner id home up pool held_by gained_from",
}


def test_fields_keep_their_stored_positions():
    """A new field goes after these. Any other change needs a migration."""
    assert len({name[0] for name in saving.CLASSES}) == len(saving.CLASSES)
    for name, order in STORED_ORDER.items():
        stored = ["key", *order.split()]
        assert list(saved_fields(saving.CLASSES[name]))[: len(stored)] == stored


def test_no_note_is_taken_for_a_reference(library):
    runner, _ = start(DuelType(library), decks_of(library, Random(1), 2), 1)
    card = runner.game.game_state.state.in_play[0]
    plain = {"@": 3, "text": "3e0", "numbers": (3, 3.0, 0.5, 3e20, 3e-10), "nested": {"@": (None, True)}}
    card.notes = plain | {"card": card}
    twin = runner.kind.load(runner.table, runner.game.save(), runner.kind.version).game_state.state.in_play[0]
    assert repr(twin.notes) == repr(card.notes)
    assert twin.notes["card"] is twin


def test_play_makes_no_cyclic_garbage(library):
    kind, plan = DuelType(library), Plan(sets=frozenset(library.sets))
    gc.collect()
    gc.disable()
    try:
        assert all(play(kind, plan, seed).finished for seed in range(8))
        assert gc.collect() == 0
    finally:
        gc.enable()
