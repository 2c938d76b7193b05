"""Playing cards (PLAY-1)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Unpack

from lotcast_duel.effects.asking import ask_pick
from lotcast_duel.effects.choosing import choose
from lotcast_duel.effects.in_play import enter
from lotcast_duel.effects.pipeline import before, happen, settle
from lotcast_duel.effects.playable import can_play, legal_plays, offers
from lotcast_duel.effects.resources import spend
from lotcast_duel.effects.running import resolve_now, run
from lotcast_duel.state import board
from lotcast_duel.state.abilities import Ability
from lotcast_duel.state.objects import ASIDE, DECK, DISCARD_PILE, HAND, QUEUE, Card
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Entered, EventResolving, Play, PlayOptions
from lotcast_duel.vocabulary.picks import Target
from lotcast_protocol.prompts import Option


async def play(do: Context, target: Target[Card], **how: Unpack[PlayOptions]) -> Done[Card]:
    """From wherever it is. Only a card that can legally be played and paid for is a valid target."""
    if stats.PLAYABLE in do.game.modifiers:
        do.as_in_hand = [card for card, terms in offers(do.game, do.you).items() if "as_in_hand" in terms]
    cards = await choose(
        do, target, "play", lambda card: can_play(do, card, how), purpose="play", secret=True
    )
    do.plays = [play for card in cards if (play := await play_card(do, card, how))]
    do.game.detailed.append(do)
    played, do.as_in_hand = [play.subject for play in do.plays], ()
    return Done(played, cards.full and len(played) == len(cards), sum(card.cost for card in played))


async def play_card(do: Context, card: Card, how: PlayOptions) -> Play | None:
    plays = legal_plays(do, card, how)
    if card.attaches and plays:
        plays = await _choose_host(do, plays)
    if not plays:
        return None
    play = plays[0]
    game = do.game
    if do.ability is not None and (card.zone != HAND or card.owner is not play.by):
        game.table.reveal()
    play.detected = card.detected
    board.move(game, card, QUEUE)
    card.controller = play.by
    if "granting" in how:
        card.granted = (how["granting"],)
    play.left = len(card.owner.hand)
    where = f" on {play.host.label}" if play.host else ""
    fields = {"seat": play.by.seat, "card": card.id, "code": card.code, "from": play.zone}
    game.tell("played", f"{play.by.name} plays {card.name}{where}.", fields)
    effect = game.effect(play.by, card, _PLAY)
    effect.playing, effect.cause = play, "rule"
    await resolve_now(effect)
    return play if play.entry else None


def give_keyword(do: Context, keyword: str) -> None:
    """In a "before you play" ability: the card has the keyword as it is played."""
    assert isinstance(do.event, Play), "Only a card that is being played can be given a keyword this way."
    do.event.subject.granted += (keyword,)


async def _choose_host(do: Context, plays: list[Play]) -> list[Play]:
    """Nobody is made to replace (UPG-4). If that is the only way, they may cancel or decline to play."""
    player, options = plays[0].by, [_host_option(each) for each in plays]
    text, plain = f"Play {plays[0].subject.name} on which card?", [each.replacing is None for each in plays]
    if any(plain):
        picked = await ask_pick(
            do, player, text, options, "host", forced=len(plays) == 1, default=[plain.index(True)]
        )
    else:
        is_the_action = do.ability is None
        picked = await ask_pick(do, player, text, options, "host", least=int(is_the_action))
    return [plays[at] for at in picked]


def _host_option(play: Play) -> Option:
    host, old = play.host, play.replacing
    assert host is not None
    if old is None:
        return {"kind": "host", "label": host.label, "object": host.id, "weight": play.amount}
    return {
        "kind": "replace",
        "label": f"Replace {old.lettered} on {host.label}",
        "object": old.id,
        "weight": play.amount,
    }


async def _play(do: Context) -> None:
    play = do.playing
    assert play is not None
    game, card = do.game, play.subject

    async def change(events: Sequence[Play]) -> Sequence[Play]:
        if not await spend(do, play.amount):
            return ()
        play.record()
        await (_resolve_event(do, play) if card.type == "event" else _put_in_play(do, play))
        return events

    async def finish(events: Sequence[Play]) -> None:
        if card.granted:
            card.reset("granted")
        if card.zone == QUEUE:
            board.move(game, card, play.options.get("then", DISCARD_PILE))
        else:
            await settle(do)

    if not await happen(do, [play], change, finish):
        board.move(game, card, play.zone if play.zone in (HAND, DECK, ASIDE) else DISCARD_PILE)


async def _resolve_event(do: Context, play: Play) -> None:
    card = play.subject
    if await before(do, [EventResolving(do, card)]):
        for ability in card.script.events:
            effect = do.game.effect(play.by, card, ability)
            effect.playing = play
            await run(effect)
    else:
        play.unresolved = card.zone != QUEUE


async def _put_in_play(do: Context, play: Play) -> None:
    entering = Entered(do, play.subject)
    entering.host = play.host
    if play.replacing is not None:
        play.by.has_replaced = True
    play.unresolved = not await enter(do, [entering], play.replacing)


_PLAY = Ability(id="rules:play", kind="play", label="Playing", body=_play)
