"""Galactic Struggle."""

from lotcast_swd import card_sets_hook

duel_card_sets = card_sets_hook(__name__)
