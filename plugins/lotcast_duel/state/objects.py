"""Players, cards and dice. Scripts read them freely, and change them only through `Effect`."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from lotcast_duel.data.printed import Printed
from lotcast_duel.state.abilities import Ability, Script
from lotcast_duel.state.designs import CardLibrary, Design
from lotcast_duel.state.sides import Side
from lotcast_duel.state.stat import Stat
from lotcast_duel.state.store import DERIVED, EMPTY, StoreOwner, Tracked, derive

S = TypeVar("S")
V = TypeVar("V")

PLAY, QUEUE, OUTSIDE = "play", "queue", "outside"
DECK, HAND, UNDER, DISCARD_PILE, ASIDE = "deck", "hand", "under", "discard", "aside"
HIDDEN = frozenset((DECK, HAND, UNDER))
PILES = frozenset((DECK, HAND, UNDER, DISCARD_PILE, ASIDE))


COLOR: Stat[Card, str] = Stat("color")
COLORS: Stat[Card, frozenset[str]] = Stat("all its colors")
ELITE: Stat[Card, bool] = Stat("elite")
HEALTH: Stat[Card, int] = Stat("health")
KEYWORDS: Stat[Card, frozenset[str]] = Stat("keywords")
KEYWORD_NUMBERS: Stat[Card, Mapping[str, int]] = Stat("the numbers after its keywords")
PRINTED_COST: Stat[Card, int] = Stat("printed cost")
SHIELD_LIMIT: Stat[Card, int] = Stat("shield limit")
SUBTYPES: Stat[Card, frozenset[str]] = Stat("subtypes")
UNIQUE: Stat[Card, bool] = Stat("unique")
SIDE: Stat[Die, Side] = Stat("a side as it counts now")
HAND_SIZE: Stat[Player, int] = Stat("hand size")


class Surroundings(StoreOwner, Protocol):
    """The game, as far as an object needs it to work out its own characteristics."""

    library: CardLibrary
    by_type: dict[str, list[Card]]
    mirrored: set[str]
    borrowed: dict[Die, Player]

    @property
    def modifiers(self) -> Container[object]: ...

    @property
    def claimers(self) -> Sequence[Player]: ...

    def around(self, first: Player) -> list[Player]: ...

    def stat(self, stat: Stat[S, V], subject: S, value: V, card: Card | Die | None = None) -> V: ...


class Player(Tracked):
    """A seat's resources, piles and pool."""

    game: Surroundings
    seat: int
    resources: int = 0
    deck: tuple[Card, ...] = ()
    """Top card first."""
    hand: tuple[Card, ...] = ()
    discard: tuple[Card, ...] = ()
    pool: tuple[Die, ...] = ()
    aside: tuple[Card, ...] = ()
    suspected: tuple[str, ...] = ()
    """The cards with a trigger in the hand that the format and the team would allow in the deck (HAND-1)."""
    has_replaced: bool = False
    detected: tuple[Card, ...] = ()
    """The part of the hand that everyone sees (FKEY-1)."""
    under: tuple[Card, ...] = ()
    """Cards lying face down with another card."""
    forced_passes: int = 0
    out: bool = False

    name: str = DERIVED

    @property
    def characters(self) -> list[Card]:
        return [card for card in self.game.by_type["character"] if card.controller is self]

    @property
    def opponents(self) -> list[Player]:
        return self.game.around(self)[1:] if not self.out else self.game.around(self)

    @property
    def hand_size(self) -> int:
        return self.game.stat(HAND_SIZE, self, 5)

    @property
    def has_battlefield(self) -> bool:
        return any(card.controller is self for card in self.game.by_type["battlefield"])

    @property
    def has_claimed(self) -> bool:
        return self in self.game.claimers

    def __repr__(self) -> str:
        return self.name


class Card(Tracked):
    """One copy of a card, wherever it is."""

    game: Surroundings
    code: str
    type: str
    owner: Player
    controller: Player
    zone: str = OUTSIDE
    life: int = 0
    """Counts its moves, since a card that comes back is a new object."""
    id: str = ""
    """Its name in views. It changes whenever the card enters or leaves a hidden zone."""
    dice: tuple[Die, ...] = ()
    host: Card | None = None
    exhausted: bool = False
    paid: int = 1
    """The number of dice paid for in the team."""
    damage: int = 0
    shields: int = 0
    attachments: tuple[Card, ...] = ()
    used: tuple[str, ...] = ()
    """The ids of limited abilities used this round."""
    twin: str = ""
    """A letter, from when its controller has two of its name in play until it leaves."""
    defeated: bool = False
    tokens: Mapping[str, int] = EMPTY
    spent: tuple[str, ...] = ()
    """The ids of once-a-game abilities used."""
    granted: tuple[str, ...] = ()
    """Keywords given to it while it is being played."""
    promoted: bool = False
    """It was made elite in play."""
    notes: Mapping[str, Any] = EMPTY
    links: Mapping[str, Card] = EMPTY
    """Named ties to other cards, which end with the round."""

    design: Design = DERIVED
    printed: Printed = DERIVED
    script: Script = DERIVED
    name: str = DERIVED
    lettered: str = DERIVED
    """Its name, and then any `twin` letter."""

    @property
    def in_play(self) -> bool:
        return self.zone == PLAY

    @property
    def cost(self) -> int:
        cost = self.printed.cost
        return (
            self.game.stat(PRINTED_COST, self, cost, self) if PRINTED_COST in self.script.inherent else cost
        )

    @property
    def detected(self) -> bool:
        return self in self.owner.detected

    @property
    def hidden(self) -> bool:
        """Some player cannot see it."""
        return self.zone in HIDDEN and self not in self.owner.detected

    @property
    def points(self) -> int:
        points = self.printed.points
        return points[min(self.paid, len(points)) - 1] if points and self.type == self.printed.type else 0

    @property
    def affiliation(self) -> str:
        return self.printed.affiliation

    @property
    def color(self) -> str:
        return self.game.stat(COLOR, self, self.printed.color)

    @property
    def colors(self) -> frozenset[str]:
        """Its `color`, and any that it has gained (FCARD-3)."""
        colors = frozenset((self.color,))
        return self.game.stat(COLORS, self, colors) if COLORS in self.game.modifiers else colors

    @property
    def subtypes(self) -> frozenset[str]:
        subtypes = self.design.subtypes
        return self.game.stat(SUBTYPES, self, subtypes) if SUBTYPES in self.game.modifiers else subtypes

    @property
    def keywords(self) -> frozenset[str]:
        script = self.script
        keywords = script.keywords.union(self.granted) if self.granted else script.keywords
        if KEYWORDS in self.game.modifiers or KEYWORDS in script.inherent:
            return self.game.stat(KEYWORDS, self, keywords, self)
        return keywords

    @property
    def unique(self) -> bool:
        return self.game.stat(UNIQUE, self, self.printed.unique)

    @property
    def elite(self) -> bool:
        """CHAR-2, FDIE-5."""
        return self.game.stat(ELITE, self, self.paid > 1 or self.promoted) or len(self.dice) > 1

    @property
    def own_dice(self) -> tuple[Die, ...]:
        """Apart from those that it has gained."""
        return tuple(die for die in self.dice if not die.gained_from)

    @property
    def health(self) -> int:
        health = self.printed.health if self.type == "character" else 0
        return self.game.stat(HEALTH, self, health) if HEALTH in self.game.modifiers else health

    @property
    def remaining_health(self) -> int:
        return max(0, self.health - self.damage)

    @property
    def shield_limit(self) -> int:
        return self.game.stat(SHIELD_LIMIT, self, 3)

    @property
    def label(self) -> str:
        """Its lettered name, with whose it is if another player has one in play too."""
        name = self.lettered
        return f"{self.controller.name}'s {name}" if self.name in self.game.mirrored else name

    @property
    def original(self) -> str:
        """The code of its first printing (CARD-6)."""
        return self.printed.reprint_of or self.code

    @property
    def attaches(self) -> bool:
        return self.type == "upgrade" or self.type == "downgrade"

    @property
    def has_die(self) -> bool:
        return bool(self.design.sides)

    @property
    def upgrades(self) -> list[Card]:
        return [card for card in self.attachments if card.type == "upgrade"]

    @property
    def downgrades(self) -> list[Card]:
        return [card for card in self.attachments if card.type == "downgrade"]

    def count(self, token: str) -> int:
        """How many of a token it has: `damage`, `shield`, `resource` or any other name."""
        return (
            self.damage
            if token == "damage"
            else self.shields
            if token == "shield"
            else self.tokens.get(token, 0)
        )

    def number(self, keyword: str) -> int | None:
        """The N of "Guardian N", printed or granted. None if it has the keyword bare, or lacks it."""
        return self.game.stat(KEYWORD_NUMBERS, self, self.script.numbers, self).get(keyword)

    def has_used_up(self, ability: Ability) -> bool:
        return ability.family in (self.used if ability.limit == "round" else self.spent)

    def use_up(self, ability: Ability) -> bool:
        """Take the one use of an ability with a limit. False if it has gone already."""
        if self.has_used_up(ability):
            return False
        if ability.limit == "round":
            self.used += (ability.family,)
        else:
            self.spent += (ability.family,)
        return True

    def is_copy_of(self, other: Card) -> bool:
        return self.design.title == other.design.title

    def __repr__(self) -> str:
        return self.name


class Die(Tracked):
    """It shares its matching card's name, type, color, subtypes, affiliation, uniqueness and keywords."""

    game: Surroundings
    card: Card
    owner: Player
    id: str = ""
    """Empty once it has been set aside."""
    home: Card | None = None
    """The card that it returns to. With none, it is set aside on leaving a pool."""
    up: int = 0
    pool: Player | None = None
    held_by: Card | None = None
    gained_from: str = ""
    """If its card gained it, the code of the card whose sides and inherent abilities it keeps (FDIE-8)."""

    asked: int = DERIVED
    """Which side the modifiers are being asked about."""

    @property
    def design(self) -> Design:
        """Of the card that lists its sides."""
        return self.game.library.design(self.gained_from) if self.gained_from else self.card.design

    @property
    def script(self) -> Script:
        """Where its specials and other inherent abilities are."""
        return self.design.script if self.gained_from else self.card.script

    def side_at(self, index: int | None = None) -> Side:
        """By default, the one that is up."""
        holder, index = self if self.gained_from else self.card, self.up if index is None else index
        side = holder.design.sides[index]
        if SIDE in self.game.modifiers or SIDE in holder.script.inherent:
            derive(self, "asked", index)
            return self.game.stat(SIDE, self, side, holder)
        return side

    if TYPE_CHECKING:

        @property
        def side(self) -> Side: ...
    else:
        side = property(side_at)

    @property
    def sides(self) -> list[Side]:
        return [self.side_at(index) for index in range(len(self.design.sides))]

    @property
    def symbol(self) -> str:
        return self.side_at().symbol

    @property
    def value(self) -> int:
        return self.side_at().value

    @property
    def controller(self) -> Player:
        return (
            self.game.borrowed.get(self) or self.pool or (self.home.controller if self.home else self.owner)
        )

    @property
    def bearer(self) -> Card:
        """The card that it is rolled with: its own, or its upgrade's host."""
        card = self.home or self.card
        return card.host or card

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def type(self) -> str:
        return self.card.type

    @property
    def color(self) -> str:
        return self.card.color

    @property
    def colors(self) -> frozenset[str]:
        return self.card.colors

    @property
    def subtypes(self) -> frozenset[str]:
        return self.card.subtypes

    @property
    def affiliation(self) -> str:
        return self.card.affiliation

    @property
    def unique(self) -> bool:
        return self.card.unique

    @property
    def keywords(self) -> frozenset[str]:
        return self.card.keywords

    def __repr__(self) -> str:
        return f"{self.name}:{self.side}"
