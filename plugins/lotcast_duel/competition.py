"""What the duel supplies to tournaments."""
