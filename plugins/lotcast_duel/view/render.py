"""Lists what each audience may see, and turns changed objects straight into patches."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from itertools import compress
from operator import ne
from typing import Any

from msgspec import Struct

from lotcast import Audience
from lotcast_duel.state.abilities import Modified
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import DECK, HAND, HIDDEN, OUTSIDE, PLAY, QUEUE, UNDER, Card, Die, Player
from lotcast_duel.state.store import Tracked
from lotcast_duel.vocabulary import stats
from lotcast_protocol.patches import Op

_PHASES = dict.fromkeys(("round", "action", "turn_end", "action_end"), "action") | dict.fromkeys(
    ("upkeep", "draw", "round_end"), "upkeep"
)
_COMPUTED = (
    stats.HEALTH,
    stats.KEYWORDS,
    stats.KEYWORD_NUMBERS,
    stats.ABILITIES,
    stats.COLOR,
    stats.COLORS,
    stats.PLAYABLE,
)
_UNSEEN = frozenset((DECK, OUTSIDE))
_IDLE_QUEUE: dict[str, Any] = {"resolving": [], "waiting": []}


class Collection(Struct):
    """A part of the document that lists objects by id."""

    path: str
    ops: list[Op]
    """Where its changes wait to be sent: with the public ones, or with one seat's."""
    entries: dict[str, Any]


class View:
    """The document that clients hold. An entry is replaced whole, never edited."""

    def __init__(self, game: GameState[Any]) -> None:
        self._game = game
        self._public: dict[str, Any] = {}
        self._secrets: list[dict[str, Any]] = []
        self._ops: list[Op] = []
        self._players = Collection("/players/", self._ops, {})
        self._cards = Collection("/cards/", self._ops, {})
        self._dice = Collection("/dice/", self._ops, {})
        self._hands = [Collection(f"/secrets/{each.seat}/hand/", [], {}) for each in game.state.players]
        self._places: dict[Tracked, tuple[Collection, str]] = {}
        self._modified: list[Tracked] = []
        self._modifiers: object = None
        self._constant: list[Tracked] = []
        self._seen: tuple[Any, ...] = ()

    def shown(self, audience: Audience) -> dict[str, Any]:
        if not self._public:
            self._draw_everything()
        return {**self._public, "secrets": {str(seat): self._secrets[seat] for seat in audience}}

    def patches(self, audiences: Sequence[Audience]) -> list[list[Op]]:
        game = self._game
        if not self._public:
            self._draw_everything()
        game.store.sort_changes()
        changed = game.store.unshown
        modified = self._modified_objects()
        if modified or self._modified:
            for each in dict.fromkeys(self._modified + modified):
                if each not in changed and self._may_differ(each):
                    changed[each] = None
            self._modified = modified
        self._draw(changed)
        changed.clear()
        # An audience with no secret changes gets the public list itself, which is encoded once.
        patches = [self._ops.copy()] * len(audiences)
        self._ops.clear()
        for seat, hand in enumerate(self._hands):
            if hand.ops:
                for at, audience in enumerate(audiences):
                    if seat in audience:
                        patches[at] = patches[at] + hand.ops
                hand.ops.clear()
        return patches

    def _modified_objects(self) -> list[Tracked]:
        """Those whose computed characteristics can change while they themselves do not."""
        game, modifiers = self._game, self._game.modifiers
        sides = stats.SIDE in modifiers
        found: list[Tracked] = []
        for player in game.state.players:
            for die in player.pool:
                if sides or die.gained_from or stats.SIDE in die.card.script.inherent:
                    found.append(die)
        found += game.self_modifying
        if modifiers is not self._modifiers:
            # The abilities at work have changed, so constant modifiers may have come or gone.
            found += self._constant
            self._modifiers, self._constant = modifiers, self._subjects(modifiers.keys() - game.shifting)
            found += self._constant
        if game.shifting and not game.shifting.isdisjoint(_COMPUTED):
            found += self._subjects(game.shifting)
        return found

    def _may_differ(self, thing: Tracked) -> bool:
        """A fast path: most modifiers leave a card as it is shown. The audit compares patches with views."""
        modifiers = self._game.modifiers
        if type(thing) is not Card or thing.zone != PLAY or thing.used:
            return True
        shown = self._cards.entries.get(thing.id)
        if shown is None or "colors" in shown or stats.COLORS in modifiers or stats.COLOR in modifiers:
            return True
        keywords = sorted(thing.keywords)
        if thing.health != shown.get("health", 0) or keywords != shown.get("keywords", []):
            return True
        return bool(keywords) and _numbers(thing, keywords) != shown.get("numbers", {})

    def _subjects(self, among: Container[Modified]) -> list[Tracked]:
        """What the modifiers of these characteristics could apply to."""
        game = self._game
        found: list[Tracked] = []
        for stat in _COMPUTED:
            for modifier, _, context in game.modifiers[stat] if stat in among else ():
                if modifier.subjects is None or stat is stats.ABILITIES:
                    found += game.state.in_play
                else:
                    found += [card for card in modifier.subjects.source(context) if card.zone not in HIDDEN]
        return found

    def _draw_everything(self) -> None:
        state = self._game.state
        self._public = {
            "status": {},
            "players": self._players.entries,
            "cards": self._cards.entries,
            "dice": self._dice.entries,
            "queue": None,
            "lasting": [],
            "revealed": [],
        }
        self._secrets = [{"hand": hand.entries, "seen": []} for hand in self._hands]
        cards = [*state.in_play]
        cards += [it for it in self._game.store.objects.values() if type(it) is Card and it.zone == QUEUE]
        dice = [die for card in state.in_play for die in card.dice]
        for player in state.players:
            cards += (*player.hand, *player.under, *player.discard, *player.aside)
            dice += player.pool
        self._draw([*state.players, *cards, *dice])
        self._modified = self._modified_objects()
        for collection in (self._cards, *self._hands):
            collection.ops.clear()

    def _draw(self, changed: Iterable[Any]) -> None:
        for each in changed:
            kind = type(each)
            if kind is Card:
                if (zone := each.zone) not in _UNSEEN:
                    collection = self._hands[each.owner.seat] if zone in HIDDEN else self._cards
                    self._put(each, collection, each.id, _card(each))
                elif each in self._places:
                    self._remove(each)
            elif kind is Die:
                if each.id:
                    self._put(each, self._dice, each.id, _die(each))
                elif each in self._places:
                    self._remove(each)
            elif kind is Player:
                self._put(each, self._players, str(each.seat), _player(each))
        game, public = self._game, self._public
        flow, state, queue, turn = game.flow, game.state, game.queue, game.turn
        status = {
            "round": flow.round,
            "phase": _PHASES.get(flow.phase, "setup"),
            "turn": turn.player.seat if turn.player else None,
            "battlefield": state.battlefield.id if state.battlefield else None,
            "claimed": [each.seat for each in state.claimers] if state.claimers else [],
            "passes": len(flow.passers),
            "extras": [each.seat for each in turn.extra_actions] if turn.extras else [],
        }
        old, public["status"] = public["status"], status
        for key in compress(old, map(ne, old.values(), status.values())):
            self._ops.append({"op": "replace", "path": f"/status/{key}", "value": status[key]})
        if state.lasting or public["lasting"]:
            self._set("lasting", self._lasting())
        if queue.resolving or queue.waiting:
            self._set("queue", queue.view())
        elif public["queue"] is not _IDLE_QUEUE:
            self._set("queue", _IDLE_QUEUE)
        seen: tuple[Any, ...] = ()
        for recent in flow.turns[-1 - len(state.players) :]:
            seen += recent.seen
        if seen != self._seen:
            self._draw_seen(seen)

    def _put(self, thing: Tracked, collection: Collection, key: str, value: dict[str, Any]) -> None:
        place = self._places.get(thing)
        if place is None or place[1] != key:
            if place is not None:
                self._remove(thing)
            self._places[thing] = collection, key
            collection.ops.append({"op": "add", "path": collection.path + key, "value": value})
        elif collection.entries[key] != value:
            collection.ops.append({"op": "replace", "path": collection.path + key, "value": value})
        collection.entries[key] = value

    def _remove(self, thing: Tracked) -> None:
        collection, key = self._places.pop(thing)
        del collection.entries[key]
        collection.ops.append({"op": "remove", "path": collection.path + key})

    def _set(self, key: str, value: Any) -> None:
        if self._public[key] != value:
            self._public[key] = value
            self._ops.append({"op": "replace", "path": f"/{key}", "value": value})

    def _draw_seen(self, seen: tuple[Any, ...]) -> None:
        def shown_to(viewer: int | None) -> list[dict[str, Any]]:
            return [
                {"code": code, "zone": zone, "owner": owner}
                for seat, code, zone, owner in seen
                if seat == viewer
            ]

        self._seen = seen
        self._set("revealed", shown_to(None))
        for seat, secrets in enumerate(self._secrets):
            if secrets["seen"] != (cards := shown_to(seat)):
                secrets["seen"] = cards
                path = f"/secrets/{seat}/seen"
                self._hands[seat].ops.append({"op": "replace", "path": path, "value": cards})

    def _lasting(self) -> list[dict[str, Any]]:
        return [
            {
                "code": each.code,
                "label": self._game.library.ability(each.ability).label,
                "seat": each.you.seat,
                "until": each.until,
                "marked": [
                    str(thing.seat) if isinstance(thing, Player) else thing.id
                    for thing, _ in each.marked
                    if _is_public(thing)
                ],
            }
            for each in self._game.state.lasting
        ]


def _is_public(thing: Card | Die | Player) -> bool:
    return thing.zone == PLAY if isinstance(thing, Card) else isinstance(thing, Player) or bool(thing.id)


def _player(player: Player) -> dict[str, Any]:
    view = {
        "name": player.name,
        "resources": player.resources,
        "hand": len(player.hand),
        "deck": len(player.deck),
    }
    if player.detected:
        view["detected"] = {card.id: card.code for card in player.detected}
    if player.under:
        view["face_down"] = len(player.under)
    if player.has_replaced:
        view["has_replaced"] = True
    if player.out:
        view["out"] = True
    return view


def _numbers(card: Card, keywords: list[str]) -> dict[str, int]:
    return {name: number for name in keywords if (number := card.number(name)) is not None}


def _card(card: Card) -> dict[str, Any]:
    zone = card.zone
    if zone == HAND:
        return {"code": card.code}
    if zone == UNDER:
        return {"code": card.code, "under": card.host.code if card.host else ""}
    view: dict[str, Any] = {"code": card.code, "zone": zone, "owner": card.owner.seat}
    if card.exhausted:
        view["exhausted"] = True
    if card.damage:
        view["damage"] = card.damage
    if card.shields:
        view["shields"] = card.shields
    if card.tokens:
        view["tokens"] = card.tokens
    if card.defeated:
        view["defeated"] = True
    game = card.game
    if zone != PLAY:
        if stats.PLAYABLE in game.modifiers and card in (
            offered := game.stat(stats.PLAYABLE, card.owner, {})
        ):
            view["playable_for"] = offered[card].get("cost", card.cost)
        return view
    recolored = stats.COLORS in game.modifiers or stats.COLOR in game.modifiers
    if recolored and (colors := card.colors) != {card.printed.color}:
        view["colors"] = sorted(colors)
    view["controller"], view["type"] = card.controller.seat, card.type
    if health := card.health:
        view["health"] = health
    if keywords := card.keywords:
        view["keywords"] = sorted(keywords)
        if numbers := _numbers(card, view["keywords"]):
            view["numbers"] = numbers
    if card.host is not None:
        view["host"] = card.host.id
    if card.twin:
        view["twin"] = card.twin
    if card.links:
        view["links"] = {name: other.id for name, other in card.links.items()}
    if card.notes and (words := [note for note in card.notes.values() if isinstance(note, str)]):
        view["notes"] = words
    if card.used:
        powers = [each for each in card.script.actions if each.kind == "power"]
        used = [each.label for each in powers if card.has_used_up(each)]
        if used and len(used) == len(powers):
            view["power_used"] = True
        elif used:
            view["powers_used"] = used
    return view


def _die(die: Die) -> dict[str, Any]:
    view: dict[str, Any] = {"code": die.gained_from or die.card.code}
    if holder := die.held_by or die.home:
        view["card"] = holder.id
    if die.pool is not None:
        side = die.side
        view["pool"], view["up"], view["symbol"], view["value"] = (
            die.pool.seat,
            die.up,
            side.symbol,
            side.value,
        )
        if side.cost:
            view["cost"] = side.cost
        if side.toll:
            view["toll"] = {"kind": side.toll[0], "amount": side.toll[1]}
        if side.modifier:
            view["modifier"] = True
    return view
