"""What is printed on a card."""

from msgspec import Struct

DECK_TYPES = ("upgrade", "downgrade", "support", "event")


class Printed(Struct, frozen=True, kw_only=True):
    """One face of one printing of a card."""

    code: str
    name: str
    set: str
    position: int
    type: str
    affiliation: str
    color: str
    subtitle: str = ""
    subtypes: tuple[str, ...] = ()
    unique: bool = False
    cost: int = 0
    health: int = 0
    points: tuple[int, ...] = ()
    """The price of one die, then of two, and so on."""
    sides: tuple[str, ...] = ()
    text: str = ""
    """Plain text with one ability a line. Icons stay as `[melee]`; reminder text stays in brackets."""
    deck_limit: int = 2
    reprint_of: str = ""
    """The first printing, with chains of reprints followed to their end."""
    parallel_die: str = ""
    other_faces: tuple[str, ...] = ()
    """The codes of a double-sided card's other faces."""
    image: tuple[str, ...] = ()
    """The folder and code of its image on the community's site, if it has one."""
