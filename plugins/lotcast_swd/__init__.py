"""The behaviour of the Star Wars: Destiny cards, a subpackage for each set. Printed data is not here."""

from collections.abc import Callable, Iterable
from importlib import import_module

from lotcast_duel import card_sets_in, hookimpl


def card_sets_hook(package: str) -> Callable[[], Iterable[object]]:
    @hookimpl(optionalhook=True)
    def duel_card_sets() -> Iterable[object]:
        return card_sets_in(package)

    return duel_card_sets


def corrections_hook(package: str) -> Callable[[], Iterable[object]]:
    """Gives `CORRECTIONS`, from the package's module `corrections`."""

    @hookimpl(optionalhook=True)
    def duel_corrections() -> Iterable[object]:
        return list(import_module(f"{package}.corrections").CORRECTIONS)

    return duel_corrections
