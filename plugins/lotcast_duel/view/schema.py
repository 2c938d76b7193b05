"""The shape of the duel's view and events, as published to clients. Fields at their default are left out."""

from typing import Literal, NotRequired, TypedDict


class Status(TypedDict):
    """Where the game stands."""

    round: int
    phase: Literal["setup", "action", "upkeep"]
    turn: int | None
    """The seat whose turn it is."""
    battlefield: str | None
    claimed: list[int]
    """The seats that have claimed this round."""
    passes: int
    """How many turns in a row have been passes."""
    extras: list[int]
    """The seats that have extra actions to take, in order."""


class PlayerView(TypedDict):
    """A seat. `hand`, `deck` and `face_down` count its hidden cards."""

    name: str
    resources: int
    hand: int
    deck: int
    detected: NotRequired[dict[str, str]]
    """The cards in the hand that everyone sees: codes, by the ids that they also have in `secrets`."""
    face_down: NotRequired[int]
    has_replaced: NotRequired[bool]
    out: NotRequired[bool]


class CardView(TypedDict):
    """A public card. Its printed data is in the catalogue, under `code`."""

    code: str
    zone: Literal["play", "queue", "discard", "aside"]
    owner: int
    controller: NotRequired[int]
    type: NotRequired[str]
    host: NotRequired[str]
    twin: NotRequired[str]
    """The letter that follows its name, once its controller has had two of that name in play."""
    exhausted: NotRequired[bool]
    health: NotRequired[int]
    damage: NotRequired[int]
    shields: NotRequired[int]
    tokens: NotRequired[dict[str, int]]
    keywords: NotRequired[list[str]]
    numbers: NotRequired[dict[str, int]]
    """Those of its keywords that have a number, such as the 1 of Guardian 1."""
    links: NotRequired[dict[str, str]]
    notes: NotRequired[list[str]]
    colors: NotRequired[list[str]]
    """All that it has, if they are not just the printed one."""
    power_used: NotRequired[bool]
    """It has no power action left this round."""
    powers_used: NotRequired[list[str]]
    """The labels of those that it has used, while it has another left."""
    playable_for: NotRequired[int]
    """Its owner may play it from this pile, at this cost before any changes."""
    defeated: NotRequired[bool]


class Toll(TypedDict):
    """A die's cost other than resources. The catalogue's `die_costs` names each `kind`."""

    kind: str
    amount: int


class DieView(TypedDict):
    """A die on the card `card` or, if it has a `pool`, in that seat's pool showing side number `up`."""

    code: str
    """Of the card that lists its sides, which is not `card` if that gained it."""
    card: NotRequired[str]
    pool: NotRequired[int]
    up: NotRequired[int]
    symbol: NotRequired[str]
    value: NotRequired[int]
    cost: NotRequired[int]
    toll: NotRequired[Toll]
    modifier: NotRequired[bool]


class QueueEntry(TypedDict):
    """An ability, a card or a die that is resolving or waiting to."""

    timing: str
    """`play`, `die`, `special`, `action`, `power`, `claim`, `instead`, `before`, `after` or `check`."""
    label: str
    seat: int
    name: NotRequired[str]
    code: NotRequired[str]
    object: NotRequired[str]
    ability: NotRequired[str]


class QueueView(TypedDict):
    """What is being resolved, and what comes next."""

    resolving: list[QueueEntry]
    """Each entry was interrupted by the next."""
    waiting: list[QueueEntry]


class LastingView(TypedDict):
    """An effect of the card `code` that goes on `until` a moment, and what it has `marked`."""

    code: str
    label: str
    seat: int
    until: str
    marked: list[str]


class HeldCard(TypedDict):
    """A hidden card that its owner may see."""

    code: str
    under: NotRequired[str]
    """Present if it lies face down: the code of the card that it lies under, or empty."""


class SeenCard(TypedDict):
    """A hidden card that was shown during the last few turns."""

    code: str
    zone: str
    owner: int


class Secrets(TypedDict):
    """What only one seat sees."""

    hand: dict[str, HeldCard]
    seen: list[SeenCard]


class DuelView(TypedDict):
    """All that one audience sees. Collections are keyed by id."""

    status: Status
    players: dict[str, PlayerView]
    """By seat number."""
    cards: dict[str, CardView]
    dice: dict[str, DieView]
    queue: QueueView
    lasting: list[LastingView]
    revealed: list[SeenCard]
    secrets: dict[str, Secrets]
    """By seat number, for the seats that this audience may see."""


_Origin = TypedDict("_Origin", {"from": NotRequired[str]})  # It is a keyword in Python.


class DuelNarration(_Origin):
    """An event. The protocol's page says which fields each `type` has."""

    type: str
    text: str
    seat: NotRequired[int]
    seats: NotRequired[list[int]]
    card: NotRequired[str]
    host: NotRequired[str]
    object: NotRequired[str]
    code: NotRequired[str]
    codes: NotRequired[list[str]]
    name: NotRequired[str]
    to: NotRequired[str]
    ability: NotRequired[str]
    timing: NotRequired[str]
    ahead_of: NotRequired[str]
    lines: NotRequired[list[str]]
    die: NotRequired[str]
    dice: NotRequired[list[str]]
    up: NotRequired[int]
    sides: NotRequired[list[str]]
    symbol: NotRequired[str]
    token: NotRequired[str]
    choice: NotRequired[str]
    amount: NotRequired[int]
    dealt: NotRequired[int]
    round: NotRequired[int]
