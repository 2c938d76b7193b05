"""Comforts for any game's tables: presence, clocks, undo, series, chat, casters, replays and quick match."""
