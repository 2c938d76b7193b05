"""Redemption: what cards change about building a team and a deck."""

from lotcast_duel.api import CardSet, building

cards = CardSet()

cards.keyword("15004A", "Team Up", building.team_up(1, "Maul"))
cards.keyword("15021", "Team Up", building.team_up(1, "General Veers", subtypes="trooper"))
cards.building("15024", building.may_bring(type="battlefield"))
cards.keyword("15037", "Team Up", building.team_up(1, "Cal Kestis"))
cards.building("15038", building.needs_character(subtypes="jedi"))
cards.building("15046", building.each_character(subtypes=("jedi", "apprentice")))
cards.building("15067", building.may_bring(type="character", subtypes="wookiee"))
cards.building("15071", building.needs_character(subtypes="ewok"))
cards.building("15087", building.may_bring(type=("support", "upgrade", "downgrade"), subtypes="droid"))
cards.keyword("15092A", "Team Up", building.team_up(1, subtypes="pirate"))
cards.building("15100", building.needs_character(at_least=2, color="red"))
cards.building("15101", building.only_if_admitted("15101"))
cards.building("15101", building.extra_plots(1))
cards.building("15101", building.extra_cards(10))
