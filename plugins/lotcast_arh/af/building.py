"""Awaiting Fate: what cards change about building a team and a deck."""

from lotcast_duel.api import CardSet, building

cards = CardSet()

cards.building("24018", building.may_include(color="blue", affiliation="villain"))
cards.building("24047", building.may_include(color="yellow", type="upgrade"))
cards.keyword("24072", "Team Up", building.team_up(1, "Ahsoka Tano"))
