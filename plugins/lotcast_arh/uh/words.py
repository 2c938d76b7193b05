"""Unlikely Heroes: wording that several cards share."""

from lotcast_duel.api import any_card

bounty_hunters = any_card.subtype("bounty-hunter")
