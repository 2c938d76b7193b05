"""Tournaments, for any two-player game."""
