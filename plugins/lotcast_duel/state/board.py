"""The plain changes to zones, dice and tokens that events make. Nothing here triggers or asks."""

from __future__ import annotations

from itertools import chain, count
from operator import attrgetter
from string import ascii_uppercase
from typing import Any, TypeVar

from lotcast_duel.state.abilities import Script
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import (
    ASIDE,
    DECK,
    HAND,
    HIDDEN,
    OUTSIDE,
    PILES,
    PLAY,
    QUEUE,
    UNDER,
    Card,
    Die,
    Player,
)
from lotcast_duel.state.store import derive

_FORGOTTEN = (
    *("exhausted", "damage", "shields", "tokens", "host", "attachments", "dice", "promoted"),
    *("defeated", "used", "spent", "notes", "links", "granted"),
)
_code = attrgetter("code")
T = TypeVar("T")


def create(game: GameState[Any], code: str, owner: Player, zone: str = OUTSIDE, **fields: object) -> Card:
    kind = game.library.design(code).printed.type
    card = Card.create(game, code=code, type=kind, owner=owner, controller=owner, zone=zone, **fields)
    bind(game, card)
    return card


def bind(game: GameState[Any], card: Card) -> None:
    """Give a card the printed data and abilities of its code."""
    design = game.library.design(card.code)
    script, disabled = design.script, game.table.disabled
    if disabled:
        script = Script(ability for ability in script.abilities if ability.id not in disabled)
    derive(card, "design", design)
    derive(card, "printed", design.printed)
    derive(card, "name", design.printed.name)
    derive(card, "lettered", f"{card.name} {card.twin}" if card.twin else card.name)
    derive(card, "script", script)
    if script.roams and card not in game.roamers:
        game.roamers.append(card)
    if script.remembers:
        game.remembered |= script.remembers


def outsider(game: GameState[Any], code: str, owner: Player) -> Card:
    state = game.state
    for card in state.outside:
        if card.code == code and card.owner is owner:
            return card
    state.outside += (create(game, code, owner),)
    return state.outside[-1]


def move(
    game: GameState[Any], card: Card, to: str, *, bottom: bool = False, host: Card | None = None
) -> None:
    """To its owner's zone (ZONE-8), as a new object (ZONE-9)."""
    owner, origin = card.owner, card.zone
    if origin == PLAY:
        _leave(game, card)
    elif origin in PILES:
        setattr(owner, origin, _without(getattr(owner, origin), card))
        if card in owner.detected:
            owner.detected = _without(owner.detected, card)
    if origin != DECK and origin != HAND and not (to == PLAY and origin == QUEUE):
        card.reset(*_FORGOTTEN)
    if card.controller is not owner:
        card.controller = owner
    card.life += 1
    if origin == PLAY:
        card.type = card.printed.type
    card.zone = to
    if to == DECK:
        card.id = ""
        owner.deck = (*owner.deck, card) if bottom else (card, *owner.deck)
    elif to in HIDDEN:
        card.id = _secret_id(game, owner)
        if to == UNDER:
            card.host = host
            owner.under = tuple(sorted((*owner.under, card), key=_code))
        else:
            _sort_hand(owner, (*owner.hand, card))
    else:
        if origin in HIDDEN or not card.id:
            card.id = f"c{game.table.count('card')}"
        if to in PILES:
            setattr(owner, to, (*getattr(owner, to), card))
    if origin == PLAY or card.script.roams:
        game.rules.reindex()


def detect(game: GameState[Any], card: Card) -> None:
    """It stays in its hand, under an id that everyone may see."""
    card.id = f"c{game.table.count('card')}"
    card.owner.detected += (card,)
    _sort_hand(card.owner, card.owner.hand)


def undetect(game: GameState[Any], card: Card) -> None:
    card.id = _secret_id(game, card.owner)
    card.owner.detected = _without(card.owner.detected, card)
    _sort_hand(card.owner, card.owner.hand)


def enter(game: GameState[Any], card: Card, controller: Player, host: Card | None) -> None:
    place(game, card, controller, host)
    game.rules.reindex()


def place(game: GameState[Any], card: Card, controller: Player, host: Card | None) -> None:
    """It is in play, but its abilities work only from the next `reindex`."""
    move(game, card, PLAY)
    card.controller = controller
    game.state.in_play += (card,)
    if host is not None:
        card.host = host
        host.attachments += (card,)
    if card.design.sides:
        add_dice(game, card, card.paid if card.type == "character" else 1)
    _letter_twins(game, card)


def use_battlefield(game: GameState[Any], card: Card) -> None:
    old = game.state.battlefield
    controller = old.controller if old else card.owner
    if old is not None:
        move(game, old, ASIDE)
    game.state.battlefield = card
    enter(game, card, controller, None)


def attach(game: GameState[Any], card: Card, host: Card | None) -> None:
    _detach(card)
    _recall_dice(card)
    if host is not None:
        card.host = host
        host.attachments += (card,)
        if card.type == "upgrade":
            card.controller = host.controller
            _letter_twins(game, card)
    _touch_dice(card)
    game.rules.reindex()


def hand_over(game: GameState[Any], card: Card, player: Player) -> None:
    for each in (card, *card.upgrades):
        each.controller = player
        _letter_twins(game, each)
        if each.type != "battlefield":
            _recall_dice(each)
    game.rules.reindex()


def retype(game: GameState[Any], card: Card, new_type: str, host: Card | None, keep_dice: bool) -> None:
    kept = [(die, die.pool) for die in card.dice if die.pool and keep_dice]
    card.reset("damage", "shields", "tokens", "links", "paid", "promoted")
    card.type = new_type
    drop_dice(card, card.dice[1:])
    attach(game, card, host)
    for die, player in kept[:1]:
        pool(game, die, player)


def flip(game: GameState[Any], card: Card, code: str, host: Card | None) -> None:
    old, own = card.design, card.own_dice
    card.code = code
    bind(game, card)
    _letter_twins(game, card)
    card.type = card.printed.type
    if card.in_play and card.design.die_code != old.die_code:
        drop_dice(card, own)
        if card.has_die:
            add_dice(game, card, (len(own) or card.paid) if card.type == "character" else 1)
    if host is not None or card.host is not None:
        attach(game, card, host)
    _touch_dice(card)
    game.rules.reindex()


def make_elite(game: GameState[Any], card: Card) -> None:
    card.promoted = True
    game.unsettled = game.rearranged = True


def add_dice(game: GameState[Any], card: Card, count: int) -> None:
    for _ in range(count):
        card.dice += (Die.create(game, card=card, owner=card.owner, home=card, id=_die_id(game)),)


def gain_die(game: GameState[Any], card: Card, die: Die | str) -> None:
    """A die in the game, which stays in any pool, or a new one of the card with this code (FDIE-8)."""
    if isinstance(die, str):
        die = Die.create(game, card=card, owner=card.owner, id=_die_id(game), gained_from=die)
    else:
        die.gained_from, die.id = die.design.printed.code, die.id or _die_id(game)
        if die.home is not None:
            die.home.dice = _without(die.home.dice, die)
    die.card = die.home = card
    card.dice += (die,)


def drop_dice(card: Card, dice: tuple[Die, ...]) -> None:
    for die in dice:
        if die.pool is not None:
            unpool(die)
        die.reset("id", "held_by")
    card.dice = tuple(die for die in card.dice if die not in dice)


def pool(game: GameState[Any], die: Die, player: Player) -> None:
    if die.pool is not None:
        die.pool.pool = _without(die.pool.pool, die)
    if not die.id:
        die.id = _die_id(game)
    die.pool = player
    player.pool += (die,)


def unpool(die: Die) -> None:
    assert die.pool is not None
    die.pool.pool = _without(die.pool.pool, die)
    die.pool = None
    if die.home is None:
        die.reset("id")


def add_tokens(game: GameState[Any], card: Card, token: str, change: int) -> int:
    """Within limits. Gives the change that was made."""
    old = card.count(token)
    new = max(0, old + change)
    if card.type == "character" and change > 0 and token in ("damage", "shield"):
        limit = card.health if token == "damage" else card.shield_limit
        new = max(old, min(new, limit))
    if new == old:
        return 0
    if token == "damage":
        card.damage = new
        if card.type == "character" and new >= card.health:
            game.unsettled = game.rearranged = True
    elif token == "shield":
        card.shields = new
    else:
        card.tokens = {name: count for name, count in {**card.tokens, token: new}.items() if count}
    return new - old


def _leave(game: GameState[Any], card: Card) -> None:
    state = game.state
    state.in_play = _without(state.in_play, card)
    _detach(card)
    drop_dice(card, card.dice)
    if card.twin or card.script is not card.design.script:
        card.reset("twin")
        bind(game, card)
    for other in state.in_play:
        if other.links:
            other.links = {name: to for name, to in other.links.items() if to is not card}
        for die in other.dice:
            if die.held_by is card:
                die.reset("held_by")


def _letter_twins(game: GameState[Any], card: Card) -> None:
    """The card has just come under its controller, or by its name. The others keep the letters they have."""
    name, player = card.name, card.controller
    others = [
        it for it in game.state.in_play if it.name == name and it.controller is player and it is not card
    ]
    if others and card.in_play:
        taken = {each.twin for each in others}
        free = (letter for letter in chain(ascii_uppercase, map(str, count(27))) if letter not in taken)
        for each in (*others, card):
            if not each.twin or (each is card and each.twin in taken):
                each.twin = next(letter for letter in free if letter != card.twin)
                derive(each, "lettered", f"{name} {each.twin}")


def _detach(card: Card) -> None:
    if card.host is not None:
        card.host.attachments = _without(card.host.attachments, card)
        card.reset("host")


def _recall_dice(card: Card) -> None:
    for die in card.dice:
        if die.pool is not None:
            unpool(die)


def _touch_dice(card: Card) -> None:
    for die in card.dice:
        die.reset()


def _sort_hand(player: Player, cards: tuple[Card, ...]) -> None:
    """So that later choices show neither the order of drawing nor a detected card's neighbours."""
    ordered = sorted(cards, key=_code)
    if player.detected:
        ordered.sort(key=lambda card: card not in player.detected)
    player.hand = tuple(ordered)


def _secret_id(game: GameState[Any], owner: Player) -> str:
    return f"h{owner.seat}-{game.table.count(f'hand{owner.seat}')}"


def _die_id(game: GameState[Any]) -> str:
    return f"d{game.table.count('die')}"


def _without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    if thing not in things:
        return things
    at = things.index(thing)
    return things[:at] + things[at + 1 :]
