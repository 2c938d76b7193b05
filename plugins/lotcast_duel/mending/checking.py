"""Checks changes and words them. It reads a view and never the state, so it has no secret to let slip."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NoReturn

from msgspec import to_builtins

from lotcast_duel.mending import changes
from lotcast_duel.mending.changes import MAX_AMOUNT, Change
from lotcast_duel.state.designs import CardLibrary
from lotcast_duel.view.schema import CardView, DieView, DuelView, PlayerView
from lotcast_duel.vocabulary.events import token_count
from lotcast_protocol.errors import Code, Refused

ATTACHED = ("upgrade", "downgrade")
UNPLAYED = ("character", "plot", "battlefield")
"""These are in play or set aside, and never in a hand, a deck or a discard pile."""
PILES = {
    "hand": "{}'s hand",
    "deck_top": "the top of {}'s deck",
    "deck_bottom": "the bottom of {}'s deck",
    "discard": "{}'s discard pile",
    "aside": "{}'s set-aside zone",
}
UNSEEN = {
    "hand": "a random card from {}'s hand",
    "deck_top": "the top card of {}'s deck",
    "deck_bottom": "the bottom card of {}'s deck",
}


def check(proposed: Sequence[Change], view: DuelView, library: CardLibrary) -> list[str]:
    """A sentence for each change that anyone may read, or `Refused`."""
    if view["status"]["phase"] == "setup":
        raise Refused(Code.OUT_OF_TURN, "The board can be mended once setup is over.")
    sketch = _Sketch(view, library)
    return [sketch.make(change) for change in proposed]


class _Sketch:
    """A copy of a view that follows each change as far as later ones depend on it."""

    def __init__(self, view: DuelView, library: CardLibrary) -> None:
        self._view: DuelView = to_builtins(view)
        self._library = library

    def make(self, change: Change) -> str:
        match change:
            case changes.Tokens():
                return self._tokens(change)
            case changes.Resources():
                player = self._player(change.seat)
                player["resources"] = _total(player["name"], player["resources"], change.amount, "resource")
                return _counted(player["name"], change.amount, "resource", player["resources"])
            case changes.Ready() | changes.Exhaust():
                card, exhausts = self._in_play(change.card), isinstance(change, changes.Exhaust)
                if card.get("exhausted", False) == exhausts:
                    _refuse(f"{self._name(card)} is {'exhausted' if exhausts else 'ready'} already.")
                card["exhausted"] = exhausts
                return f"{'Exhaust' if exhausts else 'Ready'} {self._name(card)}."
            case changes.Turn() | changes.Roll() | changes.Remove():
                return self._die(change)
            case changes.Move():
                return self._move(change) if change.card in self._view["cards"] else self._move_held(change)
            case changes.Take():
                return self._take(change)
            case changes.Shuffle():
                return f"Shuffle {self._player(change.seat)['name']}'s deck."

    def _tokens(self, change: changes.Tokens) -> str:
        card, token = self._card(change.card), change.token
        if self._type(card) != "battlefield":
            self._in_play(change.card)
        name, tokens = self._name(card), card.setdefault("tokens", {})
        if token not in tokens and not re.fullmatch("[a-z]{1,16}", token):
            _refuse("A token's name is one word of small letters, such as damage, shield or resource.")
        counts = tokens | {"damage": card.get("damage", 0), "shield": card.get("shields", 0)}
        total = _total(name, counts.get(token, 0), change.amount, token)
        if token == "damage":
            card["damage"] = total
        elif token == "shield":
            card["shields"] = total
        else:
            tokens[token] = total
        lethal = token == "damage" and 0 < card.get("health", 0) <= total
        return _counted(name, change.amount, token, total) + " That is lethal." * lethal

    def _die(self, change: changes.Turn | changes.Roll | changes.Remove) -> str:
        die = self._view["dice"].get(change.die) or _refuse("There is no such die.")
        sides, pooled = self._library.design(die["code"]).sides, "pool" in die
        name = self._die_name(die)
        if isinstance(change, changes.Remove):
            if not pooled:
                _refuse(f"{_capital(name)} is in no pool.")
            del self._view["dice"][change.die]
            return f"Remove {name}."
        if not pooled:
            die["pool"] = self._card(die.get("card", "")).get("controller", 0)
            self._player(die["pool"])
        if isinstance(change, changes.Roll):
            die.pop("up", None)
            return f"Reroll {name}." if pooled else f"Roll {name} into the pool."
        if change.up >= len(sides):
            _refuse(f"That die's sides are numbered from 0 to {len(sides) - 1}.")
        if change.up == die.get("up"):
            _refuse("That die shows that side already.")
        die["up"], side = change.up, self._library.side_name(sides[change.up])
        return f"Turn {name} to {side}." if pooled else f"Put {name} in the pool showing {side}."

    def _move(self, change: changes.Move) -> str:
        card, to = self._card(change.card), change.to
        name, zone, owner = self._name(card), card["zone"], self._player(card["owner"])
        if zone == "queue":
            _refuse(f"{name} is being played. Wait until it has resolved.")
        if zone == "play" and self._type(card) == "battlefield":
            _refuse("To replace the battlefield, put another one into play.")
        if problem := self._misfit(card["code"], card.get("type") if to == "play" else None, change):
            _refuse(f"{name} {problem}")
        if zone == to and card.get("host") == change.host:
            _refuse(f"{name} is there already.")
        host = self._card(change.host) if change.host else None
        if zone == to and change.host and host:
            card["host"] = change.host
            self._forget_dice(change.card)
            return f"Move {name} onto {self._name(host)}."
        if to == "play":
            card["zone"], card["controller"] = "play", card["owner"]
            if change.host:
                card["host"] = change.host
            if self._type(card) == "character":
                card["health"] = self._library.design(card["code"]).printed.health
            return f"Put {name} into play{f' on {self._name(host)}' if host else ''}."
        origin = (
            "play" if zone == "play" else f"the {'discard pile' if zone == 'discard' else 'set-aside zone'}"
        )
        self._leave(change.card, to)
        if zone == "play" and self._type(card) == "character":
            return f"Set {name} aside, as defeated."
        return f"Move {name} from {origin} to {PILES[to].format(owner['name'])}."

    def _move_held(self, change: changes.Move) -> str:
        """Its type would show in its host or in a reason for refusing, so neither is given."""
        owner, code, face_down = self._pick_up(change.card)
        if self._misfit(code, None, change) or (change.to == "hand" and not face_down):
            _refuse("That card cannot go there. Only an upgrade or downgrade takes a host, and needs one.")
        name = owner["name"]
        what = f"one of {name}'s face-down cards" if face_down else f"a card from {name}'s hand"
        if change.card in owner.get("detected", {}):
            what = f"{self._library.design(code).printed.name} from {name}'s hand"
            del owner["detected"][change.card]
        owner["hand"] -= not face_down
        if change.to == "play":
            return f"Put {what} into play."
        _count(owner, change.to, 1)
        return f"Move {what} to {PILES[change.to].format(name)}."

    def _take(self, change: changes.Take) -> str:
        player = self._player(change.seat)
        name = player["name"]
        if change.source == change.to:
            _refuse("That card is there already.")
        if _count(player, change.source, -1) < 0:
            _refuse(f"{name}'s {'hand' if change.source == 'hand' else 'deck'} has no card to take.")
        _count(player, change.to, 1)
        return f"Move {UNSEEN[change.source].format(name)} to {PILES[change.to].format(name)}."

    def _misfit(self, code: str, current_type: str | None, change: changes.Move) -> str:
        """Why a card of that code cannot go there, if it cannot."""
        host = None if change.host is None else self._in_play(change.host)
        kind = current_type or self._library.design(code).printed.type
        if change.to == "play" and kind in ATTACHED:
            if host is None or self._type(host) in ATTACHED:
                return "needs a host, which is in play and not itself attached."
            return "cannot go on a card that nobody controls." if self._is_out(host) else ""
        if host is not None:
            return "takes no host there."
        if change.to == "play":
            return "is an event, and those are never in play." if kind == "event" else ""
        return "can only be in play or set aside." if kind in UNPLAYED and change.to != "aside" else ""

    def _leave(self, card_id: str, to: changes.Pile) -> None:
        cards = self._view["cards"]
        card = cards.pop(card_id)
        self._forget_dice(card_id)
        for attached in [name for name, each in cards.items() if each.get("host") == card_id]:
            self._leave(attached, "discard")
        if to == "discard" or to == "aside":
            cards[card_id] = CardView(code=card["code"], zone=to, owner=card["owner"])
        _count(self._view["players"][str(card["owner"])], to, 1)

    def _forget_dice(self, card_id: str) -> None:
        dice = self._view["dice"]
        self._view["dice"] = {name: die for name, die in dice.items() if die.get("card") != card_id}

    def _pick_up(self, card_id: str) -> tuple[PlayerView, str, bool]:
        """The owner and code of a card in a hand or face down, and whether it is the latter."""
        for seat, secrets in self._view["secrets"].items():
            if held := secrets["hand"].pop(card_id, None):
                return self._player(int(seat)), held["code"], "under" in held
        for player in self._view["players"].values():
            if code := player.get("detected", {}).get(card_id):
                return player, code, False
        return _refuse("There is no such card in sight.")

    def _player(self, seat: int) -> PlayerView:
        player = self._view["players"].get(str(seat)) or _refuse("There is no such seat.")
        return _refuse(f"{player['name']} is out of the game.") if player.get("out") else player

    def _card(self, card_id: str) -> CardView:
        return self._view["cards"].get(card_id) or _refuse("There is no such card in sight.")

    def _in_play(self, card_id: str) -> CardView:
        card = self._card(card_id)
        return card if card["zone"] == "play" else _refuse(f"{self._name(card)} is not in play.")

    def _holder(self, card: CardView) -> PlayerView:
        return self._view["players"][str(card.get("controller", card["owner"]))]

    def _is_out(self, card: CardView) -> bool:
        return self._holder(card).get("out", False)

    def _type(self, card: CardView) -> str:
        return card.get("type") or self._library.design(card["code"]).printed.type

    def _name(self, card: CardView) -> str:
        title = self._library.design(card["code"]).printed.name
        return f"{self._holder(card)['name']}'s {title} {card.get('twin', '')}".rstrip()

    def _die_name(self, die: DieView) -> str:
        design, card = self._library.design(die["code"]), self._view["cards"].get(die.get("card", ""))
        name = f"the die of {self._name(card) if card else design.printed.name}"
        return f"{name} ({self._library.side_name(design.sides[die['up']])})" if "up" in die else name


def _total(holder: str, held: int, amount: int, token: str) -> int:
    if amount == 0:
        _refuse("An amount of 0 changes nothing.")
    if held + amount < 0:
        _refuse(f"{holder} has only {token_count(held, token)}.")
    if amount > 0 and held + amount > MAX_AMOUNT:
        _refuse(f"A mend goes no higher than {token_count(MAX_AMOUNT, token)}.")
    return held + amount


def _counted(holder: str, amount: int, token: str, total: int) -> str:
    if amount > 0:
        return f"Give {holder} {token_count(amount, token)}, making {total}."
    return f"Take {token_count(-amount, token)} from {holder}, leaving {total}."


def _count(player: PlayerView, pile: str, change: int) -> int:
    """Keeps up the size of a hand or deck, and gives it."""
    if pile == "hand":
        player["hand"] += change
        return player["hand"]
    if pile.startswith("deck"):
        player["deck"] += change
    return player["deck"]


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def _refuse(why: str) -> NoReturn:
    raise Refused(Code.ILLEGAL, why)
