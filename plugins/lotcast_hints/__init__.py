"""Tells a player who faces only bots what the best of them would do."""
