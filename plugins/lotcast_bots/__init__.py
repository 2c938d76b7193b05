"""Plays the seats that were given to a game's bots."""
