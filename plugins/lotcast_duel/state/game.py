"""The whole state of one game: what is saved, what is derived from it, and the action under way."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from lotcast import Event, Fault, Pending, Queue, Table
from lotcast_duel.state.abilities import Ability, Modified, Modifier
from lotcast_duel.state.designs import CardLibrary
from lotcast_duel.state.objects import PILES, Card, Die, Player
from lotcast_duel.state.records import Flow, State, Turn
from lotcast_duel.state.sides import WILD
from lotcast_duel.state.stat import Stat
from lotcast_duel.state.store import Store, derive
from lotcast_protocol.prompts import Prompt


class CardHolder(Protocol):
    """All that the state needs of a `do`."""

    hits: Sequence[Any]
    resolved: Sequence[Any]
    plays: Sequence[Any]

    @property
    def this(self) -> Card: ...


C = TypeVar("C", bound=CardHolder)
S = TypeVar("S")
V = TypeVar("V")


class Queued(Pending, Protocol[C]):
    """An ability in the queue."""

    do: C


class Rules(Protocol[C]):
    """The few calls that go from the state and the effects up to the rules."""

    def effect(self, you: Player, card: Card | None = None, ability: Ability | None = None) -> C:
        """A `do` for that card's ability or, with no card, for a rule."""

    def reindex(self) -> None:
        """After a card enters, leaves or moves within play, or a lasting effect starts or ends."""

    def settle(self, player: Player) -> Awaitable[None]:
        """End every state that the rules never let stand. The player orders any defeats."""

    def order(self, found: list[Queued[C]]) -> Awaitable[list[Queued[C]]]:
        """Order abilities that trigger together."""


class GameState(Generic[C]):
    """What rules read and change. `C` is the type of `do`, which a higher layer defines."""

    # Python reads attributes more slowly from an object that has this many, unless they are slots.
    __slots__ = (  # noqa: RUF023 (in the order of `__init__`)
        "state", "flow", "turn", "table", "library", "side_name", "store", "by_type", "mirrored", "modifiers",
        "shifting", "roamers", "remembered", "self_modifying", "unattached", "usable", "rearranged",
        "unsettled", "opening", "asked", "acting", "checks_held", "borrowed", "dying", "undecided", "spent",
        "resolving_dice", "latest", "simultaneous", "detailed", "shown", "rules", "effect", "queue",
        "_circles",
    )  # fmt: skip
    state: State
    flow: Flow
    turn: Turn

    def __init__(self, table: Table, library: CardLibrary, rules: Callable[[GameState[C]], Rules[C]]) -> None:
        self.table = table
        self.library = library
        self.side_name = library.side_name
        self.store = Store()

        self.by_type: dict[str, list[Card]] = {}
        """The cards in play. `reindex` derives this and the next three."""
        self.mirrored: set[str] = set()
        """The names that more than one player has in play."""
        self.modifiers: dict[Modified, list[tuple[Modifier, Ability, C]]] = {}
        self.shifting: set[Modified] = set()
        """Those with a modifier that can come and go although no card moves."""
        self.roamers: list[Card] = []
        """Cards with an ability that works out of play."""
        self.remembered: frozenset[type[Event]] = frozenset()
        """The kinds of event that the history keeps only because a card in this game asks."""
        self.self_modifying: list[Card] = []
        """Cards in play whose own keywords come and go."""
        self.unattached: dict[Player, list[Card]] = {}
        """Each player's cards in play that have no host."""
        self.usable: list[Card] = []
        """Cards in play that have an action."""
        self.rearranged = False
        """A change may have broken a limit."""
        self.unsettled = False
        """That is so, or an ongoing ability could make it so at any time."""

        self.opening: tuple[tuple[Player | None, ...], tuple[Player, ...]] | None = None
        """The turn's `extras` and `excused` as the step found them: offering an extra action uses it up."""
        self.asked = False
        """The step has gone past its opening question, and so cannot be begun again."""
        self.acting: Player | None = None
        self.checks_held = 0
        """While above 0, limits wait for a change that has several steps."""
        self.borrowed: dict[Die, Player] = {}
        """Dice that count as in the pool of the player who is resolving them (DICE-11)."""
        self.dying: list[Card] = []
        self.undecided: list[Player] = []
        """Players with characters among several that are falling together."""
        self.spent: list[Die] = []
        """Dice that are being resolved or, while `resolving_dice`, have been in this action (RESOLVE-3)."""
        self.resolving_dice = False
        self.latest: tuple[Ability, Card] | None = None
        """The card's ability that ran last, which is to blame if the queue never empties."""
        self.simultaneous: list[Sequence[Event]] = []
        """This step's groups of events. Kept on the events, each would be a reference cycle."""
        self.detailed: list[C] = []
        """Each `do` of this step that keeps events of its own, and so is in a reference cycle."""
        self.shown: list[tuple[int | None, Card, int]] = []
        """Hidden cards shown in this step: to which seat (None for all), the card, and its `life` then."""

        self.rules = rules(self)
        self.effect = self.rules.effect
        self.queue: Queue[Queued[C]] = Queue(self.rules.order)

    def release(self) -> None:
        """Break the reference cycles, so that memory is freed without a full collection."""
        self.drop_details()
        for each in self.store.objects.values():
            if type(each) is Player:
                each.reset(*PILES, "detected", "pool")
            elif type(each) is Card and (each.dice or each.attachments or each.notes or each.links):
                each.reset("dice", "attachments", "notes", "links")
        vars(self.rules).clear()
        for name in GameState.__slots__:
            setattr(self, name, None)

    def drop_details(self) -> None:
        for do in self.detailed:
            do.hits = do.resolved = do.plays = ()
        self.detailed.clear()

    @property
    def claimers(self) -> Sequence[Player]:
        return self.state.claimers

    @property
    def leader(self) -> Player:
        """The battlefield's controller or, if that player is out, the next one (FFA-6)."""
        battlefield = self.state.battlefield
        controller = battlefield.controller if battlefield else self.state.players[0]
        return self.around(controller)[0] if controller.out else controller

    def around(self, first: Player) -> list[Player]:
        """The players still in the game, clockwise from this one's seat. The list is shared."""
        return self._circles[first.seat]

    def seat_players(self) -> None:
        """At the start, and whenever a player goes out."""
        players = self.state.players
        for player in players:
            derive(player, "name", self.table.names[player.seat])
        self._circles = [
            [each for each in players[at:] + players[:at] if not each.out] for at in range(len(players))
        ]

    def new_turn(self, player: Player | None) -> None:
        self.turn = self.store.busy = Turn.create(self, player=player)
        derive(self.flow, "turns", (*self.flow.turns, self.turn))

    def symbols_in_use(self) -> set[str]:
        """The standard symbols, and any other on a card in play. A fan format has them all (FDIE-1)."""
        if self.state.arh_rules:
            return self.library.symbols.keys() - {WILD}
        shown = {side.symbol for card in self.state.in_play for die in card.dice for side in die.design.sides}
        return (shown | self.library.standard_symbols) - {WILD}

    def board_changed(self) -> bool:
        """Since the step began (PASS-2)."""
        for changes in (self.store.changed, self.store.unsaved):
            for each in changes:
                if type(each) is not Turn and type(each) is not Flow:
                    return True
        return False

    def stat(
        self,
        stat: Stat[S, V],
        subject: S,
        value: V,
        card: Card | Die | None = None,
        you: Player | None = None,
    ) -> V:
        """Apply the inherent modifiers of a card or die, if one is given, and then all that are in play."""
        if card is not None and stat in card.script.inherent:
            value = self.own_stat(stat, subject, value, card, you)
        return _modified(self.modifiers[stat], subject, value) if stat in self.modifiers else value

    def own_stat(
        self, stat: Stat[S, V], subject: S, value: V, of: Card | Die, you: Player | None = None
    ) -> V:
        for modifier, ability in of.script.inherent.get(stat, ()):
            card = of.card if isinstance(of, Die) else of
            holder = you or (subject.controller if isinstance(subject, Die) else card.controller)
            value = _modified([(modifier, ability, self.effect(holder, card))], subject, value)
        return value

    def allows(self, event: Event) -> bool:
        """Whether nothing forbids it (EFFECT-4)."""
        return type(event) not in self.modifiers or _modified(self.modifiers[type(event)], event, True)

    def tell(self, kind: str, text: str, fields: dict[str, Any], only: int | None = None) -> None:
        fields["type"], fields["text"] = kind, text
        self.table.events.append((only, fields))

    def roll(self, die: Die) -> int:
        return self.table.roll(len(die.design.sides), die.id)

    def ask(self, prompt: Prompt, forced: bool = False) -> Awaitable[Any]:
        """A prompt is not put to a player who is out, nor if its default is the `forced` answer."""
        self.asked = True
        if forced or self.state.players[prompt.seat].out:
            return _default_of(prompt)
        return self.table.ask(prompt)

    def skip(self, prompt: Callable[[], Prompt]) -> None:
        """Pass over a question that has one answer, without the cost of wording it."""
        self.asked = True


async def _default_of(prompt: Prompt) -> Any:
    return prompt.default


def _modified(modifiers: Sequence[tuple[Modifier, Ability, CardHolder]], subject: object, value: V) -> V:
    for modifier, ability, do in modifiers:
        try:
            if modifier.applies(subject, do) and (ability.when is None or ability.when(do)):
                value = modifier.change(do, subject, value)
        except Fault:
            raise
        except Exception as error:
            raise ability.fault(do.this.name) from error
    return value
