"""Lists what each audience may see, and turns changed objects straight into patches."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import Any

from lotcast import Audience
from lotcast_duel.state.abilities import Modified
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import DECK, HAND, HIDDEN, OUTSIDE, PLAY, UNDER, Card, Die, Player
from lotcast_duel.state.store import Tracked
from lotcast_duel.vocabulary import stats
from lotcast_protocol.patches import Op

_PHASES = dict.fromkeys(("round", "action", "turn_end", "action_end"), "action") | dict.fromkeys(
    ("upkeep", "draw", "round_end"), "upkeep"
)
_COMPUTED = (stats.HEALTH, stats.KEYWORDS, stats.ABILITIES, stats.COLOR, stats.COLORS, stats.PLAYABLE)
_IDLE_QUEUE: dict[str, Any] = {"resolving": [], "waiting": []}

Place = tuple[dict[str, Any], str, str, int | None]
"""Where an object is shown: the collection, its key there, its path, and the one seat that sees it."""


class View:
    """The document that clients hold. An entry is replaced whole, never edited."""

    def __init__(self, game: GameState[Any]) -> None:
        self._game = game
        self._public: dict[str, Any] = {}
        self._secrets: list[dict[str, Any]] = []
        self._places: dict[Tracked, Place] = {}
        self._ops: list[Op] = []
        self._secret_ops: list[tuple[int, Op]] = []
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
        for each in dict.fromkeys(self._modified + modified):
            if each not in changed and self._may_differ(each):
                changed[each] = None
        self._modified = modified
        self._draw(list(changed))
        changed.clear()
        ops, secret = self._ops, self._secret_ops
        self._ops = []
        if not secret:
            return [ops] * len(audiences)
        self._secret_ops = []
        # An audience with no secret changes gets the public list itself, which is encoded once.
        extras = [[op for seat, op in secret if seat in audience] for audience in audiences]
        return [ops + extra if extra else ops for extra in extras]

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
        if not game.shifting.isdisjoint(_COMPUTED):
            found += self._subjects(game.shifting)
        return found

    def _may_differ(self, thing: Tracked) -> bool:
        """A fast path: most modifiers leave a card as it is shown. The audit compares patches with views."""
        modifiers = self._game.modifiers
        if type(thing) is not Card or thing.zone != PLAY or thing.used:
            return True
        shown = self._public["cards"].get(thing.id)
        if shown is None or "colors" in shown or stats.COLORS in modifiers or stats.COLOR in modifiers:
            return True
        return bool(
            thing.health != shown.get("health", 0) or sorted(thing.keywords) != shown.get("keywords", [])
        )

    def _subjects(self, among: Container[Modified]) -> list[Tracked]:
        """What the modifiers of these characteristics could apply to."""
        game = self._game
        found: list[Tracked] = []
        for stat in [each for each in _COMPUTED if each in among]:
            for modifier, _, context in game.modifiers[stat]:
                if modifier.subjects is None or stat is stats.ABILITIES:
                    found += game.state.in_play
                else:
                    found += [card for card in modifier.subjects.source(context) if card.zone not in HIDDEN]
        return found

    def _draw_everything(self) -> None:
        state = self._game.state
        self._public = {
            "status": None,
            "players": {},
            "cards": {},
            "dice": {},
            "queue": None,
            "lasting": [],
            "revealed": [],
        }
        self._secrets = [{"hand": {}, "seen": []} for _ in state.players]
        cards = [*state.in_play, *(each.do.card for each in self._game.queue.resolving if each.do.card)]
        dice = [die for card in state.in_play for die in card.dice]
        for player in state.players:
            cards += (*player.hand, *player.under, *player.discard, *player.aside)
            dice += player.pool
        self._draw([*state.players, *cards, *dice])
        self._modified = self._modified_objects()
        self._ops, self._secret_ops = [], []

    def _draw(self, changed: Sequence[Tracked]) -> None:
        public = self._public
        for each in changed:
            if type(each) is Die:
                self._put(each, (public["dice"], each.id, "/dice/", None) if each.id else None, _die)
            elif type(each) is Card:
                if each.zone != DECK or each in self._places:
                    self._put(each, self._place_of(each), _card)
            elif type(each) is Player:
                self._put(each, (public["players"], str(each.seat), "/players/", None), _player)
        game = self._game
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
        old = public["status"]
        if status != old:
            public["status"] = status
            for key, value in status.items():
                if old is not None and old[key] != value:
                    self._ops.append({"op": "replace", "path": f"/status/{key}", "value": value})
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

    def _place_of(self, card: Card) -> Place | None:
        zone = card.zone
        if zone not in HIDDEN:
            return None if zone == OUTSIDE else (self._public["cards"], card.id, "/cards/", None)
        seat = card.owner.seat
        return (
            None if zone == DECK else (self._secrets[seat]["hand"], card.id, f"/secrets/{seat}/hand/", seat)
        )

    def _put(self, thing: Any, place: Place | None, render: Any) -> None:
        old = self._places.get(thing)
        if old is not None and (place is None or old[1] != place[1]):
            del self._places[thing], old[0][old[1]]
            self._emit(old[3], {"op": "remove", "path": old[2] + old[1]})
            old = None
        if place is not None:
            collection, key, path, seat = place
            value = render(thing)
            if old is None or collection[key] != value:
                self._places[thing], collection[key] = place, value
                self._emit(seat, {"op": "replace" if old else "add", "path": path + key, "value": value})

    def _emit(self, seat: int | None, op: Op) -> None:
        if seat is None:
            self._ops.append(op)
        else:
            self._secret_ops.append((seat, op))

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
                self._emit(seat, {"op": "replace", "path": f"/secrets/{seat}/seen", "value": cards})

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
