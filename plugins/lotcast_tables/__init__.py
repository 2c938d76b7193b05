"""Comforts for the tables of any game: presence, clocks, undo, series, chat, casters, replays and quick match."""
