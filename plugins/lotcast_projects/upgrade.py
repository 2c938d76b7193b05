"""Brings what version 1 stored or exported up to date, as plain JSON, before it is checked."""

from typing import Any


def upgrade_record(record: Any) -> Any:
    """Takes any of a chronicle's records, and leaves what is malformed for the check to refuse."""
    if not isinstance(record, dict):
        return record
    record = {name: value for name, value in record.items() if name not in ("gifts", "earlier_summary")}
    if isinstance(record.get("replay"), str):
        # The match's invitation code followed the slash.
        record["replay"] = record["replay"].partition("/")[0]
    if record.get("kind") == "opening" and record.get("why"):
        record["summary"] = record["why"]
    return record


def upgrade_state(state: dict[str, Any]) -> dict[str, Any]:
    """An unfinished import is dropped."""
    for name in "projects", "claims":
        state[name] = {key: upgrade_record(each) for key, each in state[name].items()}
    return state | {"feed": [upgrade_record(each) for each in state["feed"]], "incoming": None}
