"""Which cards can be played, where, and at what cost (PLAY-1, steps 2 to 5)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lotcast_duel.state.abilities import Blame
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import PLAY, QUEUE, Card, Player
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context, contains
from lotcast_duel.vocabulary.events import Play, PlayOptions

PLAYABLE_TYPES = frozenset(("event", "support", "upgrade", "downgrade"))
_COST_STATS = frozenset((stats.COST, stats.DISCOUNT))
_PERMISSIONS = frozenset((Play, stats.HOSTS))


def can_play(do: Context, card: Card, how: PlayOptions) -> bool:
    script, player, game = card.script, do.you, do.game
    # Fast paths, as most cards need no play to be planned. The audit compares them with `legal_plays`.
    if not how and _COST_STATS.isdisjoint(game.modifiers) and _COST_STATS.isdisjoint(script.inherent):
        shortfall = card.printed.cost - player.resources
        if shortfall > 0:
            if card.type != "upgrade" or not _could_replace(game, player, shortfall):
                return False
        elif not script.restrictions and _PERMISSIONS.isdisjoint(game.modifiers) and not script.inherent:
            return card.type in PLAYABLE_TYPES and _unique_enough(do, card, player)
    return next(legal_plays(do, card, how), None) is not None


def legal_plays(do: Context, card: Card, how: PlayOptions) -> Iterator[Play]:
    """Each legal way to play the card: a host, and perhaps an upgrade to replace."""
    game, player = do.game, how.get("by") or do.you
    if card.type not in PLAYABLE_TYPES or card.zone in (PLAY, QUEUE) or not _unique_enough(do, card, player):
        return
    hosts: Sequence[Card | None] = (None,)
    if card.attaches:
        own = card.type == "upgrade"
        usual = [each for each in game.by_type["character"] if (each.controller is player) is own]
        hosts = game.stat(stats.HOSTS, card, usual, card, player)
        if "on" in how:
            hosts = [each for each in hosts if contains(how["on"], each, do)]
    for host in hosts:
        play = _offer(do, card, host, player, how)
        budget = player.resources + (0 if play.fixed_cost else game.stat(stats.DISCOUNT, play, 0))
        if play.amount > budget and (host is None or not host.attachments):
            continue
        if not _meets_restrictions(do, play) or not do.game.allows(play):
            continue
        if play.amount <= budget:
            yield play
        if host is not None and host.attachments and card.type == "upgrade" and not player.has_replaced:
            for old in host.upgrades:
                cheaper = _offer(do, card, host, player, how)
                cheaper.replacing = old
                cheaper.decrease_cost(old.cost)
                if cheaper.amount <= budget:
                    yield cheaper


def _could_replace(game: GameState[Context], player: Player, saving: int) -> bool:
    return not player.has_replaced and any(old.cost >= saving for old in game.by_type["upgrade"])


def _unique_enough(do: Context, card: Card, player: Player) -> bool:
    if card.printed.unique:
        for other in do.game.state.in_play:
            if other.controller is player and other.is_copy_of(card) and other.unique:
                return False
    return True


def _offer(do: Context, card: Card, host: Card | None, player: Player, how: PlayOptions) -> Play:
    play = Play(do, card, card.printed.cost)
    play.by, play.host, play.zone, play.options = player, host, card.zone, how
    discount = how.get("discount", 0)
    cost = do.game.stat(stats.COST, play, play.amount, card, player)
    play.amount = (
        0 if how.get("free") else max(0, cost - (discount(card) if callable(discount) else discount))
    )
    return play


def _meets_restrictions(do: Context, play: Play) -> bool:
    card = play.subject
    if (
        not card.script.restrictions
        or play.options.get("unrestricted")
        or not do.game.stat(stats.RESTRICTED, play, True)
    ):
        return True
    judge = do.game.effect(play.by, card)
    judge.playing, judge.last_host = play, play.host
    for ability in card.script.restrictions:
        with Blame(ability, card.name):
            fits_host = ability.hosts is None or (
                play.host is not None and ability.hosts.matches(play.host, judge)
            )
            if not (fits_host and ability.holds(judge)):
                return False
    return True
