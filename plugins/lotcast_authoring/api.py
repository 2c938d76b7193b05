"""The public names for simulating and checking any game."""

from lotcast_authoring.audit import Auditor, Broken
from lotcast_authoring.batches import Installation, play_many
from lotcast_authoring.moves import Move
from lotcast_authoring.planning import require_known
from lotcast_authoring.report import Check, Report
from lotcast_authoring.simulation import Outcome, Plan, play

__all__ = [
    "Auditor",
    "Broken",
    "Check",
    "Installation",
    "Move",
    "Outcome",
    "Plan",
    "Report",
    "play",
    "play_many",
    "require_known",
]
