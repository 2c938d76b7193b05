"""Unlikely Heroes: what cards change about building a team and a deck."""

from lotcast_duel.api import CardSet, building

cards = CardSet()

cards.building("18018", building.may_join(color="red", affiliation="hero", subtypes="leader"))
cards.keyword("18025", "Team Up", building.team_up(1, subtypes="leader"))
cards.building("18039", building.each_character(unique=True, subtypes="bounty-hunter"))
cards.building("18085", building.each_character(unique=False))
cards.building("18092", building.may_bring(type="upgrade", titled="Training"))
cards.keyword("18097", "Team Up", building.team_up(1, unique=True, subtypes="pilot"))
cards.keyword("18098", "Team Up", building.team_up(1, subtypes="trooper"))
