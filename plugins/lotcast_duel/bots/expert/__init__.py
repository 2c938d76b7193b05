"""The bots that look ahead: they learn what a card does by playing it in imagined games."""
