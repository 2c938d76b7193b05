"""What A Renewed Hope's sets share."""

from lotcast_swd import corrections_hook

duel_corrections = corrections_hook(__name__)
