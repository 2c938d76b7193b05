"""Cards in play: entering, exhausting, attaching, changing hands and changing type."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from lotcast_duel.effects.choosing import choose, outcome
from lotcast_duel.effects.doers import choose_to_do
from lotcast_duel.effects.piles import cost_of, discard
from lotcast_duel.effects.pipeline import happen, holding_checks, settle
from lotcast_duel.effects.running import run
from lotcast_duel.state import board
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import PLAY, Card, Die, Player
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import (
    Attached,
    ControlTaken,
    DieGained,
    Entered,
    Exhausted,
    Flipped,
    Linked,
    Promoted,
    Readied,
    Reason,
    Retyped,
    permits,
)
from lotcast_duel.vocabulary.picks import Target, or_standing_in
from lotcast_duel.vocabulary.stand_ins import stand_ins


async def exhaust(do: Context, target: Target[Card]) -> Done[Card]:
    do, cards = await choose_to_do(do, target, "exhaust", Context.can_exhaust, "exhaust")
    return outcome(cards, await happen(do, [Exhausted(do, card) for card in cards]), cost_of)


async def ready(do: Context, target: Target[Card], reason: Reason = "") -> Done[Card]:
    def able(do: Context, card: Card) -> bool:
        return card.exhausted and card.zone == PLAY and permits(do, Readied, card, {"reason": reason})

    do, cards = await choose_to_do(do, target, "ready", able, "ready")
    events = [Readied(do, card) for card in cards]
    for event in events:
        event.reason = reason
    return outcome(cards, await happen(do, events), cost_of)


async def attach(do: Context, target: Target[Card], to: Target[Card]) -> Done[Card]:
    """Move cards in play onto one other card. This is not playing them (PLAY-2, TERM-13)."""
    game = do.game
    for card in game.by_type["upgrade"]:
        if card.host is not None and card.host.type != "character":
            target = or_standing_in(target, stand_ins(game, ("host", card)), [card])
    cards = await choose(do, target, "move", lambda card: card.in_play, purpose="move")
    if len(cards) == 0:
        return cards
    others = [stand_ins(game, ("host", card)) for card in cards]
    to = or_standing_in(
        to, {host: it for host, it in others[0].items() if all(host in each for each in others)}
    )

    def able(do: Context, host: Card) -> bool:
        return host.in_play and all(
            host not in (card, card.host) and permits(do, Attached, card, {"host": host}) for card in cards
        )

    do, hosts = await choose_to_do(do, to, f"move {cards.one.name} to", able, "host")
    if len(hosts) == 0:
        return Done()
    events = [Attached(do, card) for card in cards]
    for event in events:
        event.host = hosts.one
    moved = outcome(cards, await happen(do, events), cost_of)
    await settle(do)
    return moved


async def put_into_play(
    do: Context,
    target: Target[Card],
    *,
    on: Card | None = None,
    controller: Player | None = None,
    exhausted: bool = False,
    as_type: str = "",
    dice: int = 0,
) -> Done[Card]:
    """Without playing it: also for adding or returning a character to a team, with that many `dice`."""
    player = controller or do.you
    cards = await choose(do, target, "put into play", lambda card: not card.in_play, purpose="play")
    events = [Entered(do, card) for card in cards]
    for event in events:
        event.by, event.host, event.exhausted, event.as_type = player, on, exhausted, as_type
        event.dice = dice
        do.game.tell(
            "entered",
            f"{event.subject.name} enters play.",
            {"code": event.subject.code, "seat": player.seat},
        )
    entered = await enter(do, events)
    await settle(do.game.effect(player))
    return outcome(cards, entered, cost_of)


async def enter(do: Context, events: Sequence[Entered], replacing: Card | None = None) -> Sequence[Entered]:
    """A replaced upgrade leaves after the new one enters (UPG-4).

    Limits wait for the caller's `settle`, so a card that they discard still sees itself arrive (UPG-9).
    """

    async def change(entering: Sequence[Entered]) -> Sequence[Entered]:
        for event in entering:
            event.apply()
        if replacing is not None and replacing.in_play:
            await discard(do.game.effect(replacing.controller), replacing, "replace")
        for event in entering:
            await arrive(do.game, event.subject)
        return entering

    with holding_checks(do.game):
        return await happen(do, events, change)


async def arrive(game: GameState[Context], card: Card) -> None:
    """Run its "enters play with" abilities."""
    for ability in card.script.entries:
        await run(game.effect(card.controller, card, ability))


def bring(do: Context, code: str, count: int = 1, owner: Player | None = None) -> list[Card]:
    """New copies of a card from outside the game (ZONE-7), for another effect to put somewhere."""
    return [board.create(do.game, code, owner or do.you) for _ in range(count)]


async def take_control(
    do: Context, target: Target[Card], taker: Player | None = None, reason: Reason = ""
) -> Done[Card]:
    player = taker or do.you
    cards = await choose(
        do, target, "take control of", lambda card: card.in_play and card.controller is not player
    )
    events = [ControlTaken(do, card) for card in cards]
    for event in events:
        event.by, event.reason = player, reason
    taken = outcome(cards, await happen(do, events), cost_of)
    await settle(do)
    return taken


async def switch_battlefield(do: Context, target: Target[Card]) -> Done[Card]:
    """For one that is set aside. Control stays as it is (BF-2)."""
    chosen = await choose(do, target, "use as the battlefield")
    if len(chosen):
        board.use_battlefield(do.game, chosen.one)
        do.game.tell("battlefield", f"{chosen.one.name} is now the battlefield.", {"card": chosen.one.id})
    return chosen


async def become(
    do: Context, card: Card, new_type: str, on: Card | None = None, *, keep_dice: bool = False
) -> None:
    """Change a card's type (CARD-9), attaching it if it becomes an upgrade or downgrade."""
    if card.in_play:
        await discard(do, list(card.attachments), "type")
        event = Retyped(do, card)
        event.to, event.host, event.keeps_dice = new_type, on, keep_dice
        await happen(do, [event])
        await settle(do)


async def flip(do: Context, card: Card, to: str = "", on: Card | None = None) -> None:
    """To its other face, or to the one with this code (FLIP-2, FLIP-3)."""
    if not card.printed.other_faces:  # It has borrowed the ability.
        return
    event = Flipped(do, card)
    event.to, event.host = to or card.printed.other_faces[0], on
    if card.type == "character" and do.game.library.design(event.to).printed.type != "character":
        await discard(do, list(card.attachments), "type")
    await happen(do, [event])
    await settle(do)


async def make_elite(do: Context, card: Card) -> None:
    """Of any type. It takes a second die, unless it has two (CHAR-4, FDIE-5)."""
    if card.in_play and not card.promoted and (len(card.dice) < 2 or card.dice == card.own_dice):
        await happen(do, [Promoted(do, card)])
        await settle(do)


async def gain_dice(do: Context, card: Card, dice: Sequence[Die | str]) -> None:
    """Dice of other cards or, given a card's code, a set-aside die of that card. It holds them for good."""
    if card.in_play:
        await happen(do, [DieGained(do, card).having(die=die) for die in dice])


async def link(do: Context, name: str, card: Card, to: Card) -> None:
    """Tie one card to another until the round ends or either leaves play."""
    event = Linked(do, card)
    event.link, event.host = name, to
    await happen(do, [event])


def note(do: Context, card: Card | None = None, **notes: Any) -> None:
    """Store text, numbers, cards or dice on a card (this one by default) until it leaves its zone."""
    holder = card or do.this
    holder.notes = {**holder.notes, **notes}
    if stats.ABILITIES in do.game.modifiers:
        do.game.rules.reindex()
