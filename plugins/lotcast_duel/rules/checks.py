"""States that the rules never let stand: too many attachments, two unique copies, lethal damage."""

from __future__ import annotations

from lotcast_duel.effects.defeating import defeat_all, must_fall
from lotcast_duel.effects.effect import Effect
from lotcast_duel.effects.pipeline import holding_checks
from lotcast_duel.effects.running import is_resolving, resolve_now
from lotcast_duel.effects.winning import check_teams
from lotcast_duel.rules.index import Index
from lotcast_duel.state import board
from lotcast_duel.state.abilities import Blame
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Player
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import Defeated
from lotcast_duel.vocabulary.picks import one, several

_VOLATILE_LIMITS = frozenset(
    (stats.ELITE, stats.DICE_COUNT, stats.SHIELD_LIMIT, stats.UPGRADE_LIMIT, stats.DOWNGRADE_LIMIT)
)
_VOLATILE = _VOLATILE_LIMITS | {stats.HEALTH, Defeated}


async def settle(game: GameState[Context], player: Player, index: Index) -> None:
    """`player` is whoever's effect is resolving, who orders any defeats."""
    due = game.rearranged or _may_have_shifted(game)
    while due:
        game.rearranged = False
        await _enforce_limits(game, player)
        due = game.rearranged
    for ability, context in index.checks:
        card = context.this
        busy = is_resolving(game, ability, card)
        with Blame(ability, card.name):
            holds = not busy and card.in_play and ability.holds(context)
        if holds:
            await resolve_now(Effect(game, card.controller, card, ability))
    game.unsettled = game.rearranged or bool(index.checks) or not _VOLATILE.isdisjoint(game.shifting)


def _may_have_shifted(game: GameState[Context]) -> bool:
    """Whether an ongoing ability could have broken a limit although no card moved."""
    if not _VOLATILE_LIMITS.isdisjoint(game.shifting):
        return True
    return (stats.HEALTH in game.shifting or Defeated in game.shifting) and any(
        card.damage >= card.health for card in game.by_type["character"]
    )


async def _enforce_limits(game: GameState[Context], player: Player) -> None:
    titles: dict[tuple[str, Player], list[Card]] = {}
    limited = stats.UPGRADE_LIMIT in game.modifiers or stats.DOWNGRADE_LIMIT in game.modifiers
    recount = stats.ELITE in game.modifiers or stats.DICE_COUNT in game.modifiers
    for card in game.state.in_play:
        if card.type != "character" and (recount or card.promoted or len(card.dice) > 1):
            await _count_dice(game, card)
        if len(card.attachments) > 3 or (limited and card.attachments):
            await _discard_excess(game, card, card.upgrades, game.stat(stats.UPGRADE_LIMIT, card, 3))
            await _discard_excess(game, card, card.downgrades, game.stat(stats.DOWNGRADE_LIMIT, card, 3))
        if card.printed.unique:
            copies = titles.setdefault((card.design.title, card.controller), [])
            copies.append(card)
            if len(copies) > 1:
                await _give_up_copy(game, copies)
    lethal = []
    for card in game.by_type["character"]:
        if card.shields > 3 or (card.shields and stats.SHIELD_LIMIT in game.modifiers):
            board.add_tokens(game, card, "shield", min(0, card.shield_limit - card.shields))
        if card.design.sides and (recount or card.promoted or len(card.dice) != card.paid):
            await _count_dice(game, card)
        if card.damage >= card.health and card not in game.dying and must_fall(game.effect(player), card):
            lethal.append(card)
    if lethal:
        await defeat_all(Effect(game, player), lethal, "damage")
    else:
        check_teams(game)


async def _discard_excess(game: GameState[Context], host: Card, attached: list[Card], limit: int) -> None:
    """UPG-2, DOWN-3."""
    if len(attached) <= limit:
        return
    counted = [card for card in attached if game.stat(stats.COUNTS_TO_LIMIT, card, True)]
    if len(counted) > limit:
        # An ability that interrupts the discard must not have the same excess discarded again.
        rule, excess = Effect(game, host.controller), len(counted) - limit
        bound = [card for card in counted if not rule.can_discard(card, "limit")]
        with holding_checks(game):
            await rule.discard(several(excess, counted), "limit")
            if len(bound) > limit:
                await rule.discard(several(len(bound) - limit, bound), "host")


async def _give_up_copy(game: GameState[Context], copies: list[Card]) -> None:
    """UNIQ-3, UNIQ-4."""
    copies = [card for card in copies if card.in_play and card.unique and card not in game.dying]
    if len(copies) < 2:
        return
    rule = Effect(game, copies[0].controller)
    for card in await rule.choose(one(copies), "give up, as it is unique", purpose="discard"):
        with holding_checks(game):
            await (rule.defeat(card) if card.type == "character" else rule.discard(card, "unique"))


def dice_due(game: GameState[Context], card: Card) -> int:
    """Apart from any that it has gained. Only a character gets dice for the points paid."""
    paid = card.paid if card.type == "character" else 1
    elite = game.stat(stats.ELITE, card, paid > 1 or card.promoted)
    return game.stat(stats.DICE_COUNT, card, max(paid, 2) if elite else 1) if card.has_die else 0


async def _count_dice(game: GameState[Context], card: Card) -> None:
    """CHAR-4, FDIE-5. A character that is falling may have given its dice away."""
    if not card.in_play or card in game.dying:
        return
    missing = dice_due(game, card) - len(card.own_dice)
    if missing > 0:
        board.add_dice(game, card, missing)
    elif missing < 0:
        extra = await Effect(game, card.controller).choose(
            several(-missing, card.own_dice), "set aside", purpose="remove"
        )
        board.drop_dice(card, tuple(extra))
