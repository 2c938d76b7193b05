"""Each player's finished matches."""
