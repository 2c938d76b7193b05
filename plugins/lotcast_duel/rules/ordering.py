"""Who orders abilities that trigger together (SIM-1, SIM-2)."""

from __future__ import annotations

from lotcast_duel.effects.asking import arrange
from lotcast_duel.effects.running import ability_option, title_of
from lotcast_duel.state.game import GameState, Queued
from lotcast_duel.state.objects import Player
from lotcast_duel.vocabulary.context import Context
from lotcast_protocol.prompts import Order


async def order(game: GameState[Context], found: list[Queued[Context]]) -> list[Queued[Context]]:
    ordered = [each for each in found if each.do.ability is None or not each.do.ability.ordered]
    contested = [each for each in found if each not in ordered]
    players = [
        player for player in game.around(game.leader) if any(each.do.you is player for each in contested)
    ]
    text = _whose_first(players, contested) if len(players) > 1 else ""
    for player in await arrange(game.effect(game.leader), players, text, purpose="players"):
        own = [each for each in contested if each.do.you is player]
        ordered += [own[at] for at in await _own_order(game, player, [each.do for each in own])]
    return ordered


def _whose_first(players: list[Player], contested: list[Queued[Context]]) -> str:
    """What has triggered in a hand stays secret, as does whether anything has."""
    lists = []
    for player in players:
        own = [each.do for each in contested if each.do.you is player]
        titles = dict.fromkeys(title_of(do) if do.ability else "any cards in hand" for do in own)
        lists.append(f"{player.name}: {', '.join(titles)}.")
    return " ".join(["Whose abilities go first?", *lists])


async def _own_order(game: GameState[Context], player: Player, effects: list[Context]) -> list[int]:
    default = list(range(len(effects)))
    if len({(each.ability, each.host, each.this.attaches or each.card) for each in effects}) < 2:
        return default
    options = [ability_option(each, each.ability, each.this) for each in effects if each.ability]
    prompt = Order(
        seat=player.seat, text="Order your abilities.", purpose="triggers", options=options, default=default
    )
    answer: list[int] = await game.ask(prompt)
    return answer
