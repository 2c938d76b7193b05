"""Takes in the letter `mend`, and makes its changes in a step of their own."""

from __future__ import annotations

from typing import cast

from msgspec import json

from lotcast_duel.effects.effect import Effect
from lotcast_duel.effects.in_play import arrive
from lotcast_duel.effects.pipeline import drain, holding_checks
from lotcast_duel.mending import changes
from lotcast_duel.mending.changes import Change, Mend
from lotcast_duel.mending.checking import check
from lotcast_duel.state import board
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import DECK, HIDDEN, Card, Die
from lotcast_duel.view.render import View
from lotcast_duel.view.schema import DuelView
from lotcast_duel.vocabulary import events
from lotcast_duel.vocabulary.context import Context
from lotcast_protocol.errors import Code, Refused

MAX_WAITING = 5


def receive(game: GameState[Context], mend: Mend) -> None:
    """Whoever is only choosing an action, or what to discard in upkeep, is asked again afterwards."""
    if game.opening is None:
        raise Refused(Code.OUT_OF_TURN, "The board cannot be mended while the players vote on a fault.")
    if len(game.state.mends) >= MAX_WAITING:
        raise Refused(Code.FULL, "Too many mends are waiting for this action to end.")
    if mend.seat is not None and mend.seat >= len(game.state.players):
        raise Refused(Code.ILLEGAL, "There is no such seat.")
    check(mend.changes, _view(game, mend), game.library)
    game.state.mends += (json.encode(mend).decode(),)
    if game.flow.phase in ("action", "draw") and not (game.asked or game.acting or game.queue.resolving):
        game.turn.extras, game.turn.excused = game.opening
        game.table.reopen = True
    else:
        game.tell("mend_waits", f"The board will be mended by {mend.by} once this action is over.", {})


async def mend_board(game: GameState[Context]) -> None:
    """The changes trigger nothing. The defeats and limits that follow from them go by the rules."""
    mend, game.state.mends = json.decode(game.state.mends[0], type=Mend), game.state.mends[1:]
    game.tell("mended", f"The board is mended by {mend.by}.", {})
    rule, facts = Effect(game, game.leader), game.turn.facts
    with holding_checks(game):
        for number, change in enumerate(mend.changes, 1):
            try:
                check([change], _view(game, mend), game.library)
            except Refused:
                game.tell("mend_skipped", f"Change {number} no longer fits the board, and is left out.", {})
            else:
                await _make(rule, change)
    game.turn.facts = facts  # No card is to remember these as something that a player did.
    if game.flow.phase == "action":
        game.flow.passers = ()
    await drain(game)


def _view(game: GameState[Context], mend: Mend) -> DuelView:
    return cast(DuelView, View(game).shown(mend.audience))


async def _make(rule: Effect, change: Change) -> None:
    game, players = rule.game, rule.game.state.players
    match change:
        case changes.Tokens(card, token, amount):
            counting = events.TokensPlaced if amount > 0 else events.TokensRemoved
            counting(rule, _card(game, card), abs(amount)).having(symbol=token).apply()
        case changes.Resources(seat, amount):
            paying = events.ResourcesGained if amount > 0 else events.ResourcesLost
            paying(rule, players[seat], abs(amount)).apply()
        case changes.Ready(card):
            events.Readied(rule, _card(game, card)).apply()
        case changes.Exhaust(card):
            events.Exhausted(rule, _card(game, card)).apply()
        case changes.Turn() | changes.Roll() | changes.Remove():
            _change_die(rule, change)
        case changes.Move(card, "play", host):
            await _put_in_play(rule, _card(game, card), _card(game, host) if host else None)
        case changes.Move(card, to):
            _send(rule, _card(game, card), to)
        case changes.Take(seat, "hand", to):
            _send(rule, game.table.sample(seat, players[seat].hand, 1)[0], to)
        case changes.Take(seat, end, to):
            _send(rule, players[seat].deck[0 if end == "deck_top" else -1], to)
        case changes.Shuffle(seat):
            rule.shuffle(players[seat])
    game.rules.reindex()


def _change_die(rule: Effect, change: changes.Turn | changes.Roll | changes.Remove) -> None:
    die = next(
        each for each in rule.game.store.objects.values() if type(each) is Die and each.id == change.die
    )
    die.reset("held_by")
    match change:
        case changes.Remove():
            events.Removed(rule, die, die.value).having(symbol=die.symbol).apply()
        case changes.Roll() if die.pool:
            events.Rolled(rule, die).having(reason="reroll").apply()
        case changes.Roll():
            events.Rolled(rule, die).having(into=die.controller).apply()
        case changes.Turn(up=up) if die.pool:
            events.Turned(rule, die).having(up=up).apply()
        case changes.Turn(up=up):
            events.Pooled(rule, die).having(up=up, by=die.controller).apply()


async def _put_in_play(rule: Effect, card: Card, host: Card | None) -> None:
    game = rule.game
    if card.in_play:
        events.Attached(rule, card).having(host=host).apply()
        return
    if card.hidden:
        game.table.reveal()
    if card.type == "battlefield" and game.state.battlefield:
        _discard_attachments(rule, game.state.battlefield)
        board.use_battlefield(game, card)
        game.tell("battlefield", f"{card.name} is now the battlefield.", {"card": card.id})
    else:
        board.enter(game, card, host.controller if host and card.type == "upgrade" else card.owner, host)
        text = f"{card.label} enters play{f' on {host.label}' if host else ''}."
        game.tell("entered", text, {"code": card.code, "seat": card.controller.seat})
    await arrive(game, card)


def _send(rule: Effect, card: Card, to: str) -> None:
    zone, falls = to.partition("_")[0], card.in_play and card.type == "character"
    if card.zone == DECK or (card.hidden and zone not in HIDDEN):
        rule.game.table.reveal()
    _discard_attachments(rule, card)
    events.Moved(rule, card).having(zone=card.zone, to=zone, bottom=to == "deck_bottom").apply()
    if falls:
        card.defeated = True


def _discard_attachments(rule: Effect, host: Card) -> None:
    for card in host.attachments:
        _send(rule, card, "discard")


def _card(game: GameState[Context], card_id: str) -> Card:
    return next(each for each in game.store.objects.values() if type(each) is Card and each.id == card_id)
