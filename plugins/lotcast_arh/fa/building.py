"""Faltering Allegiances: what cards change about building a team and a deck."""

from lotcast_duel.api import CardSet, building

cards = CardSet()

cards.building("14009", building.each_character(subtypes="inquisitor"))
cards.building(
    "14040",
    building.may_include(up_to=4, different=True, ignoring=("affiliation", "color"), subtypes="intel"),
)
cards.building("14062", building.each_character(subtypes="spy"))
cards.building("14063", building.may_include(color="blue", affiliation="villain", subtypes="curse"))
cards.building("14065", building.may_bring(type="event", subtypes="move"))
cards.building("14072", building.may_bring(type="character", unique=False, subtypes="trooper"))
cards.building("14083", building.each_character(color="yellow"))
