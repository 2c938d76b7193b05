"""Display of Power: what cards change about building a team and a deck."""

from lotcast_duel.api import CardSet, building

cards = CardSet()

cards.keyword("22016", "Team Up", building.team_up(1, other=True, subtypes="droid"))
cards.building("22082", building.needs_character(subtypes="jedi"))
cards.building("22087", building.each_character(name=("The Son", "The Daughter")))
cards.building("22087", building.mixed_team())
