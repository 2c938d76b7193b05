"""Uncharted Alliances: wording that several cards share."""

from lotcast_duel.api import any_card

creatures = any_card.subtype("creature")
partisans = any_card.subtype("partisan")
