"""Extra actions, passing, ending the phase and claiming."""

from __future__ import annotations

from collections.abc import Sequence

from lotcast_duel.effects.abilities import use
from lotcast_duel.effects.asking import may
from lotcast_duel.effects.in_play import take_control
from lotcast_duel.effects.pipeline import apply, happen
from lotcast_duel.effects.resources import spend
from lotcast_duel.state.objects import Player
from lotcast_duel.vocabulary import nouns, stats
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import ActionGained, ActionPhaseCut, Claimed, DuelEvent, permits
from lotcast_duel.vocabulary.picks import MANY


async def gain_actions(
    do: Context,
    count: int = 1,
    who: Player | None = None,
    *,
    as_of: DuelEvent | None = None,
    despite_claim: bool = False,
) -> None:
    """Extra actions, which can be declined (EXTRA-1). They wait as if gained now, or `as_of` a play."""
    player = who or do.you
    for _ in range(
        count if do.game.flow.phase == "action" and (despite_claim or not player.has_claimed) else 0
    ):
        event = ActionGained(do, player)
        event.as_of, event.despite_claim = as_of, despite_claim
        await happen(do, [event])


async def gain_last_action(do: Context, player: Player) -> None:
    """An extra action, after which, taken or not, the action phase ends."""
    await gain_actions(do, 1, player)
    do.game.turn.extras += (None,)


def force_passes(do: Context, turns: int = MANY, who: Player | None = None) -> None:
    """The player passes that many turns of this round, or all of them."""
    player = who or do.you
    player.forced_passes = max(player.forced_passes, turns)


def end_action_phase(do: Context) -> None:
    """Once the current action has finished."""
    if do.game.flow.phase == "action":
        apply(ActionPhaseCut(do))


def can_claim(do: Context) -> bool:
    return do.game.stat(stats.CLAIM_COST, do.you, 0) <= do.you.resources and permits(do, Claimed, do.you)


async def claim_battlefield(do: Context) -> None:
    """Claim it, whether or not someone already has (CLAIM-1)."""
    game, player = do.game, do.you

    async def change(events: Sequence[Claimed]) -> Sequence[Claimed]:
        game.state.claimers += (player,)
        await take_control(do, nouns.battlefield, reason="claim")
        return events

    async def offer_its_ability(events: Sequence[Claimed]) -> None:
        for card in do.find(nouns.battlefield):
            if card.script.claims and await may(
                game.effect(player, card), f"Use {card.name}'s claim ability?"
            ):
                await use(do, card, "claim")

    if can_claim(do):
        game.tell("claimed", f"{player.name} claims the battlefield.", {"seat": player.seat})
        await spend(do, do.stat(stats.CLAIM_COST, player, 0))
        await happen(do, [Claimed(do, player)], change, offer_its_ability)
