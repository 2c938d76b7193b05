"""One seat's view, sorted into what is mine and what is theirs."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from lotcast_duel.bots.handbook import Entry, Handbook
from lotcast_duel.state.sides import BLANK, Side
from lotcast_duel.view.schema import DuelView, PlayerView


@dataclass(slots=True)
class SeenCard:
    """A card in the view."""

    id: str
    entry: Entry
    mine: bool
    zone: str
    type: str
    host: str = ""
    exhausted: bool = False
    health: int = 0
    damage: int = 0
    shields: int = 0
    power_used: bool = False

    @property
    def cost(self) -> int:
        return self.entry.printed.cost

    @property
    def toughness(self) -> int:
        """The damage that it would take to defeat it."""
        return max(0, self.health - self.damage) + self.shields


@dataclass(slots=True)
class SeenDie:
    """A die in the view."""

    id: str
    entry: Entry
    card: str
    seat: int | None
    """Whose pool it is in."""
    mine: bool
    side: Side


class Sight:
    """One seat's view, with its cards looked up in the handbook."""

    def __init__(self, handbook: Handbook, view: DuelView, seat: int) -> None:
        self.handbook = handbook
        self.view = view
        self.seat = seat
        self.me = view["players"][str(seat)]

    @cached_property
    def rivals(self) -> list[PlayerView]:
        return [each for each in self.view["players"].values() if each is not self.me and "out" not in each]

    @cached_property
    def in_play(self) -> list[SeenCard]:
        return [self._public(name) for name, card in self.view["cards"].items() if card["zone"] == "play"]

    @cached_property
    def allies(self) -> list[SeenCard]:
        return [card for card in self.in_play if card.type == "character" and card.mine]

    @cached_property
    def enemies(self) -> list[SeenCard]:
        return [card for card in self.in_play if card.type == "character" and not card.mine]

    @cached_property
    def hand(self) -> dict[str, SeenCard]:
        held = self.view["secrets"][str(self.seat)]["hand"]
        entries = {name: self.handbook.entry(card["code"]) for name, card in held.items()}
        return {
            name: SeenCard(
                name, entry, True, "under" if "under" in held[name] else "hand", entry.printed.type
            )
            for name, entry in entries.items()
        }

    @cached_property
    def pooled(self) -> list[SeenDie]:
        return [self._die(name) for name, die in self.view["dice"].items() if "pool" in die]

    @cached_property
    def my_pool(self) -> list[SeenDie]:
        return [die for die in self.pooled if die.mine]

    def card(self, name: str) -> SeenCard | None:
        return self._public(name) if name in self.view["cards"] else self.hand.get(name)

    def die(self, name: str) -> SeenDie | None:
        return self._die(name) if name in self.view["dice"] else None

    def attached_to(self, host: SeenCard, kind: str) -> list[SeenCard]:
        return [card for card in self.in_play if card.host == host.id and card.type == kind]

    def resources(self, seat: int | None) -> int:
        return (self.me if seat is None else self.view["players"][str(seat)])["resources"]

    def _public(self, name: str) -> SeenCard:
        card = self.view["cards"][name]
        entry = self.handbook.entry(card["code"])
        return SeenCard(
            name,
            entry,
            card.get("controller", card["owner"]) == self.seat,
            card["zone"],
            card.get("type", entry.printed.type),
            card.get("host", ""),
            card.get("exhausted", False),
            card.get("health", 0),
            card.get("damage", 0),
            card.get("shields", 0),
            card.get("power_used", False),
        )

    def _die(self, name: str) -> SeenDie:
        die = self.view["dice"][name]
        seat, home = die.get("pool"), die.get("card", "")
        holder = self.view["cards"].get(home)
        controller = holder.get("controller") if seat is None and holder else seat
        side = Side(die.get("symbol", BLANK), die.get("value", 0), die.get("cost", 0), "modifier" in die)
        if "toll" in die:
            side = side._replace(toll=(die["toll"]["kind"], die["toll"]["amount"]))
        return SeenDie(name, self.handbook.entry(die["code"]), home, seat, controller == self.seat, side)
