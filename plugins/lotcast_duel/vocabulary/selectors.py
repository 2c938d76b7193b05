"""Descriptions of cards, dice and players, such as `dice.yours.red.showing(RANGED)`."""

from __future__ import annotations

from functools import cached_property
from typing import Self, TypeVar

from lotcast_duel.decks.names import fold
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.vocabulary.context import Context, Group, Selector, contains

Piece = TypeVar("Piece", Card, Die)


class Players(Selector[Player]):
    """A description of some players."""

    @cached_property
    def opposing(self) -> Self:
        return self.test(lambda player, do: player is not do.you)


class Pieces(Selector[Piece]):
    """What cards and dice have in common."""

    @cached_property
    def yours(self) -> Self:
        return self.test(lambda each, do: each.controller is do.you)

    @cached_property
    def opposing(self) -> Self:
        """Of any opponent."""
        return self.test(lambda each, do: each.controller is not do.you)

    @cached_property
    def theirs(self) -> Self:
        """Of one opponent, the same for the whole ability."""
        return self.test(lambda each, do: each.controller is do.them, needs_opponent=True)

    def controlled_by(self, who: Group[Player]) -> Self:
        return self.test(lambda each, do: contains(who, each.controller, do), who)

    def colored(self, *colors: str) -> Self:
        return self.test(lambda each, do: not each.colors.isdisjoint(colors))

    def of_type(self, *types: str) -> Self:
        return self.test(lambda each, do: each.type in types)

    def subtype(self, *subtypes: str) -> Self:
        """With any of these subtypes."""
        return self.test(lambda each, do: not each.subtypes.isdisjoint(subtypes))

    def lacking(self, *subtypes: str) -> Self:
        return self.test(lambda each, do: each.subtypes.isdisjoint(subtypes))

    def affiliated(self, *affiliations: str) -> Self:
        return self.test(lambda each, do: each.affiliation in affiliations)

    def named(self, *titles: str) -> Self:
        folded = [fold(title) for title in titles]
        return self.test(lambda each, do: fold(each.name) in folded)

    def titled(self, word: str) -> Self:
        """With this anywhere in the title, in any case (FTEXT-11)."""
        folded = fold(word)
        return self.test(lambda each, do: folded in fold(each.name))

    def keyword(self, name: str, argument: object = None) -> Self:
        """With the keyword and, if one is given, printed with this very argument."""

        def fits(each: Card | Die, do: Context) -> bool:
            abilities = (each.card if isinstance(each, Die) else each).script.abilities
            return name in each.keywords and (
                argument is None or any(own.keywords.get(name) is argument for own in abilities)
            )

        return self.test(fits)

    @cached_property
    def red(self) -> Self:
        return self.colored("red")

    @cached_property
    def blue(self) -> Self:
        return self.colored("blue")

    @cached_property
    def yellow(self) -> Self:
        return self.colored("yellow")

    @cached_property
    def gray(self) -> Self:
        return self.colored("gray")

    @cached_property
    def character(self) -> Self:
        return self.of_type("character")

    @cached_property
    def upgrade(self) -> Self:
        return self.of_type("upgrade")

    @cached_property
    def downgrade(self) -> Self:
        return self.of_type("downgrade")

    @cached_property
    def support(self) -> Self:
        return self.of_type("support")

    @cached_property
    def unique(self) -> Self:
        return self.test(lambda each, do: each.unique)

    @cached_property
    def non_unique(self) -> Self:
        return self.test(lambda each, do: not each.unique)


class Cards(Pieces[Card]):
    """A description of some cards."""

    @cached_property
    def event(self) -> Self:
        return self.of_type("event")

    @cached_property
    def other(self) -> Self:
        return self.test(lambda card, do: card is not do.card)

    @cached_property
    def copies(self) -> Self:
        """Other cards with this card's title."""
        return self.other.test(lambda card, do: card.is_copy_of(do.this))

    @cached_property
    def ready(self) -> Self:
        return self.test(lambda card, do: not card.exhausted)

    @cached_property
    def exhausted(self) -> Self:
        return self.test(lambda card, do: card.exhausted)

    @cached_property
    def damaged(self) -> Self:
        return self.having(1, "damage")

    @cached_property
    def shielded(self) -> Self:
        return self.having(1, "shield")

    @cached_property
    def elite(self) -> Self:
        return self.test(lambda card, do: card.elite)

    @cached_property
    def detected(self) -> Self:
        return self.test(lambda card, do: card.detected)

    def having(self, at_least: int, token: str) -> Self:
        return self.test(lambda card, do: card.count(token) >= at_least)

    def costing(self, exactly: int | None = None, *, at_least: int = 0, at_most: int = 99) -> Self:
        low, high = (at_least, at_most) if exactly is None else (exactly, exactly)
        return self.test(lambda card, do: low <= card.cost <= high)

    def on(self, hosts: Group[Card]) -> Self:
        """Attached to, or lying under, one of these."""
        return self.test(lambda card, do: contains(hosts, card.host, do), hosts)

    def carrying(self, cards: Group[Card]) -> Self:
        return self.test(lambda card, do: any(contains(cards, each, do) for each in card.attachments), cards)

    def linked_to(self, link: str, cards: Group[Card]) -> Self:
        """Those whose link of this name leads to one of these cards, as a pilot's does to a vehicle."""
        return self.test(lambda card, do: contains(cards, card.links.get(link), do), cards)

    def linked_from(self, link: str, cards: Group[Card]) -> Self:
        return self.test(lambda card, do: any(each.links.get(link) is card for each in do.find(cards)), cards)


class Dice(Pieces[Die]):
    """A description of some dice."""

    of_dice = True

    @cached_property
    def other(self) -> Self:
        """Apart from the die being resolved or, if there is none, from this card's dice."""
        return self.test(lambda die, do: die is not do.die if do.die else die.card is not do.card)

    @cached_property
    def modifier(self) -> Self:
        return self.test(lambda die, do: die.side.modifier)

    @cached_property
    def with_cost(self) -> Self:
        """A resource cost."""
        return self.test(lambda die, do: die.side.cost)

    @cached_property
    def with_any_cost(self) -> Self:
        return self.test(lambda die, do: die.side.total_cost)

    def showing(self, *symbols: str) -> Self:
        return self.test(lambda die, do: die.symbol in symbols)

    def not_showing(self, *symbols: str) -> Self:
        return self.test(lambda die, do: die.symbol not in symbols)

    def valued(self, exactly: int | None = None, *, at_least: int = 0, at_most: int = 99) -> Self:
        low, high = (at_least, at_most) if exactly is None else (exactly, exactly)
        return self.test(lambda die, do: low <= die.value <= high)

    def of(self, cards: Group[Card]) -> Self:
        """These cards' own dice: a character's character dice."""
        return self.test(lambda die, do: contains(cards, die.home or die.card, do), cards)

    def on(self, cards: Group[Card]) -> Self:
        """These cards' own dice and those of their upgrades."""
        return self.test(lambda die, do: die.type != "downgrade" and contains(cards, die.bearer, do), cards)
