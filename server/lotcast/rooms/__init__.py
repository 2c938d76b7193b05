"""Rooms in memory: who follows them, whose turn it is to work on one, and storing before showing."""
