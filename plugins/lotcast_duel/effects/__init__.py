"""The verbs of card text, as functions grouped by subject. `Effect` is their front."""
