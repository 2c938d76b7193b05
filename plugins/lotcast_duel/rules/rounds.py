"""The phases of a round. Each function is one step, and sets the phase that comes next."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence

from lotcast_duel.effects.asking import options_for
from lotcast_duel.effects.effect import Effect
from lotcast_duel.effects.pipeline import before, drain
from lotcast_duel.effects.winning import eliminate
from lotcast_duel.rules.actions import can_act, take_action
from lotcast_duel.state import board, lasting
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Player
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import (
    ActionPhaseBegan,
    ActionPhaseEnded,
    ActionTaken,
    DuelEvent,
    RoundEnded,
    TurnEnded,
    UpkeepBegan,
)
from lotcast_protocol import prompts


async def begin_round(game: GameState[Context]) -> None:
    flow = game.flow
    flow.round += 1
    flow.phase, flow.passers = "action", ()
    game.tell("round", f"Round {flow.round} begins.", {"round": flow.round})
    lasting.begin(game, "next_round")
    await moment(game, ActionPhaseBegan)
    game.turn.acted = True
    _move_on(game)


async def act(game: GameState[Context]) -> None:
    """One action: the turn's own, or an extra one."""
    turn = game.turn
    extra = turn.acted
    player = turn.extras[0] if extra else turn.player
    assert player is not None
    sits_out = player.out or (player in game.state.claimers and player not in turn.excused)
    if (
        ActionTaken in game.queue.interrupting
        and not sits_out
        and not turn.prepared
        and can_act(game, player)
    ):
        await _prepare(game, player)
        return
    if extra:
        turn.extras = turn.extras[1:]
        if player in turn.excused:
            at = turn.excused.index(player)
            turn.excused = turn.excused[:at] + turn.excused[at + 1 :]
    if not sits_out:
        acted = await take_action(game, player, extra=extra)
        await drain(game)
        if acted:
            turn.eventful = True
            if game.state.lasting:
                lasting.expire(game, "next_action", concerning=player)
    turn.acted = True
    if turn.extras:
        turn.earlier_facts = len(turn.facts)
    if turn.prepared:
        turn.reset("prepared", "committed")
    _move_on(game)


async def end_turn(game: GameState[Context]) -> None:
    """A step only while some ability waits for it."""
    await _close_turn(game)
    game.flow.phase = "action"
    _end_turn(game)


async def end_action_phase(game: GameState[Context]) -> None:
    if _is_awaited(game):
        await _close_turn(game)
    game.flow.phase = "upkeep"
    game.new_turn(None)
    lasting.end(
        game, [each for each in game.state.lasting if each.until in ("turn", "next_turn", "next_action")]
    )

    async def expire(events: Sequence[DuelEvent]) -> None:
        lasting.expire(game, "phase")
        if cards := [card for player in game.state.players for card in player.detected]:
            await Effect(game, game.leader).undetect(cards)

    await moment(game, ActionPhaseEnded, finish=expire)


async def refresh(game: GameState[Context]) -> None:
    """UPKEEP-1, steps 1 to 3."""
    game.tell("upkeep", "The upkeep phase begins.", {})
    await moment(game, UpkeepBegan)
    for player in game.around(game.leader):
        await Effect(game, player).ready(
            [c for c in game.state.in_play if c.exhausted and c.controller is player], "upkeep"
        )
    for player in game.around(game.leader):
        for die in player.pool:
            board.unpool(die)
    for player in game.around(game.leader):
        await Effect(game, player).gain(game.stat(stats.INCOME, player, 2), reason="upkeep")
    await drain(game)
    game.flow.phase = "draw"


async def redraw(game: GameState[Context]) -> None:
    """UPKEEP-1, step 4."""
    for player, cards in await pick_from_hands(game, "Discard any cards before you draw.", "upkeep"):
        await Effect(game, player).discard(cards, "upkeep")
    for player in game.around(game.leader):
        await Effect(game, player).draw(player.hand_size - len(player.hand))
    await drain(game)
    game.flow.phase = "round_end"


async def end_round(game: GameState[Context]) -> None:
    """UPKEEP-4."""

    async def check_for_cards(events: Sequence[DuelEvent]) -> Sequence[DuelEvent]:
        await drain(game)
        eliminate(
            game,
            [each for each in game.around(game.leader) if not each.hand and not each.deck],
            "out_of_cards",
        )
        return events

    await moment(game, RoundEnded, check_for_cards)
    lasting.expire(game, "phase", "round", "next_round")
    for record in game.state.lasting:
        if record.until == "through_next_round":
            record.until = "round"
    game.state.claimers = ()
    for player in game.state.players:
        player.reset("has_replaced", "forced_passes")
    for card in (*game.state.in_play, *game.roamers):
        if card.used or card.links:
            card.reset("used", "links")
    game.store.forget(game.flow.turns)
    game.flow.turns, game.flow.phase = (), "round"
    game.new_turn(None)


async def moment(
    game: GameState[Context],
    kind: type[DuelEvent],
    change: Callable[[Sequence[DuelEvent]], Awaitable[Sequence[DuelEvent]]] | None = None,
    finish: Callable[[Sequence[DuelEvent]], Awaitable[None]] | None = None,
) -> None:
    """A point in the game that abilities can come before or after."""
    rule = Effect(game, game.leader)
    await rule.happen([kind(rule)], change, finish)
    await drain(game)


async def pick_from_hands(
    game: GameState[Context], text: str, purpose: str
) -> list[tuple[Player, Sequence[Card]]]:
    """All players choose at the same time."""
    players = [each for each in game.around(game.leader) if each.hand]
    asked = [
        prompts.Pick(
            seat=each.seat,
            text=text,
            purpose=purpose,
            options=options_for(Effect(game, each), each.hand, each),
            min=0,
            max=len(each.hand),
            default=[],
        )
        for each in players
    ]
    answers = await game.table.ask_all(asked) if asked else []
    return [
        (each, [each.hand[at] for at in sorted(answer)])
        for each, answer in zip(players, answers, strict=True)
    ]


async def _prepare(game: GameState[Context], player: Player) -> None:
    """Abilities that come before an action get a step of their own, which cancelling cannot undo."""
    rule = Effect(game, player)
    await before(rule, [ActionTaken(rule, player)])
    await drain(game)
    game.turn.prepared = True
    if game.board_changed():
        game.turn.committed = game.turn.eventful = True


def _is_awaited(game: GameState[Context]) -> bool:
    """Whether an ability waits for the end of this turn."""
    queue, turn = game.queue, game.turn
    listening = TurnEnded in queue.following or TurnEnded in queue.interrupting
    return listening and turn.player is not None and not turn.ended


async def _close_turn(game: GameState[Context]) -> None:
    turn = game.turn
    assert turn.player is not None
    turn.ended = True
    rule = Effect(game, turn.player)
    await rule.happen([TurnEnded(rule, turn.player)])
    await drain(game)


def _move_on(game: GameState[Context]) -> None:
    """To the next extra action, the next turn or the end of the phase."""
    extras = game.turn.extras
    if not extras:
        if game.flow.phase == "action":
            _end_turn(game)
    elif extras[0] is None:
        game.flow.phase = "action_end"
    elif game.state.lasting:
        lasting.begin(game, "next_action", extras[0])


def _begin_turn(game: GameState[Context], player: Player) -> None:
    """The turn of a player who must pass ends at once."""
    game.new_turn(player)
    if game.state.lasting:
        lasting.begin(game, "next_turn", player)
        lasting.begin(game, "next_action", player)
    if player.forced_passes:
        player.forced_passes -= 1
        _end_turn(game)
    elif player in game.state.claimers:
        _end_turn(game)


def _end_turn(game: GameState[Context]) -> None:
    flow, turn = game.flow, game.turn
    if turn.player is None:
        _begin_turn(game, game.leader)
        return
    if _is_awaited(game):
        flow.phase = "turn_end"
        return
    if game.state.lasting:
        lasting.expire(game, "turn", "next_turn")
    if not turn.eventful:
        flow.passers += (turn.player,)
    elif flow.passers:
        flow.passers = ()
    if flow.passers and set(flow.passers).issuperset(game.around(turn.player)):
        flow.phase = "action_end"
    else:
        _begin_turn(game, turn.player.opponents[0])
