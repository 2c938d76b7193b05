"""The abilities that are working now, by event type and by stat, so that nothing scans the board."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

from lotcast import Event
from lotcast_duel.effects.effect import Effect
from lotcast_duel.effects.running import QueuedAbility, triggered
from lotcast_duel.rules.hand_triggers import listen_from_hand
from lotcast_duel.state import board, lasting
from lotcast_duel.state.abilities import TIMINGS, Ability, Script, Timing
from lotcast_duel.state.game import GameState, Queued
from lotcast_duel.state.objects import HAND, HIDDEN, PLAY, Card, Die, Player
from lotcast_duel.state.store import derive
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import DuelEvent, Play

TYPES = ("character", "upgrade", "downgrade", "support", "plot", "battlefield")
_Listener = Callable[[Any, list[Queued[Context]]], None]
_Listeners = dict[type[Event], tuple[_Listener, ...]]


class Index:
    """Fills the queue's listeners and the game's modifiers."""

    def __init__(self, game: GameState[Context]) -> None:
        self.game = game
        self.checks: list[tuple[Ability, Context]] = []
        """The `whenever` abilities."""
        self._rewritten = False
        self._keywords: dict[Timing, _Listeners] = {timing: {} for timing in TIMINGS}
        alike: dict[tuple[str, str, str, type[Event]], list[Ability]] = {}
        game.remembered |= game.library.keyword_script.remembers
        for ability in game.library.keyword_script.passives:
            if (pattern := ability.pattern) is not None and ability.id not in game.table.disabled:
                anchor = pattern.subjects.anchor if pattern.subjects is not None else ""
                alike.setdefault((anchor, pattern.source_anchor, ability.kind, pattern.kind), []).append(
                    ability
                )
        for (anchor, source_anchor, *_), abilities in alike.items():
            listener = partial(listen_for_keywords, game, anchor, source_anchor == "this", abilities)
            _register(self._keywords, abilities[0], listener)

    def rebuild(self) -> None:
        game = self.game
        game.by_type = {name: [] for name in TYPES}
        game.unattached = {player: [] for player in game.state.players}
        holders: dict[str, Player] = {}
        game.mirrored = set()
        for card in game.state.in_play:
            game.by_type[card.type].append(card)
            if card.host is None:
                game.unattached[card.controller].append(card)
            if holders.setdefault(card.name, card.controller) is not card.controller:
                game.mirrored.add(card.name)
        if self._rewritten:
            for card in game.state.in_play:
                board.bind(game, card)
        self._collect()
        self._rewritten = stats.ABILITIES in game.modifiers
        if self._rewritten:
            rewritten = [
                (card, game.stat(stats.ABILITIES, card, card.script.abilities)) for card in game.state.in_play
            ]
            for card, abilities in rewritten:
                if abilities != card.script.abilities:
                    derive(
                        card,
                        "script",
                        Script(each for each in abilities if each.id not in game.table.disabled),
                    )
            self._collect()
        game.self_modifying = [card for card in game.state.in_play if stats.KEYWORDS in card.script.inherent]
        game.usable = [card for card in game.state.in_play if card.script.actions]
        game.unsettled = game.rearranged = True

    def _collect(self) -> None:
        game = self.game
        self._tables = {timing: dict(table) for timing, table in self._keywords.items()}
        game.modifiers, game.shifting, self.checks = {}, set(), []
        for kind in game.remembered:
            self._tables["after"][kind] = (_remember, *self._tables["after"].get(kind, ()))
        for card in game.state.in_play:
            if card.script.passives:
                unowned = card.controller.out
                context = Effect(game, game.leader if unowned else card.controller, card)
                for ability in card.script.passives:
                    if ability.zone == PLAY and (ability.anyones or not unowned):
                        self._add(ability, context)
        self._collect_out_of_play()
        for record in game.state.lasting:
            if record.begun and not record.you.out and record.ability not in game.table.disabled:
                context = Effect(game, record.you, record.card)
                context.lasting = record
                self._add(game.library.ability(record.ability), context)
        for entries in game.modifiers.values():
            if len(entries) > 1:
                entries.sort(key=lambda entry: entry[0].layer)
        queue = game.queue
        queue.replacing, queue.interrupting, queue.following = itemgetter(*TIMINGS)(self._tables)

    def _collect_out_of_play(self) -> None:
        game = self.game
        unseen: dict[tuple[int, str], Ability] = {}
        for player in game.state.players:
            for code in () if player.out else player.suspected:
                for ability in game.library.hand_triggers.get(code, ()):
                    if ability.id not in game.table.disabled:
                        unseen[player.seat, ability.id] = ability
        for card in game.roamers:
            for ability in () if card.owner.out else card.script.passives:
                if ability.zone == HAND:
                    if card.zone in HIDDEN:
                        unseen[card.owner.seat, ability.id] = ability
                elif ability.zone == card.zone != PLAY:
                    self._add(ability, Effect(game, card.owner, card))
        for (seat, _), ability in sorted(unseen.items(), key=itemgetter(0)):
            _register(
                self._tables, ability, partial(listen_from_hand, game, game.state.players[seat], ability)
            )

    def _add(self, ability: Ability, context: Context) -> None:
        if ability.pattern is not None:
            _register(self._tables, ability, partial(listen, ability, context))
        elif ability.kind == "check":
            self.checks.append((ability, context))
        for modifier in ability.modifiers:
            self.game.modifiers.setdefault(modifier.stat, []).append((modifier, ability, context))
            if not modifier.constant or ability.when is not None:
                self.game.shifting.add(modifier.stat)


def _register(tables: dict[Timing, _Listeners], ability: Ability, listener: _Listener) -> None:
    assert ability.pattern is not None and ability.kind in TIMINGS
    table, kind = tables[ability.kind], ability.pattern.kind
    table[kind] = (*table.get(kind, ()), listener)


def _remember(event: DuelEvent, found: list[Queued[Context]]) -> None:
    if event.entry is None:
        event.record()


def listen(ability: Ability, context: Context, event: DuelEvent, found: list[Queued[Context]]) -> None:
    """Add the ability to `found`, once for each of the event's subjects that triggers it."""
    pattern, card = ability.pattern, context.this
    assert pattern is not None
    if event.replaced_by and (ability, card) in event.replaced_by:
        return
    try:
        subjects = pattern.find(event, context)
        if not subjects or not ability.holds(context):
            return
    except Exception as error:
        raise ability.fault(card.name) from error
    for subject in subjects:
        for earlier in [each.do for each in found] if pattern.batched else ():
            if earlier.ability is ability and earlier.card is card:
                earlier.batch = list(dict.fromkeys((*earlier.batch, event)))
                return
        if ability.limit and not card.use_up(ability):
            return
        if context.lasting is not None and not ability.repeats:
            if context.lasting not in context.game.state.lasting:
                return
            lasting.end(context.game, [context.lasting])
        found.append(QueuedAbility(triggered(context, ability, event, subject)))


def listen_for_keywords(
    game: GameState[Context],
    anchor: str,
    of_source: bool,
    abilities: Sequence[Ability],
    event: DuelEvent,
    found: list[Queued[Context]],
) -> None:
    """A keyword can be granted at any time, so its bearers are looked up from the event.

    The abilities all find them in one way, so a card with no keyword costs one look however many there are.
    """
    subject = event.subject
    bearers: Sequence[Card]
    if anchor == "this":
        bearers = [each.card for each in event.subjects] if type(subject) is Die else (subject,)
    elif anchor == "host":
        bearers = subject.attachments
    elif of_source:
        bearers = (event.source,) if event.source is not None else ()
    else:
        bearers = game.state.in_play
    for card in bearers:
        keywords = card.keywords
        if keywords and (card.zone not in HIDDEN or type(event) is Play or card is event.source):
            is_doer = type(event) is Play or (card is event.source and anchor == "")
            for ability in abilities:
                if ability.code in keywords and ability.code != event.skipping:
                    listen(
                        ability, Effect(game, event.by if is_doer else card.controller, card), event, found
                    )
