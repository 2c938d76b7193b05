"""Runs a game with no I/O: inputs go in, and what each audience learns comes out."""
