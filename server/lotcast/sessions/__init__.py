"""Clients: who each is, and what it asks."""
