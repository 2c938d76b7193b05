"""The questions that a game asks, and what makes an answer legal."""

from random import Random
from typing import Any, Literal, NotRequired, TypedDict

from msgspec import Struct

from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.text import unfit


class Option(TypedDict):
    """One thing to pick, order or give to. Answers name options by their position, from 0."""

    label: str
    kind: NotRequired[str]
    object: NotRequired[str]
    code: NotRequired[str]
    detail: NotRequired[str]
    group: NotRequired[str]
    weight: NotRequired[int]
    min: NotRequired[int]
    max: NotRequired[int]
    passive: NotRequired[bool]


class Source(TypedDict):
    """The card or rule behind a prompt or a queue entry."""

    name: str
    object: NotRequired[str]
    code: NotRequired[str]
    ability: NotRequired[str]


class BasePrompt(Struct, kw_only=True, omit_defaults=True, tag_field="kind"):
    """A question for one seat. Every kind has a `default` that is a legal answer."""

    seat: int
    text: str
    id: int = 0
    source: Source | None = None
    purpose: str = ""
    amount: int = 0
    cancellable: bool = False

    def check(self, answer: Any) -> Any:
        """Return the answer in its plain form, or raise `Refused` with the reason."""
        raise NotImplementedError


class Pick(BasePrompt, tag="pick", kw_only=True):
    """Pick `min` to `max` different options. The answer is a list of positions."""

    options: list[Option]
    min: int
    max: int
    default: list[int]
    groups: Literal["same", "different"] | None = None
    min_weight: int | None = None
    max_weight: int | None = None

    def check(self, answer: Any) -> list[int]:
        picked = _positions(answer, len(self.options))
        if not self.min <= len(picked) <= self.max:
            raise _illegal(f"Pick {_span(self.min, self.max)} of the options, not {len(picked)}.")
        if problem := self._joint_problem(picked):
            raise _illegal(problem)
        return picked

    def random(self, rng: Random) -> list[int]:
        options = self.options
        if self.max == 1 == self.min and self.min_weight is None and self.max_weight is None:
            active = [at for at, option in enumerate(options) if "passive" not in option]
            if 0 < len(active) < len(options) and rng.random() < 0.1:
                active = [at for at, option in enumerate(options) if "passive" in option]
            return [rng.choice(active or range(len(options)))]
        for _ in range(8):
            picked = rng.sample(range(len(options)), rng.randint(self.min, self.max))
            if not self._joint_problem(picked):
                return picked
        return self.default

    def _joint_problem(self, picked: list[int]) -> str | None:
        if self.groups:
            groups = {self.options[at].get("group") for at in picked}
            if self.groups == "same" and len(groups) > 1:
                return "The options picked must all be of one group."
            if self.groups == "different" and len(groups) < len(picked):
                return "The options picked must each be of a different group."
        if picked and (self.min_weight is not None or self.max_weight is not None):
            weight = sum(self.options[at].get("weight", 0) for at in picked)
            if self.min_weight is not None and weight < self.min_weight:
                return f"The options picked must total at least {self.min_weight}, not {weight}."
            if self.max_weight is not None and weight > self.max_weight:
                return f"The options picked must total at most {self.max_weight}, not {weight}."
        return None


class Distribute(BasePrompt, tag="distribute", kw_only=True):
    """Share out `total`, within each option's `min` and `max`. The answer is one number an option."""

    options: list[Option]
    total: int
    default: list[int]

    def check(self, answer: Any) -> list[int]:
        shares = _integers(answer)
        if len(shares) != len(self.options):
            raise _illegal(f"Give one number for each of the {len(self.options)} options.")
        for share, option in zip(shares, self.options, strict=True):
            if not option["min"] <= share <= option["max"]:
                raise _illegal(f"{option['label']} must get {_span(option['min'], option['max'])}.")
        if sum(shares) != self.total:
            raise _illegal(f"The numbers must add up to {self.total}, not {sum(shares)}.")
        return shares

    def random(self, rng: Random) -> list[int]:
        shares = [option["min"] for option in self.options]
        for _ in range(self.total - sum(shares)):
            shares[rng.choice([at for at, each in enumerate(self.options) if shares[at] < each["max"]])] += 1
        return shares


class Order(BasePrompt, tag="order", kw_only=True):
    """Put all the options in order. The answer is every position once, the first first."""

    options: list[Option]
    default: list[int]

    def check(self, answer: Any) -> list[int]:
        order = _positions(answer, len(self.options))
        if len(order) != len(self.options):
            raise _illegal(f"Put all {len(self.options)} options in order.")
        return order

    def random(self, rng: Random) -> list[int]:
        return rng.sample(range(len(self.options)), len(self.options))


class Number(BasePrompt, tag="number", kw_only=True):
    """Choose a whole number from `min` to `max`."""

    min: int
    max: int
    default: int

    def check(self, answer: Any) -> int:
        number = _integer(answer)
        if not self.min <= number <= self.max:
            raise _illegal(f"The number must be {_span(self.min, self.max)}.")
        return number

    def random(self, rng: Random) -> int:
        return rng.randint(self.min, min(self.max, self.min + 10))


class Text(BasePrompt, tag="text", kw_only=True):
    """Type a line. `suggest` names a list in the game's catalogue that a client may complete from."""

    max_length: int
    default: str
    suggest: str | None = None

    def check(self, answer: Any) -> str:
        if not isinstance(answer, str):
            raise _illegal("The answer must be text.")
        if len(answer) > self.max_length:
            raise _illegal(f"The text may have at most {self.max_length} characters.")
        if problem := unfit(answer):
            raise _illegal(f"The text {problem}.")
        return answer

    def random(self, rng: Random) -> str:
        return self.default


Prompt = Pick | Distribute | Order | Number | Text


def _illegal(message: str) -> Refused:
    return Refused(Code.ILLEGAL, message)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _integer(value: Any) -> int:
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise _illegal("The answer must use whole numbers.")


def _integers(answer: Any) -> list[int]:
    if not isinstance(answer, list):
        raise _illegal("The answer must be a list of whole numbers.")
    for value in answer:
        if type(value) is not int:
            return list(map(_integer, answer))
    return answer.copy()


def _positions(answer: Any, count: int) -> list[int]:
    positions = _integers(answer)
    for position in positions:
        if not 0 <= position < count:
            raise _illegal(f"There is no option {position}.")
    if len(positions) > 1 and len(set(positions)) < len(positions):
        raise _illegal("The answer names an option twice.")
    return positions
