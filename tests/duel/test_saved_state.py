"""Saving only what changed gives the same as saving everything."""

from lotcast_duel.game_type import DuelType
from lotcast_duel.simulation import Plan, play
from lotcast_duel.state.store import Store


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
