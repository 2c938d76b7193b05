"""A JSON file of cards, which can say on what line, and in which card, a mistake is."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from lotcast_duel.data.records import DataError, Record, field_problems

MOST_REPORTED = 10

_TOKEN = re.compile(r'"(?P<string>(?:[^"\\\n]|\\.)*)"(?P<colon>\s*:)?|[\[\]{}]')
_ADVICE = (
    (r",\s*[\]}]", "Remove the comma after the last item."),
    (r"//|/\*|#", "JSON has no comments."),
    ("['\u2018\u2019\u201c\u201d]", 'Use straight double quotes, as in "cost".'),
    (r"(True|False|None)\b", "Write true, false and null in small letters."),
)
"""By what stands where the parser stopped."""
_REWORDED = {
    "Expecting ',' delimiter": "A comma or a closing bracket is missing before this, or a quote is astray.",
    "Invalid control character at": r"A text must end on its line, and hold no tab. Write a new line as \n.",
    "Extra data": "Something follows the end. Put all the cards in one list, as in [{...}, {...}].",
}


@dataclass
class _Place:
    """Where one record stands, in characters from the start of the file."""

    start: int
    end: int
    fields: list[tuple[str, int]] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)


class CardFile:
    """Lines are worked out only when there is something to report, or a plugin's file to check strictly."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._text = path.read_text("utf-8-sig")
        except OSError as error:
            raise DataError(f"{path}: {error.strerror}.") from None
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise DataError(f"{path}:{line}: this is not UTF-8. Save the file as UTF-8.") from None

    @cached_property
    def records(self) -> list[Record]:
        try:
            return msgspec.json.decode(self._text, type=list[Record])
        except (msgspec.DecodeError, RecursionError) as error:
            self.check(field_problems)
            raise DataError(f"{self.path}: {error}") from None

    def check(self, problems: Callable[[dict[str, Any]], Iterator[tuple[str, str]]]) -> None:
        """`problems` takes a record, and yields a field's name and what is wrong with it."""
        self.report(
            [(at, *problem) for at, record in enumerate(self._values) for problem in problems(record)]
        )

    def check_fields_are_not_repeated(self) -> None:
        """A parser would quietly keep the last."""
        self.report(
            [
                (at, name, f"`{name}` is given twice.")
                for at, place in enumerate(self._places)
                for name, offset in place.fields
                if offset != dict(place.fields)[name]
            ]
        )

    def report(self, problems: Sequence[tuple[int, str, str]]) -> None:
        """Raises for any. Each is a record's position in the file, a field's name and a sentence."""
        lines = [f"{self.where(at, name)}: {problem}" for at, name, problem in problems[:MOST_REPORTED]]
        if len(problems) > MOST_REPORTED:
            lines.append(f"There are {len(problems) - MOST_REPORTED} more mistakes.")
        if lines:
            raise DataError("\n".join(lines))

    def where(self, at: int, name: str) -> str:
        """As in `cards.json:12: card frost-2 (Ice Pick)`. A missing field is placed at its record's start."""
        place = self._places[at]
        return f"{self._line(dict(place.fields).get(name, place.start))}: {self._card(at)}"

    def _line(self, offset: int) -> str:
        number = self._text.count("\n", 0, offset) + 1
        return f"{self.path}:{number}"

    def _card(self, at: int) -> str:
        texts = self._places[at].texts
        code = texts.get("code") or f"number {at + 1}"
        return f"card {code} ({texts['name']})" if texts.get("name") else f"card {code}"

    @cached_property
    def _values(self) -> list[dict[str, Any]]:
        try:
            values = json.loads(self._text)
        except json.JSONDecodeError as error:
            raise DataError(self._syntax_error(error)) from None
        except (RecursionError, ValueError):
            raise DataError(f"{self.path}: a list is nested too deeply, or a number is too long.") from None
        if not isinstance(values, list):
            raise DataError(f"{self.path}:1: the file must be an array of cards, as in [{{...}}, {{...}}].")
        for at, value in enumerate(values):
            if not isinstance(value, dict):
                line = self._line(self._places[at - 1].end if at else 0)
                raise DataError(f"{line}: item {at + 1}, which follows, must be a card, as in {{...}}.")
        return values

    def _syntax_error(self, error: json.JSONDecodeError) -> str:
        before = len(self._text[: error.pos].rstrip()) - 1
        advice = [
            (offset, sentence)
            for offset in (max(before, 0), error.pos)
            for pattern, sentence in _ADVICE
            if re.compile(pattern).match(self._text, offset)
        ]
        general = _REWORDED.get(error.msg, f"{error.msg.removesuffix(' at')}.")
        offset, sentence = advice[0] if advice else (error.pos, general)
        card = next((at for at, each in enumerate(self._places) if each.start <= offset <= each.end), None)
        column = offset - self._text.rfind("\n", 0, offset)
        inside = "" if card is None else f" {self._card(card)}:"
        return f"{self._line(offset)}:{inside} this is not JSON, at column {column}. {sentence}"

    @cached_property
    def _places(self) -> list[_Place]:
        """It reads only brackets and strings, and so gets through a file that a parser would not."""
        places: list[_Place] = []
        depth, name = 0, ""
        for token in _TOKEN.finditer(self._text):
            depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
            if token[0] == "{" and depth == 2:
                places.append(_Place(token.start(), len(self._text)))
            elif token[0] == "}" and depth == 1 and places:
                places[-1].end = token.start()
            elif token["string"] is not None and depth == 2 and places:
                if token["colon"]:
                    places[-1].fields.append((name := token["string"], token.start()))
                else:
                    places[-1].texts.setdefault(name, token["string"])
        return places
