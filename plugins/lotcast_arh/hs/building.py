"""High Stakes: what cards change about building a team and a deck."""

from lotcast_duel.api import CardSet, building

cards = CardSet()

cards.keyword("16003", "Team Up", building.team_up(1, other=True, subtypes="inquisitor"))
cards.building("16022", building.copy_limit(4))
cards.building("16027", building.may_join(affiliation="hero", subtypes="engineer"))
cards.building("16045", building.needs_character(name="Grogu"))
cards.building("16096", building.may_bring(type="downgrade", subtypes="bounty"))
