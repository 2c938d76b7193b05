"""The selectors that all others are narrowed from."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from lotcast_duel.state.objects import ASIDE, DECK, DISCARD_PILE, HAND, UNDER, Card, Die, Player
from lotcast_duel.vocabulary.context import Context, Group, contains
from lotcast_duel.vocabulary.selectors import Cards, Dice, Players


def _just(get: Callable[[Context], Any], kind: type) -> tuple[Any, Any]:
    def source(do: Context) -> Sequence[Any]:
        found = get(do)
        return (found,) if type(found) is kind else ()

    return source, lambda each, do: each is get(do)


def _of_type(name: str) -> Cards:
    return Cards(lambda do: do.game.by_type[name], lambda card, do: card.type == name)


def _pile(zone: str, who: Group[Player]) -> Cards:
    pile = attrgetter(zone)
    return Cards(
        lambda do: [card for player in do.find(who) for card in pile(player)],
        lambda card, do: card.zone == zone and contains(who, card.owner, do),
        needs_opponent=getattr(who, "needs_opponent", False),
    )


def hand_of(who: Group[Player]) -> Cards:
    def source(do: Context) -> Sequence[Card]:
        found = [card for player in do.find(who) for card in player.hand]
        if do.as_in_hand:
            found += [card for card in do.as_in_hand if contains(who, card.owner, do)]
        return found

    return Cards(
        source,
        lambda card, do: (card.zone == HAND or card in do.as_in_hand) and contains(who, card.owner, do),
        needs_opponent=getattr(who, "needs_opponent", False),
    )


def deck_of(who: Group[Player]) -> Cards:
    return _pile(DECK, who)


def discard_pile_of(who: Group[Player]) -> Cards:
    return _pile(DISCARD_PILE, who)


def controller_of(cards: Group[Card]) -> Players:
    return players.test(lambda player, do: any(card.controller is player for card in do.find(cards)), cards)


def _pooled(do: Context) -> Sequence[Die]:
    found: tuple[Die, ...] = ()
    for player in do.game.state.players:
        found += player.pool
    return found


def _this_die(do: Context) -> Sequence[Die]:
    if do.die is not None and do.die.card is do.card:
        return (do.die,)
    return do.this.dice or [die for die in _pooled(do) if die.card is do.card]


def _marked(kind: type) -> tuple[Any, Any]:
    def source(do: Context) -> Sequence[Any]:
        marked = do.lasting.still_marked if do.lasting else ()
        return [each for each in marked if type(each) is kind]

    return source, lambda each, do: each in source(do)


players = Players(lambda do: do.game.around(do.you), lambda player, do: True)
you = Players(lambda do: (do.you,), lambda player, do: player is do.you, single=True)
opponents = players.opposing
opponent = Players(*_just(lambda do: do.them, Player), single=True, needs_opponent=True)

any_card = Cards(lambda do: do.game.state.in_play, lambda card, do: True)
characters = _of_type("character")
upgrades = _of_type("upgrade")
downgrades = _of_type("downgrade")
supports = _of_type("support")
plots = _of_type("plot")
battlefield = _of_type("battlefield")
this = Cards(
    lambda do: (do.card,) if do.card else (), lambda card, do: card is do.card, single=True, anchor="this"
)
host = Cards(
    lambda do: (card,) if (card := do.host) else (),
    lambda card, do: card is do.host,
    single=True,
    anchor="host",
)

hand, their_hand = hand_of(you), hand_of(opponent)
deck, their_deck = deck_of(you), deck_of(opponent)
detected = Cards(
    lambda do: [card for player in do.game.state.players for card in player.detected],
    lambda card, do: card.detected,
)
"""In anyone's hand."""
discard_pile, their_discard_pile = discard_pile_of(you), discard_pile_of(opponent)
aside = _pile(ASIDE, players)
face_down = _pile(UNDER, you)
brought = face_down.where(lambda card: card.host is None)
"""What was brought beside the deck."""
fallen = aside.where(lambda card: card.defeated)

dice = Dice(_pooled, lambda die, do: True)
"""Dice in pools."""
resting_dice = Dice(
    lambda do: [die for card in do.game.state.in_play for die in card.dice if not (die.pool or die.held_by)],
    lambda die, do: True,
)
"""Dice on their cards."""
this_die = Dice(_this_die, lambda die, do: die.card is do.card, single=True, anchor="this")

that_card = Cards(*_just(lambda do: do.it, Card), single=True)
that_die = Dice(*_just(lambda do: do.it, Die), single=True)
that_player = Players(*_just(lambda do: do.event.by if do.event else None, Player), single=True)
"""The player who did what triggered the ability."""

marked = Cards(*_marked(Card))
marked_dice = Dice(*_marked(Die))
marked_player = Players(*_marked(Player))
