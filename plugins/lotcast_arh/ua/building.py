"""Uncharted Alliances: what cards change about building a team and a deck."""

from lotcast_duel.api import CardSet, building

cards = CardSet()

cards.building("25014", building.copy_limit(3))
cards.building("25015", building.costs_less_with(1, subtypes="spectre"))
