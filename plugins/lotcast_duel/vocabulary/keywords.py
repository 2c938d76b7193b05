"""Keywords, which a plugin defines."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Unpack

from lotcast_duel.vocabulary.card_set import CardSet, F, Terms
from lotcast_duel.vocabulary.patterns import Pattern


class Keyword:
    """Its triggers belong to every card that has the keyword, printed or granted."""

    def __init__(self, name: str, reminder: str) -> None:
        self.name = name
        self.reminder = reminder
        self.script = CardSet()
        self.expand: Callable[[CardSet, str, Any], None] | None = None

    def before(self, pattern: Pattern[Any], **terms: Unpack[Terms]) -> Callable[[F], F]:
        return self.script.before(self.name, pattern, **self._labelled(terms))

    def would_be(self, pattern: Pattern[Any], **terms: Unpack[Terms]) -> Callable[[F], F]:
        return self.script.would_be(self.name, pattern, **self._labelled(terms))

    def after(self, pattern: Pattern[Any], **terms: Unpack[Terms]) -> Callable[[F], F]:
        return self.script.after(self.name, pattern, **self._labelled(terms))

    def printed(self, expand: Callable[[CardSet, str, Any], None]) -> Callable[[CardSet, str, Any], None]:
        """Run `expand(cards, code, argument)` for each card that prints the keyword, to script that card."""
        self.expand = expand
        return expand

    def _labelled(self, terms: Terms) -> Terms:
        return {"label": self.name, **terms}
