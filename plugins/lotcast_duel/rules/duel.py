"""One game of the duel."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from lotcast import Audience, Fault, Game, Queue, Runaway, Table
from lotcast_duel.effects.effect import Effect
from lotcast_duel.rules import checks, ordering, rounds, setup
from lotcast_duel.rules.board import Board
from lotcast_duel.rules.index import Index, listen_for_keyword
from lotcast_duel.state.objects import OUTSIDE, Card, Die, Player
from lotcast_duel.state.records import Flow, Lasting, State, Turn
from lotcast_duel.state.sides import WILD
from lotcast_duel.state.store import Store
from lotcast_duel.view.render import View
from lotcast_duel.vocabulary.abilities import TIMINGS, Ability
from lotcast_duel.vocabulary.events import Entered
from lotcast_duel.vocabulary.modifiers import Modifier
from lotcast_protocol.patches import Op
from lotcast_protocol.prompts import Option
from lotcast_protocol.updates import Result

if TYPE_CHECKING:
    from lotcast_duel.library import Library

V = TypeVar("V")

STEPS: dict[str, Callable[[Duel], Awaitable[None]]] = {
    "deal": setup.deal,
    "mulligan": setup.mulligan,
    "battlefield": setup.choose_battlefield,
    "setup_end": setup.end_setup,
    "round": rounds.begin_round,
    "action": rounds.act,
    "action_end": rounds.end_action_phase,
    "upkeep": rounds.refresh,
    "draw": rounds.redraw,
    "round_end": rounds.end_round,
}


class Duel(Game):
    state: State
    flow: Flow
    turn: Turn
    by_type: dict[str, list[Card]]

    def __init__(self, table: Table, library: Library, saved: bytes | None = None) -> None:
        super().__init__(table)
        self.library = library
        self.store = Store()
        self.board = Board(self)
        self.index = Index(self)
        self.queue: Queue[Effect] = Queue(partial(ordering.order, self))
        self.modifiers: dict[object, list[tuple[Modifier, Ability, Effect]]] = {}
        self.dying: list[Card] = []
        self.spent: list[Die] = []
        """Dice that are being resolved or, while `resolving_dice`, have been in this action (RESOLVE-3)."""
        self.resolving_dice = False
        self.acting: Player | None = None
        self.unsettled = self.rearranged = False
        self.undecided: list[Player] = []
        """Players with characters among several that are falling together."""
        self.latest: Effect | None = None
        """The card's ability that ran last, which is to blame if the queue never empties."""
        self.side_name = library.side_name
        self._view = View(self)
        self.keyword_listeners: dict[str, dict[Any, tuple[Any, ...]]] = {timing: {} for timing in TIMINGS}
        for ability in library.keyword_abilities:
            if ability.pattern is not None and ability.id not in table.disabled:
                listeners, kind = self.keyword_listeners[ability.kind], ability.pattern.kind
                listeners[kind] = (*listeners.get(kind, ()), partial(listen_for_keyword, self, ability))
        if saved is None:
            self.state, self.flow = State(self), Flow(self)
            self.state.players = tuple(Player(self, seat=seat) for seat in range(len(table.names)))
            self.new_turn(None)
        else:
            self._load(saved)
        self._seat_players()
        self.index.rebuild()

    async def step(self) -> None:
        self.queue.resolutions, self.latest = 0, None
        if leaving := [
            self.state.players[seat] for seat in self.table.absent if not self.state.players[seat].out
        ]:
            self.eliminate(leaving, self.table.absent[leaving[0].seat])
            return
        try:
            await STEPS[self.flow.phase](self)
        except Runaway as error:
            if self.latest is None or self.latest.ability is None:
                raise
            raise self.latest.ability.fault(self.latest.this.name) from error

    def save(self) -> bytes:
        return self.store.save()

    def release(self) -> None:
        """Break the reference cycles, so that memory is freed without a full collection."""
        for each in self.store.objects.values():
            each.__dict__.clear()
        vars(self.store).clear()
        vars(self).clear()

    def view(self, audience: Audience) -> Any:
        return View(self).shown(audience)

    def shown(self, audience: Audience) -> Any:
        return self._view.shown(audience)

    def patches(self, audiences: Sequence[Audience]) -> list[list[Op]]:
        return self._view.patches(audiences)

    def forfeit(self, seat: int, reason: str) -> None:
        """With several players left, the seat is eliminated once the current action has finished."""
        staying = [each for each in self.state.players if not each.out and each.seat not in self.table.absent]
        if len(staying) <= 1:
            self._finish(staying, reason)

    @property
    def leader(self) -> Player:
        """The battlefield's controller or, if that player is out, the next one (FFA-6)."""
        battlefield = self.state.battlefield
        controller = battlefield.controller if battlefield else self.state.players[0]
        return self.around(controller)[0] if controller.out else controller

    def around(self, first: Player) -> list[Player]:
        """The players still in the game, clockwise from this one's seat. The list is shared."""
        return self._circles[first.seat]

    def effect(self, you: Player, card: Card | None = None, ability: Ability | None = None) -> Effect:
        effect = Effect(self, you, card)
        if ability is not None and card is not None:
            effect.ability, effect.cause, effect.last_host = ability, "card", card.host
        return effect

    def stat(
        self, stat: Any, subject: Any, value: V, card: Card | None = None, you: Player | None = None
    ) -> V:
        """Apply `card`'s inherent modifiers, if it is given, and then all that are in play."""
        if card is not None and card.script.inherent:
            value = self.own_stat(stat, subject, value, card, you)
        if stat in self.modifiers:
            for modifier, ability, context in self.modifiers[stat]:
                value = self._modified(modifier, ability, context, subject, value)
        return value

    def own_stat(self, stat: Any, subject: Any, value: V, card: Card, you: Player | None = None) -> V:
        for modifier, ability in card.script.inherent.get(stat, ()):
            holder = you or (subject.controller if type(subject) is Die else card.controller)
            value = self._modified(modifier, ability, Effect(self, holder, card), subject, value)
        return value

    def tell(self, kind: str, text: str, fields: dict[str, Any], only: int | None = None) -> None:
        fields["type"], fields["text"] = kind, text
        self.table.events.append((only, fields))

    def roll(self, die: Die) -> int:
        return self.table.roll(len(die.card.design.sides))

    def note_forced(
        self, player: Player, options: Callable[[], list[Option]], shares: list[int] | None = None
    ) -> None:
        """A choice had one legal answer, so it was not asked. The test kit checks its options."""

    def symbols_in_use(self) -> set[str]:
        """The standard symbols, and any other on a card in play."""
        shown = {side.symbol for card in self.state.in_play for side in card.design.sides}
        return (shown | self.library.standard_symbols) - {WILD}

    def board_changed(self) -> bool:
        """Since the step began (PASS-2)."""
        store = self.store
        return not {Turn, Flow}.issuperset(map(type, store.changed | store.unsaved))

    def new_turn(self, player: Player | None) -> None:
        self.turn = Turn(self, player=player)
        self.flow.turns += (self.turn,)

    async def settle(self, player: Player) -> None:
        if self.unsettled:
            await checks.settle(self, player)

    async def drain(self) -> None:
        if self.unsettled:
            await checks.settle(self, self.turn.player or self.leader)
        if self.queue.waiting:
            await self.queue.drain()

    async def enter(self, events: Sequence[Entered], replacing: Card | None = None) -> Sequence[Entered]:
        """A replaced upgrade leaves after the new one enters, and before limits are checked (UPG-4)."""
        self.table.declaring = None
        events = await self.queue.before(events)
        for event in events:
            event.apply()
        if replacing is not None and replacing.in_play:
            await self.effect(replacing.controller).discard(replacing, "replace")
        for event in events:
            await self.arrive(event.subject)
        await self.queue.after(events)
        if events:
            await self.settle(events[0].by)
        return events

    async def arrive(self, card: Card) -> None:
        for ability in card.script.entries:
            await self.effect(card.controller, card, ability).run()

    def check_teams(self) -> None:
        """WIN-1."""
        standing = {card.controller for card in self.by_type["character"]}.union(self.undecided)
        self.eliminate(
            [each for each in self.state.players if not each.out and each not in standing], "defeated"
        )

    def eliminate(self, losers: Sequence[Player], reason: str) -> None:
        """If that leaves nobody, the battlefield's controller wins (WIN-2, WIN-4, FFA-5, FFA-7)."""
        if not losers:
            return
        self.table.declaring = None
        staying = [each for each in self.state.players if not each.out and each not in losers]
        present = [each for each in staying if each.seat not in self.table.absent]
        if len(present) <= 1:
            tied = [each for each in self.around(self.leader) if each.seat not in self.table.absent]
            self._finish(present or tied[:1], reason)
        for player in losers:
            player.out = True
            self._seat_players()
            self.tell("eliminated", f"{player.name} is out of the game.", {"seat": player.seat})
            self._clear_away(player)
        self.index.rebuild()

    def _seat_players(self) -> None:
        players = self.state.players
        self._circles = [
            [each for each in players[at:] + players[:at] if not each.out] for at in range(len(players))
        ]

    def _clear_away(self, player: Player) -> None:
        for die in player.pool:
            self.board.unpool(die)
        for card in self.state.in_play:
            if card.in_play and card.controller is player and card.type != "battlefield":
                for each in (*card.attachments, card):
                    self.board.move(each, OUTSIDE if each.owner.out else "discard")
        for card in (*player.deck, *player.hand, *player.under, *player.discard, *player.aside):
            self.board.move(card, OUTSIDE)

    def _finish(self, winners: Sequence[Player], reason: str) -> None:
        self.queue.waiting.clear()
        seats = [each.seat for each in winners]
        self.tell("won", f"{winners[0].name} wins." if winners else "The game ends.", {"seats": seats})
        trivial = reason not in ("defeated", "out_of_cards", "card") and self.flow.round < 2
        self.table.finish(Result(seats, reason, trivial))

    def _modified(self, modifier: Modifier, ability: Ability, context: Effect, subject: Any, value: V) -> V:
        try:
            if modifier.applies(subject, context) and (ability.when is None or context.holds(ability.when)):
                self.library.exercised.add(ability.id)
                changed: V = modifier.change(context, subject, value)
                return changed
        except Fault:
            raise
        except Exception as error:
            raise ability.fault(context.this.name) from error
        return value

    def _load(self, saved: bytes) -> None:
        for each in self.store.load(self, saved, (State, Flow, Turn, Lasting, Player, Card, Die)):
            if type(each) is Card:
                self.board.bind(each)
            elif type(each) is State:
                self.state = each
            elif type(each) is Flow:
                self.flow = each
        self.turn = self.flow.turns[-1]
