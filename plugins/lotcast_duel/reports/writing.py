"""Writes a report as a file of tests. Each is run here first, to see how it differs from the match."""

from __future__ import annotations

import re
import zlib
from collections import Counter
from collections.abc import Sequence
from typing import Any

from lotcast import Fault, Table
from lotcast_duel import testing
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.reports.facts import differences
from lotcast_duel.reports.layout import Layout
from lotcast_duel.reports.moves import Moves
from lotcast_duel.reports.rerunning import Action
from lotcast_duel.reports.source import INDENT, Call, comments, written
from lotcast_duel.reports.storing import Report
from lotcast_duel.state.game import GameState
from lotcast_duel.testing import Scenario, Scenarios
from lotcast_duel.testing.staged import NAMES
from lotcast_protocol.errors import Code, Refused

ASSERTED = ("resources", "damage", "shields", "pool", "in_play", "hand", "discard", "aside", "won")
KIT_WORDS = ("NO", "YES", "card", "lasting", "side")
MAX_DIFFERENCES = 12
REAL_CARDS = ["@pytest.fixture", "def library(real_library):", f"{INDENT}return real_library"]
_FAILURES = (AssertionError, Fault, LookupError, Refused, ValueError)


class TestWriter:
    """The tests pass as they are written: they assert what happens today, for the reader to put right."""

    __test__ = False

    def __init__(self, library: Library) -> None:
        self._library, self._kind, self._layout = library, DuelType(library), Layout(library)
        self.gaps: list[str] = []
        """All that the comments say could not be laid out or played."""

    def file(self, report: Report, actions: Sequence[Action]) -> str:
        tests = {f"action_{number}": self.of_action(each) for number, each in enumerate(actions, 1)}
        if report.state is not None:
            state = zlib.decompress(report.state)
            tests["position_when_reported"] = self.of_position(state, len(report.names), report.version)
        if not tests:
            raise Refused(Code.NOT_FOUND, "Neither the report nor the match's journal gives a position.")
        words = comments([f"{NAMES[report.seat]} reported:", report.text], depth=0)
        return self.module(f"Report {report.id}. It shows every hand and deck.", words, tests)

    def module(self, title: str, preface: list[str], tests: dict[str, list[str]]) -> str:
        code = "\n".join(
            line for body in tests.values() for line in body if not line.lstrip().startswith("#")
        )
        real = bool(self._library.data.cards)
        used = ", ".join(word for word in KIT_WORDS if re.search(rf"\b{word}[(,)]", code))
        imports = [*["import pytest", ""] * real, f"from lotcast_duel.testing import {used}"]
        blocks = [[f'"""{title}"""', "", *imports, "", *preface], *[REAL_CARDS] * real]
        blocks += [[f"def test_{name}(duel):", *body] for name, body in tests.items()]
        return "\n\n\n".join("\n".join(block).rstrip() for block in blocks) + "\n"

    def of_position(self, state: bytes, seats: int, version: int) -> list[str]:
        lines, scenario, _ = self._lay_out(state, seats, version)
        return lines + [
            f"{INDENT}assert {_player(each.seat)}.to_act" for each in scenario or () if each.to_act
        ]

    def of_action(self, action: Action) -> list[str]:
        lines, scenario, missing = self._lay_out(action.state, len(action.setup.names), self._kind.version)
        if scenario is None:
            return lines
        told, before, moves = len(scenario.log), _readings(scenario), Moves(self._library, action)
        calls = [line for call in moves.calls for line in written(call)]
        lines += ["", *comments(["In the match:", *(f"  {line}" for line in moves.log)])]
        if moves.unfinished:
            lines += comments(["The action was broken off there, and default answers have finished it."])
        try:
            self._run(calls, {_player(seat.seat): seat for seat in scenario})
            scenario.finish()
        except _FAILURES as error:
            lines += self._gap("These moves fail from this position:", [_why(error)])
            return lines + [f"{INDENT}# {line.removeprefix(INDENT)}" for line in calls]
        lines += [*calls, ""]
        if unlike := differences(moves.game, scenario.game) - missing:
            lines += self._gap("The match came out otherwise, perhaps by chance:", list(unlike))
        lines += comments(["This is what happens now. Change it to what should."])
        changed = [(name, value) for name, value in _readings(scenario).items() if value != before[name]]
        lines += [line for name, value in changed for line in written(value, f"assert {name} == ")]
        if news := scenario.log[told:]:
            lines += written(Call("a.saw", news[0]), "assert ")
        return lines

    def _lay_out(
        self, state: bytes, seats: int, version: int
    ) -> tuple[list[str], Scenario | None, Counter[str]]:
        """The lines, the scenario that they start unless the kit refuses it, and the facts that it lacks."""
        game, duel = self._load(state, seats, version), Scenarios(self._library)
        lines = written(self._layout.position(game), f"{', '.join(map(_player, range(seats)))} = ")
        try:
            self._run(lines, {"duel": duel})
            [scenario] = duel.started
            missing = differences(game, self._load(scenario.opening, seats, self._kind.version))
            if any(prompt.purpose != "action" for prompt in scenario.runner.prompts.values()):
                scenario.seats[0].skip()
                lines.append(f"{INDENT}a.skip()")
        except _FAILURES as error:
            notes = self._gap("This test fails, as the kit refuses the position:", [_why(error)])
            return notes + lines, None, Counter()
        notes = self._gap("This could not be laid out:", list(missing)) if missing else []
        if any(turn.facts for turn in game.flow.turns):
            notes += comments(["The kit starts with no history of the round, which a few cards ask about."])
        return notes + lines, scenario, missing

    def _load(self, state: bytes, seats: int, version: int) -> GameState[Any]:
        return self._kind.load(Table(NAMES[:seats], []), state, version).game_state

    def _gap(self, heading: str, items: list[str]) -> list[str]:
        more = [f"and {len(items) - MAX_DIFFERENCES} more"] if len(items) > MAX_DIFFERENCES else []
        lines = [heading, *(f"- {each}" for each in (*items[:MAX_DIFFERENCES], *more))]
        self.gaps += lines
        return comments(lines)

    def _run(self, lines: list[str], names: dict[str, Any]) -> None:
        """The lines hold nothing of a player's: only titles, labels and numbers, all quoted."""
        words = {name: getattr(testing, name) for name in KIT_WORDS}
        exec("\n".join(line.removeprefix(INDENT) for line in lines), words | names)


def _player(seat: int) -> str:
    return NAMES[seat].lower()


def _why(error: Exception) -> str:
    return f"{error} raises {error.__cause__!r}" if isinstance(error, Fault) else str(error)


def _readings(scenario: Scenario) -> dict[str, Any]:
    return {f"{_player(seat.seat)}.{name}": getattr(seat, name) for seat in scenario for name in ASSERTED}
