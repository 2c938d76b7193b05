"""The duel's bots. None knows more than a player in its seat would."""
