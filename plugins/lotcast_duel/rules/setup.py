"""Setup, as a series of steps (SETUP-1 to SETUP-8, FFA-2)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from lotcast_duel.decks.deck import Deck
from lotcast_duel.effects.effect import Effect
from lotcast_duel.effects.in_play import arrive
from lotcast_duel.effects.pipeline import drain
from lotcast_duel.rules.rounds import moment, pick_from_hands
from lotcast_duel.state import board
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import ASIDE, DECK, UNDER, Die, Player
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import BattlefieldRoll, DuelEvent, HandsDrawn, SetupEnded
from lotcast_duel.vocabulary.picks import one

STARTING_HAND = 5


def lay_out(game: GameState[Context], decks: Sequence[Deck]) -> None:
    for player, deck in zip(game.state.players, decks, strict=True):
        for member in (*deck.characters, *deck.plots):
            board.place(game, board.create(game, member.code, player, paid=member.dice), player, None)
        for code in deck.battlefields:
            board.move(game, board.create(game, code, player), ASIDE)
        codes = [code for code, copies in sorted(deck.cards.items()) for _ in range(copies)]
        player.deck = tuple(board.create(game, code, player, zone=DECK) for code in codes)
        for code, copies in sorted(deck.outside.items()):
            for _ in range(copies):
                board.move(game, board.create(game, code, player), UNDER)
    game.rules.reindex()


async def deal(game: GameState[Context]) -> None:
    for card in game.state.in_play:
        await arrive(game, card)

    async def draw_hands(events: Sequence[DuelEvent]) -> Sequence[DuelEvent]:
        for player in game.state.players:
            rule = Effect(game, player)
            rule.shuffle()
            await rule.draw(STARTING_HAND)
        return events

    await moment(game, HandsDrawn, draw_hands)
    game.flow.phase = "mulligan"


async def mulligan(game: GameState[Context]) -> None:
    for player, cards in await pick_from_hands(
        game, "Choose any cards to shuffle back and redraw.", "mulligan"
    ):
        game.tell(
            "mulligan", f"{player.name} redraws {len(cards)}.", {"seat": player.seat, "amount": len(cards)}
        )
        if cards:
            for card in cards:
                board.move(game, card, DECK)
            Effect(game, player).shuffle()
            await Effect(game, player).draw(len(cards))
    for player in game.around(game.leader):
        await Effect(game, player).gain(game.stat(stats.STARTING_RESOURCES, player, 2))
    await drain(game)
    game.flow.phase = "battlefield"


async def choose_battlefield(game: GameState[Context]) -> None:
    await moment(game, BattlefieldRoll)
    players = game.around(game.leader)
    winner = _roll_off(
        game, [each for each in players if not game.stat(stats.LOSES_ROLL, each, False)] or players
    )
    offered = [card for player in players for card in player.aside if card.type == "battlefield"]
    chooser = winner
    if len(offered) > len(players):
        chooser = (
            await Effect(game, winner).choose(one(players), "supply the battlefield", purpose="battlefield")
        ).one
        offered = [card for card in offered if card.owner is chooser]
    chosen = (await Effect(game, chooser).choose(one(offered), "fight on", purpose="battlefield")).one
    board.use_battlefield(game, chosen)
    text = f"{winner.name} chooses {chosen.name}, which {chosen.owner.name} controls."
    game.tell("battlefield", text, {"card": chosen.id})
    await arrive(game, chosen)
    for player in chosen.owner.opponents:
        await Effect(game, player).distribute_shields(2 if len(game.state.players) == 2 else 1)
    await drain(game)
    game.flow.phase = "setup_end"


async def end_setup(game: GameState[Context]) -> None:
    await moment(game, SetupEnded)
    game.turn.reset("facts")
    game.flow.phase = "round"


def _roll_off(game: GameState[Context], players: list[Player]) -> Player:
    while len(players) > 1:
        if _must_tie(game, players):
            return players[game.table.roll(len(players))]
        totals = [_roll_total(game, player) for player in players]
        players = [player for player, total in zip(players, totals, strict=True) if total == max(totals)]
    return players[0]


def _must_tie(game: GameState[Context], players: list[Player]) -> bool:
    totals = (_total(game, each, extreme) for each in players for extreme in (min, max))
    first = next(totals)
    return all(total == first for total in totals)


def _team_dice(player: Player) -> list[Die]:
    return [die for card in player.characters for die in card.dice]


def _total(game: GameState[Context], player: Player, extreme: Callable[[Iterable[int]], int]) -> int:
    values = sum(extreme([side.value for side in die.sides]) for die in _team_dice(player))
    return game.stat(stats.BATTLEFIELD_ROLL, player, values)


def _roll_total(game: GameState[Context], player: Player) -> int:
    sides = [die.side_at(game.roll(die)) for die in _team_dice(player)]
    total = game.stat(stats.BATTLEFIELD_ROLL, player, sum(side.value for side in sides))
    shown = ", ".join(map(game.side_name, sides)) or "no dice"
    text = f"{player.name} rolls {shown} for the battlefield: {total}."
    game.tell(
        "roll_off", text, {"seat": player.seat, "sides": [str(side) for side in sides], "amount": total}
    )
    return total
