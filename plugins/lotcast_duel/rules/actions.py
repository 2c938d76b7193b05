"""The six actions and the pass (ROUND-3)."""

from __future__ import annotations

from collections.abc import Sequence

from lotcast_duel.effects.abilities import may_use, use_ability
from lotcast_duel.effects.activating import activate_together, can_activate
from lotcast_duel.effects.effect import Effect
from lotcast_duel.effects.pipeline import after
from lotcast_duel.effects.playable import can_play, offers
from lotcast_duel.effects.playing import play_card
from lotcast_duel.effects.resolvable import ResolvableSide, side_option, sides_to_resolve
from lotcast_duel.effects.resolving import next_side, resolve_with_modifiers
from lotcast_duel.effects.running import ability_option
from lotcast_duel.state.abilities import Blame
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import DISCARD_PILE, Card, Die, Player
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.actions import Action
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import ActionTaken
from lotcast_duel.vocabulary.picks import any_number, one
from lotcast_protocol.prompts import Option, Pick

REROLL, CLAIM, PASS = Action("reroll"), Action("claim"), Action("pass")


async def take_action(game: GameState[Context], player: Player, *, extra: bool) -> bool:
    """Offer the legal actions and carry out the one chosen. False for a pass, or what counts as one."""
    rule = Effect(game, player)
    actions = _legal_actions(rule, player)
    if game.turn.committed and len(actions) > 1:
        actions = [each for each in actions if each is not PASS]
    if len(actions) == 1 and actions[0] is PASS and not (player.hand or offers(game, player)):
        action = PASS
    else:
        options = [_option(rule, each, extra) for each in actions]
        text = "You may take an extra action." if extra else "Take an action."
        default = [len(actions) - 1]
        prompt = Pick(
            seat=player.seat, text=text, purpose="action", options=options, min=1, max=1, default=default
        )
        action = actions[(await game.table.ask(prompt))[0]]
        game.table.count("actions")
    if action is PASS:
        text = f"{player.name} {'declines an extra action' if extra else 'passes'}."
        game.tell("passed", text, {"seat": player.seat})
        return False
    game.table.declaring = player.seat
    event = ActionTaken(rule, player)
    event.action, event.reason, event.amount = action, action.kind, int(extra)
    extras = len(game.turn.extras)
    game.acting = player
    await _carry_out(rule, action)
    game.acting = None
    if not (game.board_changed() or len(game.turn.extras) > extras or game.flow.phase != "action"):
        return False
    event.record()
    if ActionTaken in game.queue.following:
        await after(rule, event)
    return True


def can_act(game: GameState[Context], player: Player) -> bool:
    """Whether the player could do anything but pass."""
    return any(each is not PASS for each in _legal_actions(Effect(game, player), player))


def _legal_actions(rule: Effect, player: Player) -> list[Action]:
    game = rule.game
    actions = [Action("play", card) for card in player.hand if can_play(rule, card, {})]
    if stats.PLAYABLE in game.modifiers:
        offered = offers(game, player).items()
        actions += [Action("play", card, how) for card, how in offered if can_play(rule, card, how)]
    usable: list[Card] = []
    for card in game.state.in_play:
        if (
            card.controller is player
            and not card.exhausted
            and card.host is None
            and can_activate(rule, card)
        ):
            actions.append(Action("activate", card))
        if card.script.actions:
            usable.append(card)
    resolvable = _resolvable(rule)
    for die in resolvable:
        for side in sides_to_resolve(rule, die, {}, resolvable):
            actions.append(Action("resolve", die, side))
    if game.roamers:
        usable += [each for each in game.roamers if not each.in_play]
    for card in usable:
        for ability in card.script.actions:
            if (card.controller is player or ability.users is not None) and may_use(
                game, player, card, ability
            ):
                actions.append(Action("use", card, ability))
    if player.hand:
        actions.append(REROLL)
    if not game.state.claimers and rule.can_claim():
        actions.append(CLAIM)
    actions.append(PASS)
    return game.stat(stats.ACTIONS, player, actions) if stats.ACTIONS in game.modifiers else actions


def _resolvable(rule: Effect) -> Sequence[Die]:
    game, player = rule.game, rule.you
    return (
        game.stat(stats.RESOLVABLE, player, list(player.pool))
        if stats.RESOLVABLE in game.modifiers
        else player.pool
    )


def _option(rule: Effect, action: Action, extra: bool) -> Option:
    kind, subject, detail = action.kind, action.subject, action.detail
    if kind == "play":
        place = " from the discard pile" if subject.zone == DISCARD_PILE else ""
        return {"kind": kind, "label": f"Play {subject.name}{place}", "object": subject.id}
    if kind == "activate":
        return {"kind": kind, "label": f"Activate {subject.lettered}", "object": subject.id}
    if kind == "resolve":
        return side_option(rule, (subject, detail))
    if kind == "use":
        option = ability_option(rule, detail, subject)
        option["kind"] = kind
        if detail.costs:
            with Blame(detail, subject.name):
                if not Effect(rule.game, rule.you, subject, detail).can_pay(*detail.costs):
                    option["passive"] = True
        return option
    if kind == "reroll":
        return {"kind": kind, "label": "Discard a card to reroll dice"}
    label = "Claim the battlefield" if kind == "claim" else "Decline" if extra else "Pass"
    return {"kind": kind, "label": label, "passive": True}


async def _carry_out(rule: Effect, action: Action) -> None:
    kind, subject, detail = action.kind, action.subject, action.detail
    if kind == "play":
        await play_card(rule, subject, {} if detail is None else detail)
    elif kind == "activate":
        await activate_together(rule, [subject])
    elif kind == "resolve":
        await _resolve_dice(rule, action)
    elif kind == "use":
        if detail.limit:
            subject.use_up(detail)
        await use_ability(rule, detail, subject)
    elif kind == "reroll":
        await _reroll_dice(rule)
    else:
        await rule.claim_battlefield()


async def _resolve_dice(rule: Effect, action: Action) -> None:
    """RESOLVE-1 to RESOLVE-4."""
    game = rule.game
    game.resolving_dice = True
    way: ResolvableSide | None = (action.subject, action.detail)
    while way is not None and not rule.you.out:
        await resolve_with_modifiers(rule, way, _resolvable(rule), {})
        if game.queue.waiting:
            await game.queue.drain()
        way = await next_side(rule, _resolvable(rule), action.detail.symbol, {}, purpose="resolve_more")
    game.resolving_dice, game.spent = False, []


async def _reroll_dice(rule: Effect) -> None:
    """REROLL-1, REROLL-2."""
    player, hand = rule.you, rule.you.hand
    # A last card is named as the dice are chosen, which spares a question about it.
    named = len(hand) == 1 and any(map(rule.can_reroll, player.pool))
    to = f"reroll by discarding {hand[0].name}" if named else "reroll"
    dice = await rule.choose(any_number(player.pool), to, rule.can_reroll, purpose="reroll")
    rule.game.tell("rerolling", f"{player.name} discards a card to reroll dice.", {"seat": player.seat})
    await rule.discard(await rule.choose(one(hand)) if named else one(hand), "reroll")
    await rule.reroll(list(dice))
