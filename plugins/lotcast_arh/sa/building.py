"""Seeking Answers: what cards change about building a team and a deck."""

from lotcast_duel.api import CardSet, building

cards = CardSet()

cards.building("21001", building.needs_character(subtypes="sith"))
cards.building(
    "21058", building.may_bring(color="red", affiliation="villain", type="upgrade", subtypes="weapon")
)
cards.building("21082", building.each_character(subtypes="partisan"))
cards.building("21082", building.may_include(up_to=4, ignoring=("affiliation", "color")))
cards.building("21091", building.extra_cards(4))
cards.building("21095", building.may_include(up_to=4, color="yellow", affiliation="villain"))
cards.building("21095", building.may_include(up_to=4, color="yellow", affiliation="hero"))
