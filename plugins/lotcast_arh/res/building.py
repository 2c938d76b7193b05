"""Resurgence: what cards change about building a team and a deck."""

from lotcast_duel.api import CardSet, building

cards = CardSet()

cards.keyword("23001", "Team Up", building.team_up(1, other=True, subtypes="witch"))
cards.building("23002", building.may_include(up_to=4, different=True, affiliation="hero", type="event"))
cards.building("23060", building.may_include(up_to=4, color="yellow", type="support"))
cards.building("23070", building.may_include(color="red", subtypes="mod"))
cards.building("23078", building.needs_character(subtypes="partisan"))
cards.building("23087", building.may_include(up_to=4, ignoring=("affiliation", "color"), type="downgrade"))
cards.building("23088", building.may_include(up_to=4, ignoring="affiliation", color="blue", type="upgrade"))
