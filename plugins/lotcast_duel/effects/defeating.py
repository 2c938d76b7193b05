"""Defeating characters (DEFEAT-1)."""

from __future__ import annotations

from collections.abc import Sequence

from lotcast_duel.effects.asking import arrange
from lotcast_duel.effects.doers import choose_to_do
from lotcast_duel.effects.piles import discard
from lotcast_duel.effects.pipeline import happen, settle
from lotcast_duel.effects.winning import check_teams
from lotcast_duel.state import board
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import ASIDE, PLAY, Card, Player
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Defeated, Reason, permits
from lotcast_duel.vocabulary.picks import Target


async def defeat(do: Context, target: Target[Card]) -> Done[Card]:
    def able(do: Context, card: Card) -> bool:
        return card.in_play and card.type == "character" and permits(do, Defeated, card, {"reason": "effect"})

    do, cards = await choose_to_do(do, target, "defeat", able, "defeat")
    fallen = await defeat_all(do, cards, "effect")
    await settle(do)
    return Done(fallen, cards.full and len(fallen) == len(cards))


async def defeat_all(do: Context, cards: Sequence[Card], reason: Reason) -> list[Card]:
    """Gives those that fell. An effect can defeat a character whose defeat has begun (DEFEAT-7)."""
    game, queue = do.game, do.game.queue
    already = game.dying
    cards = [card for card in cards if reason == "effect" or card not in already]
    watched = any(Defeated in table for table in (queue.replacing, queue.interrupting, queue.following))
    game.dying = [*already, *cards]
    if len(cards) > 1 and (watched or any(card.attachments for card in cards)):
        cards = await arrange(do, cards, "Order the defeats.", purpose="defeat")
    fallen, outer, owners = [], game.undecided, [card.controller for card in cards]
    for card in cards:
        # Characters that fall together may make a tie (WIN-4).
        undecided = outer if card is cards[-1] else outer + owners
        if await _defeat(do, card, reason, undecided):
            fallen.append(card)
        else:
            _check_teams(game, undecided)
    game.dying = already
    return fallen


def must_fall(do: Context, card: Card) -> bool:
    """Whether a character has lethal damage, and nothing forbids its defeat."""
    return card.damage >= card.health and permits(do, Defeated, card, {"reason": "damage"})


async def _defeat(do: Context, card: Card, reason: Reason, undecided: list[Player]) -> bool:
    game, event = do.game, Defeated(do, card)
    event.reason, replacers = reason, event.replaced_by

    async def fall(events: Sequence[Defeated]) -> None:
        name = card.label
        if card.zone == PLAY and card.type == "character":
            await discard(game.effect(do.you), list(card.attachments), "defeat")
            board.move(game, card, ASIDE)
            card.defeated = True
        event.record()
        game.tell("defeated", f"{name} is defeated.", {"card": card.id})
        _check_teams(game, undecided)

    while card.zone == PLAY and card.type == "character":
        if await happen(do, [event], finish=fall):
            return True
        if not (event.replaced_by != replacers and must_fall(do, card)):
            break
        # The replacement left it with lethal damage (DEFEAT-6).
        event.replaced, event.reason, replacers = False, "damage", event.replaced_by
    return False


def _check_teams(game: GameState[Context], undecided: list[Player]) -> None:
    game.undecided = undecided
    check_teams(game)
