"""States a game's position in the words of the test kit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.names import fold
from lotcast_duel.library import Library
from lotcast_duel.reports.source import Call
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import OUTSIDE, QUEUE, Card, Die, Player
from lotcast_duel.state.records import Lasting
from lotcast_duel.testing.laying import copies


class Layout:
    """It leaves out what the kit has no word for. `facts.differences` finds out what that was."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._titles = Counter(fold(card.name) for card in library.printed.values())

    def position(self, game: GameState[Any]) -> Call:
        flow, turn, battlefield = game.flow, game.turn, game.state.battlefield
        fan_formats = (code for code, rules in self._library.formats.items() if rules.arh_rules)
        return Call(
            "duel",
            *(self._side(game, player) for player in game.state.players),
            battlefield=battlefield and self._in_play(battlefield),
            control=(battlefield and battlefield.controller.seat) or None,
            turn=(turn.player or game.leader).seat or None,
            extras=[each.seat for each in turn.extra_actions] if turn.acted and turn.extra_actions else None,
            prepared=turn.prepared or None,
            round=max(1, flow.round),
            passes=len(flow.passers) if flow.passers and flow.phase == "action" else None,
            claimed=[each.seat for each in game.state.claimers] or None,
            format=next(fan_formats, None) if game.state.arh_rules else None,
        )

    def _side(self, game: GameState[Any], player: Player) -> Call:
        if player.out:
            return Call("side", out=True)
        held = (card for card in game.state.in_play if card.controller is player and card.host is None)
        effects = (self._effect(each) for each in game.state.lasting if each.you is player)
        return Call(
            "side",
            *(self._in_play(card) for card in held if card is not game.state.battlefield),
            resources=player.resources or None,
            hand=self._pile(card for card in player.hand if not card.detected),
            detected=self._pile(player.detected),
            deck=self._pile(player.deck) or 0,
            discard=self._pile(player.discard),
            aside=self._pile(card for card in player.aside if not card.defeated),
            fallen=self._pile(card for card in player.aside if card.defeated),
            face_down=self._pile(card for card in player.under if not (card.host and card.host.in_play)),
            spare=[self._spare(die) for die in player.pool if die.home is None] or None,
            replaced=player.has_replaced or None,
            effects=list(filter(None, effects)) or None,
        )

    def _spare(self, die: Die) -> Call:
        return Call("card", self._title(die.design.printed), pool=die.design.printed.sides[die.up])

    def _effect(self, record: Lasting) -> Call | None:
        marked = record.still_marked
        if not all(map(_can_refer, (record.card, *marked))):
            return None
        on = (it.seat if isinstance(it, Player) else self._reference(it, record.you) for it in marked)
        source, notes = self._reference(record.card, record.you), self._notes(record.notes, record.you)
        return Call(
            "lasting", record.ability, source, *on, begun=None if record.begun else False, notes=notes
        )

    def _notes(self, notes: Mapping[str, Any], player: Player) -> dict[str, Any] | None:
        plain = {key: it for key, it in notes.items() if isinstance(it, str | int | None)}
        cards = {key: it for key, it in notes.items() if isinstance(it, Card) and _can_refer(it)}
        return plain | {key: Call("card", self._reference(it, player)) for key, it in cards.items()} or None

    def _reference(self, card: Any, player: Player) -> str:
        holder = "" if card.controller is player else f"{card.controller.name}/"
        at = copies(card.game, card.controller, card.code).index(card)
        return f"{holder}{self._title(card.printed)}{f' #{at + 1}' if at else ''}"

    def _pile(self, cards: Iterable[Card]) -> list[Call | str] | None:
        return [self._card(card, elite=card.paid > 1 or None) for card in cards] or None

    def _in_play(self, card: Card) -> Call | str:
        host, own = card.host, card.owner
        usual = card.controller
        if host is not None:
            usual = host.controller.opponents[0] if card.type == "downgrade" else host.controller
        pooled = [die for die in card.own_dice if die.pool is card.controller]
        exhausts = bool(pooled) and card.type in ("character", "support")
        limited = [each for each in card.script.abilities if each.limit and card.has_used_up(each)]
        return self._card(
            card,
            *map(self._in_play, card.attachments),
            elite=(card.paid == 2 if card.type in ("character", "plot") else card.promoted) or None,
            dice=card.paid if card.paid > 2 else None,
            promoted=(card.promoted and card.type in ("character", "plot")) or None,
            pool=" ".join(die.design.printed.sides[die.up] for die in pooled) or None,
            exhausted=card.exhausted if card.exhausted != exhausts else None,
            damage=card.damage or None,
            shields=card.shields or None,
            tokens=dict(card.tokens) or None,
            used=list(dict.fromkeys(each.label for each in limited)) or None,
            notes=self._notes(card.notes, card.controller),
            links={name: self._reference(other, card.controller) for name, other in card.links.items()}
            or None,
            under=self._pile(each for each in own.under if each.host is card),
            as_type=card.type if card.type != card.printed.type else None,
            controller=card.controller.seat if card.controller is not usual else None,
            owner=own.seat if own is not card.controller else None,
        )

    def _card(self, card: Card, *attached: Call | str, **state: Any) -> Call | str:
        call = Call("card", self._title(card.printed), *attached, **state)
        return call if attached or call.keywords else self._title(card.printed)

    def _title(self, card: Printed) -> str:
        return card.name if self._titles[fold(card.name)] == 1 else f"{card.name} {card.code}"


def _can_refer(thing: object) -> bool:
    """A position has a name for a seat, and for a card that it lists."""
    if isinstance(thing, Card):
        return thing.zone not in (OUTSIDE, QUEUE) and not thing.controller.out
    return isinstance(thing, Player)
