"""Which cards can be played, where, and at what cost (PLAY-1, steps 2 to 5)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from lotcast_duel.state.abilities import Blame
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import HAND, PLAY, QUEUE, Card, Player
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context, contains
from lotcast_duel.vocabulary.events import Discarded, Play, PlayOptions, permits
from lotcast_duel.vocabulary.stand_ins import posing

PLAYABLE_TYPES = frozenset(("event", "support", "upgrade", "downgrade"))
_COST_STATS = frozenset((stats.COST, stats.DISCOUNT, stats.FUNDS, stats.PRINTED_COST))
_PLAY_STATS = _COST_STATS | {stats.HOSTS}
_PRICE_STATS = frozenset((stats.COST, stats.FIXED_COST))
_PERMISSIONS = frozenset((Play, stats.HOSTS))
_Hosts = tuple[Sequence[Card | None], stats.StandIns]
"""Where a card could go, and which of those only stand in for characters."""
_NO_HOST: _Hosts = ((None,), {})


def offers(game: GameState[Context], player: Player) -> Mapping[Card, PlayOptions]:
    """The cards outside the hand that the action of playing a card may use, with the terms of each."""
    return game.stat(stats.PLAYABLE, player, {})


def can_play(do: Context, card: Card, how: PlayOptions) -> bool:
    return len(playable(do, (card,), how)) > 0


def playable(do: Context, cards: Sequence[Card], how: PlayOptions) -> list[Card]:
    """Those that can be played. Most need no play to be planned, and the audit checks these fast paths."""
    player, game, found = do.you, do.game, []
    at_printed_cost = not how and _COST_STATS.isdisjoint(game.modifiers)
    permitted = _PERMISSIONS.isdisjoint(game.modifiers)
    for card in cards:
        script = card.script
        if at_printed_cost and (not script.inherent or _PLAY_STATS.isdisjoint(script.inherent)):
            shortfall = card.printed.cost - player.resources
            if shortfall > 0:
                if card.type != "upgrade" or not _could_replace(game, card, player, shortfall):
                    continue
            elif permitted and not script.restrictions:
                if card.type in PLAYABLE_TYPES and _unique_enough(do, card, player):
                    found.append(card)
                continue
        if legal_plays(do, card, how, True):
            found.append(card)
    return found


def legal_plays(do: Context, card: Card, how: PlayOptions, just_one: bool = False) -> list[Play]:
    """Each legal way to play the card: a host, and perhaps an upgrade to replace."""
    game, player = do.game, how.get("by") or do.you
    plays: list[Play] = []
    if card.type not in PLAYABLE_TYPES or card.zone in (PLAY, QUEUE) or not _unique_enough(do, card, player):
        return plays
    hosts, others = _hosts(do, card, player, how) if card.attaches else _NO_HOST
    for host in hosts:
        play = _offer(do, card, host, player, how)
        budget = player.resources
        if stats.DISCOUNT in game.modifiers and not play.fixed_cost:
            budget += game.stat(stats.DISCOUNT, play, 0)
        if stats.FUNDS in game.modifiers:
            budget += game.stat(stats.FUNDS, play, 0)
        if play.amount > budget and (host is None or not host.attachments):
            continue
        if not (_meets_restrictions(do, play) or _would_meet_them(do, play, others)) or not game.allows(play):
            continue
        if play.amount <= budget:
            plays.append(play)
        if plays and just_one:
            break
        if host is not None and host.attachments and card.type == "upgrade" and not player.has_replaced:
            for old in host.upgrades:
                cheaper = _offer(do, card, host, player, how)
                cheaper.replacing = old
                cheaper.decrease_cost(old.cost)
                if cheaper.amount <= budget and permits(
                    do, Discarded, old, {"zone": PLAY, "reason": "replace"}
                ):
                    plays.append(cheaper)
    return plays


def _hosts(do: Context, card: Card, player: Player, how: PlayOptions) -> _Hosts:
    game, own = do.game, card.type == "upgrade"
    characters = game.by_type["character"]
    others: stats.StandIns = {}
    if stats.STAND_INS in game.modifiers or stats.STAND_INS in card.script.inherent:
        others = game.stat(stats.STAND_INS, ("host", card), others, card, player)
        characters = [*characters, *others]
    usual = [each for each in characters if (each.controller is player) is own]
    hosts = game.stat(stats.HOSTS, card, usual, card, player)
    if "on" in how:
        with posing(others):
            as_characters = [each for each in others if contains(how["on"], each, do)]
        hosts = [each for each in hosts if each in as_characters or contains(how["on"], each, do)]
    return hosts, others


def _could_replace(game: GameState[Context], card: Card, player: Player, saving: int) -> bool:
    if not player.has_replaced:
        anywhere = stats.HOSTS in game.modifiers or card.script.inherent
        for old in game.by_type["upgrade"]:
            if (anywhere or (old.host and old.host.controller is player)) and old.cost >= saving:
                return True
    return False


def _unique_enough(do: Context, card: Card, player: Player) -> bool:
    if card.printed.unique:
        for other in do.game.state.in_play:
            if other.controller is player and other.is_copy_of(card) and other.unique:
                return False
    return True


def _offer(do: Context, card: Card, host: Card | None, player: Player, how: PlayOptions) -> Play:
    game, base = do.game, how.get("cost", card.cost)
    play = Play(do, card, base)
    play.by, play.host, play.options = player, host, how
    play.zone = HAND if card in do.as_in_hand or "as_in_hand" in how else card.zone
    if not (how or card.script.inherent) and _PRICE_STATS.isdisjoint(game.modifiers):
        return play
    guarded = game.stat(stats.FIXED_COST, play, False, card, player)
    play.fixed_cost = guarded or how.get("fixed_cost", False)
    discount = how.get("discount", 0)
    cost = game.stat(stats.COST, play, base, card, player)
    cost -= discount(card) if callable(discount) else discount
    play.amount = 0 if how.get("free") else max(base if guarded else 0, cost)
    return play


def _would_meet_them(do: Context, play: Play, others: stats.StandIns) -> bool:
    """If its host were the character that it stands in for."""
    if play.host is None or play.host not in others:
        return False
    with posing({play.host: others[play.host]}):
        return _meets_restrictions(do, play)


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
