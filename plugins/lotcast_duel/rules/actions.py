"""The six actions and the pass (ROUND-3)."""

from __future__ import annotations

from collections.abc import Awaitable, Sequence

from lotcast_duel.effects.abilities import may_use, use_ability
from lotcast_duel.effects.activating import activate_together, can_activate
from lotcast_duel.effects.effect import Effect
from lotcast_duel.effects.pipeline import after
from lotcast_duel.effects.playable import can_play, offers, playable
from lotcast_duel.effects.playing import play_card
from lotcast_duel.effects.resolvable import ResolvableSide, side_option, sides_to_resolve
from lotcast_duel.effects.resolving import next_side, resolve_with_modifiers
from lotcast_duel.effects.running import ability_option
from lotcast_duel.state.abilities import Ability, Blame
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import DISCARD_PILE, PLAY, Card, Die, Player
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.actions import Action
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import ActionTaken
from lotcast_duel.vocabulary.picks import any_number, one
from lotcast_protocol.prompts import Option, Pick

REROLL, CLAIM, PASS = Action("reroll"), Action("claim"), Action("pass")
_FIXED_OPTIONS: dict[str, Option] = {
    "reroll": {"kind": "reroll", "label": "Discard a card to reroll dice"},
    "claim": {"kind": "claim", "label": "Claim the battlefield", "passive": True},
    "pass": {"kind": "pass", "label": "Pass", "passive": True},
}
_FIXED_EXTRA_OPTIONS = _FIXED_OPTIONS | {"pass": _FIXED_OPTIONS["pass"] | {"label": "Decline"}}


async def take_action(game: GameState[Context], player: Player, *, extra: bool) -> bool:
    """Offer the legal actions and carry out the one chosen. False for a pass, or what counts as one."""
    rule = Effect(game, player)
    actions = _legal_actions(rule, player)
    if game.turn.committed and len(actions) > 1:
        actions = [each for each in actions if each is not PASS]
    if len(actions) == 1 and actions[0] is PASS and not (player.hand or offers(game, player)):
        action = PASS
    else:
        options = _options(rule, actions, extra)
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
    actions = [Action("play", card) for card in playable(rule, player.hand, {})]
    if stats.PLAYABLE in game.modifiers:
        for card, how in offers(game, player).items():
            if can_play(rule, card, how):
                actions.append(Action("play", card, how))
    for card in game.unattached[player]:
        if not card.exhausted and can_activate(rule, card):
            actions.append(Action("activate", card))
    resolvable = _resolvable(rule)
    for die in resolvable:
        for side in sides_to_resolve(rule, die, {}, resolvable):
            actions.append(Action("resolve", die, side))
    usable = game.usable
    if game.roamers:
        usable = usable + [each for each in game.roamers if each.zone != PLAY]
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


def _options(rule: Effect, actions: list[Action], extra: bool) -> list[Option]:
    fixed = _FIXED_EXTRA_OPTIONS if extra else _FIXED_OPTIONS
    options: list[Option] = []
    for action in actions:
        kind, subject = action.kind, action.subject
        if kind in fixed:
            options.append(fixed[kind])
        elif kind == "play":
            place = " from the discard pile" if subject.zone == DISCARD_PILE else ""
            options.append({"kind": kind, "label": f"Play {subject.name}{place}", "object": subject.id})
        elif kind == "activate":
            options.append({"kind": kind, "label": f"Activate {subject.lettered}", "object": subject.id})
        elif kind == "resolve":
            options.append(side_option(rule, (subject, action.detail)))
        else:
            options.append(_use_option(rule, action.detail, subject))
    return options


def _use_option(rule: Effect, ability: Ability, card: Card) -> Option:
    option = ability_option(rule, ability, card)
    option["kind"] = "use"
    if ability.costs:
        with Blame(ability, card.name):
            if not Effect(rule.game, rule.you, card, ability).can_pay(*ability.costs):
                option["passive"] = True
    return option


def _carry_out(rule: Effect, action: Action) -> Awaitable[object]:
    kind, subject, detail = action.kind, action.subject, action.detail
    if kind == "play":
        return play_card(rule, subject, {} if detail is None else detail)
    if kind == "activate":
        return activate_together(rule, [subject])
    if kind == "resolve":
        return _resolve_dice(rule, action)
    if kind == "use":
        if detail.limit:
            subject.use_up(detail)
        return use_ability(rule, detail, subject)
    return _reroll_dice(rule) if kind == "reroll" else rule.claim_battlefield()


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
