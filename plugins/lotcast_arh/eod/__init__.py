"""Echoes of Destiny: the reprints that do not play as their originals."""

from lotcast_swd import card_sets_hook, corrections_hook

duel_card_sets = card_sets_hook(__name__)
duel_corrections = corrections_hook(__name__)
