"""Refusals and their stable codes."""

from enum import StrEnum


class Code(StrEnum):
    """Why a request was refused. A code keeps its meaning from release to release."""

    MALFORMED = "malformed"
    ILLEGAL = "illegal"
    LATE = "late"
    OUT_OF_TURN = "out_of_turn"
    FINISHED = "finished"
    FORBIDDEN = "forbidden"
    NOT_FOUND = "not_found"
    FAULT = "fault"
    FULL = "full"
    LIMITED = "limited"
    PASSWORD = "password"
    UNAUTHORIZED = "unauthorized"
    UNAVAILABLE = "unavailable"
    UNSUPPORTED = "unsupported"


class Refused(Exception):
    """An input was turned down and changed nothing. The message is a sentence for its sender."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    def __reduce__(self) -> tuple[object, ...]:
        return Refused, (self.code, self.message)  # So that it can come back from a worker process.
